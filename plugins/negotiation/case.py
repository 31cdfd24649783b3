"""One seeded draw of a scenario: the hidden truth of a game, and what any package costs each side."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from random import Random

from plugins.negotiation.scenario import RISKS_IN_PLAY, Scenario, Text
from plugins.negotiation.terms import TERMS, Package, Term

# The part of a saving that the supplier passes on when the term is not its priority.
LUKEWARM = 0.25


@dataclass(frozen=True)
class Quote:
    """An alternative to this supplier."""

    name: Text
    price: float
    extra: float
    extra_for: Text

    @property
    def cost(self) -> float:
        return round(self.price + self.extra, 2)


@dataclass(frozen=True)
class Case:
    scenario: Scenario
    factor: float
    tick: float
    opening: Package
    quotes: tuple[Quote, ...]
    claims: tuple[str, ...]
    risks: tuple[str, ...]
    # Hidden from the buyer:
    limit: float
    priority: Term
    false_claims: tuple[str, ...]
    live_risks: tuple[str, ...]

    @property
    def alternative(self) -> float:
        """The all-in cost of the best alternative."""
        return min(quote.cost for quote in self.quotes)

    def rounded(self, amount: float) -> float:
        return _to_tick(amount, self.tick)

    def loss(self, risk: str) -> float:
        return self.rounded(self.scenario.risks[risk].loss * self.factor)

    def term_cost(self, term: Term, value: int) -> float:
        """What this value of a term costs the buyer, beside the opening one."""
        return self.rounded(self.scenario.terms[term].costs(value)[0] * self.factor)

    def exposed(self, package: Package, risks: Iterable[str]) -> list[str]:
        """Those of the risks that are real and that the package leaves uncovered."""
        real = (risk for risk in risks if risk in self.live_risks)
        return [risk for risk in real if not self.scenario.risks[risk].cover.met_by(package)]

    def cost(self, package: Package, risks: Iterable[str]) -> float:
        """The buyer's all-in cost of a unit, counting the given risks."""
        terms = sum(self.term_cost(term, package[term]) for term in TERMS)
        return round(package.price + terms + sum(map(self.loss, self.exposed(package, risks))), 2)

    def true_cost(self, package: Package) -> float:
        return self.cost(package, self.live_risks)

    def burden(self, package: Package) -> float:
        """What the package's terms cost the supplier, beside the opening ones."""
        costs = {term: self.scenario.terms[term].costs(package[term])[1] for term in TERMS}
        return self.factor * sum(
            cost * (LUKEWARM if cost < 0 and term != self.priority else 1) for term, cost in costs.items()
        )

    def gifts(self, package: Package) -> list[Term]:
        """The terms on which the package gives the supplier at least a whole option. A token day is no gift."""
        steps = {term: gifts[0] for term in TERMS if (gifts := self.scenario.gifts(term))}
        return [term for term, step in steps.items() if (package[term] - step) * (step - self.opening[term]) >= 0]

    def trades(self, terms: dict[Term, int]) -> bool:
        """Whether an offer that names these terms gives the supplier something."""
        return bool(self.gifts(self.opening.having(terms)))


def draw(scenario: Scenario, seed: int) -> Case:
    """The same seed always gives the same case."""
    random = Random(seed)
    factor = random.uniform(0.88, 1.12)
    tick = max(0.01, 10.0 ** math.floor(math.log10(scenario.price / 400)))

    def money(amount: float) -> float:
        return _to_tick(amount * factor, tick)

    def shuffled(names: Iterable[str]) -> tuple[str, ...]:
        return tuple(sorted(sorted(names), key=lambda _: random.random()))

    quotes = [Quote(a.name, money(a.price), money(random.choice(a.extra)), a.extra_for) for a in scenario.alternatives]
    random.shuffle(quotes)
    weighty = shuffled(scenario.weighty_claims)
    live = shuffled(scenario.risks)[:RISKS_IN_PLAY]
    needed = {scenario.risks[risk].cover.term for risk in live}
    priorities = scenario.supplier.priorities
    return Case(
        scenario=scenario,
        factor=factor,
        tick=tick,
        opening=scenario.opening.at(money(scenario.price)),
        quotes=tuple(quotes),
        claims=shuffled(scenario.claims),
        risks=shuffled(scenario.risks),
        limit=money(random.choice(scenario.supplier.limit)),
        priority=random.choice([term for term in priorities if term not in needed] or priorities),
        false_claims=weighty[: random.randrange(1, len(weighty))],
        live_risks=live,
    )


def _to_tick(amount: float, tick: float) -> float:
    return round(round(amount / tick) * tick, 2)
