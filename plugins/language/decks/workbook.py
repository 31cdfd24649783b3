"""A spreadsheet's visible sheets as tables."""

from datetime import datetime, time, timedelta
from io import BytesIO

lazy from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

from plugins.language.decks.tables import DeckError, Row, Table, check_rows, tidy


def read_workbook(data: bytes) -> list[Table]:
    tables = []
    try:
        workbook = CalamineWorkbook.from_filelike(BytesIO(data))
        for sheet in workbook.sheets_metadata:
            if sheet.visible == SheetVisibleEnum.Visible:
                values = workbook.get_sheet_by_name(sheet.name, load_merged_cells=False).to_python(
                    skip_empty_area=False
                )
                rows = [Row(number, [_text(value) for value in row]) for number, row in enumerate(values, 1)]
                tables.append(Table([row for row in rows if any(row.cells)], sheet.name))
                check_rows(sum(len(table.rows) for table in tables))
    except CalamineError as error:
        raise DeckError("too-heavy" if "limit" in str(error) else "damaged") from error
    return tables


def _text(value: object) -> str:
    """What the teacher typed, where the spreadsheet made a number, a time or a truth value of it."""
    match value:
        case str():
            return tidy(value)
        case bool():
            return str(value).lower()
        case float():
            return f"{value:.15g}"
        case time() | timedelta():
            return str(value).removesuffix(":00").removeprefix("0" if isinstance(value, time) else "")
        case datetime():
            return value.isoformat(" ", "minutes")
    return str(value)
