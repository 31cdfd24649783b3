"""The day's three quests. They follow from the learner and the day alone, so a morning push can announce them."""

from datetime import date
from random import Random

from .economy import Economy, Quest
from .ledger import Progress


def choose(economy: Economy, progress: Progress, day: date, seed: str) -> list[str]:
    """One from each group, and only in subjects that the learner has taken up."""
    dice = Random(f"{seed} {day}")
    groups: dict[str, list[str]] = {}
    for id, quest in economy.quests.items():
        if quest and quest.subject in (None, *progress.subjects):
            groups.setdefault(quest.group, []).append(id)
    return [dice.choice(ids) for ids in groups.values()]


def done(quest: Quest, progress: Progress) -> int:
    """How far the learner got on their last study day."""
    return min(quest.at, progress.day_counts.get(quest.measure, 0))
