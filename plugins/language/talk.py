"""/talk: a short role-play around the learner's due words. Code sees which were used; a model only plays the part."""

import asyncio
from collections import Counter
from collections.abc import Sequence
from random import Random

from pydantic import BaseModel, Field

from bot.api import (
    Card,
    Event,
    Fact,
    Practised,
    Reply,
    Task,
    Texts,
    Turn,
    Unavailable,
    ask_consent,
    bold,
    clip,
    italic,
)
from plugins.language import roleplay, study
from plugins.language.asides import control
from plugins.language.base import SUBJECT, plugin
from plugins.language.course import Course
from plugins.language.events import pair
from plugins.language.items import Item
from plugins.language.progress import Progress
from plugins.language.sources import CourseSource, require_course
from plugins.language.state import fresh_id

TARGETS = 4
LONGEST_LINE = 300


class Talk(BaseModel, defer_build=True):
    id: str
    deck: str
    unit: int
    targets: list[Item]
    """Each with its back in the language of the scene."""
    private: bool
    """Some of them are from the learner's own deck."""
    used: list[str] = []
    lines: list[str]
    """The partner's and the learner's, in the order spoken."""
    mine: list[int] = []
    """Which of the lines are the learner's."""


class TalkFinished(Event):
    type = "talk_finished"
    used: list[str]
    total: int
    unused: list[str] = Field(exclude=True)
    private: bool = Field(exclude=True)

    def card(self, t: Texts) -> Card:
        lines = [t("talk-done", count=len(self.used), total=self.total), *(f"✅ {word}" for word in self.used)]
        return Card("\n".join(lines + ([t("talk-unused", words=", ".join(self.unused))] if self.unused else [])))

    def facts(self, t: Texts) -> Sequence[Fact]:
        if self.private:
            return [Fact(t("fact-talk", count=0, words=""))]
        text = t("fact-talk", count=len(self.used), words=", ".join(self.used))
        return [Fact(text, {"words_used": len(self.used)}, self.used)]


@plugin.command("talk")
async def start_talk(turn: Turn) -> Reply:
    return await course_talk(turn, (await study.current_course(turn)).id)


@plugin.button()
async def course_talk(turn: Turn, id: str) -> Reply:
    source = await require_course(turn, id)
    talk_id = fresh_id(turn)
    items = await _course_words(Progress(turn, source), Random(talk_id))
    number = Counter(item.unit for item in items).most_common(1)[0][0]
    deck = await study.current(turn)
    own = [] if deck.units else await _deck_words(Progress(turn, deck), source.course)
    items = list({item.backs[0]: item for item in [*own, *items]}.values())[:TARGETS]
    unit = source.units[number]
    talk = Talk(
        id=talk_id,
        deck=id,
        unit=number,
        targets=items,
        private=bool(own and deck.owner),
        lines=[unit.talk[0][0]],
    )
    turn.save(talk)
    turn.expect(talk_reply)
    opening = turn.t("talk-opening", scene=unit.scene, language=source.course.taught)
    words = [pair(item.backs[0], item.fronts[0]) for item in items]
    reply = [Card("\n".join([opening, *words])), _line(turn, talk, *unit.talk[0])]
    if turn.has_model and turn.learner.consent is None and not turn.learner.child:
        reply.append(Card(buttons=[[talk_freely.button(turn.t("button-talk-freely"))]]))
    return reply


@plugin.button()
async def talk_freely(turn: Turn) -> Reply:
    """The partner follows a script until the learner lets their words go to the model."""
    return [Card(turn.t("talk-go-on"))] if turn.learner.shares_words else ask_consent(turn, talk_freely.call())


async def _deck_words(progress: Progress, course: Course) -> list[Item]:
    """A deck's due words, where they are in the language that the course teaches."""
    due = await progress.source.items(progress.context, list(await progress.due(40)))
    return await asyncio.to_thread(roleplay.in_language, list(due.values()), course.taught, course.spoken)


async def _course_words(progress: Progress, random: Random) -> list[Item]:
    """Words that are due, then those met last, then those about to be met."""
    source = progress.source
    due, recent = list(await progress.due(40)), list(await progress.freshest(20))
    keys = random.sample(due, len(due)) + random.sample(recent, len(recent))
    place = await progress.place()
    ahead = await source.span(progress.context, min(place.position, source.size - 1) if place else 0, 40)
    items = await source.items(progress.context, keys + [item.key for item in ahead])
    return sorted(items.values(), key=lambda item: item.is_sentence)[:TARGETS]


