"""A school's database, held for backing up or replacing by one process at a time, on whichever machine."""

import asyncio
import logging
import shutil
import sqlite3
from collections.abc import AsyncIterator, Mapping
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from bot import volume
from bot.backups import archive, sqlite
from bot.errors import SetupError
from bot.settings import Settings
from bot.store import Database, migrations
lazy from bot.backups import postgres

log = logging.getLogger(__name__)
type Server = postgres.Connection | None
"""Named here, because a dataclass would load the module to read its field's type."""


@dataclass(frozen=True)
class Vault:
    settings: Settings
    scratch: Path
    server: Server
    """None on SQLite."""

    @property
    def file(self) -> Path:
        return self.settings.data_dir / volume.DATABASE

    async def has_school(self) -> bool:
        if self.server:
            return await postgres.holds(self.server, "migrations")
        return self.file.exists() and "migrations" in sqlite.tables(self.file)

    async def snapshot(self) -> Path:
        """A copy that lasts while the vault is open."""
        if not await self.has_school():
            raise SetupError(f"There is no school in {'that PostgreSQL database' if self.server else self.file} yet.")
        copy = self.scratch / "snapshot.db"
        if self.server:
            await postgres.snapshot(self.server, copy)
        else:
            await asyncio.to_thread(sqlite.snapshot, self.file, copy)
        return copy

    async def back_up(self, reason: str, now: datetime, path: Path | None = None) -> Path:
        path = path or archive.fresh_path(self.settings.backups, now, reason)
        await asyncio.to_thread(archive.pack, path, await self.snapshot(), self.settings.data_dir)
        return path


@asynccontextmanager
async def open_vault(settings: Settings) -> AsyncIterator[Vault]:
    folder, scratch = settings.backups, settings.data_dir / ".backup"
    try:
        async with AsyncExitStack() as stack:
            await stack.enter_async_context(volume.backing_up(settings.data_dir))
            server = None
            if isinstance(settings.database, str):
                server = await stack.enter_async_context(postgres.locked(settings.database))
            folder.mkdir(0o700, exist_ok=True)
            for partial in folder.glob(".*.partial"):
                partial.unlink()
            await asyncio.to_thread(shutil.rmtree, scratch, ignore_errors=True)
            scratch.mkdir(0o700)
            stack.push_async_callback(lambda: asyncio.to_thread(shutil.rmtree, scratch, ignore_errors=True))
            yield Vault(settings, scratch, server)
    except OSError as error:
        raise SetupError(f"{error.filename or folder}: {error.strerror or error}") from None
    except sqlite3.Error as error:
        raise SetupError(f"The database in {settings.data_dir} cannot be copied: {error}") from None


async def upgrade(db: Database, settings: Settings, folders: Mapping[str, Path]) -> None:
    """Migrate, after a backup. Of several workers that start together, the first does both."""
    folders = {**folders, "backups": Path(__file__).parent / "migrations"}
    if not await migrations.pending(db, folders):
        return
    async with open_vault(settings) as vault:
        if (steps := await migrations.pending(db, folders)) and await migrations.applied(db):
            log.info("Backed up to %s, before a migration", await vault.back_up("migration", datetime.now(UTC)))
        try:
            await migrations.apply(db, steps)
        except Exception as error:
            raise SetupError(f"A migration failed, and was undone: {error}") from error
