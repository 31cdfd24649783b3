"""The check on a model's words: each claim in them must rest on a fact.

A plugin's `claims.yaml` says how each claim is worded. A number counts only inside a claim whose fact has that very
number, so a true number cannot be lent to the wrong thing, and in a narration every other number is refused. So is
every thing or name that it brings in and that the facts do not hold.
"""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from pathlib import Path
from typing import Literal, NamedTuple

from pydantic import Field

from bot.errors import SetupError, read_yaml, validated
from bot.events import Event, Fact
from bot.model.numbers import ONE, in_digits
from bot.model.vocabulary import BROUGHT_IN, LISTED, NAME, PROPER, WORD, is_everyday, is_foreign, words_in
from bot.persona import Soul, Strict
from bot.texts import Texts

NARRATION_CHARS = 500
CONVERSATION_CHARS = 2000
AWARD = "award"
"""The one claim that no fact supports: a verb of giving, which stands only just before something that is true."""
IDIOM = "idiom"
"""Words that only look like a claim, as in "you'll get it right". They need no fact."""
PRAISE = "praise"
"""It stands after a right answer, or else in one sentence with other good news."""
SENTENCE = re.compile(r"[^.!?\n]+")
STRANGE_WORDS = 1
"""How many words of its own a narration may have, beyond everyday ones, before it has left the facts behind."""
EVERYDAY_SECTIONS = ("narration", "push")
"""Other sections speak a subject's own language, which its rules check."""
AWARD_REACH = re.compile(r"[^.!?\n]{0,24}")
LINK = re.compile(r"://|\bwww\.|\w\.(?!ex\b)[a-z]{2,}\b|\w@\w|(?<!\w)@\w|\b\d+(?:\.\d+){3}\b|\]\(")
MACHINERY = re.compile(
    r"[{}]|```|<\|.*\|>|</?(?:think|thought|reason|tool|function|analysis)|\[/?(?:inst|name)\]|\w_\w|(?<!\S)#+ "
)
QUOTATION = re.compile(r'["“«][¿¡]?([^"“”«»]*?)[ .,!?]*["”»]')
WRAPPED = re.compile(r'["“][^"“”]*(?:["”]?\Z|\s["“])')
RUN_WORDS = 8
COMMAND = re.compile(r"(?<![\w/])/([a-z]\w+)")
Rule = Callable[[str, Sequence[Event], Texts], Sequence[str]]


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


class Claim(NamedTuple):
    name: str
    pattern: re.Pattern[str]
    group: Literal["always", "narration", "everyday"]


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
        everyday = narration and bool(events) and all(event.section in EVERYDAY_SECTIONS for event in events)
        claims = self._claims(said, quoted, {"always": True, "narration": narration, "everyday": everyday})
        news = _supported([c for c in claims if c.claim not in (AWARD, IDIOM, PRAISE)], self._allowed(facts), said)
        _check_awards(said, claims, quoted + news)
        if not narration:
            return
        if not any("right" in fact.claims for fact in facts):
            _check_praise(said, claims, news)
        _check_the_rest(said, quoted + claims)
        given = {word for fact in facts for word in WORD.findall(_normal(" ".join([fact.text, *fact.quotes])))}
        rewards = [span for span in news if span.claim in self._rewards]
        _check_things(said, quoted + claims, rewards, given, everyday=everyday)
        if everyday:
            _check_names(text, given)
            if is_foreign([word for word in WORD.findall(said) if word not in given], t.lang):
                raise Unsupported("another language")

    def _allowed(self, facts: Sequence[Fact]) -> dict[str, set[int | None]]:
        """The numbers that may go with each claim that the facts support."""
        numbers: defaultdict[str, list[int | None]] = defaultdict(list)
        for fact in facts:
            for name, number in fact.claims.items():
                numbers[name].append(number)
        return {
            name: {None, *each, sum(n or 1 for n in each) if name in self._add_up else None}
            for name, each in numbers.items()
        }

    @cached_property
    def _rewards(self) -> set[str]:
        return {name for file in self._files.values() for name in (*file.always, *file.add_up)}

    @cached_property
    def _add_up(self) -> set[str]:
        return {name for file in self._files.values() for name in file.add_up}

    @cached_property
    def _instructions(self) -> set[tuple[str, ...]]:
        return set(_runs(_normal("\n".join([self._soul.common, *self._soul.sections.values()]))))

    def _claims(self, said: str, quoted: list[Span], groups: dict[str, bool]) -> list[Span]:
        """The longest wording wins: "not right" is no claim of "right"."""
        found = [
            Span(*match.span(), claim.name, _number(match))
            for claim in self._patterns
            if groups[claim.group]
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
            Claim(name, _compile(wordings, f"{path}: {name}"), group)
            for path, file in self._files.items()
            for group in ("always", "narration", "everyday")
            for name, wordings in getattr(file, group).items()
        ]


