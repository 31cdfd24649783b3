import asyncio
from uuid import uuid4

import pytest
from pydantic import BaseModel

from bot.api import Card, Plugin, Practised, Refusal, Reply, Role, Task, Turn
from bot.channels.local import Recorder
from bot.incoming import Incoming
from bot.turns.tutor import Tutor
from tests.support import quiz

plugin = Plugin("probe", __file__)
gates = {}


class Notes(BaseModel):
    seen: list[str] = []


@plugin.command("note")
async def note(turn: Turn, text: str) -> Reply:
    notes = turn.state(Notes) or Notes()
    if text in gates:
        await gates[text].wait()
    notes.seen += text.split()
    turn.save(notes)
    paid = [Practised(id=uuid4().hex, subject="probe", item=text, quality=1)] if text else []
    if text == "refuse":
        raise Refusal("No.")
    if text == "crash":
        turn.write("INSERT INTO no_such_table VALUES (1)")
    return [Card(f"[{' '.join(notes.seen)}]"), *paid]


@plugin.command("secret", role=Role.TEACHER)
async def secret(turn: Turn) -> Reply:
    return [Card("The answers")]


@plugin.command("slow")
async def slow(turn: Turn, text: str) -> Reply:
    turn.cancel(crawl) if text == "stop" else turn.later(crawl.call(text))
    return []


@plugin.task()
async def crawl(task: Task, text: str) -> Reply:
    await gates["task"].wait()
    await task.then(note.call(text))
    return []


@pytest.fixture
async def school(make_school, database_url):
    gates.clear()
    return await make_school(plugins=[plugin], TUTORBOT_DATABASE_URL=database_url)


def send(school, text, key="tg:42", id=None, tutor=None, channel=None):
    incoming = Incoming(id=id or uuid4().hex, key=key, at=school.host.clock(), text=text)
    return (tutor or school.tutor).submit(incoming, channel or Recorder())


async def notes(school):
    return (await school.person().say("/note")).text


async def test_one_learner_keeps_order_while_another_goes_ahead(school):
    gates["a"] = asyncio.Event()
    queued = [send(school, f"/note {word}") for word in "abc"]
    assert "[x]" in (await school.person(7).say("/note x")).text
    gates["a"].set()
    await asyncio.gather(*queued)
    assert await notes(school) == "[a b c]"


async def test_an_update_counts_once(school):
    heard = Recorder()
    await asyncio.gather(*(send(school, "/note a", id="same", channel=heard) for _ in range(3)))
    assert len(heard.messages) == 1
    assert await notes(school) == "[a]"


async def test_a_turn_is_computed_again_when_another_process_changed_the_learner(school):
    await school.person().say("/note first")
    gates["mine"] = asyncio.Event()
    mine = send(school, "/note mine")
    await asyncio.sleep(0.05)
    await send(school, "/note theirs", tutor=Tutor(school.host))
    gates["mine"].set()
    await mine
    assert await notes(school) == "[first theirs mine]"
    assert (await school.person().say("/progress")).one("state")["xp"] == 30


@pytest.mark.logs_errors
@pytest.mark.parametrize(("word", "reply"), [("refuse", "No."), ("crash", "Something went wrong")])
async def test_a_failed_turn_writes_nothing_and_blocks_nobody(school, word, reply):
    answer = await school.person().say(f"/note {word}")
    assert reply in answer.text
    assert answer["events"] == []
    assert await notes(school) == "[]"
    assert await school.db.all("SELECT * FROM ledger") == []


@pytest.mark.parametrize(
    "data", ["secret", "tutor_record_lesson:1", "say:hello", "crawl:x", "", "nothing", "note:a:b", "buy_freeze:many"]
)
async def test_a_forged_button_gets_nothing(school, data):
    answer = await school.person().press(data)
    assert "no longer works" in answer.text
    assert answer["events"] == []


async def test_a_staff_command_is_unknown_to_a_student(school):
    assert (await school.person().say("/secret")).text == "I don't know that command. /help lists the ones I do."
    assert "The answers" in (await school.admin.say("/SECRET@some_bot")).text


async def test_a_task_holds_up_no_turn_and_comes_back_as_one(school):
    gates["task"] = asyncio.Event()
    started = [job for word in "ab" for job in await send(school, f"/slow {word}")]
    assert "[now]" in (await school.person().say("/note now")).text
    gates["task"].set()
    await asyncio.wait(started)
    assert await notes(school) == "[now a b]"


async def test_a_task_can_be_cancelled(school):
    gates["task"] = asyncio.Event()
    [job] = await send(school, "/slow a")
    await send(school, "/slow stop")
    await asyncio.wait([job])
    assert job.cancelled()


async def test_the_state_opens_each_dialogue_once(make_school):
    school = await make_school(plugins=[quiz.plugin])
    student = school.person()
    assert (await student.say("/did")).types[0] == "state"
    assert "state" not in (await student.say("/did")).types
    assert (await student.say("/new")).one("state")["xp"] == 20
    school.wait(days=1)
    assert (await student.say("/progress")).types == ["state"]


async def test_it_is_the_trigger_that_pays(make_school):
    school = await make_school(plugins=[quiz.plugin], config={"triggers": {"practised": [], "dialogue_start": []}})
    assert (await school.person().say("/did")).types == ["practised"]


async def test_odd_text_is_stored_and_overlong_text_refused(school):
    assert "[ab]" in (await school.person().say("/note a\x00\ufdd0\ud800b")).text
    assert "too long" in (await school.person().say("x" * 20_001)).text
