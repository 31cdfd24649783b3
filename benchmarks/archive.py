"""Times the archive against a scripted model on loopback, through the real host, gate and `openai` client.

python -m benchmarks.archive peers [--rlms PYTHON]    140 documents, beside the floor and `rlms`
python -m benchmarks.archive scale --depth 1|2        6,400 documents through /ask, while students take turns
"""

import asyncio
import gc
import json
import math
import statistics
import sys
import time
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, suppress
from datetime import date
from itertools import cycle
from pathlib import Path
from subprocess import PIPE
from tempfile import TemporaryDirectory
from typing import Any

import aiohttp
import click
import psutil
import uvloop

from bot.api import Record, Role
from bot.operator import operator_task
from plugins.archive import answering, saved
from plugins.archive.planted import QUESTION, plant, score
from plugins.archive.result import Result
from plugins.archive.school import Archive
from plugins.archive.settings import Settings
from tests.plugins.archive.school import enrol, offering
from tests.plugins.archive.scripted import config
from tests.support.school import Person, open_school

DELAY = 0.2


@asynccontextmanager
async def process(*command: str) -> AsyncIterator[Any]:
    """A helper that ends when its input does."""
    child = await asyncio.create_subprocess_exec(*command, stdin=PIPE, stdout=PIPE)
    assert child.stdin
    try:
        yield child
    finally:
        child.stdin.close()
        await child.wait()


@asynccontextmanager
async def scripted_model() -> AsyncIterator[tuple[dict[str, str], int]]:
    async with process(sys.executable, "-m", "tests.plugins.archive.scripted", str(DELAY)) as child:
        yield json.loads(await child.stdout.readline()), child.pid


async def sent(url: str) -> dict[str, int]:
    async with aiohttp.ClientSession() as session, session.get(url.replace("/v1", "/sent")) as response:
        return dict(await response.json())


async def compare(folder: Path, rlms: str | None, runs: int) -> None:
    made = list(plant())
    documents, facts = [each.document for each in made], [fact for each in made for fact in each.facts]
    peer_command = [rlms, str(Path(__file__).with_name("archive_rlms.py"))] if rlms else ["cat"]
    async with (
        scripted_model() as (variables, _),
        process(*peer_command) as peer,
        open_school(folder, config=config(), **variables) as school,
    ):
        task, url = operator_task(school.host), variables["OPENAI_BASE_URL"]

        async def ours(width: int) -> float:
            settings = Settings(sub_model="reader", max_concurrent_subcalls=width)
            id, opened = saved.opening(task, QUESTION)
            await task.db.commit(opened)
            started = time.perf_counter()
            result = await answering.answer(
                task, id, QUESTION, Archive(documents), settings, lambda _: asyncio.sleep(0)
            )
            seconds = time.perf_counter() - started
            assert sum(each.found for each in score(result, facts).values()) == 16 and len(result.unread) == 117
            return seconds

        async def theirs(width: int) -> float:
            run = {"url": url, "width": width, "question": QUESTION, "documents": [d.as_dict() for d in documents]}
            peer.stdin.write(json.dumps(run).encode() + b"\n")
            answer = json.loads(await peer.stdout.readline())
            assert answer["rows"] == 16
            return float(answer["seconds"])

        sides = {"Tutorbot": ours} | ({"rlms": theirs} if rlms else {})
        for width in (32, 16):
            floor = DELAY * (4 + math.ceil(23 / width))
            times: dict[str, list[float]] = {name: [] for name in sides}
            totals = {}
            for _ in range(runs + 1):
                for name, side in sides.items():
                    times[name].append(await side(width))
                    totals[name] = await sent(url)
            for name, (_, *warm) in times.items():
                median = statistics.median(warm)
                print(
                    f"{name:8} at {width}: {median:.2f} s ({min(warm):.2f}-{max(warm):.2f}), "
                    f"{median / floor - 1:.0%} over the floor of {floor:.1f} s; {totals[name]}"
                )


