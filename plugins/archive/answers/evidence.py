"""Checking each row's quote against the document that it names."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Literal

from pydantic import BaseModel, JsonValue
from pydantic_core import from_json

from plugins.archive.pacing import paced
from plugins.archive.sources.documents import Document, tidy

Row = dict[str, JsonValue]
Problem = Literal["no_evidence", "no_document", "not_found"]

ALIKE = {mark: f"[{group}]" for group in ("'‘’ʼ", '"“”', "-‐‑–—") for mark in group}
MARGIN = 300
QUOTE_CHARS = 5000


class Passage(BaseModel):
    """A quote where it stands, as the document has it."""

    title: str
    date: str
    before: str
    quote: str
    after: str


class Citation(BaseModel):
    """One row's evidence. A verified quote is in its document; whether it supports the row is the reader's to judge."""

    doc: str
    quote: str
    verified: bool
    problem: Problem | None = None
    passage: Passage | None = None


def unpacked(answer: JsonValue) -> JsonValue:
    """The answer, or the rows that it holds as JSON text."""
    if isinstance(answer, str) and answer.lstrip().startswith(("[", "{")):
        with suppress(ValueError):
            value: JsonValue = from_json(answer, allow_inf_nan=False)
            if any(rows_of(value)):
                return value
    return answer


def rows_of(answer: JsonValue, *, listed: bool = False) -> Iterator[Row]:
    """In order, each dict that offers evidence, and each dict in a list that neither offers nor holds any."""
    if isinstance(answer, list):
        for item in answer:
            yield from rows_of(item, listed=True)
    elif isinstance(answer, dict):
        inner = [row for value in answer.values() for row in rows_of(value)]
        if "doc" in answer or "quote" in answer or (listed and not inner):
            yield answer
        yield from inner


async def check(answer: JsonValue, documents: Mapping[str, Document]) -> list[Citation]:
    """One citation for each row. Where a row claims to be `verified`, code has the last word."""
    citations = []
    async for row in paced(rows_of(answer)):
        citations.append(citation := cite(row, documents))
        if "verified" in row:
            row["verified"] = citation.verified
    return citations


def cite(row: Row, documents: Mapping[str, Document]) -> Citation:
    doc, quote = ("" if (value := row.get(key)) is None else str(value) for key in ("doc", "quote"))
    if not doc or not any(map(str.isalnum, quote)):
        return Citation(doc=doc, quote=quote, verified=False, problem="no_evidence")
    if not (document := documents.get(doc)):
        return Citation(doc=doc, quote=quote, verified=False, problem="no_document")
    if not (span := find(quote, text := document.text)):
        return Citation(doc=doc, quote=quote, verified=False, problem="not_found")
    start, end = span
    before = document.as_written(max(start - MARGIN, document.label), start)
    after = document.as_written(end, end + MARGIN)
    passage = Passage(
        title=document.title,
        date=document.date,
        before=re.sub(r"\A\S*\s", "…", before) if start - MARGIN > document.label else before,
        quote=document.as_written(start, end),
        after=re.sub(r"\s\S*\Z", "…", after) if end + MARGIN < len(text) else after,
    )
    return Citation(doc=doc, quote=passage.quote if document.swaps else quote, verified=True, passage=passage)


def find(quote: str, text: str) -> tuple[int, int] | None:
    """Where the quote stands. Spacing and the shape of quote marks and dashes may differ; letters may not."""
    quote = tidy(quote).strip()
    if (start := text.find(quote)) >= 0:
        return start, start + len(quote)
    words = quote.split()
    if len(quote) > QUOTE_CHARS or not all(word in text for word in words if word.isalnum()):
        return None
    pattern = r"\s+".join("".join(ALIKE.get(char) or re.escape(char) for char in word) for word in words)
    return match.span() if (match := re.search(pattern, text)) else None
