"""Classes, invites and the audit trail. An admin manages every class, and a teacher their own."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass

from bot.context import Context, Turn
from bot.errors import Refusal
from bot.links import invite_link, new_invite
from bot.people import Role
from bot.store import Row

SELECT = """
SELECT classes.*, (SELECT COUNT(*) FROM members WHERE class = classes.id) AS size FROM classes
WHERE (teacher = :asker OR :admin = 1)
"""
AUDIT = """
SELECT audit.*, (SELECT name FROM learners WHERE key = actor) AS actor_name,
    (SELECT name FROM learners WHERE key = learner) AS learner_name
FROM audit {} ORDER BY seq DESC LIMIT :limit
"""
SAME_INVITE = "role = :role AND COALESCE(class, '') = :class_id"


@dataclass(frozen=True, slots=True)
class SchoolClass:
    id: str
    name: str
    teacher: str | None
    children: int
    size: int


async def managed(context: Context) -> list[SchoolClass]:
    return await _select(context, "ORDER BY name, id")


async def taught(context: Context) -> list[SchoolClass]:
    """An admin's own classes, too, rather than all."""
    return await _select(context, "AND teacher = :asker ORDER BY name, id")


async def attended(context: Context, key: str) -> list[SchoolClass]:
    """The managed classes that this learner is in."""
    return await _select(context, "AND id IN (SELECT class FROM members WHERE learner = :key) ORDER BY name", key=key)


async def mentors(turn: Turn) -> list[Turn]:
    """Whom to tell when a learner needs an adult: their teachers, or the admins if no teacher can be reached."""
    for find in (turn.teachers, turn.host.all_admins) if turn.key else ():
        sides = [await turn.meet(key) for key in await find() if key != turn.key]
        if reached := [side for side in sides if side and not side.learner.blocked]:
            return reached
    return []


async def require(context: Context, id: str) -> SchoolClass:
    """Another teacher's class is refused in the same words as one that does not exist."""
    if not (found := await _select(context, "AND id = :id", id=id)):
        raise Refusal(context.t("class-unknown"))
    return found[0]


async def _select(context: Context, more: str, **params: str) -> list[SchoolClass]:
    if context.role < Role.TEACHER:
        return []
    rows = await context.db.all(f"{SELECT} {more}", asker=context.key, admin=int(context.role == Role.ADMIN), **params)
    return [SchoolClass(row["id"], row["name"], row["teacher"], row["children"], row["size"]) for row in rows]


def create(turn: Turn, name: str) -> SchoolClass:
    """A class is for children until its teacher says otherwise."""
    made = SchoolClass(secrets.token_hex(4), name, turn.key, children=1, size=0)
    turn.write("INSERT INTO classes VALUES (:id, :name, :teacher, 1)", id=made.id, name=name, teacher=turn.key)
    return made


def update(turn: Turn, group: SchoolClass) -> None:
    sql = "UPDATE classes SET name = :name, teacher = :teacher, children = :children WHERE id = :id"
    turn.write(sql, id=group.id, name=group.name, teacher=group.teacher, children=group.children)


def delete(turn: Turn, group: SchoolClass) -> None:
    turn.write("DELETE FROM classes WHERE id = :id", id=group.id)


def remove(turn: Turn, group: SchoolClass, key: str) -> None:
    turn.write("DELETE FROM members WHERE class = :id AND learner = :key", id=group.id, key=key)


async def link(context: Context, role: Role, class_id: str = "") -> str | None:
    """The open invite to a class, or with no class to the school."""
    code = await context.db.value(f"SELECT code FROM invites WHERE {SAME_INVITE}", role=int(role), class_id=class_id)
    return invite_link(context.host, code) if code else None


def revoke(turn: Turn, role: Role, class_id: str = "") -> None:
    turn.write(f"DELETE FROM invites WHERE {SAME_INVITE}", role=int(role), class_id=class_id)


def invite(turn: Turn, role: Role, class_id: str = "") -> str:
    """A new link. One for staff works once."""
    code = new_invite()
    turn.write("INSERT INTO invites VALUES (:code, :role, :id)", code=code, role=int(role), id=class_id or None)
    return invite_link(turn.host, code)


async def audit_trail(context: Context, learner: str | None, limit: int) -> Sequence[Row]:
    """What `Turn.audit` recorded, newest first: on one learner, or on anyone."""
    return await context.db.all(AUDIT.format("WHERE learner = :key" if learner else ""), key=learner, limit=limit)
