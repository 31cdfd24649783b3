"""What the plugin contributes to pushes, teachers' reports, assignments and the archive."""

from collections.abc import AsyncIterator, Sequence
from datetime import date

from bot.api import ASSIGNABLE, PUSH, RECORDS, REPORT, Assignable, Card, Context, Record, Reply, Turn
from plugins.negotiation import catalogue
from plugins.negotiation.base import plugin
from plugins.negotiation.chat.commands import negotiate
from plugins.negotiation.chat.sitting import Sitting
from plugins.negotiation.chat.table import neg_brief
from plugins.negotiation.rubric import MODULE_POINTS, MODULES, TOTAL

RECENT_GAMES = 5
SUMMARY = "SELECT COUNT(*) AS games, MAX(total) AS best FROM negotiation_results WHERE learner = :key"
RECENT = """
SELECT day, title, total, preparation, facts, risks, bargaining FROM negotiation_results
WHERE learner = :key ORDER BY number DESC LIMIT :most
"""
DEBRIEFS = """
SELECT learner, number, day, title, total, debrief FROM negotiation_results
WHERE learner IN :keys ORDER BY learner, number
"""


@plugin.offer(PUSH)
async def unfinished(turn: Turn) -> Reply:
    sitting = turn.state(Sitting)
    if not sitting or sitting.over or not sitting.moves:
        return []
    return [Card(turn.t("neg-push"), [[neg_brief.button(turn.t("neg-do-resume"), sitting.number)]])]


@plugin.offer(REPORT)
async def report(context: Context) -> Card | None:
    t, recent = context.t, await context.db.all(RECENT, key=context.key, most=RECENT_GAMES)
    if not recent or not (summary := await context.db.one(SUMMARY, key=context.key)):
        return None
    means = {t(f"neg-module-{name}"): sum(row[name] for row in recent) / len(recent) for name in MODULES}
    lines = [t("neg-report", games=summary["games"], best=summary["best"], most=TOTAL)]
    lines += [f"{row['day']} · {row['title']} · {row['total']}/{TOTAL}" for row in recent]
    lines.append(" · ".join(t("neg-report-mean", module=name, mean=round(mean, 1)) for name, mean in means.items()))
    if min(means.values()) < MODULE_POINTS:
        lines.append(t("neg-report-weakest", module=min(means, key=means.__getitem__)))
    return Card("\n".join(lines))


@plugin.offer(ASSIGNABLE)
async def assignable(context: Context) -> Sequence[Assignable]:
    return [
        Assignable(f"negotiation:{one.name}", one.scenario.title[context.t.lang], 1, negotiate.call(one.name))
        for one in await catalogue.available(context)
    ]


@plugin.offer(RECORDS)
async def records(context: Context, keys: list[str]) -> AsyncIterator[Record]:
    for row in await context.db.all(DEBRIEFS, keys=keys):
        yield Record(
            id=f"negotiation:{row['learner']}:{row['number']}",
            type="negotiation",
            title=f"{row['title']}, {row['total']}/{TOTAL}",
            date=date.fromisoformat(row["day"]),
            learner=row["learner"],
            text=row["debrief"],
        )
