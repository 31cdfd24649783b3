"""One backup a day between all the workers, and the removal of old ones."""

import asyncio
import logging
from datetime import timedelta
from zoneinfo import ZoneInfo

from pydantic import BaseModel, Field

from bot.backups import archive
from bot.backups.vault import backups_folder, open_vault
from bot.errors import validated
from bot.host import Host, school_setting
from bot.settings import environment

log = logging.getLogger(__name__)
LAST_DAY = "SELECT value FROM school WHERE name = 'backup'"


class Retention(BaseModel):
    days: int = Field(14, ge=0, le=36_500, alias="TUTORBOT_BACKUP_DAYS")


def retention() -> int:
    """For how many days backups are kept. With 0 none is made daily, and none removed."""
    return validated(Retention, environment(), "settings").days


async def back_up_daily(host: Host) -> None:
    """Old backups go only once today's is made. An empty school, as after a lost disk, makes and removes none."""
    if not (days := retention()) or not await host.db.one("SELECT 1 FROM learners LIMIT 1"):
        return
    now = host.clock()
    today = now.astimezone(ZoneInfo(host.zone or "UTC")).date().isoformat()
    if await host.db.value(LAST_DAY) != today:
        async with open_vault(host.settings) as vault:
            if await host.db.value(LAST_DAY) != today:
                log.info("Backed up to %s", await vault.back_up("daily", now))
                await host.db.commit(school_setting("backup", today))
    for path, made in archive.kept(backups_folder(host.settings)).items():
        if now - made > timedelta(days=days):
            await asyncio.to_thread(path.unlink, missing_ok=True)
