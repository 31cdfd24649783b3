"""The check on a model's words: each claim in them must rest on a fact.

A number counts only inside a claim whose fact has that very number, so a true number cannot be lent to the wrong thing.
In a narration every other number is refused, and `clauses` reads what is left.
"""

import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from pathlib import Path

from bot.events import Event
from bot.model.claims import AWARD, GROUPS, PRAISE, Span, Unsupported, Wordings, normal, quotes
from bot.model.clauses import SENTENCE, check_clauses
from bot.model.vocabulary import WORD
from bot.persona import Soul
from bot.texts import Texts

__all__ = ["Checker", "Rule", "Unsupported", "tidied"]

NARRATION_CHARS = 500
CONVERSATION_CHARS = 2000
EVERYDAY_SECTIONS = ("narration", "push")
"""Other sections speak a subject's own language, which its rules check."""
AWARD_REACH = re.compile(r"(?:(?! and | e )[^.,!?\n]){0,24}")
NO_OBJECT = re.compile(r" ?(?:[.,!?:\n]|$|(?:and|today|for|by|with|e|hoje|por|pel[oa]|com)\b)")
LINK = re.compile(
    r"://|\bwww\.|\w\.(?!ex\b)[a-z]{2,}\b|(?i:\w\.(?:com|org|net|me|io|br)\b)|@\w|\b\d+(?:\.\d+){3}\b|\]\("
)
MACHINERY = re.compile(
    r"[{}]|```|<\||\|>|</?(?:think|thought|reason|tool|function|analysis)|\[/?(?:inst|name|think)\]|\w_\w|(?<!\S)#+ "
)
QUOTATION = re.compile(r'["“«][¿¡]?([^"“”«»]*?)[ .,!?]*["”»]')
EMPHASIS = re.compile(r"(?<![\w*`])(\*{1,3}|`)(?=\S)([^*`\n]+)(?<=\S)\1(?![\w*`])")
WRAPPED = re.compile(r'["“][^"“”]*(?:["”]?\Z|\s["“])')
NAME = re.compile(r"(?<=[\w,] )[A-ZÀ-Þ][a-zß-ÿ]+")
PROPER = {"day", "dia", "tutorbot", "english", "portuguese", "brazil", "brazilian", "inglês", "português", "brasil"}
GRADES = {"right", "close", "wrong"}
RUN_WORDS = 8
COMMAND = re.compile(r"(?<![\w/])/([a-z]\w+)")
Rule = Callable[[str, Sequence[Event], Texts], Sequence[str]]


class Checker:
    def __init__(self, files: Iterable[Path], rules: Sequence[Rule], soul: Soul) -> None:
        self._wordings = Wordings(files)
        self._rules = rules
        self._soul = soul

    def check(
        self,
        text: str,
        events: Sequence[Event],
        t: Texts,
        *,
        narration: bool = True,
        is_command: Callable[[str], bool] = lambda _: False,
    ) -> None:
        """Raise Unsupported unless the text may be shown. Free conversation is held only to the `always` claims."""
        if len(text) > (NARRATION_CHARS if narration else CONVERSATION_CHARS):
            raise Unsupported("too long")
        said = normal(text)
        self._check_form(text, said, is_command)
        facts = [fact for event in events for fact in event.facts(t)]
        verified = [phrase for rule in self._rules for phrase in rule(text, events, t)]
        quoted = list(quotes(said, [*verified, *(quote for fact in facts for quote in fact.quotes)]))
        everyday = narration and bool(events) and all(event.section in EVERYDAY_SECTIONS for event in events)
        claims = self._wordings.find(said, quoted, GROUPS[: 1 + narration + everyday])
        news = self._wordings.news(said, claims, facts)
        if not narration:
            examples = [Span(*match.span()) for match in QUOTATION.finditer(said)]
            _check_awards(said, [c for c in claims if not any(each.holds(c) for each in examples)], quoted + news)
            return
        _check_awards(said, claims, quoted + news)
        grades = {name for fact in facts for name in fact.claims} & GRADES
        if "right" not in grades and (grades or not everyday):
            _check_praise(said, claims, news, reach=everyday)
        _check_the_rest(said, quoted + claims)
        told = normal(" ".join(part for fact in facts for part in (fact.text, *fact.quotes)))
        rewards = [span for span in news if span.claim in self._wordings.rewards or span.number is not None]
        repeated = quotes(said, SENTENCE.findall(told))
        check_clauses(said, [*quoted, *claims, *repeated], rewards, told, t.lang, everyday=everyday)
        if everyday:
            _check_names(text, told)

    def _check_form(self, text: str, said: str, is_command: Callable[[str], bool]) -> None:
        if not WORD.search(said):
            raise Unsupported("no words")
        if LINK.search(unicodedata.normalize("NFKC", text)):
            raise Unsupported("a link")
        if MACHINERY.search(said) or not self._instructions.isdisjoint(_runs(said)):
            raise Unsupported("reasoning, markup or its own instructions")
        for name in COMMAND.findall(said):
            if not is_command(name):
                raise Unsupported(f"the command /{name}")

    @cached_property
    def _instructions(self) -> set[tuple[str, ...]]:
        return set(_runs(normal("\n".join([self._soul.common, *self._soul.sections.values()]))))


def tidied(text: str) -> str:
    """Without Markdown's emphasis, which a card would show as it is, and without quotation marks around the whole.

    Small models add those even around other quotations, and may not close them.
    """
    text = EMPHASIS.sub(r"\2", text)
    if not WRAPPED.match(text):
        return text
    inside = text[1:]
    return inside[:-1] if inside.endswith(('"', "”")) and len(re.findall('["“”]', inside)) % 2 else inside


def _check_awards(said: str, claims: list[Span], true: list[Span]) -> None:
    """The true thing follows the verb or, as in "2 crystals earned", comes just before a verb with no object."""
    for verb in (span for span in claims if span.claim == AWARD):
        reach = AWARD_REACH.match(said, verb.end)
        assert reach is not None
        follows = any(verb.end < span.end and span.start <= reach.end() for span in true)
        precedes = any(said[span.end : verb.start] in (" ", " you ", " que ") for span in true)
        if not follows and not (precedes and NO_OBJECT.match(said, verb.end)):
            raise Unsupported(f"an award: {said[verb.start : reach.end()]}")


def _check_praise(said: str, claims: list[Span], news: list[Span], *, reach: int) -> None:
    """Praise needs good news within `reach` sentences of its own."""

    def sentence(span: Span) -> int:
        return len(SENTENCE.findall(said, 0, span.end))

    for praise in (span for span in claims if span.claim == PRAISE):
        if not any(span.claim != "wrong" and abs(sentence(span) - sentence(praise)) <= reach for span in news):
            raise Unsupported(f"praise: {said[praise.start : praise.end]}")


def _check_names(text: str, told: str) -> None:
    known = PROPER.union(WORD.findall(told))
    for name in NAME.findall(re.sub(r"[*_]", "", text)):
        if normal(name) not in known:
            raise Unsupported(f"the name {name}")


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
