"""A text as the words that matter to grading, and the ways in which English lets those words be shortened."""

import re
import unicodedata
from functools import lru_cache
from itertools import islice, product

Words = tuple[str, ...]

_APOSTROPHES = str.maketrans(dict.fromkeys("’‘‛ʼ`´′＇", "'") | {"−": "-", "‐": "-", "‑": "-"})
_LOOSE_MARK = re.compile(r"(?<!\w)'|'(?!\w)|(?<=\w)-|-(?!\d)")
_INNER_MARK = re.compile(r"(?<=[^\W\d])[-.](?=[^\W\d])|(?<=[1-9])[.,](?=000\b)")  # e-mail, p.m., 1,000
_ACCENT = re.compile("[\u0300-\u0305\u0307-\u036f]")  # Not the breve: й is a letter of its own.
_MOST_READINGS = 16

_WHOLE = {"can't": "can not", "cannot": "can not", "won't": "will not", "shan't": "shall not", "let's": "let us"}
_ENDINGS = {"n't": "not", "'m": "am", "'re": "are", "'ve": "have", "'ll": "will"}
_NEVER_OWNERS = "he|she|it|that|there|here|what|where|who|how|when|why"
_SUBJECT = "i|you|he|she|it|we|they|there"
_AUXILIARY = "am|is|are|was|were|do|does|did|has|have|had|can|could|will|would|should|must"
_INFINITIVE = re.compile(r"(?:se |s')?\w*(?:[aeiô]r|re|en|ть)(?:-?se|ся)?\b")
_ENDS = {
    "t": "don doesn didn isn aren wasn weren hasn haven hadn can couldn won wouldn shouldn mustn",
    "m": "i",
    "re": "you we they",
    "ve": "i you we they",
    "ll": "i you he she it we they",
    "d": "i you he she we they",
    "s": "he she it that there here what where who how let",
}
_CONTRACTIONS = {stem + end: f"{stem}'{end}" for end, stems in _ENDS.items() for stem in stems.split()}
OTHER_WORDS = frozenset({"were", "its", "well", "ill", "hell", "shell", "shed", "wed", "id", "lets", "whore"})
"""Contractions that, without their apostrophe, are everyday words."""
_NEGATIVE_QUESTION = re.compile(rf"\b({_AUXILIARY}) not ({_SUBJECT})\b")
_ADVERB = "not|never|just|already|always|ever|also|really|still|only"
_ONLY_PERFECT = "got|gotten|been|had"
PARTICIPLE = (
    r"\w+[^e]ed|\w+[ao]ught|agreed|become|begun|broken|built|chosen|come|cut|done|drawn|driven|drunk|eaten|fallen|felt"
    "|flown|forgotten|found|given|gone|grown|heard|held|hidden|hit|hurt|kept|known|left|lost|made|met|paid|put|read|run"
    "|said|seen|sent|set|shown|slept|sold|spent|spoken|stolen|sung|swum|taken|thrown|told|understood|won|worn|written"
)


@lru_cache(2048)
def words(text: str) -> Words:
    """The words of a text, free of case, punctuation and Unicode form. Apostrophes inside a word and signs stay."""
    folded = unicodedata.normalize("NFKC", text.translate(_APOSTROPHES).casefold()).casefold()
    return tuple(_LOOSE_MARK.sub(" ", "".join(map(_kept, folded))).split()) or tuple(folded.split())


@lru_cache(4096)
def _kept(character: str) -> str:
    category = unicodedata.category(character)
    if category == "Cf" or character == "\ufe0f":
        return ""
    if category[0] in "LMN" or character in "'-":
        return character
    return f" {character} " if category in ("Sm", "Sc") or character in "%#" else " "


def with_apostrophes(said: Words, *, alone: bool) -> Words:
    """The words with their contractions mended, as a phone leaves them: "dont", "do'nt", "don t", "i,m"."""
    kept = OTHER_WORDS if alone else OTHER_WORDS - {"its", "lets", "id"}
    mended: list[str] = []
    for word in said:
        bare = word.replace("'", "")
        if mended and mended[-1] in _ENDS.get(word, "").split():
            mended[-1] += f"'{word}"
        else:
            mended.append(word if bare in kept else _CONTRACTIONS.get(bare, word))
    return tuple(mended)


def is_infinitive(text: str) -> bool:
    """Whether it may be one, by its ending in Portuguese and the other languages of Europe."""
    return bool(_INFINITIVE.match(text.lower()))


def unaccented(word: str) -> str:
    return unicodedata.normalize("NFC", _ACCENT.sub("", unicodedata.normalize("NFD", word)))


@lru_cache(256)
def slug(text: str) -> str:
    """A name or a command without what people vary as they type it: case, accents, and the marks between words."""
    return unaccented(" ".join(words(text)))


@lru_cache(2048)
def readings(text: str) -> frozenset[Words]:
    """The text's words with contractions written out, in each way that they can be meant.

    Two texts say the same when they share a reading.
    """
    found: set[Words] = set()
    for spelling in {text, _INNER_MARK.sub("", text)}:
        said = words(spelling)
        options = [_long_forms(said, at) for at in range(len(said))]
        for choice in islice(product(*options), _MOST_READINGS):
            found.add(tuple(_NEGATIVE_QUESTION.sub(r"\1 \2 not", " ".join(choice)).split()))
    return frozenset(found)


def _long_forms(said: Words, at: int) -> list[str]:
    word = said[at]
    if word in _WHOLE:
        return [_WHOLE[word]]
    if "'" not in word:
        return [word]
    for ending, long_form in _ENDINGS.items():
        if word.endswith(ending):
            return [f"{word.removesuffix(ending)} {long_form}"]
    stem, _, ending = word.rpartition("'")
    if ending not in ("s", "d"):
        return [word]
    plain, perfect = (f"{stem} is", f"{stem} has") if ending == "s" else (f"{stem} would", f"{stem} had")
    ahead = [each for each in said[at + 1 : at + 5] if not re.fullmatch(_ADVERB, each)]
    verb = next((each for each in ahead if not re.fullmatch(_SUBJECT, each)), "")
    if re.fullmatch(_ONLY_PERFECT, verb) or (ending, verb) == ("d", "better"):
        return [perfect]
    forms = [plain, perfect] if re.fullmatch(PARTICIPLE, verb) else [plain]
    if ending == "d" or re.fullmatch(_NEVER_OWNERS, stem):
        return forms
    # "Tom's here" has no other verb; in "Tom's dog is here" and "I like Tom's dog", Tom owns something.
    opens_clause = at <= 2 and verb and not any(re.fullmatch(f"{_AUXILIARY}|{_SUBJECT}", each) for each in said)
    return [word, *forms] if opens_clause else [word]
