"""Waiting for the database to come back."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable

from bot.errors import Outage

log = logging.getLogger(__name__)
UNNOTICED_SECONDS = 3


async def outlast[T](attempt: Callable[[], Awaitable[T]], lasting: Callable[[], object] = lambda: None) -> T:
    """Try until there is no Outage. One that lasts long enough to be noticed is logged, and `lasting` is called."""
    noticed, pause = time.monotonic() + UNNOTICED_SECONDS, 0.1
    while True:
        try:
            return await attempt()
        except Outage as outage:
            if time.monotonic() > noticed:
                log.error("%s", outage)
                lasting()
                noticed = float("inf")
        await asyncio.sleep(pause)
        pause = min(2 * pause, 2)
