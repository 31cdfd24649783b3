"""The words that a narration may use, by kind."""

import re
from enum import StrEnum
from functools import cache, lru_cache
from pathlib import Path

from bot.errors import read_yaml


class Kind(StrEnum):
    """`words/` describes and lists all but the last three, for each language."""

    NEVER = "N"
    WARM = "W"
    GIVES = "V"
    PLAIN = "P"
    GLUE = "G"
    DEFINITE = "D"
    ASIDES = "L"
    HEDGES = "H"
    ARTICLES = "A"
    YOURS = "Y"
    OPERATORS = "O"
    STRANGE = "S"
    TRUE = "T"
    REWARD = "R"


MARKS = {"\ue000": Kind.TRUE, "\ue001": Kind.REWARD}
"""A run of one stands in for words that are already verified."""
INFLECTED = (Kind.NEVER, Kind.WARM, Kind.GIVES, Kind.PLAIN)
"""Where a word could be a form of several, the earlier kind wins. A word that is listed as it stands wins over all."""
NO_THING = re.compile(
    r"\w{3,}(?:ly|ness|ful|ous|ive|[ae]nce|ity|ish|mente|dades?|[êâ]ncias?|ezas?|os[oa]s?|ve(?:l|is))"
)
"""Adverbs, adjectives and qualities, by their form."""
WORD = re.compile(r"[^\W\d_]+")
WORD_OR_MARK = re.compile("|".join([WORD.pattern, *(f"{mark}(?!{mark})" for mark in MARKS)]))
PHRASE_WORDS = 5
ENDINGS = {
    "en": {
        "": "s es ed ing er ly ness",
        "e": "ed ing er y",
        "y": "ies ied ier ily",
        **{last: f"{last}{last}ed {last}{last}ing" for last in "bgmnpt"},
    },
    "pt": {
        "": "s es mente zinho zinha",
        "o": "a as amente inho inha inhos inhas íssimo íssima",
        "a": "inha inhas",
        "e": "inho inha",
        "ão": "ões",
        "l": "is",
        "m": "ns",
        "ar": "a am amos ado ada ados adas ando aram ará aria ava e ei em emos o ou á",
        "çar": "ce cem",
        "car": "que quem",
        "gar": "gue guem",
        "er": "a am amos e em emos endo eram erá eria eu i ia ido ida idos idas o ê",
        "cer": "ça",
        "ir": "a am e em i imos indo iram irá iu ido ida idos idas ído ída o",
    },
}
"""For each ending that a listed word has, the endings that may take its place."""


def words_in(text: str, lang: str) -> list[tuple[str, Kind]]:
    """A listed phrase is one word, as in `next_time`."""
    rest, listed, words = WORD_OR_MARK.findall(text), _listed(lang), []
    while rest:
        size = next((size for size in range(PHRASE_WORDS, 1, -1) if "_".join(rest[:size]) in listed), 1)
        words.append("_".join(rest[:size]))
        del rest[:size]
    return [(word, listed.get(word) or _by_ending(word, lang)) for word in words]


@lru_cache(4096)
def _by_ending(word: str, lang: str) -> Kind:
    endings = ((end, base) for base, ends in ENDINGS[lang].items() for end in ends.split() if word.endswith(end))
    kinds = {_listed(lang).get(word.removesuffix(end) + base) for end, base in endings}
    return next((kind for kind in INFLECTED if kind in kinds), Kind.PLAIN if NO_THING.fullmatch(word) else Kind.STRANGE)


@cache
def _listed(lang: str) -> dict[str, Kind]:
    lists = read_yaml(Path(__file__).parent / "words" / f"{lang}.yaml")
    return MARKS | {word: Kind[name.upper()] for name, words in lists.items() for word in words.split()}
