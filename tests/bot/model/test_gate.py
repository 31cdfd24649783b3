import asyncio
from collections import Counter
from contextlib import AsyncExitStack

import pytest
from aiohttp import web

from bot.channels.local import Recorder
from bot.incoming import Incoming
from bot.model import meter
from bot.model.gate import Request, Unavailable
from bot.people import Learner
from tests.support import quiz
from tests.support.model import parrot
from tests.support.school import open_school


@pytest.fixture
async def narrated(make_school, model):
    async def open(**settings):
        return await make_school(model=model, plugins=[quiz.plugin], config={"model": settings})

    return open


def refusal(message):
    return web.json_response({"error": {"message": message}}, status=400)


async def test_one_call_with_the_persona_first_and_no_sampling_fields(narrated, model):
    school = await narrated()
    assert "You earned 10 XP." in (await school.person().say("/did"))["narration"]
    assert (await school.person().say("/help"))["narration"] is None
    [request] = model.requests
    assert request.keys() == {"model", "messages", "max_tokens", "reasoning_effort"}
    assert request["reasoning_effort"] == "none"
    assert request["messages"][0]["content"] == school.host.loaded.soul.prompt("narration")


@pytest.mark.parametrize(
    "reply",
    [
        lambda _: web.Response(status=503),
        lambda _: web.Response(status=429, headers={"Retry-After": "1"}),
        lambda _: web.json_response({"error": {"message": "upstream"}}),
        lambda _: web.json_response({"choices": []}),
        lambda _: web.Response(text="<html>Sign in</html>", content_type="text/html"),
        lambda _: refusal("the context is too long"),
        {"content": None},
        {"content": "", "reasoning": "Well done"},
        {"content": "You earned 10 XP and", "finish_reason": "length"},
        {"content": "Well done, and", "finish_reason": "error"},
        {"content": "Well done, and", "finish_reason": "model_length"},
        {"content": "Well done, and", "finish_reason": "content_filter: RECITATION"},
        lambda _: web.json_response({"choices": [{"finish_reason": "content_filter: PROHIBITED_CONTENT"}]}),
        "[THINK]Praise them.[/THINK]Well done!",
        "<think>They earned 10 XP, so I",
        "You earned 500 XP!",
    ],
)
async def test_a_failing_model_changes_nothing_and_is_asked_once(narrated, model, reply):
    model.reply = reply
    answer = await (await narrated()).person().say("/did")
    assert (answer["narration"], answer.one("xp_gained")["amount"], len(model.requests)) == (None, 10, 1)
    assert "+10 XP" in answer.text


@pytest.mark.parametrize("opening", ["<think>", ""])
async def test_finished_thinking_is_left_out(narrated, model, opening):
    model.reply = f"{opening}10 XP, plus 5?</think>\nYou earned 10 XP!"
    assert (await (await narrated()).person().say("/did"))["narration"] == "You earned 10 XP!"


async def test_thinking_in_chunks_is_left_out_and_paid_for(narrated, model):
    chunks = [{"type": "thinking", "thinking": [{"type": "text", "text": "5?"}]}, {"type": "text", "text": "10 XP!"}]
    usage = {"prompt_tokens": 400, "completion_tokens": 4, "total_tokens": 704}
    model.reply = lambda _: web.json_response({"choices": [{"message": {"content": chunks}}], "usage": usage})
    school = await narrated()
    assert (await school.person().say("/did"))["narration"] == "10 XP!"
    await school.host.gate.meter.flush()
    assert await school.db.value("SELECT SUM(tokens_out) FROM model_usage") == 304


async def test_a_model_that_cannot_think_with_tools_keeps_the_tools(narrated, model):
    complaint = "Function tools with reasoning_effort are not supported for this model in /v1/chat/completions."
    model.reply = lambda body: "Hi!" if body.get("reasoning_effort") == "none" else refusal(complaint)
    student = (await narrated(reasoning_effort="low")).person()
    await student.press("answer_consent:True")
    assert (await student.say("hello")).text == "Hi!"
    assert [(r["reasoning_effort"], "tools" in r) for r in model.requests] == [("low", True), ("none", True)]


async def test_the_deadline_is_overall(narrated, model):
    async def drip():
        for _ in range(3000):
            yield b" "
            await asyncio.sleep(0.02)

    student = (await narrated(narration_seconds=1.5)).person()
    model.reply = lambda _: web.Response(body=drip(), content_type="application/json")
    async with asyncio.timeout(30):
        assert (await student.say("/did"))["narration"] is None


async def test_a_refused_field_is_adapted_once_and_remembered(narrated, model):
    def strict(body):
        if "max_tokens" in body:
            return refusal("Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead.")
        if body["reasoning_effort"] == "none":
            return refusal("'reasoning_effort' does not support 'none'. Supported values: 'low', 'medium', 'high'.")
        return parrot(body)

    model.reply, student = strict, (await narrated()).person()
    assert all([(await student.say("/did"))["narration"] for _ in range(2)])
    assert [request["reasoning_effort"] for request in model.requests] == ["none", "none", "low", "low"]


