"""The goal, quests, the league, and what staff can change."""

from datetime import date, timedelta
from types import SimpleNamespace

import pytest

from plugins.gamification import picture, store
from plugins.gamification.league import nicknames
from tests.plugins.school.campus import open_campus
from tests.support import quiz


@pytest.fixture
async def campus(make_school, database_url):
    return await open_campus(await make_school(plugins=[quiz.plugin], TUTORBOT_DATABASE_URL=database_url))


async def state(person):
    return (await person.say("/progress")).one("state")


def quests_in(text):
    return [line[2:].split(" (")[0].split(" · ")[0].strip() for line in text.splitlines() if line.endswith("💎")]


async def test_the_goal_is_the_learners_and_is_met_once_a_day(campus):
    pupil = campus.pupil
    assert "from 1 to 1,000" in (await pupil.say("/goal 0")).text
    await pupil.say("/goal 20 XP")
    assert ["goal_reached" in (await pupil.say("/did")).types for _ in range(3)] == [False, True, False]
    assert "goal_reached" not in (await pupil.say("/goal 10")).types
    campus.school.wait(days=1)
    assert (await pupil.say("/did")).one("goal_reached")["goal"] == 10


async def test_the_three_quests_of_the_push_are_the_days_and_each_pays_once(campus):
    announced = quests_in((await campus.school.send({"at": "2027-01-06T08:00:00Z"})).told("tg:11"))
    answers = [await campus.pupil.say("/did") for _ in range(20)]
    done = [event for answer in answers for event in answer.all("quest_done")]
    assert len(announced) == len(done) == len({event["quest"] for event in done}) == 3
    assert quests_in((await campus.pupil.say("/quests")).text) == announced
    assert (await state(campus.pupil))["crystals"] == 10 + sum(event["crystals"] for event in done)


async def test_a_miss_ends_a_run_and_one_item_cannot_make_one(campus):
    for text in ["/did", "/did", "/did 0"] * 4 + ["/did 1 cat"] * 9:
        assert not [event for event in (await campus.pupil.say(text)).all("quest_done") if "run" in event["quest"]]


async def test_the_league_is_the_weeks_practice_in_the_class_under_nicknames(campus):
    mate = campus.school.person(12)
    for person in (campus.pupil, mate, mate, campus.school.person(21)):
        await person.say("/did")
    await campus.red.say("/grant 11 xp 500")
    text = (await campus.pupil.say("/league")).text
    title, first, second = text.splitlines()
    assert (title, first[0], first[-5:], second[-11:]) == (
        "🏆 Red · 6 days left this week",
        "🥇",
        "20 XP",
        "10 XP ← you",
    )
    assert "Pupil" not in text
    campus.school.wait(days=6)
    assert f"Last week's top: {first[2:].split(' · ')[0]}" in (await mate.say("/league")).text
    await mate.tap("Leave")
    assert first[2:].split(" · ")[0] not in (await campus.pupil.say("/league")).text
    assert "You are out" in (await mate.say("/league")).text


async def test_a_grant_is_a_ledger_entry_with_a_trail(campus):
    answer = await campus.red.say("/grant 11 XP 120")
    assert "now has 120 XP" in answer.text
    assert "gave you 120 XP" in answer.told("tg:11")
    assert "Level 2" in answer.told("tg:11")
    for text in ("11 xp", "11 gold 5", "11 xp 1e9", "11 xp 9999999", "11 crystals -11", "11 freezes 2"):
        assert not (await campus.red.say(f"/grant {text}")).told("tg:11")
    for text in ("11 freezes 1", "tg:11 crystals -4", "Pupil11 xp -100"):
        await campus.admin.say(f"/grant {text}")
    now = await state(campus.pupil)
    assert [now[name] for name in ("xp", "level", "crystals", "freezes", "streak")] == [20, 2, 6, 2, 0]
    amounts = await campus.school.db.column("SELECT amount FROM ledger WHERE ref = 'grant' ORDER BY seq")
    assert amounts == [120, 1, -4, -100]
    assert "TeacherRed (10): granted +120 XP → Pupil11 (11)" in (await campus.admin.say("/audit")).text


@pytest.mark.parametrize("returned", [False, True])
async def test_a_streak_is_repaired_before_or_after_the_return(campus, returned):
    for _ in range(5):
        campus.school.wait(days=1)
        await campus.pupil.say("/did")
    campus.school.wait(days=9)
    if returned:
        await campus.pupil.say("/did")
    await campus.red.say("/student 11")
    assert "repaired your streak" in (await campus.red.tap("Repair the 5-day streak")).told("tg:11")
    assert "no lost streak" in (await campus.red.say("/repair 11")).text
    await campus.pupil.say("/did")
    assert [(await state(campus.pupil))[name] for name in ("streak", "best_streak", "freezes")] == [6, 6, 1]
    days = await store.calendar(SimpleNamespace(db=campus.school.db, key="tg:11"), date(2027, 1, 1))
    assert [days[day] for day in sorted(days)] == ["day"] * 5 + ["frozen"] * 8 + ["day"]


async def test_a_double_tap_repairs_one_streak(campus):
    for gap in (1, 1, 9, 1, 1):
        campus.school.wait(days=gap)
        await campus.pupil.say("/did")
    campus.school.wait(days=9)
    await campus.red.say("/student 11")
    for _ in range(2):
        await campus.red.tap("Repair the 3-day streak")
    assert (await state(campus.pupil))["streak"] == 3


async def test_a_teacher_sees_the_league_of_their_own_class(campus):
    await campus.pupil.say("/did")
    assert "Red · 6 days left this week\n🥇" in (await campus.red.say("/league")).text
    assert "Pupil11 (11) · 10 XP" in (await campus.red.say("/league")).text
    assert "Nobody has earned XP" in (await campus.blue.say("/league")).text


def test_no_two_classmates_share_a_nickname_and_a_newcomer_changes_none():
    before, after = (nicknames({f"tg:{id}": id for id in range(size)}) for size in (300, 301))
    assert len(set(after.values())) == 301
    assert before.items() < after.items()


async def test_a_newcomer_is_shown_the_easiest_badges_and_a_way_to_start(campus):
    nearest = (await campus.pupil.say("/badges")).text.partition("Within reach\n")[2].splitlines()
    assert [line[2:].partition(" · ")[0] for line in nearest[:3]] == ["First Steps", "Warming Up", "Familiar Face"]
    await campus.pupil.say("/progress")
    assert (await campus.pupil.tap("Learn")).one("exercise")


@pytest.mark.parametrize(("joined", "first"), [(1, 1), (17, 15), (-90, 1), (31, 29), (40, 29)])
def test_the_calendar_starts_on_a_monday_and_holds_today(joined, first):
    assert picture.first_day(date(2027, 3, 31), date(2027, 2, 28) + timedelta(joined)) == date(2027, 3, first)


async def test_progress_offers_practice_until_the_goal_is_reached_and_badges_always(campus):
    async def offers_practice(command):
        return "📚 Learn" in [button["label"] for button in (await campus.pupil.say(command)).buttons]

    for expected in (True, True, False):
        await campus.pupil.say("/did")
        assert await offers_practice("/progress") == expected
    assert await offers_practice("/badges")
