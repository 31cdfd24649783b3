"""What to draw for a position, and for the reason behind a verdict."""

from collections.abc import Iterable

from chess import Board, Color, Move, Square, square_name

from plugins.chess.rules.positions import after
from plugins.chess.rules.terms import FINE, Arrow, Diagram, Tone
from plugins.chess.rules.verdicts import Verdict


def arrow(move: Move, tone: Tone) -> Arrow:
    return square_name(move.from_square), square_name(move.to_square), tone


def diagram(
    board: Board,
    viewer: Color,
    arrows: Iterable[Arrow] = (),
    rings: Iterable[tuple[Square, Tone]] = (),
    dots: Iterable[Square] = (),
) -> Diagram:
    king = board.king(board.turn) if board.is_check() else None
    last = board.peek() if board.move_stack else None
    return Diagram(
        board.board_fen(),
        viewer,
        last=arrow(last, "played")[:2] if last else (),
        check=None if king is None else square_name(king),
        arrows=tuple(arrows),
        rings=tuple((square_name(square), tone) for square, tone in rings),
        dots=tuple(map(square_name, dots)),
    )


def why(board: Board, verdict: Verdict) -> Diagram:
    """A threat is drawn after the move that allows it; a chance missed, before the move that missed it."""
    move, reason = verdict.played.moves[0], verdict.reason
    tone: Tone = "danger" if reason.against else "good"
    rays = [(square_name(start), square_name(end), tone) for start, end in reason.rays]
    if reason.against and reason.move:
        position = after(board, move)
        target = position.king(board.turn) if reason.mate_in else reason.square
        victim = [target] if target is not None and position.color_at(target) == board.turn else []
        return diagram(position, board.turn, [arrow(reason.move, tone), *rays], [(square, tone) for square in victim])
    if verdict.grade in FINE and not reason.missed:
        return diagram(after(board, move), board.turn, [arrow(move, tone), *rays])
    if not reason.move:  # A draw that threw the win away.
        return diagram(after(board, move), board.turn, [arrow(move, "played")])
    return diagram(board, board.turn, [arrow(move, "played"), arrow(reason.move, tone), *rays])
