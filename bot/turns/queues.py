"""The stored queues: updates not yet handled, messages not yet sent, and tasks not yet finished."""

from collections.abc import Iterable, Sequence
from datetime import datetime

from bot.incoming import Incoming, Message
from bot.store import Database, Statement, guard, statement

RECEIVE = "INSERT INTO inbox (id, learner, at, body) VALUES (:id, :learner, :at, :body) ON CONFLICT (id) DO NOTHING"
HANDLED = """
INSERT INTO inbox (id, learner, at) VALUES (:id, '', :at)
ON CONFLICT (id) DO UPDATE SET body = NULL, learner = '' WHERE inbox.body IS NOT NULL
"""


def received(updates: Iterable[Incoming], now: datetime) -> Statement:
    rows = [{"id": u.id, "learner": u.key, "at": now.timestamp(), "body": u.model_dump_json()} for u in updates]
    return Statement(RECEIVE, rows)


def handled(incoming: Incoming, now: datetime) -> Statement:
    """Fails if it was handled before, which is what makes each update count once."""
    return guard(HANDLED, id=incoming.id, at=now.timestamp())


def posted(messages: Sequence[Message]) -> Statement:
    rows = [{"id": m.id, "learner": m.to, "mailing": m.mailing, "body": m.model_dump_json()} for m in messages]
    return Statement("INSERT INTO outbox (id, learner, mailing, body) VALUES (:id, :learner, :mailing, :body)", rows)


def sent(message: Message) -> Statement:
    return statement("DELETE FROM outbox WHERE id = :id", id=message.id)


def undelivered(message: Message, now: datetime) -> Statement:
    sql = "INSERT INTO undelivered VALUES (:id, :learner, :mailing, :at) ON CONFLICT DO NOTHING"
    return statement(sql, id=message.id, learner=message.to, mailing=message.mailing, at=now.timestamp())


def started(tasks: Sequence[Incoming]) -> Statement:
    rows = [{"id": task.id, "learner": task.key, "body": task.model_dump_json()} for task in tasks]
    return Statement("INSERT INTO tasks (id, learner, body) VALUES (:id, :learner, :body)", rows)


def finished(task: Incoming) -> Statement:
    return statement("DELETE FROM tasks WHERE id = :id", id=task.id)


async def unhandled(db: Database) -> list[Incoming]:
    bodies = await db.column("SELECT body FROM inbox WHERE body IS NOT NULL ORDER BY seq")
    return [Incoming.model_validate_json(body) for body in bodies]


async def unsent(db: Database) -> list[Message]:
    return [Message.model_validate_json(body) for body in await db.column("SELECT body FROM outbox ORDER BY seq")]


async def unfinished(db: Database) -> list[Incoming]:
    return [Incoming.model_validate_json(body) for body in await db.column("SELECT body FROM tasks ORDER BY seq")]
