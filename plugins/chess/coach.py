"""The questions that the coach puts to the engine."""

import asyncio
from random import Random

from chess import Board, Color, Move
from chess.engine import Mate

from plugins.chess.engine import Engines
from plugins.chess.rules.grading import Line
from plugins.chess.rules.levels import LEVELS, noticed
from plugins.chess.rules.positions import after, ending, recent
from plugins.chess.rules.reviews import Judged
from plugins.chess.rules.verdicts import Verdict, assess

GLANCE = 8_000  # Nodes for each position. This settles seven moves in ten.
STUDY = 32_000  # For the rest,
SCRUTINY = 70_000  # and then for the one in forty that is still on the edge of a blunder.


async def judge(engines: Engines, board: Board, move: Move, *, closely: bool = True) -> Verdict:
    """Without `closely`, a glance has to do."""
    if board.gives_checkmate(move):
        mate = Line(Mate(1), (move,))
        return assess(board, mate, mate)
    best = await engines.search(board, GLANCE)
    played = best if move == best.moves[0] else await _line_after(engines, board, move)
    verdict = assess(board, best, played)
    if closely and verdict.in_doubt:
        verdict = await _again(engines, board, move, verdict, STUDY)
        if verdict.on_edge:
            verdict = await _again(engines, board, move, verdict, SCRUTINY)
    return verdict


async def _again(engines: Engines, board: Board, move: Move, verdict: Verdict, nodes: int) -> Verdict:
    """The best move and the one played are searched side by side, which nearly halves the longest waits."""
    best, tried = await asyncio.gather(engines.search(board, nodes), engines.search(board, nodes * 4 // 5, [move]))
    played = best if best.moves[0] == move else tried
    played = verdict.played if ending(after(board, move)) else _fuller(played, verdict.played)
    return assess(board, _fuller(best, verdict.best), played)


async def _line_after(engines: Engines, board: Board, move: Move) -> Line:
    answer = await engines.best(after(board, move), GLANCE)
    mate = (-answer.score).mate()
    return Line(Mate(mate + 1) if mate and mate > 0 else -answer.score, (move, *answer.moves))


def _fuller(deep: Line, quick: Line) -> Line:
    """Stockfish cuts a line short where it meets its own hash; the quick one may show how it goes on."""
    return Line(deep.score, quick.moves) if quick.moves[: len(deep.moves)] == deep.moves else deep


async def best_beside(engines: Engines, board: Board, move: Move, nodes: int = STUDY) -> Line:
    """The best line that starts with another move, where there is another."""
    return await engines.search(board, nodes, [other for other in board.legal_moves if other != move])


async def review(engines: Engines, game: Board, side: Color | None = None) -> list[Judged]:
    """A verdict on each move of a game. If it is for one side, the other's moves get only a glance."""

    async def one(ply: int, board: Board, move: Move) -> Judged:
        async with engines.unhurried:
            await asyncio.sleep(0)  # Remembered answers need no waiting, and a game of them would hold up the loop.
            return Judged(ply, board, await judge(engines, board, move, closely=side in (None, board.turn)))

    board, tasks = game.root(), []
    for ply, move in enumerate(game.move_stack):
        if move:
            tasks.append(asyncio.create_task(one(ply, recent(board), move)))
        board.push(move)
    try:
        return await asyncio.gather(*tasks)
    finally:  # If the engine fails on one move, the others must not each try it again.
        for task in tasks:
            task.cancel()


async def reply(engines: Engines, board: Board, level: int, random: Random) -> Move:
    """The opponent's move at a level."""
    moves = noticed(board, level, random)
    if len(moves) == 1:
        return moves[0]
    among = moves if len(moves) < board.legal_moves.count() else ()
    return (await engines.search(board, LEVELS[level].nodes, among)).moves[0]
