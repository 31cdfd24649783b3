"""Text, Markdown, CSV, spreadsheet and PDF files as documents."""

import csv
import io
import logging
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from pathlib import Path, PurePath
from typing import Literal

lazy import pypdf
lazy from chardet import detect
lazy from python_calamine import CalamineError, CalamineWorkbook, PasswordError, SheetVisibleEnum

from plugins.archive.sources.documents import Document, tidy

TYPES = {".txt": "text", ".md": "markdown", ".markdown": "markdown", ".csv": "csv", ".tsv": "csv", ".pdf": "pdf"}
TYPES |= dict.fromkeys((".xlsx", ".xls", ".ods"), "spreadsheet")
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
FILE_BYTES = 20 << 20
PAGES = 2000
ISO_DATE = re.compile(r"(?<!\d)\d{4}-\d\d-\d\d(?!\d)")

Reason = Literal["format", "large", "binary", "empty", "locked", "damaged", "scan", "link", "access"]


class Unreadable(Exception):
    """The text `unreadable-<reason>` explains it."""

    def __init__(self, reason: Reason) -> None:
        super().__init__(reason)
        self.reason = reason


@dataclass(frozen=True, slots=True)
class Skipped:
    path: str
    reason: Reason


def type_of(name: str) -> str:
    if not (type := TYPES.get(PurePath(name).suffix.lower())):
        raise Unreadable("format")
    return type


def text_of(name: str, data: bytes) -> str:
    """A file's text. A table stays as it was written, so that a quote from it can be found in the file."""
    if len(data) > FILE_BYTES:
        raise Unreadable("large")
    text = {"pdf": _pdf, "spreadsheet": _sheets}.get(type_of(name), _decoded)(data)
    if not text.strip():
        raise Unreadable("empty")
    return tidy(text)


def date_of(name: str, text: str, otherwise: date) -> str:
    """The first YYYY-MM-DD in the file's name or its opening lines. Other spellings are ambiguous."""
    for found in ISO_DATE.findall(f"{name} {text[:200]}"):
        with suppress(ValueError):
            return date.fromisoformat(found).isoformat()
    return otherwise.isoformat()


def read_folder(folder: Path) -> Iterator[Document | Skipped]:
    """Each file below `folder` that is not hidden. Its id is its relative path, and its type is its folder's name."""
    root = folder.resolve()
    for path in sorted(root.rglob("*")):
        relative = path.relative_to(root)
        if any(part.startswith(".") for part in relative.parts):
            continue
        id = relative.as_posix().encode(errors="replace").decode()
        try:
            if path.is_symlink() and not path.resolve().is_relative_to(root):
                raise Unreadable("link")
            if path.is_dir():
                next(path.iterdir(), None)  # A folder that cannot be listed must not pass as an empty one.
            else:
                yield _document(path, PurePath(id))
        except Unreadable as error:
            yield Skipped(id, error.reason)
        except OSError, RuntimeError:
            yield Skipped(id, "access")


def _document(path: Path, id: PurePath) -> Document:
    type = type_of(id.name)
    if not path.is_file():
        raise Unreadable("access")
    with path.open("rb") as file:
        text = text_of(id.name, file.read(FILE_BYTES + 1))
    day = date_of(id.name, text, date.fromtimestamp(path.stat().st_mtime))  # noqa: DTZ012
    return Document.of(id.as_posix(), text, type=id.parent.name or type, title=id.stem, date=day)


def _decoded(data: bytes) -> str:
    encoding = detect(data, max_bytes=FILE_BYTES, include_encodings=ENCODINGS)["encoding"]
    if encoding is None:
        raise Unreadable("binary")
    return data.decode(encoding, "replace").removeprefix("\ufeff")


def _sheets(data: bytes) -> str:
    """Each visible sheet as CSV, under its name."""
    writer = csv.writer(text := io.StringIO(), lineterminator="\n")
    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        for name in (sheet.name for sheet in book.sheets_metadata if sheet.visible == SheetVisibleEnum.Visible):
            values = book.get_sheet_by_name(name, load_merged_cells=False).to_python()
            if rows := [row for row in values if row.count("") < len(row)]:
                writer.writerow([f"# {name}"])
                writer.writerows([f"{cell:.15g}" if isinstance(cell, float) else cell for cell in row] for row in rows)
    except CalamineError as error:
        raise Unreadable("locked" if isinstance(error, PasswordError) else "damaged") from None
    return text.getvalue()


def _pdf(data: bytes) -> str:
    logging.getLogger("pypdf").setLevel(logging.CRITICAL)
    try:
        pages = pypdf.PdfReader(io.BytesIO(data)).pages
        texts = [page.extract_text() for page in pages] if len(pages) <= PAGES else None
    except pypdf.errors.FileNotDecryptedError, pypdf.errors.DependencyError:
        raise Unreadable("locked") from None
    except MemoryError:
        raise Unreadable("large") from None
    except Exception:  # On a damaged file pypdf raises errors of any class.
        raise Unreadable("damaged") from None
    if texts is None:
        raise Unreadable("large")
    if not any(text.strip() for text in texts):
        raise Unreadable("scan")
    return "\n\n".join(texts)
