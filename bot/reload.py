"""Following what an admin changed through another process."""

import asyncio
import logging

from bot.errors import SetupError
from bot.host import Host, Loaded

log = logging.getLogger(__name__)
GRACE_SECONDS = 120


async def follow_school(host: Host) -> None:
    """The school's zone, and /reload."""
    before = dict(host.school)
    rows = await host.db.all("SELECT name, value FROM school WHERE name IN ('zone', 'reloaded')")
    changed = {row["name"]: row["value"] for row in rows if row["value"] != before.get(row["name"])}
    host.school.update(changed)
    if "reloaded" in changed:
        try:
            host.adopt(await asyncio.to_thread(Loaded, host.settings, host.registry), GRACE_SECONDS)
        except SetupError as error:
            log.error("/reload passed on another worker but not on this one, which keeps its old files: %s", error)
