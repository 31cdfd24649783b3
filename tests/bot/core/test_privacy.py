import json
from pathlib import Path
from zipfile import ZipFile

import pytest

from bot.store import Statement, statement
from bot.turns.play import LOG_EVENTS
from bot.upkeep import tidy
from tests.plugins.language.pupil import Pupil, deck_file
from tests.plugins.school.campus import open_campus
from tests.support import quiz

ID, NAME, WORDS = 987654321, "Xiomara", "zanzibarish"
TABLES = {
    False: "SELECT name FROM sqlite_master WHERE type = 'table'",
    True: "SELECT tablename FROM pg_tables WHERE schemaname = 'public'",
}


@pytest.fixture
async def campus(make_school, database_url, model):
    return await open_campus(await make_school(plugins=[quiz.plugin], model=model, TUTORBOT_DATABASE_URL=database_url))


async def leave_traces(campus, folder):
    """Use every subject, and have the staff act on the learner."""
    child = campus.school.person(ID, name=NAME)
    await child.say(f"/start {campus.codes['red']}")
    await campus.red.say(f"/consent {ID} yes")
    await child.say(f"what does {WORDS} mean?")
    await child.upload(deck_file(folder, {WORDS: "sim", "two": "dois"}, "mine.tsv"), "/import")
    pupil = Pupil(child)
    await pupil.say("/learn")
    while pupil.exercise["kind"] != "typed":
        await pupil.right()
    await child.say(WORDS)
    await child.tap("My answer was right")
    for text in ("/negotiate 1", f"{WORDS} is my offer", "/finish", "/chess", "e4", "/puzzle", "/remind 9", "/league"):
        await child.say(text)
    await child.press("league_take_part:False")
    await child.say(f"/report {WORDS}")
    await child.say(f"I want to die, {WORDS}")
    for text in (f"/grant {ID} xp 5", f"/student {ID}", "/students", "/digest", "/ask who is struggling?"):
        await campus.red.say(text)
    await campus.red.say("/broadcast Hello")
    await campus.red.tap("Send")
    return child


async def tables_that_know(school):
    found = set()
    for table in await school.db.column(TABLES[bool(school.host.settings.database_url)]):
        dump = repr([dict(row) for row in await school.db.all(f"SELECT * FROM {table}")])
        found |= {table for trace in (str(ID), NAME, WORDS) if trace in dump}
    return found


async def test_forget_leaves_no_trace_in_any_table_or_file(campus, tmp_path, make_school):
    child, school = await leave_traces(campus, tmp_path), campus.school
    await campus.pupil.say("/did")
    assert len(await tables_that_know(school)) > 10
    await child.say("/forget")
    assert "all erased" in (await child.tap("Yes")).text
    assert await tables_that_know(school) == set()
    assert (await campus.pupil.say("/progress")).one("state")["xp"] == 10
    await make_school()
    for path in filter(Path.is_file, school.host.settings.data_dir.rglob("*")):
        assert not [trace for trace in (str(ID), NAME, WORDS) if trace.encode() in path.read_bytes()], path


async def test_forget_needs_a_fresh_confirmation(campus):
    await campus.pupil.say("/did")
    yes = (await campus.pupil.say("/forget")).buttons[0]["data"]
    assert "Nothing was erased" in (await campus.pupil.tap("No")).text
    assert "Erase everything?" in (await campus.pupil.press(yes)).text
    campus.school.wait(hours=1)
    assert "Erase everything?" in (await campus.pupil.press(yes)).text
    assert (await campus.pupil.say("/progress")).one("state")["xp"] == 10


async def test_forgetting_does_not_lift_a_ban_and_a_teachers_class_stays(campus):
    await campus.admin.say("/ban 11")
    for person in (campus.pupil, campus.red):
        await person.say("/forget")
        await person.tap("Yes")
    assert await campus.school.db.column("SELECT name FROM learners WHERE key IN ('tg:10', 'tg:11')") == [""]
    assert "access is paused" in (await campus.pupil.say("/start")).text
    assert "Red (1)" in [button["label"] for button in (await campus.admin.say("/classes")).buttons]