def unquoted(text: str) -> str:
    """Small models put their whole answer in quotation marks, also around other quotations, and may not close them."""
    if not WRAPPED.match(text):
        return text
    inside = text[1:]
    return inside[:-1] if inside.endswith(('"', "”")) and len(re.findall('["“”]', inside)) % 2 else inside


def _check_awards(said: str, claims: list[Span], true: list[Span]) -> None:
    for verb in (span for span in claims if span.claim == AWARD):
        reach = AWARD_REACH.match(said, verb.end)
        assert reach is not None
        if not any(verb.end < span.end and span.start <= reach.end() for span in true):
            raise Unsupported(f"an award: {said[verb.start : reach.end()]}")


def _check_praise(said: str, claims: list[Span], news: list[Span]) -> None:
    for sentence in _sentences(said):
        praise = [span for span in claims if span.claim == PRAISE and sentence.holds(span)]
        if praise and not any(sentence.holds(span) and span.claim != "wrong" for span in news):
            raise Unsupported(f"praise: {said[praise[0].start : praise[0].end]}")


def _check_things(said: str, true: list[Span], rewards: list[Span], given: set[str], *, everyday: bool) -> None:
    """Whatever is said with a reward, or brought in as new, must be in everyday words or in those of the facts."""
    strange = {
        word.start(): word[0]
        for word in WORD.finditer(said)
        if word[0] not in given and not any(span.holds(Span(*word.span())) for span in true)
        if not is_everyday(word[0])
    }
    places: list[re.Match[str]] = []
    for sentence in _sentences(said):
        if starts := [span.start for span in rewards if sentence.holds(span)]:
            places += (
                WORD.finditer(said, *sentence[:2]) if everyday else words_in(LISTED, said, min(starts), sentence.end)
            )
    if everyday:
        places += words_in(BROUGHT_IN, said, 0, len(said))
    for word in places:
        if word.start() in strange:
            raise Unsupported(f"something new: {word[0]}")
    if everyday and len(set(strange.values())) > STRANGE_WORDS:
        raise Unsupported(f"it strays from the facts: {' '.join(strange.values())}")


def _check_names(text: str, given: set[str]) -> None:
    for name in NAME.findall(re.sub(r"[*_]", "", text)):
        if _normal(name) not in given | PROPER:
            raise Unsupported(f"the name {name}")


def _sentences(said: str) -> Iterator[Span]:
    return (Span(*match.span()) for match in SENTENCE.finditer(said))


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
    return in_digits(re.sub(r"[^\S\n]+", " ", re.sub(r"(?<=\d) ?xps?\b", " xp", text)))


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


def _supported(claims: list[Span], allowed: dict[str, set[int | None]], said: str) -> list[Span]:
    """The true claims. Words that fit two claims need only one of them."""
    true = [span for span in claims if span.number in allowed.get(span.claim, ())]
    for span in claims:
        if not any(span[:2] == other[:2] for other in true):
            raise Unsupported(f"{span.claim}: {said[span.start : span.end]}")
    return true
