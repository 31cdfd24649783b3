"""A question over the planted archive of 140 documents, beside its floor and beside `rlms`.

python -m benchmarks.archive

A scripted model on loopback takes 200 ms a call, and is reached through the real gate and `openai` client.
`rlms` runs too when RLMS_PYTHON names an interpreter that has it: `pip install rlms==0.1.3` in a venv of its own.
"""

import asyncio
import json
import math
import os
import sys
import time
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path
from statistics import median
from subprocess import PIPE
from tempfile import TemporaryDirectory

import aiohttp
import uvloop

from bot.operator import operator_task
from plugins.archive.answers import answering, saved
from plugins.archive.settings import Settings
from plugins.archive.shell.planted import QUESTION, plant, score
from plugins.archive.sources.school import Archive
from tests.plugins.archive.scripted import config
from tests.support.school import open_school

DELAY, TURNS, SUBCALLS, FACTS, UNREAD = 0.2, 4, 23, 16, 117
RUNS = 7
RLMS_CHARACTERS = 24_459


@asynccontextmanager
async def process(*command):
    """A child that ends when its input does."""
    child = await asyncio.create_subprocess_exec(*command, stdin=PIPE, stdout=PIPE)
    try:
        yield child
    finally:
        child.stdin.close()
        await child.wait()


@asynccontextmanager
async def scripted_model():
    """Its settings and its process id."""
    async with process(sys.executable, "-m", "tests.plugins.archive.scripted", str(DELAY)) as child:
        yield json.loads(await child.stdout.readline()), child.pid


async def sent_to_root(url):
    """The characters of a run's root turns, once it is seen to have made the same calls as any other."""
    async with aiohttp.ClientSession() as session, session.get(url.replace("/v1", "/sent")) as response:
        sent = await response.json()
    assert (sent["scripted calls"], sent["reader calls"]) == (TURNS, SUBCALLS)
    return sent["scripted characters"]


async def compare(folder):
    made = list(plant())
    documents, facts = [each.document for each in made], [fact for each in made for fact in each.facts]
    async with AsyncExitStack() as stack:
        variables, _ = await stack.enter_async_context(scripted_model())
        school = await stack.enter_async_context(open_school(folder, config=config(), **variables))
        task, url = operator_task(school.host), variables["OPENAI_BASE_URL"]

        async def ours(width):
            settings = Settings(sub_model="reader", max_concurrent_subcalls=width)
            id, opened = saved.opening(task, QUESTION)
            await task.db.commit(opened)
            started, cpu = time.perf_counter(), time.process_time()
            result = await answering.answer(
                task, id, QUESTION, Archive(documents), settings, lambda _: asyncio.sleep(0)
            )
            spent = time.perf_counter() - started, time.process_time() - cpu
            assert sum(each.found for each in score(result, facts).values()) == FACTS and len(result.unread) == UNREAD
            return spent

        async def theirs(width):
            run = {"url": url, "width": width, "question": QUESTION, "documents": [d.as_dict() for d in documents]}
            peer.stdin.write(json.dumps(run).encode() + b"\n")
            answer = json.loads(await peer.stdout.readline())
            assert answer["rows"] == FACTS
            return answer["seconds"], answer["cpu"]

        sides = {"Tutorbot": ours}
        if python := os.environ.get("RLMS_PYTHON"):
            peer = await stack.enter_async_context(process(python, Path(__file__).with_name("archive_rlms.py")))
            sides["rlms"] = theirs
        else:
            print("rlms: not run. Set RLMS_PYTHON to an interpreter that has rlms 0.1.3.")

        characters = {}
        for width in (32, 16):  # Tutorbot's default, and that of `rlms`.
            floor, runs = DELAY * (TURNS + math.ceil(SUBCALLS / width)), {name: [] for name in sides}
            for _ in range(1 + RUNS):
                for name, side in sides.items():
                    runs[name].append(await side(width))
                    characters[name] = await sent_to_root(url)
            for name, (_, *warm) in runs.items():
                seconds, cpu = zip(*warm, strict=True)
                print(
                    f"{name}, {width} at once: {median(seconds):.2f} s ({min(seconds):.2f}-{max(seconds):.2f}), "
                    f"CPU {median(cpu):.2f} s, {median(seconds) / floor - 1:.0%} over the floor of {floor:.1f} s"
                    + " (target: 15%)"
                    * (name == "Tutorbot")
                )
        sent = ", ".join(f"{name} {count:,}" for name, count in characters.items())
        print(f"Characters sent to the root model: {sent} (target: {RLMS_CHARACTERS // 2:,})")


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        uvloop.run(compare(Path(scratch)))
