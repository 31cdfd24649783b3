"""`tutorbot run`: every configured channel, until a signal says stop."""

import asyncio
import gc
import logging
import signal
import sys
from contextlib import AsyncExitStack, suppress
from functools import partial

import click

from bot import volume
from bot.errors import SetupError
from bot.founding import first_invites
from bot.frugal import load_frugally
from bot.host import open_host
from bot.logs import start_logging
from bot.reload import follow_school
from bot.scheduler import keep_time
from bot.settings import Settings, secrets
from bot.store.base import RUNNING
from bot.turns.tutor import Tutor
from bot.upkeep import keep_tidy
lazy from bot.channels.http.server import open_http, open_metrics
lazy from bot.channels.telegram.station import open_telegram
lazy from bot.channels.telegram.webhook import Webhook

log = logging.getLogger(__name__)
NO_CHANNEL = (
    "There is no channel to serve. Set TELEGRAM_BOT_TOKEN (from @BotFather) or TUTORBOT_HTTP in .env, "
    "or try the tutor here with `tutorbot chat`."
)


def tune_interpreter() -> None:
    sys.setswitchinterval(0.0002)  # A commit takes the lock back some sixty times, and a busy thread keeps it so long.
    gc.set_threshold(10_000)  # At the default, collections take a fifth of the start.


async def serve(settings: Settings) -> None:
    if not settings.token and not settings.http:
        raise SetupError(NO_CHANNEL)
    as_json = settings.logs == "json" if settings.logs else not sys.stderr.isatty()
    start_logging(secrets(), logging.INFO, as_json=as_json)
    tune_interpreter()
    if settings.token:
        load_frugally("telegram:Bot", "telegram:InputMediaPhoto", "telegram:request.HTTPXRequest")
    if settings.model:
        load_frugally("openai:AsyncOpenAI", "httpcore2")
    work = asyncio.create_task(_serve(settings))
    for stop in (signal.SIGINT, signal.SIGTERM):
        asyncio.get_running_loop().add_signal_handler(stop, lambda: work.cancelling() or work.cancel())
    with suppress(asyncio.CancelledError):
        await work
    log.info("Stopped")


async def _serve(settings: Settings) -> None:
    async with AsyncExitStack() as stack:
        if not settings.database_url:
            stack.enter_context(volume.alone(settings.data_dir))
        host = await stack.enter_async_context(open_host(settings))
        await stack.enter_async_context(
            host.db.duty(RUNNING, 0, lambda _: follow_school(host), partial(asyncio.sleep, 0))
        )
        tutor = Tutor(host)
        stack.push_async_callback(tutor.close)
        await _open_channels(stack, tutor)
        gc.freeze()  # What is loaded by now stays, so collections need not look at it.
        async with asyncio.TaskGroup() as group:
            group.create_task(keep_tidy(host))
            if tutor.post:
                group.create_task(keep_time(tutor, tutor.post))


async def _open_channels(stack: AsyncExitStack, tutor: Tutor) -> None:
    """Each is imported only if it is configured, which shortens the start."""
    host, settings, webhook = tutor.host, tutor.host.settings, None
    if settings.metrics:
        await stack.enter_async_context(open_metrics(host, *settings.metrics))
    if settings.token:
        intake = await stack.enter_async_context(open_telegram(tutor))
        for line in await first_invites(host):
            click.echo(line)
        if settings.updates == "webhook":
            webhook = Webhook(intake)
    if settings.http:
        await stack.enter_async_context(open_http(tutor, *settings.http, webhook.routes() if webhook else ()))
    if webhook:
        await webhook.announce()
    if settings.token:
        log.info("Serving Telegram as @%s, by %s", host.school["bot"], settings.updates)
