"""The database, as SQLite or PostgreSQL, behind one dialect of plain SQL."""

from pathlib import Path

from bot.errors import Outage
from bot.store.base import Conflict, Database, Row, Statement, guard, statement
from bot.store.patience import outlast
from bot.store.shares import Share

__all__ = ["Conflict", "Database", "Outage", "Row", "Share", "Statement", "connect", "guard", "outlast", "statement"]


async def connect(target: Path | str) -> Database:
    """Open a SQLite file, or a PostgreSQL URL."""
    if isinstance(target, Path):
        from bot.store.sqlite import Sqlite

        return await Sqlite.open(target)
    from bot.store.postgres import Postgres

    return await Postgres.open(target)
