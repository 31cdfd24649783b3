"""The line of `tutorbot doctor` on backups."""

from datetime import timedelta

from bot.backups import archive
from bot.backups.daily import retention
from bot.backups.vault import backups_folder
from bot.context import Context
from bot.core.base import plugin
from bot.errors import SetupError
from bot.points import CHECKUP, Finding


@plugin.offer(CHECKUP)
async def backups(context: Context) -> Finding:
    try:
        days = retention()
    except SetupError as error:
        return Finding("Backups", str(error).removeprefix("settings: "), "Mend this in .env or the environment.")
    folder = backups_folder(context.host.settings).absolute()
    newest = max((made for path, made in archive.kept(folder).items() if path.suffix == ".zip"), default=None)
    state = f"the newest in {folder} is of {newest:%Y-%m-%d %H:%M} UTC" if newest else f"none in {folder} yet"
    if days and newest and context.now - newest > timedelta(days=2):
        return Finding("Backups", state, "Run `tutorbot backup`, which says what is wrong if it fails.", optional=True)
    return Finding("Backups", f"{state}; {f'daily, kept for {days} days' if days else 'no daily ones'}")
