"""/stats: activity, retention and streaks."""

import asyncio
from bisect import bisect
from collections import Counter
from dataclasses import dataclass, field
from datetime import date, timedelta

from babel.dates import format_skeleton

from bot.api import Card, Reply, Role, Task, Turn, draw

from .activity import WINDOW, Activity, all_activity
from .base import plugin

RETENTION_DAYS = 1, 7, 30
STREAK_BANDS = {1: "1–2", 3: "3–6", 7: "7–29", 30: "30+"}


@dataclass
class Totals:
    today: date
    counts: Counter[str] = field(default_factory=Counter)
    daily: Counter[date] = field(default_factory=Counter)
    streaks: Counter[int] = field(default_factory=Counter)
    longest: int = 0

    def add(self, one: Activity) -> None:
        counts, (days, tries, good) = self.counts, one.week(self.today)
        counts.update(students=1, today=bool(one.between(self.today, 0, 0)), week=bool(days), month=bool(one.days))
        counts.update(tries=tries, good=good, blocked=one.learner.blocked)
        self.daily.update(one.days.keys())
        self.streaks[bisect(list(STREAK_BANDS), one.standing.streak)] += 1
        self.longest = max(self.longest, one.standing.streak)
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
    async for page in all_activity(task):
        for one in page:
            totals.add(one)
    if not (counts := totals.counts)["students"]:
        return [Card(t("students-none"))]
    retention = [
        t("stats-retained", days=n, share=totals.share(f"did {n}", f"could {n}"), did=counts[f"did {n}"], could=could)
        for n in RETENTION_DAYS
        if (could := counts[f"could {n}"])
    ]
    bands = " · ".join(f"{label}: {totals.streaks[band]}" for band, label in enumerate(["0", *STREAK_BANDS.values()]))
    sections = [
        t("stats-activity", **counts, share=totals.share("good", "tries")),
        "\n".join([t("stats-retention"), *retention]) if retention else "",
        t("stats-streaks", bands=bands, longest=totals.longest),
    ]
    days = [task.today - timedelta(back) for back in reversed(range(WINDOW))]
    series = [draw.Series("", [totals.daily[day] for day in days], draw.ORANGE, "bars")]
    labels = [format_skeleton("MMMd", day, locale=t.locale) for day in days]
    image = await asyncio.to_thread(draw.chart, t("stats-chart"), labels, series)
    return [Card("\n\n".join(filter(None, sections)), image=image)]
