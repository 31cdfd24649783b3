"""The verdicts against Lichess's labels, their cost beside an engine spawned for each move, and the tricks they name.

    python -m benchmarks.chess_verdicts [--all] [--tuning]

The search limits and the scale of scores were tuned on the odd games of annotated.pgn. This reports on the even ones:
on a sample of their moves or, in about five minutes, on `--all`.
"""

import asyncio
import csv
import resource
import sys
import time
from collections import Counter
from itertools import islice
from random import Random

import chess.engine
import chess.pgn
import psutil

from plugins.chess import coach, engine
from plugins.chess.engine import Engines
from plugins.chess.rules.puzzles import Puzzle
from plugins.chess.rules.tactics import PIECE, find_tactic, gain
from plugins.chess.tools import stockfish
from tests.support import SHARED

DATA = SHARED / "data" / "chess"
LABELS = {chess.pgn.NAG_BLUNDER: "blunder", chess.pgn.NAG_MISTAKE: "mistake", chess.pgn.NAG_DUBIOUS_MOVE: "inaccuracy"}
TAGS = {"fork": "fork", "skewer": "skewer", "pin": "pin", "discovery": "discoveredAttack"}
SAMPLE = 700
SPAWN_ONE_IN = 12


def labelled_moves(tuning=False):
    with (DATA / "annotated.pgn").open(encoding="utf-8") as file:
        games = list(iter(lambda: chess.pgn.read_game(file), None))
    for game in games[0 if tuning else 1 :: 2]:
        board = game.board()
        for node in game.mainline():
            yield board.copy(stack=20), node.move, next((LABELS[nag] for nag in node.nags if nag in LABELS), "fine")
            board.push(node.move)


async def judge_all(moves):
    """The verdicts, and CPU ms for each. No search is remembered, so none is helped by the move before."""
    engine.REMEMBERED = 0
    async with Engines(stockfish(), 1) as engines:
        await engines.best(chess.Board(), 1)
        process = psutil.Process(engines.engines[0].pid)
        start, verdicts = time.process_time() + sum(process.cpu_times()[:2]), []
        for board, move, _ in moves:
            verdicts.append(await coach.judge(engines, board, move))
        return verdicts, 1000 * (time.process_time() + sum(process.cpu_times()[:2]) - start) / len(moves)


def spawning(moves):
    def cpu():
        return time.process_time() + sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])

    start = cpu()
    for board, move, _ in moves:
        after = board.copy()
        after.push(move)
        with chess.engine.SimpleEngine.popen_uci(stockfish()) as spawned:
            for position in (board, after):
                spawned.analyse(position, chess.engine.Limit(depth=15), info=chess.engine.INFO_SCORE)
            spawned.quit()
    return 1000 * (cpu() - start) / len(moves)


def tricks():
    named, tagged = Counter(), Counter()
    with (DATA / "puzzles.csv").open(encoding="utf-8") as file:
        for row in islice(csv.DictReader(file), 10_000, None):
            board, solution = Puzzle("", row["FEN"], row["Moves"], 0, "").unfold()
            if gain(board, solution) >= PIECE and (tactic := find_tactic(board, solution)) and tactic.trick in TAGS:
                named[tactic.trick] += 1
                tagged[tactic.trick] += TAGS[tactic.trick] in row["Themes"].split()
    for trick, count in named.items():
        print(f"{trick}: named in {count} puzzles, of which Lichess tags {tagged[trick] / count:.0%} so")


async def main():
    moves = list(labelled_moves("--tuning" in sys.argv))
    Random(1).shuffle(moves)
    moves = moves if "--all" in sys.argv else moves[:SAMPLE]
    verdicts, cpu = await judge_all(moves)
    pairs = Counter(
        (v.grade if v.grade not in ("best", "good") else "fine", m[2]) for v, m in zip(verdicts, moves, strict=True)
    )
    ours, theirs = (sum(n for pair, n in pairs.items() if pair[side] == "blunder") for side in (0, 1))
    both = pairs["blunder", "blunder"]
    print(
        f"{len(moves)} moves. Same class as Lichess: {sum(n for (a, b), n in pairs.items() if a == b) / len(moves):.1%}"
    )
    print(f"Always 'fine': {sum(label == 'fine' for *_, label in moves) / len(moves):.1%}")
    print(f"Blunder precision {both / ours:.0%}, recall {both / theirs:.0%} (of {theirs})")
    print(f"Blunders called fine: {pairs['fine', 'blunder']}; fine moves called blunders: {pairs['blunder', 'fine']}")
    some = moves[::SPAWN_ONE_IN]
    spawned = await asyncio.to_thread(spawning, some)
    print(f"CPU a verdict: {cpu:.1f} ms; spawned, on {len(some)} of them: {spawned:.0f} ms; {spawned / cpu:.1f}x")
    tricks()


if __name__ == "__main__":
    asyncio.run(main())
