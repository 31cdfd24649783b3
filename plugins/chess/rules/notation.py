"""Reads a move as a child types it.

A text can often be taken apart in several ways: `bc4` is a bishop or the b-pawn, and `Rd1` a rook or a rei. Each way
is a `Written` with a rank of trust. The most trusted rank that fits a move decides, and two moves at one rank are a
question for the child.
"""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum
from functools import cache
from itertools import groupby

import chess
from chess import BISHOP, KING, KNIGHT, PAWN, Board, Move, PieceType, Square

from plugins.chess.rules.illegal import Obstacle, why_not, why_not_castle
from plugins.chess.rules.letters import FIGURINES, LETTERS, NAMES
from plugins.chess.rules.tactics import taken

LONGEST = 40


class Trust(IntEnum):
    EXACT = 0
    ANY_CASE = 1
    ENGLISH = 2
    FOREIGN = 3


@dataclass(frozen=True)
class Written:
    """One way to take a text apart. With no piece, it is whatever stands on the one square of `origins`."""

    trust: Trust
    piece: PieceType | None
    origins: chess.Bitboard
    targets: chess.Bitboard
    promotion: PieceType | None


@dataclass(frozen=True)
class Reading:
    """One move: understood. Several: ask. None: illegal if there is an obstacle, else unreadable."""

    moves: tuple[Move, ...] = ()
    obstacle: Obstacle | None = None
    borrowed: bool = False  # The piece letter was another language's.
    chosen: Square | None = None  # The text is only the square of a piece that can move, as if it had been tapped.


_FILES = str.maketrans("абвцсдефгх", "abbccdefgh")
_FILE = "[a-hабвцсдефгх]"
_SQUARES = re.compile(
    rf"(?P<file>{_FILE})??(?P<rank>[1-8])?(?P<takes>[xх×:])?-?(?P<to_file>{_FILE})(?P<to_rank>[1-8])?"
    r"(?:(?<=[18])[=/(]?(?P<promotion>[^\d=/()]+?)\)?)??[xх:]?"
)
_CASTLES = re.compile(
    r"(?P<long>[0oо]-?[0oо]-?[0oо]|castlelong|longcastle|castlequeenside|roquegrande|granderoque)"
    r"|(?P<short>[0oо]-?[0oо]|castleshort|shortcastle|castlekingside|roquepequeno|pequenoroque)|castles?|castling|roque"
)
_NAME = "|".join(NAMES)
_NOISE = re.compile(
    r"^\d+\s*\.[.\s]*|\s*e\.?p\.?$"
    r"|^(?:(?:i|eu) )?(?:want to |quero )?(?:mov[eoa]r?|play|put|jog(?:o|ar|ue)|fa(?:zer|ço)(?: o)?)\b"
    r"|^(?:i want to|(?:eu )?quero)\b"
    r"|\b(?:to|from|on|the|my|please|para|pra|em|de(?= [a-h][1-8])|meu|minha|check|checkmate|mate|xeque)\b"
    rf"|\b[oa] (?=meu|minha|{_NAME})",
    re.I,
)
_TAKES = re.compile(r"\b(?:takes?|captures?|eats?|capturar?|tomar?|comer?)\b", re.I)
_NAMED_CAPTURE = re.compile(rf"(?P<piece>{_NAME})?x(?P<victim>{_NAME})")


def read_move(board: Board, text: str, language: str | None) -> Reading:
    """Find the moves that `text` can mean. A false x, + or # is forgiven. With no language, all are tried at once."""
    if len(text) > LONGEST:
        return Reading()
    text = _tidy(text)
    if castles := _CASTLES.fullmatch(text.lower()):
        return _castling(board, castles.lastgroup)
    if named := _NAMED_CAPTURE.fullmatch(text.lower()):
        return _capture(board, NAMES.get(named["piece"]), NAMES[named["victim"]])
    ways = sorted(_take_apart(board, text, language), key=lambda way: way.trust)
    for trust, group in groupby(ways, key=lambda way: way.trust):
        peers = list(group)
        fitting = {move for way in peers for move in _fits(board, way)}
        if legal := [move for move in fitting if board.is_legal(move)]:
            return Reading(_in_order(legal), borrowed=trust >= Trust.ENGLISH)
        if fitting:  # The child meant a move that the king's safety forbids: never play another in its place.
            move = _in_order(list(fitting))[0]
            return Reading(obstacle=why_not(board, None, chess.BB_SQUARES[move.from_square], move.to_square))
    for way in sorted(ways, key=lambda way: (way.trust, way.piece == PAWN)):
        if way.targets.bit_count() == 1:
            target = chess.lsb(way.targets)
            movable = text.lower() == chess.square_name(target) and any(board.generate_legal_moves(way.targets))
            return Reading(obstacle=why_not(board, way.piece, way.origins, target), chosen=target if movable else None)
    return Reading()


def find_move(board: Board, text: str, language: str | None) -> Reading | None:
    """The first move in a sentence such as "I played knight to f3". None if nothing there is even a try at one."""
    words = [word.strip("\"'“”`*,;:()[].?") for word in re.sub(r"\b\d+\.+", " ", text[: 10 * LONGEST]).split()]
    for start, word in enumerate(words):
        opens = word.lower() in (*NAMES, *FIGURINES, "castle", "roque") or re.search(r"\d|[oOо]-?[oOо]\W*$", word)
        for end in range(min(start + 5, len(words)), start, -1) if opens else ():
            reading = read_move(board, " ".join(words[start:end]), language)
            if reading.moves or reading.obstacle:
                return reading
    tries = [word for word in words if re.search(r"\w|--", word)]
    return read_move(board, tries[0], language) if len(tries) == 1 or any(map(looks_like_move, tries)) else None


