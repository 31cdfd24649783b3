"""From a file's bytes to its cards, with an account of every row that gave none."""

import re
import zlib
from dataclasses import dataclass, field, replace
from io import BytesIO
from typing import NamedTuple
from zipfile import BadZipFile, ZipFile

lazy from chardet import detect

from plugins.language.decks import anki_package, anki_text
from plugins.language.decks.columns import (
    Columns,
    columns_like,
    columns_of,
    take_header,
    take_languages,
    unstack,
    width,
)
from plugins.language.decks.delimited import read_delimited
from plugins.language.decks.tables import (
    LARGEST_FILE,
    LONGEST_SIDE,
    MIB,
    DeckError,
    Row,
    Table,
    check_rows,
    check_unpacked,
)
from plugins.language.decks.titles import is_section
from plugins.language.decks.workbook import read_workbook

_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252", "cp1251"]
_SPREADSHEET_ERROR = re.compile(r"#(N/A|N/D|REF!|VALUE!|VALOR!|NAME\?|NOME\?|DIV/0!|NUM!|NULL!|ERROR!)")
_CODE_FENCE = re.compile(r"```\w*\s*")
_ROOM_FOR_TITLES = 20
_QUOTED = 80
MOST_TRANSLATIONS = 30


@dataclass(slots=True)
class DeckCard:
    front: str
    backs: list[str]
    """One for each row that has this front."""
    note: str = ""


class Skipped(NamedTuple):
    place: str
    cause: str
    """Names a text, `deck-skipped-<cause>`."""
    text: str


@dataclass
class Reading:
    cards: dict[str, DeckCard] = field(default_factory=dict)
    """By front, in the file's order."""
    skipped: list[Skipped] = field(default_factory=list)
    merged: int = 0
    """Rows that gave one more translation to an earlier card."""


def read_deck(data: bytes, chosen: tuple[int, int] | None = None) -> Reading:
    """Read a deck in any format, which its content tells. `chosen` gives the front and back columns, from 0.

    Raises DeckError, or UnclearColumnsError when someone has to choose the columns.
    """
    if len(data) > LARGEST_FILE:
        raise DeckError("too-large", {"limit": LARGEST_FILE // MIB})
    tables = [table for table in _tables(data, all_fields=bool(chosen)) if table.rows]
    for table in tables:
        check_rows(len(table.rows))
        take_languages(table)
        take_header(table)
        unstack(table)
    if not tables:
        raise DeckError("empty")
    main = max(tables, key=lambda table: (bool(table.header), width(table) > 1, len(table.rows)))
    if (columns := columns_of(main, chosen)) is None:
        raise DeckError("no-pairs" if main.rows else "empty")
    reading = Reading()
    for table in tables:
        if own := columns if table is main else columns_like(table, main, columns, chosen):
            _collect(reading, table, own, f"{table.sheet}!" if len(tables) > 1 else "")
        else:
            reading.skipped.append(Skipped(table.sheet, "sheet", ""))
    if not reading.cards:
        telling = (row for row in reading.skipped if row.cause not in ("title", "sheet", "no-front", "no-back"))
        if row := next(telling, None):
            raise DeckError("all-skipped", {"place": row.place, "why": row.cause})
        raise DeckError("no-pairs")
    return reading


def _tables(data: bytes, *, all_fields: bool) -> list[Table]:
    if data.startswith(_ZIP):
        try:
            with ZipFile(BytesIO(data)) as archive:
                if set(anki_package.COLLECTIONS) & set(archive.namelist()):
                    return [anki_package.read_package(archive, all_fields=all_fields)]
                if not {"xl/workbook.xml", "content.xml"} & set(archive.namelist()):
                    raise DeckError("format")
                check_unpacked(sum(member.file_size for member in archive.infolist()))
        except (BadZipFile, zlib.error, EOFError, RuntimeError) as error:
            raise DeckError("damaged") from error
    if data.startswith((_ZIP, _OLD_EXCEL)):
        return [_split_single_column(table) for table in read_workbook(data)]

    encoding = detect(data, max_bytes=LARGEST_FILE, include_encodings=_ENCODINGS)["encoding"]
    if encoding is None or data.startswith((b"%PDF", b"{\\rtf")):
        raise DeckError("format")
    lines = re.split(r"\r\n|\r|\n", data.decode(encoding, "replace").lstrip("\ufeff"))
    lines = ["" if _CODE_FENCE.fullmatch(line) else line for line in lines]
    check_rows(sum(bool(line.strip(",;|\t ")) for line in lines) - _ROOM_FOR_TITLES)
    if not any(map(str.strip, lines)):
        return []
    return [anki_text.read_notes(lines) if anki_text.is_anki(lines) else read_delimited(lines)]


def _split_single_column(table: Table) -> Table:
    """A sheet with whole lines in one column, as Excel makes of a CSV with another country's separator."""
    if not table.rows or any(any(row.cells[1:]) for row in table.rows):
        return table
    lines = {row.number: row.cells[0] for row in table.rows}
    try:
        return replace(read_delimited([lines.get(n, "") for n in range(1, max(lines) + 1)]), sheet=table.sheet)
    except DeckError:
        return table


def _collect(reading: Reading, table: Table, columns: Columns, sheet: str) -> None:
    def skip(row: Row, cause: str) -> None:
        cells = [row.cells[index] for index in columns[:2]] if cause == "repeat" else filter(None, row.cells)
        reading.skipped.append(Skipped(f"{sheet}{row.number}", cause, " | ".join(cells)[:_QUOTED]))

    for row in table.titles:
        skip(row, "title")
    whole = width(table)
    unmarked = not table.header and not table.fields_in_order
    header = tuple(cell.casefold() for index in columns[:2] for cell in (table.header or [])[index:][:1])
    for row in table.rows:
        cells = row.cells
        front, back, note = (cells[index] if index is not None and index < len(cells) else "" for index in columns)
        card = reading.cards.get(front)
        if table.loose_separator and any(cells[whole:]):
            skip(row, "extra-cells")
        elif not front or not back:
            skip(row, row.fault or ("no-back" if front else "no-front"))
        elif _SPREADSHEET_ERROR.fullmatch(front) or _SPREADSHEET_ERROR.fullmatch(back):
            skip(row, "formula")
        elif "\ufffd" in front + back:
            skip(row, "garbled")
        elif max(len(front), len(back), len(note)) > LONGEST_SIDE:
            skip(row, "too-long")
        elif (front.casefold(), back.casefold()) == header or (unmarked and is_section(front, back)):
            skip(row, "title")
        elif card is None:
            reading.cards[front] = DeckCard(front, [back], note)
        elif back in card.backs:
            skip(row, "repeat")
        elif len(card.backs) == MOST_TRANSLATIONS:
            skip(row, "too-many-translations")
        else:
            card.backs.append(back)
            card.note = card.note or note
            reading.merged += 1
