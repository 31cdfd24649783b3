"""The opponent's strength. Stockfish's own weakest setting is far above a beginner, so ours overlooks moves instead."""

from dataclasses import dataclass
from random import Random

from chess import Board, Move


@dataclass(frozen=True)
class Level:
    sight: float  # The chance that it notices any one move.
    nodes: int  # How long it thinks about those that it noticed.


LEVELS = {
    1: Level(0.06, 100),
    2: Level(0.18, 200),
    3: Level(0.35, 400),
    4: Level(0.55, 800),
    5: Level(0.75, 1500),
    6: Level(0.92, 3000),
    7: Level(1.0, 8000),
}


def noticed(board: Board, level: int, random: Random) -> list[Move]:
    """The moves among which the opponent chooses: never none, while there is a legal one."""
    moves = list(board.legal_moves)
    return [move for move in moves if random.random() < LEVELS[level].sight] or [random.choice(moves)]
