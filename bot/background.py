"""Coroutines that run on their own."""

import asyncio
from collections.abc import Coroutine
from typing import Any


class Background(set[asyncio.Task[Any]]):
    """Holds each task until it ends. Unlike in a TaskGroup, one that fails leaves the others running."""

    def start[T](self, work: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
        task = asyncio.create_task(work)
        self.add(task)
        task.add_done_callback(self.discard)
        return task

    def cancel(self) -> None:
        for task in self:
            task.cancel()

    async def join(self, seconds: float | None = None) -> None:
        """Wait for them all, and for any that they start. After `seconds`, cancel what is left."""
        timer = asyncio.get_running_loop().call_later(seconds, self.cancel) if seconds is not None else None
        while self:
            await asyncio.wait(self)
        if timer:
            timer.cancel()
