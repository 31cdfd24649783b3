"""Runs turns: each learner's in order, different learners' side by side, and the model's work outside the queue."""

import asyncio
import logging
import time
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from weakref import WeakValueDictionary

from bot import people
from bot.background import Background
from bot.cards import Card
from bot.context import Task, Work
from bot.errors import Refusal
from bot.events import Event
from bot.host import Host
from bot.incoming import Channel, Incoming, Message, Outcome
from bot.model.gate import Unavailable
from bot.people import Learner
from bot.store import Conflict
from bot.texts import language_of
from bot.tools import Call
from bot.turns import queues
from bot.turns.narration import narrate, to_voice
from bot.turns.play import Played, play

log = logging.getLogger(__name__)
ATTEMPTS = 5
Job = asyncio.Task[None]


@dataclass(eq=False)
class Lane:
    """One learner's work in progress. It lives as long as some of that work holds it."""

    queue: asyncio.Lock = field(default_factory=asyncio.Lock)
    moves: int = 0
    narration: Job | None = None
    tasks: defaultdict[str, list[Job]] = field(default_factory=lambda: defaultdict(list))


class Tutor:
    def __init__(self, host: Host) -> None:
        self.host = host
        self.post: Channel | None = None
        """The channel that reaches learners who are not the one asking, when Telegram is running."""
        self._lanes: WeakValueDictionary[str, Lane] = WeakValueDictionary()
        self._turns = Background()
        self.jobs = Background()
        self._closing = False

    async def receive(self, updates: Sequence[Incoming], channel: Channel) -> None:
        """Store updates, and start on them. When this returns they may be acknowledged."""
        await self.host.db.commit(queues.received(updates, self.host.clock()))
        for incoming in updates:
            self.submit(incoming, channel)

    async def resume(self, channel: Channel) -> None:
        """Take up what the last process left."""
        self.post = channel
        channel.deliver(Outcome("", [], await queues.unsent(self.host.db)))
        for task in await queues.unfinished(self.host.db):
            self._start(self._lane(task.key), task, channel)
        for incoming in await queues.unhandled(self.host.db):
            self.submit(incoming, channel)

    def submit(self, incoming: Incoming, channel: Channel) -> asyncio.Task[list[Job]]:
        """Queue a turn. Its result, once it has committed, is the work that it started."""
        lane = self._lane(incoming.key)
        if incoming.in_person:
            lane.moves += 1
            if lane.narration:
                lane.narration.cancel()
        return self._turns.start(self._turn(lane, lane.moves, incoming, channel))

    async def handle(self, incoming: Incoming, channel: Channel) -> None:
        """Run a turn, and wait until its narration and tasks have settled."""
        if started := await asyncio.shield(self.submit(incoming, channel)):
            await asyncio.wait(started)

    async def close(self) -> None:
        """Finish the queued turns. Narrations are dropped, and stored tasks wait for the next start."""
        self._closing = True
        await self.jobs.join(0)
        await self._turns.join()

    def _lane(self, key: str) -> Lane:
        return self._lanes.setdefault(key, Lane()) if key else Lane()

    async def _turn(self, lane: Lane, move: int, incoming: Incoming, channel: Channel) -> list[Job]:
        arrived = time.perf_counter()
        async with lane.queue:
            if not (played := await self._commit(incoming, channel)):
                return []
            outcome, work, turn = played.outcome, played.work, played.turn
            for action in work.after:
                action()
            own, others = self._split(outcome, channel)
            channel.deliver(own)
            if incoming.in_person:
                self.host.health.seconds.append(time.perf_counter() - arrived)
            if others.messages and self.post:
                self.post.deliver(others)
            for name in work.cancelled:
                for job in lane.tasks[name]:
                    job.cancel()
            if self._closing:
                return []
            started = [self._start(lane, task, channel) for task in _tasks(incoming, work)]
            if turn and move == lane.moves and (events := to_voice(turn, outcome.events)):
                task = self.task(turn.learner, incoming, channel)
                lane.narration = self.jobs.start(self._narrate(lane, task, outcome, events))
                started.append(lane.narration)
            return started

    async def _commit(self, incoming: Incoming, channel: Channel) -> Played | None:
        """The committed turn; an apology in its place where it fails; None for a duplicate."""
        refusal, mark = None, queues.handled(incoming, self.host.clock())
        for attempt in range(1, ATTEMPTS + 1):
            try:
                played = await play(self.host, incoming, channel, refusal)
                own, others = self._split(played.outcome, channel)
                statements = [mark, *played.work.statements, *channel.record(own)]
                if others.messages and self.post:
                    statements += self.post.record(others)
                if channel.durable and played.work.tasks:
                    statements.append(queues.started(_tasks(incoming, played.work)))
                if incoming.key:
                    await self.host.db.commit(*statements)
                return played
            except Conflict as conflict:
                if conflict.failed is mark:
                    return None
                if attempt == ATTEMPTS - 1:
                    refusal = await self._apology(incoming)
            except Refusal as reason:
                refusal = str(reason)
            except Exception:
                log.exception("Turn %s failed", incoming.id)
                if refusal is not None:
                    break
                self._count_failure(incoming)
                refusal = await self._apology(incoming)
        text = self.host.loaded.texts[language_of(incoming.locale)]("cannot-store")
        told = [Message(id="", to=incoming.key, card=Card(text))] * incoming.in_person
        return Played(Outcome(incoming.key, [], told), Work())

    def _count_failure(self, incoming: Incoming) -> None:
        if incoming.profile == "cron":
            self.host.health.failed_jobs += 1
        else:
            self.host.health.failed_turns += 1

    async def _apology(self, incoming: Incoming) -> str:
        try:
            learner = await people.load(self.host.db, incoming.key)
        except Exception:
            learner = None
        return self.host.loaded.texts[learner.lang if learner else language_of(incoming.locale)]("turn-failed")

    def _split(self, outcome: Outcome, channel: Channel) -> tuple[Outcome, Outcome]:
        """What the turn's own channel delivers, and the messages for other learners that must go by Telegram."""
        if self.post in (None, channel):
            return outcome, Outcome("", [], [])
        own = [message for message in outcome.messages if message.to == outcome.key]
        others = [message for message in outcome.messages if message.to != outcome.key]
        return replace(outcome, messages=own), Outcome("", [], others)

    async def _narrate(self, lane: Lane, task: Task, outcome: Outcome, events: Sequence[Event]) -> None:
        try:
            if text := await narrate(task, events):
                task.channel.narrate(outcome, text)
        finally:
            if lane.narration is asyncio.current_task():
                lane.narration = None

    def task(self, learner: Learner, incoming: Incoming, channel: Channel, started: list[Job] | None = None) -> Task:
        calls: Counter[str] = Counter()

        async def then(call: Call) -> None:
            calls[call.tool] += 1  # A task that runs again after a crash makes the same ids, which count once.
            update = {"id": f"{incoming.id}/{call.tool}.{calls[call.tool]}", "call": call}
            jobs = await asyncio.shield(self.submit(incoming.model_copy(update=update), channel))
            if started is not None:
                started.extend(jobs)

        return Task(self.host, learner, incoming, channel, then)

    def _start(self, lane: Lane, incoming: Incoming, channel: Channel) -> Job:
        assert incoming.call is not None
        line = lane.tasks[incoming.call.tool]
        job = self.jobs.start(self._work(lane, list(line), incoming, incoming.call, channel))
        line.append(job)
        job.add_done_callback(line.remove)
        return job

    async def _work(self, lane: Lane, ahead: list[Job], incoming: Incoming, call: Call, channel: Channel) -> None:
        started: list[Job] = []
        try:
            if ahead:
                await asyncio.wait(ahead)
            learner = await people.load(self.host.db, incoming.key) if incoming.key else Learner("")
            if learner:
                await _perform(self.task(learner, incoming, channel, started), call)
        finally:
            if channel.durable and not (self._closing and _cancelled()):
                await self.host.db.commit(queues.finished(incoming))
        if started and not channel.durable:
            await asyncio.wait(started)


def _tasks(incoming: Incoming, work: Work) -> list[Incoming]:
    blank = {"text": None, "press": None}
    return [
        incoming.model_copy(update=blank | {"id": f"{incoming.id}/{number}", "call": call})
        for number, call in enumerate(work.tasks)
    ]


async def _perform(task: Task, call: Call) -> None:
    try:
        tool = task.host.registry.tools[call.tool]
        reply = await tool(task, **tool.bind(call))
    except Unavailable as error:
        reply = [Card(task.t(f"model-{error.reason}"))]
    except Refusal as reason:
        reply = [Card(str(reason))]
    except Exception:
        log.exception("Task %s failed", call.tool)
        reply = [Card(task.t("turn-failed"))]
    if reply:
        await task.say(*reply)


def _cancelled() -> bool:
    job = asyncio.current_task()
    return bool(job and job.cancelling())
