"""Who is in the school, and as what: /invite, /role, /ban, /unban, and the /audit of all that staff do."""

from datetime import datetime
from typing import Literal

from bot.api import Card, Learner, Refusal, Reply, Role, Texts, Turn, classes, fold, menu

from .base import plugin, short_date

ROLES = {role.name.lower(): role for role in Role} | {"aluno": Role.STUDENT, "professor": Role.TEACHER}
AUDIT_LINES = 25
ICONS = {Role.ADMIN: "🔑", Role.TEACHER: "🧑‍🏫"}
STAFF_LINES = 40
STAFF = f"SELECT key FROM learners WHERE NOT ({classes.STUDENT}) ORDER BY key IN :admins DESC, role DESC, folded"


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


@plugin.command("role", role=Role.ADMIN)
async def set_role(turn: Turn, text: str = "") -> Reply:
    who, _, name = text.rpartition(" ")
    if not who or (role := ROLES.get(fold(name))) is None:
        return [await _staff(turn)]
    person = await _other(turn, who)
    person.learner.role = role
    turn.audit(f"role {role.name.lower()}", person.key)
    person.tell(Card(person.t("role-told", role=role.name.lower()), menu=menu(person)))
    return [Card(turn.t("role-done", who=person.learner.label, role=role.name.lower()))]


async def _staff(turn: Turn) -> Card:
    keys = await turn.db.column(STAFF, admins=turn.host.admins)
    staff = [(turn.host.role(one, "telegram"), one) for one in await classes.learners(turn, keys[:STAFF_LINES])]
    lines = [f"{icon} {one.label}" for shown, icon in ICONS.items() for role, one in staff if role == shown]
    more = [turn.t("role-more", count=len(keys) - STAFF_LINES)] * (len(keys) > STAFF_LINES)
    return Card("\n".join([turn.t("role-usage"), *lines, *more]))


@plugin.command("ban", role=Role.ADMIN)
async def ban(turn: Turn, who: str = "") -> Reply:
    return await _set_ban(turn, who, "ban")


@plugin.command("unban", role=Role.ADMIN)
async def unban(turn: Turn, who: str = "") -> Reply:
    return await _set_ban(turn, who, "unban")


async def _set_ban(turn: Turn, who: str, action: str) -> Reply:
    if not who:
        raise Refusal(turn.t("ban-usage", command=action))
    person = await _other(turn, who)
    person.learner.banned = int(action == "ban")
    turn.audit(action, person.key)
    return [Card(turn.t(f"{action}-done", who=person.learner.label))]


async def _other(turn: Turn, who: str) -> Turn:
    """Nobody can change their own standing, so a school always keeps an admin."""
    person = await turn.student(who.strip())
    if person is turn or person.key in turn.host.admins:
        raise Refusal(turn.t("access-self" if person is turn else "access-fixed"))
    return person


@plugin.command("audit", role=Role.ADMIN)
async def audit(turn: Turn, who: str = "") -> Reply:
    lines = [turn.t("audit-title")]
    for row in await classes.audit_trail(turn, await turn.identify(who) if who else None, AUDIT_LINES):
        at = datetime.fromtimestamp(row["at"], turn.zone)
        actor, learner = (Learner(row[side], row[f"{side}_name"] or "").label for side in ("actor", "learner"))
        action = " → ".join(filter(None, [_worded(row["action"], turn.t), learner]))
        lines.append(f"{short_date(at.date(), turn.t)} {at:%H:%M} · {actor or '—'}: {action}")
    return [Card("\n".join(lines) if lines[1:] else turn.t("audit-empty"))]


def _worded(action: str, t: Texts) -> str:
    """An action's first word names its text, if the plugin that recorded it has one."""
    verb, _, what = action.partition(" ")
    return t(f"audited-{verb}", what=what) if f"audited-{verb}" in t else action
