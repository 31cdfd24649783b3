"""A duty that the processes on one database divide between them."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Collection
from contextlib import AbstractAsyncContextManager, asynccontextmanager

from bot.background import Background
from bot.errors import Outage

log = logging.getLogger(__name__)
STEP_SECONDS = 20


class Share:
    """The parts of a duty that this process holds. A process that is alone holds them all, and hears from nobody."""

    def __init__(self, held: Collection[int]) -> None:
        self.held = set(held)
        self.surplus = 0
        """How many parts to release, for processes that have joined."""
        self.heard: list[str] = []
        """The notes that were rung for this duty."""
        self.checked = True
        """The last wait ended with a new look at the other processes."""

    async def wait(self) -> None:
        """Until the duty is rung, or it is time to look again. Raises Outage when the parts are lost."""
        await asyncio.Future()

    async def release(self, parts: Collection[int]) -> None:
        self.held -= set(parts)


@asynccontextmanager
async def on_duty(
    join: Callable[[], AbstractAsyncContextManager[Share]],
    step: Callable[[Share], Awaitable[None]],
    drop: Callable[[], Awaitable[None]],
) -> AsyncIterator[None]:
    """Run `step` before entering, and again after each wait. `drop` must stop all that rests on the parts held."""
    begun, running = asyncio.Event(), Background()

    async def serve() -> None:
        async with join() as share:
            try:
                while True:
                    async with asyncio.timeout(STEP_SECONDS):
                        await step(share)
                    begun.set()
                    await share.wait()
            finally:
                await drop()

    async def keep_serving() -> None:
        while True:
            try:
                await serve()
            except Outage as outage:
                log.warning("%s", outage)
            except Exception:
                log.exception("A duty failed, and starts again")
            await asyncio.sleep(1)

    running.start(keep_serving())
    try:
        await begun.wait()
        yield
    finally:
        await running.join(0)
