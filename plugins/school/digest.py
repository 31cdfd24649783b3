"""The weekly digest: how the week went, and who is slipping."""

import heapq
from collections import Counter
from datetime import date

from bot.api import Card, Reply, Role, Task, Turn

from .activity import Activity, all_activity, class_names
from .base import ago, plugin

AWAY_DAYS = 5
FEWER_DAYS = 3
NAMED = 15


def slipping(one: Activity, today: date) -> str | None:
    """Over the seven whole days before today, beside the seven before those."""
    if (today - (one.last or one.joined)).days >= AWAY_DAYS:
        return "away" if one.last else "never"
    return "less" if one.between(8, 14)[0] - one.between(1, 7)[0] >= FEWER_DAYS else None


@plugin.command("digest", role=Role.TEACHER)
async def weekly_digest(turn: Turn) -> Reply:
    turn.later(write_digest.call())
    return []


@plugin.task()
async def write_digest(task: Task) -> Reply:
    t, today, counts = task.t, task.today, Counter[str]()
    named: list[Activity] = []
    async for page in all_activity(task, days=15):
        page = [one for one in page if not one.learner.banned]
        worrying = [one for one in page if slipping(one, today)]
        # Those who left last can most easily be won back.
        named = heapq.nlargest(NAMED, named + worrying, key=lambda one: one.last or one.joined)
        weeks = [one.between(1, 7) for one in page if one.days]
        counts.update(students=len(page), slipping=len(worrying), active=sum(days > 0 for days, _, _ in weeks))
        counts.update(tries=sum(tries for _, tries, _ in weeks))
    if not counts["students"]:
        return [] if task.incoming.profile == "cron" else [Card(t("students-none"))]
    lines = [t("digest", **counts), "", t("digest-slipping", count=counts["slipping"])]
    for one, classes in zip(named, await class_names(task, named), strict=True):
        days = {"now": one.between(1, 7)[0], "before": one.between(8, 14)[0]}
        why = t(f"digest-{slipping(one, today)}", last=ago(one.last, task), **days)
        lines.append(f"• {' · '.join([one.learner.label, *classes])}: {why}")
    if more := counts["slipping"] - len(named):
        lines.append(t("digest-more", count=more))
    return [Card("\n".join(lines))]
