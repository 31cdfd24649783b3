"""Who has been practising: what the lists, the statistics, the digest and the export are all made from."""

from collections import defaultdict
from collections.abc import AsyncIterator
from dataclasses import dataclass, field
from datetime import date, datetime, timedelta

from bot.api import STANDINGS, Context, Learner, Role, Standing

WINDOW = 28
DAYS = """
SELECT learner, day, COUNT(*) AS tries, SUM(CASE WHEN quality >= 0.5 THEN 1 ELSE 0 END) AS good
FROM practice WHERE learner IN :keys AND day >= :first GROUP BY learner, day
"""
LAST = "SELECT key, (SELECT MAX(day) FROM practice WHERE learner = key) AS day FROM learners WHERE key IN :keys"
CLASSES = """
SELECT learner, name FROM members JOIN classes ON id = class WHERE learner IN :keys AND (teacher = :asker OR :all = 1)
"""


@dataclass(slots=True)
class Activity:
    learner: Learner
    joined: date
    standing: Standing
    last: date | None
    classes: list[str]
    days: dict[date, tuple[int, int]] = field(default_factory=dict)
    """Tries and good answers on each of the last `WINDOW` days with any."""

    def between(self, today: date, newest: int, oldest: int) -> list[tuple[int, int]]:
        """The study days from `oldest` to `newest` days ago. A learner east of the reader may be a day ahead."""
        return [counts for day, counts in self.days.items() if newest <= max(0, (today - day).days) <= oldest]

    def week(self, today: date) -> tuple[int, int, int]:
        """Study days, tries and good answers in the last seven days."""
        days = self.between(today, 0, 6)
        return len(days), sum(tries for tries, _ in days), sum(good for _, good in days)


async def activity_of(context: Context, learners: list[Learner]) -> list[Activity]:
    keys, db = [learner.key for learner in learners], context.db
    standings = {
        key: one for offer in context.offered(STANDINGS) for key, one in (await offer(context, learners)).items()
    }
    last = {row["key"]: date.fromisoformat(row["day"]) for row in await db.all(LAST, keys=keys) if row["day"]}
    classes = defaultdict(list)
    for row in await db.all(CLASSES, keys=keys, asker=context.key, all=int(context.role == Role.ADMIN)):
        classes[row["learner"]].append(row["name"])
    found = {
        key: Activity(
            learner,
            datetime.fromtimestamp(learner.joined, context.host.zone_of(learner)).date(),
            standings.get(key, Standing()),
            last.get(key),
            sorted(classes[key]),
        )
        for key, learner in zip(keys, learners, strict=True)
    }
    for row in await db.all(DAYS, keys=keys, first=(context.today - timedelta(WINDOW - 1)).isoformat()):
        found[row["learner"]].days[date.fromisoformat(row["day"])] = row["tries"], row["good"]
    return list(found.values())


def is_student(context: Context, learner: Learner) -> bool:
    return learner.role == Role.STUDENT and learner.key not in context.host.admins


async def all_activity(context: Context) -> AsyncIterator[list[Activity]]:
    """Of every student whom the reader may see, a page at a time."""
    async for page in context.visible():
        yield await activity_of(context, [learner for learner in page if is_student(context, learner)])
