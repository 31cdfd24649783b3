"""The caps of one question, shared by its whole tree of calls and reserved before anything is spent."""

from dataclasses import dataclass
from typing import Literal

from plugins.archive.settings import Settings

Cap = Literal["subcalls", "turns", "cost", "time"]


class OverCap(Exception):
    """What was asked for would pass a cap. Nothing was reserved."""

    def __init__(self, cap: Cap, detail: str) -> None:
        super().__init__(detail)
        self.cap = cap


@dataclass(slots=True)
class Ledger:
    """What is used, and the money `held` for calls that have not ended."""

    caps: Settings
    subcalls: int = 0
    turns: int = 0
    spent: float = 0.0
    held: float = 0.0

    def check(self, *, subcalls: int = 0, turns: int = 0, money: float = 0.0) -> None:
        if subcalls > self.subcalls_left:
            raise OverCap("subcalls", f"it needs {subcalls} sub-calls and {self.subcalls_left} are left")
        if turns > self.turns_left:
            raise OverCap("turns", f"it needs {turns} turns and {self.turns_left} are left")
        left = max(0.0, self.caps.max_cost - self.spent - self.held)
        if money > left + 1e-12:
            raise OverCap("cost", f"it may cost {money:.4f} and {left:.4f} of the budget is left")

    def reserve(self, *, subcalls: int = 0, turns: int = 0, money: float = 0.0) -> None:
        """Take all of it or none of it."""
        self.check(subcalls=subcalls, turns=turns, money=money)
        self.subcalls += subcalls
        self.turns += turns
        self.held += money

    def settle(self, held: float, cost: float = 0.0) -> None:
        self.held -= held
        self.spent += cost

    @property
    def subcalls_left(self) -> int:
        return self.caps.max_subcalls - self.subcalls

    @property
    def turns_left(self) -> int:
        return self.caps.max_turns - self.turns
