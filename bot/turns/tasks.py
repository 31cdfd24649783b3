"""Running a task to its end, and telling the learner how it ended."""

import asyncio
import logging
from collections.abc import Callable
from functools import partial

from bot import people
from bot.cards import Card
from bot.context import Task
from bot.errors import Outage, Refusal
from bot.events import Reply
from bot.host import Host
from bot.incoming import Incoming
from bot.model.gate import Unavailable
from bot.people import Learner
from bot.store import outlast

log = logging.getLogger(__name__)
RETRY_SECONDS = (2, 10, None)
"""After an outage. A task may spend money each time, so it is not tried for ever."""


async def perform(host: Host, incoming: Incoming, make_task: Callable[[Learner], Task]) -> None:
    for pause in RETRY_SECONDS:
        learner = await outlast(partial(people.load, host.db, incoming.key)) if incoming.key else Learner("")
        if not learner:
            return
        task = make_task(learner)
        try:
            reply = await _reply(task)
            break
        except Outage as outage:
            log.error("%s", outage)
            reply = [Card(task.t("cannot-store"))]
            await asyncio.sleep(pause or 0)
    if reply:
        await task.say(*reply)


async def _reply(task: Task) -> Reply | None:
    call = task.incoming.call
    assert call is not None
    try:
        tool = task.host.registry.tools[call.tool]
        reply: Reply | None = await tool(task, **tool.bind(call))
    except Unavailable as error:
        reply = [Card(task.t(f"model-{error.reason}"))]
    except Refusal as reason:
        reply = [Card(str(reason))]
    except Outage:
        raise
    except Exception:
        log.exception("Task %s failed", call.tool)
        reply = [Card(task.t("turn-failed"))]
    return reply
