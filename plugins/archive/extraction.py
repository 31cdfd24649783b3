"""Reading an upload in a process of its own, since a small PDF can ask for any amount of time and memory."""

import asyncio
import multiprocessing
import os
import resource
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor

from .readers import Unreadable, text_of

SECONDS = 60
MEMORY_BYTES = 1 << 30
TEXT_CHARS = 2_000_000


async def extracted(name: str, data: bytes) -> str:
    """The file's text. Raises `Unreadable`."""
    pool = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"))
    try:
        return await asyncio.wrap_future(await asyncio.to_thread(pool.submit, _limited, name, data, SECONDS))
    except (BrokenExecutor, MemoryError):
        raise Unreadable("large") from None
    finally:
        pool.shutdown(wait=False)


def _limited(name: str, data: bytes, seconds: int) -> str:
    os.nice(19)
    resource.setrlimit(resource.RLIMIT_CPU, (seconds, seconds))
    resource.setrlimit(resource.RLIMIT_DATA, (MEMORY_BYTES, MEMORY_BYTES))
    if len(text := text_of(name, data)) > TEXT_CHARS:
        raise Unreadable("large")
    return text
