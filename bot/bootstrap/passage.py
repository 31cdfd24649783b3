"""A way through closed folders, such as /root, that only this process and its children have. Linux only."""

import ctypes
import os
import sys
from collections.abc import Collection
from pathlib import Path

from bot.bootstrap.account import SEARCH, Account

CLONE_NEWNS, MS_BIND, MS_REC, MS_SLAVE = 0x20000, 0x1000, 0x4000, 0x80000


def closed_above(paths: Collection[Path], account: Account) -> list[Path]:
    """Outermost first."""
    return sorted({folder for path in paths for folder in path.parents if not account.may(folder, SEARCH)})


def open_passage(paths: Collection[Path], account: Account) -> bool:
    """In a mount namespace, cover each closed folder with an open one that holds nothing but these paths.

    False where that is not allowed, as in most containers.
    """
    if sys.platform != "linux":
        return False
    libc, here, umask = ctypes.CDLL(None, use_errno=True), Path.cwd(), os.umask(0o022)

    def mount(source: str, target: Path, kind: bytes | None, flags: int, options: bytes | None = None) -> None:
        if libc.mount(source.encode(), bytes(target), kind, ctypes.c_ulong(flags), options):
            raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()), str(target))

    try:
        if libc.unshare(CLONE_NEWNS) or libc.mount(None, b"/", None, ctypes.c_ulong(MS_REC | MS_SLAVE), None):
            return False
        while closed := closed_above(paths, account):
            inside = {path: os.open(path, os.O_PATH) for path in sorted(paths) if closed[0] in path.parents}
            mount("tmpfs", closed[0], b"tmpfs", 0, b"mode=755")
            for path, handle in inside.items():
                if not path.exists():
                    path.parent.mkdir(parents=True, exist_ok=True)
                    source = Path(f"/proc/self/fd/{handle}")
                    path.mkdir() if source.is_dir() else path.touch()
                    mount(str(source), path, None, MS_BIND | MS_REC)
                os.close(handle)
        here.mkdir(parents=True, exist_ok=True)
        os.chdir(here)
        return True
    finally:
        os.umask(umask)
