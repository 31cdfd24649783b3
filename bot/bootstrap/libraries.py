"""`data/pylibs`: the lock's libraries and the operator's, installed again only when they are out of date or damaged."""

import shutil
import sys
from pathlib import Path

from bot.bootstrap import CHECKOUT, pip, say
from bot.bootstrap.manifest import Manifest


def provide(volume: Path) -> bool:
    """Whether anything was installed. The old folder stays until the new one is whole, and serves if that fails."""
    folder, new, old = (volume / name for name in ("pylibs", "pylibs.new", "pylibs.old"))
    if old.exists() and not folder.exists():  # A start was cut off between the two renames below.
        old.rename(folder)
    for leftover in (new, old):
        shutil.rmtree(leftover, ignore_errors=True)
    lists = [CHECKOUT / "requirements.lock", *volume.glob("requirements.txt")]
    wanted, present = pip.fingerprint(*lists), Manifest.read(folder)
    damaged = present and present.find_damage()
    if present and not damaged and present.fingerprint == wanted:
        return False
    if damaged:
        say(f"{folder / damaged} is missing or was changed.")
    say(f"Installing libraries into {folder}. This takes a minute, once.")
    if _copy(CHECKOUT / "data/pylibs", new, wanted) or _install(lists, new, wanted):
        if folder.exists():
            folder.rename(old)
        new.rename(folder)
        shutil.rmtree(old, ignore_errors=True)
        return True
    shutil.rmtree(new, ignore_errors=True)
    advice = f"Check the network{''.join(f', and {extra}' for extra in lists[1:])}."
    if not present or damaged or present.abi != pip.ABI:
        sys.exit(f"The install failed, as pip says above. {advice}")
    say(f"The install failed, as pip says above, so the libraries from before are used. {advice}")
    return False


def _copy(source: Path, new: Path, wanted: str) -> bool:
    """A second volume, or a container's, needs no network for what the checkout already has."""
    found = Manifest.read(source)
    if not found or found.fingerprint != wanted or found.find_damage():
        return False
    shutil.copytree(source, new)
    return True


def _install(lists: list[Path], new: Path, wanted: str) -> bool:
    if installed := pip.install(["install", "--target", new], lists, new.parent):
        Manifest.take(new, wanted, pip.ABI).save()
    return installed
