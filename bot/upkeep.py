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
    while True:
        try:
            await tidy(host)
        except Exception:
            log.exception("Old rows could not be removed")
        try:
            await back_up_daily(host)
        except SetupError as error:
            log.error("The daily backup failed, and is tried again in an hour: %s", error)
        except Exception:
            log.exception("The daily backup failed, and is tried again in an hour")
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
