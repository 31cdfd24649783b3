"""/health and /reload."""

import asyncio
from dataclasses import replace
from datetime import timedelta

from bot.cards import Card
from bot.context import Context, Task, Turn
from bot.core.base import plugin
from bot.errors import SetupError
from bot.events import Reply
from bot.host import Host, Loaded
from bot.model.meter import COLUMNS
from bot.people import Role
from bot.points import CHECKUP
from bot.reload import GRACE_SECONDS
from bot.turns import queues

USAGE = f"""
SELECT {", ".join(f"COALESCE(SUM({column}), 0) AS {column}" for column in COLUMNS)} FROM model_usage
WHERE day >= :first AND purpose LIKE :purpose
"""


@plugin.command("health", role=Role.ADMIN)
async def health(turn: Turn) -> Reply:
    host, t, seen = turn.host, turn.t, turn.host.health
    waiting = await queues.lengths(turn.db, host.clock(), but=turn.incoming.id)
    times = {"turns": len(seen.seconds), "median": seen.milliseconds(0.5), "slow": seen.milliseconds(0.95)}
    cards = [Card(t("health", **waiting, **times, failed_turns=seen.failed_turns, failed_jobs=seen.failed_jobs))]
    if not turn.has_model:
        return [*cards, Card(t("health-no-model"))]
    await host.gate.meter.flush()
    config = host.loaded.config.model
    cards.append(
        Card(t("health-model", name=host.gate.name, tokens=config.school_daily_tokens, cost=config.school_daily_cost))
    )
    for days in (1, 30):
        first = (turn.school_day - timedelta(days - 1)).isoformat()
        [total], [voiced] = [await turn.db.all(USAGE, first=first, purpose=purpose) for purpose in ("%", "narration")]
        answered = voiced["calls"] - voiced["failed"]
        share = round(100 * voiced["refused"] / answered) if answered else 0
        cards.append(Card(t("health-usage", days=days, **dict(total), narrations=answered, share=share), tight=True))
    return cards if host.gate.name in config.prices else [*cards, Card(t("health-no-prices"), tight=True)]


@plugin.tool()
async def job_failed(turn: Turn) -> Reply:
    return [Card(turn.t("job-failed"))]


@plugin.command("reload", role=Role.ADMIN)
async def reload(turn: Turn) -> Reply:
    turn.audit("reload")
    turn.later(load_again.call())
    return []


@plugin.task()
async def load_again(task: Task) -> Reply:
    """The new files are tried in full, on a copy of the host, before anything that runs is touched."""
    host, fresh = task.host, None
    try:
        fresh = await asyncio.to_thread(Loaded, host.settings, host.registry)
        trial = replace(host, loaded=fresh)
        for resource in list(host.loaded.resources):
            await trial.use(resource)
        if faults := await _faults(trial, task) - await _faults(host, task):
            raise SetupError("\n".join(sorted(faults)))
    except SetupError as error:
        if fresh:
            await fresh.closing.aclose()
        return [Card(task.t("reload-refused")), Card(str(error))]
    host.adopt(fresh, GRACE_SECONDS)
    await host.remember("reloaded", task.incoming.id)  # The other workers follow it.
    return [Card(task.t("reload-done"))]


async def _faults(host: Host, task: Task) -> set[str]:
    context = Context(host, task.learner, task.incoming, task.channel)
    findings = [await checkup(context) for checkup in host.registry.offered(CHECKUP)]
    return {f"{finding.subject}: {finding.state}" for finding in findings if finding.fix and not finding.optional}
