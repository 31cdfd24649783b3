"""Replacing a school's database: with a backup, or with the SQLite file that it has outgrown."""

import shutil
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from secrets import token_hex
from sqlite3 import DatabaseError

from bot import people, volume
from bot.backups import archive, erasures, postgres, sqlite
from bot.backups.vault import Vault, open_vault
from bot.channels.local import Recorder
from bot.context import Turn, Work
from bot.core.privacy import erase, personal_tables
from bot.errors import SetupError
from bot.host import Host, open_host
from bot.incoming import Incoming
from bot.people import Learner
from bot.settings import Settings
from bot.store import Statement, statement


@dataclass(frozen=True, slots=True)
class Restored:
    learners: int
    forgotten: int
    """How many in the backup were left out."""
    replaced: Path | None
    """Where what was there before is kept."""


async def restore(settings: Settings, backup: Path, now: datetime) -> Restored:
    """The backup is unpacked, upgraded and rid of the forgotten on the side, so a failure there changes nothing."""
    folder = settings.backups
    async with _stopped(settings) as vault:
        staged = vault.scratch / "staged"
        copy = staged / volume.DATABASE
        archive.unpack(backup, staged)
        async with open_host(settings.model_copy(update={"data_dir": staged, "database_url": None})) as host:
            known = erasures.read(folder) | erasures.read(backup.parent) | await _still_readable(vault, "erasures")
            forgotten = await _forget_again(host, known, (await _still_readable(vault, "school")).get("secret"))
        erasures.mirror(folder, known)
        replaced = await _set_aside(vault, now)
        if vault.server:
            await postgres.overwrite(vault.server, copy)
        else:
            sqlite.overwrite(vault.file, copy)
        for name in archive.FOLDERS:
            _replace_contents(settings.data_dir / name, staged / name)
        return Restored(sqlite.learners(copy), forgotten, replaced)


async def move(settings: Settings) -> int:
    """From the data folder's SQLite file, which stays as it is, to PostgreSQL. Returns the number of learners."""
    async with _stopped(settings) as vault:
        assert vault.server is not None
        if await postgres.holds(vault.server, "learners"):
            raise SetupError("That PostgreSQL database already holds a school. Give an empty one.")
        copy = await Vault(settings, vault.scratch, None).snapshot()
        await postgres.overwrite(vault.server, copy)
        return sqlite.learners(copy)


@asynccontextmanager
async def _stopped(settings: Settings) -> AsyncIterator[Vault]:
    async with open_vault(settings) as vault:
        with volume.alone(settings.data_dir):
            if vault.server:
                await postgres.refuse_company(vault.server)
            yield vault


async def _still_readable(vault: Vault, table: str) -> dict[str, str]:
    """A table of two columns, from the database that is about to be replaced."""
    if vault.server and await postgres.holds(vault.server, table):
        return {row[0]: row[1] for row in await vault.server.fetch(f"SELECT * FROM {table}")}
    if not vault.server and vault.file.exists():
        with suppress(DatabaseError), sqlite.opened(vault.file) as connection:
            return dict(connection.execute(f"SELECT * FROM {table}"))
    return {}


async def _forget_again(host: Host, known: dict[str, str], live_secret: str | None) -> int:
    """Repeat each erasure that the backup is too old to know. One who has since joined again is in it by choice.

    A bot that started afresh after a loss has hashed with a secret of its own; `known` gains those under the backup's.
    """
    own = {row["id"]: row["digest"] for row in await host.db.all(erasures.ALL)}
    wanted = {digest for id, digest in known.items() if id not in own}
    everyone = " UNION SELECT learner FROM ".join(["SELECT key FROM learners", *personal_tables(host)])
    keys = []
    for key in await host.db.column(everyone) if wanted else ():
        if (digest := erasures.digest(host.school["secret"], key)) in wanted:
            keys.append(key)
        elif live_secret and erasures.digest(live_secret, key) in wanted:
            keys.append(key)
            known[token_hex(16)] = digest
    for key in keys:
        learner = await people.load(host.db, key) or Learner(key)
        turn = Turn(host, learner, Incoming(id="restore", key=key, at=host.clock()), Recorder(), Work())
        await erase(turn)
        await host.db.commit(*turn.work.statements)
        for action in turn.work.after:
            action()
    rows = [{"id": id, "digest": digest} for id, digest in {**own, **known}.items()]
    await host.db.commit(statement("DELETE FROM erasures"), Statement(erasures.ADD, rows))
    return len(keys)


async def _set_aside(vault: Vault, now: datetime) -> Path | None:
    if vault.server or not vault.file.exists() or sqlite.is_sound(vault.file):
        return await vault.back_up("replaced", now) if await vault.has_school() else None
    kept = archive.fresh_path(vault.settings.backups, now, "damaged", ".db")
    for part in vault.file.parent.glob(f"{vault.file.name}*"):
        if (ending := part.name.removeprefix(vault.file.name)) in ("", "-wal", "-shm"):
            shutil.move(part, f"{kept}{ending}")
    return kept


def _replace_contents(folder: Path, staged: Path) -> None:
    """The folder itself stays, as it may be a mount or a link."""
    for old in list(folder.glob("*")):
        shutil.rmtree(old) if old.is_dir() and not old.is_symlink() else old.unlink()
    if staged.exists():
        shutil.copytree(staged, folder, dirs_exist_ok=True)
