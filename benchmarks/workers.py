"""Turns a second through Telegram's stand-in, on one worker and on two, each held to a core of its own.

    python -m benchmarks.workers

A chess turn is a verdict, with its picture, on a position that no worker has seen. PostgreSQL and the stand-in share
the same cores, so CPU a turn is given too: for the workers with their engines, and for PostgreSQL.
"""

import asyncio
import os
import time
from contextlib import AsyncExitStack
from functools import partial
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import chess
import psutil
import uvloop

from tests.support.postgres import postgres_server
from tests.support.process import UNPACED, running
from tests.support.telegram import Telegram

LEARNERS = 40


def chess_move(dice):
    board = chess.Board()
    for _ in range(dice.randint(10, 30)):
        if not board.is_game_over():
            board.push(dice.choice(list(board.legal_moves)))
    return chess_move(dice) if board.is_game_over() else f"{board.fen()} {dice.choice(list(board.legal_moves))}"


def cpu(processes):
    return sum(sum(each.cpu_times()[:4]) for process in processes for each in (process, *process.children()))


async def measure(folder, cluster, workers):
    dice, cores = Random(1), sorted(os.sched_getaffinity(0))
    options = {"config": UNPACED, "quiz": True, "TUTORBOT_DATABASE_URL": f"{cluster}/postgres"}
    async with Telegram(limits=False) as telegram, AsyncExitStack() as stack:
        pins = [partial(os.sched_setaffinity, 0, {core}) for core in cores[:workers]]
        bots = [await stack.enter_async_context(running(folder, telegram, limit=pin, **options)) for pin in pins]
        groups = [[psutil.Process(bot.process.pid) for bot in bots], [psutil.Process(cluster.pid())]]
        await asyncio.sleep(3)  # For them to share out the learners.

        async def load(texts):
            async def learner(number):
                for text in texts[number::LEARNERS]:
                    await telegram.user(100 + number).say(text)

            await asyncio.gather(*map(learner, range(LEARNERS)))

        for kind, make, turns in (("chess", partial(chess_move, dice), 400), ("graded", lambda: "/did", 4000)):
            await load([make() for _ in range(LEARNERS)])
            texts = [make() for _ in range(turns)]
            before, began = list(map(cpu, groups)), time.monotonic()
            await load(texts)
            rate = turns / (time.monotonic() - began)
            ours, database = (1000 * (cpu(group) - was) / turns for group, was in zip(groups, before, strict=True))
            print(f"| {kind} | {workers} | {rate:.0f} | {ours:.1f} ms | {database:.1f} ms |", flush=True)


def main():
    print("| Turn | Workers | A second | Workers' CPU a turn | PostgreSQL's |\n|---|---|---|---|---|")
    for workers in (1, 2):
        with TemporaryDirectory() as folder, postgres_server(fsync="on") as cluster:
            uvloop.run(measure(Path(folder), cluster, workers))


if __name__ == "__main__":
    main()
