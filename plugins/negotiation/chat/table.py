"""Bargaining: questions are played at once; an offer, an acceptance or a walk waits as a draft until confirmed."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Annotated, Literal

from pydantic import Field

from bot.api import Button, Card, Refusal, Reply, Turn, rows
from plugins.negotiation.acts import Accept, Act, Offer, Plan, Question, Walk
from plugins.negotiation.base import plugin
from plugins.negotiation.chat import ending, screens
from plugins.negotiation.chat.sitting import Move, Seat, Sitting, resume
from plugins.negotiation.choices import plan_choices, price_choices, questions
from plugins.negotiation.supplier import IllegalAct, check, play
from plugins.negotiation.terms import TERMS, Term
from plugins.negotiation.voice import SupplierReplied
from plugins.negotiation.wording import ICONS

Menu = Literal["ask", "proof", "risk"]
MENUS: tuple[Menu, ...] = ("ask", "proof", "risk")
PlanStep = Literal["alternative", "walk_away", "target", "skip"]
NUDGE = 0.01


def controls(seat: Seat) -> list[list[Button]]:
    say, number = seat.say, seat.number
    ends = [neg_draft.button(say(f"do-{kind}"), number, kind) for kind in ("accept", "walk")]
    ends.append(neg_brief.button(say("do-brief"), number))
    if not seat.game.rounds_left:
        return [ends]
    menus = [neg_menu.button(say(f"do-{menu}"), number, menu) for menu in MENUS]
    return [menus, [neg_draft.button(say("do-offer"), number, "offer")], ends]


def status(seat: Seat, *lead: str, in_place: bool = False) -> Card:
    return Card(screens.paragraphs(*lead, screens.status(seat)), controls(seat), in_place=in_place)


def shortcuts(seat: Seat, acts: Sequence[Act]) -> list[list[Button]]:
    """A button for each of the acts that is still open to the buyer."""
    buttons = []
    for act in acts:
        if not isinstance(act, Question):
            buttons.append(neg_draft.button(seat.say(f"do-{act.kind}"), seat.number, act.kind))
        elif seat.game.rounds_left and not seat.game.did(act):
            buttons.append(neg_question.button(seat.say.act(act), seat.number, act.topic))
    return rows(buttons, 1)


async def make(turn: Turn, seat: Seat, move: Move) -> Reply:
    """Plays a move and shows the reply."""
    try:
        seat.game = play(seat.game, move.act)
    except IllegalAct as error:
        return [Card(screens.illegal(seat, error), controls(seat))]
    sitting, say, past = seat.sitting, seat.say, seat.game.rounds[-1]
    sitting.moves.append(move)
    sitting.draft, sitting.planning = None, False
    read_as = Card(say("read-as" if move.words else "you", act=say.act(move.act)), in_place=True)
    replied = SupplierReplied.of(past, say)
    if seat.game.ending:  # The last words are a card, so that the debrief is not voiced as the supplier.
        return [read_as, replied.card(turn.t), *await ending.conclude(turn, seat)]
    seat.save(turn)
    return [read_as, replied, status(seat, screens.lesson(seat))]


def propose(turn: Turn, seat: Seat, move: Move, *, editing: bool = False, others: Sequence[Act] = ()) -> Card:
    """Keeps the move as the draft, and shows it for confirmation."""
    try:
        check(seat.game, move.act)
    except IllegalAct as error:
        return Card(screens.illegal(seat, error), controls(seat))
    seat.sitting.draft = move
    seat.save(turn)
    if not turn.incoming.call:  # A draft that arrives unasked may cross with a typed "ok", so it needs its button.
        turn.ask(negotiation_answer, seat.number, seat.sitting.revision)
    say, number, act = seat.say, seat.number, move.act
    last = [
        neg_confirm.button(say("do-confirm"), number, seat.sitting.revision),
        neg_cancel.button(say("do-cancel"), number),
    ]
    if not isinstance(act, Offer):
        return Card(screens.draft(seat, act), [last])
    cites = [
        neg_cite.button(_ticked(say("do-cite", topic=say.label(claim)), cited), number, claim, not cited)
        for claim in seat.game.findings
        if claim not in seat.game.cited
        for cited in [claim in act.cites]
    ]
    edits = _editor(seat, act) if editing else [[neg_edit.button(say("do-edit"), number)], *shortcuts(seat, others)]
    return Card(screens.draft(seat, act), [*edits, *rows(cites, 1), last])


def _editor(seat: Seat, offer: Offer) -> list[list[Button]]:
    say, number, case, package = seat.say, seat.number, seat.game.case, seat.game.package(offer)
    step = max(case.tick, case.rounded(NUDGE * case.opening.price))
    prices = [neg_price.button(_ticked(say.money(p), p == offer.price), number, p) for p in price_choices(seat.game)]
    nudges = [
        neg_price.button(f"− {say.money(step)}", number, round(package.price - step, 2)),
        neg_price.button(_ticked(say("do-their-price"), offer.price is None), number, 0),
        neg_price.button(f"+ {say.money(step)}", number, round(package.price + step, 2)),
    ]
    terms = [
        [
            neg_term.button(
                _ticked(say(f"short-{term}", n=value), value == package[term], ICONS[term]), number, term, value
            )
            for value in case.scenario.terms[term].values
        ]
        for term in TERMS
    ]
    return [*rows(prices, 3), nudges, *terms]


def _ticked(label: str, chosen: bool, icon: str = "") -> str:
    return f"{'✅' if chosen else icon} {label}".strip()


def drafted(seat: Seat) -> Offer:
    draft = seat.sitting.draft
    return draft.act if draft and isinstance(draft.act, Offer) else Offer()


def _edited(turn: Turn, seat: Seat, offer: Offer, *, editing: bool = True) -> Reply:
    """The buyer's words stay with the draft only while its figures are theirs."""
    draft, before = seat.sitting.draft, drafted(seat)
    words = draft.words if draft and draft.act == replace(offer, cites=before.cites) else ""
    return [replace(propose(turn, seat, Move(offer, words), editing=editing), in_place=True)]


