"""Grading, importing and turns of the language tutor, through the whole pipeline in one process, on SQLite.

python -m benchmarks.language
"""

import asyncio
import csv
import gc
import os
import time
from collections import defaultdict
from pathlib import Path
from random import Random
from statistics import fmean, quantiles
from tempfile import TemporaryDirectory

import uvloop
import xlsxwriter

from bot.api import Statement
from plugins.language.grading import grade
from plugins.language.progress import REMEMBER
from tests.plugins.language.pupil import Pupil, deck_file
from tests.support import SHARED
from tests.support.school import open_school

LARGE, SMALL, HISTORY = 100_000, 100, 3000


def misspellings():
    if not (path := SHARED / "data/decks/toefl_spell.tsv").exists():
        print("Misspellings: skipped, since ../shared is absent")
        return
    rows = list(csv.DictReader(path.read_text().splitlines(), delimiter="\t", quoting=csv.QUOTE_NONE))
    for name, language in (("in a course", "en"), ("in a deck", None)):
        close = fmean(grade(row["Misspelling"], [row["Correction"]], language).result == "close" for row in rows)
        print(f"Misspellings graded close {name}: {close:.1%} of {len(rows)} (target: 80%)")


def cards(count):
    random = Random(count)

    def phrase(length):
        return " ".join("".join(random.choices("abcdeãéfgilmnoprstu", k=random.randint(3, 7))) for _ in range(length))

    return {f"{phrase(n % 4)} {n}".strip(): f"{phrase(n % 4 + 1)} {n}" for n in range(count)}


def workbook(path, pairs):
    with xlsxwriter.Workbook(path) as book:
        sheet = book.add_worksheet()
        for row, pair in enumerate(pairs.items()):
            sheet.write_row(row, 0, pair)
    return path


async def imports(school, name, path):
    """Time an import while another learner answers, and while a ticker watches the event loop."""
    other, waits, stalls = Pupil(school.person(2, "pt")), [], []
    await other.finish("/learn")  # What a first lesson loads is no part of an import.

    async def tick():
        while not upload.done():
            start = time.perf_counter()
            await asyncio.sleep(0.002)
            stalls.append(time.perf_counter() - start - 0.002)

    began, used = time.perf_counter(), sum(os.times()[:4])
    upload = asyncio.create_task(school.admin.upload(path))
    ticker = asyncio.create_task(tick())
    while not upload.done():
        start = time.perf_counter()
        await (other.say(other.solution) if other.exercise else other.say("/learn"))
        waits.append(time.perf_counter() - start)
        await asyncio.sleep(0.02)
    seconds, used = time.perf_counter() - began, sum(os.times()[:4]) - used
    await ticker
    count = upload.result().one("deck_imported")["cards"]
    usual = quantiles(waits, n=20)[-1]
    print(
        f"{name}: {count} cards in {seconds:.1f} s ({used:.1f} s of CPU; target: under 5 s);"
        f" another learner's turn p95 {usual * 1e3:.0f} ms, worst {max(waits) * 1e3:.0f} ms;"
        f" longest stall {max(stalls) * 1e3:.0f} ms (target: under 50)"
    )


async def give_history(school, key):
    """As if the learner had met the first thousands of the large deck's cards, none of which is due."""
    deck = await school.db.one("SELECT id, edition FROM language_decks WHERE name = 'large'")
    sql = "SELECT item FROM language_cards WHERE edition = :edition AND position < :count"
    today = school.host.clock().toordinal()
    memory = {"stability": 90.0, "difficulty": 3.0, "seen": today - 9, "due": today + 300, "rung": 4, "missed": 0}
    items = await school.db.column(sql, edition=deck["edition"], count=HISTORY)
    await school.db.commit(
        Statement(REMEMBER, [memory | {"learner": key, "deck": deck["id"], "item": i} for i in items])
    )


async def turns(school, small, large):
    """The cases take turns, so that a busy machine slows them alike."""
    cases = {"course": ("english", None), f"{SMALL} cards": ("small", small), f"{LARGE} cards": ("large", large)}
    cases[f"{LARGE} cards, {HISTORY} met"] = cases[f"{LARGE} cards"]
    pupils = {name: Pupil(school.person(10 + n, "pt"), pairs) for n, (name, (_, pairs)) in enumerate(cases.items())}
    await give_history(school, "tg:13")
    spent = defaultdict(list)
    for day in range(16):
        school.wait(days=1)
        for name, pupil in pupils.items():
            start = time.process_time()
            await pupil.say(f"/learn {cases[name][0]}")
            spent[name, "start", day > 0].append(time.process_time() - start)
            while pupil.exercise:
                start = time.process_time()
                await pupil.say(pupil.solution)
                spent[name, "answer", day > 0].append(time.process_time() - start)
    print(f"Target: a turn costs the same, within 20%, with {LARGE} cards as with {SMALL}")
    for name in cases:
        start, answer = (fmean(spent[name, kind, True]) * 1e3 for kind in ("start", "answer"))
        print(f"CPU, {name}: {answer:.2f} ms for an answer and the next exercise; {start:.2f} ms to start a lesson")


async def main(folder):
    small, large = cards(SMALL), cards(LARGE)
    text, sheet = deck_file(folder, large, "large.tsv"), workbook(folder / "sheet.xlsx", large)
    gc.freeze()  # These 100,000 pairs are the benchmark's own, and no load on the tutor's collector.
    async with open_school(folder) as school:
        await school.admin.upload(deck_file(folder, small, "small.tsv"))
        for name, path in (("TSV", text), ("TSV again, as an update", text), ("XLSX", sheet)):
            await imports(school, name, path)
        await turns(school, small, large)


if __name__ == "__main__":
    misspellings()
    with TemporaryDirectory() as scratch:
        uvloop.run(main(Path(scratch)))
