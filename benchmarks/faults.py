"""The fault run at full size: on SQLite, and on three workers with PostgreSQL. It takes about 10 minutes.

python -m benchmarks.faults [SEED]
"""

import asyncio
import logging
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.support.faults import FaultRun
from tests.support.postgres import postgres_server


def run(title, **options):
    with TemporaryDirectory() as folder:
        report = asyncio.run(FaultRun(Path(folder), learners=200, updates=20_000, kills=100, **options).run())
    print(f"{title}: {report}", flush=True)
    return not report.wrong


def main(seed=0):
    logging.disable(logging.ERROR)  # The audit's own connection is lost when PostgreSQL restarts.
    alone = run("SQLite", seed=seed)
    with postgres_server(fsync="on") as cluster:
        shared = run("PostgreSQL", seed=seed, url=f"{cluster}/postgres", cluster=cluster)
    sys.exit(not (alone and shared))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