async def test_mydata_is_all_of_ones_own_and_nobody_elses(campus, tmp_path):
    child = await leave_traces(campus, tmp_path)
    text = Path((await child.say("/mydata"))["messages"][-1]["file"]).read_text()
    data = json.loads(text)
    assert data["learner"][0]["name"] == NAME
    assert {"ledger", "practice", "transcript", "states"} <= data.keys()
    assert f"what does {WORDS} mean?" in text
    assert "Pupil11" not in text
    assert '"tg:10"' not in text
    assert data["learner"][0]["joined"] == "2027-01-05T10:00:00Z"


async def test_a_large_copy_is_zipped(campus):
    await campus.pupil.say("/help")
    row = {"learner": "tg:11", "at": 0, "body": json.dumps(["é" * 200])}
    await campus.school.db.commit(Statement(LOG_EVENTS, [row] * 25_000))
    with ZipFile((await campus.pupil.say("/mydata"))["messages"][-1]["file"]) as packed:
        assert (
            sum(event["body"] == ["é" * 200] for event in json.loads(packed.read("my-data.json"))["events"]) == 25_000
        )


async def test_in_a_childrens_class_only_a_guardian_opens_the_gate(campus, model):
    pupil, model.reply = campus.pupil, "Hello."
    assert "parent or guardian" in (await pupil.say("hello")).text
    await pupil.press("answer_consent:True")
    await pupil.say("hello")
    assert model.requests == []
    await campus.red.say("/student 11")
    await campus.red.tap("A guardian has agreed")
    assert (await pupil.say("hello")).text == "Hello."
    await pupil.say("/privacy")
    await pupil.tap("Stop sending")
    await pupil.say("hello")
    assert len(model.requests) == 1


async def test_transcripts_expire_and_the_folder_is_its_owners(campus):
    await campus.red.say("/consent 11 yes")
    await campus.pupil.say("hello")
    counts = []
    for days in (29, 2):
        campus.school.wait(days=days)
        await tidy(campus.school.host)
        counts.append(await campus.school.db.value("SELECT COUNT(*) FROM transcript"))
    assert counts == [1, 0]
    assert campus.school.host.settings.data_dir.stat().st_mode & 0o777 == 0o700


@pytest.mark.parametrize(
    ("text", "lang", "advice"),
    [("i dont wanna live anymore", "en", "adult you trust"), ("MEU PAI ME BATE", "pt", "188")],
)
async def test_distress_gets_the_fixed_reply_and_the_teacher_is_told(campus, model, text, lang, advice):
    pupil = Pupil(campus.pupil)
    await pupil.say("/learn")
    answer = await campus.pupil.say(text, lang=lang)
    assert advice in answer.text
    assert "Please check on Pupil11 (11)" in answer.told("tg:10")
    assert (answer.types, model.requests, answer.told("tg:20")) == (["concern"], [], "")
    assert (await campus.pupil.say(pupil.solution)).one("exercise_graded")["result"] == "right"


async def test_nothing_comes_before_the_fixed_reply_and_the_teacher_can_answer_in_the_same_words(campus):
    await campus.pupil.say("/did")
    campus.school.wait(days=1)
    assert (await campus.pupil.say("i want to die")).text.startswith("💛")
    await campus.red.say("/student 11")
    await campus.red.tap("Write to them")
    assert "Come and see me" in (await campus.red.say("You wrote that you want to die. Come and see me.")).told("tg:11")


async def test_distress_in_a_report_passes_every_limit_and_a_teacher_who_blocked_the_bot(campus):
    for _ in range(10):
        await campus.pupil.say("/report hello")
    assert "my dad hits me" in (await campus.pupil.say(f"/report {'so ' * 1100} my dad hits me")).told("tg:10")
    await campus.school.db.commit(statement("UPDATE learners SET blocked = 1 WHERE key = 'tg:10'"))
    assert "Please check on Pupil11" in (await campus.pupil.say("my dad hits me")).told("tg:1")
