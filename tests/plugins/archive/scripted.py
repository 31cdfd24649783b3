"""A scripted model for the planted archive, in process or over HTTP. It proves the machinery, not the answers.

The root's replies are fixed code. The reader finds its facts in the prompt that it is sent, and never sees the key.
Run as a module, it serves on a free loopback port, which it prints.
"""

import asyncio
import json
import re
import sys
from collections import Counter
from contextlib import asynccontextmanager

from aiohttp import web

LOOK = """\
print(context[0]["id"], {d["type"] for d in context})"""
FILTER = """\
docs = [d for d in context if d["type"] in ("minutes", "reports")]
print(len(docs))"""
READ = """\
import json
task = "As JSON, list each promise, finished task and head count, with its quote."
replies = llm_query_batched([task + "\\n" + d["text"] for d in docs])
facts = [{**f, "doc": d["id"]} for d, r in zip(docs, replies) for f in json.loads(r)]
print(len(facts))"""
ASSEMBLE = """\
def key(f):
    return f["doc"].split("/")[:-2], f["about"]
done = [key(f) for f in facts if f["is"] == "done"]
rows = []
for f in facts:
    row = {"about": f["about"], "doc": f["doc"], "quote": f["quote"]}
    if f["is"] == "promise":
        rows.append({"kind": "obligation", **row})
        if f["value"] < "2026-11-30" and key(f) not in done:
            rows.append({"kind": "overdue", **row})
    elif f["is"] == "count" and any(key(g) == key(f) and g["value"] != f["value"] for g in facts):
        rows.append({"kind": "contradiction", **row})
answer["content"] = rows
answer["ready"] = True"""
GROUP = """\
groups = {}
for d in context:
    groups.setdefault(d["id"].split("/")[0], []).append(d)
print(len(groups))"""
DELEGATE = """\
parts = rlm_query_batched("Audit this school.", list(groups.values()))
print(len(parts))"""
WIDE = [LOOK, FILTER, READ, ASSEMBLE]
DEEP = [LOOK, GROUP, DELEGATE, "FINAL([row for part in parts for row in part])"]
HELPER = [f"{FILTER}\n{READ}", ASSEMBLE]

PATTERNS = {
    "promise": r"[^.\n]*?(?:undertook to|agreed that \w+ \w+ will|firm promise to) \w+ (?P<about>[^.]+?)"
    r" (?:by|no later than|before) (?P<value>[\d-]{10})\.",
    "done": r"(?:\w+ \w+ has now|We can confirm that \w+ \w+ has) \w+ (?P<about>[^.]+)(?P<value>)\.",
    "count": r"(?:Exactly|The register shows that) (?P<value>\d+) students (?:took part in|came to) (?P<about>[^.]+)\.",
}
CUES = ("undertook", "agreed that", "firm promise", "has now", "can confirm", "Exactly", "register shows")


def read(text):
    facts = []
    for cue in CUES:
        at = -1
        while (at := text.find(cue, at + 1)) >= 0:
            start = max(text.rfind(". ", 0, at) + 2, text.rfind("\n", 0, at) + 1)
            for kind, pattern in PATTERNS.items():
                if match := re.compile(pattern).match(text, start):
                    facts.append({"is": kind, "quote": match[0], **match.groupdict()})
    return json.dumps(facts)


def repl(code):
    return f"```repl\n{code}\n```"


def auditor(model, messages):
    """The model named `reader` reads; `wide` and `deep` write code."""
    if model == "reader":
        return read(messages[-1]["content"])
    script = HELPER if "Audit this school" in messages[1]["content"] else DEEP if model == "deep" else WIDE
    return repl(script[sum(m["role"] == "assistant" and "```repl" in m["content"] for m in messages)])


@asynccontextmanager
async def serving(respond=auditor, *, delay=0.0, log=None):
    """An OpenAI-compatible endpoint that counts a token for four characters. `/sent` gives and resets its totals."""
    sent = Counter()

    async def complete(request):
        due = asyncio.get_running_loop().time() + delay
        body = await request.json()
        if log is not None:
            log.append(body)
        size = sum(len(message["content"]) for message in body["messages"])
        sent.update({f"{body['model']} calls": 1, f"{body['model']} characters": size})
        text = respond(body["model"], body["messages"])
        if asyncio.iscoroutine(text):
            text = await text
        if isinstance(text, int):
            return web.json_response({"error": {"message": "scripted failure"}}, status=text)
        await asyncio.sleep(due - asyncio.get_running_loop().time())
        usage = {"prompt_tokens": size // 4, "completion_tokens": len(text) // 4}
        choice = {"index": 0, "message": {"role": "assistant", "content": text}, "finish_reason": "stop"}
        return web.json_response(
            {"id": "1", "object": "chat.completion", "created": 0, "model": body["model"], "choices": [choice]}
            | {"usage": usage | {"total_tokens": sum(usage.values())}}
        )

    async def totals(request):
        response = web.json_response(sent)
        sent.clear()
        return response

    app = web.Application(client_max_size=1 << 26)
    app.add_routes([web.post("/v1/chat/completions", complete), web.get("/v1/sent", totals)])
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0).start()
    try:
        yield f"http://127.0.0.1:{runner.addresses[0][1]}/v1"
    finally:
        await runner.cleanup()


async def main(delay):
    async with serving(delay=delay) as url:
        print(url, flush=True)
        await asyncio.to_thread(sys.stdin.read)


if __name__ == "__main__":
    asyncio.run(main(float(sys.argv[1])))
