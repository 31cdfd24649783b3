"""What a learner remembers of an item, and when it is next due, by FSRS."""

from datetime import UTC, date, datetime, time, timedelta
from functools import cache
from typing import NamedTuple

lazy from fsrs import Card, Rating, Scheduler, State

from plugins.language.grading import Result

RETENTION = 0.9
LONGEST_INTERVAL = 365


class Memory(NamedTuple):
    """Days are ordinals of the learner's own calendar."""

    stability: float
    difficulty: float
    seen: int
    due: int
    rung: int
    """How hard its next exercise is: one up for an unaided right answer, and back near the foot after a miss."""
    missed: int
    """The day of its last miss, until a right answer on a later day or in /mistakes clears it; else 0."""


@cache
def _scheduler() -> Scheduler:
    # A lesson repeats its own misses, so FSRS needs no steps of minutes, in which a hard item could be caught for good.
    return Scheduler(
        desired_retention=RETENTION,
        learning_steps=(),
        relearning_steps=(),
        maximum_interval=LONGEST_INTERVAL,
        enable_fuzzing=False,
    )


def _moment(day: int) -> datetime:
    """FSRS counts blocks of 24 hours. With every review at midnight, those are study days."""
    return datetime.combine(date.fromordinal(day), time(), UTC)


def review(memory: Memory | None, result: Result, today: int, *, helped: bool = False) -> Memory:
    """The memory after one answer. Only a day's first answer can lengthen the interval; a miss always shortens it."""
    rating = Rating.Again if result == "wrong" else Rating.Hard if helped or result == "close" else Rating.Good
    climbs = int(rating == Rating.Good)
    if memory is None:
        card, rung = Card(card_id=0, due=_moment(today)), climbs
    else:
        today = max(today, memory.seen)  # The learner may have travelled west.
        if memory.missed == today:
            return memory
        rung = int(memory.rung > 1) if result == "wrong" else memory.rung + climbs
        if today == memory.seen and result != "wrong":
            return memory._replace(rung=rung)
        card = Card(
            card_id=0,
            state=State.Review,
            stability=memory.stability,
            difficulty=memory.difficulty,
            due=_moment(memory.due),
            last_review=_moment(memory.seen),
        )
    card, _ = _scheduler().review_card(card, rating, _moment(today))
    assert card.stability is not None and card.difficulty is not None
    days = 1 if result == "wrong" else (card.due - _moment(today)) // timedelta(days=1)
    return Memory(card.stability, card.difficulty, today, today + days, rung, today if result == "wrong" else 0)
