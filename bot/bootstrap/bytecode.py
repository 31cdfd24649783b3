"""The checkout's `__pycache__`.

Python trusts a cached file whose source has the same size and time, which an image or a copy can leave so after a
change. The files made here carry the hash of their source instead.
"""

import os
import py_compile
from contextlib import suppress
from importlib.util import MAGIC_NUMBER, cache_from_source, source_hash
from pathlib import Path

CHECKED_HASH = b"\x03\0\0\0"


def refresh(checkout: Path) -> None:
    """Remove what is stale. Only the checkout's owner compiles, so that root leaves no files in another's."""
    own = checkout.stat().st_uid == os.geteuid()
    for folder, _, names in (each for top in ("bot", "plugins") for each in os.walk(checkout / top)):
        sources = {Path(cache_from_source(f"{folder}/{n}")): Path(folder, n) for n in names if n.endswith(".py")}
        with suppress(OSError):  # A checkout may be read-only.
            for cached in Path(folder).glob("__pycache__/*.pyc"):
                if cached in sources and _is_fresh(cached, sources[cached]):
                    del sources[cached]
                else:
                    cached.unlink()
            for source in sources.values() if own else ():
                py_compile.compile(str(source), quiet=2, invalidation_mode=py_compile.PycInvalidationMode.CHECKED_HASH)


def _is_fresh(cached: Path, source: Path) -> bool:
    with cached.open("rb") as file:
        return file.read(16) == MAGIC_NUMBER + CHECKED_HASH + source_hash(source.read_bytes())
