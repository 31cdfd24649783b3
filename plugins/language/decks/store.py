"""Putting a deck into the database, and taking it out, in chunks that leave room for other learners' turns."""

import asyncio
import logging
import os
import pickle
import re
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass

from bot.api import Context, Host, Role, Statement, Task, statement
from plugins.language.decks.tables import CHUNK, PAGE, DeckError, Prepared
from plugins.language.decks.writing import EXPORT_HEADER, as_csv
from plugins.language.items import key_of
from plugins.language.sources import Deck, by_id
from plugins.language.wording import slug

log = logging.getLogger(__name__)
READING_SECONDS = 60
MOST_PRIVATE_DECKS = 20
LONGEST_NAME = 60
_DAY = 24 * 3600

_COLUMNS = "position", "item", "front", "backs", "synonyms", "note"
ADD_CARD = f"""
INSERT INTO language_cards (edition, learner, {", ".join(_COLUMNS)})
VALUES (:edition, :learner, {", ".join(f":{name}" for name in _COLUMNS)}) ON CONFLICT DO NOTHING
"""
ADD_PAGE = """
INSERT INTO language_pages (edition, position, learner, items) VALUES (:edition, :position, :learner, :items)
ON CONFLICT DO NOTHING
"""
SOME_CARDS = "SELECT item FROM language_cards WHERE edition = :id ORDER BY item LIMIT :count"
BEGIN = "INSERT INTO language_editions (id, learner, expires) VALUES (:id, :learner, :expires) ON CONFLICT DO NOTHING"
RETIRE = "UPDATE language_editions SET expires = 0 WHERE id IN (SELECT edition FROM language_decks WHERE id = :id)"
PUBLISH = """
INSERT INTO language_decks (id, learner, author, name, edition, size)
VALUES (:id, :learner, :author, :name, :edition, :size)
ON CONFLICT (id) DO UPDATE SET name = :name, edition = :edition, size = :size
"""
SHARED = """
SELECT count(*) FROM language_cards old WHERE edition = :old
AND EXISTS (SELECT 1 FROM language_cards new WHERE new.edition = :new AND new.item = old.item)
"""
UNUSED = "SELECT id FROM language_editions WHERE expires < :now AND id NOT IN (SELECT edition FROM language_decks)"


@dataclass(frozen=True)
class Imported:
    deck: Deck
    prepared: Prepared
    kept: int | None
    """How many cards the deck had already; None when it is new."""
    removed: int = 0


@asynccontextmanager
async def _readers(host: Host) -> AsyncIterator[asyncio.Semaphore]:
    yield asyncio.Semaphore(2)


