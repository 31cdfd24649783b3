"""A teacher's everyday words. None of them names a thing that could be given.

No list could hold all that a model might hand out, so the list is of what it may say instead: wherever a sentence
brings in something new, each word must be one of these or come from the facts.
"""

import re
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from pathlib import Path

ENDINGS = {
    "en": {
        "": "s es ed ing er est ly ness",
        "e": "ed ing er est y",
        "y": "ies ied ier iest ily",
        **{last: f"{last}{last}ed {last}{last}ing {last}{last}er {last}{last}est" for last in "gnpt"},
    },
    "pt": {
        "": "s es mente zinho zinha",
        "o": "a as amente inho inha inhos inhas íssimo íssima",
        "a": "inha inhas",
        "ão": "ões",
        "ar": "a am amos ado ada ados adas ando aram ará aria ava e em emos o ou á",
        "çar": "ce cem",
        "car": "que quem",
        "gar": "gue guem",
        "er": "a am amos e em emos endo eram erá eria eu ia ido ida idos idas o ê",
        "cer": "ça",
        "ir": "a am e em i imos indo iram irá iu ido ida idos idas ído ída o",
    },
}
"""For each ending that a word has in `words/`, the endings that may take its place."""
PROPER = frozenset(
    {"xp", "day", "dia", "tutorbot", "english", "portuguese", "brazil", "brazilian", "inglês", "português", "brasil"}
)
LOANWORDS = 3
WORD = re.compile(r"[^\W\d_]+")
NO_NOUN = re.compile(r"\w{3,}(?:ed|ou|ndo|mente)|\w{4,}ly")
"""Verbs and adverbs, by their form."""
NAME = re.compile(r"(?<=[\w,] )[A-ZÀ-Þ][a-zß-ÿ]+")
NEW = r"an?|another|some|new|extra|own|enjoy|ums?|uns|umas?|alguns|algumas|outr[oa]s?|nov[oa]s?|aproveite|curta"
GIVES = (
    r"(?:earn|gain|unlock|award|collect|receive|win|get|give|bring)(?:s|d|ed)?|won|got|gave|brought|worth|take"
    r"|now (?:have|has)|have the|(?:você|agora) tem"
    r"|(?:ganh|lev|conquist|desbloque|liber)(?:a|ou|ar)|(?:receb|rend|val|merec)(?:e|eu|er)|garant(?:e|iu)|d[áê]|deu"
)
ALSO = r"and|plus|with|as|also|even|e|mais|com|além|também|ainda|até"
YOURS = r"for you|(?:is|are)(?: now| all)? yours|awaits?|(?:is|are) waiting|p(?:a)?ra você|(?:é|são) (?:seus?|suas?)"
PHRASE = r"((?: [\w'-]+){1,3})"
BROUGHT_IN = re.compile(rf"\b(?:{NEW}|{GIVES})(?={PHRASE})|\b([\w-]+(?: [\w-]+)?) (?:{YOURS})\b")
LISTED = re.compile(rf"(?:\b(?:{ALSO})|[,:;+&—–])(?={PHRASE})")


def is_everyday(word: str) -> bool:
    return word in PROPER or bool(NO_NOUN.fullmatch(word)) or any(_is_in(lang, word) for lang in ENDINGS)


def is_foreign(words: Sequence[str], lang: str) -> bool:
    """Whether clearly more of them are another language's than this one's."""
    counts = {each: sum(_is_in(each, word) for word in words) for each in ENDINGS}
    return max(counts.values()) > counts[lang] + LOANWORDS


def words_in(pattern: re.Pattern[str], text: str, start: int, end: int) -> Iterator[re.Match[str]]:
    """Each word of the phrases that the pattern captures in this part of the text."""
    for phrase in pattern.finditer(text, start, end):
        yield from WORD.finditer(text, *phrase.span(phrase.lastindex or 0))


@lru_cache(8192)
def _is_in(lang: str, word: str) -> bool:
    return word in _words(lang) or any(
        word.removesuffix(end) + base in _words(lang) for end, base in _endings(lang, word)
    )


@cache
def _words(lang: str) -> frozenset[str]:
    return frozenset((Path(__file__).parent / "words" / f"{lang}.txt").read_text("utf-8").split())


def _endings(lang: str, word: str) -> Iterator[tuple[str, str]]:
    return ((end, base) for base, ends in ENDINGS[lang].items() for end in ends.split() if word.endswith(end))
