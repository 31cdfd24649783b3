"""/privacy, /mydata and /forget."""

import asyncio
import shutil
from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC, datetime
from io import BytesIO
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile

from pydantic import BaseModel
from pydantic_core import from_json, to_json

from bot.cards import Card, File, Menu
from bot.context import Task, Turn
from bot.core.base import plugin
from bot.core.consent import answer_consent
from bot.events import Reply
from bot.host import Host
from bot.people import Learner
from bot.points import FORGET
from bot.store import Row

QUEUES = {"inbox", "outbox", "tasks", "receipts", "undelivered"}
INSTANTS = {"at", "joined", "seen", "wake", "started"}
CONFIRM_SECONDS = 600
UNZIPPED_BYTES = 10_000_000


class Forgetting(BaseModel):
    asked: float


def personal_tables(host: Host) -> list[str]:
    return [table for each in host.registry.plugins.values() for table in each.personal]


@plugin.command("privacy", own=True)
async def privacy(turn: Turn) -> Reply:
    t, learner = turn.t, turn.learner
    if not turn.has_model:
        sharing = "no-model"
    elif learner.child and not learner.guardian:
        sharing = "guardian"
    else:
        sharing = "on" if learner.shares_words else "off"
    buttons = [[mydata.button(t("privacy-mydata")), forget.button(t("privacy-forget"))]]
    if sharing in ("on", "off"):
        buttons.insert(0, [answer_consent.button(t(f"privacy-turn-from-{sharing}"), sharing == "off")])
    text = t("privacy", days=turn.host.loaded.config.transcript_days, model=t(f"privacy-model-{sharing}"))
    return [Card(text, buttons)]


@plugin.command("mydata", own=True)
async def mydata(turn: Turn) -> Reply:
    turn.later(gather_data.call())
    return []


@plugin.task()
async def gather_data(task: Task) -> Reply:
    found = {"learner": await task.db.all("SELECT * FROM learners WHERE key = :key", key=task.key)}
    for table in personal_tables(task.host):
        if table not in QUEUES:
            found[table] = await task.db.all(f"SELECT * FROM {table} WHERE learner = :key", key=task.key)
    return [Card(task.t("mydata"), file=await asyncio.to_thread(_as_file, found))]


def _as_file(tables: dict[str, Sequence[Row]]) -> File:
    """JSON, with a row on each line. One call for the whole would hold the interpreter, and so every other turn."""

    def listing(table: str) -> bytes:
        rows = (to_json(_readable(dict(row)), bytes_mode="base64") for row in tables[table])
        return b"%s: [\n%s\n]" % (to_json(table), b",\n".join(rows))

    data = b"{\n%s\n}\n" % b",\n".join(listing(table) for table in tables if tables[table])
    if len(data) <= UNZIPPED_BYTES:
        return File("my-data.json", data)
    with ZipFile(packed := BytesIO(), "w", ZIP_DEFLATED) as archive:
        archive.writestr("my-data.json", data)
    return File("my-data.zip", packed.getvalue())


def _readable(row: dict[str, Any]) -> dict[str, Any]:
    row.pop("actor", None)  # The Telegram id of a member of staff.
    for column in INSTANTS & row.keys():
        if isinstance(row[column], float):
            row[column] = datetime.fromtimestamp(row[column], UTC)
    with suppress(KeyError, TypeError, ValueError):
        row["body"] = from_json(row["body"])
    return row


@plugin.command("forget", own=True)
async def forget(turn: Turn) -> Reply:
    turn.save(Forgetting(asked=turn.host.clock().timestamp()))
    answers = [[confirm_forget.button(turn.t("forget-yes"), True)], [confirm_forget.button(turn.t("forget-no"), False)]]
    return [Card(turn.t("forget-ask"), answers)]


@plugin.button(own=True)
async def confirm_forget(turn: Turn, sure: bool) -> Reply:
    """An old button in the chat's history erases nothing: it asks again."""
    asking = turn.state(Forgetting)
    turn.clear(Forgetting)
    if not sure:
        return [Card(turn.t("forget-kept"), in_place=True)]
    if not asking or turn.host.clock().timestamp() - asking.asked > CONFIRM_SECONDS:
        return await forget(turn)
    await erase(turn)
    return [Card(turn.t("forget-done"), menu=Menu([], []))]


async def erase(turn: Turn) -> None:
    host, key = turn.host, turn.key
    for forgetter in host.registry.offered(FORGET):
        await forgetter(turn)
    for table in personal_tables(host):
        turn.write(f"DELETE FROM {table} WHERE learner = :key", key=key)
    turn.write("UPDATE classes SET teacher = NULL WHERE teacher = :key", key=key)
    turn.write("UPDATE audit SET actor = '' WHERE actor = :key", key=key)
    turn.write("DELETE FROM learners WHERE key = :key", key=key)
    if turn.learner.banned:  # Only the ban stays, or erasing would lift it.
        turn.work.statements.append(Learner(key, banned=1).save())
    turn.erased = True
    for tool in host.registry.tools.values():
        if tool.background:
            turn.cancel(tool)
    turn.work.after.append(lambda: shutil.rmtree(turn.folder, ignore_errors=True))
    turn.work.after.append(host.db.scrub)
