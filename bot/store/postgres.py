"""PostgreSQL, through a pool of asyncpg connections."""

import asyncio
import json
import re
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager, nullcontext, suppress
from functools import lru_cache
from typing import Any, Self

import asyncpg

from bot.background import Background
from bot.errors import Outage, SetupError
from bot.store import advisory
from bot.store.base import IN_LIST, RUNNING, Conflict, Database, Row, Statement
from bot.store.shares import Share

STRING_OR_PARAMETER = re.compile(r"'[^']*'|--.*|:(\w+)")
SESSION = {
    "application_name": "tutorbot",
    "lock_timeout": "10s",
    "idle_in_transaction_session_timeout": "30s",
    "jit": "off",
}
PASSING = ("08", "25P03", "25006", "40", "53", "55P03", "57")
"""SQLSTATEs: a lost connection, a standby, a deadlock, no space, a lock, a shutdown."""
NOTE_BYTES = 7999
CONNECTIONS = 8


class Postgres(Database):
    shared = True

    def __init__(self, url: str, pool: asyncpg.Pool[asyncpg.Record]) -> None:
        self._url = url
        self._pool = pool
        self._in_turn = asyncio.Semaphore(CONNECTIONS)  # The pool lets newcomers ahead of those waiting.
        self._to_ring: dict[tuple[str, str], None] = {}
        self._ringing = Background()

    @classmethod
    async def open(cls, url: str) -> Self:
        try:
            pool = await asyncpg.create_pool(
                url,
                min_size=1,
                max_size=CONNECTIONS,
                init=_prepare,
                reset=_as_it_is,
                timeout=10,
                server_settings=SESSION,
            )
        except (OSError, ValueError, asyncpg.PostgresError) as error:
            raise SetupError(f"TUTORBOT_DATABASE_URL: cannot reach PostgreSQL: {error}") from None
        return cls(url, pool)

    async def all(self, sql: str, /, **params: Any) -> Sequence[Row]:
        query, names = _translate(sql)
        async with self._connection() as connection:
            return await connection.fetch(query, *(params[name] for name in names))

    async def commit(self, *statements: Statement) -> None:
        alone = len(statements) == 1  # Then it is a transaction by itself.
        async with self._connection() as connection, nullcontext() if alone else connection.transaction():
            for statement in statements:
                await _execute(connection, statement)

    @asynccontextmanager
    async def _connection(self) -> AsyncIterator[asyncpg.pool.PoolConnectionProxy[asyncpg.Record]]:
        with _naming_outages():
            async with self._in_turn, self._pool.acquire() as connection:
                yield connection

    @asynccontextmanager
    async def join(self, duty: str, parts: int) -> AsyncIterator[Share]:
        seconds = advisory.ANSWER_SECONDS
        with _naming_outages():
            connection = await asyncpg.connect(
                self._url, timeout=seconds, command_timeout=seconds, server_settings=SESSION | advisory.SESSION
            )
            try:
                share = advisory.LockedShare(connection, duty, parts)
                await share.join()
                yield share
            finally:
                connection.terminate()

    def ring(self, duty: str, note: str = "") -> None:
        """Apart from any commit, because transactions that notify commit one at a time."""
        if len(note.encode()) <= NOTE_BYTES:
            if not self._to_ring:
                self._ringing.start(self._ring_all())
            self._to_ring[duty, note] = None

    async def _ring_all(self) -> None:
        (duties, notes), self._to_ring = zip(*self._to_ring, strict=True), {}
        sql = "SELECT pg_notify(duty, note) FROM unnest($1::text[], $2::text[]) AS rung (duty, note)"
        with suppress(Outage):
            async with self._connection() as connection:
                await connection.execute(sql, duties, notes)

    async def workers(self) -> int:
        async with self._connection() as connection:
            return int(await connection.fetchval(advisory.COUNT, advisory.number_of(RUNNING)))

    async def close(self) -> None:
        await self._ringing.join(1)
        self._pool.terminate()


@contextmanager
def _naming_outages() -> Iterator[None]:
    try:
        yield
    except (OSError, asyncpg.PostgresError, asyncpg.InterfaceError, asyncpg.InternalClientError) as error:
        ours = isinstance(error, ValueError)  # A parameter of the wrong type.
        if ours or not getattr(error, "sqlstate", "08").startswith(PASSING):
            raise
        raise Outage(str(error).partition("\n")[0] or type(error).__name__) from None


async def _execute(connection: asyncpg.pool.PoolConnectionProxy[asyncpg.Record], statement: Statement) -> None:
    query, names = _translate(statement.sql)
    rows = [[row[name] for name in names] for row in statement.rows]
    if len(rows) != 1:
        await connection.executemany(query, rows)
    elif (await connection.execute(query, *rows[0])).endswith(" 0") and statement.guard:
        raise Conflict(statement)


async def _as_it_is(connection: asyncpg.Connection[asyncpg.Record]) -> None:
    """Nothing is left on a pooled connection, so it needs no round trip to be reset."""


async def _prepare(connection: asyncpg.Connection[asyncpg.Record]) -> None:
    """Sums and averages come back as int and float, as they do from SQLite."""
    await connection.set_type_codec("numeric", schema="pg_catalog", encoder=str, decoder=json.loads)


@lru_cache(1024)
def _translate(sql: str) -> tuple[str, list[str]]:
    numbers: dict[str, int] = {}

    def number(match: re.Match[str]) -> str:
        return f"${numbers.setdefault(match[1], len(numbers) + 1)}" if match[1] else match[0]

    sql = IN_LIST.sub(lambda match: f"{'<> ALL' if match[1] else '= ANY'}(:{match[2]})", sql)
    return STRING_OR_PARAMETER.sub(number, sql), list(numbers)
