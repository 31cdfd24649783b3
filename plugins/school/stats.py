"""/stats: activity, retention and streaks."""

import asyncio
from collections import Counter
from dataclasses import dataclass, field
from datetime import date, timedelta
from math import inf

from babel.dates import format_skeleton

from bot.api import Card, Reply, Role, Task, Turn, draw

from .activity import Activity, all_activity, standings
from .base import plugin

WINDOW = 28
RETENTION_DAYS = 1, 7, 30
COUNTED = "students", "week", "month", "tries", "blocked"
STREAK_BANDS = {"none": (0, 0), "1–2": (1, 2), "3–6": (3, 6), "7–29": (7, 29), "30+": (30, inf)}


@dataclass
class Totals:
    today: date
    counts: Counter[str] = field(default_factory=Counter)
    daily: Counter[int] = field(default_factory=Counter)
    streaks: Counter[int] = field(default_factory=Counter)

    def add(self, one: Activity, streak: int) -> None:
        counts = self.counts
        counts["students"] += 1
        counts["blocked"] += one.learner.blocked
        self.streaks[streak] += 1
        if one.days:
            days, tries, good = one.week
            counts.update(week=days > 0, month=1, tries=tries, good=good)
            self.daily.update(one.days.keys())
        for after in RETENTION_DAYS:
            # Rolling retention: of those who joined long enough ago, who practised on that day or any later one.
            if (self.today - one.joined).days > after:
                counts[f"could {after}"] += 1
                counts[f"did {after}"] += bool(one.last and (one.last - one.joined).days >= after)

    def share(self, part: str, whole: str) -> int:
        return round(100 * self.counts[part] / self.counts[whole]) if self.counts[whole] else 0


@plugin.command("stats", role=Role.TEACHER)
async def stats(turn: Turn) -> Reply:
    turn.later(count_stats.call())
    return []


@plugin.task()
async def count_stats(task: Task) -> Reply:
    t, totals = task.t, Totals(task.today)
    async for page in all_activity(task, WINDOW):
        for one, standing in zip(page, await standings(task, page), strict=True):
            totals.add(one, standing.streak)
    if not (counts := totals.counts)["students"]:
        return [Card(t("students-none"))]
    if not counts["month"] and not counts["did 1"]:
        return [Card(t("stats-quiet", students=counts["students"], days=WINDOW))]
    retention = [
        t("stats-retained", days=n, share=totals.share(f"did {n}", f"could {n}"), did=counts[f"did {n}"], could=could)
        for n in RETENTION_DAYS
        if (could := counts[f"could {n}"])
    ]
    bands = [
        t("stats-band", days=label, count=count)
        for label, (low, high) in STREAK_BANDS.items()
        if (count := sum(students for streak, students in totals.streaks.items() if low <= streak <= high))
    ]
    sections = [
        t(
            "stats-activity",
            **{name: counts[name] for name in COUNTED},
            today=totals.daily[0],
            share=totals.share("good", "tries"),
        ),
        "\n".join([t("stats-retention"), *retention]) if retention else "",
        t("stats-streaks", bands="\n".join(bands), longest=max(totals.streaks)),
    ]
    days = range(WINDOW)[::-1]
    series = [draw.Series("", [totals.daily[ago] or None for ago in days], draw.ORANGE, "bars")]
    labels = [format_skeleton("MMMd", task.today - timedelta(ago), locale=t.locale) for ago in days]
    image = await asyncio.to_thread(draw.chart, t("stats-chart"), labels, series)
    return [Card("\n\n".join(filter(None, sections)), image=image)]
