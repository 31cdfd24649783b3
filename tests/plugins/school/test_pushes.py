from datetime import datetime, timedelta

import pytest
from aiohttp import web

from bot.api import Plugin, Reply, Turn
from tests.plugins.language.pupil import Pupil
from tests.support import quiz


@pytest.fixture
async def school(make_school):
    return await make_school(plugins=[quiz.plugin])


async def pushes(school, first, last, minutes=30, key="tg:42"):
    """Each message to the learner while the clock runs from `first` to `last`, by its time."""
    now, found = datetime.fromisoformat(f"{first}Z"), {}
    while now <= datetime.fromisoformat(f"{last}Z"):
        if text := (await school.send({"at": now.isoformat()})).told(key):
            found[f"{now:%m-%dT%H:%M}"] = text
        now += timedelta(minutes=minutes)
    return found


async def test_a_push_has_the_streak_the_quests_what_is_due_and_one_button(make_school, database_url):
    school = await make_school(TUTORBOT_DATABASE_URL=database_url, TUTORBOT_TIMEZONE="America/Sao_Paulo")
    await Pupil(school.person()).finish("/learn")
    assert (await school.send({"at": "2027-01-12T10:59:00Z"})).told("tg:42") == ""
    await school.person().say("/learn", at="2027-01-12T10:59:30Z")
    await school.person().press(school.person().buttons[0]["data"])
    [message] = (await school.send({"at": "2027-01-13T11:00:00Z"}))["messages"]
    for part in ("Good morning!", "1-day streak", "Today: 0 of 30 XP", "to review"):
        assert part in message["text"]
    assert message["text"].count("▫️") == 3
    [button] = message["buttons"]
    assert (await school.person().press(button["data"])).one("exercise")


async def test_no_push_while_the_zone_is_unknown(school):
    assert "as soon as I know your time zone" in (await school.person().say("/remind 07:30")).text
    assert await pushes(school, "2027-01-05T10:00", "2027-01-06T10:00") == {}
    await school.admin.say("/timezone Lisbon")
    assert list(await pushes(school, "2027-01-06T10:00", "2027-01-07T10:00")) == ["01-07T07:30"]


async def test_the_local_time_holds_across_a_clock_change(school):
    await school.person().say("/timezone America/Los_Angeles", at="2026-03-02T20:00:00Z")
    await school.person().say("/remind 20:00")
    sent = list(await pushes(school, "2026-03-02T20:00", "2026-03-10T12:00", 60))
    assert sent == [f"03-{day:02}T0{4 if day < 9 else 3}:00" for day in range(3, 11)]


@pytest.mark.parametrize(("day", "sent"), [("2026-03-29", "03-29T01:30"), ("2026-10-25", "10-25T00:30")])
async def test_a_time_that_is_skipped_or_repeated_comes_once(school, day, sent):
    await school.person().say("/timezone Lisbon", at=f"{day}T00:00:00Z")
    await school.person().say("/remind 01:30")
    assert list(await pushes(school, f"{day}T00:00", f"{day}T12:00")) == [sent]


@pytest.mark.parametrize(
    ("home", "away", "moment", "sent"),
    [("Sao Paulo", "Lisbon", "09:00", ["07-01T18:00"]), ("Lisbon", "Sao Paulo", "20:00", ["07-01T18:00"])],
)
async def test_a_traveller_gets_one_that_day(school, home, away, moment, sent):
    await school.person().say(f"/timezone {home}", at="2026-06-30T23:00:00Z")
    await school.person().say("/did")
    await school.person().say("/remind 19:00")
    found = await pushes(school, "2026-07-01T00:00", f"2026-07-01T{moment}")
    await school.person().say(f"/timezone {away}")
    assert list(found | await pushes(school, f"2026-07-01T{moment}", "2026-07-02T03:00")) == sent


async def test_after_downtime_a_timely_push_goes_once_and_a_stale_one_never(make_school):
    await (await make_school()).person().say("/timezone UTC")
    for at, count in [("07T10:30", 1), ("07T10:31", 0), ("08T15:00", 0), ("09T08:00", 1), ("09T08:00", 0)]:
        assert len((await (await make_school()).send({"at": f"2027-01-{at}:00Z"}))["messages"]) == count, at


