"""Classes, invites and the audit trail. An admin manages every class, and a teacher their own."""

import secrets
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from bot import people
from bot.context import Context, Turn
from bot.errors import Refusal
from bot.links import invite_link, new_invite
from bot.people import Learner, Role
from bot.store import Row
from bot.texts import fold

STUDENT = "role = 0 AND key NOT IN :admins"
"""Holds for a row of `learners` who is not staff, who may well have opened their own class's link."""
CHILD = people.CHILD
LEAVE = """
UPDATE learners SET left_children = (SELECT children FROM classes WHERE id = :id)
WHERE key IN (SELECT learner FROM members WHERE class = :id)
"""
MANAGED = "(teacher = :asker OR :admin = 1)"
SELECT = f"SELECT id, name, teacher, children FROM classes WHERE {MANAGED}"
MEMBERS = f"FROM members JOIN learners ON key = learner WHERE class IN :ids AND {STUDENT}"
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


async def managed(context: Context, search: str = "") -> list[SchoolClass]:
    """Those whose name holds `search`, whatever its case and accents."""
    found, wanted = await _select(context, "ORDER BY name, id"), fold(search)
    return [group for group in found if not wanted or wanted in fold(group.name)]


async def named(context: Context, typed: str) -> list[SchoolClass]:
    """The managed classes with this very name, or else those whose name holds it."""
    found = await managed(context, typed)
    return [group for group in found if fold(group.name) == fold(typed)] or found


async def taught(context: Context) -> list[SchoolClass]:
    """An admin's own classes, too, rather than all."""
    return await _select(context, "AND teacher = :asker ORDER BY name, id")


async def attended(context: Context, key: str) -> list[SchoolClass]:
    """The managed classes that this learner is in."""
    return await _select(context, "AND id IN (SELECT class FROM members WHERE learner = :key) ORDER BY name", key=key)


async def students(context: Context, ids: Sequence[str]) -> list[Learner]:
    """Of these classes, by name. Check first that the reader may see them."""
    keys = await context.db.column(f"SELECT key {MEMBERS}", ids=list(ids), admins=context.host.admins)
    return await learners(context, keys)


async def learners(context: Context, keys: list[str]) -> list[Learner]:
    """By name, and without their states. Check first that the reader may see them."""
    sql = f"{people.SELECT} FROM learners WHERE key IN :keys ORDER BY folded, key"
    return [Learner.from_row(row) for row in await context.db.all(sql, keys=keys)]


async def names_by_learner(context: Context, keys: list[str]) -> defaultdict[str, list[str]]:
    """The names of the managed classes that each is in."""
    sql = f"SELECT learner, name FROM members JOIN classes ON id = class WHERE learner IN :keys AND {MANAGED}"
    names = defaultdict[str, list[str]](list)
    for row in await context.db.all(f"{sql} ORDER BY learner, name", keys=keys, **_reader(context)):
        names[row["learner"]].append(row["name"])
    return names


async def sizes(context: Context, groups: Sequence[SchoolClass]) -> Counter[str]:
    """How many students each has, by its id."""
    sql = f"SELECT class, COUNT(*) AS size {MEMBERS} GROUP BY class"
    rows = await context.db.all(sql, ids=[group.id for group in groups], admins=context.host.admins)
    return Counter({row["class"]: row["size"] for row in rows})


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
    rows = await context.db.all(f"{SELECT} {more}", **_reader(context), **params)
    return [SchoolClass(row["id"], row["name"], row["teacher"], row["children"]) for row in rows]


def _reader(context: Context) -> dict[str, object]:
    return {"asker": context.key, "admin": int(context.role == Role.ADMIN)}


def create(turn: Turn, name: str) -> SchoolClass:
    """A class is for children until its teacher says otherwise."""
    made = SchoolClass(secrets.token_hex(4), name, turn.key, children=1)
    turn.write("INSERT INTO classes VALUES (:id, :name, :teacher, 1)", id=made.id, name=name, teacher=turn.key)
    return made


def update(turn: Turn, group: SchoolClass) -> None:
    sql = "UPDATE classes SET name = :name, teacher = :teacher, children = :children WHERE id = :id"
    turn.write(sql, id=group.id, name=group.name, teacher=group.teacher, children=group.children)


def delete(turn: Turn, group: SchoolClass) -> None:
    turn.write(LEAVE, id=group.id)
    turn.write("DELETE FROM classes WHERE id = :id", id=group.id)


def remove(turn: Turn, group: SchoolClass, key: str) -> None:
    turn.write(f"{LEAVE} AND key = :key", id=group.id, key=key)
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
