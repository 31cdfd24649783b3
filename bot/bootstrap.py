"""What `bootstrap.sh` runs. It needs only the standard library, and sees none of the machine's own packages."""

import fcntl
import hashlib
import os
import shutil
import site
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

CHECKOUT = Path(__file__).resolve().parent.parent
PIP = [sys.executable, "-m", "pip", "install", "--quiet", "--no-deps", "--disable-pip-version-check", "--no-input"]
TEST_PROGRAMS = {"postgresql": "/usr/lib/postgresql", "chromium": "/usr/bin/chromium"}


def main(args: list[str]) -> None:
    locked = _lines("requirements.lock")
    wanted = _fingerprint([*locked, *_lines("pyproject.toml")])
    volume = CHECKOUT / "data"
    if not _holds(volume / "pylibs", wanted):
        volume = Path(os.environ.get("TUTORBOT_DATA_DIR") or volume).absolute()
    volume.mkdir(0o700, parents=True, exist_ok=True)
    folders = [volume / "pylibs"]
    os.environ["PATH"] = os.pathsep.join([os.environ.get("PATH", os.defpath), "/usr/games", str(volume / "bin")])
    with (volume / "bootstrap.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        # The project is installed as a link, for its entry points: the code that runs is always the checkout's.
        if _install(folders[0], [*locked, f"-e {CHECKOUT.as_uri()}"], wanted) and not shutil.which("stockfish"):
            _fetch_stockfish(volume / "bin")
        if args[:1] == ["test"]:
            extra = [line for line in _lines("requirements-test.lock") if line not in locked]
            folders.append(volume / "testlibs")
            if _install(folders[1], extra, _fingerprint(extra)):
                _install_test_programs()
    _activate(folders)
    if args[:1] == ["test"]:
        os.chdir(CHECKOUT)
        os.execv(sys.executable, [sys.executable, "-m", "pytest", *(args[1:] or ["-n", "auto"])])
    os.environ.setdefault("TUTORBOT_HOME", str(CHECKOUT))
    from bot import cli, settings

    cli.main(args or ["run" if {"TELEGRAM_BOT_TOKEN", "TUTORBOT_HTTP"} & settings.environment().keys() else "chat"])


def _lines(name: str) -> list[str]:
    return (CHECKOUT / name).read_text("utf-8").splitlines()


def _fingerprint(lines: Sequence[str]) -> str:
    return hashlib.sha256("\n".join([sys.version, *lines]).encode()).hexdigest()


def _holds(folder: Path, fingerprint: str) -> bool:
    return (folder / f".{fingerprint}").exists()


def _install(folder: Path, requirements: Sequence[str], fingerprint: str) -> bool:
    """Whether anything had to be installed. The old folder stays until the new one is whole."""
    if _holds(folder, fingerprint):
        return False
    _say(f"Installing libraries into {folder}. This takes a minute, once.")
    with TemporaryDirectory(dir=folder.parent) as scratch:
        listed, fresh = Path(scratch, "requirements.txt"), Path(scratch, "fresh")
        listed.write_text("\n".join(requirements))
        pip = subprocess.run([*PIP, "--target", fresh, "-r", listed], capture_output=True, text=True, check=False)
        if pip.returncode:
            sys.exit(f"{pip.stdout}{pip.stderr}\nThe install failed, as pip says above. It needs pip and the network.")
        (fresh / f".{fingerprint}").touch()
        if folder.exists():
            folder.rename(Path(scratch, "old"))
        fresh.rename(folder)
    return True


def _fetch_stockfish(folder: Path) -> None:
    """Debian's package holds one self-contained program, which can be unpacked with no root."""
    _say("Fetching Stockfish, for chess.")
    with TemporaryDirectory() as scratch:
        Path(scratch, "partial").mkdir()
        own_lists = ["apt-get", "-o", f"Dir::State::Lists={scratch}", "-o", f"Dir::Cache={scratch}"]
        _ = _ran(["apt-get", "download", "stockfish"], scratch) or (
            _ran([*own_lists, "update"], scratch) and _ran([*own_lists, "download", "stockfish"], scratch)
        )
        if any(_ran(["dpkg", "-x", package.name, "."], scratch) for package in Path(scratch).glob("*.deb")):
            folder.mkdir(exist_ok=True)
            shutil.move(Path(scratch, "usr/games/stockfish"), folder / "stockfish")
        elif not _ran(["brew", "install", "stockfish"], scratch):
            _say("Stockfish could not be fetched. All but chess works; `./bootstrap.sh doctor` says how to get it.")


def _install_test_programs() -> None:
    """With root and apt. Otherwise the tests that need them skip, and say so."""
    missing = [package for package, path in TEST_PROGRAMS.items() if not Path(path).exists()]
    if missing and os.geteuid() == 0 and _ran(["apt-get", "update"], "/"):
        _say(f"Installing {' and '.join(missing)}, for the tests.")
        _ran(["env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "install", "-y", *missing], "/")


def _activate(folders: Sequence[Path]) -> None:
    """For this process and its children. `addsitedir` honours the `.pth` files that a bare path would not."""
    sys.path.insert(0, str(CHECKOUT))
    for folder in folders:
        site.addsitedir(str(folder))
    os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, [*map(str, [CHECKOUT, *folders]), os.getenv("PYTHONPATH")]))
    os.environ["PATH"] = os.pathsep.join([*(str(folder / "bin") for folder in folders), os.environ["PATH"]])


def _ran(command: Sequence[str], folder: str) -> bool:
    quiet = subprocess.DEVNULL
    found = shutil.which(command[0])
    return bool(found) and not subprocess.call(command, cwd=folder, stdin=quiet, stdout=quiet, stderr=quiet)


def _say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
