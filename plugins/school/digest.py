"""The weekly digest: how the week went, and who is slipping."""

import heapq
from collections import Counter
from datetime import date

from bot.api import Card, Reply, Role, Task, Turn

from .activity import Activity, all_activity
from .base import ago, plugin

AWAY_DAYS = 5
FEWER_DAYS = 3
NAMED = 15


def slipping(one: Activity, today: date) -> str | None:
    """Over the seven whole days before today, beside the seven before those."""
    this_week, last_week = len(one.between(today, 1, 7)), len(one.between(today, 8, 14))
    if (today - (one.last or one.joined)).days >= AWAY_DAYS:
        return "away"
    return "less" if last_week - this_week >= FEWER_DAYS else None


@plugin.command("digest", role=Role.TEACHER)
async def weekly_digest(turn: Turn) -> Reply:
    turn.later(write_digest.call())
    return []


@plugin.task()
async def write_digest(task: Task) -> Reply:
    t, today, counts = task.t, task.today, Counter[str]()
    named: list[Activity] = []
    async for page in all_activity(task):
        page = [one for one in page if not one.learner.banned]
        worrying = [one for one in page if slipping(one, today)]
        # Those who left last can most easily be won back.
        named = heapq.nlargest(NAMED, named + worrying, key=lambda one: one.last or one.joined)
        weeks = [one.between(today, 1, 7) for one in page]
        counts.update(students=len(page), slipping=len(worrying), active=sum(map(bool, weeks)))
        counts.update(tries=sum(tries for week in weeks for tries, _ in week))
    if not counts["students"]:
        return [] if task.incoming.profile == "cron" else [Card(t("students-none"))]
    lines = [t("digest", **counts), "", t("digest-slipping", count=counts["slipping"])]
    for one in named:
        days = {"now": len(one.between(today, 1, 7)), "before": len(one.between(today, 8, 14))}
        why = t(f"digest-{slipping(one, today)}", last=ago(one.last, task), **days)
        lines.append(f"• {' · '.join([one.learner.label, *one.classes])}: {why}")
    if more := counts["slipping"] - len(named):
        lines.append(t("digest-more", count=more))
    return [Card("\n".join(lines))]
