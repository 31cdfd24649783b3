"""The overall rate of sending, shared out by priority."""

import asyncio
import heapq
import time
from collections.abc import Awaitable
from enum import IntEnum
from itertools import count

WINDOW = 1.02


class Priority(IntEnum):
    LIVE = 0
    NARRATION = 1
    BULK = 2
    BULK_NARRATION = 3


class Pace:
    """`per_second` slots, each free again a second after its request reached Telegram.

    We cannot see that moment, but it is no later than the answer less the quickest round trip. Counting from there
    keeps the rate when some requests are slow on the way. All but live replies are spread evenly over the second,
    so that a slot is always about to come free.
    """

    def __init__(self, per_second: int) -> None:
        self._free = per_second
        self._gap = 0.9 / per_second
        self._quickest = 0.0  # It creeps up to the true figure, and drops at once.
        self._waiting: list[tuple[Priority, int, asyncio.Future[None]]] = []
        self._order = count()
        self._timer: asyncio.TimerHandle | None = None
        self._last = self._bulk_from = float("-inf")

    async def slot(self, priority: Priority) -> None:
        """Wait for a slot, which `spend` must then use."""
        granted = asyncio.get_running_loop().create_future()
        heapq.heappush(self._waiting, (priority, next(self._order), granted))
        self._grant()
        try:
            await granted
        except asyncio.CancelledError:
            if not granted.cancelled():
                self._release()
            raise

    async def spend[T](self, request: Awaitable[T]) -> T:
        left = time.monotonic()
        try:
            return await request
        finally:
            trip = time.monotonic() - left
            asyncio.get_running_loop().call_later(WINDOW - min(self._quickest, trip), self._release)
            self._quickest = min(self._quickest + 0.001, trip)

    def hold_bulk(self, seconds: float) -> None:
        """A 429 does not say whether it is the chat's or the bot's, so all that can wait does."""
        self._bulk_from = max(self._bulk_from, time.monotonic() + seconds)

    def _release(self) -> None:
        self._free += 1
        self._grant()

    def _grant(self) -> None:
        if self._timer:
            self._timer.cancel()
        while self._waiting and self._free:
            priority, _, granted = self._waiting[0]
            if not granted.cancelled():
                now = time.monotonic()
                due = max(self._last + self._gap, self._bulk_from if priority >= Priority.BULK else 0)
                if priority > Priority.LIVE and due - now > 0.001:
                    self._timer = asyncio.get_running_loop().call_later(due - now, self._grant)
                    return
                self._free, self._last = self._free - 1, now
                granted.set_result(None)
            heapq.heappop(self._waiting)
