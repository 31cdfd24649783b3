"""What the coach decided."""

from collections.abc import Sequence
from typing import Annotated, Any, Literal

from pydantic import Field, SkipValidation

from bot.api import Card, Event, Fact, File, Texts, plain
from plugins.chess.rules.terms import Diagram, Grade
from plugins.chess.state import Side

Result = Literal["win", "draw", "loss"]


class Said(Event):
    """An event whose card is a text that code has already put into the learner's words."""

    section = "chess"

    text: str = Field(exclude=True)
    claims: tuple[str, ...] = Field((), exclude=True)
    scene: Any = Field(None, exclude=True)
    """The Scene that a model's words about it are checked against."""

    def card(self, t: Texts) -> Card:
        return Card(self.text)

    def facts(self, t: Texts) -> Sequence[Fact]:
        return [Fact(" ".join(plain(self.text).split()), dict.fromkeys(self.claims))]


class MoveVerdict(Said):
    type = "move_verdict"
    fen: str
    move: str
    san: str
    verdict: Grade
    best: str
    best_san: str
    hangs: str | None
    reason: str
    explanation: str
    praised: bool
    instructive: bool
    """Whether `diagram` shows a fault that is worth a pause."""
    win_chance: float
    """The mover's, in percent, after the move."""
    diagram: Annotated[Diagram, SkipValidation]


class MoveRefused(Said):
    type = "move_refused"
    reason: Literal["unreadable", "illegal", "ambiguous"]
    candidates: Sequence[str] = ()
    obstacle: str | None = None


class OpponentMoved(Said):
    type = "opponent_moved"
    move: str
    san: str


class Hint(Said):
    type = "hint"
    step: int


class GameOver(Said):
    type = "game_over"
    game: str
    result: Result
    ending: str


class PuzzleSet(Said):
    type = "puzzle"
    id: str
    fen: str
    theme: str
    rating: int
    source: str


class PuzzleMissed(Said):
    type = "puzzle_missed"
    id: str
    move: str


class PuzzleSolved(Said):
    type = "puzzle_solved"
    id: str
    first_try: bool
    rating: int


class GameReviewed(Said):
    type = "game_reviewed"
    game: str
    accuracy: dict[Side, int | None]
    moments: list[int]
    """The plies worth another try, counted from 0."""
    chances: list[int]
    """White's chance to win after each move, in percent."""


class GameExported(Event):
    type = "game_exported"
    name: str
    pgn: str

    def card(self, t: Texts) -> Card:
        return Card(t("chess-pgn"), file=File(self.name, self.pgn.encode()))


class Position(Event):
    """The board as it now stands. The web board draws this, and sends `press` followed by one of `legal` to move."""

    type = "position"
    fen: str
    title: str
    diagram: Annotated[Diagram, SkipValidation]
    legal: list[str]
    press: str
    history: str


class BoardPage(Event):
    """All that the web board needs once: its language, its labels and the pieces."""

    type = "board_page"
    lang: str
    labels: dict[str, str]
    pieces: dict[str, str]
