"""Making model calls for one question: within its deadline and concurrency, paid from its ledger, traced."""

import asyncio
import time
from collections.abc import Awaitable, Callable

from bot.api import Completion, Unavailable, tokens_at_most
from plugins.archive.engine.ledger import Ledger, OverCap
from plugins.archive.engine.trace import Call

Messages = list[dict[str, str]]

RETRY_AFTER = (0.5, 3.0)


Model = Callable[[Messages, str, int], Awaitable[Completion]]
"""Messages, the model's name and a cap on output tokens, to a reply. Raises `Unavailable`."""

Price = Callable[[str, int, int], float]
"""A model's name and tokens in and out, to what they cost."""


class Caller:
    def __init__(self, model: Model, price: Price, ledger: Ledger) -> None:
        self._model, self._price, self._ledger = model, price, ledger
        self._started = time.monotonic()

    @property
    def elapsed(self) -> float:
        return time.monotonic() - self._started

    def worst_cost(self, model: str, messages: Messages, cap: int, *, more_tokens: int = 0) -> float:
        tokens = sum(tokens_at_most(message["content"].encode(errors="replace")) for message in messages)
        return self._price(model, tokens + more_tokens, cap)

    async def call(
        self, call: Call, messages: Messages, model: str, cap: int, *, held: float, until: float
    ) -> Completion:
        """Fill in `call` and swap the money `held` for the real cost. `until` is in seconds since the start."""
        call.start = self.elapsed
        try:
            if call.start >= until:
                raise TimeoutError
            call.model, call.cost = model, held  # The provider may charge for a call that is abandoned.
            async with asyncio.timeout(until - call.start):
                reply = await self._persist(messages, model, cap)
            call.reply, call.cost = reply.text, reply.cost
            call.tokens_in, call.tokens_out = reply.tokens_in, reply.tokens_out
        except TimeoutError:
            call.error = "time is up"
            raise OverCap("time", call.error) from None
        except Unavailable as error:
            call.error, call.cost = str(error), 0.0
            raise
        finally:
            call.seconds = self.elapsed - call.start
            self._ledger.settle(held, call.cost)
        return reply

    async def _persist(self, messages: Messages, model: str, cap: int) -> Completion:
        for pause in RETRY_AFTER:
            try:
                return await self._model(messages, model, cap)
            except Unavailable as error:
                if not error.passing:
                    raise
            await asyncio.sleep(pause)
        return await self._model(messages, model, cap)
