"""Where Stockfish is. This imports no chess code, so that asking costs nothing."""

import os
import shutil


class NoEngine(RuntimeError):
    """Stockfish is missing, or keeps failing."""


def find_stockfish(setting: str | None) -> str | None:
    """The program that the setting names if there is one, else the first on PATH or where Debian puts it."""
    if setting:
        return shutil.which(os.path.expanduser(setting)) or shutil.which("stockfish", path=setting)  # noqa: PTH111
    return shutil.which("stockfish") or shutil.which("stockfish", path="/usr/games")
