import pytest

from bot.api import Role, statement
from tests.plugins.language.pupil import deck_file


async def appeal(school, tmp_path):
    await school.admin.upload(deck_file(tmp_path, {"dog": "cachorro"}))
    ana = school.person(name="Ana")
    await ana.say("/test animals")
    assert (await ana.say("cão")).one("exercise_graded")["result"] == "wrong"
    return await ana.tap("My answer was right")


async def result_for(person, text):
    await person.say("/test animals")
    return (await person.say(text)).one("exercise_graded")["result"]


async def test_one_tap_accepts_an_answer_for_everyone(any_school, tmp_path):
    sent = await appeal(any_school, tmp_path)
    assert "Ana says this answer was right" in sent.told("tg:1")
    assert await result_for(any_school.person(43), "cão") == "wrong"
    assert "Your teacher agrees" in (await any_school.admin.tap("Accept")).told("tg:42")
    assert "no mistakes" in (await any_school.person().say("/mistakes")).text
    assert not (await any_school.admin.tap("Decline")).told("tg:42")
    await any_school.admin.upload(deck_file(tmp_path, {"dog": "cachorro"}))
    assert await result_for(any_school.person(43), "Cão!") == "right"
    assert await result_for(any_school.person(43), "cao") == "close"


async def test_an_accepted_answer_is_paid_once(school, tmp_path):
    await appeal(school, tmp_path)
    accept = school.admin.buttons[0]["data"]
    ruled = await school.admin.press(accept)
    assert "+10 XP" in ruled.told("tg:42") and "XP" not in ruled.text
    await school.admin.press(accept)
    assert (await school.person().say("/progress")).one("state")["xp"] == 10


async def test_a_later_ruling_makes_no_study_day_and_is_paid_with_the_next_answer(any_school, tmp_path):
    await appeal(any_school, tmp_path)
    any_school.wait(days=1)
    await any_school.admin.tap("Accept")
    ana = any_school.person()
    state = (await ana.say("/progress")).one("state")
    assert (state["xp"], state["streak"]) == (0, 1)
    for _ in range(2):
        assert await result_for(ana, "zzz") == "wrong"
        assert (await ana.say("/progress")).one("state")["xp"] == 10
        any_school.wait(days=1)


async def test_a_declined_answer_stays_wrong_and_is_not_sent_twice(school, tmp_path):
    await appeal(school, tmp_path)
    assert not (await school.person().tap("My answer was right")).told("tg:1")
    await school.admin.say("/appeals")
    assert "still cachorro" in (await school.admin.tap("Decline")).told("tg:42")
    assert "No answers" in (await school.admin.say("/appeals")).text
    assert await result_for(school.person(), "cão") == "wrong"


@pytest.mark.parametrize("id", [42, 43, 7])
async def test_only_the_learners_own_staff_can_rule(school, tmp_path, id):
    await appeal(school, tmp_path)
    await school.person(7).say("/help")
    await school.db.commit(statement("UPDATE learners SET role = :role WHERE key = 'tg:7'", role=int(Role.TEACHER)))
    assert "no longer works" in (await school.person(id).press(school.admin.buttons[0]["data"])).text
    assert await result_for(school.person(44), "cão") == "wrong"


async def test_the_owner_of_a_private_deck_rules_alone(school):
    ana = school.person()
    await ana.say("/import animals\ndog - cachorro")
    assert await result_for(ana, "cão") == "wrong"
    ruled = await ana.tap("My answer was right")
    assert [message["to"] for message in ruled["messages"]] == ["tg:42"]
    assert "XP" not in ruled.text
    assert await result_for(ana, "cão") == "right"
