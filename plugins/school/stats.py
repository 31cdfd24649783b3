"""/stats: activity, retention and streaks."""

import asyncio
from collections import Counter
from dataclasses import dataclass, field
from datetime import date, timedelta
from math import inf

from babel.dates import format_skeleton

from bot.api import Card, Reply, Role, Task, Texts, Turn, draw

from .activity import Activity, all_activity, standings
from .base import percent, plugin

WINDOW, LEAST_DRAWN = 28, 7
RETENTION_DAYS = 1, 7, 30
STREAK_BANDS = {"none": (0, 0), "1–2": (1, 2), "3–6": (3, 6), "7–29": (7, 29), "30+": (30, inf)}
DAILY = """
SELECT day, COUNT(*) AS students FROM (
    SELECT DISTINCT learner, day FROM practice WHERE learner IN :keys AND day >= :first AND day < :today
) AS studied GROUP BY day
"""


@dataclass
class Totals:
    today: date
    counts: Counter[str] = field(default_factory=Counter)
    daily: Counter[date] = field(default_factory=Counter)
    streaks: Counter[int] = field(default_factory=Counter)
    could: Counter[int] = field(default_factory=Counter)
    did: Counter[int] = field(default_factory=Counter)
    """Rolling retention: of those who `could`, having joined long enough ago, who practised on that day or later."""

    async def add(self, task: Task, page: list[Activity]) -> None:
        first = self.today - timedelta(WINDOW - 1)
        active = [one for one in page if one.last and one.last >= first]
        self.counts.update(
            students=len(page),
            blocked=sum(one.blocked for one in page),
            month=len(active),
            week=sum(one.week.days > 0 for one in active),
            tries=sum(one.week.tries for one in active),
            good=sum(one.week.good for one in active),
        )
        self.streaks.update(standing.streak for standing in await standings(task, active))
        self.daily[self.today] += sum(one.last >= self.today for one in active if one.last)
        rows = await task.db.all(DAILY, keys=[one.key for one in active], first=str(first), today=str(self.today))
        self.daily.update({date.fromisoformat(row["day"]): row["students"] for row in rows})
        for after in RETENTION_DAYS:
            span = timedelta(after)
            could = [one for one in page if one.joined + span < self.today]
            self.could[after] += len(could)
            self.did[after] += sum(one.last >= one.joined + span for one in could if one.last)


@plugin.command("stats", role=Role.TEACHER)
async def stats(turn: Turn) -> Reply:
    turn.later(count_stats.call())
    return []


@plugin.task()
async def count_stats(task: Task) -> Reply:
    t, totals = task.t, Totals(task.today)
    async for page in all_activity(task):
        await totals.add(task, page)
    counts = totals.counts
    if not counts["students"]:
        return [Card(t("students-none"))]
    if not counts["month"]:
        return [Card(t("stats-quiet", students=counts["students"], days=WINDOW)), _retention(totals, t)]
    bands = [
        t("stats-band", days=label, count=count)
        for label, (low, high) in STREAK_BANDS.items()
        if (count := sum(students for streak, students in totals.streaks.items() if low <= streak <= high))
    ]
    share = percent(counts["good"], counts["tries"])
    return [
        Card(t("stats-activity", **counts, today=totals.daily[totals.today], share=share)),
        Card(t("stats-blocked", blocked=counts["blocked"]) if counts["blocked"] else "", tight=True),
        _retention(totals, t),
        Card(t("stats-streaks", bands="\n".join(bands), longest=max(totals.streaks))),
        Card(image=await asyncio.to_thread(_chart, totals, t)),
    ]


def _retention(totals: Totals, t: Texts) -> Card:
    lines = [
        t("stats-retained", days=days, share=percent(totals.did[days], could), did=totals.did[days], could=could)
        for days, could in totals.could.items()
        if could
    ]
    return Card("\n".join([t("stats-retention"), *lines]) if lines else "")


def _chart(totals: Totals, t: Texts) -> bytes:
    """From the first day with practice, and on a scale where one child of thirty is no full bar."""
    drawn = max(LEAST_DRAWN, (totals.today - min(totals.daily)).days + 1)
    days = [totals.today - timedelta(ago) for ago in reversed(range(drawn))]
    series = [draw.Series("", [totals.daily[day] or None for day in days], draw.ORANGE, "bars")]
    labels = [format_skeleton("MMMd", day, locale=t.locale) for day in days]
    most = max(totals.daily.values())
    return draw.chart(t("stats-chart"), labels, series, span=(0, min(totals.counts["students"], max(2 * most, 10))))
