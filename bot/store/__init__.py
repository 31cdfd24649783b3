"""The database, as SQLite or PostgreSQL, behind one dialect of plain SQL."""

from pathlib import Path

from bot.store.base import Conflict, Database, Row, Statement, guard, statement

__all__ = ["Conflict", "Database", "Row", "Statement", "connect", "guard", "statement"]


async def connect(target: Path | str) -> Database:
    """Open a SQLite file, or a PostgreSQL URL."""
    if isinstance(target, Path):
        from bot.store.sqlite import Sqlite

        return await Sqlite.open(target)
    from bot.store.postgres import Postgres

    return await Postgres.open(target)
