"""Where items come from: courses, which are files, and decks, which are rows. A lesson treats them alike."""

import asyncio
import logging
import re
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from operator import itemgetter
from pathlib import Path
from typing import Any

from bot.api import Context, Host, Refusal, Role, SetupError, Texts
from plugins.language.course import SHIPPED, Course, Unit, load_course
from plugins.language.decks.cells import translations
from plugins.language.decks.tables import PAGE
from plugins.language.items import PARTING, Item, key_of
from plugins.language.wording import slug

log = logging.getLogger(__name__)
DECKS = "SELECT id, learner, author, name, edition, size FROM language_decks WHERE (learner IS NULL OR learner = :key)"
CARDS = """
SELECT item, position, front, backs, synonyms, note FROM language_cards WHERE edition = :edition AND item IN :keys
"""
PAGES = """
SELECT items FROM language_pages WHERE edition = :edition AND position >= :first AND position < :end ORDER BY position
"""


class Source(ABC):
    id: str
    name: str
    edition: str
    """Changes whenever items may have moved."""
    size: int
    owner: str | None = None
    """The learner whose private deck it is. Its words are their own."""
    units: Sequence[Unit] = ()

    def title(self, t: Texts) -> str:
        return self.name

    def language(self, side: str) -> str | None:
        return None

    def tag(self, unit: int | None = None) -> str:
        """What marks practice from here, or from one unit, so that an assignment can count it."""
        return f"deck:{self.id}" if unit is None else f"unit:{self.id}:{unit + 1}"

    @abstractmethod
    def holds(self) -> tuple[str, dict[str, Any]]:
        """SQL, with its parameters, that holds where the item of a row `memory` is still here."""

    @abstractmethod
    async def items(self, context: Context, keys: list[str]) -> dict[str, Item]: ...

    @abstractmethod
    async def span(self, context: Context, start: int, count: int) -> list[Item]: ...


class CourseSource(Source):
    def __init__(self, course: Course) -> None:
        self.course = course
        self._by_key = {item.key: item for item in course.items}
        self.id, self.name, self.size, self.units = course.id, course.name, len(course.items), course.units
        self.edition = key_of("".join(self._by_key))

    def title(self, t: Texts) -> str:
        return self.course.title.get(t.lang, self.name)

    def language(self, side: str) -> str:
        return self.course.taught if side == "back" else self.course.spoken

    def holds(self) -> tuple[str, dict[str, Any]]:
        # The "||" keeps the database from looking up every key, when few rows are due.
        return "memory.item || '' IN :held", {"held": list(self._by_key)}

    async def items(self, context: Context, keys: list[str]) -> dict[str, Item]:
        return {key: self._by_key[key] for key in keys if key in self._by_key}

    async def span(self, context: Context, start: int, count: int) -> list[Item]:
        return self.course.items[start : start + count]

    def example(self, word: Item) -> Item | None:
        """The nearest sentence that has the word on both sides, and so in the same sense."""

        def uses(texts: tuple[str, ...], forms: tuple[str, ...]) -> bool:
            return any(re.search(rf"(?i)\b{re.escape(form)}s?\b", texts[0]) for form in forms)

        nearest = sorted(self.course.items, key=lambda item: abs(item.position - word.position))
        sentences = (item for item in nearest if item.is_sentence and not word.is_sentence)
        return next(
            (item for item in sentences if uses(item.backs, word.backs) and uses(item.fronts, word.fronts)), None
        )

    def unit_items(self, unit: int) -> list[Item]:
        return [item for item in self.course.items if item.unit == unit]