def _line(turn: Turn, talk: Talk, line: str, meaning: str = "") -> Card:
    text = f"🎭 {bold(line)}\n{italic(meaning)}" if meaning else f"🎭 {line}"
    return Card(text, [[talk_end.button(turn.t("button-talk-end"), talk.id)]])


def _help(turn: Turn, talk: Talk, source: CourseSource) -> Card:
    """A sentence to go by, with a word that is still to be used. It takes none of the scene's exchanges."""
    examples = (source.example(item) for item in talk.targets if item.key not in talk.used)
    lines = [turn.t("talk-help", language=source.course.taught)]
    if example := next(filter(None, examples), None):
        lines.append(turn.t("explain-example", sentence=pair(example.backs[0], example.fronts[0])))
    return Card("\n".join(lines), [[talk_end.button(turn.t("button-talk-end"), talk.id)]])


@plugin.tool()
async def talk_reply(turn: Turn, text: str) -> Reply | None:
    if not (talk := turn.state(Talk)):
        return None
    if (asked := control(turn.t, text)) == "stop":
        return await talk_end(turn, talk.id)
    source = await require_course(turn, talk.deck)
    items = {item.key: item for item in talk.targets}
    text = clip(text, LONGEST_LINE)
    course = source.course
    stuck = asked == "hint" or not any(map(str.isalnum, text))
    if stuck or await asyncio.to_thread(roleplay.is_spoken, text, course.taught, course.spoken):
        return [_help(turn, talk, source)]
    forms = {key: item.backs for key, item in items.items()}
    found = await asyncio.to_thread(roleplay.used, text, forms, course.taught)
    fresh = [key for key in found if key not in talk.used][: roleplay.MOST_A_MESSAGE]
    talk.used += fresh
    talk.mine.append(len(talk.lines))
    talk.lines.append(text)
    turn.save(talk)
    if len(talk.mine) >= len(source.units[talk.unit].talk):
        return await talk_end(turn, talk.id)
    left = ", ".join(item.backs[0] for key, item in items.items() if key not in talk.used)
    ticks = [turn.t("talk-used", word=items[key].backs[0]) for key in fresh]
    standing = Card("\n".join([*ticks, turn.t("talk-left", words=left) if left else turn.t("talk-all-used")]))
    if turn.has_model and turn.learner.shares_words:
        turn.later(improvise.call(talk, left))
        return [standing]
    return [standing, *await talk_say(turn, talk.id, len(talk.mine), "")]


@plugin.task()
async def improvise(task: Task, talk: Talk, left: str) -> Reply:
    source = await require_course(task, talk.deck)
    unit = source.units[talk.unit]
    brief = task.t("talk-brief", scene=unit.scene, language=source.name, level=unit.level, words=left or "-")
    said = [{"role": "user" if at in talk.mine else "assistant", "content": line} for at, line in enumerate(talk.lines)]
    try:
        line = await task.voice("talk", brief, *said)
    except Unavailable:
        line = ""
    await task.then(talk_say.call(talk.id, len(talk.mine), line if len(line) <= LONGEST_LINE else ""))
    return []


@plugin.tool()
async def talk_say(turn: Turn, id: str, after: int, line: str) -> Reply:
    """The partner's next line: the model's, or else the script's. One that the learner has overtaken is dropped."""
    talk = turn.state(Talk)
    if not talk or (talk.id, len(talk.mine), turn.activity) != (id, after, talk_reply.name):
        return []
    script = (await require_course(turn, talk.deck)).units[talk.unit].talk
    spoken = (line, "") if line else script[after % len(script)]
    talk.lines.append(spoken[0])
    turn.save(talk)
    return [_line(turn, talk, *spoken)]


@plugin.button()
async def talk_end(turn: Turn, id: str) -> Reply:
    """The words are paid for here, so that no turn makes one call for the partner and another for a reward."""
    if not (talk := turn.state(Talk)) or talk.id != id:
        return []
    turn.clear(Talk)
    if turn.activity == talk_reply.name:
        turn.expect(None)
    items = {item.key: item for item in talk.targets}
    summary = TalkFinished(
        used=[item.backs[0] for key, item in items.items() if key in talk.used],
        unused=[item.backs[0] for key, item in items.items() if key not in talk.used],
        total=len(items),
        private=talk.private,
    )
    tags = ["talk", "private"] if talk.private else ["talk"]
    paid = [
        Practised(id=f"{talk.id}.{key}", subject=SUBJECT, item=f"talk:{talk.deck}:{key}", quality=1, tags=tags)
        for key in talk.used
    ]
    again = [course_talk.button(turn.t("button-talk"), talk.deck), study.learn.button(turn.t("button-next"))]
    return [summary, *paid, Card(buttons=[again])]
