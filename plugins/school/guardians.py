"""/consent: a teacher records that a child's guardian lets their words go to a model."""

from dataclasses import replace

from bot.api import Card, Reply, Role, Turn, fold, rows

from .activity import Roll
from .base import plugin

LISTED = 40
ANSWERS = {"yes": True, "sim": True, "no": False, "nao": False}
WAITING = """
guardian = 0 AND key <> :value AND key IN (SELECT learner FROM members JOIN classes ON id = class WHERE children = 1)
"""


@plugin.command("consent", role=Role.TEACHER)
async def consent(turn: Turn, text: str = "") -> Reply:
    who, _, answer = text.rpartition(" ")
    if who and fold(answer) in ANSWERS:
        return await guardian(turn, who.strip(), ANSWERS[fold(answer)])
    return [await _waiting(turn), Card(turn.t("consent-usage"))]


@plugin.button(role=Role.TEACHER)
async def guardian(turn: Turn, who: str, given: bool) -> Reply:
    return [await _record(turn, await turn.student(who), given)]


@plugin.button(role=Role.TEACHER)
async def guardian_listed(turn: Turn, who: str) -> Reply:
    """The list stays under the teacher's thumb, one shorter, so that a pile of forms is a tap each."""
    child = await turn.student(who)
    return [replace(await _record(turn, child, True), in_place=True), await _waiting(turn, but=child.key)]


async def _record(turn: Turn, child: Turn, given: bool) -> Card:
    child.learner.guardian = int(given)
    turn.audit("consent-recorded" if given else "consent-withdrawn", child.key)
    undo = [[guardian.button(turn.t("guardian-undo", who=child.learner.label), child.learner.id, False)]] * given
    return Card(turn.t("guardian-done", given=int(given), who=child.learner.label), undo)


async def _waiting(turn: Turn, but: str = "") -> Card:
    roll = Roll(turn, WAITING, but)
    buttons = rows([guardian_listed.button(one.who.label, one.who.id) for one in await roll.page(LISTED)], 2)
    return Card(turn.t("consent-waiting", count=await roll.count()), buttons)
