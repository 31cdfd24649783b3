import json

import pytest

from tests.support import quiz, shared


def entry(session, user):
    return {"session_id": session, "origin": {"user_id": user}}


async def key_of(school, session):
    answer = await school.script.answer({"session": session, "text": "/help"})
    return answer.get("key") or answer["error"]


@pytest.mark.parametrize("session", ["telegram:dm:42", "agent:main:telegram:dm:42", "agent:kids:telegram:dm:42:7"])
async def test_the_id_inside_a_direct_chat(school, session):
    assert await key_of(school, session) == "tg:42"


@pytest.mark.parametrize(
    "session",
    ["", "42", "tg:42", "telegram:dm:", "telegram:dm:-5", "telegram:dm:٤٢", "agent:main:telegram:group:-100:42"],
)
async def test_anything_else_is_an_error_and_makes_no_learner(school, session):
    assert "Unknown session" in await key_of(school, session)
    assert await school.db.all("SELECT * FROM learners") == []


async def test_our_own_sessions_outlive_new_and_a_restart(make_school, database_url):
    school = await make_school(plugins=[quiz.plugin], TUTORBOT_DATABASE_URL=database_url)
    await school.person().say("/did")
    first, second = [(await school.person().say("/new")).one("session_started")["session"] for _ in range(2)]
    assert first != second
    school = await make_school(TUTORBOT_DATABASE_URL=database_url)
    for session in (first, second):
        answer = await school.send({"session": session, "text": "/progress"})
        assert (answer["key"], answer.one("state")["xp"]) == ("tg:42", 10)


async def test_a_gateways_file_is_read_again_when_it_is_rewritten(make_school, tmp_path):
    path = tmp_path / "sessions.json"
    school = await make_school(TUTORBOT_SESSIONS_FILE=path)
    assert "cannot be read" in await key_of(school, "one")
    entries = {"_README": "a note", "agent:main:telegram:dm:7": entry("one", "7")}
    path.write_text(json.dumps(entries | {"agent:main:telegram:group:-1:9": entry("topic", "7")}))
    assert await key_of(school, "one") == "tg:7"
    assert "Unknown session" in await key_of(school, "topic")
    path.write_text('{"agent:main:tele')
    assert "cannot be read" in await key_of(school, "one")
    assert await key_of(school, "telegram:dm:7") == "tg:7"
    path.write_text(json.dumps({"agent:main:telegram:dm:7": entry("two", "7")}))
    assert await key_of(school, "two") == "tg:7"


async def test_the_example_of_a_real_gateways_file(make_school):
    school = await make_school(TUTORBOT_SESSIONS_FILE=shared("data/telegram/sessions.example.json"))
    assert await key_of(school, "20270105_091340_b97ee539") == "tg:111222333"
    assert "Unknown session" in await key_of(school, "20270105_091340_fe1acad6")


async def test_staff_may_type_a_name_in_any_case_and_without_accents(any_school):
    for id, name in enumerate(["João", "ÉLIO", "Joan", "Маша"], 100):
        await any_school.person(id, name=name).say("/help")
    for typed, key in {"joao": "tg:100", "JOÃO": "tg:100", "élio": "tg:101", "маша": "tg:103", "102": "tg:102"}.items():
        assert (await any_school.admin.say(f"/grant {typed} xp 5")).told(key), typed
    assert not (await any_school.admin.say("/grant j___ xp 5")).told("tg:100")