@plugin.button()
async def neg_menu(turn: Turn, number: int, menu: Menu) -> Reply:
    seat = await resume(turn, number)
    if not seat.game.rounds_left:
        return [status(seat)]
    left = [act for act in questions(seat.game.case).values() if act.kind == menu and not seat.game.did(act)]
    buttons = rows((neg_question.button(seat.say.label(act.topic), number, act.topic) for act in left), 2)
    back = neg_cancel.button(seat.say("do-back"), number)
    return [Card(seat.say(f"menu-{menu}" if left else "menu-empty"), [*buttons, [back]])]


@plugin.button()
async def neg_question(turn: Turn, number: int, topic: str) -> Reply:
    seat = await resume(turn, number)
    if not (act := questions(seat.game.case).get(topic)):
        raise Refusal(seat.say("impossible"))
    if seat.sitting.moves[-1:] == [Move(act)]:  # A second tap.
        return []
    return [propose(turn, seat, Move(act))] if seat.sitting.planning else await make(turn, seat, Move(act))


@plugin.button()
async def neg_draft(turn: Turn, number: int, kind: Literal["offer", "accept", "walk"]) -> Reply:
    seat = await resume(turn, number)
    act: Act = Accept() if kind == "accept" else Walk() if kind == "walk" else drafted(seat)
    return [propose(turn, seat, Move(act), editing=True)]


@plugin.button()
async def neg_edit(turn: Turn, number: int) -> Reply:
    seat = await resume(turn, number)
    return _edited(turn, seat, drafted(seat))


@plugin.button()
async def neg_price(turn: Turn, number: int, price: Annotated[float, Field(ge=0, allow_inf_nan=False)]) -> Reply:
    """A price of zero leaves it to the supplier."""
    seat = await resume(turn, number)
    return _edited(turn, seat, replace(drafted(seat), price=round(price, 2) or None))


