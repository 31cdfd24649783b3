"""Piece letters in each language, and moves written with them."""

import re

import chess
from chess import BISHOP, KING, KNIGHT, PAWN, QUEEN, ROOK, PieceType

_ORDER = (KING, QUEEN, ROOK, BISHOP, KNIGHT)

LETTERS: dict[str, dict[str, PieceType]] = {
    language: dict(zip(letters.split(), _ORDER, strict=True))
    for language, letters in {
        "en": "K Q R B N",
        "pt": "R D T B C",
        "es": "R D T A C",
        "fr": "R D T F C",
        "de": "K D T L S",
        "ru": "Кр Ф Л С К",
    }.items()
}

FIGURINES: dict[str, PieceType] = dict(zip("♔♕♖♗♘♙♚♛♜♝♞♟", (*_ORDER, PAWN) * 2, strict=True))

NAMES: dict[str, PieceType] = {
    **{chess.piece_name(piece): piece for piece in chess.PIECE_TYPES},
    "horse": KNIGHT,
    "rei": KING,
    "dama": QUEEN,
    "rainha": QUEEN,
    "torre": ROOK,
    "bispo": BISHOP,
    "cavalo": KNIGHT,
    "peão": PAWN,
    "peao": PAWN,
}


def legend(language: str) -> str:
    return "  ".join(f"{figurine} {sign}" for figurine, sign in zip("♔♕♖♗♘", LETTERS[language], strict=True))


def spell(san: str, language: str) -> str:
    """Rewrite English SAN with a language's letters: Nf3 becomes Cf3 in Portuguese."""
    own = dict(zip(LETTERS["en"], LETTERS[language], strict=True))
    return re.sub("[KQRBN]", lambda letter: own[letter[0]], san)
