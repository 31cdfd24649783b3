"""A long answer as a spreadsheet, in which text stays text."""

import asyncio
import io
from collections.abc import Sequence

from pydantic import JsonValue
from xlsxwriter import Workbook  # type: ignore[import-untyped]

from bot.api import Texts
from plugins.archive.answers import report
from plugins.archive.answers.outline import Line, inline
from plugins.archive.answers.result import Result
from plugins.archive.pacing import paced

CELL_CHARS = 32_000
FIELDS = 50


async def spreadsheet(t: Texts, result: Result, lines: Sequence[Line]) -> bytes:
    """Every row with its evidence on one sheet, and the rest of the answer with its report on another."""
    rows = [line for line in lines if line.number]
    fields = list(dict.fromkeys([key async for line in paced(rows) for key, _ in line.fields]))[:FIELDS]
    grouped = any(line.under for line in rows)
    book = Workbook(file := io.BytesIO(), {"constant_memory": True})
    wrapped, heading = book.add_format({"text_wrap": True, "valign": "top"}), book.add_format({"bold": True})

    table = book.add_worksheet(t("archive-sheet-rows"))
    names = ["#", *[t("archive-column-group")] * grouped, *fields]
    names += [t(f"archive-column-{name}") for name in ("quote", "source", "check")]
    table.set_column(1, len(names) - 1, 24)
    table.set_column(len(names) - 3, len(names) - 2, 50)
    table.freeze_panes(1, 0)
    table.autofilter(0, 0, len(rows), len(names) - 1)
    for column, name in enumerate(names):
        table.write_string(0, column, name, heading)
    async for line in paced(rows):
        citation, values = result.citations[line.number - 1], dict(line.fields)
        cells: list[JsonValue] = [line.number, *[" / ".join(line.under)] * grouped]
        cells += [values.pop(field, "") for field in fields]
        cells += [citation.quote, report.source(result, citation.doc)]
        cells += [report.problem(t, citation) or t("archive-verified"), *([values] if values else [])]
        overflow = []
        for column, cell in enumerate(cells):
            if type(cell) in (int, float) and isinstance(cell, int | float) and abs(cell) < 1e15:
                table.write_number(line.number, column, cell, wrapped)
            else:
                first, *rest = _cells(inline(cell))
                table.write_string(line.number, column, first, wrapped)
                overflow += rest
        for column, text in enumerate(overflow, len(cells)):
            table.write_string(line.number, column, text)

    about = book.add_worksheet(t("archive-sheet-about"))
    about.set_column(0, 0, 120)
    texts = [result.question, *report.warnings(t, result)]
    texts += [*(line.text for line in lines if not line.number), *report.footer(t, result)]
    async for number, text in paced(enumerate(cell for whole in texts for cell in _cells(whole))):
        about.write_string(number, 0, text, wrapped)
    await asyncio.to_thread(book.close)
    return file.getvalue()


def _cells(text: str) -> list[str]:
    """Text that is too long for one cell goes on in others."""
    return [text[start : start + CELL_CHARS] for start in range(0, len(text) or 1, CELL_CHARS)]
