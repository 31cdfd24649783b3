"""The five terms of a deal, and a package of them."""

from dataclasses import dataclass, replace
from typing import Literal, get_args

Term = Literal["payment", "delivery", "warranty", "volume"]
TERMS: tuple[Term, ...] = get_args(Term)

Field = Literal["price", "payment", "delivery", "warranty", "volume"]
FIELDS: tuple[Field, ...] = get_args(Field)

# The way in which a term moves when the buyer gives: paying sooner, waiting longer, less warranty, more units.
GIVING: dict[Term, int] = {"payment": -1, "delivery": 1, "warranty": -1, "volume": 1}


@dataclass(frozen=True)
class Package:
    """A price for one unit, with days to pay, days to deliver, months of warranty and the number of units."""

    price: float
    payment: int
    delivery: int
    warranty: int
    volume: int

    def __getitem__(self, term: Term) -> int:
        value: int = getattr(self, term)
        return value

    def at(self, price: float) -> Package:
        return replace(self, price=round(price, 2))

    def having(self, terms: dict[Term, int]) -> Package:
        return Package(self.price, *(terms.get(term, self[term]) for term in TERMS))
