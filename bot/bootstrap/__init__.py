"""What `bootstrap.sh` runs. It needs only the standard library, and sees none of the machine's own packages."""

import sys
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parents[2]


def say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def write_whole(path: Path, data: bytes) -> None:
    """A reader, or a start after a crash, finds the old file or the new."""
    draft = path.with_name(f"{path.name}.draft")
    draft.write_bytes(data)
    if path.exists():
        draft.chmod(path.stat().st_mode)
    draft.replace(path)
