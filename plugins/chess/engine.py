"""A small pool of kept Stockfish processes.

Every search has a node limit, one thread and a cleared hash, so the same question always gets the same answer. That
makes it safe to remember answers, and to work them out while the child thinks.
"""

import asyncio
import os
from collections import OrderedDict, deque
from collections.abc import Sequence
from typing import Self

from chess import Board, Move
from chess.engine import Cp, Mate

from plugins.chess.rules.grading import Line
from plugins.chess.rules.positions import ending, recent
from plugins.chess.uci import Engine

REMEMBERED = 2048

Question = tuple[str, tuple[str, ...], int, tuple[str, ...]]


class Engines:
    def __init__(self, path: str, size: int | None = None) -> None:
        self.engines = [Engine(path) for _ in range(size or min(4, os.process_cpu_count() or 1))]
        # Last in, first out: a second process starts only once two searches overlap.
        self._idle = list(self.engines)
        self._free = asyncio.Semaphore(len(self.engines))  # Unlike a Queue, it serves its waiters in order.
        self._answers: OrderedDict[Question, asyncio.Task[Line]] = OrderedDict()
        self._running: set[asyncio.Task[Line]] = set()
        self._later: deque[tuple[Board, int]] = deque(maxlen=REMEMBERED // 4)
        self._closed = False
        self.unhurried = asyncio.Semaphore(len(self.engines))
        """Held by long jobs for each step, so that a live move queues behind a search or two and never a whole game."""

    async def best(self, board: Board, nodes: int) -> Line:
        """The best line. Where the game is over there is none, and the score says how it ended."""
        if over := ending(board):
            return Line(Mate(0) if over == "checkmate" else Cp(0), ())
        return await self.search(board, nodes)

    async def search(self, board: Board, nodes: int, among: Sequence[Move] = ()) -> Line:
        """The best line that starts with any move or with one of `among`."""
        return await asyncio.shield(self._ask(board, nodes, among))

    def ponder(self, board: Board, nodes: int) -> None:
        """Search a position when nobody is waiting for an engine, so that the answer is ready."""
        self._later.append((recent(board), nodes))
        self._use_lull()

    async def settle(self) -> None:
        """Wait until nothing is being searched or pondered."""
        while self._running:
            await asyncio.wait(self._running)

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        self._closed = True
        await self.settle()
        for engine in self.engines:
            await engine.stop()

    def _ask(self, board: Board, nodes: int, among: Sequence[Move]) -> asyncio.Task[Line]:
        board = board.copy(stack=min(100, board.halfmove_clock))
        if not all(board.move_stack):  # UCI has no null move.
            board.clear_stack()
        history, choices = (tuple(move.uci() for move in moves) for moves in (board.move_stack, among))
        question = (board.root().fen(shredder=board.chess960), history, nodes, choices)
        task = self._answers.get(question)
        if task is None or (task.done() and (task.cancelled() or task.exception())):
            task = self._answers[question] = asyncio.create_task(self._run(board, nodes, among))
            self._running.add(task)
            task.add_done_callback(self._finished)
        self._answers.move_to_end(question)
        if len(self._answers) > REMEMBERED:
            self._answers.popitem(last=False)
        return task

    async def _run(self, board: Board, nodes: int, among: Sequence[Move]) -> Line:
        async with self._free:
            engine = self._idle.pop()
            try:
                return await engine.search(board, nodes, among)
            finally:
                if self._closed:  # A turn from before a reload still gets its answer, and leaves no process behind.
                    await engine.stop()
                self._idle.append(engine)

    def _finished(self, task: asyncio.Task[Line]) -> None:
        self._running.discard(task)
        if not task.cancelled() and task.exception():  # Whoever waits for it is told; a ponder has nobody.
            self._later.clear()
        self._use_lull()

    def _use_lull(self) -> None:
        while self._later and not self._running and not self._closed:
            board, nodes = self._later.popleft()
            if not ending(board):
                self._ask(board, nodes, ())
