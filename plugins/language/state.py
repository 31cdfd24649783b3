"""What is kept of a lesson between two turns."""

from typing import Literal

from pydantic import BaseModel

from bot.api import Turn
from plugins.language.exercises import Kind, Question, Side
from plugins.language.grading import Result
from plugins.language.items import key_of

Mode = Literal["lesson", "test", "mistakes", "placement"]


class Step(BaseModel, defer_build=True):
    """An exercise to come."""

    item: str
    kind: Kind
    asks: Side
    new: bool = False
    repeats: int = 0


class Open(BaseModel, defer_build=True):
    step: Step
    question: Question
    unit: int
    picked: list[int] = []
    """The tiles tapped so far."""
    ruled_out: list[int] = []
    helped: bool = False


class Lesson(BaseModel, defer_build=True):
    id: str
    deck: str
    mode: Mode
    day: int
    steps: list[Step]
    unit: int | None = None
    """Set when the learner chose one unit to work on."""
    open: Open | None = None
    results: list[Result] = []
    """A skipped exercise counts as wrong."""
    missed: dict[str, str] = {}
    """What to look at again: by item, its two sides."""

    @property
    def exercise(self) -> str:
        """The id of the open exercise."""
        return f"{self.id}.{len(self.results)}"


class Current(BaseModel, defer_build=True):
    """The course or deck that a bare /learn goes on with."""

    deck: str


def fresh_id(turn: Turn) -> str:
    """For what this turn begins. It also seeds its shuffles, so that no turn reads a global generator."""
    return key_of(f"{turn.key} {turn.incoming.id} {turn.learner.version}")
