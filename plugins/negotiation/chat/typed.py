"""Typed messages. Code reads them; where it cannot tell, a model may pick a reading for the buyer to confirm."""

import asyncio

from bot.api import Card, Reply, Turn
from plugins.negotiation.acts import AskProof, Offer, Plan, Question
from plugins.negotiation.chat import planning, table
from plugins.negotiation.chat.second_reading import offer_second_reading
from plugins.negotiation.chat.sitting import Move, Seat, quote
from plugins.negotiation.reading.reader import MAX_CHARACTERS, Reading, read, read_choice, read_plan


async def hear(turn: Turn, seat: Seat, text: str) -> Reply:
    sitting, say, game = seat.sitting, seat.say, seat.game
    if len(text) > MAX_CHARACTERS:
        return [Card(say("too-long", most=MAX_CHARACTERS))]
    if sitting.planning and (plan := _plan(seat, text)):
        return [planning.planned(turn, seat, plan)]

    reading = _in_context(seat, await asyncio.to_thread(read, text, game.case.scenario, game.table, game.last_bid))
    if not reading.act:
        if sitting.planning:
            return [Card(say("plan-unread")), table.current(seat)]
        guesses = table.shortcuts(seat, reading.guesses[:4])
        second = offer_second_reading(turn, seat, text)
        return [Card(say("unsure" if guesses else "unread"), [*guesses, *second, *table.controls(seat)])]
    move = Move(reading.act, quote(text))
    if isinstance(move.act, Question) and not sitting.planning:
        return await table.make(turn, seat, move)
    return [table.propose(turn, seat, move, others=reading.guesses)]


def _plan(seat: Seat, text: str) -> Plan | None:
    """The plan with what the message adds to it, if anything."""
    plan, case = seat.sitting.plan, seat.game.case
    choice = read_choice(text, [quote.name for quote in case.quotes])
    amounts = read_plan(text, case.opening.price)
    if (unnamed := amounts.pop("unnamed", None)) and plan.alternative is not None:
        amounts["target" if plan.walk_away else "walk_away"] = unnamed
    if choice is None and not amounts:
        return None
    alternative = plan.alternative if choice is None else choice
    return Plan(alternative, amounts.get("walk_away", plan.walk_away), amounts.get("target", plan.target))


def _in_context(seat: Seat, reading: Reading) -> Reading:
    """Speaking of a claim already shown false cites it, and a typed offer amends the one being drafted."""
    findings, act, draft = seat.game.findings, reading.act, table.drafted(seat)
    mentioned = [one.topic for one in ([act] if act else reading.guesses) if isinstance(one, AskProof)]
    if mentioned and set(mentioned) <= set(findings):
        act = Offer(cites=tuple(mentioned))
    if not isinstance(act, Offer):
        return reading
    cites = tuple(claim for claim in findings if claim in (*draft.cites, *act.cites))
    return Reading(Offer(act.price or draft.price, draft.terms | act.terms, cites), reading.guesses)
