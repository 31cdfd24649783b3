"""Several real processes on one PostgreSQL, and the webhook."""

import asyncio
import json
import signal
from contextlib import AsyncExitStack
from datetime import UTC, datetime, timedelta

import aiohttp
import pytest
from prometheus_client.parser import text_string_to_metric_families

from bot.store import connect
from tests.support.process import UNPACED, launch, running
from tests.support.school import persona_with
from tests.support.server import free_port

on_postgres = pytest.mark.parametrize("engine", ["postgres"], indirect=True)


@pytest.fixture
async def workers(tmp_path, telegram, database_url):
    """`await workers(n)` starts them all at once, and waits until each has learners."""
    async with AsyncExitStack() as stack:

        async def start(count, *servers, **options):
            options |= {"quiz": True, "TUTORBOT_DATABASE_URL": database_url}
            starting = (running(tmp_path, telegram, *servers, **options) for _ in range(count))
            bots = await asyncio.gather(*map(stack.enter_async_context, starting))
            async with asyncio.timeout(120):
                first = 500  # Busy learners change hands last, so one worker may get none of the first twenty.
                while await serving(telegram, range(first, first + 20)) != {bot.process.pid for bot in bots}:
                    first += 1000
                    await asyncio.sleep(1)
            return bots

        yield start


async def serving(telegram, ids):
    answers = await asyncio.gather(*(telegram.user(id).say("/nap 0", until="Woke") for id in ids))
    return {int(shown.text.split()[-1].rstrip(".")) for shown in answers}


@on_postgres
async def test_workers_share_learners_one_poller_and_one_rate(workers, telegram, model, database_url):
    bots = await workers(3, model, TUTORBOT_ADMINS="")
    students = [telegram.user(id) for id in range(100, 140)]
    for number in range(3):
        for student in students:
            student.send(f"/echo {number}")
    await telegram.until(lambda: all(len(student.seen) == 3 for student in students))
    assert {tuple(shown.text for shown in student.seen) for student in students} == {("0!", "1!", "2!")}
    for student in students[:6]:
        student.send("/did")
    await telegram.until(lambda: all(student.seen[-1].text.startswith("🦉") for student in students[:6]))
    assert not any("Another program" in bot.output for bot in bots)
    assert len({line for bot in bots for line in bot.output.splitlines() if "?start=" in line}) == 2
    db = await connect(database_url)
    assert await db.workers() == 3
    await db.close()


@on_postgres
async def test_the_others_take_over_from_the_dead(workers, telegram):
    telegram.limits = False
    *others, last = await workers(3, config=UNPACED)
    for bot in others:
        await bot.stop(signal.SIGKILL)
    assert await serving(telegram, range(600, 620)) == {last.process.pid}  # New chats, where no reply can repeat.


@on_postgres
async def test_a_push_goes_once_and_a_reload_reaches_every_worker(workers, telegram, tmp_path):
    telegram.limits = False
    await workers(2, config=UNPACED, TUTORBOT_TIMEZONE="UTC")
    job = {"tool": "quiz_push", "at": f"{datetime.now(UTC) + timedelta(seconds=12):%H:%M:%S}"}
    persona_with(tmp_path / "persona", UNPACED | {"jobs": {"quiz": job}, "profiles": {"cron": {"toolsets": ["*"]}}})
    await telegram.user(1).say("/reload")

    def pushes():
        return [sum("Pushed" in shown.text for shown in telegram.chats[id]) for id in range(500, 520)]

    await telegram.until(lambda: all(pushes()), 120)
    await asyncio.sleep(3)
    assert set(pushes()) == {1}


async def test_the_webhook_checks_its_secret_and_answers_once_stored(tmp_path, telegram, database_url):
    port, student = free_port(), telegram.user()
    root = f"http://127.0.0.1:{port}"
    options = {"TUTORBOT_UPDATES": "webhook", "TUTORBOT_HTTP": f":{port}", "TUTORBOT_API_KEY": "key", "quiz": True}
    options |= {"TUTORBOT_PUBLIC_URL": "https://school.example", "TUTORBOT_DATABASE_URL": database_url}
    forged, slow, last = (student.send(text) for text in ("/echo forged", "/nap 3", "/echo last"))
    async with running(tmp_path, telegram, ready="Serving Telegram", **options) as bot:
        assert [await telegram.post(forged, root, secret) for secret in ("", "guess", "é")] == [403] * 3
        assert await telegram.post([], root) == 400
        assert await telegram.post(slow, root) == 200
        await bot.stop(signal.SIGKILL)
    async with running(tmp_path, telegram, ready="Serving Telegram", **options):
        assert [await telegram.post(update, root) for update in (last, last)] == [200, 200]
        await telegram.until(lambda: len(student.seen) == 2)
    assert [shown.text[:4] for shown in student.seen] == ["Woke", "last"]
    assert "getUpdates" not in {method for method, _ in telegram.calls}


async def test_a_webhook_address_that_telegram_refuses_stops_the_start(tmp_path, telegram):
    options = {"TUTORBOT_UPDATES": "webhook", "TUTORBOT_HTTP": ":0", "TUTORBOT_API_KEY": "key"}
    bot = await launch(tmp_path, telegram, TUTORBOT_PUBLIC_URL="http://school.example", **options)
    await bot.printed("an https url must be provided")
    assert await bot.process.wait() == 1


async def test_metrics_are_not_public_and_logs_are_json(tmp_path, telegram, model):
    public, private = free_port(), free_port()
    options = {"TUTORBOT_HTTP": f":{public}", "TUTORBOT_API_KEY": "key", "TUTORBOT_METRICS": f":{private}"}
    async with (
        running(tmp_path, telegram, model, quiz=True, ready="Serving Telegram", **options) as bot,
        aiohttp.ClientSession() as session,
    ):
        await telegram.user().say("/did")

        async def get(port, path):
            async with session.get(f"http://127.0.0.1:{port}{path}") as reply:
                return reply.status, await reply.text()

        assert await get(public, "/healthz") == await get(private, "/healthz") == (200, "ok\n")
        assert (await get(public, "/metrics"))[0] == 404
        families = text_string_to_metric_families((await get(private, "/metrics"))[1])
        values = {sample.name: sample.value for family in families for sample in family.samples}
    assert (values["tutorbot_turn_seconds_count"], values["tutorbot_failed_turns_total"]) == (1, 0)
    logged = [json.loads(line) for line in bot.output.splitlines() if "?start=" not in line]
    assert {"time", "level", "logger", "message"} == logged[0].keys() and logged[-1]["message"] == "Stopped"
