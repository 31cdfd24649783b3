"""`tutorbot backup`, `restore` and `move`."""

import asyncio
import os
from datetime import UTC, datetime
from pathlib import Path

import click

from bot import volume
from bot.backups import archive, erasures
from bot.backups.vault import open_vault
from bot.errors import SetupError
from bot.settings import load_settings
lazy from bot.backups import restore as restoring


@click.command()
@click.argument("to", required=False, type=click.Path(path_type=Path))
def backup(to: Path | None) -> None:
    """Back up the school, running or not.

    TO is a new file or a folder. Without it the backup goes among the daily ones, and expires with them.
    """
    now = datetime.now(UTC)
    settings, into_folder = load_settings(), to and to.is_dir()
    if to and into_folder:
        to = archive.fresh_path(to, now, "manual")
    if to and to.exists():
        raise SetupError(f"{to} already exists. Give another name.")
    if to and not to.parent.is_dir():
        raise SetupError(f"There is no folder {to.parent}.")
    if to and not os.access(to.parent, os.W_OK):
        raise SetupError(f"The bot's user, {os.getuid()}, cannot write to {to.parent.absolute()}. Give another folder.")

    async def make() -> Path:
        async with open_vault(settings) as vault:
            return await vault.back_up("manual", now, to)

    click.echo(asyncio.run(make()).absolute())
    if to and into_folder:  # The older backups there must not bring anyone back either.
        erasures.mirror(to.parent, erasures.read(settings.backups))


@click.command()
@click.argument("file", required=False, type=click.Path(path_type=Path))
def restore(file: Path | None) -> None:
    """Replace the school with a backup.

    Stop the bot first. FILE is a path, or the name of one in the backups folder. Whoever has asked to be forgotten
    stays forgotten, and what is replaced is backed up first.
    """
    settings = load_settings()
    folder = settings.backups
    found = next(filter(Path.is_file, [file, folder / file] if file else []), None)
    if not found:
        names = "".join(f"\n  {path.name}" for path in archive.kept(folder) if path.suffix == ".zip")
        fault = f"There is no file {file}." if file else "Name the backup to restore."
        raise SetupError(f"{fault} {folder} holds{':' if names else ' none.'}{names}")
    done = asyncio.run(restoring.restore(settings, found, datetime.now(UTC)))
    click.echo(f"Restored {found.name}. Learners: {done.learners:,}. Left out, as forgotten since: {done.forgotten:,}.")
    if done.replaced:
        click.echo(f"What it replaced is in {done.replaced.absolute()}")


@click.command()
@click.argument("url", required=False)
def move(url: str | None) -> None:
    """Move the school from SQLite to PostgreSQL.

    Stop the bot first. URL is an empty database, and defaults to TUTORBOT_DATABASE_URL.
    """
    settings = load_settings(TUTORBOT_DATABASE_URL=url) if url else load_settings()
    if not settings.database_url:
        raise SetupError("Set TUTORBOT_DATABASE_URL to an empty PostgreSQL database, or give its URL.")
    click.echo(f"Moved the school to PostgreSQL. Learners: {asyncio.run(restoring.move(settings)):,}.")
    click.echo(f"{'Set TUTORBOT_DATABASE_URL to that URL, and start' if url else 'Start'} the bot.")
    click.echo(f"Then delete {settings.data_dir / volume.DATABASE}: /forget no longer reaches it.")
