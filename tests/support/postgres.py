"""A throw-away PostgreSQL server on loopback."""

import os
import shutil
import subprocess
import tempfile
from collections.abc import Callable
from contextlib import contextmanager
from pathlib import Path

from tests.support.server import free_port


def programs():
    """The folder that holds `initdb`, or None."""
    found = [*sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"), reverse=True), shutil.which("initdb")]
    return next((Path(path).resolve().parent for path in found if path), None)


class Cluster(str):
    """Its URL, without a database's name."""

    restart: Callable[[], None]
    """As after a crash."""
    pid: Callable[[], int]


@contextmanager
def postgres_server(fsync="off"):
    user = "nobody" if os.geteuid() == 0 else None  # PostgreSQL refuses to run as root.
    port = free_port()
    with tempfile.TemporaryDirectory() as folder:
        if user:
            shutil.chown(folder, user)

        def run(program, *args):
            command = [programs() / program, "-D", f"{folder}/db", *args]
            subprocess.run(command, user=user, cwd=folder, check=True, stdout=subprocess.DEVNULL)

        run("initdb", "-U", "tutor", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync")
        options = "-l", f"{folder}/log", "-o", f"-p {port} -h 127.0.0.1 -k {folder} -c fsync={fsync}"
        run("pg_ctl", "start", *options)
        cluster = Cluster(f"postgresql://tutor@127.0.0.1:{port}")
        cluster.restart = lambda: run("pg_ctl", "restart", "-m", "immediate", *options)
        cluster.pid = lambda: int(Path(folder, "db/postmaster.pid").read_text().split()[0])
        try:
            yield cluster
        finally:
            run("pg_ctl", "stop", "-m", "immediate")
