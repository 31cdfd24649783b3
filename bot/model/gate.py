"""The one gate to the model. It enforces consent, budgets and the deadline, and keeps names out."""

import asyncio
import json
import logging
import re
import string
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from bot.cards import clean
from bot.model.client import Client, Function, Message, ProviderError, Usage
from bot.model.meter import Meter, OverCap, Spend
from bot.people import Learner
from bot.persona import ModelConfig, Price
from bot.settings import Settings
from bot.store import Conflict, Database, guard

log = logging.getLogger(__name__)
THINKING = re.compile(r"(?s)\A.*?</(?:think|thought)>")
"""Some chat templates write the opening tag themselves, so that only the closing one comes back."""
NAMELESS = re.compile(r"(?i),? \[name\](?=[,.!?])")
"""A model that is told "I am [name]" answers "Hello, [name]!"."""
PROSE = (string.ascii_letters + " ").encode()
NOT_ASCII = bytes(range(128, 256))
TAKE_ALLOWANCE = """
INSERT INTO allowances (learner, day, calls) SELECT :learner, :day, 1 WHERE :most > 0
ON CONFLICT (learner) DO UPDATE
SET calls = CASE WHEN allowances.day < :day THEN 1 ELSE allowances.calls + 1 END,
    day = CASE WHEN allowances.day < :day THEN :day ELSE allowances.day END
WHERE allowances.day < :day OR allowances.calls < :most
"""
Reason = Literal["no-model", "consent", "allowance", "budget", "late", "failed", "refused"]


class Unavailable(Exception):
    """The model has no words for this. The text `model-<reason>` tells a learner why."""

    def __init__(self, reason: Reason, detail: str = "", *, passing: bool = False) -> None:
        super().__init__(detail or reason)
        self.reason = reason
        self.passing = passing
        """The same call may work a little later."""


@dataclass(frozen=True, slots=True)
class Request:
    purpose: str
    messages: Sequence[Message]
    own_words: bool = True
    """Whether it holds anything that the learner wrote."""
    allowance: bool = True
    """Whether it counts against the learner's calls for the day."""
    tools: Sequence[Message] = ()
    model: str | None = None
    max_tokens: int | None = None
    seconds: float | None = None


@dataclass(frozen=True, slots=True)
class Completion:
    text: str
    calls: Sequence[Function]
    cut: bool
    """The provider stopped it before its end."""
    tokens_in: int
    tokens_out: int
    cost: float


def estimate_tokens(text: str) -> int:
    """For fitting a short text into a prompt, even a mashed keyboard: a token for three letters of ordinary words, and
    one for each byte of all else.
    """
    letters = len(re.sub(r"[^A-Za-z ]+|\B[A-Z]+|\b\w\b|[b-df-hj-np-tv-xz]{4,}", "", text))
    return letters // 3 + len(text.encode()) - letters


def tokens_at_most(data: bytes) -> int:
    """For budgets, and quick on any size: a token for 3 letters, for 2 bytes beyond ASCII, and for each other sign."""
    rest = data.translate(None, PROSE)
    signs = len(rest.translate(None, NOT_ASCII))
    return (len(data) - len(rest)) // 3 + (len(rest) - signs) // 2 + signs + 8


class Gate:
    def __init__(self, settings: Settings, config: ModelConfig, db: Database) -> None:
        self.name = settings.model
        self.config = config
        self.meter = Meter(db)
        self._db = db
        self._client = Client(settings)
        self._slots = asyncio.Semaphore(config.concurrent_calls)

    def cost(self, model: str | None, tokens_in: int, tokens_out: int) -> float:
        price = self.config.prices.get(model or self.name or "", Price())
        return (tokens_in * price.input + tokens_out * price.output) / 1e6

    async def ask(self, request: Request, learner: Learner, day: str) -> Completion:
        """`day` is the school's, for its budget and the learner's allowance. Raises Unavailable."""
        if not (model := request.model or self.name):
            raise Unavailable("no-model")
        if request.own_words and not learner.shares_words:
            raise Unavailable("consent")
        messages = [_anonymous(message, learner) for message in request.messages] if request.own_words else None
        messages = messages or list(request.messages)
        cap = request.max_tokens or self.config.max_tokens
        texts = [*(message.get("content") or "" for message in messages), *map(json.dumps, request.tools)]
        guess = sum(tokens_at_most(text.encode(errors="replace")) for text in texts)
        most = Spend(guess + cap, self.cost(model, guess, cap))
        try:
            async with self.meter.holding(
                day, most, Spend(self.config.school_daily_tokens, self.config.school_daily_cost)
            ):
                if request.allowance:
                    await self._take_allowance(learner, day)
                return await self._call(request, model, messages, cap, guess, day)
        except OverCap:
            raise Unavailable("budget") from None

    async def _take_allowance(self, learner: Learner, day: str) -> None:
        try:
            most = self.config.learner_daily_calls
            await self._db.commit(guard(TAKE_ALLOWANCE, learner=learner.key, day=day, most=most))
        except Conflict:
            raise Unavailable("allowance") from None

    async def _call(
        self, request: Request, model: str, messages: Sequence[Message], cap: int, guess: int, day: str
    ) -> Completion:
        tokens_in = tokens_out = 0
        try:
            async with asyncio.timeout(request.seconds or self.config.conversation_seconds), self._slots:
                tokens_in = guess  # A call that we abandon may still be billed.
                response = await self._client.complete(self.config, model, messages, request.tools, cap)
            choice, usage = response.choices[0], response.usage or Usage()
            text = clean(THINKING.sub("", choice.message.text)).strip()
            tokens_in, tokens_out = usage.prompt_tokens or guess, usage.written or len(text) // 3
        except (TimeoutError, ProviderError) as error:
            late = isinstance(error, TimeoutError)
            tokens_in *= late
            self.meter.add(day, request.purpose, failed=1)
            log.warning("The model gave no %s: %s", request.purpose, "it was too slow" if late else error)
            raise Unavailable(
                "late" if late else "failed", str(error), passing=getattr(error, "passing", True)
            ) from None
        finally:
            cost = self.cost(model, tokens_in, tokens_out)
            self.meter.add(day, request.purpose, calls=1, tokens_in=tokens_in, tokens_out=tokens_out, cost=cost)
        calls = [call.function for call in choice.message.tool_calls or ()]
        cut = choice.finish_reason == "length" or text.startswith(("<think>", "<thought>"))
        return Completion(
            NAMELESS.sub("", text) if request.own_words else text, calls, cut, tokens_in, tokens_out, cost
        )

    async def close(self) -> None:
        await self.meter.flush()
        await self._client.close()


def arguments(call: Function) -> dict[str, object]:
    """A tool call's arguments, which providers send as JSON text or as an object. Raises ValueError."""
    found = json.loads(call.arguments or "{}") if not isinstance(call.arguments, dict) else call.arguments
    if not isinstance(found, dict):
        raise ValueError("arguments are not an object")
    return found


def _anonymous(message: Message, learner: Learner) -> Message:
    """The message without the learner's name or Telegram id, should they have typed either."""
    names = [word for word in re.findall(r"\w+", learner.name) if len(word) > 2]
    if len(learner.id) > 4 and learner.id.isdecimal():
        names.append(learner.id)
    if message["role"] == "system" or not names:
        return message
    return {**message, "content": re.sub(rf"(?i)\b({'|'.join(names)})\b", "[name]", message["content"])}
