"""Whole SQLite files: copying them, and asking what they hold."""

import sqlite3
from collections.abc import Iterable
from contextlib import closing
from graphlib import TopologicalSorter
from pathlib import Path

from bot.store import connect, migrations
from bot.store.migrations import Migration

DAMAGED = {sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB}
TABLES = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT GLOB 'sqlite_*'"


def opened(path: Path) -> closing[sqlite3.Connection]:
    return closing(sqlite3.connect(path, timeout=30, isolation_level=None))


def quoted(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'


def snapshot(live: Path, copy: Path) -> None:
    """The database as of one commit, with no trace of deleted rows. Its writers are not held up."""
    with opened(live) as connection:
        connection.execute("VACUUM INTO ?", [str(copy)])


def overwrite(live: Path, copy: Path) -> None:
    """In one transaction."""
    with opened(copy) as source, opened(live) as target:
        source.backup(target)


def is_sound(path: Path) -> bool:
    try:
        with opened(path) as connection:
            return bool(connection.execute("PRAGMA integrity_check(1)").fetchone() == ("ok",))
    except sqlite3.DatabaseError as error:
        if error.sqlite_errorcode & 0xFF in DAMAGED:
            return False
        raise


def tables(path: Path) -> list[str]:
    """Each comes after those that it refers to."""
    parents = 'SELECT "table" FROM pragma_foreign_key_list(?1) WHERE "table" <> ?1'
    with opened(path) as connection:
        names = [name for (name,) in connection.execute(TABLES)]
        graph = {name: [parent for (parent,) in connection.execute(parents, [name])] for name in names}
    return list(TopologicalSorter(graph).static_order())


def learners(path: Path) -> int:
    with opened(path) as connection:
        return int(connection.execute("SELECT COUNT(*) FROM learners").fetchone()[0])


async def create(path: Path, history: Iterable[Migration]) -> list[str]:
    """A new file with the tables that these migrations make. Returns their names."""
    db = await connect(path)
    try:
        await migrations.applied(db)
        await migrations.apply(db, history)
    finally:
        await db.close()
    return tables(path)
