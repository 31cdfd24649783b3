"""/export: every student as a row of a real workbook, in which text is typed as text and so is never a formula."""

import asyncio
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from bot.api import Card, File, Reply, Role, Task, Turn

from .activity import Activity, all_activity
from .base import plugin

WIDTHS = {
    "id": 14, "name": 22, "classes": 22, "joined": 12, "last": 14, "xp": 9, "level": 8, "streak": 11, "best": 14,
    "days": 16, "tries": 18, "share": 18, "status": 18,
}  # fmt: skip
OPTIONS = {"constant_memory": True, "default_date_format": "yyyy-mm-dd"}


@plugin.command("export", role=Role.TEACHER)
async def export(turn: Turn) -> Reply:
    turn.audit("export")
    turn.later(write_export.call())
    return []


@plugin.task()
async def write_export(task: Task) -> Reply:
    import xlsxwriter  # type: ignore[import-untyped]

    t, count = task.t, 0
    with TemporaryDirectory(dir=task.host.settings.data_dir) as folder:
        path = Path(folder, f"{t('export-sheet').lower()}-{task.today}.xlsx")
        book = xlsxwriter.Workbook(path, OPTIONS | {"tmpdir": folder})
        sheet, percent = book.add_worksheet(t("export-sheet")), book.add_format({"num_format": "0%"})
        for index, (column, width) in enumerate(WIDTHS.items()):
            sheet.set_column(index, index, width, percent if column == "share" else None)
        sheet.write_row(0, 0, [t(f"export-{column}") for column in WIDTHS], book.add_format({"bold": True}))
        sheet.freeze_panes(1, 2)
        async for page in all_activity(task):
            await asyncio.to_thread(_write, sheet, count + 1, [_row(task, one) for one in page])
            count += len(page)
        sheet.autofilter(0, 0, count, len(WIDTHS) - 1)
        await asyncio.to_thread(book.close)
        return [Card(t("export-done", count=count), file=File(path.name, path.read_bytes()))]


def _row(task: Task, one: Activity) -> list[object]:
    learner, standing, (days, tries, good) = one.learner, one.standing, one.week(task.today)
    status = "banned" if learner.banned else "blocked" if learner.blocked else None
    return [
        *(learner.id, learner.name, ", ".join(one.classes), one.joined, one.last),
        *(standing.xp, standing.level, standing.streak, standing.best_streak),
        *(days, tries, good / tries if tries else None, status and task.t(f"export-{status}")),
    ]


def _write(sheet: Any, first: int, rows: list[list[object]]) -> None:
    for number, row in enumerate(rows, first):
        for column, value in enumerate(row):
            # `write` would take a text such as `{=1+1}` for an array formula, whatever the options say.
            (sheet.write_string if isinstance(value, str) else sheet.write)(number, column, value)
