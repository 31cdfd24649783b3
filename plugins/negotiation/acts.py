"""What a buyer can do. A game is its case, its plan and a list of these."""

from dataclasses import dataclass, field
from typing import Literal

from plugins.negotiation.terms import Field, Term

Subject = Field | Literal["priorities"]


@dataclass(frozen=True)
class Ask:
    topic: Subject
    kind: Literal["ask"] = "ask"


@dataclass(frozen=True)
class AskProof:
    topic: str
    kind: Literal["proof"] = "proof"


@dataclass(frozen=True)
class RaiseRisk:
    topic: str
    kind: Literal["risk"] = "risk"


@dataclass(frozen=True)
class Offer:
    """Changes to the package on the table. It is a trade when its figures give the supplier something.

    With no price it asks the supplier to name one, and cannot close a deal. `cites` names claims shown to be false.
    """

    price: float | None = None
    terms: dict[Term, int] = field(default_factory=dict)
    cites: tuple[str, ...] = ()
    kind: Literal["offer"] = "offer"


@dataclass(frozen=True)
class Accept:
    kind: Literal["accept"] = "accept"


@dataclass(frozen=True)
class Walk:
    kind: Literal["walk"] = "walk"


Question = Ask | AskProof | RaiseRisk
Act = Question | Offer | Accept | Walk


@dataclass(frozen=True)
class Plan:
    """Set before the first act: the index of the chosen alternative, and two all-in costs for one unit."""

    alternative: int | None = None
    walk_away: float | None = None
    target: float | None = None
