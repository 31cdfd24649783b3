"""Copying a school between PostgreSQL and a SQLite file. Tables that no migration made are left alone."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import aiosqlite
import asyncpg

from bot.backups import sqlite
from bot.backups.sqlite import quoted
from bot.errors import SetupError
from bot.store.migrations import APPLIED, CREATE, Migration

type Connection = asyncpg.Connection[asyncpg.Record]


PAGE = 500
LOCK = "SELECT pg_advisory_lock(hashtext('tutorbot backups'), 0)"
OTHERS = """
SELECT COUNT(*) FROM pg_stat_activity
WHERE datname = current_database() AND pid <> pg_backend_pid() AND usename IS NOT NULL
"""
COLUMNS = """
SELECT attname AS name, atttypid = 'boolean'::regtype AS boolean, pg_get_serial_sequence($1, attname) AS sequence
FROM pg_attribute WHERE attrelid = $1::text::regclass AND attnum > 0 AND NOT attisdropped
"""


@asynccontextmanager
async def locked(url: str) -> AsyncIterator[Connection]:
    """A connection that holds the lock on backups, which a process that dies lets go."""
    try:
        connection = await asyncpg.connect(url, timeout=10)
    except (OSError, ValueError, asyncpg.PostgresError) as error:
        raise SetupError(f"TUTORBOT_DATABASE_URL: cannot reach PostgreSQL: {error}") from None
    try:
        await connection.execute(LOCK)
        yield connection
    except asyncpg.PostgresError as error:
        raise SetupError(f"PostgreSQL: {error.args[0]}") from None
    finally:
        await connection.close()


async def refuse_company(connection: Connection) -> None:
    for _ in range(20):  # The server takes a moment to notice a connection that has just closed.
        await connection.execute("SELECT pg_stat_clear_snapshot()")
        if not await connection.fetchval(OTHERS):
            return
        await asyncio.sleep(0.1)
    raise SetupError("The PostgreSQL database is in use. Stop every `tutorbot run`, and its other clients, first.")


async def holds(connection: Connection, table: str) -> bool:
    """Whether this table exists and has a row."""
    exists = await connection.fetchval("SELECT to_regclass($1) IS NOT NULL", table)
    return bool(exists and await connection.fetchval(f"SELECT 1 FROM {table} LIMIT 1"))


async def snapshot(connection: Connection, copy: Path) -> None:
    """The database as of one commit. Its writers are not held up."""
    async with connection.transaction(isolation="repeatable_read", readonly=True):
        tables = await sqlite.create(copy, await _history(connection))
        async with aiosqlite.connect(copy) as file:
            await file.execute_fetchall("PRAGMA journal_mode = OFF")
            for table in tables:
                await file.execute(f"DELETE FROM {quoted(table)}")
                cursor = await connection.cursor(f"SELECT * FROM {quoted(table.lower())}")
                while rows := await cursor.fetch(PAGE):
                    columns, marks = ", ".join(map(quoted, rows[0].keys())), ", ".join("?" * len(rows[0]))
                    await file.executemany(f"INSERT INTO {quoted(table)} ({columns}) VALUES ({marks})", rows)
            await file.commit()


async def overwrite(connection: Connection, copy: Path) -> None:
    """In one transaction."""
    with TemporaryDirectory() as scratch:
        old = await sqlite.create(Path(scratch, "old.db"), await _history(connection))
    tables = [table.lower() for table in sqlite.tables(copy)]
    async with connection.transaction(), aiosqlite.connect(copy) as file:
        await refuse_company(connection)
        await connection.execute(f"DROP TABLE IF EXISTS {', '.join(quoted(table.lower()) for table in old)}")
        await connection.execute(CREATE)
        for _, _, script in await file.execute_fetchall(APPLIED):
            await connection.execute(f"{script};SELECT")
        await connection.execute(f"TRUNCATE {', '.join(map(quoted, tables))}")
        for table in tables:
            try:
                await _fill(connection, table, file)
            except (TypeError, OverflowError, asyncpg.DataError) as error:
                raise SetupError(f"PostgreSQL cannot hold a value in {table}: {error.args[0]}") from None


async def _history(connection: Connection) -> list[Migration]:
    return [Migration(*row) for row in await connection.fetch(APPLIED)] if await holds(connection, "migrations") else []


async def _fill(connection: Connection, table: str, file: aiosqlite.Connection) -> None:
    columns = await connection.fetch(COLUMNS, quoted(table))
    names = [column["name"] for column in columns]
    booleans = [column["boolean"] for column in columns]
    async with file.execute(f"SELECT {', '.join(map(quoted, names))} FROM {quoted(table)}") as cursor:
        while rows := await cursor.fetchmany(PAGE):
            records = [[bool(v) if b and v is not None else v for v, b in zip(r, booleans, strict=True)] for r in rows]
            await connection.copy_records_to_table(table, records=records, columns=names)
    for name, _, sequence in columns:
        if sequence:
            await connection.execute(f"SELECT setval($1::text, MAX({quoted(name)})) FROM {quoted(table)}", sequence)
    await connection.execute(f"ANALYZE {quoted(table)}")
