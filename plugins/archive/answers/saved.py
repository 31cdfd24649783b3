"""Questions and what is kept of their answers. Nothing can be added to a question that has been erased."""

from collections.abc import Iterable, Sequence
from itertools import islice
from secrets import token_hex
from typing import Literal, cast

from bot.api import FORGET, TIDY, Context, Host, Statement, Task, Turn, statement
from plugins.archive.base import plugin
from plugins.archive.settings import Settings

Kind = Literal["trace", "calls", "unread", "row"]

CHUNK = 100
OPEN = "INSERT INTO archive_questions (id, learner, question, asked) VALUES (:id, :learner, :question, :asked)"
END = "UPDATE archive_questions SET ended = :now WHERE id = :id"
COVER = """
INSERT INTO archive_subjects (question, learner)
SELECT id, key FROM archive_questions, learners WHERE id = :id AND key = :key ON CONFLICT DO NOTHING
"""
KEEP = """
INSERT INTO archive_parts (question, kind, number, body)
SELECT id, :kind, :number, :body FROM archive_questions WHERE id = :id
ON CONFLICT (question, kind, number) DO UPDATE SET body = :body
"""
PART = """
SELECT body FROM archive_parts JOIN archive_questions ON id = archive_parts.question
WHERE id = :id AND learner = :learner AND asked > :since AND kind = :kind AND number = :number
"""
RUNNING = "SELECT id FROM archive_questions WHERE learner = :learner AND ended IS NULL AND asked > :since"
TOUCHING = """
SELECT question AS id FROM archive_subjects WHERE learner = :key
UNION SELECT id FROM archive_questions WHERE learner = :key
"""


def opening(context: Context, question: str) -> tuple[str, Statement]:
    """A new question's id, and the write that records it."""
    id = token_hex(6)
    return id, statement(OPEN, id=id, learner=context.key, question=question, asked=context.now.timestamp())


def ending(context: Context, id: str) -> Statement:
    return statement(END, id=id, now=context.host.clock().timestamp())


def erasure(ids: Sequence[str]) -> list[Statement]:
    tables = {"archive_questions": "id", "archive_subjects": "question", "archive_parts": "question"}
    rows = [{"id": id} for id in ids]
    return [Statement(f"DELETE FROM {table} WHERE {column} = :id", rows) for table, column in tables.items() if rows]


def queue(turn: Turn, writes: Iterable[Statement]) -> None:
    for write in writes:
        turn.write_many(write.sql, write.rows)


async def running(context: Context) -> str | None:
    """The id of this person's question in progress. One that is long past its time cap was lost with its process."""
    since = context.now.timestamp() - 2 * context.settings(Settings).max_seconds
    id: str | None = await context.db.value(RUNNING, learner=context.key, since=since)
    return id


async def is_open(context: Context, id: str) -> bool:
    sql = "SELECT 1 FROM archive_questions WHERE id = :id AND learner = :learner AND ended IS NULL"
    return bool(await context.db.one(sql, id=id, learner=context.key))


async def question(context: Context, id: str) -> str | None:
    sql = "SELECT question FROM archive_questions WHERE id = :id AND learner = :learner"
    asked: str | None = await context.db.value(sql, id=id, learner=context.key)
    return asked


async def cover(task: Task, id: str, keys: Iterable[str]) -> None:
    await task.db.commit(Statement(COVER, [{"id": id, "key": key} for key in keys]))


async def keep(task: Task, id: str, kind: Kind, bodies: Iterable[str]) -> None:
    rows = ({"id": id, "kind": kind, "number": number, "body": body} for number, body in enumerate(bodies, 1))
    while chunk := list(islice(rows, CHUNK)):
        await task.db.commit(Statement(KEEP, chunk))


async def part(context: Context, id: str, kind: Kind, number: int = 1) -> str | None:
    """None unless it is this person's own, and has neither expired nor been erased."""
    keys = {"id": id, "learner": context.key, "kind": kind, "number": number}
    body: str | None = await context.db.value(PART, since=_expiry(context.host), **keys)
    return body


def _expiry(host: Host) -> float:
    settings = cast(Settings, host.loaded.settings[Settings])
    return host.clock().timestamp() - settings.keep_days * 86_400


@plugin.offer(TIDY)
async def expire(host: Host) -> None:
    for id in await host.db.column("SELECT id FROM archive_questions WHERE asked <= :since", since=_expiry(host)):
        await host.db.commit(*erasure([id]))


@plugin.offer(FORGET)
async def forget(turn: Turn) -> None:
    queue(turn, erasure(await turn.db.column(TOUCHING, key=turn.key)))
