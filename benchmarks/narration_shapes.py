"""A chess move on a real model, in three shapes: a general agent's, a tuned agent's, and ours.

    python -m benchmarks.narration_shapes [URL [MOVES [ours|tuned|general ...]]]

URL is a llama.cpp server on this machine that nobody else is using, with a context that holds the longest prefix. For
SmolLM2-360M-Instruct, which was trained on 8,192 tokens, that is:

    OMP_NUM_THREADS=1 MKL_NUM_THREADS=1 llama-server -m 360M.gguf --port 18362 -t 1 -tb 1 -np 1 \\
        -c 16384 --override-kv llama.context_length=int:16384 --cache-ram 0 -fa off -ctk f32 -ctv f32

Past its trained length a model writes nonsense, but a token costs the same. Each shape first plays one move that warms
the server's prompt cache and is left out of the means; for the longest prefix that takes many minutes on one core.

Ours is the real pipeline. The agents are stand-ins: a prefix of the stated size in the server's tokens (this project's
docs, as filler), one call that asks for the chess tool, our own tool whatever that call said, and one call that words
its result. Their verdict is timed when the tool returns, although a real agent shows it only in its reply.
"""

import asyncio
import os
import sys
import time
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit

import aiohttp
import psutil

from bot.channels.local import Recorder
from bot.incoming import Incoming
from bot.turns.narration import fact_list
from tests.support import ROOT
from tests.support.school import open_school

AGENTS = {"tuned": 1424, "general": 15266}
MOVES = ["e4", "d4", "Nf3", "f3", "c4", "g4", "Nc3", "h4"]
TOOL_CALL_TOKENS, REPLY_TOKENS = 24, 48
DIALOGUE_ROOM = 400
ASK = 'I play {}. Call the chess tool: answer only with {{"name": "chess_move", "arguments": {{"move": "..."}}}}.'


class Server:
    def __init__(self, url, http):
        self.root, self.http, port = url.removesuffix("/v1"), http, urlsplit(url).port
        pids = [c.pid for c in psutil.net_connections("tcp") if c.status == "LISTEN" and c.laddr.port == port]
        if not pids:
            sys.exit(f"No model is served at {url}. Start llama-server there, or give its URL.")
        self.process = psutil.Process(pids[0])

    def cpu(self):
        return sum(self.process.cpu_times()[:2])

    async def call(self, path, **body):
        async with self.http.request("POST" if body else "GET", self.root + path, json=body or None) as response:
            return await response.json()

    async def context(self):
        return (await self.call("/props"))["default_generation_settings"]["n_ctx"]

    async def prefix(self, size):
        docs = "\n".join(path.read_text() for path in sorted((ROOT / "docs").glob("*.md")))
        tokens = (await self.call("/tokenize", content=docs))["tokens"]
        return (await self.call("/detokenize", tokens=(tokens * size)[:size]))["content"]

    async def say(self, messages, most):
        reply = await self.call("/v1/chat/completions", messages=messages, max_tokens=most)
        return reply["choices"][0]["message"], reply["usage"]["completion_tokens"]


async def graded(school, key, move):
    """The move's events as soon as its card is ready, and the narration that is still under way."""
    heard = Recorder()
    jobs = await school.tutor.submit(Incoming(id=f"{key}-move", key=key, at=school.host.clock(), text=move), heard)
    assert any(event.type == "move_verdict" for event in heard.events)
    return heard.events, jobs


async def written(school):
    await school.host.gate.meter.flush()
    return await school.db.value("SELECT COALESCE(SUM(tokens_out), 0) FROM model_usage")


def ours(school):
    async def play(key, move):
        before = await written(school)
        _, jobs = await graded(school, key, move)
        verdict = time.perf_counter()
        await asyncio.wait(jobs)
        return verdict, await written(school) - before

    return play


def agent(school, server, prefix):
    async def play(key, move):
        messages = [{"role": "system", "content": prefix}, {"role": "user", "content": ASK.format(move)}]
        call, first = await server.say(messages, TOOL_CALL_TOKENS)
        events, _ = await graded(school, key, move)
        verdict, t = time.perf_counter(), school.host.loaded.texts["en"]
        facts = fact_list([event for event in events if event.type in school.host.loaded.config.narrate], t)
        result = {"role": "user", "content": t("narration-brief", facts=facts)}
        _, second = await server.say([*messages, call, result], REPLY_TOKENS)
        return verdict, first + second

    return play


async def measure(name, school, server, play, moves):
    """Prints the shape's means, and gives its CPU-seconds."""
    rows = []
    for id, move in enumerate(MOVES[: moves + 1], 2):
        await (person := school.person(id)).say("/chess")
        start, cpu = time.perf_counter(), server.cpu()
        verdict, tokens = await play(person.key, move)
        rows.append((verdict - start, time.perf_counter() - start, server.cpu() - cpu, tokens))
    verdict, last, cpu, tokens = map(mean, zip(*rows[1:], strict=True))
    setting = f"{tokens:.0f} tokens written, mean of {moves} moves, load {os.getloadavg()[0]:.1f}"
    setting += f"; {rows[0][2]:.0f} CPU-s for the first, cold"
    print(f"{name}: verdict {verdict:.2f} s, last word {last:.2f} s, server {cpu:.2f} CPU-s ({setting})", flush=True)
    return cpu


async def time_shape(name, server, url, moves):
    config = {"model": {"max_tokens": REPLY_TOKENS, "narration_seconds": 600}}
    with TemporaryDirectory() as folder:
        if name == "ours":
            async with open_school(Path(folder), config=config, OPENAI_BASE_URL=url, TUTORBOT_MODEL="local") as school:
                return await measure("ours, one call", school, server, ours(school), moves)
        async with open_school(Path(folder)) as school:
            play = agent(school, server, await server.prefix(AGENTS[name]))
            return await measure(f"{name} agent, two calls on {AGENTS[name]:,} tokens", school, server, play, moves)


async def main(url="http://127.0.0.1:18362/v1", moves=3, *shapes):
    fresh = aiohttp.TCPConnector(force_close=True)  # llama.cpp may close a kept connection as it is reused.
    async with aiohttp.ClientSession(connector=fresh, timeout=aiohttp.ClientTimeout(), raise_for_status=True) as http:
        server, shapes = Server(url, http), shapes or ["ours", *AGENTS]
        if await server.context() < (needed := max(AGENTS.get(name, 0) for name in shapes) + DIALOGUE_ROOM):
            sys.exit(f"The server's context must hold {needed:,} tokens.\n\n{__doc__}")
        cpu = {name: await time_shape(name, server, url, int(moves)) for name in shapes}
    for name in cpu.keys() & AGENTS if "ours" in cpu else ():
        print(f"{name} agent / ours, in CPU: {cpu[name] / cpu['ours']:.1f}x (target 3x)")


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
