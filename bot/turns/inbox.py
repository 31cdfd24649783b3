"""Stored updates, on their way to the process that serves their learner."""

import asyncio
from collections.abc import Sequence
from contextlib import AbstractAsyncContextManager

from bot.incoming import Channel, Incoming
from bot.store import Share
from bot.turns import queues
from bot.turns.tutor import Job, Tutor

DUTY = "tutorbot_turns"
MOST_IN_HAND = 1000
"""Of a shared inbox, so that a process that joins finds work left."""
QUICK_SECONDS = 0.01
"""A process that is alone starts a turn at once. One that commits within this time needs no commit to store it."""


class Inbox:
    def __init__(self, tutor: Tutor, channel: Channel) -> None:
        self._tutor = tutor
        self._channel = channel
        self._db = tutor.host.db
        self._in_hand: dict[str, Incoming] = {}

    async def receive(self, updates: Sequence[Incoming]) -> None:
        """When this returns, each is stored or has been handled, and may be acknowledged."""
        if not self._db.shared and (turns := self._submit(updates)):
            done, _ = await asyncio.wait(turns, timeout=QUICK_SECONDS)
            handled = {turns[turn] for turn in done if not turn.cancelled() and not turn.exception()}
            updates = [incoming for incoming in updates if incoming.id not in handled]
        if updates:
            await self._db.commit(queues.received(updates, self._tutor.host.clock()))
            self._db.ring(DUTY)

    def serving(self) -> AbstractAsyncContextManager[None]:
        """Run the stored updates and tasks of this process's share of the learners."""
        return self._db.duty(DUTY, queues.SHARDS, self._catch_up, self._drop)

    async def _catch_up(self, share: Share) -> None:
        tutor = self._tutor
        if tutor.closing:
            return
        if share.checked:
            await self._balance(share)
            for task in await queues.unfinished(self._db, tutor.shards, [t.id for t in tutor.stored_tasks.values()]):
                if all(task.id != running.id for running in tutor.stored_tasks.values()):
                    tutor.start(task, self._channel)
        room = MOST_IN_HAND - len(self._in_hand) if self._db.shared else 2**62
        if room > 0:
            self._submit(await queues.unhandled(self._db, tutor.shards, list(self._in_hand), room))

    async def _balance(self, share: Share) -> None:
        """A surplus shard takes no more work, and is released once idle. One with a task in progress stays."""
        tasked = {queues.shard_of(task.key) for task in self._tutor.stored_tasks.values()}
        leaving = set(sorted(share.held - tasked)[: share.surplus])
        self._tutor.shards = share.held - leaving
        if idle := leaving - {queues.shard_of(incoming.key) for incoming in self._in_hand.values()}:
            await share.release(idle)

    def _submit(self, updates: Sequence[Incoming]) -> dict[asyncio.Task[list[Job]], str]:
        """The turns that this queued, each with its update's id."""
        turns = {}
        for incoming in updates:
            if incoming.id not in self._in_hand and not self._tutor.closing:
                self._in_hand[incoming.id] = incoming
                turns[turn := self._tutor.submit(incoming, self._channel)] = incoming.id
                turn.add_done_callback(lambda turn: self._in_hand.pop(turns[turn]))
        return turns

    async def _drop(self) -> None:
        """Queued turns may go on: each counts once, and none passes an earlier one."""
        self._tutor.shards = set()
        for job in self._tutor.stored_tasks:
            job.cancel()
