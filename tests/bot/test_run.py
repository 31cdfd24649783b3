"""The real `tutorbot run`, from its first start to a student's thirtieth day."""

import asyncio
import re
from datetime import UTC, datetime, timedelta

from tests.support import shared
from tests.support.process import UNPACED, running
from tests.support.telegram import TOKEN


async def test_the_first_links_admit_one_admin_and_the_students(tmp_path, telegram):
    head, late, student, stranger = map(telegram.user, (7, 8, 9, 10))
    closed = {"TUTORBOT_ACCESS": "", "TUTORBOT_ADMINS": ""}
    async with running(tmp_path, telegram, **closed) as bot:
        admin_code, student_code = re.findall(r"https://t\.me/stand_in_bot\?start=(\S+)", bot.output)
        assert "invite" in (await stranger.say("/learn")).text
        await head.say(f"/start {admin_code}", until="admin")
        assert "Hello" not in (await late.say(f"/start {admin_code}")).text
        await student.say(f"/start {student_code}", until="Hello")
        await telegram.until(lambda: "stats" in telegram.commands.get(head.id, ()))
        assert "stats" not in telegram.commands[None] and student.id not in telegram.commands
    async with running(tmp_path, telegram, **closed) as bot:
        assert re.findall(r"start=(\S+)", bot.output) == [student_code]


async def test_a_month_with_a_freeze_a_lost_streak_a_new_session_and_a_restart(tmp_path, telegram, model, database_url):
    deck = shared("data/decks/tatoeba_eng_por.tsv")
    answers = dict(line.split("\t") for line in reversed(deck.read_text("utf-8").splitlines()))
    first = datetime.now(UTC).replace(hour=12) - timedelta(31)
    telegram.limits, student = False, telegram.user()
    options = {"config": UNPACED, "TUTORBOT_DATABASE_URL": database_url}

    async def study(day):
        at = first + timedelta(day)
        asked = await student.say("/test tatoeba_eng_por", at=at, until="Type the translation")
        return (await student.say(answers[asked.text.splitlines()[-1]], at=at, until="✅")).text

    async with running(tmp_path, telegram, model, **options) as before:
        await telegram.user(1).upload(deck, "/import", until="1000 cards")
        told = {day: await study(day) for day in [*range(1, 6), *range(7, 13)]}
        await student.say("/new", at=first + timedelta(12), until="progress is safe")
    async with running(tmp_path, telegram, model, **options) as after:
        told |= {day: await study(day) for day in [13, 14, *range(19, 31)]}
        await telegram.until(lambda: student.seen[-1].text.startswith("🦉"))
        progress = await student.say("/progress", at=first + timedelta(30))

    streaks = {day: int(re.search(r"🔥\D*(\d+)", text)[1]) for day, text in told.items()}
    assert list(streaks.values()) == [*range(1, 14), *range(1, 13)]
    assert [day for day, text in told.items() if "A freeze covered" in text] == [7]
    assert "13-day streak ended" in told[19]
    assert progress.photo and "Best streak: 13 days" in progress.text
    assert len(model.requests) <= len(told)
    for secret in (TOKEN, model.settings["OPENAI_API_KEY"], answers["There is a show tomorrow."]):
        assert secret not in before.output + after.output


async def test_two_taps_on_one_answer_are_graded_once(tmp_path, telegram):
    student = telegram.user()
    async with running(tmp_path, telegram):
        asked = await student.say("/learn", until="1/10")
        answer = next(iter(asked.buttons.values()))
        student.press(answer, asked)
        await asyncio.sleep(0.2)
        student.press(answer, asked)
        await student.say("/quests", until="Today")
    assert len(telegram.answered) == 2
    assert [bool(re.match("✅|❌", text)) for text in telegram.texts[student.id]] == [False, True, False]


async def test_a_narrated_turn_loads_only_what_it_uses(tmp_path, telegram, model):
    student, telegram.limits = telegram.user(), False
    most = {"asyncpg": 0, "PIL": 0, "chess": 0, "httpx": 0, "aiohttp.web": 0, "telegram": 70, "openai.types": 20}
    async with running(tmp_path, telegram, model, quiz=True, config=UNPACED):
        card = await student.say("/did")
        await telegram.until(lambda: card.edits)
        counts = {package: int((await student.say(f"/loaded {package}")).text) for package in most}
    assert {package: count for package, count in counts.items() if count > most[package]} == {}
