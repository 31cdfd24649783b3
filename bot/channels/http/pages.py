"""The plugins' web pages. A page talks to the tutor as its learner, with the signed link and never the API key."""

import json
from pathlib import Path
from uuid import uuid4

from aiohttp import web

from bot.channels.http.common import Exchange, Limiter, Problem, bearer, read_body, stream
from bot.incoming import Incoming, Text
from bot.links import link_holder
from bot.persona import Strict
from bot.turns.tutor import Tutor

HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'none'; "
    "frame-ancestors https://web.telegram.org",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
}


class Move(Strict):
    text: Text | None = None
    press: Text | None = None


class Pages:
    def __init__(self, tutor: Tutor, learners: Limiter) -> None:
        self._tutor = tutor
        self._learners = learners
        self._files: dict[str, Path] = {
            path.relative_to(plugin.folder / "pages").as_posix().removesuffix("index.html"): path
            for plugin in tutor.host.registry.plugins.values()
            for path in plugin.folder.glob("pages/*/**/*.*")
        }

    def routes(self) -> list[web.RouteDef]:
        return [web.post("/pages/turn", self.turn), web.get("/pages/{path:.+}", self.file)]

    async def file(self, request: web.Request) -> web.FileResponse:
        if not (path := self._files.get(request.match_info["path"])):
            raise web.HTTPNotFound
        return web.FileResponse(path, headers=HEADERS)

    async def turn(self, request: web.Request) -> web.StreamResponse:
        """A JSON line for each turn as it commits, and one for the narration."""
        host = self._tutor.host
        if not (key := link_holder(host, bearer(request))):
            raise Problem(401, "link_expired", "This link has expired. Ask the tutor for a new one.")
        self._learners.check(key)
        move = await read_body(request, Move)
        exchange = Exchange()
        exchange.reach = None  # A link that could fetch its successor would never expire.
        incoming = Incoming(id=uuid4().hex, key=key, at=host.clock(), profile="api_server", **dict(move))
        lines = (f"{json.dumps(piece)}\n" async for piece in exchange.run(self._tutor, incoming))
        return await stream(request, "application/x-ndjson", lines)
