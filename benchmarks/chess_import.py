"""Imports a large file, made by repeating the public sample under new ids, and then sets puzzles.

    python -m benchmarks.chess_import [ROWS]

Lichess has about 5000000. The default is a million.
"""

import asyncio
import resource
import string
import sys
import time
from compression import zstd
from itertools import cycle, islice, product
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from tests.support import SHARED
from tests.support.process import tutorbot
from tests.support.school import open_school


def write(path, rows):
    header, *lines = (SHARED / "data" / "chess" / "puzzles.csv").read_text().splitlines(keepends=True)
    ids = islice(product(string.digits + string.ascii_uppercase + string.ascii_lowercase, repeat=4), 0, 2 * rows, 2)
    with zstd.open(path, "wt") as file:
        file.write(header)
        file.writelines("".join(id) + line[4:] for id, line in zip(ids, cycle(lines)))


async def puzzle_ms(folder):
    async with open_school(folder) as school:
        child, times = school.person(), []
        for _ in range(40):
            start = time.perf_counter()
            await child.say("/puzzle")
            times.append(time.perf_counter() - start)
            await child.tap("Solution")
        return 1000 * median(times)


def main(rows):
    with TemporaryDirectory() as name:
        folder = Path(name)
        write(folder / "puzzles.csv.zst", rows)
        start = time.perf_counter()
        done = tutorbot("puzzles", "import", folder / "puzzles.csv.zst", TUTORBOT_DATA_DIR=folder / "full" / "data")
        wall, used = time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN)
        size = sum(path.stat().st_size for path in (folder / "full" / "data").glob("*.db*"))
        print(done.stdout or done.stderr, end="")
        print(f"{wall:.0f} s, of which CPU {used.ru_utime + used.ru_stime:.0f} s")
        print(f"{used.ru_maxrss >> 10} MiB of memory, {size >> 20} MiB on disk")
        full, empty = (asyncio.run(puzzle_ms(folder / school)) for school in ("full", "empty"))
        print(f"/puzzle: {full:.0f} ms with them, {empty:.0f} ms without")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 1_000_000)
