"""The end of a game: its grade is shown, stored and reported as practice."""

import asyncio

from bot.api import Card, Practised, Reply, Turn, plain
from plugins.negotiation import debrief
from plugins.negotiation.chat import commands
from plugins.negotiation.chat.sitting import Move, Seat
from plugins.negotiation.rubric import TOTAL, Grade, grade
from plugins.negotiation.supplier import Game

MASTERY = 36
RECORD = """
INSERT INTO negotiation_results
    (learner, number, day, scenario, title, ending, total, preparation, facts, risks, bargaining, debrief)
VALUES
    (:learner, :number, :day, :scenario, :title, :ending, :total, :preparation, :facts, :risks, :bargaining, :debrief)
"""


async def review(seat: Seat) -> tuple[Grade, Reply]:
    """The grade of a game that has ended, and its debrief."""
    game, plan, say = seat.game, seat.sitting.plan, seat.say
    result = await asyncio.to_thread(grade, game, plan)
    picture = await asyncio.to_thread(debrief.chart, game, result, say)
    scored = debrief.scored(game, plan, result, [move.words for move in seat.sitting.moves], say)
    again = [
        commands.negotiate.button(say("do-again"), seat.sitting.scenario),
        commands.negotiate.button(say("do-list"), ""),
    ]
    return result, [Card(debrief.outcome(game, result, say), image=picture, apart=True), scored, Card(buttons=[again])]


async def conclude(turn: Turn, seat: Seat) -> Reply:
    sitting, game, say = seat.sitting, seat.game, seat.say
    result, shown = await review(seat)
    # The buyer's own words were kept only to be quoted in the debrief.
    sitting.moves, sitting.over = [Move(move.act) for move in sitting.moves], True
    seat.save(turn)
    if game.ending == "walked" and len(game.rounds) == 1:  # Opening a scenario and closing it is not practice.
        return shown
    wordless = debrief.scored(game, sitting.plan, result, [""] * len(game.rounds), say).card(turn.t)
    turn.write(
        RECORD,
        learner=turn.key,
        number=sitting.number,
        day=turn.today.isoformat(),
        scenario=sitting.scenario,
        title=say.text(game.case.scenario.title),
        ending=game.ending,
        total=result.total,
        debrief=plain(f"{debrief.outcome(game, result, say)}\n\n{wordless.text}"),
        **{module: result.points(module) for module in result.modules},
    )
    practised = Practised(
        id=f"negotiation:{sitting.number}",
        subject="negotiation",
        item=sitting.scenario,
        quality=result.total / TOTAL,
        tags=["negotiation", f"negotiation:{sitting.scenario}", *_feats(game, result)],
    )
    return [*shown, practised]


def _feats(game: Game, result: Grade) -> list[str]:
    feats = {
        "bluff-called": bool(game.cited),
        "good-deal": result.right_call and game.ending == "deal",
        "wise-exit": result.right_call and game.ending == "walked",
        "master-negotiator": result.total >= MASTERY,
    }
    return [tag for tag, earned in feats.items() if earned]
