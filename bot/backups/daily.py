"""One backup a day between all the workers, and the removal of old ones."""

import asyncio
import logging
from datetime import timedelta
from zoneinfo import ZoneInfo

from bot.backups import archive
from bot.backups.vault import open_vault
from bot.host import Host, school_setting

log = logging.getLogger(__name__)
LAST_DAY = "SELECT value FROM school WHERE name = 'backup'"


async def back_up_daily(host: Host) -> None:
    """Old backups go only once today's is made. An empty school, as after a lost disk, makes and removes none."""
    if not (days := host.settings.backup_days) or not await host.db.one("SELECT 1 FROM learners LIMIT 1"):
        return
    now = host.clock()
    today = now.astimezone(ZoneInfo(host.zone or "UTC")).date().isoformat()
    if await host.db.value(LAST_DAY) != today:
        async with open_vault(host.settings) as vault:
            if await host.db.value(LAST_DAY) != today:
                log.info("Backed up to %s", await vault.back_up("daily", now))
                await host.db.commit(school_setting("backup", today))
    for path, made in archive.kept(host.settings.backups).items():
        if now - made > timedelta(days=days):
            await asyncio.to_thread(path.unlink, missing_ok=True)
