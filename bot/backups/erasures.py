"""The record of who asked to be forgotten, which keeps a restore from bringing them back.

An erasure commits with its turn, so every worker sees it, and is copied to a file beside the backups, which outlives
the database. It holds no id, name or time: only a hash that the school's secret can check against a known learner.
"""

import asyncio
import hmac
import logging
import re
import shutil
from collections.abc import Mapping
from pathlib import Path
from secrets import token_hex

from bot import people, volume
from bot.context import Turn
from bot.core.base import plugin
from bot.host import Host
from bot.points import FORGET, TIDY

log = logging.getLogger(__name__)
FILE = "forgotten.txt"
ALL = "SELECT id, digest FROM erasures"
ADD = "INSERT INTO erasures (id, digest) VALUES (:id, :digest)"


def digest(secret: str, key: str) -> str:
    return hmac.new(secret.encode(), f"forgotten {key}".encode(), "sha256").hexdigest()


def read(folder: Path) -> dict[str, str]:
    """Digests by id. A line that a crash cut short is passed over."""
    text = (folder / FILE).read_text("ascii", "ignore") if (folder / FILE).exists() else ""
    return dict(re.findall(r"\b([0-9a-f]{32}) ([0-9a-f]{64})\b", text))


def append(folder: Path, erasures: Mapping[str, str]) -> None:
    try:
        folder.mkdir(0o700, exist_ok=True)
        with (folder / FILE).open("a") as file:
            file.write("".join(f"\n{id} {digest}" for id, digest in erasures.items()))
    except OSError as error:
        log.error("%s cannot be written, so it is tried again within the hour: %s", folder / FILE, error.strerror)


def mirror(folder: Path, erasures: Mapping[str, str]) -> None:
    if missing := erasures.items() - read(folder).items():
        append(folder, dict(missing))


@plugin.offer(FORGET)
async def record(turn: Turn) -> None:
    id, hashed = token_hex(16), digest(turn.host.school["secret"], turn.key)
    turn.write(ADD, id=id, digest=hashed)
    turn.work.after.append(lambda: append(turn.host.settings.backups, {id: hashed}))


@plugin.offer(TIDY)
async def catch_up(host: Host) -> None:
    """With what other workers recorded, and with what a crash cut short after its commit."""
    erasures = {row["id"]: row["digest"] for row in await host.db.all(ALL)}
    await asyncio.to_thread(mirror, host.settings.backups, erasures)
    if erasures:
        host.db.scrub()
        folders = await asyncio.to_thread(_folders_of, host, set(erasures.values()))
        for key, folder in folders.items():
            learner = await people.load(host.db, key)
            if not learner or (learner.banned and not learner.joined):  # Else they have joined again.
                await asyncio.to_thread(shutil.rmtree, folder, ignore_errors=True)


def _folders_of(host: Host, digests: set[str]) -> dict[str, Path]:
    """Only of the forgotten: a database that is new, or the wrong one, must not cost everyone their files."""
    found = volume.learner_folders(host.settings.data_dir)
    return {key: folder for key, folder in found.items() if digest(host.school["secret"], key) in digests}
