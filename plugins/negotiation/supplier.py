"""The supplier's policy: a pure function from a game and an act to the next game.

The room between the opening price and the hidden limit is earned in shares, by citing false claims and by giving
terms. It is released a step at a time, and only for the package that earns it.
"""

from dataclasses import dataclass, replace
from itertools import product
from typing import Literal

from plugins.negotiation.acts import Accept, Act, Ask, AskProof, Offer, Question, RaiseRisk, Walk
from plugins.negotiation.case import Case
from plugins.negotiation.terms import TERMS, Package

FOR_FINDINGS = 0.5
FOR_PRIORITY = 0.5
FOR_OTHER_GIFT = 0.2
STEP = 0.4
HARDENING = 0.1
# Parts of the opening price: under the first an offer insults, and by the second it counts as a move.
INSULT = 0.6
MOVE = 0.005

Reply = Literal[
    "tells", "keen", "lukewarm", "proves", "retracts", "admits", "reassures",
    "concedes", "quotes", "holds", "hardens", "offended", "agrees", "leaves", "parts",
]  # fmt: skip
REVEALING: tuple[Reply, ...] = ("keen", "lukewarm", "proves", "retracts", "admits")
Ending = Literal["deal", "walked", "dismissed"]


class IllegalAct(ValueError):
    """An act that the game does not allow now. It costs no round."""

    def __init__(self, reason: Literal["over", "no-rounds", "repeated", "unknown", "range"], topic: str = "") -> None:
        super().__init__(f"{reason} {topic}")
        self.reason, self.topic = reason, topic


@dataclass(frozen=True)
class Round:
    act: Act
    reply: Reply
    table: Package  # The supplier's offer after its reply.
    offered: Package | None = None  # The terms that the buyer proposed; with no price named, at the table's.

    @property
    def serious(self) -> bool:
        """Whether this was an offer that the supplier worked with."""
        return self.offered is not None and self.reply in ("concedes", "quotes", "holds", "agrees")


@dataclass(frozen=True)
class Game:
    case: Case
    table: Package
    rounds: tuple[Round, ...] = ()
    cited: frozenset[str] = frozenset()
    released: float = 0
    strikes: int = 0
    ending: Ending | None = None

    @property
    def rounds_left(self) -> int:
        return max(0, self.case.scenario.rounds - len(self.rounds))

    @property
    def last_chance(self) -> bool:
        return self.strikes == self.case.scenario.supplier.patience - 1

    @property
    def findings(self) -> list[str]:
        return self._topics("retracts")

    @property
    def known_risks(self) -> list[str]:
        return self._topics("admits")

    @property
    def knows_priority(self) -> bool:
        return bool(self._topics("keen"))

    @property
    def last_bid(self) -> float | None:
        offers = (past.act for past in reversed(self.rounds) if isinstance(past.act, Offer))
        return next((offer.price for offer in offers if offer.price), None)

    def known_cost(self, package: Package) -> float:
        return self.case.cost(package, self.known_risks)

    def did(self, act: Act) -> bool:
        return any(past.act == act for past in self.rounds)

    def package(self, offer: Offer) -> Package:
        return self.table.having(offer.terms).at(self.table.price if offer.price is None else offer.price)

    def _topics(self, reply: Reply) -> list[str]:
        asked = (past.act for past in self.rounds if past.reply == reply)
        return [act.topic for act in asked if isinstance(act, Question)]


def start(case: Case) -> Game:
    return Game(case, case.opening)


def check(game: Game, act: Act) -> None:
    """Raises IllegalAct unless the act can be played."""
    if game.ending:
        raise IllegalAct("over")
    if isinstance(act, Accept | Walk):
        return
    if not game.rounds_left:
        raise IllegalAct("no-rounds")
    match act:
        case Offer():
            for term, value in act.terms.items():
                if not game.case.scenario.terms[term].allows(value):
                    raise IllegalAct("range", term)
            if act.price is not None and not 0 < act.price <= 2 * game.case.opening.price:
                raise IllegalAct("range", "price")
        case AskProof(topic) if topic not in game.case.claims:
            raise IllegalAct("unknown", topic)
        case RaiseRisk(topic) if topic not in game.case.risks:
            raise IllegalAct("unknown", topic)
        case _ if game.did(act):
            raise IllegalAct("repeated", act.topic)


