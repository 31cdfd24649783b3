"""Anki's exports: notes as plain text, and packages (.apkg) old and new."""

import html
import re
import sqlite3
from contextlib import closing
from zipfile import ZipFile

from plugins.language.decks.delimited import separator_of, split
from plugins.language.decks.tables import LARGEST_UNPACKED, MOST_ROWS, DeckError, Row, Table, check_unpacked, tidy

# Newest first: beside a newer collection, an older one is only a stub that asks for an update.
COLLECTIONS = ("collection.anki21b", "collection.anki21", "collection.anki2")
DIRECTIVE = re.compile(r"#(separator|html|tags|columns|notetype|deck|if matches|\w+ column):(.*)", re.IGNORECASE)

_SEPARATORS = {"comma": ",", "semicolon": ";", "tab": "\t", "space": " ", "pipe": "|", "colon": ":"}
_MEDIA = re.compile(r"<(?:img|audio|video)\b[^<>]*>|\[sound:[^\[\]]*\]", re.IGNORECASE)
_BREAK = re.compile(r"</?(?:br|div|p|li|tr|h\d)\b[^<>]*>", re.IGNORECASE)
_MARKUP = re.compile(r"<(style|script)\b[^<>]*>[^<]*</\1>|<[/!]?[a-z-][^<>]*>", re.IGNORECASE)
_DELETION = re.compile(r"\{\{c\d+::([^{}]*?)(?:::[^{}]*)?\}\}")


def read_text_export(lines: list[str]) -> Table:
    start = next((at for at, line in enumerate(lines) if not DIRECTIVE.match(line) and line.strip()), len(lines))
    settings = {found[1].lower(): found[2] for line in lines[:start] if (found := DIRECTIVE.match(line))}
    named = settings.get("separator", "")
    separator = _SEPARATORS.get(named.strip(" \t,;").lower()) or named[:1]
    if not separator or not any(separator in line for line in lines[start:]):  # A spreadsheet may have saved it again.
        separator = separator_of(lines, start)
    own_columns = {value.strip(" \t,;") for name, value in settings.items() if name.endswith(" column")}

    def fields(cells: list[str]) -> list[str]:
        return [cell for number, cell in enumerate(cells, 1) if str(number) not in own_columns]

    is_html = settings.get("html", "").strip().lower().startswith("true")
    rows = [_note(row.number, fields(row.cells), is_html=is_html) for row in split(lines, separator, start)]
    header = fields(settings["columns"].split(separator)) if "columns" in settings else []
    return Table(rows, header=header, fields_in_order=True)


def read_package(package: ZipFile) -> Table:
    from zstandard import ZstdDecompressor, ZstdError

    name = next(name for name in COLLECTIONS if name in package.namelist())
    check_unpacked(package.getinfo(name).file_size)
    try:
        with package.open(name) as packed, closing(sqlite3.connect(":memory:")) as collection:
            stream = ZstdDecompressor().stream_reader(packed) if name.endswith("b") else packed
            database = bytearray()
            while chunk := stream.read(LARGEST_UNPACKED // 100):
                database += chunk
                check_unpacked(len(database))
            database[18:20] = b"\x01\x01"  # SQLite opens no database from memory that is marked as write-ahead.
            collection.deserialize(database)
            # A view of that name could compute for ever.
            if not collection.execute("SELECT 1 FROM sqlite_master WHERE name = 'notes' AND type = 'table'").fetchone():
                raise DeckError("damaged")
            notes = collection.execute("SELECT flds FROM notes ORDER BY id LIMIT ?", (MOST_ROWS + 1,)).fetchall()
    except (sqlite3.Error, ZstdError) as error:
        raise DeckError("damaged") from error
    rows = [_note(number, str(fields).split("\x1f"), is_html=True) for number, (fields,) in enumerate(notes, 1)]
    return Table(rows, header=[], fields_in_order=True)


def _note(number: int, fields: list[str], *, is_html: bool) -> Row:
    cells = [_plain(field) if is_html else field for field in fields]
    if cells and (deleted := _DELETION.findall(cells[0])):
        return Row(number, [_DELETION.sub("[…]", cells[0]), " ".join(deleted), *cells[1:]])
    media_only = any(_MEDIA.search(field) and not cell for field, cell in zip(fields[:2], cells, strict=False))
    return Row(number, cells, "media" if media_only else "")


def _plain(field: str) -> str:
    return tidy(html.unescape(_MARKUP.sub("", _BREAK.sub("\n", _MEDIA.sub("", field)))))
