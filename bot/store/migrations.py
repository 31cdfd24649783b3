"""Each plugin's `migrations/*.sql`, applied once each, in the order of their names."""

import re
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from bot.errors import SetupError
from bot.store.base import Conflict, Database, guard, statement

CREATE = "CREATE TABLE IF NOT EXISTS migrations (plugin TEXT NOT NULL, name TEXT NOT NULL, PRIMARY KEY (plugin, name))"
MARK = "INSERT INTO migrations (plugin, name) VALUES (:plugin, :name) ON CONFLICT DO NOTHING"


async def migrate(db: Database, folders: Mapping[str, Path]) -> None:
    """Bring the database up to date with each plugin's folder. One that a newer release wrote is left untouched."""
    await db.commit(statement(CREATE))
    applied = {(row["plugin"], row["name"]) for row in await db.all("SELECT plugin, name FROM migrations")}
    known = {(plugin, path.stem): path for plugin, folder in folders.items() for path in sorted(folder.glob("*.sql"))}
    for plugin, name in sorted(applied - known.keys()):
        if plugin in folders:
            raise SetupError(f"The database is from a newer release ({plugin} migration {name}). Upgrade Tutorbot.")
    for (plugin, name), path in known.items():
        if (plugin, name) not in applied:
            script = re.sub(r"--.*", "", path.read_text("utf-8"))
            steps = [statement(sql) for sql in re.split(r";\s*$", script, flags=re.MULTILINE) if sql.strip()]
            with suppress(Conflict):  # Another process got there first.
                await db.commit(guard(MARK, plugin=plugin, name=name), *steps)
