"""The staff's and the privacy commands in a school of 100,000 learners with a year of history.

    python -m benchmarks.staff [learners]

A stall is the longest time for which the event loop ran nothing else. Its CPU part is the steadier on a busy machine.
"""

import asyncio
import gc
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.seed import FIRST, FIRST_TEACHER, SETTINGS, seeded
from tests.support.school import open_school

STAFF = ["/stats", "/students", "/students mar", f"/student {FIRST}", "/digest", "/export", "/broadcast Hello"]
LEARNER = ["/progress", "/league", "/mydata"]


async def watch(stalls):
    while True:
        wall, cpu = time.perf_counter(), time.thread_time()
        await asyncio.sleep(0.002)
        stalls.append((time.perf_counter() - wall - 0.002, time.thread_time() - cpu))


async def timed(label, work):
    stalls = [(0, 0)]
    watching = asyncio.create_task(watch(stalls))
    wall, cpu = time.perf_counter(), time.process_time()
    await work
    wall, cpu = time.perf_counter() - wall, time.process_time() - cpu
    await asyncio.sleep(0.005)
    watching.cancel()
    stall, stall_cpu = (1000 * max(column) for column in zip(*stalls, strict=True))
    print(f"{label:<28}{wall:7.3f} s, {cpu:7.3f} CPU-s; stall {stall:3.0f} ms, {stall_cpu:3.0f} of CPU (target 50)")


async def main(learners=100_000):
    with TemporaryDirectory() as folder:
        await seeded(Path(folder), learners)
        async with open_school(Path(folder), **SETTINGS) as school:
            await school.send({"at": time.strftime("%FT12:00:00Z", time.gmtime())})
            sys.setswitchinterval(0.001)  # These three as `tutorbot run` does.
            gc.set_threshold(10_000)
            gc.freeze()
            teacher, learner = school.person(FIRST_TEACHER), school.person(FIRST)
            print(f"{learners:,} learners. The teacher has 120, and the learner has studied every day for a year.")
            for role, person, commands in (
                ("teacher", teacher, STAFF),
                ("admin", school.admin, [*STAFF, "/classes", "/consent", "/homework", "/role", "/health"]),
                ("learner", learner, LEARNER),
            ):
                for command in commands:
                    await timed(f"{role} {command}", person.say(command))
            await learner.say("/forget")
            await timed("learner /forget", learner.tap("Yes"))


if __name__ == "__main__":
    asyncio.run(main(*map(int, sys.argv[1:])))
