"""/export: every student as a row of a real workbook, in which text is typed as text and so is never a formula."""

import asyncio
import shutil
import time
from collections.abc import Iterable
from datetime import date
from pathlib import Path
from tempfile import TemporaryDirectory

lazy import xlsxwriter  # type: ignore[import-untyped]

from bot.api import TIDY, Card, File, Host, Refusal, Reply, Role, Standing, Task, Texts, Turn, classes

from .activity import Activity, Roll, all_activity, standings
from .base import plugin

WIDTHS = {
    "id": 14, "name": 22, "classes": 22, "joined": 12, "last": 17, "xp": 9, "level": 9, "streak": 13, "best": 20,
    "days": 18, "tries": 23, "share": 19, "guardian": 28, "status": 28,
}  # fmt: skip
MOST_ROWS = 1_048_575
"""What a sheet holds under its header. The library drops any more without a word."""
SCRATCH = "export-"


class Workbook:
    """Its rows wait on the disk, not in memory. Each step is slow enough to need a thread."""

    def __init__(self, path: Path, t: Texts) -> None:
        options = {"constant_memory": True, "default_date_format": "yyyy-mm-dd", "tmpdir": path.parent}
        self._path, self._book, self.count = path, xlsxwriter.Workbook(path, options), 0
        self._sheet, percent = self._book.add_worksheet(t("export-sheet")), self._book.add_format({"num_format": "0%"})
        for index, (column, width) in enumerate(WIDTHS.items()):
            self._sheet.set_column(index, index, width, percent if column == "share" else None)
        self._sheet.write_row(0, 0, [t(f"export-{column}") for column in WIDTHS], self._book.add_format({"bold": True}))
        self._sheet.freeze_panes(1, 2)

    def add(self, rows: Iterable[list[object]]) -> None:
        # Not `write`, which takes a text such as `{=1+1}` for an array formula, whatever the options say.
        sheet = self._sheet
        writers = {
            str: sheet.write_string,
            int: sheet.write_number,
            float: sheet.write_number,
            date: sheet.write_datetime,
        }
        for row in rows:
            self.count += 1
            for column, value in enumerate(row):
                if value is not None:
                    writers[type(value)](self.count, column, value)

    def close(self) -> File:
        self._sheet.autofilter(0, 0, self.count, len(WIDTHS) - 1)
        self._sheet.ignore_errors({"number_stored_as_text": f"A2:C{self.count + 1}"})
        self._book.close()
        return File(self._path.name, self._path.read_bytes())


@plugin.command("export", role=Role.TEACHER)
async def export(turn: Turn) -> Reply:
    if not 0 < (count := await Roll(turn).count()) <= MOST_ROWS:
        raise Refusal(turn.t("export-too-many" if count else "students-none", most=MOST_ROWS))
    turn.audit("export")
    turn.later(write_export.call())
    return []


@plugin.task()
async def write_export(task: Task) -> Reply:
    t, today = task.t, task.today
    with TemporaryDirectory(prefix=SCRATCH, dir=task.host.settings.data_dir) as folder:
        book = await asyncio.to_thread(Workbook, Path(folder, f"{t('export-sheet').lower()}-{today}.xlsx"), t)
        async for page in all_activity(task, order="folded, key"):
            groups = await classes.names_by_learner(task, [one.key for one in page])
            students = zip(page, await standings(task, page), strict=True)
            await asyncio.to_thread(book.add, (_row(one, at, groups[one.key], today, t) for one, at in students))
        file = await asyncio.to_thread(book.close)
    return [Card(t("export-done", count=book.count), file=file)]


def _row(one: Activity, standing: Standing, groups: list[str], today: date, t: Texts) -> list[object]:
    week, states = one.week, {"banned": one.banned, "blocked": one.blocked, "slipping": one.slipping(today)}
    return [
        *(one.who.id, one.name, ", ".join(groups), one.joined, one.last),
        *(standing.xp, standing.level, standing.streak, standing.best_streak),
        *(week.days, week.tries, week.good / week.tries if week.tries else None),
        t("export-yes") if one.guardian else None,
        ", ".join(t(f"export-{state}") for state, holds in states.items() if holds) or None,
    ]


@plugin.offer(TIDY)
async def remove_leftovers(host: Host) -> None:
    """Of an export under which the process died. They hold names."""
    for folder in host.settings.data_dir.glob(f"{SCRATCH}*"):
        if folder.stat().st_mtime < time.time() - 3600:
            shutil.rmtree(folder, ignore_errors=True)
