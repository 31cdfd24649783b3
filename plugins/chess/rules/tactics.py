"""What a line of play wins, and how. Geometry over-reports, so a trick is named only once it is cashed in."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

import chess
from chess import BISHOP, KING, KNIGHT, PAWN, QUEEN, ROOK, Board, Move, PieceType, Square

from plugins.chess.rules.positions import after

VALUES: dict[PieceType | None, int] = {None: 0, PAWN: 1, KNIGHT: 3, BISHOP: 3, ROOK: 5, QUEEN: 9, KING: 100}
PIECE = 2  # The least loss, in pawns, that counts as a piece: a knight for a pawn, or a rook for a bishop.
HORIZON = 6  # Plies. What happens later than this, a child cannot be asked to see.

Trick = Literal["capture", "fork", "pin", "skewer", "discovery", "line"]
Rays = tuple[tuple[Square, Square], ...]


@dataclass(frozen=True)
class Tactic:
    """How `move` wins the `victim` on `square`. `rays` are the attacks to draw, as they stand after the move."""

    trick: Trick
    move: Move
    victim: PieceType
    square: Square
    rays: Rays = ()


def material(board: Board, color: chess.Color) -> int:
    """How many pawns' worth `color` is ahead."""
    return sum(
        VALUES[piece] * (board.pieces_mask(piece, color).bit_count() - board.pieces_mask(piece, not color).bit_count())
        for piece in (PAWN, KNIGHT, BISHOP, ROOK, QUEEN)
    )


def taken(board: Board, move: Move) -> PieceType | None:
    if board.is_en_passant(move):
        return PAWN
    return board.piece_type_at(move.to_square) if board.is_capture(move) else None


def exchange(board: Board, move: Move) -> int:
    """What a move nets once both sides have taken on its square for as long as it pays."""
    gain = VALUES[taken(board, move)] + (VALUES[move.promotion] - 1 if move.promotion else 0)
    board = board.copy(stack=False)
    board.push(move)
    return gain - _recapture(board, move.to_square)


def _recapture(board: Board, square: Square) -> int:
    captures = board.generate_legal_captures(to_mask=chess.BB_SQUARES[square])
    cheapest = min(captures, key=lambda move: VALUES[board.piece_type_at(move.from_square)], default=None)
    return max(0, exchange(board, cheapest)) if cheapest else 0


def best_capture(board: Board) -> tuple[int, Move] | None:
    """The capture that nets most for the side to move, if any nets something."""
    gains = [(exchange(board, move), move) for move in board.generate_legal_captures()]
    return max((gain for gain in gains if gain[0] > 0), key=lambda gain: gain[0], default=None)


def threats(board: Board, side: chess.Color) -> list[tuple[Board, Move]]:
    """The captures of a side's pieces that would pay, each with the position in which the other side is to move."""
    board = after(board, Move.null()) if board.turn == side else board
    captures = board.generate_legal_captures(to_mask=chess.BB_ALL & ~board.kings)
    return [(board, move) for move in captures if exchange(board, move) > 0]


def gain(board: Board, line: Sequence[Move], plies: int = HORIZON) -> int:
    """The material that the side to move has won after `plies` of a line, and any exchange then under way."""
    end = board.copy(stack=False)
    for ply, move in enumerate(line):
        if ply >= plies and not (end.is_check() or (end.is_capture(move) and end.halfmove_clock == 0)):
            break
        end.push(move)
    pending = _recapture(end, end.peek().to_square) if end.move_stack else 0
    return material(end, board.turn) - material(board, board.turn) + (pending if end.turn == board.turn else -pending)


def find_tactic(board: Board, line: Sequence[Move], *, trading: bool = False) -> Tactic | None:
    """The plainest account of how the side to move wins something in a line. The caller checks that it does.

    `trading` says that the first move only completes a fair trade.
    """
    captures = [capture for capture in _captures(board, line[:5]) if capture[0] or not trading]
    if not captures:
        return None
    first = line[0]
    struck = after(board, first)
    at_once = exchange(board, first) if captures[0][0] == 0 else 0
    for ply, move, victim in captures:
        if ply and VALUES[victim] > max(at_once, 1) and (ply == 2 or not at_once):
            for trick, find in _TRICKS.items():
                if rays := find(struck, line, ply):
                    return Tactic(trick, first, victim, move.to_square, rays)
    soon = [capture for capture in captures if capture[0] <= 2]  # The tail of a short search's line is guesswork.
    if not soon:
        return None
    ply, move, victim = soon[0] if at_once >= PIECE else max(soon, key=lambda capture: VALUES[capture[2]])
    return Tactic("line" if ply else "capture", first, victim, move.to_square)


