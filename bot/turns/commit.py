"""Computing a turn and committing it, once, whatever goes wrong in it."""

import asyncio
import logging
from dataclasses import replace

from bot import people
from bot.context import Work
from bot.errors import Outage, Refusal
from bot.host import Host
from bot.incoming import Channel, Incoming, Outcome
from bot.store import Conflict
from bot.texts import language_of
from bot.turns import queues
from bot.turns.play import Played, only, play

log = logging.getLogger(__name__)
ATTEMPTS = 5
TURN_SECONDS = 60


async def commit(host: Host, incoming: Incoming, channel: Channel, post: Channel | None) -> Played | None:
    """The committed turn; an apology in its place where it fails; None for a duplicate. Raises Outage."""
    refusal = None
    for attempt in range(1, ATTEMPTS + 1):
        try:
            async with asyncio.timeout(TURN_SECONDS):
                played = await play(host, incoming, channel, refusal)
            return await _store(host, incoming, played, channel, post)
        except Conflict:
            if attempt == ATTEMPTS - 1:
                refusal = await _apology(host, incoming)
        except Refusal as reason:
            refusal = str(reason)
        except Outage:
            raise
        except Exception:
            log.exception("Turn %s failed", incoming.id)
            if refusal is not None:
                break
            host.health.failed_jobs += incoming.profile == "cron"
            host.health.failed_turns += incoming.profile != "cron"
            refusal = await _apology(host, incoming)
    # The learner's own row is at fault, so only the mark and the apology are stored.
    return await _store(host, incoming, only(incoming, await _apology(host, incoming)), channel, post)


def split(outcome: Outcome, channel: Channel, post: Channel | None) -> list[tuple[Channel, Outcome]]:
    """What the turn's own channel delivers, and the messages for other learners that must go by the post."""
    if post is None or post is channel:
        return [(channel, outcome)]
    own = [message for message in outcome.messages if message.to == outcome.key]
    others = [message for message in outcome.messages if message.to != outcome.key]
    return [(channel, replace(outcome, messages=own)), (post, Outcome("", [], others))]


def tasks_of(incoming: Incoming, work: Work) -> list[Incoming]:
    blank = {"text": None, "press": None}
    return [
        incoming.model_copy(update=blank | {"id": f"{incoming.id}/{number}", "call": call})
        for number, call in enumerate(work.tasks)
    ]


async def _store(
    host: Host, incoming: Incoming, played: Played, channel: Channel, post: Channel | None
) -> Played | None:
    mark = queues.handled(incoming, host.clock())
    statements = [mark, *played.work.statements]
    statements += [record for via, part in split(played.outcome, channel, post) for record in via.record(part)]
    if played.work.cancelled:
        statements.append(queues.cancelled(incoming.key, played.work.cancelled))
    if channel.durable and played.work.tasks:
        statements.append(queues.started(tasks_of(incoming, played.work)))
    try:
        if incoming.key:
            await host.db.commit(*statements)
    except Conflict as conflict:
        if conflict.failed is not mark:
            raise
        return None
    return played


async def _apology(host: Host, incoming: Incoming) -> str:
    try:
        learner = await people.load(host.db, incoming.key)
    except Exception:
        learner = None
    return host.loaded.texts[learner.lang if learner else language_of(incoming.locale)]("turn-failed")