async def test_effort_is_dropped_for_a_model_that_has_none(narrated, model):
    model.reply = lambda body: refusal("Unknown: reasoning_effort") if "reasoning_effort" in body else parrot(body)
    assert (await (await narrated()).person().say("/did"))["narration"]


async def test_the_card_never_waits_and_the_next_move_overtakes_the_narration(narrated, model):
    school, heard, asked = await narrated(), Recorder(), asyncio.Event()

    async def hang(_):
        asked.set()
        await asyncio.Event().wait()

    model.script = [hang]
    [narration] = await school.tutor.submit(Incoming(id="1", key="tg:42", at=school.host.clock(), text="/did"), heard)
    assert "+10 XP" in heard.messages[0].card.text
    await asked.wait()
    assert (await school.person().say("/did"))["narration"] == "You earned 10 XP."
    assert narration.cancelled()
    assert heard.narration is None


@pytest.mark.parametrize(
    "cap",
    [{"school_daily_tokens": 2500}, {"school_daily_cost": 0.0025, "prices": {"scripted": {"input": 1, "output": 1}}}],
)
async def test_past_the_schools_cap_cards_go_alone_until_tomorrow(narrated, model, cap):
    school = await narrated(**cap)
    answers = [await school.person().say("/did") for _ in range(8)]
    assert answers[0]["narration"]
    assert all("+10 XP" in answer.text for answer in answers)
    school = await narrated(**cap)
    assert (await school.person().say("/did"))["narration"] is None
    assert 0 < await school.db.value("SELECT SUM(tokens_in + tokens_out) FROM model_usage") <= 2500
    school.wait(days=1)
    assert (await school.person().say("/did"))["narration"]


async def test_a_change_that_did_not_help_is_forgotten(narrated, model):
    model.script, student = [refusal("The reasoning service is down") for _ in range(2)], (await narrated()).person()
    assert [bool((await student.say("/did"))["narration"]) for _ in range(2)] == [False, True]
    assert model.requests[-1]["reasoning_effort"] == "none"


@pytest.fixture
async def workers(tmp_path, model, database_url):
    """Three hosts that share a database and nothing else."""
    config = {"model": {"school_daily_tokens": 1000, "learner_daily_calls": 4, "max_tokens": 90}}
    async with AsyncExitStack() as stack:
        options = {"model": model, "config": config, "TUTORBOT_DATABASE_URL": database_url}
        yield [(await stack.enter_async_context(open_school(tmp_path, **options))).host for _ in range(3)]


async def ask(host, allowance=False):
    """None where the call is made, or else why not. It may cost 100 tokens, and does."""
    request = Request("test", [{"role": "user", "content": "abcdef"}], own_words=False, allowance=allowance)
    try:
        await host.gate.ask(request, Learner("tg:7"), "2027-01-05")
    except Unavailable as error:
        return error.reason


def costly(_):
    usage = {"prompt_tokens": 10, "completion_tokens": 90}
    return web.json_response({"choices": [{"message": {"content": "Hello"}}], "usage": usage})


async def usage(hosts):
    for host in hosts:
        await host.gate.meter.flush()
    return list(map(tuple, await hosts[0].db.all("SELECT purpose, calls, tokens_in + tokens_out FROM model_usage")))


async def test_the_cap_holds_across_processes(workers, model):
    model.reply = costly
    reasons = await asyncio.gather(*(ask(host) for host in workers * 10))
    assert Counter(reasons) == {None: 10, "budget": 20}
    assert await usage(workers) == [("test", 10, 1000)]


async def test_an_allowance_holds_across_processes_and_what_is_not_spent_is_given_back(workers, model):
    model.reply = costly
    reasons = await asyncio.gather(*(ask(host, allowance=True) for host in workers * 3))
    assert Counter(reasons) == {None: 4, "allowance": 5}
    assert await usage(workers) == [("test", 4, 400)]
    assert [await ask(workers[0]) for _ in range(7)] == [None] * 6 + ["budget"]


async def test_far_from_the_cap_many_calls_share_one_lease(narrated, model, monkeypatch):
    monkeypatch.setattr(meter, "FLUSH_SECONDS", 1000)
    host = (await narrated()).host
    await ask(host)
    leased = await host.db.value("SELECT SUM(tokens_in) FROM model_usage")
    assert [await ask(host) for _ in range(20)] == [None] * 20
    assert await host.db.value("SELECT SUM(tokens_in) FROM model_usage") == leased > 0
    assert [row[:2] for row in await usage([host])] == [("test", 21)]
