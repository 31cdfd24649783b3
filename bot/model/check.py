"""The check on a model's words: each claim in them must rest on a fact.

A plugin's `claims.yaml` says how each claim is worded. A number counts only inside a claim whose fact has that very
number, so a true number cannot be lent to the wrong thing, and in a narration every other number is refused.
"""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from pydantic import Field

from bot.errors import SetupError, read_yaml, validated
from bot.events import Event, Fact
from bot.model.numbers import ONE, in_digits
from bot.persona import Soul, Strict
from bot.texts import Texts

NARRATION_CHARS = 500
CONVERSATION_CHARS = 2000
AWARD = "award"
"""The one claim that no fact supports: a verb of giving, which stands only just before something that is true."""
AWARD_REACH = re.compile(r"[^.!?\n]{0,24}")
LINK = re.compile(r"://|\bwww\.|\w\.(?!ex\b)[a-z]{2,}\b|\w@\w|(?<!\w)@\w|\b\d+(?:\.\d+){3}\b|\]\(")
MACHINERY = re.compile(
    r"[{}]|```|<\|.*\|>|</?(?:think|thought|reason|tool|function|analysis)|\[/?(?:inst|name)\]|\w_\w|#+ "
)
QUOTATION = re.compile(r'["“«][¿¡]?([^"“”«»]*?)[ .,!?]*["”»]')
RUN_WORDS = 8
COMMAND = re.compile(r"(?<![\w/])/([a-z]\w+)")
Rule = Callable[[str, Sequence[Event], Texts], Sequence[str]]


class Unsupported(Exception):
    """The text says something that the events do not support."""


class ClaimsFile(Strict):
    always: dict[str, list[str]] = Field(default_factory=dict)
    narration: dict[str, list[str]] = Field(default_factory=dict)
    """Ordinary words in free conversation, but claims when they follow a result."""


class Claim(NamedTuple):
    name: str
    pattern: re.Pattern[str]
    always: bool


class Span(NamedTuple):
    start: int
    end: int
    claim: str = ""
    number: int | None = None

    def holds(self, other: "Span") -> bool:
        return self.start <= other.start and other.end <= self.end


class Checker:
    def __init__(self, files: Iterable[Path], rules: Sequence[Rule], soul: Soul) -> None:
        self._files = {path: validated(ClaimsFile, read_yaml(path), path) for path in files if path.exists()}
        self._rules = rules
        self._soul = soul

    def check(
        self, text: str, events: Sequence[Event], t: Texts, *, narration: bool = True, commands: Iterable[str] = ()
    ) -> None:
        """Raise Unsupported unless the text may be shown. Free conversation is held only to the `always` claims."""
        facts = [fact for event in events for fact in event.facts(t)]
        said = _normal(text)
        if not re.search(r"[^\W\d]", said) or len(text) > (NARRATION_CHARS if narration else CONVERSATION_CHARS):
            raise Unsupported("empty, or too long")
        if LINK.search(unicodedata.normalize("NFKC", text)) or re.search(r"(?i)://|\w\.(com|org|net|me|io|br)\b", text):
            raise Unsupported("a link")
        if MACHINERY.search(said) or not self._instructions.isdisjoint(_runs(said)):
            raise Unsupported("reasoning, markup or its own instructions")
        if unknown := set(COMMAND.findall(said)).difference(commands):
            raise Unsupported(f"the command /{unknown.pop()}")
        verified = [phrase for rule in self._rules for phrase in rule(text, events, t)]
        quoted = list(_quotes(said, [*verified, *(quote for fact in facts for quote in fact.quotes)]))
        claims = self._claims(said, quoted, narration)
        true = quoted + _supported([span for span in claims if span.claim != AWARD], facts, said)
        for verb in (span for span in claims if span.claim == AWARD):
            reach = AWARD_REACH.match(said, verb.end)
            assert reach is not None
            if not any(verb.end < span.end and span.start <= reach.end() for span in true):
                raise Unsupported(f"an award: {said[verb.start : reach.end()]}")
        if narration:
            _check_the_rest(said, true)

    @cached_property
    def _instructions(self) -> set[tuple[str, ...]]:
        return set(_runs(_normal("\n".join([self._soul.common, *self._soul.sections.values()]))))

    def _claims(self, said: str, quoted: list[Span], narration: bool) -> list[Span]:
        """The longest wording wins: "not right" is no claim of "right"."""
        found = [
            Span(*match.span(), claim.name, _number(match))
            for claim in self._patterns
            if narration or claim.always
            for match in claim.pattern.finditer(said)
        ]
        return [
            span
            for span in found
            if not any(quote.holds(span) for quote in quoted)
            and not any(o.holds(span) and o[:2] != span[:2] and span.number in (None, o.number) for o in found)
        ]

    @cached_property
    def _patterns(self) -> list[Claim]:
        return [
            Claim(name, _compile(wordings, f"{path}: {name}"), always)
            for path, file in self._files.items()
            for always, claims in ((True, file.always), (False, file.narration))
            for name, wordings in claims.items()
        ]


