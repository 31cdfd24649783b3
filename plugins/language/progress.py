"""One learner's progress through one course or deck, as it is stored."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from bot.api import Context, Turn
from plugins.language import pacing
from plugins.language.items import Item
from plugins.language.memory import Memory
from plugins.language.sources import Source, by_id

ROWS = "FROM language_memory memory WHERE learner = :learner AND deck = :deck"
COLUMNS = ", ".join(Memory._fields)
REMEMBER = f"""
INSERT INTO language_memory (learner, deck, item, begun, {COLUMNS})
VALUES (:learner, :deck, :item, :seen, {", ".join(f":{name}" for name in Memory._fields)})
ON CONFLICT (learner, deck, item) DO UPDATE SET {", ".join(f"{name} = :{name}" for name in Memory._fields)}
"""
PLACE = "SELECT edition, position, unit FROM language_places WHERE learner = :learner AND deck = :deck"
MOVE = """
INSERT INTO language_places (learner, deck, edition, position, unit)
VALUES (:learner, :deck, :edition, :position, :unit)
ON CONFLICT (learner, deck) DO UPDATE SET edition = :edition, position = :position, unit = :unit
"""
PAGE = 40


class Load(NamedTuple):
    due: int
    reviewed: int
    """Today, as is `begun`."""
    begun: int

    @property
    def left_today(self) -> int:
        return pacing.due_today(self.due, self.reviewed)


class Place(NamedTuple):
    position: int
    unit: int


@dataclass
class Progress:
    context: Context
    source: Source

    @property
    def today(self) -> int:
        return self.context.today.toordinal()

    @property
    def _mine(self) -> dict[str, Any]:
        return {"learner": self.context.key, "deck": self.source.id}

    async def memories(self, keys: list[str]) -> dict[str, Memory]:
        rows = await self.context.db.all(f"SELECT item, {COLUMNS} {ROWS} AND item IN :keys", keys=keys, **self._mine)
        return _memories(rows)

    async def due(self, count: int) -> dict[str, Memory]:
        """The longest overdue first."""
        return await self._some("due <= :today", "due", count)

    async def mistakes(self, count: int) -> dict[str, Memory]:
        return await self._some("missed > 0", "missed DESC, stability", count)

    async def least_fresh(self, count: int) -> dict[str, Memory]:
        return await self._some("seen > 0", "seen", count)

    async def freshest(self, count: int) -> dict[str, Memory]:
        return await self._some("seen > 0", "seen DESC", count)

    async def _some(self, condition: str, order: str, count: int) -> dict[str, Memory]:
        holds, held = self.source.holds()
        sql = f"SELECT item, {COLUMNS} {ROWS} AND {condition} AND {holds} ORDER BY {order} LIMIT :count"
        return _memories(await self.context.db.all(sql, today=self.today, count=count, **self._mine, **held))

    async def count(self, condition: str = "seen > 0") -> int:
        holds, held = self.source.holds()
        sql = f"SELECT count(*) {ROWS} AND {condition} AND {holds}"
        return int(await self.context.db.value(sql, today=self.today, **self._mine, **held))

    async def load(self) -> Load:
        holds, held = self.source.holds()
        sql = f"""
        SELECT (SELECT count(*) {ROWS} AND due <= :today AND {holds}) AS due, count(*) AS seen,
            count(CASE WHEN begun = :today THEN 1 END) AS new {ROWS} AND seen = :today
        """
        (row,) = await self.context.db.all(sql, today=self.today, **self._mine, **held)
        return Load(row["due"], row["seen"] - row["new"], row["new"])

    async def place(self) -> Place | None:
        """None before the learner's first lesson here."""
        if not (row := await self.context.db.one(PLACE, **self._mine)):
            return None
        if row["edition"] == self.source.edition:
            return Place(row["position"], row["unit"])
        unit = min(row["unit"], len(self.source.units) - 1)
        return Place(self.source.units[unit].start, unit) if self.source.units else Place(0, 0)

    async def unseen(self, start: int, count: int) -> list[Item]:
        """The first items from a position on that the learner has never answered."""
        found: list[Item] = []
        while len(found) < count and (page := await self.source.span(self.context, start, PAGE)):
            known = await self.memories([item.key for item in page])
            found += [item for item in page if item.key not in known]
            start += PAGE
        return found[:count]

    def remember(self, turn: Turn, key: str, memory: Memory) -> None:
        turn.write(REMEMBER, item=key, **self._mine, **memory._asdict())

    def move(self, turn: Turn, place: Place) -> None:
        turn.write(MOVE, edition=self.source.edition, **self._mine, **place._asdict())


def _memories(rows: Any) -> dict[str, Memory]:
    return {row["item"]: Memory(*(row[name] for name in Memory._fields)) for row in rows}


async def studied(context: Context) -> list[Progress]:
    """Everything that the learner has begun."""
    sql = "SELECT deck FROM language_places WHERE learner = :key ORDER BY deck"
    sources = [await by_id(context, id) for id in await context.db.column(sql, key=context.key)]
    return [Progress(context, source) for source in sources if source]
