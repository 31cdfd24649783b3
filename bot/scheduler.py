"""Wakes each learner whose job is due, no faster than their messages can leave, so that each is computed when sent."""

import asyncio
import logging
from uuid import uuid4

from pydantic_core import to_json

from bot.errors import Outage
from bot.host import Host, school_setting
from bot.incoming import Channel, Incoming
from bot.store import statement
from bot.tools import Call
from bot.turns.tutor import Tutor

log = logging.getLogger(__name__)
TICK_SECONDS = 1
PAGE, BATCH = 500, 10
DUE = f"""
SELECT key, wake FROM learners WHERE wake <= :now AND (wake, key) > (:wake, :key) AND banned = 0
ORDER BY wake, key LIMIT {PAGE}
"""


async def keep_time(tutor: Tutor, channel: Channel) -> None:
    while True:
        try:
            await run_due(tutor, channel)
        except Outage as outage:
            log.debug("%s", outage)
        except Exception:
            log.exception("The scheduler failed")
        await asyncio.sleep(TICK_SECONDS)


async def run_due(tutor: Tutor, channel: Channel) -> list[asyncio.Task[None]]:
    """Returns the narrations and tasks that the jobs started."""
    host, started, failures = tutor.host, [], tutor.host.health.failed_jobs
    await _notice_changes(host)
    after = {"wake": -1.0, "key": ""}
    while page := await host.db.all(DUE, now=host.clock().timestamp(), **after):
        rush = len(page) == PAGE  # A narration costs a send too, and could not follow its card for minutes.
        keys = [row["key"] for row in page if tutor.serves(row["key"])]
        for start in range(0, len(keys), BATCH):
            await channel.room()
            turns = [_wake(tutor, channel, key, quiet=rush) for key in keys[start : start + BATCH]]
            started += [job for jobs in await asyncio.shield(asyncio.gather(*turns)) for job in jobs]
        after = dict(page[-1])
    if host.health.failed_jobs > failures:
        await _alert_admins(tutor, channel)
    return started


def _wake(tutor: Tutor, channel: Channel, key: str, *, quiet: bool) -> asyncio.Task[list[asyncio.Task[None]]]:
    incoming = Incoming(id=f"cron:{uuid4().hex}", key=key, at=tutor.host.clock(), profile="cron", quiet=quiet)
    return tutor.submit(incoming, channel)


async def _notice_changes(host: Host) -> None:
    """After an edit to the jobs, the school's zone or the admins, everyone is woken to plan again."""
    jobs = {name: [job.tool, job.at, sorted(job.days)] for name, job in sorted(host.loaded.config.jobs.items())}
    basis = to_json([jobs, host.zone, sorted(host.admins)]).decode()
    if basis != host.school.get("jobs"):
        await host.db.commit(statement("UPDATE learners SET wake = 0"), school_setting("jobs", basis))
        host.school["jobs"] = basis


async def _alert_admins(tutor: Tutor, channel: Channel) -> None:
    """At most once an hour: the hour is in the turn's id."""
    host, now = tutor.host, tutor.host.clock()
    for key in await host.all_admins():
        await tutor.submit(Incoming(id=f"alert:{key}:{now:%F.%H}", key=key, at=now, call=Call("job_failed")), channel)
