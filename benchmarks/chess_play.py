"""How long a child waits for a move's answer, through the real `tutorbot run`, and how the levels rank.

    python -m benchmarks.chess_play [waits | levels]

Each move is a different one from the held-out games of annotated.pgn. The Telegram and model servers are stand-ins on
loopback, with no rate limit and a model that takes a second.
"""

import asyncio
import os
import sys
import time
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory

import chess
from openai import AsyncOpenAI

from benchmarks.chess_verdicts import labelled_moves
from plugins.chess import coach
from plugins.chess.engine import Engines
from plugins.chess.rules.levels import LEVELS
from plugins.chess.rules.positions import ending
from plugins.chess.tools import stockfish
from tests.plugins.chess.players import CONFIG, beginner
from tests.support.model import Model
from tests.support.process import UNPACED, running
from tests.support.server import free_port
from tests.support.telegram import Telegram

KEY = "a-key-for-the-benchmark"
CHILDREN = 30
GAMES = 20


def report(name, seconds):
    p95 = quantiles(seconds, n=20)[-1]
    setting = f"{len(seconds)} moves, load {os.getloadavg()[0]:.1f}"
    print(f"{name}: median {1000 * median(seconds):.0f} ms, p95 {1000 * p95:.0f} ms ({setting})", flush=True)


async def timed(work):
    start = time.perf_counter()
    await work
    return time.perf_counter() - start


async def waits():
    moves = [(board.fen(), move.uci()) for board, move, _ in labelled_moves() if not ending(board)]
    random, port = Random(1), free_port()
    random.shuffle(moves)
    http = {"TUTORBOT_HTTP": f"127.0.0.1:{port}", "TUTORBOT_API_KEY": KEY}
    with TemporaryDirectory() as folder:
        async with (
            Telegram(limits=False) as telegram,
            Model(delay=1) as model,
            running(Path(folder), telegram, model, config=CONFIG | UNPACED, ready="Serving HTTP", **http),
            AsyncOpenAI(base_url=f"http://127.0.0.1:{port}/v1", api_key=KEY) as client,
        ):
            users = [telegram.user(100 + number) for number in range(CHILDREN)]

            async def set_up(user):
                fen, move = moves.pop()
                await user.say(f"/chess {fen}", until="You play")
                return move

            async def play(user, move, think):
                """Until the last picture of the answer has arrived, which is the one with buttons."""
                await asyncio.sleep(think)
                shown, start = len(user.seen), time.perf_counter()
                user.send(move)
                await telegram.until(lambda: any(message.buttons for message in user.seen[shown:]), topic=user.id)
                return time.perf_counter() - start

            async def first_chunk():
                messages = [{"role": "user", "content": " ".join(moves.pop())}]
                async with await client.chat.completions.create(
                    model="tutorbot", messages=messages, stream=True
                ) as stream:
                    assert (await anext(stream)).events[0]["type"] == "move_verdict"

            async def crowd(think):
                chosen = await asyncio.gather(*map(set_up, users))
                await asyncio.sleep(2)
                return await asyncio.gather(
                    *(play(user, move, think()) for user, move in zip(users, chosen, strict=True))
                )

            await crowd(lambda: 0)  # Start both engines, and the model's client.
            report("One child, Telegram", [await play(users[0], await set_up(users[0]), 0.1) for _ in range(200)])
            report("A FEN and a move, first chunk through openai", [await timed(first_chunk()) for _ in range(200)])
            report(
                f"{CHILDREN} children within 5 s",
                [wait for _ in range(5) for wait in await crowd(lambda: random.uniform(0, 5))],
            )
            report(
                f"{CHILDREN} children in the same instant", [wait for _ in range(5) for wait in await crowd(lambda: 0)]
            )


async def levels():
    """Level 0 is the stand-in for a beginner."""
    async with Engines(stockfish(), 1) as engines:
        for first, second in [(0, 1), (0, 2), (0, 3), *((level + 1, level) for level in list(LEVELS)[:-1])]:
            results = []
            for number in range(GAMES):
                board, random, color = chess.Board(), Random(f"{first} {second} {number}"), number % 2 == 0
                while not ending(board):
                    level = first if board.turn == color else second
                    board.push(await coach.reply(engines, board, level, random) if level else beginner(board, random))
                results.append("drawn" if not board.is_checkmate() else "lost" if board.turn == color else "won")
            score = ", ".join(f"{result} {results.count(result)}" for result in ("won", "drawn", "lost"))
            print(f"{f'Level {first}' if first else 'Beginner'} against level {second}: {score}", flush=True)


if __name__ == "__main__":
    asyncio.run(levels() if "levels" in sys.argv else waits())
