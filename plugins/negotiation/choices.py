"""The values that buttons offer. They come from what the buyer can see, so they hint at nothing hidden."""

from plugins.negotiation.acts import Ask, AskProof, Question, RaiseRisk, Subject
from plugins.negotiation.case import Case
from plugins.negotiation.supplier import Game
from plugins.negotiation.terms import FIELDS

SUBJECTS: tuple[Subject, ...] = ("priorities", *FIELDS)


def questions(case: Case) -> dict[str, Question]:
    """Everything that can be asked, by topic."""
    acts: list[Question] = [*map(AskProof, case.claims), *map(RaiseRisk, case.risks), *map(Ask, SUBJECTS)]
    return {act.topic: act for act in acts}


def plan_choices(case: Case) -> list[float]:
    """All-in costs to pick a walk-away point and a target from, the lowest first."""
    around = (case.rounded(case.opening.price * part) for part in (0.6, 0.76, 0.82, 1, 1.08))
    return sorted({*around, *(quote.cost for quote in case.quotes)})


def price_choices(game: Game) -> list[float]:
    """Prices to start an offer from, the lowest first."""
    return [game.case.rounded(game.case.opening.price * part) for part in (0.7, 0.75, 0.8, 0.85, 0.9, 0.95)]
