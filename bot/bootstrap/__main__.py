"""The order of a start: leave root, install, patch, run."""

import fcntl
import os
import site
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from bot.bootstrap import CHECKOUT, bytecode, libraries, patches, privileges, programs, testenv
from bot.bootstrap.variables import read_variables


def main(args: list[str]) -> None:
    try:
        if args[:1] == ["test"]:
            test(args[1:])
        prepare(args)
    except OSError as error:
        sys.exit(f"{error.filename or 'Tutorbot cannot start'}: {error.strerror or error}")
    except KeyboardInterrupt:
        sys.exit(130)
    from bot import cli, settings

    serves = {"TELEGRAM_BOT_TOKEN", "TUTORBOT_HTTP"} & settings.environment().keys()
    cli.main(args or ["run" if serves else "chat"], prog_name="tutorbot")


def prepare(args: list[str]) -> None:
    home = Path(os.environ.get("TUTORBOT_HOME", CHECKOUT)).resolve()
    variables = read_variables(home / ".env")
    volume = Path(variables.get("TUTORBOT_DATA_DIR", home / "data")).resolve()
    os.environ["TUTORBOT_HOME"] = str(home)
    if "TUTORBOT_DATA_DIR" in variables:
        os.environ["TUTORBOT_DATA_DIR"] = str(volume)
    pylibs = volume / "pylibs"
    bytecode.refresh(CHECKOUT)
    volume.mkdir(0o700, parents=True, exist_ok=True)
    if os.geteuid() == 0:
        privileges.leave_root(volume, home / ".env", variables, args)
    with locked(volume / "bootstrap.lock"):
        installed = libraries.provide(volume)
        patches.apply(volume / "patches", pylibs)
        os.environ["PATH"] = os.pathsep.join([str(pylibs / "bin"), os.getenv("PATH", os.defpath), str(volume / "bin")])
        if (installed or args == ["doctor"]) and "TUTORBOT_STOCKFISH" not in variables:
            programs.provide_stockfish(volume / "bin")
    site.addsitedir(str(pylibs))  # Unlike a bare path, it honours `.pth` files.
    os.environ["PYTHONPATH"] = os.pathsep.join(map(str, [CHECKOUT, pylibs]))
    sys.dont_write_bytecode = False


def test(args: list[str]) -> None:
    """The tests have libraries of their own, and touch nothing in the volume."""
    folder = CHECKOUT / ".testenv"
    folder.mkdir(exist_ok=True)
    os.environ["PATH"] = os.pathsep.join([str(folder / "bin"), os.getenv("PATH", os.defpath)])
    with locked(folder / "bootstrap.lock"):
        python = str(testenv.provide(folder))
        programs.provide_test_programs()
        programs.provide_stockfish(folder / "bin")
    bytecode.refresh(CHECKOUT)
    os.chdir(CHECKOUT)
    os.execv(python, [python, "-m", "pytest", *(args or ["-n", "auto"])])


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Of several that start together, one installs and the others wait."""
    with path.open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        yield


if __name__ == "__main__":
    main(sys.argv[1:])
