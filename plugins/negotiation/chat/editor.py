"""Changing a drafted offer with buttons: its price, its terms and the findings that it cites."""

from dataclasses import replace
from typing import Annotated

from pydantic import Field

from bot.api import Button, Reply, Turn, rows
from plugins.negotiation.acts import Offer
from plugins.negotiation.base import plugin
from plugins.negotiation.chat import table
from plugins.negotiation.chat.sitting import Move, Seat, resume
from plugins.negotiation.choices import price_choices
from plugins.negotiation.terms import TERMS, Term
from plugins.negotiation.wording import ICONS

NUDGE = 0.01


def citing(seat: Seat, offer: Offer) -> list[list[Button]]:
    say, number = seat.say, seat.number
    cites = [
        neg_cite.button(_ticked(say("do-cite", topic=say.label(claim)), cited), number, claim, not cited)
        for claim in seat.game.findings
        if claim not in seat.game.cited
        for cited in [claim in offer.cites]
    ]
    return rows(cites, 1)


def keys(seat: Seat, offer: Offer) -> list[list[Button]]:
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


def _edited(turn: Turn, seat: Seat, offer: Offer, *, editing: bool = True) -> Reply:
    """The buyer's words stay with the draft only while its figures are theirs."""
    draft, before = seat.sitting.draft, table.drafted(seat)
    words = draft.words if draft and draft.act == replace(offer, cites=before.cites) else ""
    return [replace(table.propose(turn, seat, Move(offer, words), editing=editing), in_place=True)]


@plugin.button()
async def neg_edit(turn: Turn, number: int) -> Reply:
    seat = await resume(turn, number)
    return _edited(turn, seat, table.drafted(seat))


@plugin.button()
async def neg_price(turn: Turn, number: int, price: Annotated[float, Field(ge=0, allow_inf_nan=False)]) -> Reply:
    """A price of zero leaves it to the supplier."""
    seat = await resume(turn, number)
    return _edited(turn, seat, replace(table.drafted(seat), price=round(price, 2) or None))


@plugin.button()
async def neg_term(turn: Turn, number: int, term: Term, value: int) -> Reply:
    seat = await resume(turn, number)
    offer = table.drafted(seat)
    return _edited(turn, seat, replace(offer, terms=offer.terms | {term: value}))


@plugin.button()
async def neg_cite(turn: Turn, number: int, claim: str, cited: bool) -> Reply:
    seat = await resume(turn, number)
    offer = table.drafted(seat)
    cites = tuple(found for found in seat.game.findings if (cited if found == claim else found in offer.cites))
    typed = bool(seat.sitting.draft and seat.sitting.draft.words)
    return _edited(turn, seat, replace(offer, cites=cites), editing=not typed)
