"""What is kept on a learner between turns."""

from datetime import date
from typing import Literal

from pydantic import BaseModel, ConfigDict

Side = Literal["white", "black"]
Notation = Literal["en", "pt", "es", "fr", "de", "ru"]
Theme = Literal["mate", "capture", "fork", "pin", "skewer"]


class State(BaseModel):
    model_config = ConfigDict(defer_build=True)


class Player(State):
    notation: Notation | None = None
    level: int = 1
    rating: int = 500
    puzzles: int = 0
    """How many rated puzzles they have tried."""
    theme: Theme | None = None
    """The kind of puzzle that they last asked for."""
    solving: bool = False
    """A puzzle is on the board, rather than their game."""
    last_game: str = ""
    """Its id. The time alone cannot tell, where a script's clock stands still."""
    pressed: tuple[str, float] = ("", 0)
    """The stamp of the last button that acted on a position, and when."""


class Play(State):
    """A position and the moves since, in UCI."""

    id: str
    start: str
    moves: list[str] = []
    side: Side
    hints: int = 0
    """Asked for in the present position."""


class Game(Play):
    level: int
    easiest: int
    """The lowest level at which any of it was played."""
    began: date | None = None
    graded: int = 0
    """How many plies have been reported as practice. A move played again after a take-back is below this."""
    takebacks: int = 0


class Attempt(Play):
    """A puzzle under way. One from the learner's own games has no `solution`: any sound move but `wrong` solves it."""

    item: str
    source: Literal["library", "mistake", "review"]
    theme: str = ""
    rating: int = 0
    solution: list[str] = []
    wrong: str | None = None
    game: str = ""
    """The review that it comes from."""
    helped: bool = False
    scored: bool = False
