"""Pushes that fall due in one minute, from `tutorbot run` to a stand-in that keeps Telegram's rates.

    python -m benchmarks.pushes [seconds [learners]]      # All 10,000 take about 400 seconds to leave.

Meanwhile learners who have no push due send a command every half second, and their replies are timed.
"""

import asyncio
import sys
import time
from collections import Counter
from datetime import UTC, datetime, timedelta
from itertools import count
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from zoneinfo import ZoneInfo

from benchmarks.seed import FIRST, SETTINGS, seeded
from bot.schedule import Schedule
from bot.store import Statement
from tests.support.process import running
from tests.support.school import open_school
from tests.support.telegram import Telegram

TELEGRAM_RATE, LIVE_RATE, LIVE_LEARNERS = 30, 2, 50


async def make_due(folder, ids):
    """Each learner was here yesterday, and chose the minute that has just begun."""
    now = datetime.now(UTC)
    async with open_school(folder, **SETTINGS) as school:
        schedule = Schedule(times={"morning_push": now.time().replace(second=0, microsecond=0), "evening_nudge": None})
        jobs = {name: job for name, job in school.host.loaded.config.jobs.items() if job.tool in schedule.times}
        schedule.plan(jobs, ZoneInfo("UTC"), now - timedelta(hours=1))
        same = {"body": schedule.model_dump_json(), "wake": schedule.wake, "seen": now.timestamp() - 86400}
        rows = [same | {"key": f"tg:{id}"} for id in ids]
        await school.db.commit(
            Statement("INSERT INTO states (learner, kind, body) VALUES (:key, 'bot.Schedule', :body)", rows),
            Statement("UPDATE learners SET wake = :wake, seen = :seen WHERE key = :key", rows),
        )


async def reply_time(user):
    sent = time.monotonic()
    return (await user.say("/quests")).at - sent


async def main(most_seconds=50, learners=10_000):
    ids = range(FIRST, FIRST + learners)
    with TemporaryDirectory() as name:
        await seeded(folder := Path(name), learners + LIVE_LEARNERS)
        await make_due(folder, ids)
        async with Telegram() as telegram, running(folder, telegram, **SETTINGS), asyncio.TaskGroup() as group:
            live, deadline = [], time.monotonic() + most_seconds
            for number in count():
                if all(telegram.chats[id] for id in reversed(ids)) or time.monotonic() > deadline:
                    break
                live.append(group.create_task(reply_time(telegram.user(ids.stop + number % LIVE_LEARNERS))))
                await asyncio.sleep(1 / LIVE_RATE)
    pushes = sorted(shown.at for id in ids for shown in telegram.chats[id])
    seconds, waits = pushes[-1] - pushes[0], [1000 * task.result() for task in live]
    sent = sum(pushes[0] < shown.at <= pushes[-1] for chat in telegram.chats.values() for shown in chat)
    got = Counter(min(len(telegram.chats[id]), 2) for id in ids)
    print(f"of {learners:,} learners, {got[1]:,} got one push, {got[2]} got more, and {got[0]:,} were still waiting")
    print(f"pushes: {len(pushes) / seconds:.1f} a second for {seconds:.0f} s, beside {LIVE_RATE} live replies a second")
    print(
        f"all messages: {sent / seconds:.1f} a second, {sent / seconds / TELEGRAM_RATE:.0%} of Telegram's (target 90%)"
    )
    print(f"429s: {sum(fault.startswith('429') for fault in telegram.faults)} (target 0)")
    print(
        f"live replies: median {median(waits):.0f} ms, p95 {quantiles(waits, n=20)[-1]:.0f} ms, "
        f"longest {max(waits):.0f} ms (target 1000)"
    )


if __name__ == "__main__":
    asyncio.run(main(*map(int, sys.argv[1:])))
