"""Running pip, and knowing when it has to run again."""

import hashlib
import subprocess
import sys
import sysconfig
import tomllib
from pathlib import Path

from bot.bootstrap import CHECKOUT, say

ABI = str(sysconfig.get_config_var("SOABI"))
"""Libraries that were installed for another cannot be loaded."""


def fingerprint(*lists: Path) -> str:
    """Of Python, the project's entry points and these lists of requirements."""
    project = tomllib.loads((CHECKOUT / "pyproject.toml").read_text("utf-8"))["project"]
    return hashlib.sha256(repr([sys.version, ABI, project, *map(Path.read_bytes, lists)]).encode()).hexdigest()


def install(options: list[str | Path], lists: list[Path], folder: Path) -> bool:
    """The project goes in as a link, for its entry points: the code that runs is always the checkout's."""
    listed = [part for each in lists for part in ("-r", str(each))]
    command = [sys.executable, "-P", "-m", "pip", "--quiet", "--no-input", "--disable-pip-version-check", *options]
    command += ["-e", CHECKOUT.as_uri(), *listed]
    pip = subprocess.run(command, cwd=folder, stdin=subprocess.DEVNULL, capture_output=True, check=False)
    if pip.returncode:
        say((pip.stdout + pip.stderr).decode(errors="replace").strip())
    return not pip.returncode
