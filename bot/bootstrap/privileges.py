"""Leaving root, before anything in the volume is read or run."""

import os
import sys
from collections.abc import Iterable, Mapping
from pathlib import Path

from bot.bootstrap import CHECKOUT, say
from bot.bootstrap.account import NONROOT, READ, SEARCH, Account
from bot.bootstrap.passage import closed_above, open_passage

NEEDED = (".gitignore", "LICENSE", "README.md", "pyproject.toml", "requirements.lock", "bot", "plugins", "persona")
SHARED = ("/etc", "/home", "/root", "/opt", "/srv", "/tmp", "/usr/bin", "/usr/local", "/var/lib", "/var/tmp")
"""A slip in TUTORBOT_DATA_DIR must not give one of these away, nor a folder above them."""
PATHS = ("TUTORBOT_PERSONA_DIR", "TUTORBOT_SESSIONS_FILE", "TUTORBOT_STOCKFISH")


def leave_root(volume: Path, dotenv: Path, variables: Mapping[str, str], args: Iterable[str]) -> None:
    owners = (path.stat().st_uid for path in (volume, CHECKOUT))
    account = Account.find(variables.get("TUTORBOT_USER") or str(next(filter(None, owners), NONROOT)))
    if account.uid == 0:
        return
    python = [Path(sys.prefix), Path(sys.base_prefix), Path(sys.executable), Path(sys.executable).parents[1]]
    if any(kept.resolve().is_relative_to(volume) for kept in (*map(Path, SHARED), CHECKOUT, *python)):
        sys.exit(f"TUTORBOT_DATA_DIR: {volume} holds more than Tutorbot's data. Give it a folder of its own.")
    named = [variables[name] for name in PATHS if name in variables]
    needed = _existing([CHECKOUT, volume, dotenv, dotenv.parent / "data", *python, *named])
    try:
        account.take(volume)
        account.grant(CHECKOUT, READ | SEARCH)
        for top in _existing([dotenv, *(CHECKOUT / name for name in NEEDED)]):
            for path in (top, *top.rglob("*")):
                if not path.is_symlink():
                    account.grant(path, READ | SEARCH if path.is_dir() else READ)
        _reach(needed, needed | _existing(_places(args)), account)
        account.become(volume)
    except OSError as error:
        sys.exit(f"Root cannot hand over to user {account.uid}: {error}. To stay root, set TUTORBOT_USER=root.")
    if not os.access(Path.cwd(), os.X_OK):
        os.chdir(CHECKOUT)


def _reach(needed: set[Path], wanted: set[Path], account: Account) -> None:
    if closed_above(wanted, account) and not open_passage(wanted, account):
        for folder in closed_above(needed, account):
            if folder.stat().st_mode & 0o070 and folder.stat().st_gid:
                raise PermissionError(f"{folder} is closed to them")
            account.grant(folder, SEARCH)
            say(f"Group {account.gid} may now pass through {folder}, but not list it. `chmod g-x` undoes that.")


def _places(args: Iterable[str]) -> list[str]:
    """The files that a command names, or the folders of those that it is to make."""
    return [arg if _existing([arg]) else arg.rpartition("/")[0] for arg in args]


def _existing(paths: Iterable[str | Path]) -> set[Path]:
    """Each as it is named, and where its links lead."""
    found = [path for path in paths if os.path.exists(path)]  # noqa: PTH110 (an argument may be too long for a path)
    return {Path(form(path)) for path in found for form in (os.path.abspath, os.path.realpath)}
