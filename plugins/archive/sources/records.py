"""The host's own records as documents: who is in which class, and each learner's month of graded work."""

from collections.abc import AsyncIterator
from datetime import date
from itertools import groupby

from bot.api import RECORDS, Context, Record, classes
from plugins.archive.base import plugin

LEARNERS_A_QUERY = 20
DAYS = """
SELECT learner, day, subject, COUNT(*) AS graded,
    SUM(CASE WHEN quality >= 1 THEN 1 ELSE 0 END) AS perfect, SUM(CASE WHEN quality < 0.5 THEN 1 ELSE 0 END) AS poor
FROM practice WHERE learner IN :keys GROUP BY learner, day, subject ORDER BY learner, day, subject
"""


@plugin.offer(RECORDS)
async def enrolments(context: Context, keys: list[str]) -> AsyncIterator[Record]:
    """So that a question can name a class, and can find a student who has done nothing."""
    title = context.t("archive-enrolment")
    for learner, names in (await classes.names_by_learner(context, keys)).items():
        text = "\n".join(context.t("archive-in-class", name=name) for name in names)
        yield Record(f"enrolment:{learner}", "enrolment", title, context.today, learner, text)


@plugin.offer(RECORDS)
async def lesson_logs(context: Context, keys: list[str]) -> AsyncIterator[Record]:
    # Filled in by `format_map`, as Fluent is too slow for a line for each day of a whole school's year.
    line = "{day} {subject}: " + context.t("archive-lesson-day", graded="{graded}", perfect="{perfect}", poor="{poor}")
    for start in range(0, len(keys), LEARNERS_A_QUERY):
        rows = await context.db.all(DAYS, keys=keys[start : start + LEARNERS_A_QUERY])
        for (learner, month), days in groupby(rows, lambda row: (row["learner"], row["day"][:7])):
            yield Record(
                id=f"log:{learner}:{month}",
                type="lesson_log",
                title=context.t("archive-lesson-log", month=month),
                date=date.fromisoformat(f"{month}-01"),
                learner=learner,
                text="\n".join(line.format_map(day) for day in days),
            )