async def under_load(folder: Path, depth: int, documents: int, groups: int) -> None:
    stored = []
    for number, each in enumerate(plant(documents, groups)):
        (path := folder / str(number)).write_bytes(each.document.data)
        stored.append((path, each.document.id, each.document.type, date.fromisoformat(each.document.date)))

    def records(keys: list[str]) -> Iterator[Record]:
        for number, (path, id, type, day) in enumerate(stored):
            yield Record(id, type, id, day, keys[number % len(keys)], path.read_text("utf-8"))

    caps = {"max_subcalls": 1000, "max_turns": 100, "max_cost": 20}
    async with scripted_model() as (variables, model_pid):
        settings = config(depth=depth, root_model="scripted" if depth == 1 else "deep", **caps)
        async with open_school(folder, plugins=[offering(records)], config=settings, **variables) as school:
            head = await enrol(school, 1, "Head Teacher", role=Role.ADMIN)
            pupils = [await enrol(school, number, f"Pupil{number}") for number in range(100, 140)]
            turns: list[float] = []
            stalls: list[float] = []
            peak = 0

            async def students() -> None:
                for pupil in cycle(pupils):
                    due = time.perf_counter() + 0.05
                    await asyncio.sleep(0.05)
                    await practise(pupil)
                    turns.append(time.perf_counter() - due)

            async def ticks() -> None:
                while True:
                    before = time.perf_counter()
                    await asyncio.sleep(0.005)
                    stalls.append(time.perf_counter() - before - 0.005)

            async def memory() -> None:
                nonlocal peak
                while True:
                    peak = max(peak, await asyncio.to_thread(resident, model_pid))
                    await asyncio.sleep(0.5)

            def latency(label: str) -> None:
                p95 = statistics.quantiles(turns, n=20)[-1]
                print(
                    f"{label}: {len(turns)} students' turns, median {statistics.median(turns) * 1000:.0f} ms, "
                    f"p95 {p95 * 1000:.0f} ms, worst {max(turns) * 1000:.0f} ms; "
                    f"longest stall of the loop {max(stalls) * 1000:.0f} ms"
                )

            await head.say("Hello")  # The host imports its model client on the first call of any kind.
            for pupil in pupils:
                await practise(pupil)
            sys.setswitchinterval(0.001)  # These two are as in `tutorbot run`.
            gc.freeze()
            watchers = [asyncio.create_task(watch()) for watch in (students, ticks, memory)]
            await asyncio.sleep(3)
            latency("Idle")
            turns.clear()
            stalls.clear()
            started = time.perf_counter()
            await head.say(f"/ask {QUESTION}")
            seconds = time.perf_counter() - started
            for watcher in watchers:
                watcher.cancel()
            latency("Asking")
            result = Result.model_validate_json(
                await school.db.value("SELECT body FROM archive_parts WHERE kind = 'trace'")
            )
    verified = sum(citation.verified for citation in result.citations)
    print(
        f"{result.documents} documents, {len(result.unread)} unread; {verified} of {len(result.citations)} rows verify"
    )
    print(f"{seconds:.1f} s from /ask to the card, {result.seconds:.1f} s of it in the engine; cost {result.cost:.2f}")
    print(f"Peak memory, with the sandboxes: {peak >> 20} MiB", *result.levels, sep="\n")
    assert result.complete and verified == 16 * groups


async def practise(pupil: Person) -> None:
    """One turn of a lesson: the first choice of an open exercise, or else a new lesson."""
    answer = await (pupil.press(pupil.buttons[0]["data"]) if pupil.buttons else pupil.say("/learn"))
    pupil.buttons = answer.buttons


def resident(but_pid: int) -> int:
    """Bytes in use by this process and its children, with pages that they share counted once."""
    total, me = 0, psutil.Process()
    for each in [me, *me.children()]:
        with suppress(psutil.Error):
            total += each.memory_full_info().pss * (each.pid != but_pid)
    return total


@click.group(help=__doc__)
def main() -> None: ...


@main.command()
@click.option("--rlms", help="A Python interpreter that has rlms 0.1.3.")
@click.option("--runs", default=7)
def peers(rlms: str | None, runs: int) -> None:
    with TemporaryDirectory() as folder:
        uvloop.run(compare(Path(folder), rlms, runs))


@main.command()
@click.option("--depth", type=click.IntRange(1, 2), default=1)
@click.option("--documents", default=6400)
@click.option("--groups", default=38)
def scale(depth: int, documents: int, groups: int) -> None:
    with TemporaryDirectory() as folder:
        uvloop.run(under_load(Path(folder), depth, documents, groups))


if __name__ == "__main__":
    main()
