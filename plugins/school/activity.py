"""Who has been practising: what the lists, the statistics, the digest and the export are all made from."""

from collections import defaultdict
from collections.abc import AsyncIterator, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime, timedelta
from functools import cache

from bot.api import STANDINGS, Card, Context, Learner, Role, Standing, Task, fold

PAGE, ROLL_PAGE = 250, 2000
SLOW = 10_000
"""A report on more students than this takes seconds, and says so."""
STUDENT = "role = 0 AND key NOT IN :admins"
LEARNERS = """
SELECT *, 0 AS child, (SELECT MAX(day) FROM practice WHERE learner = key) AS last FROM learners WHERE key IN :keys
"""
DAYS = """
SELECT learner, day, COUNT(*) AS tries, SUM(CASE WHEN quality >= 0.5 THEN 1 ELSE 0 END) AS good
FROM practice WHERE learner IN :keys AND day >= :first GROUP BY learner, day
"""
CLASSES = """
SELECT learner, name FROM members JOIN classes ON id = class WHERE learner IN :keys AND (teacher = :asker OR :all = 1)
ORDER BY name
"""


@dataclass(slots=True)
class Activity:
    learner: Learner
    joined: date
    last: date | None
    days: dict[int, tuple[int, int]] = field(default_factory=dict)
    """Tries and good answers, by how many days ago. A learner who is a day ahead of the reader counts for today."""

    def between(self, newest: int, oldest: int) -> tuple[int, int, int]:
        """Study days, tries and good answers from `oldest` to `newest` days ago."""
        days = tries = good = 0
        for ago, counts in self.days.items():
            if newest <= ago <= oldest:
                days, tries, good = days + 1, tries + counts[0], good + counts[1]
        return days, tries, good

    @property
    def week(self) -> tuple[int, int, int]:
        return self.between(0, 6)


async def roll(context: Context, where: str = "TRUE", search: str = "", **params: str) -> list[str]:
    """The keys of the students whom the reader may see, by name. Neither order nor `search` minds case or accents."""
    sql = f"SELECT key, name FROM learners WHERE {context.scope('key')} AND {STUDENT} AND {where} AND key > :after"
    sql += f" ORDER BY key LIMIT {ROLL_PAGE}"
    namesakes, wanted, after, folded = defaultdict(list), fold(search), "", cache(fold)
    while rows := await context.db.all(sql, asker=context.key, admins=context.host.admins, after=after, **params):
        for row in rows:
            if wanted in (name := folded(row["name"])):
                namesakes[name].append(row["key"])
        after = rows[-1]["key"]
    return [key for name in sorted(namesakes) for key in namesakes[name]]


async def activity_of(context: Context, keys: Sequence[str], days: int = 7) -> list[Activity]:
    """In the order of `keys`, with the practice of the last `days` days."""
    today, found = context.today, {}
    first = today - timedelta(days - 1)
    for row in await context.db.all(LEARNERS, keys=list(keys)):
        learner = Learner.from_row(row)
        joined = datetime.fromtimestamp(learner.joined, context.host.zone_of(learner)).date()
        found[learner.key] = Activity(learner, joined, row["last"] and date.fromisoformat(row["last"]))
    recent = [key for key, one in found.items() if one.last and one.last >= first]
    for row in await context.db.all(DAYS, keys=recent, first=first.isoformat()):
        counts, ago = found[row["learner"]].days, max(0, (today - date.fromisoformat(row["day"])).days)
        tries, good = counts.get(ago, (0, 0))
        counts[ago] = tries + row["tries"], good + row["good"]
    return [found[key] for key in keys if key in found]


async def all_activity(task: Task, days: int = 7) -> AsyncIterator[list[Activity]]:
    """Of every student whom the reader may see, by name, a page at a time."""
    keys = await roll(task)
    if len(keys) > SLOW and task.incoming.profile != "cron":
        await task.say(Card(task.t("school-counting", count=len(keys))))
    for start in range(0, len(keys), PAGE):
        yield await activity_of(task, keys[start : start + PAGE], days)


async def standings(context: Context, page: Sequence[Activity]) -> list[Standing]:
    learners, found = [one.learner for one in page], dict[str, Standing]()
    for offer in context.offered(STANDINGS):
        found |= await offer(context, learners)
    return [found.get(learner.key) or Standing() for learner in learners]


async def class_names(context: Context, page: Sequence[Activity]) -> list[list[str]]:
    """Of the classes that the reader manages."""
    keys, names = [one.learner.key for one in page], defaultdict(list)
    for row in await context.db.all(CLASSES, keys=keys, asker=context.key, all=int(context.role == Role.ADMIN)):
        names[row["learner"]].append(row["name"])
    return [names[key] for key in keys]
