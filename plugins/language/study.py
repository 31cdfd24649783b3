"""How a lesson begins and ends: /learn, /test, /mistakes and /placement, and the summary."""

from bot.api import Button, Card, Context, Refusal, Reply, Turn, bold, clip, rows
from plugins.language import lesson as running
from plugins.language import pacing, placement, planning, shelf
from plugins.language.base import plugin
from plugins.language.events import LessonFinished, Placed, pair
from plugins.language.planning import Plan
from plugins.language.progress import Place, Progress, studied
from plugins.language.sources import CourseSource, Source, by_id, by_name, courses, require, require_course
from plugins.language.state import Current, Lesson, Mode, fresh_id

MISSES_SHOWN = 5


async def current(context: Context) -> Source:
    """What the learner last studied; at first, the course for speakers of their language."""
    chosen = context.state(Current)
    return (await by_id(context, chosen.deck) if chosen else None) or (await courses(context))[0]


async def current_course(context: Context) -> CourseSource:
    if isinstance(source := await current(context), CourseSource):
        return source
    begun = [each.source for each in await studied(context) if isinstance(each.source, CourseSource)]
    return (begun or await courses(context))[0]


@plugin.command("learn", key=True, about="Start a language lesson. Celebrate each event returned; invent nothing.")
async def learn(turn: Turn, deck: str = "") -> Reply:
    course = await current_course(turn) if deck.isdecimal() else None
    source = await (by_name(turn, deck) if deck else current(turn))
    if course and 0 < int(deck[:9]) <= len(course.units) and not (source and source.name == deck):
        return await learn_unit(turn, course.id, int(deck[:9]) - 1)
    return await _lesson(turn, source) if source else await shelf.not_found(turn, deck)


@plugin.button()
async def learn_deck(turn: Turn, id: str) -> Reply:
    return await _lesson(turn, await require(turn, id))


@plugin.button()
async def learn_unit(turn: Turn, id: str, unit: int) -> Reply:
    source = await require_course(turn, id)
    if unit not in range(len(source.units)):
        raise Refusal(turn.t("button-gone"))
    turn.save(Current(deck=id))
    plan = await planning.unit(turn, Progress(turn, source), source.unit_items(unit))
    return [_opening(turn, source, plan), *await _begin(turn, source, "lesson", plan, unit)]


@plugin.command("test")
async def take_test(turn: Turn, deck: str = "") -> Reply:
    source = await (by_name(turn, deck) if deck else current(turn))
    return await deck_test(turn, source.id) if source else await shelf.not_found(turn, deck)


@plugin.button()
async def deck_test(turn: Turn, id: str) -> Reply:
    source = await require(turn, id)
    plan = await planning.test(turn, Progress(turn, source))
    opening = Card(turn.t("test-opening", name=source.title(turn.t), count=len(plan.steps)))
    return [opening, *await _begin(turn, source, "test", plan)]


@plugin.command("mistakes")
async def practise_mistakes(turn: Turn) -> Reply:
    last = turn.state(Lesson)
    for progress in sorted(await studied(turn), key=lambda each: not last or each.source.id != last.deck):
        if (plan := await planning.mistakes(progress)).steps:
            opening = Card(turn.t("mistakes-opening", name=progress.source.title(turn.t), count=len(plan.steps)))
            return [opening, *await _begin(turn, progress.source, "mistakes", plan)]
    return [Card(turn.t("mistakes-none"), [[learn.button(turn.t("button-next"))]])]


@plugin.command("placement")
async def take_placement(turn: Turn) -> Reply:
    return await course_placement(turn, (await current_course(turn)).id)


@plugin.button()
async def course_placement(turn: Turn, id: str) -> Reply:
    source = await require_course(turn, id)
    opening = Card(turn.t("placement-opening", name=source.title(turn.t)))
    return [opening, *await _begin(turn, source, "placement", Plan([], []))]


async def _lesson(turn: Turn, source: Source) -> Reply:
    turn.save(Current(deck=source.id))
    progress = Progress(turn, source)
    left = turn.state(Lesson)
    if left and left.open and (left.deck, left.mode, left.day) == (source.id, "lesson", progress.today):
        return [Card(turn.t("lesson-resumed")), *running.show(turn, left, source)]
    plan = await planning.lesson(turn, progress)
    reply = [_opening(turn, source, plan), *await _begin(turn, source, "lesson", plan)]
    if isinstance(source, CourseSource) and plan.first:
        others = [other for other in await courses(turn) if other is not source][:1]
        ways = [course_placement.button(turn.t("button-placement"), source.id)]
        ways += [learn_deck.button(turn.t("button-instead", name=each.title(turn.t)), each.id) for each in others]
        reply.append(Card(buttons=rows(ways, 1)))
    return reply


