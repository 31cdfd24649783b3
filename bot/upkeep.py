"""The hourly chores: removing what has outlived its use, and the day's backup."""

import asyncio
import logging
from datetime import timedelta

from bot.backups.daily import back_up_daily
from bot.errors import SetupError
from bot.host import Host
from bot.points import TIDY
from bot.store import statement

log = logging.getLogger(__name__)
CHUNK = 2000
DUPLICATE_DAYS = 3
"""Telegram keeps an update for a day, and may use its id again after a quiet week."""


async def keep_tidy(host: Host) -> None:
    await asyncio.sleep(5)  # What waited while the tutor was down is answered first.
    while True:
        for name, chore in (("Removing old rows", tidy), ("The daily backup", back_up_daily)):
            try:
                await chore(host)
            except SetupError as error:
                log.error("%s failed, and is tried again in an hour: %s", name, error)
            except Exception:
                log.exception("%s failed, and is tried again in an hour", name)
        await asyncio.sleep(3600)


async def tidy(host: Host) -> None:
    days = host.loaded.config.transcript_days
    for table, column, keep, also in (
        ("inbox", "seq", DUPLICATE_DAYS, "AND body IS NULL"),
        ("receipts", "id", DUPLICATE_DAYS, ""),
        ("undelivered", "id", DUPLICATE_DAYS, ""),
        ("transcript", "seq", days, ""),
        ("events", "seq", days, ""),
    ):
        before = (host.clock() - timedelta(days=keep)).timestamp()
        old = f"SELECT {column} FROM {table} WHERE at < :before {also} ORDER BY {column} LIMIT {CHUNK}"
        while ids := await host.db.column(old, before=before):
            await host.db.commit(statement(f"DELETE FROM {table} WHERE {column} IN :ids", ids=ids))
    for chore in host.registry.offered(TIDY):
        await chore(host)
