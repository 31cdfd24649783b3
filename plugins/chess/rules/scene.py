"""All that is true of one turn's chess, against which a model's words are checked."""

from dataclasses import dataclass, field
from typing import NamedTuple

from chess import Board, Color, Move, Piece

from plugins.chess.rules.positions import after, ending
from plugins.chess.rules.terms import FINE, Grade
from plugins.chess.rules.verdicts import Verdict


class Step(NamedTuple):
    board: Board
    move: Move


@dataclass
class Scene:
    child: Color
    letters: str
    boards: list[Board]
    """The positions that may be described."""
    steps: list[Step] = field(default_factory=list)
    """The moves that the card rests on."""
    made: list[Step] = field(default_factory=list)
    """Those that were really played, the child's first."""
    best: Step | None = None
    grade: Grade | None = None
    praised: bool = False
    result: str | None = None
    """For the child: `win`, `draw` or `loss`."""
    lost: Piece | None = None
    """The piece that is hanging or won, of either side."""
    trick: str | None = None
    mate_in: int | None = None
    key: Step | None = None
    """The move that starts the trick or the mate."""

    @property
    def played(self) -> Step | None:
        return self.made[0] if self.made else None

    @property
    def nameable(self) -> list[Step]:
        """Those on the card, and the captures that follow. A line's other moves would be named only by chance."""
        shown = (*self.made, self.best, self.key)
        return [step for step in self.steps if step in shown or step.board.is_capture(step.move)]

    def seen(self, *, real: bool) -> list[Board]:
        """With `real`, only the positions that stood on the board."""
        return [self.boards[0], *(after(*step) for step in self.made)] if real else self.boards

    @property
    def faulty(self) -> bool:
        return self.grade is not None and self.grade not in FINE


def scene_of(board: Board, verdict: Verdict, letters: str, reply: Move | None = None) -> Scene:
    """A judged move: only what its card rests on, since the far end of an engine's line is guesswork."""
    move, reason = verdict.played.moves[0], verdict.reason
    trick = reason.kind.partition("-")[2]
    played, best = Step(board, move), Step(board, verdict.best.moves[0])
    made = [played, *([Step(after(board, move), reply)] if reply else [])]
    steps = [*made, best]
    against = reason.against
    line = verdict.best.moves if reason.missed else verdict.played.moves
    key = Step(after(board, move), reason.move) if against and reason.move else Step(board, line[0])
    if reason.move:
        plies = against + {"weaker": 1, "capture": 1, "fork": 3, "skewer": 3}.get(trick or reason.kind, 5)
        steps += [key, *(Step(after(board, *line[:ply]), line[ply]) for ply in range(1, min(plies, len(line))))]
    victim = verdict.hangs or (reason.piece if reason.move else None)
    return Scene(
        child=board.turn,
        letters=letters,
        boards=[board, *(after(*step) for step in (*steps[:3], key))],
        steps=steps,
        made=made,
        best=best,
        grade=verdict.grade,
        praised=verdict.praised,
        lost=Piece(victim, board.turn if against or verdict.hangs else not board.turn) if victim else None,
        trick=trick,
        result={"checkmate": "win", None: None}.get(ending(after(board, move)), "draw"),
        mate_in=reason.mate_in,
        key=key,
    )
