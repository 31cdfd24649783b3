"""/broadcast: a preview, a confirmation, then the messages a page at a time, and a delivery report."""

import asyncio
import secrets

from pydantic import BaseModel

from bot.api import Card, Refusal, Reply, Role, Task, Texts, Turn, classes

from .activity import IN_CLASS, Roll
from .base import cancel, offered_classes, plugin
from .notes import MOST_CHARS

PAGE = 50
EVERYONE = "all"


class Draft(BaseModel):
    id: str
    text: str


class Mailing(Draft):
    """Its place commits with each page, so a restart neither skips nor repeats anyone."""

    class_id: str
    after: str = ""
    queued: int = 0
    skipped: int = 0
    finished: bool = False


def _message(text: str, t: Texts) -> Card:
    return Card(t("broadcast-message", text=text))


@plugin.command("broadcast", role=Role.TEACHER)
async def broadcast(turn: Turn, text: str = "") -> Reply:
    t = turn.t
    if not (everyone := await _audience(turn, EVERYONE).count()):
        raise Refusal(t("students-none"))
    if not 0 < len(text) <= MOST_CHARS:
        turn.ask(broadcast)
        return [Card(t("note-too-long" if text else "broadcast-ask", most=MOST_CHARS), [cancel(turn)])]
    turn.save(draft := Draft(id=secrets.token_hex(4), text=text))
    sizes = await classes.sizes(turn, groups := await offered_classes(turn))
    groups = [group for group in groups if 0 < sizes[group.id] < everyone]
    buttons = [
        [send_broadcast.button(t("broadcast-to-all", role=turn.role.name, count=everyone), draft.id, EVERYONE)],
        *([send_broadcast.button(t("broadcast-to", name=g.name, count=sizes[g.id]), draft.id, g.id)] for g in groups),
        [drop_broadcast.button(t("school-cancel"))],
    ]
    return [Card(t("broadcast-preview")), _message(text, t), Card(buttons=buttons)]


@plugin.button(role=Role.TEACHER)
async def drop_broadcast(turn: Turn) -> Reply:
    pending = turn.state(Draft) or not turn.state(Mailing)
    turn.clear(Draft)
    return [Card(turn.t("broadcast-dropped"), in_place=True)] if pending else []


@plugin.button(role=Role.TEACHER)
async def send_broadcast(turn: Turn, id: str, class_id: str) -> Reply:
    draft, running = turn.state(Draft), turn.state(Mailing)
    if not draft or draft.id != id:
        return [] if running and running.id == id else [Card(turn.t("button-gone"))]
    if running and not running.finished:
        raise Refusal(turn.t("broadcast-busy"))
    if class_id == EVERYONE:
        action = f"broadcast-all {turn.role.name}"
    else:
        action = f"broadcast {(await classes.require(turn, class_id)).name}"
    turn.clear(Draft)
    turn.save(Mailing(id=id, text=draft.text, class_id=class_id))
    turn.audit(action)
    turn.later(run_broadcast.call(id))
    return [Card(turn.t("broadcast-sending"), in_place=True), _message(draft.text, turn.t)]


@plugin.task()
async def run_broadcast(task: Task, id: str) -> Reply:
    mailing = None
    while not (mailing and mailing.finished):
        await task.room()
        await task.then(broadcast_page.call(id))
        if not (mailing := (await task.states(Mailing, [task.key])).get(task.key)) or mailing.id != id:
            return []
    while (delivery := await task.delivery(id))[0]:
        await asyncio.sleep(0.5)
    missed = delivery[1] + mailing.skipped
    return [Card(task.t("broadcast-report", delivered=mailing.queued - delivery[1], missed=missed), apart=True)]


@plugin.tool(role=Role.TEACHER)
async def broadcast_page(turn: Turn, id: str) -> Reply:
    if not (mailing := turn.state(Mailing)) or mailing.id != id or mailing.finished:
        return []
    audience = _audience(turn, mailing.class_id)
    sql = f"SELECT key {audience.sql} AND key > :after ORDER BY key LIMIT {PAGE}"
    page = await turn.db.column(sql, after=mailing.after, **audience.params)
    for learner in await classes.learners(turn, page):
        sent = turn.mail(learner, _message(mailing.text, turn.texts(learner.lang)), id)
        mailing.queued += sent
        mailing.skipped += not sent
    mailing.finished = len(page) < PAGE
    mailing.after = "" if mailing.finished else page[-1]  # A key left here would outlive its owner's /forget.
    turn.save(mailing)
    return []


def _audience(turn: Turn, class_id: str) -> Roll:
    """Students; and when an admin writes to the whole school, its other staff too."""
    if class_id != EVERYONE:
        return Roll(turn, IN_CLASS, class_id)
    return Roll(turn, "key <> :asker", staff=turn.role == Role.ADMIN)
