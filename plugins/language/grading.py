"""Whether a typed answer is right, close or wrong."""

import re
import unicodedata
from collections.abc import Sequence
from difflib import SequenceMatcher
from typing import Literal, NamedTuple

lazy from rapidfuzz.distance import OSA

from plugins.language.wording import OTHER_WORDS, Words, is_infinitive, readings, unaccented, with_apostrophes, words
from plugins.language.wordlists import RARE, word_lists

Result = Literal["right", "close", "wrong"]
Slip = Literal["accent", "apostrophe", "spacing", "typo"]

LONGEST_ANSWER = 1000
_EVERYDAY = 10_000  # Occurrences from which a word is one that a learner may well have meant.
_LISTING = re.compile(r"[,;/]| o[ur] ")


class Grade(NamedTuple):
    result: Result
    expected: str
    """The accepted answer that the learner was aiming at, or else the first."""
    slip: Slip | None = None


def match(given: str, accepted: Sequence[str]) -> str | None:
    """The accepted answer that says just what was given. It needs no word list."""
    if given in accepted:
        return given
    said = readings(given)
    return next((answer for answer in accepted if said & readings(answer)), None)


def grade(given: str, accepted: Sequence[str], language: str | None = None, prompt: str = "") -> Grade:
    """Grade against every accepted answer. The first use of a language unpacks its word list, so may block.

    A word copied from the `prompt` is no typo, however like its translation it is: "mapa" for "map".
    """
    if len(given) > LONGEST_ANSWER:
        return Grade("wrong", accepted[0])
    if (answer := match(given, accepted)) is not None:
        return Grade("right", answer)
    if is_infinitive(prompt) and given[:3].lower() == "to " and (answer := match(given[3:], accepted)):
        return Grade("right", answer)
    if all(match(part, accepted) for part in _LISTING.split(given)):  # Several at once: "cão, cachorro".
        return Grade("right", accepted[0])
    mended = " ".join(with_apostrophes(words(given), alone=len(words(given)) == 1))
    if (answer := match(mended, accepted)) is not None:
        return Grade("close", answer, "apostrophe")
    said = dict.fromkeys([words(given), *sorted(readings(given) | readings(mended))])
    copied = set(map(unaccented, words(prompt)))
    for answer in accepted:
        for meant in (words(answer), *sorted(readings(answer))):
            for typed in said:
                if slip := _slip(typed, meant, language, copied):
                    return Grade("close", answer, slip)
    return Grade("wrong", accepted[0])


def _slip(typed: Words, meant: Words, language: str | None, copied: set[str]) -> Slip | None:
    if len(typed) != len(meant):
        letters, letters_meant = (unaccented("".join(each)).replace("'", "") for each in (typed, meant))
        return "spacing" if letters.isalpha() and letters == letters_meant else None
    slips = set()
    typos = 0
    for one, other in zip(typed, meant, strict=True):
        if one != other:
            slip = _word_slip(one, other, language, alone=len(meant) == 1)
            typos += slip == "typo"
            if slip is None or typos > 1 + len(meant) // 4 or (slip == "typo" and unaccented(one) in copied):
                return None
            slips.add(slip)
    return max(slips, default=None)


def _word_slip(typed: str, meant: str, language: str | None, *, alone: bool) -> Slip | None:
    if any(character.isdigit() for character in typed + meant):
        return None
    bare, bare_meant = unaccented(typed), unaccented(meant)
    if typed.replace("'", "") == meant.replace("'", ""):
        return None if {typed, meant} & OTHER_WORDS else "apostrophe"
    if bare == bare_meant:
        marks, marks_meant = (sorted(unicodedata.normalize("NFD", word)) for word in (typed, meant))
        if OSA.distance(marks, marks_meant) > abs(len(marks) - len(marks_meant)):  # Another accent: avó for avô.
            return None if _is_another_word(typed, meant, language) else "accent"
        telling = alone and "ё" not in meant  # Russians leave those dots out themselves.
        return None if telling and _is_another_word(typed, meant, language, least=_EVERYDAY) else "accent"
    allowed = 0 if len(meant) < 3 else 1 if len(meant) < 6 else 2
    if OSA.distance(bare, bare_meant) > allowed or not _is_spelt(meant):
        return None
    # No list holds every possessive and contraction, but "he's" for "she's" is as wrong as "he" for "she".
    stem, stem_meant = typed.partition("'")[0], meant.partition("'")[0]
    if stem == stem_meant and "'" in typed + meant and not stem.endswith("n"):
        return None
    if stem != stem_meant and _is_another_word(stem, stem_meant, language):
        return None
    return None if _is_another_word(typed, meant, language) else "typo"


def _is_spelt(word: str) -> bool:
    """In Chinese, Japanese and Korean, another character is another word and no slip of the finger."""
    return all(unicodedata.east_asian_width(character) != "W" for character in word)


def _is_another_word(typed: str, meant: str, language: str | None, *, least: int = 1) -> bool:
    """When the language is unknown, it is any in which the expected word is in use, or failing that, listed."""
    known = [(each, each.count(meant)) for each in word_lists(language)]
    lists = (
        [each for each, count in known if count > RARE]
        or [each for each, count in known if count]
        or [each for each, _ in known[:2]]
    )
    return any(each.count(typed) >= least for each in lists)


def difference(given: str, expected: str) -> list[tuple[str, str]]:
    """The stretches of words that differ, as the learner typed them and as they are written."""
    typed, written = (re.sub(r'[.,!?¿¡;"“”]+(?!\w)|(?<!\w)[¿¡"“]', "", text).split() for text in (given, expected))
    matcher = SequenceMatcher(None, [words(each) for each in typed], [words(each) for each in written], autojunk=False)
    stretches = [
        (" ".join(typed[start:end]), " ".join(written[other_start:other_end]))
        for change, start, end, other_start, other_end in matcher.get_opcodes()
        if change != "equal"
    ]
    return [(one, _as_meant(one, other)) for one, other in stretches if one and other and not match(one, [other])]


def _as_meant(typed: str, written: str) -> str:
    """For "dont", the mend is "don't", though the card says "do not"."""
    mended = " ".join(with_apostrophes(words(typed), alone=False))
    if "'" in written or not match(mended, [written]):
        return written
    return mended.capitalize() if written[0].isupper() else mended
