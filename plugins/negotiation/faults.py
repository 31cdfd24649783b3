"""What can be wrong with a scenario, and the rules that make one playable."""

from collections.abc import Iterator

from bot.api import Texts
from plugins.negotiation.scenario import Scenario
from plugins.negotiation.terms import FIELDS, TERMS


class Fault:
    """`cause` names a text, `neg-fault-<cause>`, which the details fill. `where` is a key's path, or a line."""

    def __init__(self, where: str | int, cause: str, /, **details: object) -> None:
        self.where, self.cause, self.details = where, cause, details

    def worded(self, t: Texts) -> str:
        place = t("neg-fault-line", line=str(self.where)) if isinstance(self.where, int) else self.where
        details = {name: f"{v:.12g}" if isinstance(v, float) else str(v)[:60] for name, v in self.details.items()}
        return ": ".join(filter(None, [place, t(f"neg-fault-{self.cause}", **details)]))


class ScenarioError(ValueError):
    """A scenario file that cannot be played."""

    def __init__(self, *faults: Fault) -> None:
        super().__init__(*((fault.where, fault.cause) for fault in faults))
        self.faults = faults

    def lines(self, t: Texts, file: str) -> list[str]:
        return list(dict.fromkeys(f"{file}: {fault.worded(t)}" for fault in self.faults))


def unplayable(scenario: Scenario) -> list[Fault]:
    if missing := [Fault(f"terms.{term}", "missing") for term in TERMS if term not in scenario.terms]:
        return missing
    return [*_prices(scenario), *_terms(scenario), *_topics(scenario)]


def _prices(scenario: Scenario) -> Iterator[Fault]:
    price = scenario.price
    for limit in scenario.supplier.limit:
        if not 0.7 * price <= limit < price:
            yield Fault("supplier.limit", "limit", value=limit, price=price)
    for number, other in enumerate(scenario.alternatives, 1):
        if other.price < price / 2:
            yield Fault(f"alternatives.{number}.price", "too-cheap", value=other.price, price=price)
    if min(other.price + max(other.extra) for other in scenario.alternatives) > 0.97 * price:
        yield Fault("alternatives", "too-dear")


def _terms(scenario: Scenario) -> Iterator[Fault]:
    if 0 in scenario.terms["volume"].values:
        yield Fault("terms.volume", "no-units")
    for term, scale in scenario.terms.items():
        for value, costs in scale.options.items():
            where, given = f"terms.{term}.options.{value}", value in scenario.gifts(term)
            if value == scale.opening:
                yield Fault(where, "opening")
            elif given and not costs.supplier < 0 <= costs.buyer:
                yield Fault(where, "favours-supplier")
            elif not given and not costs.buyer <= 0 < costs.supplier:
                yield Fault(where, "favours-buyer")
            elif max(abs(costs.buyer), abs(costs.supplier)) > scenario.price / 8:
                yield Fault(where, "costly")
    for term in scenario.supplier.priorities:
        if not scenario.gifts(term):
            yield Fault("supplier.priorities", "no-gift", term=term)


def _topics(scenario: Scenario) -> Iterator[Fault]:
    if not 2 <= len(scenario.weighty_claims) <= 3:
        yield Fault("claims", "if-false")
    for name, risk in scenario.risks.items():
        term, value = risk.cover.term, risk.cover.value
        if value not in scenario.terms[term].options or value in scenario.gifts(term):
            yield Fault(f"risks.{name}.cover", "cover", value=value, term=term)
    taken = {*FIELDS, "priorities"}
    yield from (Fault(f"claims.{name}", "taken") for name in scenario.claims if name in taken)
    yield from (Fault(f"risks.{name}", "taken") for name in scenario.risks if name in {*taken, *scenario.claims})
