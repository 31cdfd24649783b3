"""/consent: a teacher records that a child's guardian lets their words go to a model."""

from contextlib import suppress
from dataclasses import replace
from typing import Annotated

from pydantic import Field

from bot.api import Button, Card, Learner, Refusal, Reply, Role, Turn, bold, classes, fold, rows

from .activity import Roll
from .base import arrows, plugin

PAGE = 40
ANSWERS = {"yes": True, "sim": True, "no": False, "nao": False}
Page = Annotated[int, Field(ge=0, lt=10**6)]


@plugin.command("consent", role=Role.TEACHER)
async def consent(turn: Turn, text: str = "") -> Reply:
    who, _, answer = text.rpartition(" ")
    if who and fold(answer) in ANSWERS:
        return await guardian(turn, who.strip(), ANSWERS[fold(answer)])
    with suppress(Refusal):  # The checklist says what to type.
        if (named := (await turn.student(text)).learner).child:
            status = turn.t("student-guardian", given=named.guardian)
            return [Card(f"{bold(named.label)}\n{status}", [[consent_switch(turn, named)]])]
    return [await _checklist(turn, 0)]


def consent_switch(turn: Turn, child: Learner) -> Button:
    return guardian.button(turn.t("guardian-button", given=child.guardian), child.id, not child.guardian)


@plugin.button(role=Role.TEACHER)
async def guardian(turn: Turn, who: str, given: bool) -> Reply:
    child = await _record(turn, who, given)
    undo = [[consent_switch(turn, child)]] * given
    return [Card(turn.t("guardian-done", given=int(given), who=child.label), undo)]


@plugin.button(role=Role.TEACHER)
async def guardian_listed(turn: Turn, who: str, given: bool = True, page: Page = 0) -> Reply:
    return [replace(await _checklist(turn, page, await _record(turn, who, given)), in_place=True)]


@plugin.button(role=Role.TEACHER)
async def consent_page(turn: Turn, page: Page) -> Reply:
    return [replace(await _checklist(turn, page), in_place=True)]


async def _record(turn: Turn, who: str, given: bool) -> Learner:
    child = (await turn.student(who)).learner
    child.guardian = int(given)
    turn.audit("consent-recorded" if given else "consent-withdrawn", child.key)
    return child


async def _checklist(turn: Turn, page: int, changed: Learner | None = None) -> Card:
    """Each child keeps their place, ticked or not, so that a double tap cannot land on another."""
    roll = Roll(turn, classes.CHILD)
    if not (count := await roll.count()):
        return Card(turn.t("consent-no-children"))
    buttons = []
    for one in await roll.page(PAGE, page):
        given = changed.guardian if changed and changed.key == one.key else one.guardian
        buttons.append(
            guardian_listed.button(f"{'✅' if given else '⬜'} {one.who.label}", one.who.id, not given, page)
        )
    turning = arrows(page, (page + 1) * PAGE < count, consent_page.button)
    return Card(turn.t("consent-list"), [*rows(buttons, 2), turning])
