"""Runs turns: each learner's in order, different learners' side by side, and the model's work outside the queue."""

import asyncio
import logging
import time
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from weakref import WeakValueDictionary

from bot.background import Background
from bot.context import Task
from bot.errors import Outage
from bot.events import Event
from bot.host import Host
from bot.incoming import Channel, Incoming, Outcome
from bot.people import Learner
from bot.store import outlast
from bot.texts import language_of
from bot.tools import Call
from bot.turns import queues
from bot.turns.commit import commit, split, tasks_of
from bot.turns.narration import narrate, to_voice
from bot.turns.play import Played, only
from bot.turns.tasks import perform

log = logging.getLogger(__name__)
DRAIN_SECONDS = 15
Job = asyncio.Task[None]


@dataclass(eq=False)
class Lane:
    """One learner's work in progress. It lives as long as some of that work holds it."""

    queue: asyncio.Lock = field(default_factory=asyncio.Lock)
    moves: int = 0
    narration: Job | None = None
    tasks: dict[Job, str] = field(default_factory=dict)
    """Each with the name of its tool."""


class Tutor:
    def __init__(self, host: Host) -> None:
        self.host = host
        self.post: Channel | None = None
        """The channel that reaches learners who are not the one asking, when Telegram is running."""
        self.shards = set(range(queues.SHARDS))
        """Whose stored updates, tasks and jobs this process runs."""
        self.stored_tasks: dict[Job, Incoming] = {}
        """Those that are running."""
        self.jobs = Background()
        self.closing = False
        self._lanes: WeakValueDictionary[str, Lane] = WeakValueDictionary()
        self._turns = Background()

    def serves(self, key: str) -> bool:
        return queues.shard_of(key) in self.shards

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

    def start(self, incoming: Incoming, channel: Channel) -> Job:
        """Run a task, behind the learner's earlier calls of the same tool."""
        assert incoming.call is not None
        lane = self._lane(incoming.key)
        ahead = [job for job, tool in lane.tasks.items() if tool == incoming.call.tool]
        job = self.jobs.start(self._work(ahead, incoming, channel))
        lane.tasks[job] = incoming.call.tool
        job.add_done_callback(lambda job: lane.tasks.pop(job))
        if channel.durable:
            self.stored_tasks[job] = incoming
            job.add_done_callback(self.stored_tasks.pop)
        return job

    def task(self, learner: Learner, incoming: Incoming, channel: Channel, started: list[Job] | None = None) -> Task:
        calls: Counter[str] = Counter()

        async def then(call: Call) -> None:
            calls[call.tool] += 1  # A task that runs again after a crash makes the same ids, which count once.
            update = {"id": f"{incoming.id}/{call.tool}.{calls[call.tool]}", "call": call}
            jobs = await asyncio.shield(self.submit(incoming.model_copy(update=update), channel))
            if started is not None:
                started.extend(jobs)

        return Task(self.host, learner, incoming, channel, then)

    async def close(self) -> None:
        """Finish the queued turns. Narrations are dropped, and what is stored waits for the next process."""
        self.closing = True
        await self.jobs.join(0)
        await self._turns.join(DRAIN_SECONDS)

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
            for via, part in split(outcome, channel, self.post):
                via.deliver(part)
            if incoming.in_person:
                self.host.health.answered(time.perf_counter() - arrived)
            for job, tool in lane.tasks.items():
                if tool in work.cancelled:
                    job.cancel()
            if self.closing or (channel.durable and not self.serves(incoming.key)):
                return []
            started = [self.start(task, channel) for task in tasks_of(incoming, work)]
            if turn and move == lane.moves and (events := to_voice(turn, outcome.events)):
                task = self.task(turn.learner, incoming, channel)
                lane.narration = self.jobs.start(self._narrate(lane, task, outcome, events))
                started.append(lane.narration)
            return started

    async def _commit(self, incoming: Incoming, channel: Channel) -> Played | None:
        """A stored update is never passed over, so its learner's order holds even if two processes run it."""
        attempt = partial(commit, self.host, incoming, channel, self.post)
        if channel.durable:
            return await outlast(attempt, lambda: channel.notify(incoming, "store-delayed"))
        try:
            return await attempt()
        except Outage as outage:
            log.error("%s", outage)
            return only(incoming, self.host.loaded.texts[language_of(incoming.locale)]("cannot-store"))

    async def _narrate(self, lane: Lane, task: Task, outcome: Outcome, events: Sequence[Event]) -> None:
        try:
            if text := await narrate(task, events):
                task.channel.narrate(outcome, text)
        except Outage as outage:
            log.debug("No narration: %s", outage)
        finally:
            if lane.narration is asyncio.current_task():
                lane.narration = None

    async def _work(self, ahead: list[Job], incoming: Incoming, channel: Channel) -> None:
        started: list[Job] = []
        if ahead:
            await asyncio.wait(ahead)
        await perform(self.host, incoming, lambda learner: self.task(learner, incoming, channel, started))
        if channel.durable:
            await outlast(lambda: self.host.db.commit(queues.finished(incoming)))
        elif started:
            await asyncio.wait(started)
