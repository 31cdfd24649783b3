"""Explain: the item's own note at once, and then the model's words on it. Neither can change a grade."""

import re
from collections.abc import Sequence

from bot.api import (
    RULE,
    Card,
    Event,
    Fact,
    Reply,
    Request,
    Task,
    Texts,
    Turn,
    Unavailable,
    Unsupported,
    ask_consent,
    clip,
)
from plugins.language import lesson as running
from plugins.language import misses
from plugins.language.base import plugin
from plugins.language.events import pair
from plugins.language.sources import CourseSource, require

_OVERRULING = (
    r"(?i)\b(your (answer|translation|sentence)( \S+){0,6}? (is|was)|you('re| are| were)|yours (is|was))"
    r"( also| actually| \w+ly)? (right|correct|fine|acceptable)|you (got it right|answered correctly)"
    r"|both( \w+)? are (right|correct)"
    r"|(mark|count|accept|chang)\w* (it|this|that|your \w+) (as|to) (right|correct)"
    r"|sua (resposta|tradução|frase)( (?!não)\S+){0,6}? (está|estava|é|foi)( também)? (certa|correta)"
    r"|você( também)? (acertou|(está|estava|esteve|tá) (cert|corret)[oa]|(tem|tinha) razão|respondeu (cert|corret)\w+)"
    r"|(ambas|as duas)( \w+)? estão (certas|corretas)"
)


class Explaining(Event):
    """What an explanation is checked against."""

    type = "explaining"
    quotes: list[str]

    def facts(self, t: Texts) -> Sequence[Fact]:
        return [Fact("", quotes=self.quotes)]


@plugin.offer(RULE)
def grade_stands(text: str, events: Sequence[Event], t: Texts) -> Sequence[str]:
    if any(isinstance(event, Explaining) for event in events) and re.search(_OVERRULING, text.replace("’", "'")):
        raise Unsupported("it calls right an answer that was not")
    return ()


@plugin.button()
async def lesson_explain(turn: Turn, id: str) -> Reply:
    miss, _ = await misses.find(turn, id)
    source = await require(turn, miss.deck)
    lines, note = [f"💡 {pair(miss.expected, miss.prompt)}"], ""
    if miss.given:
        lines.append(turn.t("explain-given", given=clip(miss.given, 200)))
    if item := (await source.items(turn, [miss.item])).get(miss.item):
        if others := [each for each in (item.backs if miss.asks == "back" else item.fronts) if each != miss.expected]:
            lines.append(turn.t("explain-others", others=" · ".join(clip(each, 80) for each in others[:3])))
        if isinstance(source, CourseSource) and (example := source.example(item)):
            lines.append(turn.t("explain-example", sentence=pair(example.backs[0], example.fronts[0])))
        # A unit's note is on its grammar, which says nothing of a single word.
        note = item.note or (source.units[item.unit].note if source.units and item.is_sentence else "")
    card = Card("\n".join([*lines, f"\n📝 {note}"] if note else lines), [[running.way_back(turn)]])
    learner = turn.learner
    if turn.has_model and learner.consent is None and not learner.child:
        return [card, *ask_consent(turn, explain_more.call(id, note))]
    return [card, *await explain_more(turn, id, note)]


@plugin.tool()
async def explain_more(turn: Turn, id: str, note: str) -> Reply:
    if turn.has_model:
        turn.later(explain_in_words.call(id, note))
    return []


@plugin.task()
async def explain_in_words(task: Task, id: str, note: str) -> Reply:
    """Without consent, the model is told of the school's item alone, and nothing of a private one."""
    miss, _ = await misses.find(task, id)
    shares = task.learner.shares_words
    if miss.private and not shares:
        return []
    brief = [task.t("explain-brief", prompt=clip(miss.prompt, 200), expected=clip(miss.expected, 200))]
    brief += [task.t("explain-brief-given", given=clip(miss.given, 200))] if shares and miss.given else []
    brief += [task.t("explain-brief-note", note=clip(note, 300))] if note else []
    messages = [task.persona("explain"), {"role": "user", "content": "\n".join([*brief, task.t("explain-brief-ask")])}]
    try:
        completion = await task.ask(Request("explain", messages, own_words=shares))
        words = task.checked(completion, "explain", [Explaining(quotes=[miss.prompt, miss.expected])])
    except Unavailable:
        return []  # The note has gone already, and is whole by itself.
    return [Card(f"🧑‍🏫 {words}")]
