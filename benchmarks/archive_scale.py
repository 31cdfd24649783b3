"""/ask over 6,400 planted documents in 38 groups, wide and then deep, while students take a turn every 50 ms.

python -m benchmarks.archive_scale

The model is scripted, on loopback, at 200 ms a call. Each run has a process of its own, so that memory is its alone.
"""

import asyncio
import gc
import os
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from datetime import date
from itertools import cycle
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

import psutil
import uvloop

from benchmarks.archive import FACTS, scripted_model
from bot.api import Record, Role
from bot.service import tune_interpreter
from plugins.archive.answers.result import Result
from plugins.archive.shell.planted import QUESTION, plant
from tests.plugins.archive.school import enrol, offering
from tests.plugins.archive.scripted import config
from tests.support.school import open_school

DOCUMENTS, GROUPS, STUDENTS = 6400, 38, 40
CAPS = {"max_subcalls": 1000, "max_turns": 100, "max_cost": 20}
SHAPES = {"Wide": {"depth": 1}, "Deep": {"depth": 2, "root_model": "deep"}}


class Watch:
    """Students' turns, stalls of the event loop and peak memory, while the block runs."""

    def __init__(self, pupils, model_pid):
        self.pupils, self.model_pid, self.turns = pupils, model_pid, []
        self.stall = self.cpu = self.peak = 0

    async def __aenter__(self):
        self._tasks = [asyncio.create_task(watch()) for watch in (self._students, self._ticks, self._memory)]
        return self

    async def __aexit__(self, *error):
        for task in self._tasks:
            assert task.cancel(), task.exception()

    def __str__(self):
        middle, p95, worst = median(self.turns), quantiles(self.turns, n=20)[-1], max(self.turns)
        return (
            f"{len(self.turns)} students' turns: median {middle:.0f} ms, p95 {p95:.0f} ms, worst {worst:.0f} ms "
            f"(target: 100 ms); longest stall {self.stall:.0f} ms, or {self.cpu:.0f} ms of CPU (target: 50 ms)"
        )

    async def _students(self):
        for pupil in cycle(self.pupils):
            due = time.perf_counter() + 0.05
            await asyncio.sleep(0.05)
            await practise(pupil)
            self.turns.append((time.perf_counter() - due) * 1000)

    async def _ticks(self):
        while True:
            due, cpu = time.perf_counter() + 0.005, time.process_time()
            await asyncio.sleep(0.005)
            self.stall = max(self.stall, (time.perf_counter() - due) * 1000)
            self.cpu = max(self.cpu, (time.process_time() - cpu) * 1000)

    async def _memory(self):
        while True:
            self.peak = max(self.peak, await asyncio.to_thread(resident, self.model_pid))
            await asyncio.sleep(0.5)


async def practise(pupil):
    """One turn of a lesson: the first choice of an open exercise, or else a new lesson."""
    answer = await (pupil.press(pupil.buttons[0]["data"]) if pupil.buttons else pupil.say("/learn"))
    pupil.buttons = answer.buttons


def resident(but_pid):
    """Bytes in use by this process and its children, with pages that they share counted once."""
    total, me = 0, psutil.Process()
    for each in [me, *me.children()]:
        with suppress(psutil.Error):
            total += each.memory_full_info().pss * (each.pid != but_pid)
    return total


async def ask(name, folder, stored):
    def records(keys):
        for number, (path, id, type, day) in enumerate(stored):
            yield Record(id, type, id, day, keys[number % len(keys)], path.read_text("utf-8"))

    settings = config(**SHAPES[name], **CAPS)
    async with (
        scripted_model() as (variables, model_pid),
        open_school(folder / name, plugins=[offering(records)], config=settings, **variables) as school,
    ):
        head = await enrol(school, 1, "Head Teacher", role=Role.ADMIN)
        pupils = [await enrol(school, 100 + number, f"Pupil{number}") for number in range(STUDENTS)]
        await head.say("Hello")  # The host imports its model client on the first call of any kind.
        for pupil in pupils:
            await practise(pupil)
        tune_interpreter()
        gc.freeze()  # As in `tutorbot run`.
        async with Watch(pupils, model_pid) as idle:
            await asyncio.sleep(2)
        started, cpu = time.perf_counter(), time.process_time()
        async with Watch(pupils, model_pid) as busy:
            await head.say(f"/ask {QUESTION}")
        seconds, cpu = time.perf_counter() - started, time.process_time() - cpu
        trace = await school.db.value("SELECT body FROM archive_parts WHERE kind = 'trace'")
    result = Result.model_validate_json(trace)
    verified = sum(citation.verified for citation in result.citations)
    assert result.complete and verified == len(result.citations) == FACTS * GROUPS
    calls = " + ".join(str(level.calls) for level in result.levels)
    lines = [
        f"{result.documents:,} documents, {len(result.unread):,} unread, {verified} rows, all verified",
        f"calls by level {calls}, cost {result.cost:.2f}, {seconds:.1f} s from /ask to the card, CPU {cpu:.1f} s",
        f"peak memory with the sandboxes {busy.peak >> 20} MiB (target: 1,024 MiB)",
        f"before asking, {idle}",
        f"while asking, {busy}",
    ]
    print(*(f"{name}: {line}" for line in lines), sep="\n", flush=True)


def run(*args):
    uvloop.run(ask(*args))


def main(folder):
    stored = []
    for number, each in enumerate(plant(DOCUMENTS, GROUPS)):
        (path := folder / str(number)).write_bytes(each.document.data)
        stored.append((path, each.document.id, each.document.type, date.fromisoformat(each.document.date)))
    os.sync()  # Or a student's commit would wait while the disk takes these files.
    with ProcessPoolExecutor(1, max_tasks_per_child=1) as pool:
        for name in SHAPES:
            pool.submit(run, name, folder, stored).result()


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        main(Path(scratch))
