"""How much of what is due, and how much that is new, goes into a lesson and into a day."""

from typing import NamedTuple

REVIEWS_A_LESSON = 10
NEW_A_LESSON = 5
NEW_BESIDE_REVIEWS = 3
REVIEWS_A_DAY = 40
NEW_A_DAY = 20


class Mix(NamedTuple):
    reviews: int
    new: int


def due_today(due: int, reviewed_today: int) -> int:
    """The part of what is due that today asks for. The rest of a backlog waits for the days after."""
    return max(0, min(due, REVIEWS_A_DAY - reviewed_today))


def mix(due: int, reviewed_today: int, new_today: int) -> Mix:
    """Nothing new is begun while more is due than today can clear."""
    asked = due_today(due, reviewed_today)
    reviews = min(asked, REVIEWS_A_LESSON)
    room = 0 if due > asked else NEW_BESIDE_REVIEWS if reviews > NEW_A_LESSON else NEW_A_LESSON
    return Mix(reviews, max(0, min(room, NEW_A_DAY - new_today)))
