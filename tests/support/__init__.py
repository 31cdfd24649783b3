"""Stand-ins for Telegram and a model provider, and drivers for the tutor."""

from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent.parent
SHARED = ROOT.parent / "shared"


def shared(name):
    """A public data file; skips the test where it is absent."""
    if not (path := SHARED / name).exists():
        pytest.skip(f"../shared/{name} is not here")
    return path
