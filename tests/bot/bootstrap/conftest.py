import tempfile
from pathlib import Path

import pytest

from tests.bot.bootstrap.checkout import Checkout


@pytest.fixture
def open_folder():
    """Unlike `tmp_path`, every user may enter it."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder).chmod(0o755)
        yield Path(folder).resolve()


@pytest.fixture
def checkout(tmp_path, open_folder):
    """Whoever runs the tests also runs the bot, even if that is root."""
    return Checkout(tmp_path / "my école/tutor bot", open_folder, TUTORBOT_USER="root")
