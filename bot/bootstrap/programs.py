"""The programs that pip cannot install."""

import os
import shutil
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.bootstrap import say

APT = ["apt-get", "-o", "Acquire::Retries=2", "-o", "DPkg::Lock::Timeout=120"]


def provide_stockfish(folder: Path) -> None:
    """Debian's and Ubuntu's package holds one self-contained program, which can be unpacked with no root."""
    if shutil.which("stockfish") or shutil.which("stockfish", path="/usr/games"):
        return
    say("Fetching Stockfish, for chess.")
    with TemporaryDirectory() as scratch:
        Path(scratch, "partial").mkdir()
        if not _ran([*APT, "download", "stockfish"], scratch):  # The machine's lists are old, or it has none.
            own_lists = [*APT, "-o", f"Dir::State::Lists={scratch}", "-o", f"Dir::Cache={scratch}"]
            _ran([*own_lists, "update"], scratch)
            _ran([*own_lists, "download", "stockfish"], scratch)
        if any(_ran(["dpkg", "-x", package.name, "."], scratch) for package in Path(scratch).glob("*.deb")):
            folder.mkdir(exist_ok=True)
            shutil.move(Path(scratch, "usr/games/stockfish"), draft := folder / "stockfish.draft")
            draft.rename(folder / "stockfish")
        elif not _ran(["brew", "install", "stockfish"], scratch):
            say("Stockfish could not be fetched. All but chess works; `./bootstrap.sh doctor` tries again.")


def provide_test_programs() -> None:
    """With root and apt. Otherwise the tests that need them skip, and say so."""
    found = {
        "postgresql": shutil.which("initdb") or any(Path("/usr/lib/postgresql").glob("*/bin/initdb")),
        "chromium": any(map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))),
    }
    for package in (package for package, present in found.items() if not present):
        if os.geteuid() == 0 and shutil.which("apt-get"):
            say(f"Installing {package}, for the tests.")
            _ran([*APT, "update"], "/")  # It fails if any source does, even one that is not needed.
            if _ran([*APT, "install", "--yes", "--no-install-recommends", package], "/", show_errors=True):
                continue
        say(f"Some tests need {package}, which is not installed.")


def _ran(command: list[str], folder: str, *, show_errors: bool = False) -> bool:
    quiet, environment = subprocess.DEVNULL, os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
    return bool(shutil.which(command[0])) and not subprocess.call(
        command, cwd=folder, env=environment, stdin=quiet, stdout=quiet, stderr=None if show_errors else quiet
    )
