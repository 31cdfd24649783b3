"""One Stockfish process."""

import asyncio
import logging
import re
from collections.abc import Sequence

from chess import Board, Move
from chess.engine import Cp, EngineError, Limit, Mate, UciProtocol

from plugins.chess.rules.grading import Line, on_lichess_scale
from plugins.chess.stockfish import NoEngine

log = logging.getLogger(__name__)

LINE_PLIES = 12
PATIENCE = 15  # Seconds, after which an engine counts as hung. The longest search takes a fraction of one.

_REPORT = re.compile(r"info (?!string).*\bscore (?P<unit>cp|mate) (?P<value>-?\d+).* pv (?P<moves>.+)")


class _Protocol(UciProtocol):
    """Keeps each report as text. python-chess would play out every line, which costs a tenth of a verdict."""

    def __init__(self) -> None:
        super().__init__()
        self.reports: list[re.Match[str]] = []

    def line_received(self, line: str) -> None:
        if report := _REPORT.match(line):
            self.reports.append(report)


class Engine:
    """Started when first needed, and again after it dies."""

    def __init__(self, path: str) -> None:
        self._path = path
        self._running: tuple[asyncio.SubprocessTransport, _Protocol] | None = None

    @property
    def pid(self) -> int | None:
        return self._running[0].get_pid() if self._running else None

    async def search(self, board: Board, nodes: int, among: Sequence[Move]) -> Line:
        for _ in range(2):
            try:
                async with asyncio.timeout(PATIENCE):
                    return await self._search(board, nodes, among)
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
        return protocol

    async def _search(self, board: Board, nodes: int, among: Sequence[Move]) -> Line:
        """The node limit often leaves the last score a bound. Even so it is the best guess, worth twice the nodes."""
        protocol = self._running[1] if self._running else await self._start()
        protocol.reports.clear()
        await protocol.play(board, Limit(nodes=nodes), game=object(), root_moves=among or None)
        if not protocol.reports:
            raise EngineError("no line in a position that has moves")
        last, moves = protocol.reports[-1], protocol.reports[-1]["moves"].split()
        earlier = (report["moves"].split() for report in reversed(protocol.reports))
        # A bound comes with a move or two, and an earlier pass may show how they go on.
        moves = next((line for line in earlier if line[2:] and line[: len(moves)] == moves), moves)
        value = int(last["value"])
        if last["unit"] == "cp" and normalises(protocol.id.get("name", "")):
            value = on_lichess_scale(value)
        return Line(Cp(value) if last["unit"] == "cp" else Mate(value), tuple(map(Move.from_uci, moves[:LINE_PLIES])))


def normalises(name: str) -> bool:
    """From Stockfish 15.1 on, 100 centipawns are not a pawn, but an even chance to win."""
    version = re.match(r"Stockfish (\d{1,2})(?:\.(\d+))?\b", name)
    return not version or (int(version[1]), int(version[2] or 0)) >= (15, 1)
