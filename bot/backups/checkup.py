"""The line of `tutorbot doctor` on backups."""

from datetime import timedelta

from bot.backups import archive
from bot.context import Context
from bot.core.base import plugin
from bot.points import CHECKUP, Finding


@plugin.offer(CHECKUP)
async def backups(context: Context) -> Finding:
    days, folder = context.host.settings.backup_days, context.host.settings.backups.absolute()
    newest = max((made for path, made in archive.kept(folder).items() if path.suffix == ".zip"), default=None)
    state = f"the newest in {folder} is of {newest:%Y-%m-%d %H:%M} UTC" if newest else f"none in {folder} yet"
    if days and newest and context.now - newest > timedelta(days=2):
        return Finding("Backups", state, "Run `tutorbot backup`, which says what is wrong if it fails.", optional=True)
    return Finding("Backups", f"{state}; {f'daily, kept for {days} days' if days else 'no daily ones'}")