def looks_like_move(text: str) -> bool:
    """Whether an unreadable text was still a try at a move, such as `Nf9` or `--`, rather than conversation."""
    text = text.strip()
    return len(text) <= 8 and " " not in text and bool(re.search(r"[\d♔-♟]|--", text))


def _tidy(text: str) -> str:
    text = re.sub("[\ufe0e\ufe0f]", "", unicodedata.normalize("NFKC", text)).strip()
    text = _TAKES.sub("x", _NOISE.sub("", text.rstrip("+#!?†‡ ")))
    return re.sub("[‐-―−→>-]+", "-", "".join(text.split())).rstrip("+#!?.,-")


def _in_order(moves: list[Move]) -> tuple[Move, ...]:
    return tuple(sorted(moves, key=lambda move: (move.from_square, move.to_square, -(move.promotion or 0))))


def _castling(board: Board, side: str | None) -> Reading:
    moves = [
        move
        for move in board.generate_castling_moves()
        if side is None or board.is_kingside_castling(move) == (side == "short")
    ]
    return Reading(_in_order(moves)) if moves else Reading(obstacle=why_not_castle(board, short=side != "long"))


def _capture(board: Board, piece: PieceType | None, victim: PieceType) -> Reading:
    """As in "bishop takes pawn", or "take the queen"."""
    origins = board.pieces_mask(piece, board.turn) if piece else chess.BB_ALL
    moves = [move for move in board.generate_legal_captures(origins) if taken(board, move) == victim]
    return Reading(_in_order(moves)) if moves else Reading(obstacle=Obstacle("no-capture", victim))


@cache
def _signs(language: str | None) -> tuple[tuple[str, PieceType, Trust], ...]:
    """Every sign for a piece, with the best trust that it can earn from a child who writes this language."""
    own = [*LETTERS[language].items()] if language else [sign for row in LETTERS.values() for sign in row.items()]
    used = {letter for letter, _ in own}
    if language == "ru":  # Latin twins of the Cyrillic letters; K stays the English king as well.
        own += [("Kp", KING), ("Кp", KING), ("Kр", KING), ("K", KNIGHT), ("C", BISHOP)]
    own += [*FIGURINES.items(), *NAMES.items(), ("P", PAWN)]
    signs = {(sign, piece, Trust.EXACT) for sign, piece in own}
    signs |= {(sign, piece, Trust.ENGLISH if sign in used else Trust.EXACT) for sign, piece in LETTERS["en"].items()}
    known = {sign for sign, _, _ in signs}
    signs |= {
        (sign, piece, Trust.FOREIGN) for row in LETTERS.values() for sign, piece in row.items() if sign not in known
    }
    if language == "de":
        signs.add(("B", PAWN, Trust.FOREIGN))
    return tuple(sorted(signs, key=lambda sign: (sign[2], sign)))


def _take_apart(board: Board, text: str, language: str | None) -> Iterator[Written]:
    lower = text.lower()
    if bare := _SQUARES.fullmatch(lower):
        origins = _mask(bare["file"], bare["rank"])
        if bare["file"] and bare["rank"]:
            if origins & board.occupied_co[board.turn]:  # Coordinates that start on the child's piece are just that.
                yield from _written(bare, None, Trust.EXACT, language)
                return
            yield from _written(bare, None, Trust.ANY_CASE, language)
        elif not bare["rank"] and bare["file"] != bare["to_file"] and (bare["file"] or bare["to_rank"]):
            exact = text[0].islower() and (bare["takes"] or not bare["file"])
            yield from _written(bare, PAWN, Trust.EXACT if exact else Trust.ANY_CASE, language)
    for sign, piece, trust in _signs(language):
        rest = lower.startswith(sign.lower()) and _SQUARES.fullmatch(lower[len(sign) :])
        if rest and rest["to_rank"]:
            yield from _written(rest, piece, trust if text.startswith(sign) else max(trust, Trust.ANY_CASE), language)


def _written(parts: re.Match[str], piece: PieceType | None, trust: Trust, language: str | None) -> Iterator[Written]:
    origins, targets = _mask(parts["file"], parts["rank"]), _mask(parts["to_file"], parts["to_rank"])
    if not parts["promotion"]:
        yield Written(trust, piece, origins, targets, None)
    for sign, promotion, _ in _signs(language):
        if sign.lower() == parts["promotion"] and promotion not in (KING, PAWN):
            yield Written(trust, piece, origins, targets, promotion)


def _mask(file: str | None, rank: str | None) -> chess.Bitboard:
    files = chess.BB_FILES[chess.parse_file(file.translate(_FILES))] if file else chess.BB_ALL
    return files & (chess.BB_RANKS[int(rank) - 1] if rank else chess.BB_ALL)


def _fits(board: Board, way: Written) -> Iterator[Move]:
    """The moves that fit, whether or not they leave the king safe."""
    origins = way.origins & (board.pieces_mask(way.piece, board.turn) if way.piece else chess.BB_ALL)
    moves = [move for move in board.generate_pseudo_legal_moves(origins) if _lands(board, move) & way.targets]
    if way.piece == PAWN and way.origins == chess.BB_ALL:  # A bare square is a push, unless only a capture gets there.
        moves = [move for move in moves if not board.is_capture(move)] or moves
    return (move for move in moves if way.promotion in (None, move.promotion))


def _lands(board: Board, move: Move) -> chess.Bitboard:
    """The squares that name a move's end. Castling may be written as the king onto its rook."""
    square = chess.BB_SQUARES[move.to_square]
    if board.is_castling(move) and not board.chess960:
        return square | chess.BB_SQUARES[move.to_square + (1 if board.is_kingside_castling(move) else -2)]
    return square
