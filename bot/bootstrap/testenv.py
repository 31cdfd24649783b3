"""The tests' virtual environment, which keeps the machine's own packages and pytest plugins out of them."""

import shutil
import sys
import venv
from pathlib import Path

from bot.bootstrap import CHECKOUT, pip, say


def provide(folder: Path) -> Path:
    """Returns its Python."""
    lock, python = CHECKOUT / "requirements-test.lock", folder / "bin/python"
    stamp, wanted = folder / "installed", f"{pip.fingerprint(lock)} {folder}"
    if not (python.exists() and stamp.exists() and stamp.read_text("utf-8") == wanted):
        say(f"Installing the tests' libraries into {folder}. This takes a minute, once.")
        stamp.unlink(missing_ok=True)
        for old in ("bin", "lib"):
            shutil.rmtree(folder / old, ignore_errors=True)
        venv.create(folder, symlinks=True)
        if not pip.install(["--python", python, "install"], [lock], folder):
            sys.exit("The install failed, as pip says above.")
        stamp.write_text(wanted, "utf-8")
    return python