async def test_cards_done_before_the_reminder_are_not_mentioned(school):
    pupil = Pupil(school.person())
    await pupil.say("/timezone UTC")
    await pupil.say("/remind 19:00")
    await pupil.finish("/learn")
    assert "to review" in (await school.send({"at": "2027-01-11T19:00:00Z"})).told("tg:42")
    school.wait(hours=23)
    await pupil.finish("/learn")
    text = (await school.send({"at": "2027-01-12T19:00:00Z"})).told("tg:42")
    assert "Today counts" in text
    assert "review" not in text


async def test_a_push_in_mid_lesson_leaves_the_exercise_open(school):
    pupil = Pupil(school.person())
    await school.person().say("/timezone UTC", at="2027-01-05T07:59:00Z")
    await pupil.say("/learn")
    assert (await school.send({"at": "2027-01-05T08:00:00Z"})).told("tg:42")
    assert (await school.person().say(pupil.solution)).one("exercise_graded")["result"] == "right"


async def test_the_persona_narrates_a_push_and_a_503_does_not_stop_it(make_school, model):
    school = await make_school(model=model, plugins=[quiz.plugin], TUTORBOT_TIMEZONE="UTC")
    await school.person().say("/did")
    answer = await school.send({"at": "2027-01-06T08:00:00Z"})
    assert answer["narration"] == "You have a 1-day streak. One exercise today keeps it going."
    assert model.requests[-1]["messages"][0]["content"] == school.host.loaded.soul.prompt("push")
    model.reply = lambda _: web.Response(status=503)
    answer = await school.send({"at": "2027-01-07T08:00:00Z"})
    assert "A freeze is holding your streak" in answer.told("tg:42")
    assert answer["narration"] is None


async def test_the_nudge_goes_only_while_a_streak_is_at_risk(school):
    await school.person().say("/timezone UTC")
    await school.person().say("/did")
    found = await pushes(school, "2027-01-05T10:00", "2027-01-08T23:00", 60)
    nudges = {at: text for at, text in found.items() if at.endswith("19:00")}
    assert list(nudges) == ["01-06T19:00", "01-07T19:00"]
    assert "saves you a freeze" in nudges["01-06T19:00"]
    assert "ends at midnight" in nudges["01-07T19:00"]


async def test_off_stops_the_nudge_too(school):
    for text in ("/timezone UTC", "/did", "/remind OFF"):
        await school.person().say(text)
    assert await pushes(school, "2027-01-05T10:00", "2027-01-07T23:00", 60) == {}
    assert "couldn't read that time" in (await school.person().say("/remind 25:00")).text
    await school.person().say("/remind")
    assert "each day at 07:00" in (await school.person().tap("07:00")).text


async def test_pushes_thin_out_for_one_who_stays_away_and_return_with_them(school):
    await school.person().say("/timezone UTC", at="2026-12-31T12:00:00Z")
    found = await pushes(school, "2027-01-01T08:00", "2027-02-20T08:00", 24 * 60)
    assert [int(at[3:5]) for at in found] == [1, 2, 3, 4, 5, 6, 7, 10, 14, 21, 30]
    assert "my last reminder" in found["01-30T08:00"]
    await school.person().say("/help")
    assert len(await pushes(school, "2027-02-21T08:00", "2027-02-22T08:00", 24 * 60)) == 2


@pytest.mark.logs_errors
async def test_a_job_that_fails_is_reported_to_the_admin_and_not_to_the_learner(make_school):
    broken = Plugin("broken", __file__)

    @broken.tool()
    async def explode(turn: Turn) -> Reply:
        raise RuntimeError

    config = {"jobs": {"morning": {"tool": "explode", "at": "11:00"}}, "profiles": {"cron": {"toolsets": ["*"]}}}
    school = await make_school(plugins=[broken], config=config, TUTORBOT_TIMEZONE="UTC")
    await school.person().say("/help")
    await school.admin.say("/help")
    [message] = (await school.send({"at": "2027-01-05T11:00:00Z"}))["messages"]
    assert (message["to"], "A scheduled job failed" in message["text"]) == ("tg:1", True)
    assert (await school.send({"at": "2027-01-05T11:01:00Z"}))["messages"] == []
    assert "jobs 2" in (await school.admin.say("/health")).text
