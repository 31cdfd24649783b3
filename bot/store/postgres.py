"""PostgreSQL, through a pool of asyncpg connections."""

from __future__ import annotations

import json
import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Any, Self

import asyncpg

from bot.errors import SetupError
from bot.store.base import IN_LIST, Conflict, Database, Row, Statement

STRING_OR_PARAMETER = re.compile(r"'[^']*'|--.*|:(\w+)")


class Postgres(Database):
    def __init__(self, pool: asyncpg.Pool[asyncpg.Record]) -> None:
        self._pool = pool

    @classmethod
    async def open(cls, url: str) -> Self:
        try:
            return cls(await asyncpg.create_pool(url, min_size=1, max_size=10, init=_prepare, timeout=10))
        except (OSError, ValueError, asyncpg.PostgresError) as error:
            raise SetupError(f"TUTORBOT_DATABASE_URL: cannot reach PostgreSQL: {error}") from None

    async def all(self, sql: str, /, **params: Any) -> Sequence[Row]:
        query, names = _translate(sql)
        return await self._pool.fetch(query, *(params[name] for name in names))

    async def commit(self, *statements: Statement) -> None:
        async with self._pool.acquire() as connection, connection.transaction():
            for statement in statements:
                query, names = _translate(statement.sql)
                rows = [[row[name] for name in names] for row in statement.rows]
                if len(rows) != 1:
                    await connection.executemany(query, rows)
                elif (await connection.execute(query, *rows[0])).endswith(" 0") and statement.guard:
                    raise Conflict(statement)

    async def close(self) -> None:
        await self._pool.close()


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
