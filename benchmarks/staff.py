"""The staff's and the privacy commands in a school of 100,000 learners with a year of history.

    python -m benchmarks.staff [learners [postgres]]

A stall is the longest time for which the event loop ran nothing else. Its CPU part is the steadier on a busy machine.
"""

import asyncio
import gc
import sys
import time
from contextlib import nullcontext
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.seed import FIRST, FIRST_TEACHER, SETTINGS, seed, seeded
from bot.api import statement
from bot.service import tune_interpreter
from tests.support.model import Model
from tests.support.postgres import postgres_server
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


async def main(learners="100000", database="sqlite"):
    learners = int(learners)
    with TemporaryDirectory() as name, postgres_server() if database == "postgres" else nullcontext() as server:
        folder, variables = Path(name), {"TUTORBOT_DATABASE_URL": f"{server}/postgres"} if server else {}
        await (seed(folder, learners, **variables) if server else seeded(folder, learners))
        async with (
            Model("```repl\nFINAL(len(context))\n```") as model,
            open_school(folder, model=model, **SETTINGS | variables) as school,
        ):
            await school.db.commit(statement("UPDATE learners SET consent = 1 WHERE key = 'tg:1'"))
            if server:
                await school.db.commit(statement("ANALYZE"))  # As the server would within a minute.
            await school.send({"at": time.strftime("%FT12:00:00Z", time.gmtime())})
            tune_interpreter()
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
            await timed("admin /ask, refused", school.admin.say("/ask Who is behind?"))
            await timed("admin /ask, of one class", school.admin.say("Class 1"))
            await school.admin.say("/ask Who is behind?")
            await timed("admin /ask, of a third", school.admin.say("lass 1"))  # Class 1, Class 10 and so on.
            await timed("admin, what was not read", school.admin.tap("Not read"))
            await learner.say("/forget")
            await timed("learner /forget", learner.tap("Yes"))


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
