"""Each plugin's `migrations/*.sql`, applied once each, in the order of their names.

The database keeps the scripts that made it, so its tables can be made again on either engine, by any release.
"""

import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from bot.errors import SetupError
from bot.store.base import Conflict, Database, guard, statement

CREATE = """
CREATE TABLE IF NOT EXISTS migrations (
    seq BIGSERIAL PRIMARY KEY, plugin TEXT NOT NULL, name TEXT NOT NULL, script TEXT NOT NULL, UNIQUE (plugin, name)
)
"""
APPLIED = "SELECT plugin, name, script FROM migrations ORDER BY seq"
MARK = "INSERT INTO migrations (plugin, name, script) VALUES (:plugin, :name, :script) ON CONFLICT DO NOTHING"


class Migration(NamedTuple):
    plugin: str
    name: str
    script: str


async def migrate(db: Database, folders: Mapping[str, Path]) -> None:
    """Bring the database up to date with each plugin's folder."""
    await apply(db, await pending(db, folders))


async def applied(db: Database) -> list[Migration]:
    try:
        await db.commit(statement(CREATE))
    except Exception:  # PostgreSQL fails the second of two processes that create a table at once.
        await db.commit(statement(CREATE))
    return [Migration(**dict(row)) for row in await db.all(APPLIED)]


async def pending(db: Database, folders: Mapping[str, Path]) -> list[Migration]:
    """What the database lacks. One that a newer release wrote is refused."""
    done = {(each.plugin, each.name) for each in await applied(db)}
    known = {(plugin, path.stem): path for plugin, folder in folders.items() for path in sorted(folder.glob("*.sql"))}
    for plugin, name in sorted(done - known.keys()):
        if plugin in folders:
            raise SetupError(f"The database is from a newer release ({plugin} migration {name}). Upgrade Tutorbot.")
    return [
        Migration(*id, re.sub(r"--.*", "", path.read_text("utf-8"))) for id, path in known.items() if id not in done
    ]


async def apply(db: Database, migrations: Iterable[Migration]) -> None:
    for migration in migrations:
        steps = [statement(sql) for sql in re.split(r";\s*$", migration.script, flags=re.MULTILINE) if sql.strip()]
        with suppress(Conflict):  # Another process got there first.
            await db.commit(guard(MARK, **migration._asdict()), *steps)
