"""Lesson logs: the host's record of graded work in every subject, as a document for each learner's month."""

from collections.abc import AsyncIterator
from datetime import date
from itertools import groupby

from bot.api import RECORDS, Context, Record
from plugins.archive.base import plugin

LEARNERS_A_QUERY = 20
DAYS = """
SELECT learner, day, subject, COUNT(*) AS graded,
    SUM(CASE WHEN quality >= 1 THEN 1 ELSE 0 END) AS perfect, SUM(CASE WHEN quality < 0.5 THEN 1 ELSE 0 END) AS poor
FROM practice WHERE learner IN :keys GROUP BY learner, day, subject ORDER BY learner, day, subject
"""
LINE = "{day} {subject}: graded {graded}, full marks {perfect}, under half marks {poor}"


@plugin.offer(RECORDS)
async def lesson_logs(context: Context, keys: list[str]) -> AsyncIterator[Record]:
    for start in range(0, len(keys), LEARNERS_A_QUERY):
        rows = await context.db.all(DAYS, keys=keys[start : start + LEARNERS_A_QUERY])
        for (learner, month), days in groupby(rows, lambda row: (row["learner"], row["day"][:7])):
            yield Record(
                id=f"log:{learner}:{month}",
                type="lesson_log",
                title=context.t("archive-lesson-log"),
                date=date.fromisoformat(f"{month}-01"),
                learner=learner,
                text="\n".join(LINE.format_map(day) for day in days),
            )
