"""What an install put in its folder, so that damage shows. A file is read again only if it was touched since."""

import hashlib
import json
import os
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from bot.bootstrap import patches, write_whole

FILE = ".manifest.json"


@dataclass
class Manifest:
    folder: Path
    fingerprint: str
    abi: str
    files: dict[str, tuple[str, int]]
    """Each one's digest, and its stamp when that was last checked."""

    @classmethod
    def take(cls, folder: Path, fingerprint: str, abi: str) -> Self:
        files = {
            str(path.relative_to(folder)): (_digest(path.read_bytes()), _stamp(str(path)))
            for path in folder.rglob("*")
            if path.is_file()
        }
        return cls(folder, fingerprint, abi, files)

    @classmethod
    def read(cls, folder: Path) -> Self | None:
        try:
            return cls(folder, **json.loads((folder / FILE).read_bytes()))
        except OSError, ValueError, TypeError:
            return None

    def save(self) -> None:
        fields = {"fingerprint": self.fingerprint, "abi": self.abi, "files": self.files}
        write_whole(self.folder / FILE, json.dumps(fields).encode())

    def find_damage(self) -> str | None:
        """The first file that is gone or changed, patches aside. Cached bytecode that changed is just removed."""
        top, patched = str(self.folder), patches.read_record(self.folder)
        touched = [name for name, (_, stamp) in self.files.items() if _stamp(f"{top}/{name}") != stamp]
        for name in touched:
            path, digest = self.folder / name, self.files[name][0]
            with suppress(OSError):
                if _digest(patches.unpatched(self.folder, name, patched)) == digest:
                    self.files[name] = digest, _stamp(str(path))
                    continue
            if path.parent.name != "__pycache__":
                return name
            del self.files[name]
            with suppress(OSError):
                path.unlink()
        if touched:
            with suppress(OSError):  # The checkout's own folder may be read-only.
                self.save()
        return None


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]


def _stamp(path: str) -> int:
    """Any write moves the change time. A power cut may empty a file without that."""
    try:
        found = os.stat(path)  # noqa: PTH116 (there are 10,000 files, and a Path for each is slower)
    except OSError:
        return -1
    return found.st_ctime_ns + found.st_size