@dataclass
class Deck(Source):
    id: str
    owner: str | None = field()
    author: str | None
    name: str
    edition: str
    size: int

    @classmethod
    def from_row(cls, row: Any) -> Deck:
        return cls(row["id"], row["learner"], row["author"], row["name"], row["edition"], row["size"])

    def managed_by(self, context: Context) -> bool:
        if self.owner:
            return self.owner == context.key
        return context.role == Role.ADMIN or (context.role == Role.TEACHER and self.author == context.key)

    def holds(self) -> tuple[str, dict[str, Any]]:
        sql = "EXISTS (SELECT 1 FROM language_cards card WHERE card.edition = :held AND card.item = memory.item)"
        return sql, {"held": self.edition}

    async def items(self, context: Context, keys: list[str]) -> dict[str, Item]:
        rows = await context.db.all(CARDS, edition=self.edition, keys=keys)
        return {row["item"]: _item(row) for row in rows}

    async def span(self, context: Context, start: int, count: int) -> list[Item]:
        return [_item(row) for row in await self.rows(context, start, count)]

    async def rows(self, context: Context, start: int, count: int) -> Sequence[Any]:
        pages = await context.db.column(PAGES, edition=self.edition, first=start - start % PAGE, end=start + count)
        keys = PARTING.join(pages).split(PARTING)[start % PAGE :][:count]
        return sorted(await context.db.all(CARDS, edition=self.edition, keys=keys), key=itemgetter("position"))


def _item(row: Any) -> Item:
    fronts = (row["front"], *filter(None, row["synonyms"].split(PARTING)))
    backs = tuple(row["backs"].split(PARTING))
    return Item(
        row["item"], row["position"], translations(fronts, backs[0]), translations(backs, fronts[0]), row["note"]
    )


@dataclass
class Library:
    courses: dict[str, CourseSource] = field(default_factory=dict)
    faults: list[str] = field(default_factory=list)


_last_good: dict[Path, dict[str, CourseSource]] = {}
"""Outlives a reload, so that a bad edit leaves the running course as it was."""


@asynccontextmanager
async def library(host: Host) -> AsyncIterator[Library]:
    """The shipped courses and the school's own. One that is broken stops no other."""
    found = Library()
    for root in (SHIPPED, host.settings.data_dir / "courses"):
        for path in sorted(root.glob("*/course.yaml")):
            try:
                loaded = await asyncio.to_thread(load_course, path.parent)
                _last_good[path] = {course.id: CourseSource(course) for course in loaded}
            except SetupError as fault:
                log.error("A course does not load: %s", fault)
                found.faults.append(str(fault))
            found.courses |= _last_good.get(path, {})
    yield found


async def courses(context: Context) -> list[CourseSource]:
    """Those for speakers of the learner's language first."""
    found = (await context.use(library)).courses.values()
    return sorted(found, key=lambda source: source.course.spoken != context.learner.lang)


async def decks(context: Context) -> list[Deck]:
    """The learner's own first, and then the school's."""
    found = [Deck.from_row(row) for row in await context.db.all(DECKS, key=context.key)]
    return sorted(found, key=lambda deck: (deck.owner is None, deck.name.casefold()))


async def by_id(context: Context, id: str) -> Source | None:
    """Never another learner's private deck."""
    if course := (await context.use(library)).courses.get(id):
        return course
    row = await context.db.one(f"{DECKS} AND id = :id", key=context.key, id=id)
    return Deck.from_row(row) if row else None


async def require(context: Context, id: str) -> Source:
    if source := await by_id(context, id):
        return source
    raise Refusal(context.t("deck-gone"))


async def require_course(context: Context, id: str) -> CourseSource:
    if isinstance(source := await require(context, id), CourseSource):
        return source
    raise Refusal(context.t("button-gone"))


async def by_name(context: Context, name: str) -> Source | None:
    """The source of that name, or the only one whose name holds it."""
    named: list[tuple[str, Source]] = [(slug(deck.name), deck) for deck in await decks(context)]
    named += [(slug(each), one) for one in await courses(context) for each in (one.name, *one.course.title.values())]
    for wanted in (slug(name), slug(name.rpartition(".")[0])):
        if exact := next((source for known, source in named if known == wanted), None):
            return exact
    partly = {source.id: source for known, source in named if slug(name) in known}
    return partly.popitem()[1] if len(partly) == 1 else None
