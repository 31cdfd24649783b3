"""What the HTTP endpoints share: errors, limits, and a turn as a stream of pieces."""

import asyncio
import json
import time
from collections.abc import AsyncIterator
from contextlib import suppress
from math import ceil
from typing import Any

from aiohttp import web
from pydantic import BaseModel

from bot.channels.local import public
from bot.errors import SetupError, validated
from bot.incoming import Channel, Incoming, Outcome
from bot.rates import Buckets
from bot.turns.tutor import Tutor

Piece = dict[str, Any]
"""`events` and `messages` of one turn, or a `narration`."""


class Problem(Exception):
    """An error in the shape that the `openai` client expects."""

    def __init__(self, status: int, code: str, message: str, headers: dict[str, str] | None = None) -> None:
        super().__init__(message)
        kind = {401: "authentication_error", 403: "permission_error", 429: "rate_limit_error"}
        other = "server_error" if status >= 500 else "invalid_request_error"
        error = {"message": message, "type": kind.get(status, other), "param": None, "code": code}
        self.response = web.json_response({"error": error}, status=status, headers=headers)


class Limiter(Buckets):
    def check(self, caller: str) -> None:
        if wait := self.admit(caller, time.monotonic()):
            raise Problem(429, "rate_limit_exceeded", "Too many requests.", {"Retry-After": str(ceil(wait))})


def bearer(request: web.Request) -> str:
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else ""


async def read_body[M: BaseModel](request: web.Request, model: type[M]) -> M:
    try:
        return validated(model, json.loads(await request.read()), "body")
    except SetupError as error:
        raise Problem(400, "invalid_request", str(error)[:500]) from None
    except ValueError, RecursionError:
        raise Problem(400, "invalid_json", "The body is not JSON.") from None


class Exchange(Channel):
    """One request's turn, and all that follows from it."""

    def __init__(self) -> None:
        self.pieces: list[Piece] = []
        self._arrived: asyncio.Queue[Piece | Problem | None] = asyncio.Queue()

    def piece(self, outcome: Outcome) -> Piece:
        cards = [message.card for message in outcome.messages if message.to == outcome.key]
        return {"events": [event.public() for event in outcome.events], "messages": [public(card) for card in cards]}

    def deliver(self, outcome: Outcome) -> None:
        if outcome.admitted:
            self._add(self.piece(outcome))
        else:
            self._arrived.put_nowait(Problem(403, "not_admitted", outcome.messages[0].card.text))

    def narrate(self, outcome: Outcome, text: str) -> None:
        self._add({"narration": text})

    def _add(self, piece: Piece) -> None:
        self.pieces.append(piece)
        self._arrived.put_nowait(piece)

    async def run(self, tutor: Tutor, incoming: Incoming) -> AsyncIterator[Piece]:
        settled = tutor.jobs.start(tutor.handle(incoming, self))
        settled.add_done_callback(lambda _: self._arrived.put_nowait(None))
        while piece := await self._arrived.get():
            if isinstance(piece, Problem):
                raise piece
            yield piece


async def stream(request: web.Request, kind: str, chunks: AsyncIterator[str]) -> web.StreamResponse:
    """The status waits for the first chunk, so that a refusal is still an HTTP error."""
    response = web.StreamResponse(
        headers={"Content-Type": kind, "Cache-Control": "no-store", "X-Accel-Buffering": "no"}
    )
    async for chunk in chunks:
        with suppress(ConnectionError):
            await response.prepare(request)
            await response.write(chunk.encode())
    return response
