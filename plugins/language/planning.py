"""Which items a lesson, a test or a round of mistakes takes, and in what order."""

from random import Random
from typing import NamedTuple

from bot.api import Turn
from plugins.language import pacing, placement
from plugins.language.exercises import form_for
from plugins.language.items import Item
from plugins.language.memory import Memory
from plugins.language.progress import Place, Progress
from plugins.language.sources import CourseSource
from plugins.language.state import Lesson, Step

TEST_LENGTH = 20


class Plan(NamedTuple):
    steps: list[Step]
    new: list[Item]
    waiting: int = 0
    """Due items that are left for later days."""
    extra: bool = False
    """Today asks for nothing more, so this is practice ahead."""
    first: bool = False
    """The learner has never had a lesson or a placement here."""


async def lesson(turn: Turn, progress: Progress) -> Plan:
    load = await progress.load()
    mix = pacing.mix(*load)
    place = await progress.place()
    new = await _next_unseen(turn, progress, place, mix.new)
    reviews = await progress.due(mix.reviews) if mix.reviews else {}
    if extra := not new and not reviews:
        reviews = await progress.due(pacing.REVIEWS_A_LESSON) or await progress.least_fresh(pacing.REVIEWS_A_LESSON)
    # One lesson keeps to one unit, whose note it opens with.
    new = [item for item in new if item.unit == new[0].unit]
    return Plan(await _steps(progress, new, reviews), new, load.due - load.left_today, extra, place is None)


async def unit(turn: Turn, progress: Progress, items: list[Item]) -> Plan:
    await _next_unseen(turn, progress, await progress.place(), 0)
    known = await progress.memories([item.key for item in items])
    new = [item for item in items if item.key not in known][: pacing.NEW_A_LESSON]
    stalest = sorted(known.items(), key=lambda entry: (entry[1].seen, entry[1].rung))
    return Plan(await _steps(progress, new, dict(stalest[: pacing.REVIEWS_A_LESSON - 2 * len(new)])), new)


async def test(turn: Turn, progress: Progress) -> Plan:
    """What is due, then what was never asked, then what was asked longest ago."""
    keys = list(await progress.due(TEST_LENGTH))
    unseen = await _next_unseen(turn, progress, await progress.place(), TEST_LENGTH - len(keys))
    keys += [item.key for item in unseen]
    keys = list(dict.fromkeys([*keys, *await progress.least_fresh(TEST_LENGTH)]))[:TEST_LENGTH]
    items = sorted((await progress.source.items(turn, keys)).values(), key=lambda item: item.position)
    return Plan([Step(item=item.key, kind="typed", asks="back") for item in items], [])


async def mistakes(progress: Progress) -> Plan:
    return Plan(await _steps(progress, [], await progress.mistakes(pacing.REVIEWS_A_LESSON)), [])


def placement_step(lesson: Lesson, source: CourseSource) -> Step | None:
    """A gap in a sentence of the unit in doubt; None once the learner's place is settled."""
    unit, settled = placement.position([result != "wrong" for result in lesson.results], len(source.units))
    if settled:
        return None
    items = source.unit_items(unit)
    sentences = [item for item in items if len(item.backs[0].split()) > 2 and item.is_sentence] or items
    Random(lesson.id).shuffle(sentences)
    item = sentences[len(lesson.results) % len(sentences)]
    return Step(item=item.key, kind="cloze" if " " in item.backs[0] else "typed", asks="back")


async def _next_unseen(turn: Turn, progress: Progress, stored: Place | None, count: int) -> list[Item]:
    """The next new items. The learner's place moves up to the first of them, so no search goes over old ground."""
    place = stored or Place(0, 0)
    found = await progress.unseen(place.position, count)
    if count:
        place = place._replace(position=found[0].position if found else progress.source.size)
    if place != stored:
        progress.move(turn, place)
    return found


async def _steps(progress: Progress, new: list[Item], reviews: dict[str, Memory]) -> list[Step]:
    """New items are recognised first, while their card is in view, and asked for again after the reviews."""

    def step(item: Item, rung: int, *, new: bool) -> Step:
        kind, asks = form_for(item, rung, new=new)
        return Step(item=item.key, kind=kind, asks=asks, new=new)

    known = await progress.source.items(progress.context, list(reviews)) if reviews else {}
    rounds = [
        [step(item, 0, new=True) for item in new],
        [step(known[key], memory.rung, new=False) for key, memory in reviews.items() if key in known],
        [step(item, 1, new=True) for item in new],
    ]
    Random(progress.today).shuffle(rounds[1])
    return [step for steps in rounds for step in steps]
