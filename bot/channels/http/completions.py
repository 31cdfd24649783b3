"""`/v1/chat/completions` and `/v1/models`, as the `openai` client expects them."""

import asyncio
import json
import secrets
from collections.abc import AsyncIterator, Sequence
from hashlib import sha256
from typing import Any
from uuid import uuid4
from weakref import WeakValueDictionary

from aiohttp import web
from pydantic import BaseModel

from bot import identity
from bot.cards import clean
from bot.channels.http.common import Exchange, Limiter, Piece, Problem, bearer, read_body, stream
from bot.incoming import Incoming, Outcome
from bot.store import Statement, statement
from bot.turns.tutor import Tutor

MODEL = "tutorbot"
USAGE = {"prompt_tokens": 0, "completion_tokens": 0, "total_tokens": 0}
"""Nothing is billed to the caller. The school's own spending is on /health."""
KEEP = """
INSERT INTO receipts (id, learner, at, request, body) VALUES (:id, :learner, :at, :request, :body)
ON CONFLICT (id) DO UPDATE SET body = :body
"""


class Content(BaseModel):
    type: str
    text: str = ""


class Said(BaseModel):
    role: str
    content: str | list[Content] | None = None


class StreamOptions(BaseModel):
    include_usage: bool | None = None


class Body(BaseModel):
    messages: list[Said]
    stream: bool | None = None
    stream_options: StreamOptions | None = None
    press: str | None = None
    """A button's data, in place of the last message."""

    @property
    def text(self) -> str:
        content = next((said.content for said in reversed(self.messages) if said.role == "user"), None)
        if content is None:
            raise Problem(400, "invalid_request", "messages: give a message whose role is user.")
        return content if isinstance(content, str) else "\n".join(part.text for part in content if part.type == "text")


class Receipted(Exchange):
    """Its answer commits with the turn, so that a repeat gets it even after a crash."""

    def __init__(self, incoming: Incoming, request: str) -> None:
        super().__init__()
        self._row = {"id": incoming.id, "learner": incoming.key, "at": incoming.at.timestamp(), "request": request}

    def record(self, outcome: Outcome) -> Sequence[Statement]:
        return [self.receipt([*self.pieces, self.piece(outcome)])] if outcome.admitted else []

    def receipt(self, pieces: list[Piece]) -> Statement:
        return statement(KEEP, body=json.dumps(pieces), **self._row)