@plugin.button()
async def neg_term(turn: Turn, number: int, term: Term, value: int) -> Reply:
    seat = await resume(turn, number)
    offer = drafted(seat)
    return _edited(turn, seat, replace(offer, terms=offer.terms | {term: value}))


@plugin.button()
async def neg_cite(turn: Turn, number: int, claim: str, cited: bool) -> Reply:
    seat = await resume(turn, number)
    offer = drafted(seat)
    cites = tuple(found for found in seat.game.findings if (cited if found == claim else found in offer.cites))
    typed = bool(seat.sitting.draft and seat.sitting.draft.words)
    return _edited(turn, seat, replace(offer, cites=cites), editing=not typed)


@plugin.button()
async def neg_confirm(turn: Turn, number: int, revision: int) -> Reply:
    sitting = turn.state(Sitting)
    if sitting and (sitting.number, sitting.revision, sitting.draft) == (number, revision + 1, None):  # A second tap.
        return []
    seat = await resume(turn, number)
    if not seat.sitting.draft or seat.sitting.revision != revision:
        return [status(seat, seat.say("stale"))]
    return await make(turn, seat, seat.sitting.draft)


@plugin.tool()
async def negotiation_answer(turn: Turn, number: int, revision: int, text: str) -> Reply | None:
    """A typed yes or no, right after a draft."""
    from plugins.negotiation.reading.reader import read_answer

    if (agreed := read_answer(text)) is None:
        return None
    return await (neg_confirm(turn, number, revision) if agreed else neg_cancel(turn, number))


@plugin.button()
async def neg_cancel(turn: Turn, number: int) -> Reply:
    seat = await resume(turn, number)
    seat.sitting.draft = None
    seat.save(turn)
    return [replace(current(seat), in_place=True)]


@plugin.button()
async def neg_brief(turn: Turn, number: int) -> Reply:
    seat = await resume(turn, number)
    return overview(seat)


def overview(seat: Seat) -> Reply:
    return [
        Card(screens.paragraphs(screens.brief(seat), screens.alternatives(seat))),
        replace(current(seat), apart=True),
    ]


def current(seat: Seat) -> Card:
    """The card that says what to do next."""
    return _plan_step(seat) if seat.sitting.planning else status(seat)


def _plan_step(seat: Seat) -> Card:
    say, number, plan, case = seat.say, seat.number, seat.sitting.plan, seat.game.case
    skip = [neg_plan.button(say("do-skip"), number, "skip", 0)]
    if plan.alternative is None:
        names = (f"{letter} · {say.text(q.name)}" for letter, q in zip(screens.LETTERS, case.quotes, strict=False))
        choices = [neg_plan.button(name, number, "alternative", index) for index, name in enumerate(names)]
        return Card(say("plan-alternative"), [*rows(choices, 1), skip])
    step: PlanStep = "target" if plan.walk_away else "walk_away"
    costs = [cost for cost in plan_choices(case) if not plan.walk_away or cost < plan.walk_away]
    choices = [neg_plan.button(say.money(cost), number, step, cost) for cost in costs]
    chosen = case.quotes[plan.alternative]
    text = say(
        f"plan-{step}".replace("_", "-"),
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
    return _plan_step(seat) if seat.sitting.planning else status(seat, seat.say("begin"))


@plugin.button()
async def neg_plan(turn: Turn, number: int, step: PlanStep, value: Annotated[float, Field(ge=0, le=1e10)]) -> Reply:
    seat = await resume(turn, number)
    plan = seat.sitting.plan
    if not seat.sitting.planning:
        return [status(seat, seat.say("plan-closed"))]
    if step == "alternative" and value < len(seat.game.case.quotes):
        plan = replace(plan, alternative=int(value))
    elif step == "walk_away":
        plan = replace(plan, walk_away=value or None)
    elif step == "target":
        plan = replace(plan, target=value or None)
    return [replace(planned(turn, seat, plan, skip=step == "skip"), in_place=True)]
