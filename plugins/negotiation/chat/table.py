"""Bargaining: questions are played at once; an offer, an acceptance or a walk waits as a draft until confirmed."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

from bot.api import Button, Card, Refusal, Reply, Turn, rows
from plugins.negotiation.acts import Accept, Act, Offer, Question, Walk
from plugins.negotiation.base import plugin
from plugins.negotiation.chat import editor, ending, planning, screens
from plugins.negotiation.chat.sitting import Move, Seat, Sitting, resume
from plugins.negotiation.choices import questions
from plugins.negotiation.supplier import IllegalAct, check, play
from plugins.negotiation.voice import SupplierReplied
lazy from plugins.negotiation.reading.reader import read_answer

Menu = Literal["ask", "proof", "risk"]
MENUS: tuple[Menu, ...] = ("ask", "proof", "risk")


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


def propose(
    turn: Turn, seat: Seat, move: Move, *, editing: bool = False, others: Sequence[Act] = (), lead: str = ""
) -> Card:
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
    text = screens.paragraphs(lead, screens.draft(seat, act))
    if not isinstance(act, Offer):
        return Card(text, [last])
    edits = [[editor.neg_edit.button(say("do-edit"), number)], *shortcuts(seat, others)]
    return Card(text, [*(editor.keys(seat, act) if editing else edits), *editor.citing(seat, act), last])


def drafted(seat: Seat) -> Offer:
    draft = seat.sitting.draft
    return draft.act if draft and isinstance(draft.act, Offer) else Offer()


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
    return planning.step(seat) if seat.sitting.planning else status(seat)
