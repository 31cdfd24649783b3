"""Positions from outside, made safe for the engine, and the ways in which a game ends."""

import re
from typing import Literal

import chess
from chess import Board, Status

Ending = Literal["checkmate", "stalemate", "material", "repetition", "fifty"]

FEN = re.compile(
    r"(?<![\w/])(?P<pieces>[a-zA-Z\d]{1,12}(?:/[a-zA-Z\d]{1,12}){5,9})"
    r"(?:\s+(?P<turn>[wbWB])(?!\w)"
    r"(?:\s+(?P<castling>-|[KQkqA-Ha-h]{1,4})(?!\w)(?:\s+(?P<passant>-|[a-h][36])(?!\w)"
    r"(?:\s+(?P<clock>\d{1,4})(?![\w.-])(?:\s+(?P<number>\d{1,4})(?![\w-]|\.\s*\w))?)?)?)?)?"
)

_FAULTS = {
    "kings": Status.MISSING_KING | Status.TOO_MANY_KINGS,
    "pawns": Status.PAWNS_ON_BACKRANK,
    "crowded": Status.TOO_MUCH_MATERIAL,
    "waiting-in-check": Status.OPPOSITE_CHECK,
}


class BadPosition(ValueError):
    """A position that cannot be played; `fault` names the cause."""

    def __init__(self, fault: str) -> None:
        super().__init__(fault)
        self.fault = fault


def find_position(text: str) -> tuple[Board, str] | None:
    """The FEN in a message, mended, and the text after it. Fields after the pieces may be left off."""
    found = FEN.search(re.sub("[‐-―−]", "-", text))
    if not found:
        return None
    defaults = {"pieces": "", "turn": "w", "castling": "KQkq", "passant": "-", "clock": "0", "number": "1"}
    fields = {name: found[name] or default for name, default in defaults.items()}
    fields["turn"] = fields["turn"].lower()
    try:
        board = Board(" ".join(fields.values()))
    except ValueError:
        raise BadPosition("unreadable") from None
    return mend(board), text[found.end() :]


def mend(board: Board) -> Board:
    """Drop castling and en passant rights that cannot exist, and refuse what would crash or mislead Stockfish."""
    board.castling_rights = board.clean_castling_rights()
    if board.status() & Status.INVALID_EP_SQUARE:
        board.ep_square = None
    if status := board.status():
        raise BadPosition(next((fault for fault, flags in _FAULTS.items() if status & flags), "impossible"))
    return board


def ending(board: Board) -> Ending | None:
    """Why the game is over, if it is. A child never has to claim a draw."""
    if not any(board.generate_legal_moves()):
        return "checkmate" if board.is_check() else "stalemate"
    if board.is_insufficient_material():
        return "material"
    if board.is_repetition():
        return "repetition"
    return "fifty" if board.is_fifty_moves() else None


def recent(board: Board) -> Board:
    """A copy with the last move, and as much history as a repetition can reach."""
    return board.copy(stack=min(100, board.halfmove_clock) + 1)


def after(board: Board, *moves: chess.Move) -> Board:
    """A copy with the moves made."""
    board = recent(board)
    for move in moves:
        board.push(move)
    return board
