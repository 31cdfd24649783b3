"""Homework: what a student has to do, and who has done it."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta
from typing import Any

from bot.api import PUSH, REPORT, Button, Card, Context, Refusal, Reply, Role, Turn, bold, classes, fold

from .base import cancel, plugin, short_date

LATE_DAYS = 14
"""How long after its date a piece of homework is still shown."""
PUSH_LATE_DAYS = 2
MINE = """
SELECT homework.* FROM homework JOIN members USING (class) WHERE learner = :key AND due >= :since
ORDER BY due, given
"""
SET = "SELECT * FROM homework WHERE class = :id AND due >= :since ORDER BY due, given"
TITLE = "SELECT title FROM homework WHERE class = :class_id AND id = :id"
MEMBERS = "SELECT key, name FROM members JOIN learners ON key = learner WHERE class = :id AND role = 0 ORDER BY key"
DONE = """
SELECT learner, COUNT(DISTINCT item) AS items FROM practice
WHERE learner IN :keys AND day >= :day AND at >= :given AND quality >= 0.5 AND REPLACE(tags, :tag, '') <> tags
GROUP BY learner
"""


@dataclass(frozen=True, slots=True)
class Homework:
    id: str
    title: str
    tag: str
    size: int
    start: str
    """A button's data."""
    given: float
    due: date

    async def done_by(self, context: Context, keys: list[str]) -> dict[str, int]:
        day = datetime.fromtimestamp(self.given, UTC).date() - timedelta(1)  # The earliest date anywhere at the time.
        rows = await context.db.all(DONE, keys=keys, day=day.isoformat(), given=self.given, tag=f" {self.tag} ")
        return dict.fromkeys(keys, 0) | {row["learner"]: min(self.size, row["items"]) for row in rows}

    def line(self, context: Context, done: int) -> str:
        state = "done" if done == self.size else "late" if self.due < context.today else "open"
        due = short_date(self.due, context.t)
        return context.t("homework-line", state=state, title=self.title, done=done, size=self.size, due=due)

    def button(self, context: Context) -> Button:
        return Button(context.t("homework-start", title=self.title[:40]), self.start)


async def _load(context: Context, sql: str, late_days: int = LATE_DAYS, **params: Any) -> list[Homework]:
    rows = await context.db.all(sql, since=(context.today - timedelta(late_days)).isoformat(), **params)
    return [
        Homework(r["id"], r["title"], r["tag"], r["size"], r["start"], r["given"], date.fromisoformat(r["due"]))
        for r in rows
    ]


async def _mine(context: Context, late_days: int = LATE_DAYS) -> list[tuple[Homework, int]]:
    works = await _load(context, MINE, late_days, key=context.key)
    return [(work, (await work.done_by(context, [context.key]))[context.key]) for work in works]


def _listing(context: Context, works: Sequence[tuple[Homework, int]]) -> Card:
    buttons = [[work.button(context)] for work, done in works if done < work.size]
    return Card("\n".join(work.line(context, done) for work, done in works), buttons)


@plugin.command("homework")
async def homework(turn: Turn) -> Reply:
    """A student's own; and for staff, that of their classes."""
    cards = [_listing(turn, mine)] if (mine := await _mine(turn)) else []
    for group in await classes.taught(turn):
        cards += await _overview(turn, group)
    return cards or [Card(turn.t("homework-none-set" if turn.role else "homework-none"))]


@plugin.button(role=Role.TEACHER)
async def homework_of(turn: Turn, id: str) -> Reply:
    return await _overview(turn, await classes.require(turn, id)) or [Card(turn.t("homework-none-set"))]


@plugin.button(role=Role.TEACHER)
async def withdraw_homework(turn: Turn, class_id: str, id: str, sure: bool = False) -> Reply:
    t, group = turn.t, await classes.require(turn, class_id)
    if not (title := await turn.db.value(TITLE, class_id=class_id, id=id)):
        raise Refusal(t("button-gone"))
    if not sure:
        answers = [withdraw_homework.button(t("homework-withdraw-yes"), class_id, id, True), *cancel(turn)]
        return [Card(t("homework-withdraw-ask", title=title, name=group.name), [answers])]
    turn.write("DELETE FROM homework WHERE class = :class_id AND id = :id", class_id=class_id, id=id)
    turn.audit(f"withdraw {title} · {group.name}")
    return [Card(t("homework-withdrawn"), in_place=True)]


async def _overview(turn: Turn, group: classes.SchoolClass) -> list[Card]:
    t, cards = turn.t, []
    members = sorted(await turn.db.all(MEMBERS, id=group.id), key=lambda row: fold(row["name"]))
    names = {row["key"]: row["name"] or row["key"] for row in members}
    for work in await _load(turn, SET, id=group.id):
        done = await work.done_by(turn, list(names))
        finished = [names[key] for key in names if done[key] == work.size]
        behind = [f"{names[key]} {done[key]}/{work.size}" for key in names if done[key] < work.size]
        due = short_date(work.due, t)
        lines = [
            t("homework-head", name=group.name, title=bold(work.title), due=due, done=len(finished), all=len(names))
        ]
        lines += [f"{mark} {', '.join(listed)}" for mark, listed in (("✅", finished), ("⏳", behind)) if listed]
        withdraw = withdraw_homework.button(t("homework-withdraw", title=work.title[:30]), group.id, work.id)
        cards.append(Card("\n".join(lines), [[withdraw]]))
    return cards


@plugin.offer(PUSH)
async def push(turn: Turn) -> Reply:
    unfinished = [(work, done) for work, done in await _mine(turn, PUSH_LATE_DAYS) if done < work.size]
    return [_listing(turn, unfinished[:3])] if unfinished else []


@plugin.offer(REPORT)
async def report(context: Context) -> Card | None:
    return Card(_listing(context, mine).text) if (mine := await _mine(context)) else None