def play(game: Game, act: Act) -> Game:
    """The game after the act and the supplier's reply. Raises IllegalAct."""
    check(game, act)
    case = game.case
    match act:
        case Ask("price"):
            return _reply(game, act, "tells")
        case Ask(topic):
            return _reply(game, act, "keen" if topic in ("priorities", case.priority) else "lukewarm")
        case AskProof(topic):
            return _reply(game, act, "retracts" if topic in case.false_claims else "proves")
        case RaiseRisk(topic):
            return _reply(game, act, "admits" if topic in case.live_risks else "reassures")
        case Accept():
            return _reply(replace(game, ending="deal"), act, "agrees")
        case Walk():
            return _reply(replace(game, ending="walked"), act, "parts")
        case Offer():
            return _answer(game, act)


def best_deal(case: Case) -> Package:
    """The package of the lowest true cost that the supplier would sign, with everything earned."""
    choices = product(*(case.scenario.terms[term].values for term in TERMS))
    packages = (Package(0, *values) for values in choices)
    priced = (_priced(case, package, _earned(case, package, frozenset(case.false_claims))) for package in packages)
    return min(priced, key=case.true_cost)


def _reply(game: Game, act: Act, reply: Reply, offered: Package | None = None) -> Game:
    return replace(game, rounds=(*game.rounds, Round(act, reply, game.table, offered)))


def _earned(case: Case, package: Package, cited: frozenset[str]) -> float:
    gifts = case.gifts(package)
    trade = FOR_PRIORITY if case.priority in gifts else FOR_OTHER_GIFT if gifts else 0
    return trade + FOR_FINDINGS * len(cited) / len(case.false_claims)


def _priced(case: Case, package: Package, share: float) -> Package:
    room = case.opening.price - case.limit
    return package.at(case.rounded(case.opening.price - share * room + case.burden(package)))


def _answer(game: Game, offer: Offer) -> Game:
    case, package = game.case, game.package(offer)
    if offer.price is not None and package.price - case.burden(package) < INSULT * case.opening.price:
        return _strike(game, offer, "offended")

    cited = game.cited | (set(offer.cites) & set(game.findings))
    earned = _earned(case, package, cited)
    kept = min(game.released, earned)
    moved = _brings_something(game, offer, cited)
    released = max(kept, min(kept + STEP, earned - HARDENING * game.strikes)) if moved else kept
    counter = _priced(case, package, released)

    if offer.price is not None and package.price >= counter.price:
        closed = replace(game, table=package, cited=cited, released=released, ending="deal")
        return _reply(closed, offer, "agrees", package)
    enquiry = offer.price is None and package != game.table
    if not moved and not enquiry:
        return _strike(game, offer, "hardens")
    reply: Reply = "concedes" if released > kept else "holds" if counter == game.table else "quotes"
    return _reply(replace(game, table=counter, cited=cited, released=released), offer, reply, package)


def _brings_something(game: Game, offer: Offer, cited: frozenset[str]) -> bool:
    """A new finding, gift or cover for a known risk; or a better price on a package that has earned a reply."""
    case, package = game.case, game.package(offer)
    earlier = [past.offered for past in game.rounds if past.offered and past.serious]
    given = {term for before in earlier for term in case.gifts(before)}
    covered = {risk for risk in game.known_risks if not case.exposed(package, [risk])}
    if cited > game.cited or set(case.gifts(package)) - given:
        return True
    if any(all(case.exposed(before, [risk]) for before in earlier) for risk in covered):
        return True
    if offer.price is None or not _earned(case, package, cited):
        return False
    bids = [
        past.offered.price - case.burden(past.offered)
        for past in game.rounds
        if past.offered and past.serious and isinstance(past.act, Offer) and past.act.price is not None
    ]
    return package.price - case.burden(package) >= max(bids, default=0) + MOVE * case.opening.price


def _strike(game: Game, offer: Offer, reply: Reply) -> Game:
    struck = replace(game, strikes=game.strikes + 1)
    if game.last_chance:
        return _reply(replace(struck, ending="dismissed"), offer, "leaves", game.package(offer))
    return _reply(struck, offer, reply, game.package(offer))
