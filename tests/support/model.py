"""A scripted OpenAI-compatible endpoint."""

import asyncio
import inspect
import json

from aiohttp import web

from tests.support.server import Server


def tool_call(name, **arguments):
    call = {"id": "call_1", "type": "function", "function": {"name": name, "arguments": json.dumps(arguments)}}
    return {"content": None, "tool_calls": [call]}


def parrot(body):
    """A faithful narrator: it repeats the facts."""
    facts = [line[2:] for line in body["messages"][-1]["content"].splitlines() if line.startswith("- ")]
    return " ".join(facts) or "Let's keep going."


class Model(Server):
    """`reply` is a text, a message, a whole `web.Response`, or a function of the request's body that gives one.

    What is put in `script` is used first, once each.
    """

    def __init__(self, reply=parrot, delay=0):
        self.reply, self.delay, self.script, self.requests = reply, delay, [], []

    @property
    def settings(self):
        return {"OPENAI_BASE_URL": f"{self.url}/v1", "OPENAI_API_KEY": "sk-model-secret", "TUTORBOT_MODEL": "scripted"}

    def routes(self):
        return [web.post("/v1/chat/completions", self._complete)]

    async def _complete(self, request):
        body = await request.json()
        self.requests.append(body)
        reply = self.script.pop(0) if self.script else self.reply
        if self.delay:
            await asyncio.sleep(self.delay)
        if callable(reply):
            reply = reply(body)
            reply = await reply if inspect.isawaitable(reply) else reply
        if isinstance(reply, web.StreamResponse):
            return reply
        message = {"role": "assistant", **(reply if isinstance(reply, dict) else {"content": reply})}
        choice = {"index": 0, "finish_reason": message.pop("finish_reason", "stop"), "message": message}
        usage = {"prompt_tokens": len(json.dumps(body["messages"])) // 4, "completion_tokens": len(str(reply)) // 4}
        return web.json_response(
            {"object": "chat.completion", "model": body["model"], "choices": [choice], "usage": usage}
        )
