"""Says why a move cannot be played, in terms that can be shown on the board."""

from dataclasses import dataclass

import chess
from chess import KING, PAWN, Board, Move, PieceType, Square


@dataclass(frozen=True)
class Obstacle:
    """`kind` names the message. `culprit` is the square of whatever is in the way, pins or gives check."""

    kind: str
    piece: PieceType | None = None
    target: Square | None = None
    culprit: Square | None = None


ATTACKED = ("pinned", "in-check", "into-check", "castle-in-check", "castle-attacked")
"""The kinds whose culprit attacks their target."""

# When several pieces could be meant, the one that came nearest to moving explains best.
_NEAREST_FIRST = ("pinned", "in-check", "into-check", "no-promotion", "own-piece", "pawn-ahead", "blocked")


def why_not(board: Board, piece: PieceType | None, origins: chess.Bitboard, target: Square) -> Obstacle:
    """Why no `piece` (or none at all) of the side to move can go from `origins` to `target`."""
    own = origins & (board.pieces_mask(piece, board.turn) if piece else board.occupied_co[board.turn])
    if not own:
        if piece is None:
            return Obstacle("not-yours", target=chess.lsb(origins))
        return Obstacle("no-piece" if origins == chess.BB_ALL else "not-there", piece)
    obstacles = [_obstacle(board, origin, target, named=origins != chess.BB_ALL) for origin in chess.scan_forward(own)]
    order = (*_NEAREST_FIRST, *sorted({obstacle.kind for obstacle in obstacles}))
    return min(obstacles, key=lambda obstacle: order.index(obstacle.kind))


def why_not_castle(board: Board, *, short: bool) -> Obstacle:
    king = board.king(board.turn)
    has_right = board.has_kingside_castling_rights if short else board.has_queenside_castling_rights
    if king is None or not has_right(board.turn):
        return Obstacle("castle-moved", KING)
    rank = chess.square_rank(king)
    if blockers := chess.between(king, chess.square(7 if short else 0, rank)) & board.occupied:
        return Obstacle("castle-blocked", KING, culprit=chess.lsb(blockers))
    if board.is_check():
        return Obstacle("castle-in-check", KING, king, chess.lsb(board.checkers_mask()))
    for file in (5, 6) if short else (3, 2):
        square = chess.square(file, rank)
        if attackers := board.attackers_mask(not board.turn, square):
            return Obstacle("castle-attacked", KING, square, chess.lsb(attackers))
    return Obstacle("castle-moved", KING)


def _obstacle(board: Board, origin: Square, target: Square, *, named: bool) -> Obstacle:
    piece = board.piece_type_at(origin)
    if piece == KING and origin in (chess.E1, chess.E8) and abs(target - origin) == 2:
        return why_not_castle(board, short=target > origin)
    if move := next(board.generate_pseudo_legal_moves(chess.BB_SQUARES[origin], chess.BB_SQUARES[target]), None):
        return _danger(board, move)
    if not _reach_on_empty_board(board, origin) & chess.BB_SQUARES[target]:
        return Obstacle("unreachable", piece, target)
    sideways = chess.square_file(origin) != chess.square_file(target)
    if blockers := chess.between(origin, target) & board.occupied:
        return Obstacle("blocked", piece, target, chess.lsb(blockers) if origin < target else chess.msb(blockers))
    if board.color_at(target) == board.turn:
        return Obstacle("own-piece", piece, target, target)
    if not sideways:
        return Obstacle("pawn-ahead", piece, target, target)
    return Obstacle("pawn-diagonal" if named else "unreachable", piece, target)


def _danger(board: Board, move: Move) -> Obstacle:
    piece = board.piece_type_at(move.from_square)
    after = board.copy(stack=False)
    after.push(move)
    after.turn = board.turn
    attackers = after.checkers_mask()
    if not attackers:  # The move itself is fine, so it was written with a promotion that it does not make.
        return Obstacle("no-promotion", piece, move.to_square)
    if piece == KING:
        return Obstacle("into-check", piece, move.to_square, chess.lsb(attackers))
    if still := attackers & board.checkers_mask():
        return Obstacle("in-check", piece, board.king(board.turn), chess.lsb(still))
    return Obstacle("pinned", piece, board.king(board.turn), chess.lsb(attackers))


def _reach_on_empty_board(board: Board, origin: Square) -> chess.Bitboard:
    alone = Board.empty()
    alone.turn = board.turn
    alone.set_piece_at(origin, board.piece_at(origin))
    reach = alone.attacks_mask(origin)
    if board.piece_type_at(origin) == PAWN:
        for move in alone.generate_pseudo_legal_moves():
            reach |= chess.BB_SQUARES[move.to_square]
    return reach
