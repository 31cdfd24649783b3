"""The database, as SQLite or PostgreSQL, behind one dialect of plain SQL."""

from pathlib import Path

from bot.errors import Outage
from bot.store.base import Conflict, Database, Row, Statement, guard, statement
from bot.store.patience import outlast
from bot.store.shares import Share
lazy from bot.store.postgres import Postgres
lazy from bot.store.sqlite import Sqlite

__all__ = ["Conflict", "Database", "Outage", "Row", "Share", "Statement", "connect", "guard", "outlast", "statement"]


async def connect(target: Path | str) -> Database:
    """Open a SQLite file, or a PostgreSQL URL."""
    if isinstance(target, Path):
        return await Sqlite.open(target)
    return await Postgres.open(target)
