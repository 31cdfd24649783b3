"""The debrief: each point with the turn behind it, what was missed, and the offers over time."""

from collections.abc import Sequence

from pydantic import BaseModel, ConfigDict

from bot.api import Card, Event, Fact, Texts, bold, draw, italic
from plugins.negotiation.acts import Offer, Plan
from plugins.negotiation.rubric import MODULE_POINTS, TARGET_BAND, TOTAL, WALK_AWAY_BAND, Grade, Mark, Module
from plugins.negotiation.supplier import Game
from plugins.negotiation.wording import Wording

WIDEST_TICK = 9
"""Characters that fit beside the chart's axis. A longer amount goes without its currency."""


class Evidence(BaseModel):
    model_config = ConfigDict(defer_build=True)

    criterion: str
    points: int
    out_of: int
    round: int | None
    """From 1; 0 is the plan, and None is nothing done."""
    quote: str | None
    text: str


class ModuleScore(BaseModel):
    model_config = ConfigDict(defer_build=True)

    name: Module
    points: int
    evidence: list[Evidence]


class NegotiationScored(Event):
    type = "negotiation_scored"
    scenario: str
    ending: str
    total: int
    modules: list[ModuleScore]

    def card(self, t: Texts) -> Card:
        parts = [t("neg-grade", total=self.total, most=TOTAL)]
        quoted: set[int | None] = set()
        for module in self.modules:
            lines = [bold(f"{t(f'neg-module-{module.name}')} · {module.points}/{MODULE_POINTS}")]
            for item in module.evidence:
                icon = "✅" if item.points == item.out_of else "🟡" if item.points else "❌"
                lines.append(f"{icon} {item.points}/{item.out_of} {item.text}")
                if item.round in quoted:
                    lines[-1] += " " + italic(t("neg-quoted-above", round=item.round))
                elif item.quote:
                    quoted.add(item.round)
                    lines.append("      " + italic(t("neg-quoted", round=item.round, quote=item.quote)))
            parts.append("\n".join(lines))
        if weakest := self.weakest:
            parts.append(t(f"neg-next-{weakest}"))
        return Card("\n\n".join(parts), apart=True)

    @property
    def weakest(self) -> Module | None:
        module = min(self.modules, key=lambda module: module.points)
        return module.name if module.points < MODULE_POINTS else None

    def facts(self, t: Texts) -> Sequence[Fact]:
        score = t("neg-fact-score", total=self.total, most=TOTAL)
        facts = [Fact(t("neg-fact-grade", score=score), quotes=[score, f"{self.total}/{TOTAL}"])]
        if self.weakest:
            facts.append(Fact(t("neg-fact-weakest", module=t(f"neg-module-{self.weakest}"))))
        return facts


def scored(game: Game, plan: Plan, grade: Grade, words: Sequence[str], say: Wording) -> NegotiationScored:
    """`words` holds what the buyer typed in each round. A round played with buttons is quoted as its act."""

    def evidence(mark: Mark) -> Evidence:
        quote = None
        if mark.round:
            typed = words[mark.round - 1]
            quote = f"“{typed}”" if typed else say.act(game.rounds[mark.round - 1].act)
        text = _explain(mark, game, plan, grade, say)
        return Evidence(
            criterion=mark.criterion, points=mark.points, out_of=mark.out_of, round=mark.round, quote=quote, text=text
        )

    modules = [
        ModuleScore(name=name, points=grade.points(name), evidence=[evidence(mark) for mark in marks])
        for name, marks in grade.modules.items()
    ]
    title = say.text(game.case.scenario.title)
    return NegotiationScored(scenario=title, ending=str(game.ending), total=grade.total, modules=modules)


def _explain(mark: Mark, game: Game, plan: Plan, grade: Grade, say: Wording) -> str:
    case = game.case
    band = TARGET_BAND if mark.criterion == "target" else WALK_AWAY_BAND
    low, high = (
        say.money(part * case.alternative if case.tick < 1 else round(part * case.alternative)) for part in band
    )
    return say(
        f"{'won' if mark.points else 'missed'}-{mark.criterion}",
        topic=say.label(mark.topic) if mark.topic else "",
        cover=say.cover(mark.topic) if mark.topic in case.risks else "",
        truth="false" if mark.topic in case.false_claims else "true",
        name=min(case.quotes, key=lambda quote: quote.cost).name,
        alternative=say.money(case.alternative),
        walk_away=say.money(plan.walk_away or 0),
        target=say.money(plan.target or 0),
        low=low,
        high=high,
        share=round(100 * grade.share),
        existed="yes" if grade.deal_existed else "no",
        ending=game.ending,
        cost=say.money(game.known_cost(game.table)),
        begun="yes" if _begun(mark, game, grade) else "luck" if _lucky(mark, game) else "no",
    )


def _begun(mark: Mark, game: Game, grade: Grade) -> bool:
    """Whether the step that a criterion builds on was taken, so that a miss is put down to the right cause."""
    if mark.criterion == "priority":
        return game.knows_priority
    first = {"aimed": "target", "kept": "walk-away", "cited": "tested", "covered": "uncovered"}.get(mark.criterion)
    marks = (other for module in grade.modules.values() for other in module)
    return any(other.points for other in marks if (other.criterion, other.topic) == (first, mark.topic))


def _lucky(mark: Mark, game: Game) -> bool:
    """Whether the signed deal covers the mark's risk, raised or not."""
    return mark.criterion == "covered" and game.ending == "deal" and not game.case.exposed(game.table, [mark.topic])


def outcome(game: Game, grade: Grade, say: Wording) -> str:
    case, cost = game.case, game.case.true_cost(game.table)
    unseen = round(cost - game.known_cost(game.table), 2) if game.ending != "dismissed" else 0
    return "\n".join(
        [
            say(f"outcome-{game.ending}", offer=say.package(game.table), cost=say.money(cost)),
            *([say("outcome-unseen", cost=say.money(unseen))] if unseen else []),
            say("outcome-alternative", cost=say.money(case.alternative)),
            say("outcome-best", offer=say.package(grade.best), cost=say.money(case.true_cost(grade.best))),
        ]
    )


def chart(game: Game, grade: Grade, say: Wording) -> bytes:
    """True all-in costs, hidden risks included, so that offers on different terms can be compared."""
    case = game.case

    def cents(cost: float) -> int:
        return round(100 * cost)

    theirs = [cents(case.true_cost(package)) for package in (case.opening, *(past.table for past in game.rounds))]
    yours = [
        cents(case.true_cost(past.offered)) if past.offered and isinstance(past.act, Offer) and past.act.price else None
        for past in game.rounds
    ]
    series = [
        draw.Series(say("chart-alternative"), [cents(case.alternative)] * len(theirs), draw.MUTED),
        draw.Series(say("chart-best"), [cents(case.true_cost(grade.best))] * len(theirs), draw.GREEN),
        draw.Series(say("chart-theirs"), theirs, draw.ORANGE),
        draw.Series(say("chart-yours"), [None, *yours], draw.BLUE, "dots"),
    ]
    series = [one for one in series if any(one.values)]
    labels = [say("chart-start"), *map(str, range(1, len(theirs)))]
    title = say("chart-title", unit=case.scenario.unit)
    money = say.money if len(say.money(case.opening.price)) <= WIDEST_TICK else say.amount
    return draw.chart(title, labels, series, tick=lambda value: money(value / 100))
