"""The HTTP server."""

import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from aiohttp import web
from aiohttp.typedefs import Handler

from bot.channels.http.common import Limiter, Problem
from bot.channels.http.completions import Completions
from bot.channels.http.pages import Pages
from bot.errors import SetupError
from bot.turns.tutor import Tutor

log = logging.getLogger(__name__)


@web.middleware
async def as_json(request: web.Request, handler: Handler) -> web.StreamResponse:
    try:
        return await handler(request)
    except Problem as problem:
        return problem.response
    except web.HTTPException as error:
        return Problem(error.status, error.reason.lower().replace(" ", "_"), error.text or error.reason).response
    except Exception:
        log.exception("%s failed", request.path)
        return Problem(500, "server_error", "Something went wrong on our side.").response


@asynccontextmanager
async def open_http(tutor: Tutor, address: str, port: int) -> AsyncIterator[int]:
    """Yields the port."""
    limits = tutor.host.loaded.config.http
    learners = Limiter(limits.learner_per_second, limits.learner_burst)
    app = web.Application(middlewares=[as_json], client_max_size=limits.request_bytes)
    app.add_routes([*Completions(tutor, learners).routes(), *Pages(tutor, learners).routes()])
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=3)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, address, port).start()
        except OSError as error:
            raise SetupError(f"TUTORBOT_HTTP: cannot listen on {address}:{port}: {error.strerror}") from None
        log.info("Serving HTTP on %s:%s", address, runner.addresses[0][1])
        yield runner.addresses[0][1]
    finally:
        await runner.cleanup()
