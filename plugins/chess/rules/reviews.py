"""What the verdicts on a game add up to."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from chess import Board, Color

from plugins.chess.rules.grading import game_accuracy, move_accuracy, win_chance
from plugins.chess.rules.terms import Grade
from plugins.chess.rules.verdicts import Verdict

MOMENTS = 3


@dataclass(frozen=True)
class Judged:
    ply: int
    board: Board
    """Before the move."""
    verdict: Verdict

    @property
    def white_chance(self) -> float:
        chance = win_chance(self.verdict.played.score)
        return chance if self.board.turn else 100 - chance

    @property
    def number(self) -> str:
        return f"{self.board.fullmove_number}{'.' if self.board.turn else '...'}"


def accuracy(game: Sequence[Judged], color: Color) -> int | None:
    return game_accuracy([move_accuracy(move.verdict.drop) for move in game if move.board.turn == color])


def tally(game: Sequence[Judged], color: Color) -> Counter[Grade]:
    return Counter(move.verdict.grade for move in game if move.board.turn == color)


def key_moments(game: Sequence[Judged], color: Color | None) -> list[Judged]:
    """The costliest faults of one side or both, in order. One with a reason to see goes before one without."""
    faults = [m for m in game if color in (None, m.board.turn) and m.verdict.grade in ("mistake", "blunder")]
    faults.sort(key=lambda move: move.verdict.drop * (0.5 if move.verdict.reason.kind == "weaker" else 1), reverse=True)
    return sorted(faults[:MOMENTS], key=lambda move: move.ply)
