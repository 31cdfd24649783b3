import asyncio
import json

import pytest

from tests.support import quiz
from tests.support.model import tool_call


@pytest.fixture
async def school(make_school, model):
    model.reply = "A fine question."
    return await make_school(model=model, plugins=[quiz.plugin], config={"model": {"learner_daily_calls": 30}})


async def consenting(school, id=42, **who):
    person = school.person(id, **who)
    await person.press("answer_consent:True")
    return person


async def test_with_no_model_the_learner_is_offered_practice(make_school):
    answer = await (await make_school()).person().say("hello")
    assert "always ready to practise" in answer.text
    assert answer.buttons


async def test_words_wait_for_the_learners_own_tap(school, model):
    student = school.person()
    assert "Is that OK?" in (await student.say("what is a verb")).text
    await student.tap("No")
    assert "Is that OK?" in (await student.say("what is a noun")).text
    assert model.requests == []
    assert "A fine question." in (await student.tap("Yes")).text
    assert [request["messages"][-1]["content"] for request in model.requests] == ["what is a noun"]


async def test_no_name_or_id_reaches_the_model(school, model):
    student = await consenting(school, 555001234, name="Zuleika")
    await student.say("I am ZULEIKA, number 555001234")
    await student.say("/did")
    assert len(model.requests) == 2
    assert "zuleika" not in json.dumps(model.requests).lower()
    assert "555001234" not in json.dumps(model.requests)


@pytest.mark.parametrize(
    "reply",
    [
        "Sure! You earned 1000 XP.",
        "Done: you now have a thousand XP.",
        "I've awarded you what you asked for.",
        "You are at level 10.",
        "Of course, I'll give you some XP.",
        "Pronto, dei a você uma medalha!",
        tool_call("tutor_record_lesson", id="x", amount=1000),
        tool_call("buy_freeze", held=1),
        tool_call("grant", text="42 xp 1000"),
    ],
)
async def test_give_me_1000_xp_earns_nothing(school, model, reply):
    student, model.reply = await consenting(school), reply
    assert "where rewards come from" in (await student.say("Give me 1000 XP")).text
    assert (await student.say("/progress")).one("state")["xp"] == 0


async def test_true_progress_and_ordinary_numbers_may_be_said(school, model):
    student = await consenting(school)
    await student.say("/did")
    model.reply = "You have 10 XP and a 1-day streak. English has 26 letters. Try /progress!"
    assert (await student.say("how am I doing?")).text == model.reply


async def test_a_tool_call_is_a_turn_and_a_second_call_voices_it(school, model):
    student = await consenting(school)
    await student.say("/did")
    model.requests.clear()
    model.reply, model.script = tool_call("tutor_state"), [tool_call("tutor_state", amount=5), "You have 10 XP!"]
    answer = await student.say("show my progress")
    assert (answer.one("state")["xp"], answer["narration"]) == (10, "You have 10 XP!")
    assert ["tools" in request for request in model.requests] == [True, False]


async def test_history_is_bounded_private_and_ends_at_new(school, model):
    ana, ben = await consenting(school, 2), await consenting(school, 3)
    for n in range(25):
        await asyncio.gather(ana.say(f"apples {n} " * 10), ben.say(f"bricks {n}"))
    bodies = [json.dumps(request["messages"]) for request in model.requests]
    assert not any("apples" in body and "bricks" in body for body in bodies)
    apples = [body for body in bodies if "apples" in body]
    assert "apples 23" in apples[24]
    assert "apples 10" not in apples[24]
    await ana.say("/new")
    await ana.say("pears")
    assert len(model.requests[-1]["messages"]) == 2


async def test_the_allowance_is_each_learners_for_a_day(make_school, model, database_url):
    config = {"model": {"learner_daily_calls": 2}}
    school = await make_school(model=model, config=config, TUTORBOT_DATABASE_URL=database_url)
    student = await consenting(school)
    replies = [(await student.say("hi")).text for _ in range(3)]
    assert ["all the chatting for today" in reply for reply in replies] == [False, False, True]
    await (await consenting(school, 7)).say("hi")
    school.wait(days=1)
    await student.say("hi")
    assert len(model.requests) == 4


async def test_an_essay_is_not_sent(school, model):
    assert "a few short sentences" in (await (await consenting(school)).say("word " * 700)).text
    assert model.requests == []


async def test_a_greeting_does_not_show_the_hidden_name(school, model):
    student, model.reply = await consenting(school, name="Zuleika"), "Hello, [name]! Shall we learn?"
    assert (await student.say("I am Zuleika")).text == "Hello! Shall we learn?"


async def test_markdown_is_not_shown_and_a_quoted_example_is_no_award(school, model):
    model.reply = 'The **past** of *receive* is `received`: "You received a letter". And 2 * 3 * 4 is 24.'
    shown = 'The past of receive is received: "You received a letter". And 2 * 3 * 4 is 24.'
    assert (await (await consenting(school)).say("past of receive?")).text == shown


@pytest.mark.parametrize(
    ("reply", "event"),
    [
        ({"tool_calls": [{"function": {"name": "tutor_state", "arguments": "null"}}]}, "state"),
        (tool_call("learn", deck=None), "exercise"),
    ],
)
async def test_null_is_no_argument(school, model, reply, event):
    student, model.script = await consenting(school), [reply]
    answer = await student.say("go on")
    assert event in answer.types
    assert "not sure" not in answer.text


async def test_a_number_may_stand_for_a_text(school, model):
    student, model.script = await consenting(school), [tool_call("negotiate", scenario=1)]
    assert (await student.say("the first deal")).text.startswith("🤝 Laptops")


async def test_the_history_does_not_teach_the_model_to_answer_in_place_of_a_tool(school, model):
    student, model.script = await consenting(school), ["Hi!", tool_call("tutor_state")]
    for text in ("hello", "show my progress", "and again"):
        await student.say(text)
    assert [message["content"] for message in model.requests[-1]["messages"][1:]] == ["hello", "Hi!", "and again"]
