"""`tutorbot run`: every configured channel, until a signal says stop."""

import asyncio
import gc
import logging
import signal
import sys
from collections.abc import Iterator
from contextlib import AsyncExitStack, contextmanager, suppress
from functools import partial

import click
from filelock import FileLock, Timeout

from bot.errors import SetupError
from bot.host import Host, make_data_dir, open_host
from bot.links import invite_link, new_invite
from bot.people import Role
from bot.scheduler import keep_time
from bot.settings import Settings
from bot.store import statement
from bot.turns.tutor import Tutor
from bot.upkeep import keep_tidy

log = logging.getLogger(__name__)
NO_CHANNEL = (
    "There is no channel to serve. Set TELEGRAM_BOT_TOKEN (from @BotFather) or TUTORBOT_HTTP in .env, "
    "or try the tutor here with `tutorbot chat`."
)
INVITE = "INSERT INTO invites (code, role) VALUES (:code, :role)"


async def serve(settings: Settings) -> None:
    if not settings.token and not settings.http:
        raise SetupError(NO_CHANNEL)
    sys.setswitchinterval(0.001)  # A turn hops between threads, and at each hop a busy one would hold it for 5 ms.
    work = asyncio.create_task(_serve(settings))
    for stop in (signal.SIGINT, signal.SIGTERM):
        asyncio.get_running_loop().add_signal_handler(stop, lambda: work.cancelling() or work.cancel())
    with suppress(asyncio.CancelledError):
        await work
    log.info("Stopped")


async def _serve(settings: Settings) -> None:
    async with AsyncExitStack() as stack:
        stack.enter_context(_alone(settings))
        host = await stack.enter_async_context(open_host(settings))
        tutor = Tutor(host)
        stack.push_async_callback(tutor.close)
        loops = [partial(keep_tidy, host)]
        if settings.token:
            from bot.channels.telegram.polling import open_telegram

            poller = await stack.enter_async_context(open_telegram(tutor))
            loops += [partial(poller.run), partial(keep_time, tutor, poller.sender)]
            log.info("Serving Telegram as @%s", host.school["bot"])
            await _print_invites(host)
        if settings.http:
            from bot.channels.http.server import open_http

            await stack.enter_async_context(open_http(tutor, *settings.http))
        gc.freeze()  # What is loaded by now stays, so collections need not look at it.
        async with asyncio.TaskGroup() as group:
            for loop in loops:
                group.create_task(loop())


@contextmanager
def _alone(settings: Settings) -> Iterator[None]:
    make_data_dir(settings)
    try:
        lock = FileLock(settings.data_dir / "run.lock").acquire(blocking=False)
    except Timeout:
        raise SetupError(f"Another `tutorbot run` is using {settings.data_dir}. Stop it first.") from None
    with lock:
        yield


async def _print_invites(host: Host) -> None:
    """The admin's link works once, and is shown again only while the school has no admin."""
    rows = await host.db.all("SELECT role, code FROM invites WHERE class IS NULL")
    codes = {row["role"]: row["code"] for row in rows}
    first = "invited" not in host.school
    headless = not await host.all_admins()
    wanted = {Role.ADMIN: first or headless, Role.STUDENT: first or Role.STUDENT in codes}
    titles = {Role.ADMIN: "Open this one-time link to become the admin", Role.STUDENT: "Give this link to students"}
    for role in filter(wanted.get, wanted):
        if role not in codes:
            codes[role] = new_invite()
            await host.db.commit(statement(INVITE, code=codes[role], role=int(role)))
        click.echo(f"{titles[role]}: {invite_link(host, codes[role])}")
    await host.remember("invited", "yes")
