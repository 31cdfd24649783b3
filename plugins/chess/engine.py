"""A small pool of kept Stockfish processes.

Every search has a node limit, one thread and a cleared hash, so the same question always gets the same answer. That
makes it safe to remember answers, and to work them out while the child thinks.
"""

import asyncio
import logging
import os
import re
from collections import OrderedDict, deque
from collections.abc import Sequence
from typing import Self

from chess import Board, Move
from chess.engine import INFO_SCORE, Cp, EngineError, InfoDict, Limit, Mate, Score, UciProtocol

from plugins.chess.rules.grading import Line
from plugins.chess.rules.positions import ending, recent
from plugins.chess.stockfish import NoEngine

log = logging.getLogger(__name__)

LINE_PLIES = 12
REMEMBERED = 1024
PATIENCE = 15  # Seconds, after which an engine counts as hung. The longest search takes a fraction of one.

Question = tuple[str, tuple[str, ...], int, int, tuple[str, ...]]


class _Protocol(UciProtocol):
    """Keeps each line of play as text. Only the last is wanted, and parsing them all costs a tenth of a verdict."""

    def __init__(self) -> None:
        super().__init__()
        self.variations: list[str] = []

    def line_received(self, line: str) -> None:
        if line.startswith("info depth") and " score " in line:
            self.variations.append(line.partition(" pv ")[2])


class Engine:
    """One process, started when first needed and again after it dies."""

    def __init__(self, path: str) -> None:
        self._path = path
        self._running: tuple[asyncio.SubprocessTransport, _Protocol] | None = None
        self._scale = 1.0

    @property
    def pid(self) -> int | None:
        return self._running[0].get_pid() if self._running else None

    async def search(self, board: Board, nodes: int, lines: int, among: Sequence[Move]) -> list[Line]:
        for _ in range(2):
            try:
                async with asyncio.timeout(PATIENCE):
                    return await self._search(board, nodes, lines, among)
            except (RuntimeError, OSError) as error:  # These cover EngineError, uvloop's closed pipe and a timeout.
                log.warning("Stockfish failed and will be started again: %r", error)
                await self.stop()
        raise NoEngine(f"{self._path} does not answer as a UCI engine")

    async def stop(self) -> None:
        if running := self._running:
            self._running = None
            running[0].close()
            await running[1].returncode

    async def _start(self) -> _Protocol:
        self._running = await _Protocol.popen(self._path)
        protocol = self._running[1]
        await protocol.initialize()
        await protocol.configure({"Threads": 1, "Hash": 2})
        self._scale = scale_of(protocol.id.get("name", ""))
        return protocol

    async def _search(self, board: Board, nodes: int, lines: int, among: Sequence[Move]) -> list[Line]:
        protocol = self._running[1] if self._running else await self._start()
        protocol.variations.clear()
        analysis = await protocol.analysis(
            board, Limit(nodes=nodes), multipv=lines, game=object(), info=INFO_SCORE, root_moves=among or None
        )
        with analysis:
            infos = [info async for info in analysis if "score" in info]
        reports = list(zip(infos, protocol.variations, strict=True))
        passes = [reports[at : at + lines] for at, info in enumerate(infos) if info.get("multipv", 1) == 1]
        passes = [found for found in passes if len(found) == lines and all(moves for _, moves in found)]
        if not passes:
            raise EngineError("no line in a position that has moves")
        last = next((found for found in reversed(passes) if _settled([info for info, _ in found])), passes[-1])
        return [
            Line(self._rescaled(info["score"].relative), tuple(map(Move.from_uci, moves.split()[:LINE_PLIES])))
            for info, moves in last
        ]

    def _rescaled(self, score: Score) -> Score:
        return score if score.is_mate() else Cp(round(score.score(mate_score=0) * self._scale))


def _settled(batch: list[InfoDict]) -> bool:
    """The node limit cuts the last pass short, which leaves bounds for scores, or lines of unequal depth."""
    return all(
        info.get("depth") == batch[0].get("depth") and "lowerbound" not in info and "upperbound" not in info
        for info in batch
    )


def scale_of(name: str) -> float:
    """Stockfish 15.1 shrank its centipawns; the win chance formula was fitted to the earlier ones."""
    version = re.match(r"Stockfish (\d{1,2})(?:\.(\d+))?\b", name)
    return 1.0 if version and (int(version[1]), int(version[2] or 0)) < (15, 1) else 1.5


class Engines:
    def __init__(self, path: str, size: int | None = None) -> None:
        self.engines = [Engine(path) for _ in range(size or min(4, os.cpu_count() or 1))]
        # Last in, first out: a second process starts only once two searches overlap.
        self._idle = list(self.engines)
        self._free = asyncio.Semaphore(len(self.engines))  # Unlike a Queue, it serves its waiters in order.
        self._answers: OrderedDict[Question, asyncio.Task[list[Line]]] = OrderedDict()
        self._running: set[asyncio.Task[list[Line]]] = set()
        self._later: deque[tuple[Board, int]] = deque(maxlen=REMEMBERED // 4)
        self._closed = False
        self.unhurried = asyncio.Lock()
        """Held by long jobs for each step, so that together they take one engine and leave the rest to live moves."""

    async def best(self, board: Board, nodes: int) -> Line:
        """The best line. Where the game is over there is none, and the score says how it ended."""
        if over := ending(board):
            return Line(Mate(0) if over == "checkmate" else Cp(0), ())
        return (await self.search(board, nodes))[0]

    async def search(self, board: Board, nodes: int, *, lines: int = 1, among: Sequence[Move] = ()) -> list[Line]:
        """The best `lines` lines, best first, that start with any move or with one of `among`."""
        return await asyncio.shield(self._ask(board, nodes, lines, among))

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

    def _ask(self, board: Board, nodes: int, lines: int, among: Sequence[Move]) -> asyncio.Task[list[Line]]:
        board = board.copy(stack=min(100, board.halfmove_clock))
        if not all(board.move_stack):  # UCI has no null move.
            board.clear_stack()
        lines = min(lines, len(among) or board.legal_moves.count()) if lines > 1 else 1
        history, choices = (tuple(move.uci() for move in moves) for moves in (board.move_stack, among))
        question = (board.root().fen(shredder=board.chess960), history, nodes, lines, choices)
        task = self._answers.get(question)
        if task is None or (task.done() and (task.cancelled() or task.exception())):
            task = self._answers[question] = asyncio.create_task(self._run(board, nodes, lines, among))
            self._running.add(task)
            task.add_done_callback(self._finished)
        self._answers.move_to_end(question)
        if len(self._answers) > REMEMBERED:
            self._answers.popitem(last=False)
        return task

    async def _run(self, board: Board, nodes: int, lines: int, among: Sequence[Move]) -> list[Line]:
        async with self._free:
            engine = self._idle.pop()
            try:
                return await engine.search(board, nodes, lines, among)
            finally:
                if self._closed:  # A turn from before a reload still gets its answer, and leaves no process behind.
                    await engine.stop()
                self._idle.append(engine)

    def _finished(self, task: asyncio.Task[list[Line]]) -> None:
        self._running.discard(task)
        if not task.cancelled() and task.exception():  # Whoever waits for it is told; a ponder has nobody.
            self._later.clear()
        self._use_lull()

    def _use_lull(self) -> None:
        while self._later and not self._running and not self._closed:
            board, nodes = self._later.popleft()
            if not ending(board):
                self._ask(board, nodes, 1, ())
