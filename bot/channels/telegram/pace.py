"""The overall rate of sending, shared out by priority."""

import asyncio
import heapq
import time
from collections import deque
from enum import IntEnum
from itertools import count

WINDOW = 1.06
"""A second, and a margin for requests that reach Telegram closer together than they left."""


class Priority(IntEnum):
    LIVE = 0
    NARRATION = 1
    BULK = 2
    BULK_NARRATION = 3


class Pace:
    """At most `per_second` sends in any window. All but live replies are spread evenly, so a slot is always near."""

    def __init__(self, per_second: int) -> None:
        self._gap = 1 / per_second
        self._sent: deque[float] = deque(maxlen=per_second)
        self._waiting: list[tuple[Priority, int, asyncio.Future[None]]] = []
        self._order = count()
        self._timer: asyncio.TimerHandle | None = None
        self._bulk_from = 0.0

    async def slot(self, priority: Priority) -> None:
        granted = asyncio.get_running_loop().create_future()
        heapq.heappush(self._waiting, (priority, next(self._order), granted))
        self._grant()
        await granted

    def hold_bulk(self, seconds: float) -> None:
        """A 429 does not say whether it is the chat's or the bot's, so all that can wait does."""
        self._bulk_from = max(self._bulk_from, time.monotonic() + seconds)

    def _grant(self) -> None:
        if self._timer:
            self._timer.cancel()
        while self._waiting:
            priority, _, granted = self._waiting[0]
            if not granted.cancelled():
                now = time.monotonic()
                if (wait := self._free_at(priority) - now) > 0.001:
                    self._timer = asyncio.get_running_loop().call_later(wait, self._grant)
                    return
                self._sent.append(now)
                granted.set_result(None)
            heapq.heappop(self._waiting)

    def _free_at(self, priority: Priority) -> float:
        window = self._sent[0] + WINDOW if len(self._sent) == self._sent.maxlen else 0
        spread = self._sent[-1] + self._gap if self._sent and priority > Priority.LIVE else 0
        return max(window, spread, self._bulk_from if priority >= Priority.BULK else 0)
