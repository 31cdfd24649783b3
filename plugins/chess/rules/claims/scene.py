"""All that is true of one turn's chess, against which a model's words are checked."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

import chess
from chess import Board, Color, Move, Piece, Square

from plugins.chess.rules.grading import win_chance
from plugins.chess.rules.positions import after, ending
from plugins.chess.rules.tactics import taken, threats
from plugins.chess.rules.terms import FINE, Grade
from plugins.chess.rules.verdicts import Verdict


class Step(NamedTuple):
    board: Board
    move: Move

    @property
    def side(self) -> Color:
        return self.board.turn

    @property
    def mover(self) -> Piece | None:
        return self.board.piece_at(self.move.from_square)

    @property
    def victim(self) -> Piece | None:
        kind = taken(*self)
        return Piece(kind, not self.side) if kind else None

    @property
    def checks(self) -> bool:
        return self.board.gives_check(self.move)


@dataclass
class Scene:
    child: Color
    letters: str
    start: Board
    made: list[Step] = field(default_factory=list)
    """The moves really played from `start`, the child's first."""
    coming: list[Step] = field(default_factory=list)
    """What the card says can follow the child's move."""
    missed: list[Step] = field(default_factory=list)
    """A better move than the child's, and what the card says would have followed."""
    key: Step | None = None
    """The move that starts the trick or the mate."""
    trick: str | None = None
    mate_in: int | None = None
    lost: Piece | None = None
    """The piece that is hanging or won, of either side."""
    marked: tuple[Square, ...] = ()
    """The squares that the trick's arrows join."""
    grade: Grade | None = None
    praised: bool = False
    chance: float | None = None
    """The child's, to win, after their move."""
    result: str | None = None
    """For the child: `win`, `draw` or `loss`."""

    @property
    def tutor(self) -> Color:
        return not self.child

    @property
    def played(self) -> Step | None:
        return self.made[0] if self.made else None

    @property
    def best(self) -> Step | None:
        return self.missed[0] if self.missed else self.played

    @property
    def steps(self) -> list[Step]:
        return [*self.made, *self.coming, *self.missed]

    def line_from(self, step: Step) -> list[Step]:
        """A move and what follows it."""
        lines = ([*self.made[:1], *self.coming], self.made[1:], self.missed)
        return [later for line in lines if step in line for later in line[line.index(step) :]]

    @cached_property
    def nameable(self) -> list[Step]:
        """Those on the card, and the captures that follow. A line's other moves would be named only by chance."""
        return [step for step in self.steps if step in (*self.made, self.best, self.key) or step.victim]

    @cached_property
    def present(self) -> list[Board]:
        """The positions since the child's move."""
        return [after(*step) for step in self.made] or [self.start]

    @cached_property
    def boards(self) -> list[Board]:
        """The positions that may be described."""
        return [self.start, *self.present, *(after(*step) for step in (self.best, self.key) if step)]

    @property
    def faulty(self) -> bool:
        return self.grade is not None and self.grade not in FINE

    @property
    def mated(self) -> Color | None:
        """The side that is mated, or is about to be."""
        if self.key and self.mate_in and self.key not in self.missed:
            return not self.key.side
        return self.present[-1].turn if self.present[-1].is_checkmate() else None

    @cached_property
    def cast(self) -> set[tuple[Piece | None, Square]]:
        """The pieces that have a part in the turn, on each square that they stand on."""
        cast = {(self.start.piece_at(square), square) for square in self.start.checkers()}
        rescued = self.played and self.played.move.from_square
        steps = [step for step in self.nameable if not (self.praised and step in self.missed)]
        moved = self.played and self.played.move.to_square
        steps += [step for step in openings([self.start]) if step.move.to_square == rescued]
        steps += [step for step in openings(self.present[:1]) if step.move.from_square == moved]
        for board, move in steps:
            changed = chess.SquareSet(board.occupied ^ (then := after(board, move)).occupied) | {move.to_square}
            cast |= {(position.piece_at(square), square) for position in (board, then) for square in changed}
        if self.key:
            board = after(*self.key)
            helpers = board.attackers(self.key.side, self.key.move.to_square) if board.is_checkmate() else ()
            cast |= {(board.piece_at(square), square) for square in (*self.marked, *helpers)}
        return cast


def openings(boards: list[Board]) -> list[Step]:
    """The captures that would pay, for either side."""
    return [Step(*threat) for board in boards for side in chess.COLORS for threat in threats(board, side)]


def scene_of(board: Board, verdict: Verdict, letters: str, reply: Move | None = None) -> Scene:
    """A judged move: only what its card rests on, since the far end of an engine's line is guesswork."""
    move, reason = verdict.played.moves[0], verdict.reason
    trick = reason.kind.partition("-")[2]
    plies = {"": 1, "capture": 1, "fork": 3, "skewer": 3}.get(trick, 5) if reason.move else 1
    answer = (reason.move,) if reason.against and reason.move else ()
    line = verdict.played.moves if verdict.played.moves[1:][: len(answer)] == answer else (move, *answer)
    played, *coming = _steps(board, line[: 1 if reason.missed else plies + len(answer)])
    missed = _steps(board, verdict.best.moves[: plies if reason.missed else 1]) if move != verdict.best.moves[0] else []
    victim = verdict.hangs or (reason.piece if reason.move else None)
    return Scene(
        child=board.turn,
        letters=letters,
        start=board,
        made=[played, *([Step(after(board, move), reply)] if reply else [])],
        coming=coming,
        missed=missed,
        key=coming[0] if answer else missed[0] if reason.missed and missed else played,
        trick=trick,
        mate_in=reason.mate_in,
        lost=Piece(victim, board.turn if reason.against or verdict.hangs else not board.turn) if victim else None,
        marked=tuple(square for ray in reason.rays for square in ray),
        grade=verdict.grade,
        praised=verdict.praised,
        chance=win_chance(verdict.played.score),
        result={"checkmate": "win", None: None}.get(ending(after(board, move)), "draw"),
    )


def _steps(board: Board, line: tuple[Move, ...]) -> list[Step]:
    return [Step(after(board, *line[:ply]), move) for ply, move in enumerate(line)]
