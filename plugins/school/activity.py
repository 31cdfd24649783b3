"""Who has been practising: what the lists, the statistics, the digest and the export are all made from."""

from collections.abc import AsyncIterator, Sequence
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from typing import Any, Literal, NamedTuple
from zoneinfo import ZoneInfo

from bot.api import STANDINGS, Card, Context, Learner, Standing, Task, classes

AWAY_DAYS, FEWER_DAYS = 5, 3
PAGE, STANDINGS_PAGE = 2000, 400
"""As many as the event loop works through in about 10 ms."""
SLOW = 10_000
"""A report on more students than this takes seconds, and says so."""
IN_CLASS = "key IN (SELECT learner FROM members WHERE class = :value)"
LEARNERS = """
SELECT key, name, zone, joined, banned, blocked, guardian, (SELECT MAX(day) FROM practice WHERE learner = key) AS last
FROM learners WHERE key IN :keys
"""
WEEKS = """
SELECT learner,
    COUNT(DISTINCT CASE WHEN day >= :today THEN :today WHEN day > :week_ago THEN day END) AS days,
    COALESCE(SUM(tries) FILTER (WHERE day > :week_ago), 0) AS tries,
    COALESCE(SUM(good) FILTER (WHERE day > :week_ago), 0) AS good,
    COUNT(*) FILTER (WHERE day >= :week_ago AND day < :today) AS whole_days,
    COALESCE(SUM(tries) FILTER (WHERE day >= :week_ago AND day < :today), 0) AS whole_tries,
    COUNT(*) FILTER (WHERE day < :week_ago) AS days_before
FROM (
    SELECT learner, day, COUNT(*) AS tries, COUNT(*) FILTER (WHERE day > :week_ago AND quality >= 0.5) AS good
    FROM practice WHERE learner IN :keys AND day >= :first GROUP BY learner, day
) AS daily GROUP BY learner
"""


class Week(NamedTuple):
    days: int = 0
    """Study days of the last seven, today included. A learner who is a day ahead of the reader counts for today."""
    tries: int = 0
    good: int = 0
    whole_days: int = 0
    """Study days of the seven before today."""
    whole_tries: int = 0
    days_before: int = 0
    """Study days of the seven before those."""


@dataclass(slots=True)
class Activity:
    key: str
    name: str
    banned: int
    blocked: int
    guardian: int
    joined: date
    last: date | None
    week: Week

    @property
    def who(self) -> Learner:
        """For their id and label."""
        return Learner(self.key, self.name)

    def slipping(self, today: date) -> Literal["away", "never", "less"] | None:
        if self.banned:
            return None
        if (today - (self.last or self.joined)).days >= AWAY_DAYS:
            return "away" if self.last else "never"
        return "less" if self.week.days_before - self.week.whole_days >= FEWER_DAYS else None


@dataclass(frozen=True)
class Roll:
    """The students whom the reader may see, and for whom `where` holds, with `value` as its `:value`."""

    context: Context
    where: str = "TRUE"
    value: str = ""
    staff: bool = False
    """With the staff whom the reader may see."""

    @property
    def sql(self) -> str:
        who = "TRUE" if self.staff else classes.STUDENT
        return f"FROM learners WHERE {self.context.scope('key')} AND {who} AND {self.where}"

    @property
    def params(self) -> dict[str, Any]:
        return {"asker": self.context.key, "admins": self.context.host.admins, "value": self.value}

    async def count(self) -> int:
        return int(await self.context.db.value(f"SELECT COUNT(*) {self.sql}", **self.params))

    async def page(self, size: int, number: int = 0) -> list[Activity]:
        """By name, whatever its case and accents."""
        sql = f"SELECT key {self.sql} ORDER BY folded, key LIMIT {size} OFFSET :skip"
        return await activity_of(self.context, await self.context.db.column(sql, skip=size * number, **self.params))


async def all_activity(task: Task, order: str = "key") -> AsyncIterator[list[Activity]]:
    """Of every student whom the reader may see, a page at a time."""
    roll = Roll(task)
    rows = await task.db.all(f"SELECT key {roll.sql} ORDER BY {order}", **roll.params)
    if len(rows) > SLOW and task.incoming.profile != "cron":
        await task.say(Card(task.t("school-counting", count=len(rows))))
    for start in range(0, len(rows), PAGE):
        yield await activity_of(task, [row["key"] for row in rows[start : start + PAGE]])


async def activity_of(context: Context, keys: list[str]) -> list[Activity]:
    """In the order of `keys`."""
    today, found, school_zone, idle = context.today, {}, context.host.zone or "UTC", Week()
    for row in await context.db.all(LEARNERS, keys=keys):
        joined = datetime.fromtimestamp(row["joined"], ZoneInfo(row["zone"] or school_zone)).date()
        last = row["last"] and date.fromisoformat(row["last"])
        one = Activity(row["key"], row["name"], row["banned"], row["blocked"], row["guardian"], joined, last, idle)
        found[one.key] = one
    first = today - timedelta(14)
    recent = [key for key, one in found.items() if one.last and one.last >= first]
    days = {"today": str(today), "week_ago": str(today - timedelta(7)), "first": str(first)}
    for row in await context.db.all(WEEKS, keys=recent, **days):
        found[row["learner"]].week = Week(*[row[field] for field in Week._fields])
    return [found[key] for key in keys if key in found]


async def standings(context: Context, page: Sequence[Activity]) -> list[Standing]:
    keys, found = [one.key for one in page], dict[str, Standing]()
    for start in range(0, len(keys), STANDINGS_PAGE):
        learners = await classes.learners(context, keys[start : start + STANDINGS_PAGE])
        for offer in context.offered(STANDINGS):
            found |= await offer(context, learners)
    return [found.get(key) or Standing() for key in keys]
