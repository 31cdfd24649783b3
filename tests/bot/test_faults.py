"""The real process, in bad weather."""

import asyncio
import resource
import signal
import sqlite3
from contextlib import closing

import pytest

from tests.support.faults import FaultRun
from tests.support.process import UNPACED, launch, running

pytestmark = pytest.mark.timeout(600)


async def test_nothing_is_lost_repeated_or_reordered_by_kills_and_failures(tmp_path, database_url, engine):
    report = await FaultRun(tmp_path, learners=20, updates=600, kills=6, url=database_url, cluster=engine).run()
    assert report.wrong == []
    assert report.replies >= 600 and report.duplicates and report.telegram_failures and report.model_hangs


async def test_a_full_disk_is_explained_and_then_outlived(tmp_path, telegram):
    student, unlimited = telegram.user(), resource.getrlimit(resource.RLIMIT_FSIZE)
    async with running(tmp_path, telegram, quiz=True) as bot:
        await student.say("/echo before")
        resource.prlimit(bot.process.pid, resource.RLIMIT_FSIZE, (1, unlimited[1]))  # No file may grow.
        assert "Your message is safe" in (await student.say("/echo during")).text
        await bot.printed("The database is unavailable")
        resource.prlimit(bot.process.pid, resource.RLIMIT_FSIZE, unlimited)
        await student.say("/echo after", until="after")
    assert [shown.text for shown in student.seen if shown.buttons] == ["before!", "during!", "after!"]


async def test_a_locked_database_is_explained_and_keeps_the_order(tmp_path, telegram):
    student = telegram.user()
    async with running(tmp_path, telegram, quiz=True) as bot:
        for text in ("/nap 3", "/echo queued"):
            student.send(text)
        await telegram.until(lambda: not telegram.updates)
        with closing(sqlite3.connect(tmp_path / "data" / "tutorbot.db", isolation_level=None)) as other:
            other.execute("BEGIN IMMEDIATE")
            await telegram.until(lambda: student.seen)
            await bot.printed("database is locked")
        await student.say("/echo after", until="after")
    assert [shown.text[:6] for shown in student.seen] == ["😕 I ca", "Woke i", "queued", "after!"]


async def test_what_always_fails_gets_an_apology_and_logs_no_words(tmp_path, telegram):
    student, damaged = telegram.user(), telegram.user(43)
    async with running(tmp_path, telegram, quiz=True, raises=True) as bot:
        await damaged.say("/did")
        with closing(sqlite3.connect(tmp_path / "data" / "tutorbot.db", isolation_level=None)) as other:
            other.execute("UPDATE states SET body = 'rot' WHERE learner = 'tg:43'")
        telegram.push(message={"message_id": 1, "chat": "no chat at all"})
        assert "went wrong" in (await damaged.say("/did")).text
        assert "went wrong" in (await student.say("/boom my-private-words")).text
        assert (await student.say("/boom 7")).text == "7"
    assert "ValueError" in bot.output and "quiz.py" in bot.output and "my-private-words" not in bot.output
    async with running(tmp_path, telegram, quiz=True):
        await student.say("/boom 8")
    assert (len(student.seen), len(damaged.seen)) == (3, 2)


async def test_sigterm_answers_what_was_acknowledged(tmp_path, telegram, database_url):
    student = telegram.user()
    async with running(tmp_path, telegram, quiz=True, TUTORBOT_DATABASE_URL=database_url) as bot:
        for text in ("/echo first", "/nap 2", "/echo last"):
            student.send(text)
        await telegram.until(lambda: student.seen and not telegram.updates)
        await asyncio.sleep(0.5)
        assert await bot.stop(signal.SIGTERM) == 0
    assert student.seen[-1].text == "last!"


async def test_a_second_run_on_one_file_is_refused(tmp_path, telegram):
    async with running(tmp_path, telegram):
        second = await launch(tmp_path, telegram)
        await second.printed("A `tutorbot run` is already using")
        assert await second.process.wait() == 1
        assert (await telegram.user().say("/help")).text


async def test_a_flood_is_cut_short_and_delays_nobody(tmp_path, telegram):
    flooder, config = telegram.user(), {"telegram": UNPACED["telegram"] | {"chat_per_second": 0.01}}
    config["telegram"] |= {"learner_burst": 5, "chat_burst": 100}
    telegram.limits = False
    async with running(tmp_path, telegram, quiz=True, config=config):
        for number in range(300):
            flooder.send(f"/echo {number}")
        assert (await telegram.user(43).say("/echo me")).text == "me!"
        await telegram.until(lambda: len(flooder.seen) == 6)
    assert [shown.text for shown in flooder.seen if shown.buttons] == [f"{number}!" for number in range(5)]
    assert sum("too many messages" in shown.text for shown in flooder.seen) == 1
