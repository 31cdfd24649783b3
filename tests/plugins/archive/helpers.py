import asyncio
from datetime import UTC, datetime

from bot.api import Completion
from plugins.archive.engine.inquiry import Inquiry
from plugins.archive.engine.run import run_inquiry
from plugins.archive.settings import Settings
from plugins.archive.sources.documents import Document
from tests.plugins.archive.scripted import repl

NOW = datetime(2026, 12, 1, 9, tzinfo=UTC)
DOCS = [
    Document.of("a", "Ana wrote goed instead of went.\nShe then fixed it herself.", type="lesson", title="Monday"),
    Document.of("b", "Bruno hung his queen on move nine.\nHe resigned at once.", type="game", title="Club night"),
    Document.of("c", "Caio opened far too low (again).\nThe seller took it gladly.", type="negotiation"),
]


def price(model, tokens_in, tokens_out):
    return (tokens_in + 4 * tokens_out) * (1e-7 if model == "reader" else 1e-6)


class Model:
    """The root says `replies` in turn, and then the last again. `read` answers sub-calls, `helper` a helper's turns."""

    def __init__(self, *replies, read=lambda prompt: "ok", helper=None, delay=0.0):
        self.replies, self.read, self.helper, self.delay = list(replies), read, helper, delay
        self.root, self.leaves = [], []
        self.running = self.peak = 0

    async def __call__(self, messages, model, cap):
        self.running += 1
        self.peak = max(self.peak, self.running)
        try:
            if model == "reader":
                self.leaves.append(messages[-1]["content"])
                await asyncio.sleep(self.delay)
                text = self.read(messages[-1]["content"])
            elif "Question: Why?" in messages[1]["content"]:
                self.root.append(messages)
                text = self.replies[min(len(self.root), len(self.replies)) - 1]
            else:
                await asyncio.sleep(self.delay)
                text = self.helper(messages)
            if asyncio.iscoroutine(text):
                text = await text
        finally:
            self.running -= 1
        if isinstance(text, Exception):
            raise text
        if isinstance(text, Completion):
            return text
        tokens = sum(len(message["content"]) for message in messages) // 4, len(text) // 4
        return Completion(text, (), False, *tokens, price(model, *tokens))

    def told(self, turn):
        """What the root was told before this turn, counted from 1."""
        return self.root[turn - 1][-1]["content"]


def coding(*blocks, **options):
    return Model(*map(repl, blocks), **options)


def inquiry(model, documents=DOCS, **settings):
    return Inquiry(
        documents, Settings(**{"root_model": "wide", "sub_model": "reader"} | settings), model, price, now=NOW
    )


async def ask(model, documents=DOCS, **settings):
    return await run_inquiry("Why?", inquiry(model, documents, **settings))
