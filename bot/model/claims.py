"""The claims in a text, found by the wordings in each plugin's `claims.yaml`."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cached_property, lru_cache
from pathlib import Path
from typing import NamedTuple

from pydantic import Field

from bot.errors import SetupError, read_yaml, validated
from bot.events import Fact
from bot.model.numbers import NONE, ONE, in_digits
from bot.persona import Strict

GROUPS = ("always", "narration", "everyday")
"""Each applies to fewer texts than the one before."""
AWARD = "award"
"""The one claim that no fact supports: a verb of giving, which stands only beside something that is true."""
IDIOM = "idiom"
"""Words that only look like a claim, as in "you'll get it right". They need no fact."""
PRAISE = "praise"
"""It stands after a right answer, or else beside other good news."""
MANY = -1
BLANKS = {"{n}": rf"(\d+|{'|'.join(ONE)})", "{a}": "(an?)", "{none}": f"({'|'.join(NONE)})", "{many}": "()"}
"""A number; "a" as the number 1; a word for 0; and no text, but any number above 1."""


class Unsupported(Exception):
    """The text says something that the events do not support."""


class ClaimsFile(Strict):
    always: dict[str, list[str]] = Field(default_factory=dict)
    narration: dict[str, list[str]] = Field(default_factory=dict)
    """Ordinary words in free conversation, but claims when they follow a result."""
    everyday: dict[str, list[str]] = Field(default_factory=dict)
    """As `narration`, but not in a subject's own section."""
    add_up: list[str] = Field(default_factory=list)
    """Claims whose facts may be told as one sum. A fact with no number counts as 1."""


class Span(NamedTuple):
    start: int
    end: int
    claim: str = ""
    number: int | None = None

    def holds(self, other: Span) -> bool:
        return self.start <= other.start and other.end <= self.end

    def overrides(self, other: Span) -> bool:
        return (
            self.holds(other)
            and self[:2] != other[:2]
            and (self.claim == IDIOM or other.number in (None, MANY, self.number))
        )


class Wordings:
    def __init__(self, paths: Iterable[Path]) -> None:
        self._files = {path: validated(ClaimsFile, read_yaml(path), path) for path in paths if path.exists()}
        self._add_up = {name for file in self._files.values() for name in file.add_up}
        self.rewards = self._add_up.union(*(file.always for file in self._files.values())) - {AWARD, IDIOM}
        """The claims about what a learner has or gets."""

    def find(self, said: str, quoted: Sequence[Span], groups: Collection[str]) -> list[Span]:
        """The longest wording wins: "not right" is no claim of "right"."""
        found = [
            Span(*match.span(), name, _number(match))
            for group in groups
            for name, pattern in self._patterns[group]
            for match in pattern.finditer(said)
        ]
        return [
            span
            for span in found
            if not any(quote.holds(span) for quote in quoted) and not any(other.overrides(span) for other in found)
        ]

    def news(self, said: str, claims: Sequence[Span], facts: Sequence[Fact]) -> list[Span]:
        """The claims that rest on a fact, as all must that need one. Words that fit two claims need only one."""
        allowed = self._allowed(facts)
        true = [span for span in claims if span.number in allowed.get(span.claim, ())]
        for span in claims:
            if span.claim not in (AWARD, IDIOM, PRAISE) and not any(span[:2] == other[:2] for other in true):
                raise Unsupported(f"{span.claim}: {said[span.start : span.end]}")
        return true

    def _allowed(self, facts: Sequence[Fact]) -> dict[str, set[int | None]]:
        """The numbers that may go with each claim that the facts support."""
        numbers: defaultdict[str, list[int | None]] = defaultdict(list)
        for fact in facts:
            for name, number in fact.claims.items():
                numbers[name].append(number)
        for name in self._add_up & numbers.keys():
            numbers[name].append(sum(number or 1 for number in numbers[name]))
        return {name: {None, *each, *(MANY for n in each if n and n > 1)} for name, each in numbers.items()}

    @cached_property
    def _patterns(self) -> dict[str, list[tuple[str, re.Pattern[str]]]]:
        return {
            group: [
                (name, _compile(wordings, f"{path}: {name}"))
                for path, file in self._files.items()
                for name, wordings in getattr(file, group).items()
            ]
            for group in GROUPS
        }


@lru_cache(64)
def normal(text: str) -> str:
    """The text as wordings read it: in lower case, with digits for number words, and no markup."""
    text = unicodedata.normalize("NFKC", text).casefold().replace("’", "'")
    text = re.sub(r"[*`\u00ad\u200b-\u200f\u2060\ue000-\uf8ff\ufe0f]|(?<!\w)_+|_+(?!\w)", "", text)
    return in_digits(re.sub(r"[^\S\n]+", " ", re.sub(r"(?<=\d) ?xps?\b", " xp", text)))


def quotes(said: str, phrases: Iterable[str]) -> Iterator[Span]:
    for phrase in {normal(phrase).strip(" .!?¿¡") for phrase in phrases} - {""}:
        start = -1
        while (start := said.find(phrase, start + 1)) >= 0:
            end = start + len(phrase)
            if not said[start - 1 : start].isalnum() and not said[end : end + 1].isalnum():
                yield Span(start, end)


def _compile(wordings: list[str], source: str) -> re.Pattern[str]:
    pattern = re.sub(r"(?<!\\)\((?!\?)", "(?:", "|".join(wordings))
    for blank, group in BLANKS.items():
        pattern = pattern.replace(blank, group)
    try:
        return re.compile(rf"(?<!\w)(?:{pattern})(?!\w)")
    except re.error as error:
        raise SetupError(f"{source}: {error}") from None


def _number(match: re.Match[str]) -> int | None:
    if not match.lastindex:
        return None
    word = match[match.lastindex]
    if word.isdecimal():
        return int(word)
    return MANY if not word else 0 if word in NONE else 1