def unquoted(text: str) -> str:
    """Small models put their whole answer in quotation marks."""
    match = re.fullmatch(r'["“]([^"“”]*)["”]', text)
    return match[1] if match else text


def _check_the_rest(said: str, true: list[Span]) -> None:
    for number in re.finditer(r"\d+", said):
        if not any(span.holds(Span(*number.span())) for span in true):
            raise Unsupported(f"the number {number[0]}")
    for quotation in QUOTATION.finditer(said):
        if not any(span.holds(Span(*quotation.span(1))) for span in true):
            raise Unsupported(f"the quotation {quotation[0]}")
    if len(runs := _runs(said)) - len(set(runs)) > 1:
        raise Unsupported("it repeats itself")


def _runs(text: str) -> list[tuple[str, ...]]:
    words = re.findall(r"\w+", text)
    return list(zip(*(words[start:] for start in range(RUN_WORDS)), strict=False))


def _compile(wordings: list[str], source: str) -> re.Pattern[str]:
    pattern = re.sub(r"(?<!\\)\((?!\?)", "(?:", "|".join(wordings)).replace("{n}", rf"(\d+|{'|'.join(ONE)})")
    try:
        return re.compile(rf"(?<!\w)(?:{pattern})(?!\w)")
    except re.error as error:
        raise SetupError(f"{source}: {error}") from None


def _normal(text: str) -> str:
    text = unicodedata.normalize("NFKC", text).casefold().replace("’", "'")
    text = re.sub(r"[*`\u00ad\u200b-\u200f\u2060\ufe0f]|(?<!\w)_+|_+(?!\w)", "", text)
    return in_digits(re.sub(r"[^\S\n]+", " ", re.sub(r"(?<=\d)(?=xp)", " ", text)))


def _number(match: re.Match[str]) -> int | None:
    if not match.lastindex:
        return None
    return 1 if (word := match[match.lastindex]) in ONE else int(word)


def _quotes(said: str, phrases: Iterable[str]) -> Iterator[Span]:
    for phrase in {_normal(phrase).strip(" .!?¿¡") for phrase in phrases} - {""}:
        start = -1
        while (start := said.find(phrase, start + 1)) >= 0:
            end = start + len(phrase)
            if not said[start - 1 : start].isalnum() and not said[end : end + 1].isalnum():
                yield Span(start, end)


def _supported(claims: list[Span], facts: Sequence[Fact], said: str) -> list[Span]:
    """The claims, if all are supported. Words that fit two claims need only one of them."""
    allowed: defaultdict[str, set[int | None]] = defaultdict(set)
    for fact in facts:
        for name, number in fact.claims.items():
            allowed[name] |= {number, None}
    true = {span[:2] for span in claims if span.number in allowed[span.claim]}
    for span in claims:
        if span[:2] not in true:
            raise Unsupported(f"{span.claim}: {said[span.start : span.end]}")
    return claims
