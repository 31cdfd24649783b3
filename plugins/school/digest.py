"""The weekly digest: how the seven days before today went, and who is slipping."""

import heapq
from collections import Counter
from datetime import timedelta

from bot.api import Card, Reply, Role, Task, Turn, classes, rows

from .activity import Activity, all_activity
from .base import ago, plugin, short_date, short_names
from .students import student

NAMED = 15


@plugin.command("digest", role=Role.TEACHER)
async def weekly_digest(turn: Turn) -> Reply:
    turn.later(write_digest.call())
    return []


@plugin.task()
async def write_digest(task: Task) -> Reply:
    t, today, counts = task.t, task.today, Counter[str]()
    named: list[Activity] = []
    async for page in all_activity(task):
        slipping = [one for one in page if one.slipping(today)]
        # Those who left last can most easily be won back.
        named = heapq.nlargest(NAMED, named + slipping, key=lambda one: one.last or one.joined)
        counts.update(students=len(page), slipping=len(slipping), active=sum(one.week.whole_days > 0 for one in page))
        counts.update(tries=sum(one.week.whole_tries for one in page))
    if not counts["students"]:
        return [] if task.incoming.profile == "cron" else [Card(t("students-none"))]
    first, last = (short_date(today - timedelta(days), t) for days in (7, 1))
    lines = [t("digest", first=first, last=last, **counts), "", t("digest-slipping", count=counts["slipping"])]
    groups = await classes.names_by_learner(task, [one.key for one in named])
    for one in named:
        days = {"now": one.week.whole_days, "before": one.week.days_before}
        why = t(f"digest-{one.slipping(today)}", last=ago(one.last, task), **days)
        lines.append(f"• {' · '.join([one.who.label, *groups[one.key]])}: {why}")
    if more := counts["slipping"] - len(named):
        lines.append(t("digest-more", count=more))
    people = [one.who for one in named]
    buttons = [student.button(name, who.id) for who, name in zip(people, short_names(people), strict=True)]
    return [Card("\n".join(lines), rows(buttons, 3))]