def _captures(board: Board, line: Sequence[Move]) -> Iterator[tuple[int, Move, PieceType]]:
    """The captures by the side to move, less those that are only half of an even trade."""
    board = board.copy(stack=False)
    lost = 0
    for ply, move in enumerate(line):
        victim = taken(board, move)
        if ply % 2:
            lost = VALUES[victim]
        elif victim and not (ply and line[ply - 1].to_square == move.to_square and lost == VALUES[victim]):
            even = VALUES[board.piece_type_at(move.from_square)] == VALUES[victim]
            if not (even and _taken_back(move.to_square, line[ply + 1 : ply + 4])):
                yield ply, move, victim
        board.push(move)


def _taken_back(square: Square, moves: Sequence[Move]) -> bool:
    """At once, or after a move in between, such as a check."""
    touching = next((move for move in moves if square in (move.from_square, move.to_square)), None)
    return touching is not None and touching.to_square == square


def _fork(board: Board, line: Sequence[Move], ply: int) -> Rays:
    forker, cash = line[0].to_square, line[ply]
    targets = [
        square
        for square in chess.scan_forward(board.attacks_mask(forker) & board.occupied_co[board.turn] & ~board.pawns)
        if _worth(board, square) > min(_worth(board, forker), VALUES[QUEEN])
        or not board.attackers_mask(board.turn, square) & ~chess.BB_SQUARES[line[1].from_square]
    ]
    if ply == 2 and len(targets) > 1 and cash.from_square == forker and cash.to_square in targets:
        return tuple((forker, target) for target in targets)
    return ()


def _skewer(board: Board, line: Sequence[Move], ply: int) -> Rays:
    slider, front, cash = line[0].to_square, line[1].from_square, line[ply]
    lined_up = cash.from_square == slider and behind(board, slider, front) == cash.to_square
    if ply == 2 and lined_up and _worth(board, front) > _worth(board, cash.to_square):
        return ((slider, cash.to_square),)
    return ()


def _pin(board: Board, line: Sequence[Move], ply: int) -> Rays:
    mover, pinned = line[0].to_square, line[ply].to_square
    stays = all(pinned not in (move.from_square, move.to_square) for move in line[1:ply])
    if ply == 2 and line[1].to_square == mover == pinned:  # It sells itself for the piece that pins it.
        pinned, stays = line[1].from_square, True
    if not stays or board.color_at(pinned) != board.turn or not board.attacks_mask(mover) & chess.BB_SQUARES[pinned]:
        return ()
    for slider in chess.scan_forward(board.attackers_mask(not board.turn, pinned)):
        back = behind(board, slider, pinned)
        if back is not None and _worth(board, back) > max(_worth(board, pinned), _worth(board, slider)):
            return ((slider, back),) if slider == mover else ((slider, back), (mover, pinned))
    return ()


def _discovery(board: Board, line: Sequence[Move], ply: int) -> Rays:
    vacated, mover, cash = chess.BB_SQUARES[line[0].from_square], line[0].to_square, line[ply]
    if ply != 2 or board.color_at(cash.to_square) != board.turn:
        return ()
    if cash.from_square != mover and chess.between(cash.from_square, cash.to_square) & vacated:
        return ((cash.from_square, cash.to_square),)
    king = board.king(board.turn)
    unmasked = board.checkers_mask() & ~chess.BB_SQUARES[mover]
    if king is not None and unmasked and cash.from_square == mover:
        return ((chess.lsb(unmasked), king), (mover, cash.to_square))
    return ()


_TRICKS: dict[Trick, Callable[[Board, Sequence[Move], int], Rays]] = {
    "fork": _fork,
    "skewer": _skewer,
    "pin": _pin,
    "discovery": _discovery,
}


def _worth(board: Board, square: Square) -> int:
    return VALUES[board.piece_type_at(square)]


def behind(board: Board, slider: Square, front: Square) -> Square | None:
    """The piece of the side to move that `slider` would attack if the one on `front` were gone."""
    if not board.attacks_mask(slider) & chess.BB_SQUARES[front]:
        return None
    cleared = board.copy(stack=False)
    cleared.remove_piece_at(front)
    revealed = cleared.attacks_mask(slider) & ~board.attacks_mask(slider) & board.occupied_co[board.turn]
    return chess.lsb(revealed) if revealed else None
