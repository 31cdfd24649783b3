"""A backup on disk: a zip of the database and the school's files, named for its moment and its reason."""

import os
import re
import zlib
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from bot.backups import sqlite
from bot.errors import SetupError
from bot.volume import DATABASE, LEARNERS

FOLDERS = (LEARNERS, "courses")
STAMP = "%Y%m%dT%H%M%SZ"
NAME = re.compile(r"tutorbot-(\d{8}T\d{6}Z)-.+")


def fresh_path(folder: Path, now: datetime, reason: str, suffix: str = ".zip") -> Path:
    path, copies = folder / f"tutorbot-{now.astimezone(UTC):{STAMP}}-{reason}{suffix}", 1
    while (found := path if copies == 1 else path.with_stem(f"{path.stem}-{copies}")).exists():
        copies += 1
    return found


def kept(folder: Path) -> dict[Path, datetime]:
    """When each backup in the folder was made, oldest first."""
    named = ((path, NAME.fullmatch(path.name)) for path in sorted(folder.glob("*")))
    return {path: datetime.fromisoformat(match[1]) for path, match in named if match}


def pack(path: Path, database: Path, data_dir: Path) -> None:
    """The file gets its name only once it is whole, and on the disk."""
    partial = path.with_name(f".{path.name}.partial")
    try:
        partial.touch(0o600)
        with partial.open("wb") as file:
            with ZipFile(file, "w", ZIP_DEFLATED, compresslevel=3, strict_timestamps=False) as packed:
                packed.write(database, DATABASE)
                for each in (each for folder in FOLDERS for each in (data_dir / folder).rglob("*")):
                    with suppress(FileNotFoundError):  # Its learner has just been forgotten.
                        packed.write(each, each.relative_to(data_dir))
            file.flush()
            os.fsync(file.fileno())
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def unpack(path: Path, folder: Path) -> None:
    """Lay the backup out as a data folder."""
    try:
        with ZipFile(path) as packed:
            files = [name for name in packed.namelist() if name.partition("/")[0] in FOLDERS]
            packed.extractall(folder, [DATABASE, *files])
    except BadZipFile, KeyError, EOFError, zlib.error, NotImplementedError, RuntimeError:
        raise SetupError(f"{path} is damaged, or is no backup of Tutorbot's. Nothing was changed.") from None
    if not sqlite.is_sound(folder / DATABASE) or "migrations" not in sqlite.tables(folder / DATABASE):
        raise SetupError(f"{path}: the database in it is damaged. Nothing was changed.")
