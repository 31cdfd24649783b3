"""/invite: the school's own links. Each class has another, in `groups`."""

from typing import Literal

from bot.api import Card, Reply, Role, Turn, classes

from .base import plugin


@plugin.command("invite", role=Role.ADMIN)
async def invite(turn: Turn) -> Reply:
    return [_invites(turn, await classes.link(turn, Role.STUDENT))]


@plugin.button(role=Role.ADMIN)
async def change_invite(turn: Turn, change: Literal["open", "revoke", "teacher"]) -> Reply:
    turn.audit(f"invite {change}")
    if change == "teacher":
        return [Card(turn.t("invite-teacher-link", link=classes.invite(turn, Role.TEACHER)))]
    if change == "open":
        return [_invites(turn, await classes.link(turn, Role.STUDENT) or classes.invite(turn, Role.STUDENT))]
    for role in Role:
        classes.revoke(turn, role)
    return [_invites(turn, None)]


def _invites(turn: Turn, link: str | None) -> Card:
    t = turn.t
    changes: list[Literal["open", "revoke", "teacher"]] = (
        ["teacher", "revoke"] if link else ["teacher", "open", "revoke"]
    )
    buttons = [[change_invite.button(t(f"invite-{change}"), change)] for change in changes]
    return Card(t("invite-students", link=link) if link else t("invite-closed"), buttons, in_place=True)
