"""A scripted model for the planted archive, in process or over HTTP. It proves the machinery, not the answers.

The root's replies are fixed code. The reader finds its facts in the prompt that it is sent, and never sees the key.
Run as a module, it serves on a free loopback port, and prints its settings.
"""

import asyncio
import json
import re
import sys
from collections import Counter

from aiohttp import web

from tests.support.model import Model

LOOK = """\
print(context[0]["id"], {d["type"] for d in context})"""
FILTER = """\
docs = [d for d in context if d["type"] in ("minutes", "reports")]
print(len(docs))"""
READ = """\
import json
task = "As JSON, list each promise, finished task and head count, with its quote."
replies = llm_query_batched([task + "\\n" + d["text"] for d in docs])
facts = [{**f, "doc": d["id"], "school": SCHOOL} for d, r in zip(docs, replies) for f in json.loads(r)]
print(len(facts))"""
ASSEMBLE = """\
def key(f):
    return f["school"], f["about"]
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
    groups.setdefault(SCHOOL, []).append(d)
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


# A document's group is in its path, which a school's record carries in its title.
SCHOOL = """(d["id"] + d["title"]).partition("school-")[2][:2]"""


def repl(code):
    return f"```repl\n{code}\n```"


def auditor(model, messages):
    """The model named `reader` reads; `deep` writes code that delegates, and any other writes code that does not."""
    if model == "reader":
        return read(messages[-1]["content"])
    if "```repl" not in messages[0]["content"]:
        return "Hello."
    script = HELPER if "Audit this school" in messages[1]["content"] else DEEP if model == "deep" else WIDE
    turn = sum(m["role"] == "assistant" and "```repl" in m["content"] for m in messages)
    return repl(script[turn].replace("SCHOOL", SCHOOL))


class Auditor(Model):
    """The script over HTTP. `/sent` gives the calls and characters that each model got since it was last asked."""

    def __init__(self, delay=0):
        super().__init__(self._reply, delay)

    def _reply(self, body):
        """A token is four characters."""
        text = auditor(body["model"], body["messages"])
        read, written = sum(len(message["content"]) for message in body["messages"]) // 4, len(text) // 4
        usage = {"prompt_tokens": read, "completion_tokens": written, "total_tokens": read + written}
        choice = {"index": 0, "finish_reason": "stop", "message": {"role": "assistant", "content": text}}
        return web.json_response({"model": body["model"], "choices": [choice], "usage": usage})

    def routes(self):
        return [*super().routes(), web.get("/sent", self._sent)]

    async def _sent(self, request):
        sent = Counter()
        while self.requests:
            body = self.requests.pop()
            sent[f"{body['model']} calls"] += 1
            sent[f"{body['model']} characters"] += sum(len(message["content"]) for message in body["messages"])
        return web.json_response(sent)


def config(**settings):
    """For `persona_with`: these models' prices, and these settings for the plugin."""
    dear, cheap = {"input": 3, "output": 15}, {"input": 0.15, "output": 0.6}
    return {
        "narrate": [],
        "model": {"prices": {"scripted": dear, "deep": dear, "reader": cheap}, "school_daily_cost": 100},
        "plugins": {"archive": {"sub_model": "reader"} | settings},
    }


async def main(delay):
    async with Auditor(delay) as server:
        print(json.dumps(server.settings), flush=True)
        await asyncio.to_thread(sys.stdin.read)


if __name__ == "__main__":
    asyncio.run(main(float(sys.argv[1])))
