"""Long loops that share the event loop with students' turns."""

import asyncio
import time
from collections.abc import AsyncIterator, Iterable

SLICE_SECONDS = 0.001
QUIET_SECONDS = 0.0001
MOST_ROUNDS = 10


async def make_way() -> None:
    """Wait for a round of the event loop in which nobody else had work, but not for ever.

    A student's turn takes a round for each of its queries, and would otherwise wait for a slice of ours in each.
    """
    for _ in range(MOST_ROUNDS):
        began = time.perf_counter()
        await asyncio.sleep(0)
        if time.perf_counter() - began < QUIET_SECONDS:
            return


async def paced[T](items: Iterable[T]) -> AsyncIterator[T]:
    """Yield the items, and let other tasks run after each millisecond of work.

    A thread would be worse: it takes the interpreter for 5 ms each time that the loop touches a socket.
    """
    due = time.perf_counter() + SLICE_SECONDS
    for item in items:
        yield item
        if time.perf_counter() > due:
            await make_way()
            due = time.perf_counter() + SLICE_SECONDS
