"""All that a database holds, for comparing."""

from collections import Counter

TABLES = {
    "Sqlite": "SELECT name FROM sqlite_master WHERE type = 'table'",
    "Postgres": "SELECT tablename FROM pg_tables WHERE schemaname = 'public'",
}


async def contents(db):
    """The rows of each table, in no order."""
    return {
        table: Counter(frozenset(dict(row).items()) for row in await db.all(f"SELECT * FROM {table}"))
        for table in await db.column(TABLES[type(db).__name__])
    }
