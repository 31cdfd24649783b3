"""The questions that the coach puts to the engine."""

import asyncio
from random import Random

from chess import Board, Move
from chess.engine import Mate

from plugins.chess.engine import Engines
from plugins.chess.rules.grading import Line, in_doubt
from plugins.chess.rules.levels import LEVELS, noticed
from plugins.chess.rules.positions import after, ending, recent
from plugins.chess.rules.reviews import Judged
from plugins.chess.rules.verdicts import Verdict, assess

GLANCE = 8_000  # Nodes for each position. This settles three moves in four.
STUDY = 40_000  # For the rest: nodes to find the best move,
TRIAL = 30_000  # and to try the one played. The two run side by side, which nearly halves the longest waits.


async def judge(engines: Engines, board: Board, move: Move, *, hurry: bool = True) -> Verdict:
    """Without `hurry` it takes one engine at a time."""
    if board.gives_checkmate(move):
        mate = Line(Mate(1), (move,))
        return assess(board, mate, mate)
    best = (await engines.search(board, GLANCE))[0]
    played = best if move == best.moves[0] else await _line_after(engines, board, move)
    verdict = assess(board, best, played)
    if played is best or not (in_doubt(best.score, played.score) or (verdict.hangs and verdict.drop < 10)):
        return verdict
    if not hurry:
        await engines.search(board, STUDY)  # Its answer is remembered.
    [studied], [tried] = await asyncio.gather(engines.search(board, STUDY), engines.search(board, TRIAL, among=[move]))
    if not ending(after(board, move)):
        played = _fuller(studied if studied.moves[0] == move else tried, played)
    return assess(board, _fuller(studied, best), played)


async def _line_after(engines: Engines, board: Board, move: Move) -> Line:
    answer = await engines.best(after(board, move), GLANCE)
    mate = (-answer.score).mate()
    return Line(Mate(mate + 1) if mate and mate > 0 else -answer.score, (move, *answer.moves))


def _fuller(deep: Line, quick: Line) -> Line:
    """Stockfish cuts a line short where it meets its own hash; the quick one may show how it goes on."""
    return Line(deep.score, quick.moves) if quick.moves[: len(deep.moves)] == deep.moves else deep


async def best_beside(engines: Engines, board: Board, wrong: Move) -> Line:
    """The best line that does not start with a move already known to be a fault."""
    best = await engines.best(board, GLANCE)
    others = [move for move in board.legal_moves if move != wrong]
    return best if best.moves[0] != wrong or not others else (await engines.search(board, STUDY, among=others))[0]


async def review(engines: Engines, game: Board, *, hurry: bool = False) -> list[Judged]:
    """A verdict on each move of a game. Only with `hurry` does it use every engine."""
    gate = asyncio.Semaphore(2 * len(engines.engines)) if hurry else engines.unhurried

    async def one(ply: int, board: Board, move: Move) -> Judged:
        async with gate:
            return Judged(ply, board, await judge(engines, board, move, hurry=hurry))

    board, steps = game.root(), []
    for ply, move in enumerate(game.move_stack):
        if move:
            steps.append((ply, recent(board), move))
        board.push(move)
    return await asyncio.gather(*(one(*step) for step in steps)) if hurry else [await one(*step) for step in steps]


async def reply(engines: Engines, board: Board, level: int, random: Random) -> Move:
    """The opponent's move at a level."""
    moves = noticed(board, level, random)
    if len(moves) == 1:
        return moves[0]
    among = moves if len(moves) < board.legal_moves.count() else ()
    return (await engines.search(board, LEVELS[level].nodes, among=among))[0].moves[0]
