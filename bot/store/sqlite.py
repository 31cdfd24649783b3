"""SQLite: one writer that commits waiting transactions together, and a few readers beside it.

Most queries take less time than the hop to a reader's thread would, so each is first given a moment on the loop's own.
"""

import asyncio
import json
import sqlite3
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Any, Self

import aiosqlite

from bot.background import Background
from bot.errors import Outage, SetupError
from bot.store.base import IN_LIST, Conflict, Database, Row, Statement

Transaction = Sequence[Statement]
READERS = 3
GLANCE_SECONDS = 0.001
BUSY_SECONDS = 10
PASSING = tuple(f"SQLITE_{name}" for name in ("BUSY", "LOCKED", "FULL", "IOERR", "READONLY", "CANTOPEN", "NOMEM"))


class Connection(aiosqlite.Connection):
    async def run[T](self, work: Callable[..., T], *args: object) -> T:
        """Run a function on the connection's thread: one hop for a transaction, rather than one a statement."""
        result: T = await self._execute(work, self._conn, *args)  # type: ignore[no-untyped-call]
        return result


class Sqlite(Database):
    def __init__(self, writer: Connection, readers: list[Connection], glance: sqlite3.Connection) -> None:
        self._writer = writer
        self._glance, self._glance_ends = glance, 0.0
        glance.set_progress_handler(lambda: time.perf_counter() > self._glance_ends, 200)
        self._readers = readers
        self._idle = list(readers)
        self._in_turn = asyncio.Semaphore(len(readers))  # Unlike a Queue, it lets no newcomer ahead of those waiting.
        self._waiting: list[tuple[Transaction, asyncio.Future[None]]] = []
        self._flushing: asyncio.Task[None] | None = None
        self._chores = Background()

    @classmethod
    async def open(cls, path: Path) -> Self:
        try:
            path.touch(0o600)
            writer = await _connect(
                path, "journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON", "secure_delete = ON"
            )
        except (OSError, sqlite3.Error) as error:
            raise SetupError(f"{path}: cannot open the database: {error}") from None
        readers = [await _connect(path, "query_only = ON") for _ in range(READERS)]
        return cls(writer, readers, _open(path, "query_only = ON", "busy_timeout = 0"))

    async def all(self, sql: str, /, **params: Any) -> Sequence[Row]:
        query = _translate(sql), _bind(params)
        await asyncio.sleep(0)  # Or a long run of queries would hold the loop.
        self._glance_ends = time.perf_counter() + GLANCE_SECONDS
        with suppress(sqlite3.OperationalError):
            return self._glance.execute(*query).fetchall()
        async with self._in_turn:
            reader = self._idle.pop()
            try:
                return list(await reader.execute_fetchall(*query))
            except sqlite3.OperationalError as error:
                raise _named(error) from None
            finally:
                self._idle.append(reader)

    async def commit(self, *statements: Statement) -> None:
        done = asyncio.get_running_loop().create_future()
        self._waiting.append((statements, done))
        self._flushing = self._flushing or self._chores.start(self._flush())
        await done

    async def _flush(self) -> None:
        while batch := self._waiting:
            self._waiting = []
            try:
                errors = await self._writer.run(_commit_together, [statements for statements, _ in batch])
            except Exception as error:
                errors = [error] * len(batch)
            for (_, done), fault in zip(batch, errors, strict=True):
                if not done.cancelled():
                    done.set_exception(_named(fault)) if fault else done.set_result(None)
        self._flushing = None

    def scrub(self) -> None:
        self._chores.start(self._empty_log())

    async def _empty_log(self) -> None:
        """Deleted rows are overwritten in the file, but stay in the write-ahead log until it is emptied."""
        while await self._writer.run(_checkpoint_is_blocked):
            await asyncio.sleep(1)

    async def close(self) -> None:
        await self._chores.join(2 * BUSY_SECONDS)
        self._glance.close()
        for connection in (*self._readers, self._writer):
            await connection.close()


def _open(path: Path, *pragmas: str) -> sqlite3.Connection:
    connection = sqlite3.connect(
        path, timeout=BUSY_SECONDS, isolation_level=None, check_same_thread=False, cached_statements=512
    )
    connection.row_factory = sqlite3.Row
    for pragma in pragmas:
        connection.execute(f"PRAGMA {pragma}")
    return connection


async def _connect(path: Path, *pragmas: str) -> Connection:
    """Opened first: where aiosqlite's own thread fails to, it outlives the loop and prints a traceback."""
    opened = await asyncio.to_thread(_open, path, *pragmas)
    connection = Connection(lambda: opened, iter_chunk_size=64)
    await connection
    return connection


def _named(error: Exception) -> Exception:
    return Outage(error) if getattr(error, "sqlite_errorname", "").startswith(PASSING) else error


def _commit_together(connection: sqlite3.Connection, transactions: list[Transaction]) -> list[Exception | None]:
    """One disk sync for them all. Each has a savepoint, so that one's failure spares the others."""
    errors: list[Exception | None] = []
    connection.execute("BEGIN IMMEDIATE")
    with connection:
        for transaction in transactions:
            connection.execute("SAVEPOINT part")
            try:
                for statement in transaction:
                    _execute(connection, statement)
                errors.append(None)
            except Exception as error:
                if not connection.in_transaction:  # A full disk undoes everything.
                    raise
                connection.execute("ROLLBACK TO part")
                errors.append(error)
            connection.execute("RELEASE part")
    return errors


def _checkpoint_is_blocked(connection: sqlite3.Connection) -> bool:
    connection.execute("PRAGMA busy_timeout = 20")  # Every commit waits while this does.
    try:
        return bool(connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0])
    finally:
        connection.execute(f"PRAGMA busy_timeout = {BUSY_SECONDS * 1000}")


def _execute(connection: sqlite3.Connection, statement: Statement) -> None:
    sql = _translate(statement.sql)
    if len(statement.rows) == 1:
        cursor = connection.execute(sql, _bind(statement.rows[0]))
    else:
        cursor = connection.executemany(sql, statement.rows)
    if statement.guard and not cursor.rowcount:
        raise Conflict(statement)


@lru_cache(1024)
def _translate(sql: str) -> str:
    sql = sql.replace("BIGSERIAL PRIMARY KEY", "INTEGER PRIMARY KEY")
    return IN_LIST.sub(r"\1IN (SELECT value FROM json_each(:\2))", sql)


def _bind(params: Mapping[str, Any]) -> dict[str, Any]:
    return {name: json.dumps(value) if isinstance(value, list) else value for name, value in params.items()}
