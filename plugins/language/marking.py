"""What an answer leads to: its grade, the item's next review, a miss to come back to, and practice to be paid."""

import asyncio

from bot.api import Button, Card, Event, Practised, Reply, Turn, clip, rows
from plugins.language import appeals, explain, misses, study
from plugins.language import lesson as running
from plugins.language.base import SUBJECT
from plugins.language.events import ExerciseGraded, pair
from plugins.language.exercises import Question
from plugins.language.grading import LONGEST_ANSWER, Grade, difference, grade, match
from plugins.language.memory import review
from plugins.language.progress import Progress
from plugins.language.sources import Source, by_id
from plugins.language.state import Lesson, Open

MOST_REPEATS = 2
QUALITY = {"right": 1.0, "close": 0.5, "wrong": 0.0}


async def judge(turn: Turn, open: Open, source: Source, given: str, *, typed: bool) -> Grade:
    question, accepted = open.question, open.question.accepted
    if not given or len(given) > LONGEST_ANSWER:
        return Grade("wrong", accepted[0])
    if answer := match(given, accepted):
        return Grade("right", answer)
    accepted = accepted + await misses.accepted(turn, source.id, open.step.item, question.asks)
    if typed:
        return await asyncio.to_thread(grade, given, accepted, source.language(question.asks), question.prompt)
    return Grade("right", answer) if (answer := match(given, accepted)) else Grade("wrong", accepted[0])


async def settle(turn: Turn, lesson: Lesson, given: str, *, typed: bool) -> Reply:
    """Grade the open exercise, which an empty answer skips, and go on."""
    assert lesson.open
    open, question, id, key = lesson.open, lesson.open.question, lesson.exercise, lesson.open.step.item
    if not (source := await by_id(turn, lesson.deck)):
        return [Card(turn.t("deck-gone")), *study.stop(turn, lesson)]
    graded = await judge(turn, open, source, given, typed=typed)
    lesson.results.append(graded.result)

    progress = Progress(turn, source)
    before = (await progress.memories([key])).get(key)
    if lesson.mode != "placement":
        memory = review(before, graded.result, progress.today, helped=open.helped)
        if lesson.mode == "mistakes" and graded.result != "wrong" and not open.step.repeats:
            memory = memory._replace(missed=0)
        progress.remember(turn, key, memory)

    offers: list[Button] = []
    if graded.result != "right":
        miss = misses.Miss(
            id=id,
            learner=turn.key,
            deck=source.id,
            private=source.owner is not None,
            item=key,
            day=progress.today,
            **question.model_dump(include={"kind", "asks", "prompt"}),
            expected=graded.expected,
            given=given[:LONGEST_ANSWER],
            result=graded.result,
            helped=open.helped,
            topic=source.units[open.unit].title if open.unit < len(source.units) else source.name,
            before=before,
        )
        misses.keep(turn, miss)
        offers = [explain.lesson_explain.button(turn.t("button-explain", answer=clip(graded.expected, 20)), id)]
        offers += [appeals.lesson_appeal.button(turn.t("button-appeal"), id)] if miss.may_appeal else []
    if graded.result == "wrong":
        lesson.missed.setdefault(key, pair(graded.expected, question.prompt))
        repeats = lesson.mode in ("lesson", "mistakes") and open.step.repeats < MOST_REPEATS
        if given and repeats and all(step.item != key for step in lesson.steps):
            lesson.steps.append(open.step.model_copy(update={"repeats": open.step.repeats + 1}))

    told: list[Event | Card] = [Card(f"{turn.t('exercise-skipped')}\n{pair(graded.expected, question.prompt)}")]
    if given:
        told = [_verdict(id, question, given, graded, source), _practised(id, lesson, open, graded, source)]
        told += appeals.collect(turn)
    following = await running.advance(turn, lesson, source, cleared=bool(before and before.due <= progress.today))
    return [*told, *following, *([Card(buttons=rows(offers, 1))] if offers else [])]


def _verdict(id: str, question: Question, given: str, graded: Grade, source: Source) -> ExerciseGraded:
    changes = difference(given, graded.expected) if graded.result == "close" else []
    return ExerciseGraded(
        id=id,
        result=graded.result,
        expected=question.hidden or graded.expected,
        slip=graded.slip,
        prompt=question.prompt,
        whole=graded.expected,
        differences=changes[:4],
        private=source.owner is not None,
    )


def _practised(id: str, lesson: Lesson, open: Open, graded: Grade, source: Source) -> Practised:
    last = not lesson.steps and lesson.mode != "placement"
    tags = {
        open.question.kind: True,
        "new" if open.step.new else "review": lesson.mode == "lesson",
        lesson.mode: lesson.mode != "lesson",
        source.tag(): True,
        source.tag(open.unit): bool(source.units),
        "private": source.owner is not None,
        "lesson_end": last,
        "perfect_lesson": last and len(lesson.results) >= 5 and set(lesson.results) == {"right"},
    }
    return Practised(
        id=id,
        subject=SUBJECT,
        item=f"{source.id}:{open.step.item}",
        quality=min(QUALITY[graded.result], 0.5 if open.helped else 1),
        tags=[tag for tag, holds in tags.items() if holds],
    )
