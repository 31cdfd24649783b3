"""Typed messages. Code reads them; where it cannot tell, a model may pick a reading for the buyer to confirm."""

import asyncio

from bot.api import Card, Reply, Turn, fold
from plugins.negotiation.acts import Act, AskProof, Offer, Plan, Question
from plugins.negotiation.chat import planning, table
from plugins.negotiation.chat.second_reading import offer_second_reading
from plugins.negotiation.chat.sitting import Move, Seat, quote
from plugins.negotiation.reading.plan import read_choice, read_plan, read_relative
from plugins.negotiation.reading.reader import MAX_CHARACTERS, Reading, greets, read, read_aside


async def hear(turn: Turn, seat: Seat, text: str) -> Reply:
    sitting, say, game = seat.sitting, seat.say, seat.game
    if len(text) > MAX_CHARACTERS:
        return [Card(say("too-long", most=MAX_CHARACTERS))]
    match read_aside(text):
        case "brief":
            return table.overview(seat)
        case "help":
            return [Card(say("help-plan" if sitting.planning else "help")), table.current(seat)]
    if sitting.planning and fold(text).strip(".!") in (skip := fold(say("do-skip")), skip.split()[0]):
        return [planning.planned(turn, seat, sitting.plan, skip=True)]
    if sitting.planning and (plan := _plan(seat, text)):
        return [planning.planned(turn, seat, plan)]

    typed = await asyncio.to_thread(read, text, game.case.scenario, game.table, game.last_bid)
    reading = _in_context(seat, typed)
    if not reading.act:
        if sitting.planning:
            return [Card(say("plan-unread")), table.current(seat)]
        return [_clarify(turn, seat, text, reading.guesses)]
    move = Move(reading.act, "" if _amends(typed.act, reading.act) else quote(text))
    if isinstance(move.act, Question) and not sitting.planning:
        return await table.make(turn, seat, move)
    return [table.propose(turn, seat, move, others=reading.guesses)]


def _clarify(turn: Turn, seat: Seat, text: str, guesses: tuple[Act, ...]) -> Card:
    """What was understood of an offer is kept, in the editor. Otherwise the likeliest acts are offered."""
    if guesses and isinstance(part := guesses[0], Offer):
        move = Move(_amended(seat, part))
        return table.propose(turn, seat, move, editing=True, lead=seat.say("partly-read"))
    shortcuts = table.shortcuts(seat, guesses[:4])
    if not guesses and greets(text) and len(text.split()) <= 6:
        return Card(seat.say("greeted"), table.controls(seat))
    second = offer_second_reading(turn, seat, text)
    controls = [[key for key in row if [key] not in shortcuts] for row in table.controls(seat)]
    return Card(seat.say("unsure" if shortcuts else "unread"), [*shortcuts, *second, *controls])


def _plan(seat: Seat, text: str) -> Plan | None:
    """The plan with what the message adds to it, if anything."""
    plan, case = seat.sitting.plan, seat.game.case
    choice = read_choice(text, [quote.name for quote in case.quotes])
    amounts = read_plan(text, case.opening.price)
    unnamed = amounts.pop("unnamed", None)
    if plan.alternative is not None:
        relative = read_relative(text, plan.walk_away or case.quotes[plan.alternative].cost)
        if amount := unnamed or (relative and case.rounded(relative)):
            amounts["target" if plan.walk_away else "walk_away"], choice = amount, None  # "3" is then no third option.
    if choice is None and not amounts:
        return None
    alternative = plan.alternative if choice is None else choice
    return Plan(alternative, amounts.get("walk_away", plan.walk_away), amounts.get("target", plan.target))


def _in_context(seat: Seat, reading: Reading) -> Reading:
    """Speaking of a claim already shown false cites it, and a typed offer amends the one being drafted."""
    findings, act = seat.game.findings, reading.act
    mentioned = [one.topic for one in ([act] if act else reading.guesses) if isinstance(one, AskProof)]
    partly_read = any(isinstance(guess, Offer) for guess in reading.guesses)
    if mentioned and set(mentioned) <= set(findings) and not partly_read:
        act = Offer(cites=tuple(mentioned))
    return Reading(_amended(seat, act), reading.guesses) if isinstance(act, Offer) else reading


def _amended(seat: Seat, offer: Offer) -> Offer:
    draft = table.drafted(seat)
    cites = tuple(claim for claim in seat.game.findings if claim in (*draft.cites, *offer.cites))
    return Offer(offer.price or draft.price, draft.terms | offer.terms, cites)


def _amends(typed: Act | None, whole: Act) -> bool:
    """Whether the message holds only some of the offer's figures, and so would misquote it in the debrief."""
    if not isinstance(whole, Offer):
        return False
    own = typed if isinstance(typed, Offer) else Offer()
    return (own.price, own.terms) != (whole.price, whole.terms)
