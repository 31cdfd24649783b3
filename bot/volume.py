"""The data folder: where things lie in it, and which process is using it."""

import asyncio
import fcntl
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from pathlib import Path
from typing import IO

from bot.errors import SetupError

DATABASE, LEARNERS = "tutorbot.db", "learners"


def prepare(data_dir: Path) -> None:
    """Readable by its owner alone."""
    try:
        data_dir.mkdir(parents=True, exist_ok=True)
        data_dir.chmod(0o700)
    except OSError as error:
        raise SetupError(f"TUTORBOT_DATA_DIR: {data_dir}: {error.strerror}") from None


def learner_folder(data_dir: Path, key: str) -> Path:
    return data_dir / LEARNERS / key.replace(":", "-")


def learner_folders(data_dir: Path) -> dict[str, Path]:
    """Those that exist, by key."""
    return {folder.name.replace("-", ":", 1): folder for folder in (data_dir / LEARNERS).glob("*")}


@contextmanager
def alone(data_dir: Path) -> Iterator[None]:
    """Keep `tutorbot run` off this folder's database, or refuse if one is on it."""
    prepare(data_dir)
    with (data_dir / "run.lock").open("a") as lock:
        if not _take(lock):
            raise SetupError(f"A `tutorbot run` is already using {data_dir}. Stop it first.")
        yield


@asynccontextmanager
async def backing_up(data_dir: Path) -> AsyncIterator[None]:
    """Wait for any other backup, restore or migration to end."""
    prepare(data_dir)
    with (data_dir / "backup.lock").open("a") as lock:
        while not _take(lock):
            await asyncio.sleep(0.05)
        yield


def _take(lock: IO[str]) -> bool:
    """Until the file is closed, or its process dies."""
    try:
        fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    return True
