"""`python -m tests.bot.backups.release` keeps a school of this release, which every later one must open.

The school is made by dialogues with every plugin, and left with a lesson, a game and a negotiation unfinished.
"""

import asyncio
import json
import tomllib
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.backups import sqlite
from bot.backups.vault import open_vault
from plugins.negotiation.library import SHIPPED
from tests.plugins.archive.scripted import repl
from tests.plugins.chess.players import HANGING_QUEEN, MATE_IN_ONE
from tests.plugins.language.pupil import ANIMALS, Pupil, deck_file
from tests.plugins.negotiation.players import begin, play_skilfully
from tests.plugins.school.campus import open_campus
from tests.support import ROOT
from tests.support.model import Model, parrot
from tests.support.school import open_school

RELEASES = Path(__file__).parent / "releases"
LINGUIST, PLAYER, BUYER, TEACHER, FORGOTTEN = 11, 12, 21, 10, 23
CITE = 'FINAL([{"doc": d["id"], "quote": d["text"].splitlines()[-1]} for d in context[:2]])'


async def study(campus, folder):
    await Pupil(campus.pupil).finish("/learn")
    await campus.admin.upload(deck_file(folder, ANIMALS), "/import")
    await campus.red.say("/assign animals")
    await campus.red.tap("animals")
    await campus.red.say("2027-02-20")
    await campus.pupil.upload(deck_file(folder, {"sun": "sol", "moon": "lua"}, "sky.tsv"), "/import")
    pupil = Pupil(campus.pupil, ANIMALS)
    for _ in range(3):
        await pupil.finish("/test animals")
        campus.school.wait(days=1)
    await pupil.say("/test animals")
    await pupil.say("bicho")
    await pupil.tap("My answer was right")
    await campus.red.say("/appeals")
    await campus.red.tap("Accept")
    await pupil.say("/test animals")
    return pupil.solution


async def play_chess(player):
    await player.say(f"/chess {MATE_IN_ONE}")
    await player.say("Ra8")
    await player.say("/puzzle")
    await player.tap("Solution")
    await player.say(f"/chess {HANGING_QUEEN}")
    return (await player.say("Bxe5")).one("position")["fen"]


async def negotiate(campus, buyer):
    await campus.blue.upload(SHIPPED / "1-laptops.yaml")
    await play_skilfully(buyer)
    await begin(buyer, "2")
    await buyer.say("What matters most to you?")


async def run_the_school(campus, folder):
    await campus.red.say(f"/consent {LINGUIST} yes")
    await campus.school.person(PLAYER).press("league_take_part:False")
    await campus.school.person(22).say("/language pt")
    await campus.blue.say("/consent 22 yes")
    await campus.school.person(22).say("olá, tudo bem?")
    await campus.pupil.say("/remind 9")
    await campus.red.say(f"/grant {PLAYER} xp 5")
    (notes := folder / "notes.md").write_text("The club meets on Fridays.")
    await campus.red.upload(notes)
    await campus.red.press("answer_consent:True")
    await campus.red.say("/ask when does the club meet?")
    leaver = campus.school.person(FORGOTTEN)
    await leaver.say("/forget")
    await leaver.tap("Yes")


async def make(folder, backup):
    """Writes the backup, and beside it what its learners must find on their return."""
    async with (
        Model(lambda body: repl(CITE) if "```repl" in body["messages"][0]["content"] else parrot(body)) as model,
        open_school(folder, model=model, config={"narrate": []}) as school,
    ):
        campus = await open_campus(school)
        expected = {"answer": await study(campus, folder), "fen": await play_chess(school.person(PLAYER))}
        await negotiate(campus, school.person(BUYER))
        await run_the_school(campus, folder)
        expected["at"] = school.host.clock().isoformat()
        expected["progress"] = {
            id: (await school.person(id).say("/progress")).one("state") for id in (LINGUIST, PLAYER, BUYER)
        }
        await school.host.gate.meter.flush()
        async with open_vault(school.host.settings) as vault:
            await vault.back_up("release", school.host.clock(), backup)
            tables = sqlite.tables(vault.file)
        empty = [table for table in tables if not await school.db.one(f"SELECT 1 FROM {table}")]
    backup.with_suffix(".json").write_text(json.dumps(expected, indent=1) + "\n")
    return empty


if __name__ == "__main__":
    path = RELEASES / f"{tomllib.loads((ROOT / 'pyproject.toml').read_text())['project']['version']}.zip"
    with TemporaryDirectory() as scratch:
        empty = asyncio.run(make(Path(scratch), path))
    print(f"{path}: {path.stat().st_size:,} bytes. Tables with no rows: {', '.join(empty)}")
