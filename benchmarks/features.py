"""Each feature through the real `tutorbot run` and the real commands: in a new school, and in one of 100,000 learners.

    python -m benchmarks.features [new | large]

A time runs from the request to the reply that the row waits for: first in a fresh process, and then as the median of
three more. A stall is the longest that the process took meanwhile to answer a request that needs nothing but its loop.
"""

import asyncio
import os
import sys
import time
from collections import defaultdict
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

import aiohttp
import uvloop
from chess import Board
from chess.pgn import Game

from benchmarks import seed
from benchmarks.turn import deck
from benchmarks.workers import chess_move
from tests.support.model import Model
from tests.support.process import UNPACED, running, tutorbot
from tests.support.server import free_port
from tests.support.telegram import Telegram

REPEATS = 3
CONFIG = UNPACED | {"http": {"per_second": 100_000}}
KEY = {"Authorization": "Bearer key"}
LEARNER = ["/start", "/help", "/timezone Lisbon", "/progress", "/quests", "/badges", "/shop", "/league", "/decks"]
LEARNER += ["/learn", "/mistakes", "/placement", "/chess new", "/puzzle", "/negotiate", "/homework", "/mydata"]
LEARNER += ["/privacy", "/remind 9"]
STAFF = ["/classes", "/students", f"/student {seed.FIRST}", "/assign", "/health", "/digest"]


def game(dice, plies=60):
    board = Board()
    while board.ply() < plies and not board.is_game_over():
        board.push(dice.choice(list(board.legal_moves)))
    return str(Game.from_board(board))


class Bench:
    def __init__(self, folder, telegram, session):
        self.folder, self.telegram, self.session = folder, telegram, session
        self.dice, self.times, self.stalls = Random(7), defaultdict(list), defaultdict(float)

    async def time(self, row, work):
        async def probe():
            while True:
                asked = time.monotonic()
                async with self.session.get("/v1/models", headers=KEY):
                    self.stalls[row] = max(self.stalls[row], time.monotonic() - asked)
                await asyncio.sleep(0.005)

        probing, began = asyncio.create_task(probe()), time.monotonic()
        result = await work
        self.times[row].append(time.monotonic() - began)
        await asyncio.sleep(0.1)
        probing.cancel()
        return result

    def file(self, name, text):
        (self.folder / name).write_text(text)
        return self.folder / name

    async def post(self, path, body, headers):
        async with self.session.post(path, json=body, headers=headers) as reply:
            assert reply.status == 200, await reply.text()
            return await reply.content.readline()

    async def until_sent(self, user, command, kind):
        before = len(user.seen)
        user.send(command)
        await self.telegram.until(lambda: any(getattr(shown, kind) for shown in user.seen[before:]))

    async def in_telegram(self, round):
        learner, admin = self.telegram.user(seed.FIRST), self.telegram.user(1)
        for command in LEARNER:
            await self.time(f"`{command}`", learner.say(command))
        await learner.say("/chess new")
        await self.time("A chess move", learner.say(["e4", "d4", "Nf3", "c4"][round]))
        await self.time("`/review`, 30 moves", learner.upload(self.file("a.pgn", game(self.dice)), until="%"))
        await self.time("`/negotiate 1`", learner.say("/negotiate 1"))
        await self.time("A buyer's message", learner.say("Can you prove that? I offer 5% off if we pay in 15 days"))
        await self.time("`/finish`", learner.say("/finish"))
        words = self.file(f"words{round}.tsv", "".join(f"{a}\t{b}\n" for a, b in deck(1000 + round).items()))
        await self.time("`/import`, 1,000 cards", admin.upload(words, "/import", until="cards"))
        await self.time("`/test`", learner.say(f"/test words{round}"))
        await self.time("A misspelt answer", learner.say(next(iter(deck(1000 + round).values()))[:-1]))
        await learner.say("/new")
        await admin.say(f"/consent {seed.FIRST} yes")
        learner.press("answer_consent:True")
        await self.time("Free conversation", learner.say("What is a verb?", until="Well done"))
        for command in STAFF:
            await self.time(f"`{command.split()[0]}`", admin.say(command))
        await self.time("`/stats`", self.until_sent(admin, "/stats", "photo"))
        if not round:
            await self.time("`/export`", self.until_sent(admin, "/export", "document"))
        leaver = self.telegram.user(seed.FIRST + 1000 * (round + 1))
        await leaver.say("/forget")
        await self.time("`/forget`", leaver.tap("Yes"))

    async def over_http(self):
        body = {"messages": [{"role": "user", "content": chess_move(self.dice)}], "stream": True}
        await self.time("HTTP: a verdict", self.post("/v1/chat/completions", body, KEY))
        shown = await self.telegram.user(seed.FIRST).say("/board")
        link = {"Authorization": f"Bearer {str(shown.markup).partition('link=')[2].partition(chr(39))[0]}"}
        await self.time("Board: a new game", self.post("/pages/turn", {"text": "/chess new"}, link))
        await self.time("Board: a move", self.post("/pages/turn", {"text": f"{self.dice.choice('abfgh')}3"}, link))

    async def at_the_shell(self):
        pgn, words = self.file("b.pgn", game(self.dice)), self.folder / "words0.tsv"
        for command in (["--help"], ["chat"], ["doctor"], ["deck", "check", words], ["review", pgn], ["backup"]):
            row = f"`tutorbot {' '.join(word for word in command if isinstance(word, str))}`"
            data = {"TUTORBOT_DATA_DIR": self.folder / "data"}
            done = await self.time(row, asyncio.to_thread(tutorbot, *command, input="", **data))
            assert done.returncode == 0, done.stderr


async def measure(folder, size):
    if size == "large":
        await seed.seeded(folder)
        os.sync()  # Or a commit would wait while the disk takes the seed.
    port = free_port()
    options = {"TUTORBOT_HTTP": f":{port}", "TUTORBOT_API_KEY": "key", "TUTORBOT_PUBLIC_URL": "https://school.example"}
    options |= seed.SETTINGS | {"TUTORBOT_BACKUP_DAYS": "0", "config": CONFIG}
    async with (
        Telegram(limits=False) as telegram,
        Model("Well done!") as model,
        running(folder, telegram, model, ready="Serving Telegram", **options),
        aiohttp.ClientSession(f"http://127.0.0.1:{port}") as session,
    ):
        bench = Bench(folder, telegram, session)
        for round in range(1 + REPEATS):
            await bench.in_telegram(round)
            await bench.over_http()
        await bench.time("`/reload`", telegram.user(1).say("/reload"))  # Last, since it stops the engines.
        await bench.at_the_shell()
    return {
        row: [times[0], median(times[1:]) if times[1:] else None, bench.stalls[row]]
        for row, times in bench.times.items()
    }


def main(*sizes):
    columns = []
    for size in sizes or ("new", "large"):
        with TemporaryDirectory() as folder:
            columns.append(uvloop.run(measure(Path(folder), size)))
    print(f"| ms |{''.join(f' {size}: first | again | stall |' for size in sizes or ('new', 'large'))}")
    print(f"|{'---|' * (1 + 3 * len(columns))}")
    for row in columns[0]:
        cells = ["" if seconds is None else f"{1000 * seconds:,.0f}" for column in columns for seconds in column[row]]
        print(f"| {row} | {' | '.join(cells)} |")


if __name__ == "__main__":
    main(*sys.argv[1:])
