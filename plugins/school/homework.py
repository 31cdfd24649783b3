"""Homework: what a student has to do, and who has done it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime, timedelta
from typing import Any

from bot.api import PUSH, REPORT, Button, Card, Context, Learner, Practised, Refusal, Reply, Role, Texts, Turn, classes

from .base import cancel, offered_classes, plugin, short_date, short_names

LATE_DAYS = 14
"""How long after its date a piece of homework is still shown."""
PUSH_LATE_DAYS = 2
LISTED = 15
OF_LEARNER = "class IN (SELECT class FROM members WHERE learner = :key)"
COUNTING = """
FROM practice
WHERE learner IN :keys AND day >= :day AND at >= :given AND quality >= 0.5 AND REPLACE(tags, :tag, '') <> tags
"""


@dataclass(frozen=True, slots=True)
class Homework:
    id: str
    class_id: str
    title: str
    tag: str
    size: int
    start: str
    """A button's data."""
    given: float
    due: date

    @property
    def counting(self) -> dict[str, object]:
        """The parameters of COUNTING."""
        day = datetime.fromtimestamp(self.given, UTC).date() - timedelta(1)  # The earliest date anywhere at the time.
        return {"day": day.isoformat(), "given": self.given, "tag": f" {self.tag} "}

    async def done_by(self, context: Context, learners: Sequence[Learner]) -> list[int]:
        """How many of its items each has done."""
        keys = [learner.key for learner in learners]
        sql = f"SELECT learner, COUNT(DISTINCT item) AS items {COUNTING} GROUP BY learner"
        rows = await context.db.all(sql, keys=keys, **self.counting)
        items = {row["learner"]: row["items"] for row in rows}
        return [min(self.size, items.get(key, 0)) for key in keys]

    def line(self, t: Texts, today: date, done: int) -> str:
        state = "done" if done == self.size else "late" if self.due < today else "open"
        return t("homework-line", state=state, title=self.title, done=done, size=self.size, due=short_date(self.due, t))

    def heading(self, t: Texts, group: classes.SchoolClass, done: list[int]) -> str:
        counts = {"done": done.count(self.size), "all": len(done)}
        return t("homework-head", name=group.name, title=self.title, due=short_date(self.due, t), **counts)

    def button(self, t: Texts) -> Button:
        return Button(t("homework-start", title=self.title[:40]), self.start)


async def _load(context: Context, where: str, late_days: int = LATE_DAYS, **params: Any) -> list[Homework]:
    sql = f"SELECT * FROM homework WHERE {where} AND due >= :since ORDER BY due, given"
    rows = await context.db.all(sql, since=(context.today - timedelta(late_days)).isoformat(), **params)
    return [
        Homework(
            r["id"], r["class"], r["title"], r["tag"], r["size"], r["start"], r["given"], date.fromisoformat(r["due"])
        )
        for r in rows
    ]


async def _mine(context: Context, late_days: int = LATE_DAYS) -> list[tuple[Homework, int]]:
    works = await _load(context, OF_LEARNER, late_days, key=context.key)
    return [(work, (await work.done_by(context, [context.learner]))[0]) for work in works]


def _listing(context: Context, works: Sequence[tuple[Homework, int]]) -> Card:
    buttons = [[work.button(context.t)] for work, done in works if done < work.size]
    return Card("\n".join(work.line(context.t, context.today, done) for work, done in works), buttons)


@plugin.command("homework")
async def homework(turn: Turn) -> Reply:
    """A student's own; and for staff, that of their classes."""
    groups = await offered_classes(turn)
    managed = {group.id for group in groups}
    mine = [(work, done) for work, done in await _mine(turn) if work.class_id not in managed]
    cards = [_listing(turn, mine)] if mine else []
    return [*cards, *await _overview(turn, groups)] if turn.role else cards or [Card(turn.t("homework-none"))]


@plugin.button(role=Role.TEACHER)
async def homework_of(turn: Turn, id: str) -> Reply:
    return await _overview(turn, [await classes.require(turn, id)])


