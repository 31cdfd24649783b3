"""A lesson under way: showing an exercise, taking its answer, and going on to the next."""

from random import Random

from bot.api import Button, Card, Reply, Texts, Turn, clip, rows
from plugins.language import marking, planning, study
from plugins.language.asides import Aside, aside
from plugins.language.base import plugin
from plugins.language.events import LETTERS, Exercise, lettered
from plugins.language.exercises import ask, outline
from plugins.language.grading import LONGEST_ANSWER, match
from plugins.language.sources import CourseSource, Source, by_id, require
from plugins.language.state import Lesson, Open, Step

NEIGHBOURS = 24


async def advance(turn: Turn, lesson: Lesson, source: Source, *, cleared: bool = False) -> Reply:
    """Open the next exercise, or finish. `cleared` says that this uncommitted turn did a review that was due."""
    lesson.open = None
    if lesson.mode == "placement" and isinstance(source, CourseSource):
        lesson.steps = list(filter(None, [planning.placement_step(lesson, source)]))
    while lesson.steps and not lesson.open:
        lesson.open = await _open(turn, lesson.steps.pop(0), source, Random(lesson.exercise))
    return show(turn, lesson, source) if lesson.open else await study.finish(turn, lesson, source, cleared)


async def _open(turn: Turn, step: Step, source: Source, random: Random) -> Open | None:
    """None for an item that an import has taken out meanwhile."""
    if not (item := (await source.items(turn, [step.item])).get(step.item)):
        return None
    neighbours = []
    if step.kind == "choice":
        start = max(0, min(item.position - NEIGHBOURS // 2, source.size - NEIGHBOURS))
        neighbours = await source.span(turn, start, NEIGHBOURS)
    return Open(step=step, question=ask(item, step.kind, step.asks, neighbours, random), unit=item.unit)


def show(turn: Turn, lesson: Lesson, source: Source) -> Reply:
    turn.save(lesson)
    turn.expect(lesson_answer)
    return _exercise(turn.t, lesson, source)


def _exercise(t: Texts, lesson: Lesson, source: Source) -> tuple[Exercise, Card]:
    assert lesson.open
    open, question, id = lesson.open, lesson.open.question, lesson.exercise
    hint = t("exercise-narrowed") if question.kind == "choice" else clip(outline(question.expected), 300)
    event = Exercise(
        id=id,
        **question.model_dump(include={"kind", "prompt", "options", "gapped"}),
        number=len(lesson.results) + 1,
        total=None if lesson.mode == "placement" else len(lesson.results) + 1 + len(lesson.steps),
        language=source.language(question.asks),
        again=open.step.repeats > 0,
        built=" ".join(question.options[at] for at in open.picked),
        hint=hint if open.helped else "",
    )
    left = [(at, text) for at, text in enumerate(question.options) if at not in open.picked + open.ruled_out]
    if question.kind == "order":
        answers = rows((lesson_tile.button(text, id, at) for at, text in left), 3)
    elif lettered(question.options):
        answers = [[lesson_choose.button(LETTERS[at], id, at) for at, _ in left]]
    else:
        width = 2 if all(len(text) <= 16 for _, text in left) else 1
        answers = rows((lesson_choose.button(clip(text, 64), id, at) for at, text in left), width)
    controls = [lesson_skip.button(t("button-skip", mode=lesson.mode), id), lesson_stop.button(t("button-stop"), id)]
    if open.picked:
        controls.insert(0, lesson_undo.button(t("button-undo"), id, len(open.picked)))
    elif _offers_hint(lesson, open):
        controls.insert(0, lesson_hint.button(t("button-hint"), id))
    return event, Card(buttons=[*answers, controls])


def _offers_hint(lesson: Lesson, open: Open) -> bool:
    return lesson.mode in ("lesson", "mistakes") and not open.helped and len(open.question.options) != 2


def _pressed(turn: Turn, id: str) -> tuple[Lesson, Open] | None:
    """None when the button is of an exercise that is over."""
    lesson = turn.state(Lesson)
    return (lesson, lesson.open) if lesson and lesson.open and lesson.exercise == id else None


async def _stale(turn: Turn, id: str) -> Reply:
    """A second tap on the exercise just answered needs no reply. An older button leads back to the work."""
    lesson = turn.state(Lesson)
    if lesson and id in (lesson.exercise, f"{lesson.id}.{len(lesson.results) - 1}"):
        return []
    if lesson and lesson.open and (source := await by_id(turn, lesson.deck)):
        return [Card(turn.t("exercise-over")), *show(turn, lesson, source)]
    return [_over(turn)]


def _over(turn: Turn) -> Card:
    return Card(turn.t("lesson-over"), [[study.learn.button(turn.t("button-next"))]])


async def _redraw(turn: Turn, lesson: Lesson, *, in_place: bool = True) -> Reply:
    turn.save(lesson)
    turn.expect(lesson_answer)
    event, buttons = _exercise(turn.t, lesson, await require(turn, lesson.deck))
    return [Card(event.card(turn.t).text, buttons.buttons, in_place=in_place)]


def way_back(turn: Turn) -> Button:
    """For a card that pushes the open exercise out of view."""
    lesson = turn.state(Lesson)
    if lesson and lesson.open:
        return lesson_resume.button(turn.t("button-resume"))
    return study.learn.button(turn.t("button-next"))


@plugin.button()
async def lesson_resume(turn: Turn) -> Reply:
    lesson = turn.state(Lesson)
    return await _redraw(turn, lesson, in_place=False) if lesson and lesson.open else [_over(turn)]


@plugin.tool()
async def lesson_answer(turn: Turn, text: str) -> Reply | None:
    if not (lesson := turn.state(Lesson)) or not lesson.open:
        return None
    question = lesson.open.question
    if question.kind == "choice":
        by_letter = dict(zip(LETTERS, question.options, strict=False)) if lettered(question.options) else {}
        text = by_letter.get(text.upper().strip(").")) or text
        if option := match(text[:LONGEST_ANSWER], question.options):
            return await marking.settle(turn, lesson, option, typed=False)
    given = question.completed(text)
    if (meant := aside(turn.t, question, text)) and (source := await by_id(turn, lesson.deck)):
        graded = await marking.judge(turn, lesson.open, source, given, typed=True)
        if graded.result == "wrong":
            return await _step_aside(turn, lesson, meant)
    return await marking.settle(turn, lesson, given, typed=True)


async def _step_aside(turn: Turn, lesson: Lesson, meant: Aside) -> Reply | None:
    """None leaves a question to free conversation."""
    controls = {"skip": lesson_skip, "stop": lesson_stop, "hint": lesson_hint}
    if meant in controls and (reply := await controls[meant](turn, lesson.exercise)):
        return reply
    again = await _redraw(turn, lesson, in_place=False)
    return None if meant == "question" and turn.has_model else [Card(turn.t("exercise-asked", aside=meant)), *again]


@plugin.button()
async def lesson_choose(turn: Turn, id: str, option: int) -> Reply:
    if not (found := _pressed(turn, id)):
        return await _stale(turn, id)
    lesson, open = found
    if open.question.kind != "choice" or option not in range(len(open.question.options)):
        return []
    return await marking.settle(turn, lesson, open.question.options[option], typed=False)


@plugin.button()
async def lesson_tile(turn: Turn, id: str, tile: int) -> Reply:
    if not (found := _pressed(turn, id)):
        return await _stale(turn, id)
    lesson, open = found
    tiles = open.question.options
    if open.question.kind != "order" or tile in open.picked or tile not in range(len(tiles)):
        return []
    open.picked.append(tile)
    if len(open.picked) < len(tiles):
        return await _redraw(turn, lesson)
    return await marking.settle(turn, lesson, " ".join(tiles[at] for at in open.picked), typed=False)


@plugin.button()
async def lesson_undo(turn: Turn, id: str, picked: int) -> Reply:
    if not (found := _pressed(turn, id)):
        return await _stale(turn, id)
    lesson, open = found
    if len(open.picked) != picked:
        return []
    del open.picked[-1:]
    return await _redraw(turn, lesson)


@plugin.button()
async def lesson_hint(turn: Turn, id: str) -> Reply:
    if not (found := _pressed(turn, id)):
        return await _stale(turn, id)
    lesson, open = found
    if not _offers_hint(lesson, open):
        return []
    open.helped = True
    if open.question.kind == "choice":
        open.ruled_out = [at for at, text in enumerate(open.question.options) if text != open.question.expected]
        open.ruled_out.pop(Random(id).randrange(len(open.ruled_out)))
    return await _redraw(turn, lesson, in_place=False)  # The message above may hold the new words, or a verdict.


@plugin.button()
async def lesson_skip(turn: Turn, id: str) -> Reply:
    if not (found := _pressed(turn, id)):
        return await _stale(turn, id)
    return await marking.settle(turn, found[0], "", typed=False)


@plugin.button()
async def lesson_stop(turn: Turn, id: str) -> Reply:
    if not (found := _pressed(turn, id)):
        return await _stale(turn, id)
    return study.stop(turn, found[0])
