"""The stored queues: updates not yet handled, messages not yet sent, and tasks not yet finished."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from datetime import datetime
from zlib import crc32

from bot.incoming import Incoming, Message
from bot.store import Database, Row, Statement, guard, statement

SHARDS = 256
"""Learners are divided into this many groups, and each group is served by one process at a time."""
RECEIVE = """
INSERT INTO inbox (id, learner, shard, at, body) VALUES (:id, :learner, :shard, :at, :body) ON CONFLICT (id) DO NOTHING
"""
HANDLED = """
INSERT INTO inbox (id, learner, at) VALUES (:id, '', :at)
ON CONFLICT (id) DO UPDATE SET body = NULL, learner = '', shard = NULL WHERE inbox.body IS NOT NULL
"""
UNHANDLED = """
SELECT body FROM inbox WHERE body IS NOT NULL AND shard IN :shards AND id NOT IN :but ORDER BY seq LIMIT :most
"""
POST = """
INSERT INTO outbox (id, learner, bulk, mailing, body, image, file)
VALUES (:id, :learner, :bulk, :mailing, :body, :image, :file)
"""
START = "INSERT INTO tasks (id, learner, shard, tool, body) VALUES (:id, :learner, :shard, :tool, :body)"
LENGTHS = """
SELECT (SELECT COUNT(*) FROM inbox WHERE body IS NOT NULL AND id <> :but) AS inbox,
    (SELECT COUNT(*) FROM outbox) AS outbox, (SELECT COUNT(*) FROM tasks) AS tasks,
    (SELECT COUNT(*) FROM learners WHERE wake <= :now AND banned = 0) AS due
"""


def shard_of(key: str) -> int:
    return crc32(key.encode()) % SHARDS


def received(updates: Iterable[Incoming], now: datetime) -> Statement:
    return Statement(RECEIVE, [_row(update) | {"at": now.timestamp()} for update in updates])


def handled(incoming: Incoming, now: datetime) -> Statement:
    """Fails if it was handled before, which is what makes each update count once."""
    return guard(HANDLED, id=incoming.id, at=now.timestamp())


def posted(messages: Sequence[Message]) -> Statement:
    return Statement(POST, list(map(_packed, messages)))


def sent(message: Message) -> Statement:
    return statement("DELETE FROM outbox WHERE id = :id", id=message.id)


def undelivered(message: Message, now: datetime) -> Statement:
    sql = "INSERT INTO undelivered VALUES (:id, :learner, :mailing, :at) ON CONFLICT DO NOTHING"
    return statement(sql, id=message.id, learner=message.to, mailing=message.mailing, at=now.timestamp())


def started(tasks: Sequence[Incoming]) -> Statement:
    return Statement(START, [_row(task) | {"tool": task.call and task.call.tool} for task in tasks])


def finished(task: Incoming) -> Statement:
    return statement("DELETE FROM tasks WHERE id = :id", id=task.id)


def cancelled(key: str, tools: list[str]) -> Statement:
    return statement("DELETE FROM tasks WHERE learner = :key AND tool IN :tools", key=key, tools=tools)


async def unhandled(db: Database, shards: Collection[int], but: list[str], most: int) -> list[Incoming]:
    bodies = await db.column(UNHANDLED, shards=list(shards), but=but, most=most)
    return [Incoming.model_validate_json(body) for body in bodies]


async def unsent(db: Database, but: list[str]) -> list[Message]:
    rows = await db.all("SELECT body, image, file FROM outbox WHERE id NOT IN :but ORDER BY seq", but=but)
    return list(map(_unpacked, rows))


async def unfinished(db: Database, shards: Collection[int], but: list[str]) -> list[Incoming]:
    sql = "SELECT body FROM tasks WHERE shard IN :shards AND id NOT IN :but ORDER BY seq"
    return [Incoming.model_validate_json(body) for body in await db.column(sql, shards=list(shards), but=but)]


async def bulk_waiting(db: Database) -> int:
    return int(await db.value("SELECT COUNT(*) FROM outbox WHERE bulk = 1"))


async def lengths(db: Database, now: datetime, but: str = "") -> dict[str, int]:
    """Of each queue, and how many learners have a job due."""
    [row] = await db.all(LENGTHS, now=now.timestamp(), but=but)
    return dict(row)


def _row(incoming: Incoming) -> dict[str, object]:
    key = incoming.key
    return {"id": incoming.id, "learner": key, "shard": shard_of(key), "body": incoming.model_dump_json()}


def _packed(message: Message) -> dict[str, object]:
    """A picture and a file go beside the JSON: to encode a large one would hold up the loop."""
    image, file = message.card.image, message.card.file
    row = {"id": message.id, "learner": message.to, "bulk": int(message.bulk), "mailing": message.mailing}
    bare = _carrying(message, None, b"") if image or file else message
    return row | {"body": bare.model_dump_json(), "image": image, "file": file and file.data}


def _unpacked(row: Row) -> Message:
    message = Message.model_validate_json(row["body"])
    return _carrying(message, row["image"], row["file"]) if row["image"] or row["file"] else message


def _carrying(message: Message, image: bytes | None, data: bytes) -> Message:
    file = message.card.file and replace(message.card.file, data=data)
    return message.model_copy(update={"card": replace(message.card, image=image, file=file)})
