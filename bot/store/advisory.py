"""A Share on PostgreSQL: each part is an advisory lock, which ends with the connection that holds it."""

import asyncio
import time
from collections.abc import Collection
from contextlib import suppress
from math import ceil
from zlib import crc32

import asyncpg

from bot.store.shares import Share

CHECK_SECONDS = 1
ANSWER_SECONDS = 10
SESSION = {"idle_session_timeout": "30s"}
"""The server frees the locks of a frozen or cut-off process, which by then has stopped using them."""
PRESENT = 2**31 - 1
"""The part that everyone on a duty holds together, to be counted."""
COUNT = f"""
SELECT COUNT(*) FROM pg_locks WHERE locktype = 'advisory' AND classid = $1 AND objid = {PRESENT} AND objsubid = 2
    AND database = (SELECT oid FROM pg_database WHERE datname = current_database())
"""
CLAIM = "SELECT part FROM unnest($2::int[]) AS part WHERE pg_try_advisory_lock($1, part) LIMIT $3"
RELEASE = "SELECT pg_advisory_unlock($1, part) FROM unnest($2::int[]) AS part"


def number_of(duty: str) -> int:
    return crc32(duty.encode()) >> 1


class LockedShare(Share):
    def __init__(self, connection: asyncpg.Connection[asyncpg.Record], duty: str, parts: int) -> None:
        super().__init__(())
        self._connection, self._duty, self._parts = connection, duty, parts
        self._rung = asyncio.Event()
        self._next_check = 0.0

    async def join(self) -> None:
        self._connection.add_termination_listener(lambda _: self._rung.set())
        await self._connection.add_listener(self._duty, self._hear)
        await self._connection.execute("SELECT pg_advisory_lock_shared($1, $2)", number_of(self._duty), PRESENT)
        await self._check()

    async def wait(self) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(self._next_check - time.monotonic()):
                await self._rung.wait()
        self._rung.clear()
        self.checked = self._connection.is_closed() or time.monotonic() >= self._next_check
        if self.checked:
            await self._check()

    async def release(self, parts: Collection[int]) -> None:
        await super().release(parts)
        self.surplus -= len(parts)
        await self._connection.execute(RELEASE, number_of(self._duty), list(parts))

    def _hear(self, _connection: object, _process: int, _channel: str, note: object, /) -> None:
        if self.held:
            self.heard += [str(note)] if note else []
            self._rung.set()

    async def _check(self) -> None:
        number = number_of(self._duty)
        fair = ceil(self._parts / await self._connection.fetchval(COUNT, number))
        if (short := fair - len(self.held)) > 0:
            others = [part for part in range(self._parts) if part not in self.held]
            self.held |= {row["part"] for row in await self._connection.fetch(CLAIM, number, others, short)}
        self.surplus = max(0, -short)
        self._next_check = time.monotonic() + CHECK_SECONDS
