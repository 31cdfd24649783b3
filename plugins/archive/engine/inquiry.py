"""What all the calls made for one question share. Two questions share nothing."""

import asyncio
import threading
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import count

from plugins.archive.answers.coverage import Coverage
from plugins.archive.engine.calls import Caller, Model, Price
from plugins.archive.engine.ledger import Cap, Ledger
from plugins.archive.engine.sandbox import Sandbox
from plugins.archive.pacing import SLICE_SECONDS, make_way
from plugins.archive.settings import Settings
from plugins.archive.sources.documents import Document

UNRESTED_PASSES = 100


@dataclass(slots=True)
class Progress:
    """The root's turn, and how many of the sub-calls that were asked for have ended."""

    turn: int = 0
    done: int = 0
    asked: int = 0


class Inquiry:
    def __init__(
        self,
        documents: Sequence[Document],
        settings: Settings,
        model: Model,
        price: Price,
        *,
        now: datetime,
        note: str = "",
    ) -> None:
        """`note` is told to every model that has a REPL."""
        self.documents, self.settings, self.now, self.note = documents, settings, now, note
        self.ledger = Ledger(settings)
        self.caller = Caller(model, price, self.ledger)
        self.coverage = Coverage()
        self.progress = Progress()
        self.failed: set[int] = set()
        self.cut_short: Cap | None = None
        width = settings.max_concurrent_subcalls
        self.slots = asyncio.Semaphore(width)
        # Each depth has places of its own, so parents that wait never keep their children out.
        self.repls: dict[int, asyncio.Semaphore] = defaultdict(lambda: asyncio.Semaphore(width))
        self._turnstile = asyncio.Lock()
        self._passes = count()
        self._loading = threading.Lock()

    def sandbox(self, documents: Sequence[Document]) -> Sandbox:
        return Sandbox(documents, self.settings, now=self.now, loading=self._loading)

    def closing(self, share: float) -> float:
        """The time cap ends with a stretch kept for the last extraction. This is the second `share` of the way in."""
        return self.settings.max_seconds - (1 - share) * min(60, self.settings.max_seconds / 4)

    async def single_file(self) -> None:
        """Let sub-calls through one at a time, behind other work, so that a batch never holds up a student.

        A long run also rests between them: their requests and replies, which cannot make way, would fill the loop.
        """
        async with self._turnstile:
            await make_way()
            if next(self._passes) > UNRESTED_PASSES:
                await asyncio.sleep(SLICE_SECONDS)
