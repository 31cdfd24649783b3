"""The real `openai` client against the HTTP channel."""

import asyncio
import json
from contextlib import AsyncExitStack
from urllib.parse import parse_qs, urlsplit

import aiohttp
import openai
import pytest

from bot.channels.http.server import open_http
from bot.links import page_link
from tests.support import quiz

KEY = "a-long-api-key"
STUDENT = {"X-Session-Id": "telegram:dm:42"}


@pytest.fixture
async def serve(make_school):
    async with AsyncExitStack() as stack:

        async def start(limits=None, **options):
            await stack.aclose()
            config = {"profiles": {"api_server": {"toolsets": ["quiz"]}}, "http": limits or {}}
            settings = {"TUTORBOT_HTTP": ":0", "TUTORBOT_API_KEY": KEY}
            school = await make_school(plugins=[quiz.plugin], config=config, **settings, **options)
            school.url = f"http://127.0.0.1:{await stack.enter_async_context(open_http(school.tutor, '127.0.0.1', 0))}"
            client = openai.AsyncOpenAI(base_url=f"{school.url}/v1", api_key=KEY, max_retries=0)
            return school, await stack.enter_async_context(client)

        yield start


def ask(client, text, headers=STUDENT, **options):
    messages = [
        {"role": "user", "content": "/did"},
        {"role": "assistant", "content": "Done."},
        {"role": "user", "content": text},
    ]
    return client.chat.completions.create(model="any", messages=messages, extra_headers=headers, **options)


async def xp(school):
    return (await school.person().say("/progress")).one("state")["xp"]


async def test_a_whole_answer_carries_events_and_waits_for_no_model(serve, model):
    school, client = await serve(model=model)
    assert [listed.id async for listed in client.models.list()] == ["tutorbot"]
    answer = await ask(client, [{"type": "text", "text": "/did"}])
    assert "+10 XP" in answer.choices[0].message.content
    assert {"type": "xp_gained", "amount": 10} in answer.events
    assert (await xp(school), model.requests) == (10, [])


async def test_a_stream_gives_the_card_before_the_model_has_answered(serve, model):
    _, client = await serve(model=model)
    card_read = asyncio.Event()

    async def after_the_card(_):
        await card_read.wait()
        return "You earned 10 XP!"

    model.reply, chunks = after_the_card, []
    async for chunk in await ask(client, "/did", stream=True, stream_options={"include_usage": True}):
        chunks.append(chunk)
        card_read.set()
    card, words, end, usage = chunks
    assert "+10 XP" in card.choices[0].delta.content
    assert "xp_gained" in [event["type"] for event in card.events]
    assert words.choices[0].delta.content == "\n\nYou earned 10 XP!"
    assert (end.choices[0].finish_reason, usage.choices, usage.usage.total_tokens) == ("stop", [], 0)


async def test_with_no_session_nothing_is_stored_or_paid(serve):
    school, client = await serve(TUTORBOT_ACCESS="invite")
    assert [event["type"] for event in (await ask(client, "/did", {})).events] == ["practised"]
    for table in ("learners", "ledger", "practice", "inbox", "events"):
        assert await school.db.all(f"SELECT * FROM {table}") == []


async def test_an_idempotency_key_pays_once_across_a_restart(serve, database_url):
    headers = STUDENT | {"Idempotency-Key": "k1"}
    _, client = await serve(TUTORBOT_DATABASE_URL=database_url)
    answers = list(await asyncio.gather(*(ask(client, "/did", headers) for _ in range(3))))
    school, client = await serve(TUTORBOT_DATABASE_URL=database_url)
    answers.append(await ask(client, "/did", headers))
    assert len({answer.model_dump_json(exclude={"created"}) for answer in answers}) == 1
    assert await xp(school) == 10
    with pytest.raises(openai.UnprocessableEntityError):
        await ask(client, "/did 0", headers)
    assert (await ask(client, "/echo mine", headers | {"X-Session-Id": "telegram:dm:7"})).choices[
        0
    ].message.content == "mine!"


async def test_the_profile_bounds_even_an_admins_session(serve):
    _, client = await serve()
    for command in ("/progress", "/mydata", "/forget", "/stats", "/ask anything"):
        answer = await ask(client, command, {"X-Session-Id": "telegram:dm:1"})
        assert answer.choices[0].message.content.startswith("I don't know that command")


@pytest.mark.parametrize("stream", [False, True])
async def test_errors_are_the_clients_own(serve, stream):
    _, client = await serve(
        {"request_bytes": 2000, "learner_burst": 2, "learner_per_second": 0.01}, TUTORBOT_ACCESS="invite"
    )
    with pytest.raises(openai.AuthenticationError):
        await ask(client.with_options(api_key="wrong"), "/did", stream=stream)
    with pytest.raises(openai.NotFoundError, match="Unknown session"):
        await ask(client, "/did", {"X-Session-Id": "nobody"}, stream=stream)
    with pytest.raises(openai.BadRequestError, match="role is user"):
        await client.chat.completions.create(model="any", messages=[], stream=stream)
    with pytest.raises(openai.APIStatusError, match="413"):
        await ask(client, "x" * 3000, stream=stream)
    for error in (openai.PermissionDeniedError, openai.PermissionDeniedError, openai.RateLimitError):
        with pytest.raises(error):
            await ask(client, "/did", stream=stream)


@pytest.mark.parametrize(
    "body", [b"", b"[", b"\xff", b"[]", b"[" * 100_000, b'{"messages": 1}'], ids=lambda body: repr(body[:9])
)
async def test_a_bad_body_is_a_400(serve, body):
    school, _ = await serve()
    headers = {"Authorization": f"Bearer {KEY}"}
    async with aiohttp.request("POST", f"{school.url}/v1/chat/completions", data=body, headers=headers) as response:
        assert (response.status, (await response.json())["error"]["type"]) == (400, "invalid_request_error")


async def test_a_pages_link_acts_for_its_learner_until_it_expires(serve):
    school, client = await serve()
    [link] = parse_qs(urlsplit(page_link(school.host, "board", "tg:42", "local")).query)["link"]

    async def turn(token):
        headers = {"Authorization": f"Bearer {token}"}
        async with aiohttp.request(
            "POST", f"{school.url}/pages/turn", json={"text": "/did"}, headers=headers
        ) as response:
            return response.status, json.loads(await response.content.readline())

    assert "+10 XP" in (await turn(link))[1]["messages"][0]["text"]
    assert [(await turn(token))[0] for token in (link[1:], KEY, "")] == [401] * 3
    with pytest.raises(openai.AuthenticationError):
        await ask(client.with_options(api_key=link), "/did")
    school.wait(hours=13)
    assert (await turn(link))[0] == 401
    assert await xp(school) == 10
    assert page_link(school.host, "board", "tg:42", "public") is None
