"""/assign: a class, then what to set, then a date."""

import secrets
from dataclasses import asdict
from datetime import date, timedelta
from hashlib import sha256

from bot.api import ASSIGNABLE, Assignable, Card, Refusal, Reply, Role, Turn, classes, fold, rows

from .base import arrows, cancel, offered_classes, plugin, short_date
from .homework import Homework
from .typed import read_dates

PAGE = 8
DUE_IN = 1, 3, 7, 14
ADD = "INSERT INTO homework VALUES (:id, :class_id, :title, :tag, :size, :start, :given, :due)"
SAME = "SELECT 1 FROM homework WHERE class = :class_id AND tag = :tag AND due = :due"


@plugin.command("assign", role=Role.TEACHER)
async def assign(turn: Turn) -> Reply:
    groups = await offered_classes(turn)
    if len(groups) == 1:
        return await assign_to(turn, groups[0].id)
    buttons = rows((assign_to.button(group.name, group.id) for group in groups), 2)
    return [Card(turn.t("assign-which-class" if groups else "assign-no-class"), buttons)]


@plugin.button(role=Role.TEACHER)
async def assign_to(turn: Turn, class_id: str, page: int = 0, search: str = "") -> Reply:
    """`search` is part of a title, or names a subject."""
    t, group, offers, wanted = turn.t, await classes.require(turn, class_id), await _offers(turn), fold(search)
    subject_of = {id: turn.host.registry.tools[work.start.tool].toolset for id, work in offers.items()}
    subjects = {name: t(f"help-{name}") if f"help-{name}" in t else name.title() for name in subject_of.values()}
    chosen = next((name for name, heading in subjects.items() if wanted in (name, *fold(heading).split())), "")
    found = {id: work for id, work in offers.items() if subject_of[id] == chosen or wanted in fold(work.title)}
    buttons = [[assign_what.button(work.title, class_id, id)] for id, work in found.items()][page * PAGE :][:PAGE]
    more, browsing = (page + 1) * PAGE < len(found), bool(chosen or not search)
    turning = arrows(page, more and browsing, lambda label, to: assign_to.button(label, class_id, to, chosen))
    others = [assign_to.button(heading, class_id, 0, name) for name, heading in subjects.items() if name != chosen]
    turn.ask(assign_to, class_id, 0)
    question = "assign-nothing" if not found else "assign-narrow" if search else "assign-what"
    text = t(question, name=group.name, more=int(more and not browsing))
    return [Card(text, [*buttons, *rows(others, 3), [*turning, *cancel(turn)]], in_place=True)]


@plugin.button(role=Role.TEACHER)
async def assign_what(turn: Turn, class_id: str, id: str, typed: str = "") -> Reply:
    work, days = await _offer(turn, id), read_dates(typed, turn.today)
    if len(days) == 1:
        return await assign_due(turn, class_id, id, days[0])
    question = "assign-which-date" if days else "assign-bad-date" if typed else "assign-when"
    days = days or [turn.today + timedelta(offset) for offset in DUE_IN]
    turn.ask(assign_what, class_id, id)
    buttons = rows((assign_due.button(short_date(day, turn.t), class_id, id, day) for day in days), 2)
    return [Card(turn.t(question, title=work.title), [*buttons, cancel(turn)], in_place=True)]


@plugin.button(role=Role.TEACHER)
async def assign_due(turn: Turn, class_id: str, id: str, due: date) -> Reply:
    group, offer = await classes.require(turn, class_id), await _offer(turn, id)
    if not 0 <= (due - turn.today).days <= 366:
        return await assign_what(turn, class_id, id, "?")
    if not await turn.db.one(SAME, class_id=class_id, tag=offer.tag, due=due.isoformat()):
        await _set(turn, group, offer, due)
    return [Card(turn.t("assign-done", title=offer.title, name=group.name, due=short_date(due, turn.t)), in_place=True)]


async def _set(turn: Turn, group: classes.SchoolClass, offer: Assignable, due: date) -> None:
    start = turn.host.registry.tools[offer.start.tool].button("", *offer.start.args).data
    work = Homework(
        secrets.token_hex(4), group.id, offer.title, offer.tag, offer.size, start, turn.now.timestamp(), due
    )
    turn.write(ADD, **asdict(work) | {"due": due.isoformat()})
    turn.audit(f"assign {work.title} · {group.name}")
    students = await classes.students(turn, [group.id])
    cards = {
        t.lang: Card(f"{t('homework-new')}\n{work.line(t, turn.today, 0)}", [[work.button(t)]])
        for t in map(turn.texts, {student.lang for student in students})
    }
    for student in students:
        turn.mail(student, cards[student.lang], f"homework {work.id}")


async def _offers(turn: Turn) -> dict[str, Assignable]:
    """By an id that is short enough for a button."""
    works = [work for offer in turn.offered(ASSIGNABLE) for work in await offer(turn)]
    return {sha256(f"{work.tag} {work.size}".encode()).hexdigest()[:12]: work for work in works}


async def _offer(turn: Turn, id: str) -> Assignable:
    if not (work := (await _offers(turn)).get(id)):
        raise Refusal(turn.t("button-gone"))
    return work
