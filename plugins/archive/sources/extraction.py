"""Reading an upload in a process of its own, since a small PDF can ask for any amount of time and memory."""

import asyncio
import os
import resource
import sys
from subprocess import PIPE
from typing import cast

from plugins.archive.sources.readers import Reason, Unreadable, text_of

CPU_SECONDS = 60
MEMORY_BYTES = 1 << 30
TEXT_CHARS = 2_000_000
REFUSED = 3


async def extracted(name: str, data: bytes) -> str:
    """The file's text. Raises `Unreadable`."""
    command = [sys.executable, "-m", __name__, name]
    variables = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    child = await asyncio.create_subprocess_exec(*command, stdin=PIPE, stdout=PIPE, stderr=PIPE, env=variables)
    try:
        text, complaint = await child.communicate(data)
    finally:
        if child.returncode is None:
            child.kill()
    if child.returncode == REFUSED:
        raise Unreadable(cast(Reason, text.decode()))
    if child.returncode == 1:
        raise RuntimeError(complaint.decode(errors="replace"))
    if child.returncode:  # A limit's signal.
        raise Unreadable("large")
    return text.decode()


def main() -> int:
    os.nice(10)
    resource.setrlimit(resource.RLIMIT_CPU, (CPU_SECONDS, CPU_SECONDS))
    resource.setrlimit(resource.RLIMIT_DATA, (MEMORY_BYTES, MEMORY_BYTES))
    try:
        if len(text := text_of(sys.argv[1], sys.stdin.buffer.read())) > TEXT_CHARS:
            raise Unreadable("large")
    except (Unreadable, MemoryError) as error:
        print(error.reason if isinstance(error, Unreadable) else "large", end="")
        return REFUSED
    sys.stdout.buffer.write(text.encode(errors="replace"))
    return 0


if __name__ == "__main__":
    sys.exit(main())
