"""Who is in the school, and as what: /role, /ban and /unban."""

from bot.api import Card, Refusal, Reply, Role, Turn, classes, fold, menu

from .base import plugin

ROLES = {role.name.lower(): role for role in Role} | {"aluno": Role.STUDENT, "professor": Role.TEACHER}
ICONS = {Role.ADMIN: "🔑", Role.TEACHER: "🧑‍🏫"}
STAFF_LINES = 40
STAFF = f"SELECT key FROM learners WHERE NOT ({classes.STUDENT}) ORDER BY key IN :admins DESC, role DESC, folded"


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
