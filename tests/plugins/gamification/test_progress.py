from datetime import date

import pytest
from PIL import Image

from bot import people
from bot.channels.local import Recorder
from bot.context import Context
from bot.incoming import Incoming
from plugins.gamification import store
from plugins.gamification.ledger import Progress
from tests.plugins.gamification.replay import fold, stored_entries
from tests.support import quiz


@pytest.fixture
async def school(make_school, database_url):
    school = await make_school(plugins=[quiz.plugin], TUTORBOT_DATABASE_URL=database_url)
    yield school
    context = await context_of(school)
    assert fold([entry async for entry in stored_entries(school.db, context.key)]) == context.state(Progress)


async def context_of(school):
    incoming = Incoming(id="test", key="tg:42", at=school.host.clock())
    return Context(school.host, await people.load(school.db, "tg:42"), incoming, Recorder())


async def study(school, days, quality=1):
    for _ in range(days):
        school.wait(days=1)
        answer = await school.person().say(f"/did {quality}")
    return answer


async def state(school):
    return (await school.person().say("/progress")).one("state")


async def test_a_25_hour_day_is_one_day(school):
    student = school.person()
    await student.say("/timezone Europe/Lisbon", at="2026-10-12T12:00:00Z")
    assert (await study(school, 12)).one("streak_extended")["streak"] == 12
    assert (await student.say("/did", at="2026-10-24T23:10:00Z")).one("streak_extended")["streak"] == 13
    assert not (await student.say("/did", at="2026-10-25T23:30:00Z")).all("streak_extended")


async def test_the_day_is_the_learners_not_utcs(school):
    await school.person().say("/timezone America/Sao_Paulo", at="2026-03-10T11:00:00Z")
    for at in ("2026-03-10T12:00:00Z", "2026-03-11T01:30:00Z"):
        await school.person().say("/did", at=at)
    assert (await state(school))["streak"] == 1


async def test_until_they_set_a_zone_it_is_the_schools(make_school):
    school = await make_school(plugins=[quiz.plugin], TUTORBOT_TIMEZONE="Asia/Tokyo")
    for at in ("2026-03-10T14:00:00Z", "2026-03-10T16:00:00Z"):
        await school.person().say("/did", at=at)
    assert (await state(school))["streak"] == 2


async def test_a_freeze_covers_tuesday(school):
    await school.person().say("/did", at="2027-01-04T10:00:00Z")
    school.wait(days=2)
    assert "A freeze is holding your streak" in (await school.person().say("/progress")).text
    answer = await school.person().say("/did")
    assert (answer.one("streak_extended")["streak"], answer.one("freeze_used")["left"]) == (2, 0)
    assert "A freeze covered Tuesday." in answer.text
    days = await store.calendar(await context_of(school), date(2027, 1, 1))
    assert days == {date(2027, 1, 4): "day", date(2027, 1, 5): "frozen", date(2027, 1, 6): "day"}


async def test_no_streak_needs_no_rescue(school):
    await school.person().say("/start")
    school.wait(days=3)
    answer = await school.person().say("/did")
    assert not {"freeze_used", "streak_reset"} & set(answer.types)
    assert [(await state(school))[name] for name in ("streak", "freezes")] == [1, 1]


async def test_a_long_gap_ends_the_streak_keeps_the_freeze_and_says_why(school):
    await study(school, 20)
    school.wait(days=61)
    assert (await state(school))["streak"] == 0
    answer = await school.person().say("/did")
    assert answer.one("streak_reset")["old"] == 20
    assert "60 days away. A freeze covers only one day, so you still have yours." in answer.text
    assert [(await state(school))[name] for name in ("streak", "best_streak", "freezes")] == [1, 20, 1]


async def test_a_streak_of_one_ends_in_silence(school):
    await study(school, 1)
    school.wait(days=5)
    assert "streak_reset" not in (await study(school, 1)).types


async def test_a_wrong_answer_makes_a_study_day_and_no_xp(school):
    await study(school, 2, quality=0)
    assert [(await state(school))[name] for name in ("streak", "xp", "badges")] == [2, 0, []]


async def test_the_same_work_pays_once(school):
    await school.person().say("/did 1 cat task-1")
    school.wait(days=1)
    assert (await school.person().say("/did 1 dog task-1")).types == ["state", "practised"]


async def test_an_item_pays_in_full_once_a_day(school):
    paid = [(await school.person().say(f"/did {quality} cat")).all("xp_gained") for quality in (0.5, 0.5, 1, 1)]
    assert [[event["amount"] for event in events] for events in paid] == [[5], [], [5], []]
    await school.person().say("/timezone Pacific/Kiritimati")
    assert not (await school.person().say("/did 1 cat")).all("xp_gained")
    school.wait(days=1)
    assert (await school.person().say("/did 1 cat")).one("xp_gained")["amount"] == 10


async def test_a_private_deck_has_a_daily_cap(school):
    answers = [await school.person().say("/did 1 - - private") for _ in range(8)]
    assert ["xp_capped" in answer.types for answer in answers].index(True) == 4
    assert (await state(school))["xp"] == 50


async def test_a_badge_comes_once_though_its_threshold_is_crossed_again(school):
    assert (await study(school, 3)).one("badge_earned")["badge"] == "warming_up"
    school.wait(days=9)
    again = await study(school, 3)
    assert again.one("streak_milestone")["streak"] == 3
    assert not again.all("badge_earned")


async def test_crystals_buy_one_freeze_for_a_double_tap_and_never_a_third(school):
    student = school.person()
    assert not (await student.press("buy_freeze:1")).all("freeze_bought")
    await study(school, 14)
    before = await state(school)
    [buy] = (await student.say("/shop")).buttons
    bought = [
        bool((await student.press(data)).all("freeze_bought")) for data in (buy["data"], buy["data"], "buy_freeze:2")
    ]
    after = await state(school)
    assert (bought, after["freezes"], before["crystals"] - after["crystals"]) == ([True, False, False], 2, 30)
    school.wait(days=2)
    assert [event["left"] for event in (await study(school, 1)).all("freeze_used")] == [1, 0]


async def test_a_freeze_bought_in_a_gap_does_not_cover_it(school):
    await study(school, 14)
    school.wait(days=2)
    assert "can't cover days that you have already missed" in (await school.person().say("/shop")).text
    await school.person().tap("Buy")
    assert (await study(school, 1)).one("streak_reset")["old"] == 14
    assert (await state(school))["freezes"] == 2


async def test_editing_the_numbers_takes_nothing_back(make_school):
    school = await make_school(plugins=[quiz.plugin])
    assert (await study(school, 10)).one("level_up")["level"] == 2
    before, now = await state(school), school.host.clock
    edits = {"levels": [0, 5000], "xp": 1, "freezes": {"start": 0, "most": 0}, "badges": {"warming_up": None}}
    school = await make_school(plugins=[quiz.plugin], config={"plugins": {"gamification": edits}})
    school.host.clock = now
    assert await state(school) == before
    assert "warming_up" in (await school.person().say("/badges")).text
    assert (await study(school, 1)).one("xp_gained")["amount"] == 1


async def test_progress_is_a_picture_with_right_plurals(school):
    await study(school, 1)
    answer = await school.person(lang="pt").say("/progress", lang="pt")
    assert "1 dia ·" in answer.text
    assert "1 protetor · 💎 0 cristais" in answer.text
    with Image.open(answer["messages"][0]["image"]) as image:
        assert image.format == "PNG"
