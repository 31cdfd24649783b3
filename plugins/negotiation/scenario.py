"""The scenario format that trainers write. Every amount is for one unit."""

from itertools import pairwise
from typing import Annotated, Any, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, StringConstraints, model_validator

from plugins.negotiation.terms import FIELDS, GIVING, TERMS, Package, Term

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

    @model_validator(mode="after")
    def _playable(self) -> Self:
        if missing := [term for term in TERMS if term not in self.terms]:
            raise ValueError(f"terms: add {', '.join(missing)}")
        if faults := [*self._price_faults(), *self._term_faults(), *self._topic_faults()]:
            raise ValueError("\n".join(faults))
        return self

    def _price_faults(self) -> list[str]:
        faults = [
            f"supplier.limit: {limit:g} must be under the price, {self.price:g}, and at least 70% of it"
            for limit in self.supplier.limit
            if not 0.7 * self.price <= limit < self.price
        ]
        faults += [
            f"alternatives.{number}.price: {other.price:g} must be at least half of the price, {self.price:g}"
            for number, other in enumerate(self.alternatives, 1)
            if other.price < self.price / 2
        ]
        if min(other.price + max(other.extra) for other in self.alternatives) > 0.97 * self.price:
            faults.append("alternatives: one must cost at least 3% less than the price, with its highest extra")
        return faults

    def _term_faults(self) -> list[str]:
        faults = []
        for term, scale in self.terms.items():
            if term == "volume" and 0 in scale.values:
                faults.append("terms.volume: an order needs at least one unit")
            for value, costs in scale.options.items():
                where, given = f"terms.{term}.options.{value}", value in self.gifts(term)
                if value == scale.opening:
                    faults.append(f"{where}: the opening value costs nothing, so leave it out")
                elif given and not costs.supplier < 0 <= costs.buyer:
                    faults.append(f"{where}: this favours the supplier, so supplier must be negative, and buyer not")
                elif not given and not costs.buyer <= 0 < costs.supplier:
                    faults.append(f"{where}: this favours the buyer, so supplier must be positive, and buyer not")
                elif max(abs(costs.buyer), abs(costs.supplier)) > self.price / 8:
                    faults.append(f"{where}: costs are for one unit, and at most an eighth of the price")
        return faults + [
            f"supplier.priorities: {term} has no option that favours the supplier"
            for term in self.supplier.priorities
            if not self.gifts(term)
        ]

    def _topic_faults(self) -> list[str]:
        faults = []
        if not 2 <= len(self.weighty_claims) <= 3:
            faults.append("claims: two or three must have an if_false text")
        for name, risk in self.risks.items():
            term, value = risk.cover.term, risk.cover.value
            if value not in self.terms[term].options or value in self.gifts(term):
                faults.append(f"risks.{name}.cover: {value} must be an option of {term} that favours the buyer")
        taken = {*FIELDS, "priorities"}
        faults += [f"claims.{name}: this name is taken" for name in self.claims if name in taken]
        return faults + [f"risks.{name}: this name is taken" for name in self.risks if name in {*taken, *self.claims}]
