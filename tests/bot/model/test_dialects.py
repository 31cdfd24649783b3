"""Each provider's refusals, as its documentation, its source or its users give them."""

import pytest
from aiohttp import web

from bot.errors import validated
from bot.model.client import Client, ProviderError
from bot.persona import ModelConfig
from bot.settings import Settings

TOOLS = [{"type": "function", "function": {"name": "learn"}}]


@pytest.fixture
async def ask(model):
    client = Client(validated(Settings, model.settings, "settings"))
    yield lambda tools=(): client.complete(ModelConfig(), "m", [{"role": "user", "content": "Hi"}], tools, 50)
    await client.close()


def refusal(message, status=400, **more):
    return web.json_response({"error": {"message": message, **more}}, status=status)


def efforts(model):
    return [request.get("reasoning_effort") or request.get("thinking") for request in model.requests]


@pytest.mark.parametrize(
    ("complaint", "sent"),
    [
        ("reasoning_effort: unknown variant `none`, expected one of `high`, `low`, `max`", {"type": "disabled"}),
        ("Request contains an invalid argument.", "low"),
        ("Budget 0 is invalid. This model only works in thinking mode.", "low"),
        ("Harmony does not support reasoning_effort='none'", "low"),
        ("Reasoning is mandatory for this endpoint and cannot be disabled.", "low"),
        ("`reasoning_effort` must be one of `minimal`, `low`, `medium`, or `high`", "minimal"),
        ("reasoning_effort is not enabled for this model", None),
    ],
    ids=["DeepSeek", "Gemini 3", "Gemini 2.5", "vLLM", "OpenRouter", "listed", "Mistral"],
)
async def test_a_model_is_asked_to_think_as_little_as_it_can(ask, model, complaint, sent):
    model.script = [refusal(complaint)]
    await ask()
    await ask()
    assert efforts(model) == ["none", sent, sent]


@pytest.mark.parametrize(
    ("status", "complaint"),
    [
        (400, "registry.ollama.ai/library/gemma3:4b does not support tools"),
        (400, '"auto" tool choice requires --enable-auto-tool-choice and --tool-call-parser to be set'),
        (404, "No endpoints found that support tool use."),
        (400, "`tool calling` is not supported with this model"),
        (400, "Function calling is not enabled for this model"),
        (500, "tools param requires --jinja flag"),
    ],
    ids=["Ollama", "vLLM", "OpenRouter", "Groq", "Gemini", "llama.cpp"],
)
async def test_a_model_with_no_tools_still_talks(ask, model, status, complaint):
    model.script = [refusal(complaint, status)]
    await ask(TOOLS)
    await ask(TOOLS)
    assert ["tools" in request for request in model.requests] == [True, False, False]


async def test_a_model_that_must_think_and_cannot_with_tools_still_talks(ask, model):
    def strict(body):
        if body["reasoning_effort"] == "none":
            return refusal("'reasoning_effort' does not support 'none'. Supported values are: 'low' and 'high'.")
        return refusal("Function tools with reasoning_effort are not supported") if "tools" in body else "Hello"

    model.reply = strict
    assert (await ask(TOOLS)).choices[0].message.text == "Hello"
    assert efforts(model) == ["none", "low", "low"]


async def test_one_botched_call_costs_the_tools_only_once(ask, model):
    model.script = [refusal("Failed to call a function.", code="tool_use_failed", failed_generation="I was thinking")]
    await ask(TOOLS)
    await ask(TOOLS)
    assert [("tools" in request) for request in model.requests] == [True, False, True]
    assert efforts(model) == ["none"] * 3


@pytest.mark.parametrize(
    ("status", "kind", "cause", "passing"),
    [
        (429, "rate_limit_exceeded", "HTTP 429", True),
        (429, "insufficient_quota", "HTTP 429: the account has no credit left", False),
        (402, "payment_required", "HTTP 402: the account has no credit left", False),
        (500, "server_error", "HTTP 500", True),
    ],
)
async def test_a_failure_says_whether_waiting_helps(ask, model, status, kind, cause, passing):
    model.reply = lambda _: refusal("The reasoning service does not support tools just now", status, type=kind)
    with pytest.raises(ProviderError) as failure:
        await ask(TOOLS)
    assert (str(failure.value), failure.value.passing, len(model.requests)) == (cause, passing, 1)