async def _overview(turn: Turn, groups: Sequence[classes.SchoolClass]) -> Reply:
    """A line for each piece, those due nearest to today first. The names are a tap away, unless there is only one."""
    t, by_id = turn.t, {group.id: group for group in groups}
    works = sorted(await _load(turn, "class IN :ids", ids=list(by_id)), key=lambda work: abs(work.due - turn.today))
    if len(works) < 2:
        return await homework_done(turn, works[0].class_id, works[0].id) if works else [Card(t("homework-none-set"))]
    lines, buttons = [], []
    for work in works[: LISTED if len(groups) > 1 else None]:
        group = by_id[work.class_id]
        lines.append(work.heading(t, group, await work.done_by(turn, await classes.students(turn, [group.id]))))
        buttons.append([homework_done.button(f"👥 {group.name} · {work.title[:30]}", group.id, work.id)])
    return [Card("\n\n".join([*lines, t("homework-pick", more=len(works) - len(lines))]), buttons)]


@plugin.button(role=Role.TEACHER)
async def homework_done(turn: Turn, class_id: str, id: str) -> Reply:
    t, (group, work) = turn.t, await _find(turn, class_id, id)
    students = await classes.students(turn, [class_id])
    done = await work.done_by(turn, students)
    named = list(zip(short_names(students), done, strict=True))
    lists = {
        "finished": [name for name, items in named if items == work.size],
        "started": [f"{name} {items}/{work.size}" for name, items in named if 0 < items < work.size],
        "idle": [name for name, items in named if not items],
    }
    lines = [t(f"homework-{state}", names=", ".join(names)) for state, names in lists.items() if names]
    withdraw = withdraw_homework.button(t("homework-withdraw"), class_id, id)
    return [Card("\n\n".join([work.heading(t, group, done), *lines]), [[withdraw]])]


@plugin.button(role=Role.TEACHER)
async def withdraw_homework(turn: Turn, class_id: str, id: str, sure: bool = False) -> Reply:
    t, (group, work) = turn.t, await _find(turn, class_id, id)
    if not sure:
        answers = [withdraw_homework.button(t("homework-withdraw-yes"), class_id, id, True), *cancel(turn)]
        return [Card(t("homework-withdraw-ask", title=work.title, name=group.name), [answers])]
    turn.write("DELETE FROM homework WHERE id = :id", id=id)
    turn.audit(f"withdraw {work.title} · {group.name}")
    return [Card(t("homework-withdrawn"), in_place=True)]


async def _find(turn: Turn, class_id: str, id: str) -> tuple[classes.SchoolClass, Homework]:
    group = await classes.require(turn, class_id)
    if not (found := await _load(turn, "class = :class_id AND id = :id", class_id=class_id, id=id)):
        raise Refusal(turn.t("button-gone"))
    return group, found[0]


@plugin.tool()
async def homework_check(turn: Turn, practised: Practised) -> Reply:
    """A trigger, which tells a student when this very answer has finished a piece of homework."""
    if practised.quality < 0.5:
        return []
    finished = []
    for work in await _load(turn, f"{OF_LEARNER} AND tag IN :tags", key=turn.key, tags=list(practised.tags)):
        items = turn.memo.setdefault(work, set())  # With those of this turn, which are not stored yet.
        items.update(await turn.db.column(f"SELECT DISTINCT item {COUNTING}", keys=[turn.key], **work.counting))
        if len(items) == work.size - 1 and practised.item not in items and turn.now.timestamp() >= work.given:
            finished.append(Card(turn.t("homework-just-done", title=work.title), tight=True))
        items.add(practised.item)
    return finished


@plugin.offer(PUSH)
async def push(turn: Turn) -> Reply:
    unfinished = [(work, done) for work, done in await _mine(turn, PUSH_LATE_DAYS) if done < work.size]
    return [_listing(turn, unfinished[:3])] if unfinished else []


@plugin.offer(REPORT)
async def report(context: Context) -> Card | None:
    return replace(_listing(context, mine), buttons=()) if (mine := await _mine(context)) else None
