"""Anki's packages (.apkg, .colpkg), old and new. A note's sides are the fields that its first card template shows."""

import json
import re
import sqlite3
from collections.abc import Iterator
from compression.zstd import ZstdError, ZstdFile
from contextlib import closing
from io import BytesIO
from typing import NamedTuple
from zipfile import ZipFile

from plugins.language.decks import anki_notes
from plugins.language.decks.tables import LARGEST_UNPACKED, MOST_ROWS, DeckError, Row, Table, check_unpacked

# Newest first: beside a newer collection, an older one is only a stub that asks for an update.
COLLECTIONS = ("collection.anki21b", "collection.anki21", "collection.anki2")
_REFERENCE = re.compile(r"\{\{\s*(?![#^/])(?:([^{}]*):)?([^{}:]*?)\s*\}\}")
_NOT_SHOWN = re.compile(r"\b(?:type|hint|tts)\b")


class _Sides(NamedTuple):
    """The places of the fields that each side shows, in their order there."""

    question: list[int]
    answer: list[int]


def read_package(package: ZipFile, *, all_fields: bool) -> Table:
    """With `all_fields` each field is a column, for someone who chooses among them."""
    name = next(name for name in COLLECTIONS if name in package.namelist())
    check_unpacked(package.getinfo(name).file_size)
    try:
        with package.open(name) as packed, closing(sqlite3.connect(":memory:")) as collection:
            stream = ZstdFile(packed) if name.endswith("b") else packed
            database = bytearray()
            while chunk := stream.read(LARGEST_UNPACKED // 100):
                database += chunk
                check_unpacked(len(database))
            database[18:20] = b"\x01\x01"  # SQLite opens no database from memory that is marked as write-ahead.
            collection.deserialize(database)
            # Anki's own collation, without which its tables of fields and templates do not open.
            collection.create_collation("unicase", lambda one, other: (one > other) - (one < other))
            tables = {name for (name,) in collection.execute("SELECT name FROM sqlite_master WHERE type = 'table'")}
            if "notes" not in tables:  # A view of that name could compute for ever.
                raise DeckError("damaged")
            types = {} if all_fields else dict(_note_types(collection, tables))
            notes = collection.execute("SELECT mid, flds FROM notes ORDER BY id LIMIT ?", (MOST_ROWS + 1,)).fetchall()
    except (sqlite3.Error, ZstdError, EOFError) as error:
        raise DeckError("damaged") from error
    rows = [
        row
        for number, (type_id, fields) in enumerate(notes, 1)
        for row in _cards(number, str(fields).split("\x1f"), types.get(type_id))
    ]
    return Table(rows, header=[], fields_in_order=True)


def _cards(number: int, fields: list[str], sides: _Sides | None) -> list[Row]:
    if not sides or not sides.question or any("{{c" in each for each in fields):
        return anki_notes.cards(number, fields)
    return anki_notes.cards(number, [_telling([fields[at] for at in side if at < len(fields)]) for side in sides])


def _telling(fields: list[str]) -> str:
    """The first that has words, or else any text: a side may open with a picture, a sound or a serial number."""
    if len(fields) == 1:
        return fields[0]
    worded = (each for sign in (r"[^\W\d]", r"\S") for each in fields if re.search(sign, anki_notes.plain(each)))
    return next(worded, "".join(fields))


def _note_types(collection: sqlite3.Connection, tables: set[str]) -> Iterator[tuple[int, _Sides]]:
    if {"templates", "fields"} <= tables:
        for id, config in collection.execute("SELECT ntid, config FROM templates WHERE ord = 0").fetchall():
            names = collection.execute("SELECT name FROM fields WHERE ntid = ? ORDER BY ord", (id,))
            yield id, _sides([name for (name,) in names], *_formats(config))
    elif "col" in tables:  # The older schema keeps them all in one cell, as JSON.
        for (models,) in collection.execute("SELECT models FROM col"):
            for id, model in json.loads(models or "{}").items():
                for first in model["tmpls"][:1]:
                    yield int(id), _sides([each["name"] for each in model["flds"]], first["qfmt"], first["afmt"])


def _formats(config: bytes) -> tuple[str, str]:
    """A template's question and answer, which are the strings numbered 1 and 2 that open its protobuf message."""
    stream, texts = BytesIO(config), {}
    while (key := stream.read(1)) in (b"\x0a", b"\x12"):
        length, shift, byte = 0, 0, 0x80
        while byte & 0x80:
            (byte,) = stream.read(1)
            length, shift = length | (byte & 0x7F) << shift, shift + 7
        texts[key] = stream.read(length).decode()
    return texts.get(b"\x0a", ""), texts.get(b"\x12", "")


def _sides(names: list[str], question: str, answer: str) -> _Sides:
    def places(template: str, wanted: str = "") -> list[int]:
        found = [(filters, name) for filters, name in _REFERENCE.findall(template) if name in names]
        kept = (name for by, name in found if (wanted in by if wanted else not _NOT_SHOWN.search(by)))
        return list(dict.fromkeys(map(names.index, kept)))

    shown = places(question)
    return _Sides(shown, places(question, "type") or [at for at in places(answer) if at not in shown])
