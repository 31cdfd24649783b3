"""Puzzles, in Lichess's form, and the rating that chooses them."""

from dataclasses import dataclass

from chess import Board, Move

from plugins.chess.rules.positions import mend

BAND = 50
THEMES = {"mate": "mate", "fork": "fork", "pin": "pin", "skewer": "skewer", "hangingpiece": "capture"}
"""Lichess's name for each theme that the coach teaches, and ours."""


def theme_of(themes: str) -> str:
    """Ours for a list of Lichess's; empty for a puzzle of another kind."""
    names = themes.lower().split()
    return next((ours for theirs, ours in THEMES.items() if theirs in names), "")


@dataclass(frozen=True)
class Puzzle:
    """`moves` are in UCI and start with the opponent's, which sets the problem."""

    id: str
    fen: str
    moves: str
    rating: int
    theme: str

    def unfold(self) -> tuple[Board, list[Move]]:
        """The position that the child sees, and its solution. Raises ValueError if either is unsound."""
        board = mend(Board(self.fen))
        end = board.copy()
        moves = [end.push_uci(move) for move in self.moves.split()]
        if len(moves) < 2 or len(moves) % 2 or not all(moves):
            raise ValueError("a solution ends with the solver's move")
        board.push(moves[0])
        return board, moves[1:]


def rated(rating: int, puzzle: int, score: float, tried: int) -> int:
    """Elo's rule, with long steps at first so that a strong child soon leaves the easy puzzles."""
    expected = 1 / (1 + 10 ** ((puzzle - rating) / 400))
    step = max(24, 120 - 6 * tried)
    return max(100, round(rating + step * (score - expected)))
