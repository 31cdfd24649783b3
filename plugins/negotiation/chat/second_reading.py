"""A model's reading of a message that code could not read. It picks from a menu, and supplies no figure."""

import re

from bot.api import Button, Card, Reply, Request, Task, Turn, Unavailable, ask_consent
from plugins.negotiation.acts import Accept, Act, Offer, Walk
from plugins.negotiation.base import plugin
from plugins.negotiation.case import Case
from plugins.negotiation.chat import table
from plugins.negotiation.chat.sitting import Move, Seat, Sitting, negotiation_text, quote, resume, seated
from plugins.negotiation.choices import questions


def offer_second_reading(turn: Turn, seat: Seat, text: str) -> list[list[Button]]:
    """Starts one where the learner has consented, and else returns a button that asks them."""
    if not turn.has_model:
        return []
    if turn.learner.shares_words:
        turn.cancel(neg_interpret)
        turn.later(neg_interpret.call(seat.number, seat.sitting.revision, text))
        return []
    seat.sitting.unread = text
    turn.save(seat.sitting)
    return [[neg_second.button(seat.say("do-second"), seat.number)]]


@plugin.button()
async def neg_second(turn: Turn, number: int) -> Reply:
    seat = await resume(turn, number)
    if not seat.sitting.unread:
        return [table.status(seat, seat.say("stale"))]
    if not turn.learner.shares_words:
        return ask_consent(turn, neg_second.call(number))
    offer_second_reading(turn, seat, seat.sitting.unread)
    return [Card(seat.say("second-started"), table.controls(seat))]


def _menu(case: Case) -> dict[str, Act]:
    asked: dict[str, Act] = {f"{act.kind}:{topic}": act for topic, act in questions(case).items()}
    return asked | {"offer": Offer(), "accept": Accept(), "walk": Walk()}


@plugin.task()
async def neg_interpret(task: Task, number: int, revision: int, text: str) -> Reply:
    sitting = task.state(Sitting)
    if not sitting or (sitting.number, sitting.revision) != (number, revision):
        return []
    seat = await seated(task, sitting)
    menu = _menu(seat.game.case)
    listed = "\n".join(f"{code} = {seat.say.act(act)}" for code, act in menu.items() if ":" in code)
    messages = [
        {"role": "system", "content": seat.say("second-prompt", menu=listed)},
        {"role": "user", "content": text},
    ]
    try:
        completion = await task.ask(Request("negotiation-reading", messages, max_tokens=24))
    except Unavailable:  # The buyer already has the card that asks them to clarify.
        return []
    picked = menu.keys() & set(re.findall(r"[\w:]+", completion.text.lower()))
    if len(picked) == 1:
        await task.then(neg_suggest.call(number, revision, picked.pop(), quote(text)))
    return []


@plugin.tool()
async def neg_suggest(turn: Turn, number: int, revision: int, code: str, words: str) -> Reply:
    sitting = turn.state(Sitting)
    if not sitting or (sitting.number, sitting.revision) != (number, revision):  # The buyer has moved on.
        return []
    seat = await seated(turn, sitting)
    act = _menu(seat.game.case)[code]
    if sitting.draft or seat.game.did(act) or turn.activity != negotiation_text.name:
        return []
    return [Card(seat.say("second-reading")), table.propose(turn, seat, Move(act, words), editing=True)]
