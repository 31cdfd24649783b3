"""Learners, their roles, and who may see whom."""

from dataclasses import dataclass, field
from enum import IntEnum
from typing import Self

from bot.store import Database, Row, Statement, guard
from bot.texts import fold, language_of

CHILD = """(role = 0 AND 1 = COALESCE(
    (SELECT MAX(children) FROM members JOIN classes ON classes.id = members.class WHERE learner = learners.key),
    left_children
))"""
"""Holds for a row of `learners` who is a child. Leaving a class makes nobody older."""
SELECT = f"SELECT learners.*, {CHILD} AS child"
LOAD = f"""{SELECT}, states.kind, states.body
FROM learners LEFT JOIN states ON states.learner = learners.key WHERE key = :key
"""
COLUMNS = (
    "name",
    "locale",
    "language",
    "zone",
    "consent",
    "guardian",
    "banned",
    "blocked",
    "session",
    "joined",
    "seen",
    "wake",
)
SAVE = f"""
INSERT INTO learners (key, role, version, folded, {", ".join(COLUMNS)})
VALUES (:key, :role, :version + 1, :folded, {", ".join(f":{column}" for column in COLUMNS)})
ON CONFLICT (key) DO UPDATE
SET role = :role, version = :version + 1, folded = :folded, {", ".join(f"{c} = :{c}" for c in COLUMNS)}
WHERE learners.version = :version
"""
TAUGHT = "SELECT learner FROM members JOIN classes ON classes.id = members.class WHERE teacher = :asker"


class Role(IntEnum):
    STUDENT = 0
    TEACHER = 1
    ADMIN = 2


@dataclass(slots=True)
class Learner:
    """Anyone who uses the tutor, staff included. What a tool changes here commits with its turn."""

    key: str
    name: str = ""
    role: Role = Role.STUDENT
    """As stored. `Context.role` is what they may do in this turn."""
    locale: str = ""
    """The language code of their Telegram app, which may be one that we have no texts for."""
    language: str | None = None
    """The language that they chose."""
    zone: str | None = None
    consent: int | None = None
    """Their own answer on sending their words to a model: 1, 0, or None when not yet asked."""
    guardian: int = 0
    """1 when a teacher has recorded a guardian's consent."""
    banned: int = 0
    blocked: int = 0
    """1 while they have the bot blocked."""
    session: str = ""
    joined: float = 0
    seen: float = 0
    """When they last wrote or pressed a button; 0 before the first turn of a session."""
    wake: float | None = None
    """When their next job is due."""
    version: int = 0
    """Rises with each commit, so that a turn computed from an older row is computed again."""
    child: bool = False
    """A student in a class marked as children's, or in none since leaving one."""
    states: dict[str, str] = field(default_factory=dict)

    @classmethod
    def from_row(cls, row: Row) -> Self:
        stored = {column: row[column] for column in COLUMNS}
        return cls(row["key"], role=Role(row["role"]), version=row["version"], child=bool(row["child"]), **stored)

    @property
    def lang(self) -> str:
        return self.language or language_of(self.locale)

    @property
    def id(self) -> str:
        """As staff type it."""
        return self.key.removeprefix("tg:")

    @property
    def label(self) -> str:
        return f"{self.name} ({self.id})" if self.name else self.id

    @property
    def reachable(self) -> bool:
        """Whether we may write to them unasked."""
        return self.key.startswith("tg:") and not self.blocked and not self.banned

    @property
    def shares_words(self) -> bool:
        """Whether their own words may go to a model."""
        return bool(self.guardian and self.consent != 0) if self.child else self.consent == 1

    def save(self) -> Statement:
        stored = {column: getattr(self, column) for column in COLUMNS}
        return guard(SAVE, key=self.key, role=int(self.role), version=self.version, folded=fold(self.name), **stored)


async def load(db: Database, key: str) -> Learner | None:
    if not (rows := await db.all(LOAD, key=key)):
        return None
    learner = Learner.from_row(rows[0])
    learner.states = {row["kind"]: row["body"] for row in rows if row["kind"]}
    return learner


async def visible(db: Database, asker: str, role: Role, *, after: str, limit: int) -> list[Learner]:
    """A page, by key, of everyone for an admin, a teacher's classes for a teacher, and a student for themself."""
    sql = f"{SELECT} FROM learners WHERE {scope(role, 'key')} AND key > :after ORDER BY key LIMIT :limit"
    return [Learner.from_row(row) for row in await db.all(sql, asker=asker, after=after, limit=limit)]


async def named(db: Database, asker: str, role: Role, typed: str) -> list[str]:
    """The key of someone visible who has this id, or else this name in any case, with or without accents; or two."""
    sql = f"SELECT key FROM learners WHERE {scope(role, 'key')} AND"
    by_id = await db.column(f"{sql} key IN :keys", asker=asker, keys=[typed, f"tg:{typed}"])
    return by_id or await db.column(f"{sql} folded = :name LIMIT 2", asker=asker, name=fold(typed))


async def fold_names(db: Database) -> None:
    """Fill in `folded` for learners from before that column. SQL cannot: it knows no accents."""
    while rows := await db.all("SELECT key, name FROM learners WHERE folded IS NULL LIMIT 10000"):
        folded = [dict(row) | {"folded": fold(row["name"])} for row in rows]
        await db.commit(Statement("UPDATE learners SET folded = :folded WHERE key = :key AND name = :name", folded))


def scope(role: Role, column: str) -> str:
    """A condition that holds where `column` is a learner whom `:asker`, in this role, may see."""
    return {
        Role.ADMIN: ":asker <> ''",
        Role.TEACHER: f"{column} IN ({TAUGHT})",
        Role.STUDENT: f"{column} = :asker",
    }[role]
