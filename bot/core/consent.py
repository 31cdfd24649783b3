"""A learner's own words go to a model only after their own tap, or a guardian's consent in a children's class."""

from pydantic import BaseModel

from bot.cards import Card
from bot.context import Turn
from bot.core.base import plugin
from bot.core.menus import shortcuts
from bot.events import Reply
from bot.tools import Call
from bot.turns.router import invoke


class Held(BaseModel):
    call: str


def ask_consent(turn: Turn, then: Call) -> Reply:
    """For a tool to return when `learner.shares_words` is false. After a yes, `then` runs."""
    if turn.learner.child and not turn.learner.guardian:
        return [Card(turn.t("consent-guardian"), shortcuts(turn))]
    if not turn.may_use(answer_consent):
        return [Card(turn.t("consent-elsewhere"))]
    turn.save(Held(call=then.dumps()))
    answers = [answer_consent.button(turn.t("consent-yes"), True), answer_consent.button(turn.t("consent-no"), False)]
    return [Card(turn.t("consent-ask"), [answers])]


@plugin.button(own=True)
async def answer_consent(turn: Turn, agreed: bool) -> Reply:
    held = turn.state(Held)
    turn.clear(Held)
    turn.learner.consent = int(agreed)
    if not agreed:
        return [Card(turn.t("consent-declined"), shortcuts(turn), in_place=True)]
    if not turn.learner.shares_words:
        return [Card(turn.t("consent-guardian"), in_place=True)]
    resumed = await invoke(turn, Call.loads(held.call)) if held else None
    return [Card(turn.t("consent-given"), in_place=True), *(resumed or ())]
