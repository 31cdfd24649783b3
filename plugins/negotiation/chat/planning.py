"""The plan, made before bargaining: the best alternative, a walk-away point and a target."""

from dataclasses import replace
from typing import Annotated, Literal

from pydantic import Field

from bot.api import Card, Refusal, Reply, Turn, rows
from plugins.negotiation.acts import Plan
from plugins.negotiation.base import plugin
from plugins.negotiation.chat import screens, table
from plugins.negotiation.chat.sitting import Seat, resume
from plugins.negotiation.choices import plan_choices

PlanStep = Literal["alternative", "walk_away", "target", "skip"]


def step(seat: Seat) -> Card:
    say, number, plan, case = seat.say, seat.number, seat.sitting.plan, seat.game.case
    skip = [neg_plan.button(say("do-skip"), number, "skip", 0)]
    if plan.alternative is None:
        names = (f"{letter} · {say.text(q.name)}" for letter, q in zip(screens.LETTERS, case.quotes, strict=False))
        choices = [neg_plan.button(name, number, "alternative", index) for index, name in enumerate(names)]
        return Card(say("plan-alternative"), [*rows(choices, 1), skip])
    name: PlanStep = "target" if plan.walk_away else "walk_away"
    costs = [cost for cost in plan_choices(case) if not plan.walk_away or cost < plan.walk_away]
    choices = [neg_plan.button(say.money(cost), number, name, cost) for cost in costs]
    chosen = case.quotes[plan.alternative]
    text = say(
        f"plan-{name}".replace("_", "-"),
        unit=case.scenario.unit,
        name=chosen.name,
        cost=say.money(plan.walk_away or chosen.cost),
    )
    return Card(text, [*rows(choices, 3), skip])


def planned(turn: Turn, seat: Seat, plan: Plan, *, skip: bool = False) -> Card:
    """Keeps the plan so far. Bargaining begins when it is whole, or skipped."""
    if plan.target and plan.walk_away and plan.target >= plan.walk_away:
        raise Refusal(seat.say("plan-backwards", cost=seat.say.money(plan.walk_away)))
    seat.sitting.plan = plan
    seat.sitting.planning = not skip and None in (plan.alternative, plan.walk_away, plan.target)
    seat.save(turn)
    return step(seat) if seat.sitting.planning else table.status(seat, seat.say("begin"))


@plugin.button()
async def neg_plan(turn: Turn, number: int, part: PlanStep, value: Annotated[float, Field(ge=0, le=1e10)]) -> Reply:
    seat = await resume(turn, number)
    plan = seat.sitting.plan
    if not seat.sitting.planning:
        return [table.status(seat, seat.say("plan-closed"))]
    if part == "alternative" and value < len(seat.game.case.quotes):
        plan = replace(plan, alternative=int(value))
    elif part == "walk_away":
        plan = replace(plan, walk_away=value or None)
    elif part == "target":
        plan = replace(plan, target=value or None)
    return [replace(planned(turn, seat, plan, skip=part == "skip"), in_place=True)]
