"""The grade: four modules of ten points, from what happened in the game. No word of the buyer's reaches it."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Literal, get_args

from plugins.negotiation.acts import AskProof, Offer, Plan, RaiseRisk
from plugins.negotiation.supplier import Game, Round, best_deal
from plugins.negotiation.terms import Package

Module = Literal["preparation", "facts", "risks", "bargaining"]
MODULES: tuple[Module, ...] = get_args(Module)
MODULE_POINTS = 10
TOTAL = 40

# Parts of the best alternative's cost.
WALK_AWAY_BAND = (0.95, 1.01)
TARGET_BAND = (0.75, 0.95)
WORTH_HAVING = 0.99
# The part of the supplier's room that must have been tried before leaving counts as an informed choice.
TRIED = 0.4


@dataclass(frozen=True)
class Mark:
    """Points won or missed for one criterion. `round` counts from 1; 0 is the plan, and None is nothing done."""

    criterion: str
    points: int
    out_of: int
    round: int | None = None
    topic: str = ""


@dataclass(frozen=True)
class Grade:
    modules: dict[Module, list[Mark]]
    best: Package
    deal_existed: bool
    right_call: bool
    share: float
    """Of a deal, the part of the possible saving that it won; else the part of the supplier's room that was tried."""

    def points(self, module: Module) -> int:
        return sum(mark.points for mark in self.modules[module])

    @property
    def total(self) -> int:
        return sum(map(self.points, self.modules))


def grade(game: Game, plan: Plan) -> Grade:
    """Grades a game that has ended."""
    case = game.case
    best = best_deal(case)
    deal_existed = case.true_cost(best) < WORTH_HAVING * case.alternative
    if game.ending == "deal":
        saving = case.alternative - case.true_cost(game.table)
        right_call, share = saving >= 0, min(1, saving / max(case.alternative - case.true_cost(best), case.tick))
    else:
        share = game.released
        right_call = game.ending == "walked" and not deal_existed and game.released >= TRIED
    modules: dict[Module, Iterator[Mark]] = {
        "preparation": _preparation(game, plan),
        "facts": _facts(game, right_call),
        "risks": _risks(game, right_call),
        "bargaining": _bargaining(game, share, right_call),
    }
    return Grade({name: list(marks) for name, marks in modules.items()}, best, deal_existed, right_call, share)


def _first(game: Game, test: Callable[[Round], object], after: int | None = 0) -> int | None:
    """The number of the first round that passes the test. None if there is none, or no round to come after."""
    if after is None:
        return None
    return next((number for number, past in enumerate(game.rounds, 1) if number > after and test(past)), None)


def _mark(criterion: str, out_of: int, round: int | None, topic: str = "") -> Mark:
    return Mark(criterion, 0 if round is None else out_of, out_of, round, topic)


def _shares(points: int, topics: Sequence[str]) -> Iterator[tuple[str, int]]:
    each, spare = divmod(points, len(topics))
    return ((topic, each + (index < spare)) for index, topic in enumerate(topics))


def _preparation(game: Game, plan: Plan) -> Iterator[Mark]:
    case = game.case

    def within(value: float | None, band: tuple[float, float]) -> float | None:
        return value if value and band[0] * case.alternative <= value <= band[1] * case.alternative else None

    chose_best = plan.alternative is not None and case.quotes[plan.alternative].cost == case.alternative
    walk_away, target = within(plan.walk_away, WALK_AWAY_BAND), within(plan.target, TARGET_BAND)
    yield _mark("alternative", 1, 0 if chose_best else None)
    yield _mark("walk-away", 1, 0 if walk_away else None)
    yield _mark("target", 1, 0 if target else None)

    def aims(past: Round) -> bool:
        priced = isinstance(past.act, Offer) and past.act.price is not None
        return bool(target and priced and past.offered and past.serious and game.known_cost(past.offered) <= target)

    yield _mark("aimed", 3, _first(game, aims))

    affordable = walk_away is not None and game.known_cost(game.table) <= walk_away
    left_in_time = game.ending == "walked" and walk_away is not None and not affordable and game.released >= TRIED
    yield _mark("kept", 4, len(game.rounds) if left_in_time or (game.ending == "deal" and affordable) else None)


def _facts(game: Game, right_call: bool) -> Iterator[Mark]:
    def tested(claim: str) -> int | None:
        return _first(game, lambda past: past.act == AskProof(claim))

    def cited(claim: str) -> int | None:
        return _first(
            game, lambda past: past.serious and isinstance(past.act, Offer) and claim in past.act.cites, tested(claim)
        )

    for claim, points in _shares(3, game.case.scenario.weighty_claims):
        yield _mark("tested", points, tested(claim), claim)
    for claim, points in _shares(4, game.case.false_claims):
        yield _mark("cited", points, cited(claim), claim)
    yield _mark("informed", 3, len(game.rounds) if game.cited and right_call else None)


def _risks(game: Game, right_call: bool) -> Iterator[Mark]:
    case = game.case

    def raised(risk: str) -> int | None:
        return _first(game, lambda past: past.act == RaiseRisk(risk))

    def covered(risk: str) -> int | None:
        """Cover counts in the signed deal, or in the last offer before a right decision to leave."""
        if risk not in game.known_risks or case.exposed(game.table, [risk]):
            return None
        if game.ending != "deal" and not right_call:
            return None
        return _first(game, lambda past: not case.exposed(past.table, [risk]))

    for risk, points in _shares(4, case.live_risks):
        yield _mark("uncovered", points, raised(risk), risk)
    for risk, points in _shares(6, case.live_risks):
        yield _mark("covered", points, covered(risk), risk)


def _bargaining(game: Game, share: float, right_call: bool) -> Iterator[Mark]:
    case = game.case

    def traded(past: Round) -> list[str]:
        """The terms given in an offer that asked for something back, and moved the supplier."""
        if not past.offered or past.reply not in ("concedes", "agrees"):
            return []
        got_something = game.known_cost(past.table) < game.known_cost(case.opening)
        return list(case.gifts(past.offered)) if got_something else []

    learnt = _first(game, lambda past: past.reply == "keen")
    yield _mark("traded", 2, _first(game, traded))
    yield _mark("priority", 2, _first(game, lambda past: case.priority in traded(past), learnt), case.priority)

    end = len(game.rounds) if right_call else None
    names = ("beat-alternative", "surplus") if game.ending == "deal" else ("left", "exhausted")
    yield _mark(names[0], 2, end)
    points = min(4, int(4 * share + 0.4)) if right_call else 0
    yield Mark(names[1], points, 4, end if points else None)
