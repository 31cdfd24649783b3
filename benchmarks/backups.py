"""Backing up, restoring and moving a school with a year of history.

    python -m benchmarks.backups [learners]

A learner takes a turn every 20 ms during each backup. The move must leave every table with as many rows. A restore and
a move run with the bot stopped, so their stalls hold up no one.
"""

import asyncio
import gc
import statistics
import sys
import time
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.seed import FIRST, SETTINGS, seeded
from benchmarks.staff import timed
from bot.backups import archive, sqlite
from bot.backups.daily import back_up_daily
from bot.backups.restore import move, restore
from bot.service import tune_interpreter
from bot.settings import load_settings
from bot.store import connect
from tests.support.postgres import postgres_server
from tests.support.school import open_school


async def back_up_while_serving(label, folder, url):
    async with open_school(folder, **SETTINGS, TUTORBOT_DATABASE_URL=url) as school:
        await school.host.remember("backup", "")
        await school.send({"at": datetime.now(UTC).isoformat()})
        await school.person(FIRST).say("/help")
        gc.freeze()
        backup, turns = asyncio.create_task(timed(label, back_up_daily(school.host))), []
        while not backup.done():
            started = time.perf_counter()
            await school.person(FIRST + len(turns) % 1000).say("/help")
            turns.append(1000 * (time.perf_counter() - started))
            await asyncio.sleep(0.02)
        await backup
    print(f"  {len(turns)} turns meanwhile: median {statistics.median(turns):.1f} ms, slowest {max(turns):.0f} ms")


async def row_counts(settings, tables):
    db = await connect(settings.database)
    counts = {table: await db.value(f"SELECT COUNT(*) FROM {table}") for table in tables}
    await db.close()
    return counts


async def main(learners=10_000):
    tune_interpreter()
    with TemporaryDirectory() as scratch, postgres_server(fsync="on") as server:
        folder, url = Path(scratch), f"{server}/postgres"
        await seeded(folder, learners)
        old, new = (load_settings(TUTORBOT_DATA_DIR=folder / "data", TUTORBOT_DATABASE_URL=to) for to in (None, url))
        await back_up_while_serving("backup, SQLite", folder, None)
        [backup] = archive.kept(old.backups)
        await timed("restore, SQLite", restore(old, backup, datetime.now(UTC)))
        before = await row_counts(old, sqlite.tables(old.database))
        await timed("move", move(new))
        assert await row_counts(new, before) == before
        await back_up_while_serving("backup, PostgreSQL", folder, url)
        sizes = [path.stat().st_size / 1e6 for path in (old.database, backup)]
        print(
            f"{learners:,} learners, {sum(before.values()):,} rows: {sizes[0]:.0f} MB, backed up in {sizes[1]:.0f} MB"
        )


if __name__ == "__main__":
    asyncio.run(main(*map(int, sys.argv[1:])))
