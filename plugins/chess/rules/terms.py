"""The terms that events share with the rules. Events load with the plugin, so this imports no chess code."""

from dataclasses import dataclass
from typing import Literal

Grade = Literal["best", "good", "inaccuracy", "mistake", "blunder"]
FINE: tuple[Grade, ...] = ("best", "good")

Tone = Literal["good", "played", "danger", "reply"]
Arrow = tuple[str, str, Tone]


@dataclass(frozen=True)
class Diagram:
    """A position with its arrows and marks. The chat's picture and the web board both draw these."""

    pieces: str
    """The first field of a FEN."""
    white_below: bool
    last: tuple[str, ...] = ()
    check: str | None = None
    arrows: tuple[Arrow, ...] = ()
    rings: tuple[tuple[str, Tone], ...] = ()
    dots: tuple[str, ...] = ()