def _opening(turn: Turn, source: Source, plan: Plan) -> Card:
    """The unit and its note, and the new items, so that nothing is asked before it has been shown."""
    t, lines = turn.t, [f"📚 {bold(source.title(turn.t))}"]
    if plan.new and source.units:
        first = plan.new[0]
        unit = source.units[first.unit]
        lines.append(t("unit-title", number=first.unit + 1, title=unit.title, level=unit.level))
        lines += ["", f"📝 {unit.note}"] if first.position == unit.start else []
    if plan.extra:
        lines.append(t("lesson-extra"))
    elif plan.waiting:
        lines.append(t("lesson-backlog", most=pacing.REVIEWS_A_DAY, count=plan.waiting))
    elif not plan.new:
        lines.append(t("lesson-review"))
    if plan.new:
        sides = [
            (item.backs[0], item.fronts[0]) if source.units else (item.fronts[0], item.backs[0]) for item in plan.new
        ]
        lines += ["", t("lesson-new"), *(pair(*each) for each in sides)]
    return Card("\n".join(lines))


async def _begin(turn: Turn, source: Source, mode: Mode, plan: Plan, unit: int | None = None) -> Reply:
    id = fresh_id(turn)
    lesson = Lesson(id=id, deck=source.id, mode=mode, day=turn.today.toordinal(), steps=plan.steps, unit=unit)
    return await running.advance(turn, lesson, source)


def _close(turn: Turn, lesson: Lesson) -> None:
    """What stays of a lesson is enough to know a second tap on its last button."""
    turn.save(lesson.model_copy(update={"open": None, "steps": [], "missed": {}}))
    if turn.activity == running.lesson_answer.name:
        turn.expect(None)


def stop(turn: Turn, lesson: Lesson) -> Reply:
    _close(turn, lesson)
    buttons = [learn.button(turn.t("button-next")), shelf.show_decks.button(turn.t("button-decks"))]
    return [Card(turn.t("lesson-stopped"), [buttons])]


async def finish(turn: Turn, lesson: Lesson, source: Source, cleared: bool) -> Reply:
    if not lesson.results:
        return stop(turn, lesson)
    _close(turn, lesson)
    t, progress = turn.t, Progress(turn, source)
    if lesson.mode == "placement":
        number = placement.position([result != "wrong" for result in lesson.results], len(source.units)).unit
        unit = source.units[number]
        progress.move(turn, Place(unit.start, number))
        turn.save(Current(deck=source.id))
        start = learn_deck.button(t("button-start"), source.id)
        return [Placed(unit=number + 1, level=unit.level, title=unit.title), Card(buttons=[[start]])]

    summary = LessonFinished(
        mode=lesson.mode,
        right=lesson.results.count("right"),
        close=lesson.results.count("close"),
        total=len(lesson.results),
        missed=list(lesson.missed.values())[:MISSES_SHOWN],
    )
    load = await progress.load()
    left = max(0, load.left_today - cleared)
    return [summary, Card(t("summary-left", count=left), rows(await _next_steps(turn, lesson, source, left), 2))]


async def _next_steps(turn: Turn, lesson: Lesson, source: Source, left: int) -> list[Button]:
    t = turn.t
    buttons = [learn_deck.button(t("button-next"), source.id)]
    if lesson.unit is not None:
        buttons.insert(0, learn_unit.button(t("button-unit-more"), source.id, lesson.unit))
    if lesson.mode == "test":
        buttons.insert(0, deck_test.button(t("button-test-more"), source.id))
    if lesson.missed:
        buttons.append(practise_mistakes.button(t("button-mistakes")))
    for other in await studied(turn) if not left else ():
        if other.source.id != source.id and (count := (await other.load()).left_today):
            label = t("button-due", name=clip(other.source.title(t), 20), count=count)
            buttons.append(learn_deck.button(label, other.source.id))
            break
    return [*buttons, shelf.show_decks.button(t("button-decks"))]
