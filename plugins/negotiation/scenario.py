"""The scenario format that trainers write. Every amount is for one unit."""

from itertools import pairwise
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, StringConstraints, model_validator

from plugins.negotiation.terms import GIVING, TERMS, Package, Term

RISKS_IN_PLAY = 2
PRINTABLE = r"^[^\x00-\x08\x0b-\x1f\ufdd0-\ufdef]*$"


def _listed(value: Any) -> Any:
    return value if isinstance(value, list | tuple) else [value]


Words = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=300, pattern=PRINTABLE)]
Keywords = Annotated[
    tuple[Annotated[str, StringConstraints(pattern=r"\w\w", max_length=40)], ...],
    BeforeValidator(_listed),
    Field(min_length=1, max_length=60),
]
Id = Annotated[str, StringConstraints(pattern=r"^[a-z][a-z0-9_]{0,19}$")]
Amount = Annotated[float, Field(ge=0, le=1e9)]
Draw = Annotated[tuple[Amount, ...], BeforeValidator(_listed), Field(min_length=1, max_length=20)]


class Part(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False, defer_build=True)


class Text(Part):
    """A text in both languages. A plain string serves for both."""

    en: Words
    pt: Words

    @model_validator(mode="before")
    @classmethod
    def _plain(cls, value: Any) -> Any:
        return {"en": value, "pt": value} if isinstance(value, str) else value

    def __getitem__(self, lang: str) -> str:
        return self.pt if lang == "pt" else self.en


class Supplier(Part):
    name: Text
    limit: Draw
    priorities: Annotated[tuple[Term, ...], Field(min_length=1)]
    patience: Annotated[int, Field(ge=2, le=10)] = 3


class Alternative(Part):
    name: Text
    price: Amount
    extra: Draw
    extra_for: Text


class Costs(Part):
    buyer: float = 0
    supplier: float = 0


class Scale(Part):
    """What a term's values cost each side beside the opening one; values between options are interpolated."""

    opening: Annotated[int, Field(ge=0)]
    options: Annotated[dict[Annotated[int, Field(ge=0, le=10**9)], Costs], Field(min_length=1, max_length=4)]

    @property
    def values(self) -> list[int]:
        return sorted({self.opening, *self.options})

    def allows(self, value: int) -> bool:
        return self.values[0] <= value <= self.values[-1]

    def costs(self, value: int) -> tuple[float, float]:
        """The cost to the buyer and to the supplier."""
        low, high = next(pair for pair in pairwise(self.values) if value <= pair[1])
        below, above = (self.options.get(end) or Costs() for end in (low, high))
        part = (value - low) / (high - low)
        return (
            below.buyer + part * (above.buyer - below.buyer),
            below.supplier + part * (above.supplier - below.supplier),
        )


class Claim(Part):
    """Something the supplier says. It matters if it can be false."""

    label: Text
    says: Text
    if_true: Text
    if_false: Text | None = None
    keywords: Keywords


class Cover(Part):
    term: Term
    value: int

    def met_by(self, package: Package) -> bool:
        return (package[self.term] - self.value) * GIVING[self.term] <= 0


class Risk(Part):
    label: Text
    clue: Text
    calm: Text
    admits: Text
    loss: Annotated[Amount, Field(gt=0)]
    cover: Cover
    keywords: Keywords


class Scenario(Part):
    title: Text
    unit: Text
    unit_words: Keywords
    currency: Text = Field(default_factory=lambda: Text(en="$", pt="R$"))
    brief: Text
    price: Annotated[Amount, Field(ge=1)]
    rounds: Annotated[int, Field(ge=6, le=20)] = 10
    supplier: Supplier
    alternatives: Annotated[tuple[Alternative, ...], Field(min_length=2, max_length=4)]
    terms: dict[Term, Scale]
    claims: Annotated[dict[Id, Claim], Field(max_length=6)]
    risks: Annotated[dict[Id, Risk], Field(min_length=RISKS_IN_PLAY, max_length=6)]

    @property
    def opening(self) -> Package:
        return Package(self.price, *(self.terms[term].opening for term in TERMS))

    @property
    def weighty_claims(self) -> list[str]:
        return [name for name, claim in self.claims.items() if claim.if_false]

    def gifts(self, term: Term) -> list[int]:
        """The options of a term that favour the supplier, the smallest first."""
        scale = self.terms[term]
        return [value for value in scale.values[:: GIVING[term]] if (value - scale.opening) * GIVING[term] > 0]
