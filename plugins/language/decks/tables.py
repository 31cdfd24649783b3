"""What every deck file becomes first: tables of text. Also the limits, and the errors that readers raise."""

import re
import unicodedata
from dataclasses import dataclass, field
from typing import NamedTuple

MIB = 2**20
LARGEST_FILE = 20 * MIB
LARGEST_UNPACKED = 200 * MIB
MOST_ROWS = 200_000
LONGEST_SIDE = 1000
CHUNK = 1000
PAGE = 100

_UNSEEN = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\u200b\ufeff\u00ad\ufdd0-\ufdef]")
_FORMULA_GUARD = re.compile(r"^'(?='*[=+\-@])")


class DeckError(ValueError):
    """The file is refused. The cause names a text, `deck-error-<cause>`, and the details fill it."""

    def __init__(self, cause: str, details: dict[str, str | int] | None = None) -> None:
        super().__init__(cause, details)
        self.cause = cause
        self.details = details or {}


class Column(NamedTuple):
    place: int
    title: str
    sample: str


class UnclearColumnsError(ValueError):
    def __init__(self, candidates: list[Column]) -> None:
        super().__init__(candidates)
        self.candidates = candidates


class Row(NamedTuple):
    number: int
    cells: list[str]
    fault: str = ""
    """Why a side may be empty, where the file's format tells."""


@dataclass
class Table:
    rows: list[Row]
    """Empty rows are left out."""
    sheet: str = ""
    header: list[str] | None = None
    """Given where the format declares one; else it is sought among the rows."""
    fields_in_order: bool = False
    """Anki's own rule: unless they are named, the first field is the front and the second the back."""
    loose_separator: bool = False
    """The separator is one that ordinary text holds too, so a row with a cell too many was split wrongly."""
    titles: list[Row] = field(default_factory=list)


@dataclass(frozen=True)
class Prepared:
    """A deck as its reader hands it over. Rows stay pickled in chunks, since one large load would stall the loop."""

    size: int
    merged: int
    sample: list[tuple[str, str]]
    chunks: list[bytes]
    """In the order of their keys, in which a database takes them fastest."""
    pages: list[str]
    skipped: list[bytes]


def tidy(cell: str) -> str:
    """One spelling of a cell's spaces and Unicode form, without the apostrophe that guards it in a spreadsheet."""
    if cell.isprintable():
        cell = " ".join(cell.split())
    else:
        lines = (" ".join(line.split()) for line in _UNSEEN.sub("", cell).splitlines())
        cell = "\n".join(filter(None, lines))
    return unicodedata.normalize("NFC", _FORMULA_GUARD.sub("", cell) if cell.startswith("'") else cell)


def check_rows(count: int) -> None:
    if count > MOST_ROWS:
        raise DeckError("too-many-rows", {"limit": MOST_ROWS})


def check_unpacked(size: int) -> None:
    if size > LARGEST_UNPACKED:
        raise DeckError("too-large-unpacked", {"limit": LARGEST_UNPACKED // MIB})
