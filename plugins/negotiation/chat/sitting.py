"""A learner's game as it is stored: a seed and the moves, from which the rules compute everything else."""

from dataclasses import dataclass
from functools import reduce

from pydantic import BaseModel, ConfigDict

from bot.api import Context, Refusal, Reply, Turn, clip
from plugins.negotiation import catalogue
from plugins.negotiation.acts import Act, Plan
from plugins.negotiation.base import plugin
from plugins.negotiation.case import draw
from plugins.negotiation.supplier import Game, play, start
from plugins.negotiation.wording import Wording
lazy from plugins.negotiation.chat.typed import hear

QUOTE_CHARACTERS = 120


@dataclass(frozen=True)
class Move:
    act: Act
    words: str = ""
    """The start of what the buyer typed; empty for a button."""


class Sitting(BaseModel):
    model_config = ConfigDict(defer_build=True)

    number: int
    scenario: str
    digest: str
    seed: int
    plan: Plan = Plan()
    planning: bool = True
    moves: list[Move] = []
    draft: Move | None = None
    unread: str = ""
    """A message that waits for the learner's consent to be read by a model."""
    revision: int = 0
    """Counts changes, so that a button confirms only the draft that was shown with it."""
    over: bool = False


@dataclass
class Seat:
    """A sitting with its game replayed."""

    sitting: Sitting
    game: Game
    say: Wording

    @property
    def number(self) -> int:
        return self.sitting.number

    def save(self, turn: Turn) -> None:
        self.sitting.revision += 1
        self.sitting.unread = ""
        turn.save(self.sitting)
        if not self.sitting.over:
            turn.expect(negotiation_text)
        elif turn.activity == negotiation_text.name:
            turn.expect(None)


async def seated(context: Context, sitting: Sitting) -> Seat:
    case = draw(await catalogue.version(context, sitting.digest), sitting.seed)
    return Seat(sitting, reduce(play, (move.act for move in sitting.moves), start(case)), Wording(context.t, case))


async def resume(turn: Turn, number: int) -> Seat:
    """The open game that a button belongs to. Typed text goes to it again from here on."""
    sitting = turn.state(Sitting)
    if not sitting or sitting.number != number or sitting.over:
        raise Refusal(turn.t("neg-over"))
    turn.expect(negotiation_text)
    return await seated(turn, sitting)


def quote(text: str) -> str:
    return clip(text, QUOTE_CHARACTERS)


@plugin.tool()
async def negotiation_text(turn: Turn, text: str) -> Reply | None:
    sitting = turn.state(Sitting)
    return await hear(turn, await seated(turn, sitting), text) if sitting and not sitting.over else None