class Completions:
    def __init__(self, tutor: Tutor, learners: Limiter) -> None:
        self._tutor = tutor
        self._host = tutor.host
        self._learners = learners
        limits = tutor.host.loaded.config.http
        self._overall = Limiter(limits.per_second, 2 * limits.per_second)
        self._repeats: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    def routes(self) -> list[web.RouteDef]:
        return [
            web.get("/v1/models", self.models),
            web.get("/v1/models/{name}", self.models),
            web.post("/v1/chat/completions", self.complete),
        ]

    async def models(self, request: web.Request) -> web.Response:
        self._authorise(request)
        model = {"id": MODEL, "object": "model", "created": 0, "owned_by": MODEL}
        if (name := request.match_info.get("name")) not in (None, MODEL):
            raise Problem(404, "model_not_found", f"The only model is {MODEL}.")
        return web.json_response(model if name else {"object": "list", "data": [model]})

    async def complete(self, request: web.Request) -> web.StreamResponse:
        self._authorise(request)
        body = await read_body(request, Body)
        incoming = await self._incoming(request, body)
        head = {"id": f"chatcmpl-{incoming.id[-32:]}", "created": int(incoming.at.timestamp()), "model": MODEL}
        pieces = self._pieces(incoming, body, once=bool(incoming.key and request.headers.get("Idempotency-Key")))
        if body.stream:
            usage = bool(body.stream_options and body.stream_options.include_usage)
            return await stream(request, "text/event-stream", _chunks(head, pieces, usage))
        whole = [piece async for piece in pieces]
        message = {"role": "assistant", "content": "\n\n".join(filter(None, map(_text, whole)))}
        choices = [{"index": 0, "message": message, "finish_reason": "stop"}]
        return web.json_response(
            head | {"object": "chat.completion", "choices": choices, "usage": USAGE} | _extras(whole)
        )

    def _authorise(self, request: web.Request) -> None:
        key = self._host.settings.api_key
        if not key or not secrets.compare_digest(clean(bearer(request)).encode(), key.get_secret_value().encode()):
            raise Problem(401, "invalid_api_key", "Send TUTORBOT_API_KEY as a bearer token.")
        self._overall.check("")

    async def _incoming(self, request: web.Request, body: Body) -> Incoming:
        key, session = "", request.headers.get("X-Session-Id")
        if session is not None:
            try:
                key = await identity.resolve(self._host.db, clean(session), self._host.settings.sessions_file)
            except identity.UnknownSession as error:
                raise Problem(404, "unknown_session", str(error)) from None
            self._learners.check(key)
        once = clean(request.headers.get("Idempotency-Key", "")) or uuid4().hex
        return Incoming(
            id=f"http:{sha256(f'{key} {once}'.encode()).hexdigest()}",
            key=key,
            at=self._host.clock(),
            profile="api_server",
            session=None if identity.direct_key(session or "") else session,
            locale=clean(request.headers.get("Accept-Language", "")).partition(",")[0].partition(";")[0][:35] or None,
            text=None if body.press else clean(body.text),
            press=body.press and clean(body.press),
        )

    async def _pieces(self, incoming: Incoming, body: Body, *, once: bool) -> AsyncIterator[Piece]:
        request = sha256(f"{incoming.text} {incoming.press}".encode()).hexdigest()
        exchange = Receipted(incoming, request) if once else Exchange()
        exchange.narrates = bool(body.stream)  # An answer that comes whole would have to wait for the model.
        async with self._repeats.setdefault(incoming.id, asyncio.Lock()):
            kept = once and await self._host.db.one("SELECT request, body FROM receipts WHERE id = :id", id=incoming.id)
            if kept and kept["request"] != request:
                raise Problem(422, "idempotency_key_reused", "This Idempotency-Key was used for another message.")
            for piece in json.loads(kept["body"]) if kept else ():
                yield piece
            if not kept:
                async for piece in exchange.run(self._tutor, incoming):
                    yield piece
                if isinstance(exchange, Receipted) and "narration" in (exchange.pieces or [{}])[-1]:
                    await self._host.db.commit(exchange.receipt(exchange.pieces))


async def _chunks(head: dict[str, Any], pieces: AsyncIterator[Piece], usage: bool) -> AsyncIterator[str]:
    def chunk(delta: dict[str, str] | None, finish: str | None = None, **extras: object) -> str:
        choices = [] if delta is None else [{"index": 0, "delta": delta, "finish_reason": finish}]
        return f"data: {json.dumps(head | {'object': 'chat.completion.chunk', 'choices': choices} | extras)}\n\n"

    begun = False
    async for piece in pieces:
        if text := _text(piece):
            yield chunk(
                {"content": f"\n\n{text}"} if begun else {"role": "assistant", "content": text}, **_extras([piece])
            )
            begun = True
    yield chunk({} if begun else {"role": "assistant", "content": ""}, "stop")
    if usage:
        yield chunk(None, usage=USAGE)
    yield "data: [DONE]\n\n"


def _text(piece: Piece) -> str:
    lines = [piece.get("narration")]
    for message in piece.get("messages", ()):
        lines += [message["text"], *(button.get("url") for button in message["buttons"])]
    return "\n\n".join(filter(None, lines))


def _extras(pieces: list[Piece]) -> dict[str, Any]:
    messages = [message for piece in pieces for message in piece.get("messages", ())]
    return {
        "events": [event for piece in pieces for event in piece.get("events", ())],
        "buttons": [button for message in messages for button in message["buttons"]],
    }
