"""Running a plugin's subcommand on the school, as whoever has the shell."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import nullcontext
from uuid import uuid4

from bot.channels.local import Recorder
from bot.context import Task
from bot.host import Host, open_host
from bot.incoming import Incoming
from bot.people import Learner, Role
from bot.settings import load_settings, scratch_settings
from bot.turns.tutor import Tutor

KEY = "local:operator"


def operator_task(host: Host) -> Task:
    incoming = Incoming(id=uuid4().hex, key=KEY, at=host.clock())
    return Tutor(host).task(Learner(KEY, role=Role.ADMIN, consent=1), incoming, Recorder())


def as_operator[T](work: Callable[[Task], Awaitable[T]], *, scratch: bool = False) -> T:
    """Open the school, which a running bot may share, and run `work` with an admin's rights.

    With `scratch` the school is an empty one that is thrown away. The operator has no chat, so print the results.
    """

    async def run() -> T:
        with scratch_settings() if scratch else nullcontext(load_settings()) as settings:
            async with open_host(settings) as host:
                return await work(operator_task(host))

    return asyncio.run(run())
