"""/decks: the courses and decks that a learner can study, and what can be done with each."""

from bot.api import Card, File, Refusal, Reply, Task, Turn, clip, rows
from plugins.language import study, talk
from plugins.language.base import plugin
from plugins.language.decks import store
from plugins.language.progress import Progress
from plugins.language.sources import CourseSource, Deck, Source, courses, decks, require, require_course

PAGE = 10


@plugin.command("decks")
async def show_decks(turn: Turn) -> Reply:
    return [await _shelf(turn, 0)]


@plugin.button()
async def decks_page(turn: Turn, page: int) -> Reply:
    shelf = await _shelf(turn, max(page, 0))
    return [Card(shelf.text, shelf.buttons, in_place=True)]


async def not_found(turn: Turn, name: str) -> Reply:
    return [Card(turn.t("deck-unknown", name=clip(name, 60))), await _shelf(turn, 0)]


async def _shelf(turn: Turn, page: int) -> Card:
    sources: list[Source] = [*await courses(turn), *await decks(turn)]
    buttons = [
        [deck_open.button(f"{'📚' if each.units else '🔒' if each.owner else '🗂'} {each.title(turn.t)}", each.id)]
        for each in sources[page * PAGE : (page + 1) * PAGE]
    ]
    turns = [decks_page.button("◀️", page - 1)] if page else []
    turns += [decks_page.button("▶️", page + 1)] if len(sources) > (page + 1) * PAGE else []
    return Card(turn.t("decks-title"), [*buttons, turns] if turns else buttons)


@plugin.button()
async def deck_open(turn: Turn, id: str) -> Reply:
    t, source = turn.t, await require(turn, id)
    progress = Progress(turn, source)
    buttons = [study.learn_deck.button(t("button-learn"), id), study.deck_test.button(t("button-test"), id)]
    lines = [await standing(progress)]
    if isinstance(source, CourseSource):
        lines.append(
            t("course-units", count=len(source.units), first=source.units[0].level, last=source.units[-1].level)
        )
        buttons += [course_units.button(t("button-units"), id), talk.course_talk.button(t("button-talk"), id)]
        buttons.append(study.course_placement.button(t("button-placement"), id))
    elif isinstance(source, Deck) and source.managed_by(turn):
        buttons += [deck_export.button(t("button-export"), id), deck_delete.button(t("button-delete"), id)]
    return [Card("\n".join(lines), rows(buttons, 2))]


async def standing(progress: Progress) -> str:
    t, source = progress.context.t, progress.source
    counts = {"seen": await progress.count(), "strong": await progress.count("stability >= 21")}
    return t("deck-standing", name=source.title(t), size=source.size, due=(await progress.load()).left_today, **counts)


@plugin.button()
async def course_units(turn: Turn, id: str) -> Reply:
    source = await require_course(turn, id)
    known = await Progress(turn, source).memories([item.key for item in source.course.items])
    unfinished = {item.unit for item in source.course.items if item.key not in known}
    buttons = [
        study.learn_unit.button(f"{'' if at in unfinished else '✅ '}{at + 1}. {unit.title}", id, at)
        for at, unit in enumerate(source.units[:100])
    ]
    return [Card(turn.t("units-title", name=source.title(turn.t)), rows(buttons, 2))]


async def _managed(turn: Turn | Task, id: str) -> Deck:
    if not isinstance(deck := await require(turn, id), Deck) or not deck.managed_by(turn):
        raise Refusal(turn.t("button-gone"))
    return deck


@plugin.button()
async def deck_export(turn: Turn, id: str) -> Reply:
    turn.later(send_deck.call((await _managed(turn, id)).id))
    return []


@plugin.task()
async def send_deck(task: Task, id: str) -> Reply:
    deck = await _managed(task, id)
    file = File(f"{deck.name.replace('/', '-')}.csv", await store.export(task, deck))
    return [Card(task.t("deck-exported", name=deck.name), file=file)]


@plugin.button()
async def deck_delete(turn: Turn, id: str, sure: bool = False) -> Reply:
    deck = await _managed(turn, id)
    if not sure:
        answers = [deck_delete.button(turn.t("button-delete"), id, True), deck_open.button(turn.t("button-keep"), id)]
        return [Card(turn.t("deck-delete-ask", name=deck.name), [answers])]
    turn.later(remove_deck.call(id))
    return []


@plugin.task()
async def remove_deck(task: Task, id: str) -> Reply:
    deck = await _managed(task, id)
    await store.delete(task, deck)
    return [Card(task.t("deck-deleted", name=deck.name), [[show_decks.button(task.t("button-decks"))]])]