async def read(data: bytes, chosen: tuple[int, int] | None, kept: list[bytes]) -> Prepared:
    """Raises DeckError or UnclearColumnsError."""
    pipe = asyncio.subprocess.PIPE
    environment = {"PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path))}
    process = await asyncio.create_subprocess_exec(
        sys.executable,
        "-P",
        "-m",
        f"{__package__}.worker",
        stdin=pipe,
        stdout=pipe,
        stderr=pipe,
        env=os.environ | environment,
    )
    try:
        async with asyncio.timeout(READING_SECONDS):
            output, errors = await process.communicate(pickle.dumps((data, chosen, kept)))
    except TimeoutError:
        raise DeckError("too-heavy") from None
    finally:
        if process.returncode is None:
            process.kill()
            await process.wait()
    if process.returncode:
        out_of_memory = re.search(rb"MemoryError|memory allocation|capacity overflow", errors)
        log.warning("The deck reader ended with status %s", process.returncode)
        raise DeckError("too-heavy" if out_of_memory else "damaged")
    result: Prepared | ValueError = pickle.loads(output)
    if isinstance(result, ValueError):
        raise result
    return result


async def import_deck(
    task: Task, name: str, data: bytes, chosen: tuple[int, int] | None, *, add: bool = False
) -> Imported:
    """Make or replace the deck of this name, or `add` to it. Staff's is the school's, and a student's is private."""
    name = " ".join(name.split())[:LONGEST_NAME]
    owner = task.key if task.role == Role.STUDENT else None
    id = key_of(f"{owner} {slug(name)}")
    old = found if isinstance(found := await by_id(task, id), Deck) else None
    if old and not old.managed_by(task):
        raise DeckError("taken", {"name": old.name})
    owned = await task.db.value("SELECT count(*) FROM language_decks WHERE learner = :key", key=task.key)
    if owner and not old and owned >= MOST_PRIVATE_DECKS:
        raise DeckError("too-many-decks", {"limit": MOST_PRIVATE_DECKS})
    kept = [pickle.dumps(rows) async for rows in _cards(task, old)] if old and add else []
    async with await task.use(_readers):
        prepared = await read(data, chosen, kept)

    edition = key_of(f"{id} {task.incoming.id}")
    await _write(task, prepared, edition, owner)
    shared = await task.db.value(SHARED, old=old.edition, new=edition) if old else None
    publish = statement(PUBLISH, id=id, learner=owner, author=task.key, name=name, edition=edition, size=prepared.size)
    await task.db.commit(statement(RETIRE, id=id), publish)
    await sweep(task.host)
    deck = Deck(id, owner, task.key, name, edition, prepared.size)
    return Imported(deck, prepared, shared, old.size - shared if old and shared is not None else 0)


async def _write(task: Task, prepared: Prepared, edition: str, owner: str | None) -> None:
    await task.db.commit(statement(BEGIN, id=edition, learner=owner, expires=task.host.clock().timestamp() + _DAY))
    common = {"edition": edition, "learner": owner}
    for chunk in prepared.chunks:
        rows = [dict(zip(_COLUMNS, row, strict=True), **common) for row in pickle.loads(chunk)]
        await task.db.commit(Statement(ADD_CARD, rows))
    pages = [common | {"position": at * PAGE, "items": items} for at, items in enumerate(prepared.pages)]
    await task.db.commit(Statement(ADD_PAGE, pages))


async def delete(task: Task, deck: Deck) -> None:
    """Progress on one of the school's decks is kept, and is there again if the deck comes back."""
    tables = ["language_memory", "language_places", "language_misses", "language_accepted"] if deck.owner else []
    await task.db.commit(
        statement(RETIRE, id=deck.id),
        statement("DELETE FROM language_decks WHERE id = :id", id=deck.id),
        *(
            statement(f"DELETE FROM {each} WHERE learner = :key AND deck = :id", key=deck.owner, id=deck.id)
            for each in tables
        ),
    )
    await sweep(task.host)


async def sweep(host: Host) -> None:
    """Clear away editions that were replaced, and those of imports that died."""
    for edition in await host.db.column(UNUSED, now=host.clock().timestamp()):
        while await host.db.one(SOME_CARDS, id=edition, count=1):
            sql = f"DELETE FROM language_cards WHERE edition = :id AND item IN ({SOME_CARDS})"
            await host.db.commit(statement(sql, id=edition, count=2 * CHUNK))
        await host.db.commit(
            statement("DELETE FROM language_pages WHERE edition = :id", id=edition),
            statement("DELETE FROM language_editions WHERE id = :id", id=edition),
        )


async def _cards(context: Context, deck: Deck) -> AsyncIterator[list[tuple[str, str, str]]]:
    for start in range(0, deck.size, CHUNK):
        if len(rows := await deck.rows(context, start, CHUNK)) < min(CHUNK, deck.size - start):
            raise DeckError("changed")
        yield [(row["front"], row["backs"], row["note"]) for row in rows]


async def export(context: Context, deck: Deck) -> bytes:
    chunks = [as_csv(rows) async for rows in _cards(context, deck)]
    return b"".join([EXPORT_HEADER, *chunks])
