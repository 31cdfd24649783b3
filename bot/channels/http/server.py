"""The HTTP server."""

import logging
from collections.abc import AsyncIterator, Iterable
from contextlib import AbstractAsyncContextManager, asynccontextmanager

from aiohttp import web
from aiohttp.typedefs import Handler

from bot.channels.http.common import Limiter, Problem
from bot.channels.http.completions import Completions
from bot.channels.http.monitor import Monitor
from bot.channels.http.pages import Pages
from bot.errors import Outage, SetupError
from bot.host import Host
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
    except Outage as outage:
        log.error("%s", outage)
        return Problem(503, "unavailable", "The database is unavailable. Try again shortly.").response
    except Exception:
        log.exception("An HTTP request failed")
        return Problem(500, "server_error", "Something went wrong on our side.").response


def open_http(
    tutor: Tutor, address: str, port: int, routes: Iterable[web.RouteDef] = ()
) -> AbstractAsyncContextManager[int]:
    """Yields the port."""
    limits = tutor.host.loaded.config.http
    learners = Limiter(limits.learner_per_second, limits.learner_burst)
    app = web.Application(middlewares=[as_json], client_max_size=limits.request_bytes)
    app.add_routes([*Completions(tutor, learners).routes(), *Pages(tutor, learners).routes(), *routes])
    app.router.add_get("/healthz", Monitor(tutor.host).healthz)
    return _listening(app, "HTTP", address, port)


def open_metrics(host: Host, address: str, port: int) -> AbstractAsyncContextManager[int]:
    """On an address of their own, so that they are not public with the rest."""
    app, monitor = web.Application(middlewares=[as_json]), Monitor(host)
    app.add_routes([web.get("/healthz", monitor.healthz), web.get("/metrics", monitor.metrics)])
    return _listening(app, "metrics", address, port)


@asynccontextmanager
async def _listening(app: web.Application, what: str, address: str, port: int) -> AsyncIterator[int]:
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=3)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, address, port).start()
        except OSError as error:
            raise SetupError(f"TUTORBOT_{what.upper()}: cannot listen on {address}:{port}: {error.strerror}") from None
        log.info("Serving %s on %s:%s", what, address, runner.addresses[0][1])
        yield runner.addresses[0][1]
    finally:
        await runner.cleanup()
