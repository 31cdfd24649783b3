"""Finds the moves, pieces and squares that a sentence in English or Portuguese speaks of."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

import chess
from chess import Board, Color, PieceType, Square

from plugins.chess.rules.letters import FIGURINES, LETTERS, NAMES, spell
from plugins.chess.rules.scene import Step

_PIECES = NAMES | {"peões": chess.PAWN}
_OWNERS = {
    "child": "your|yours|seus?|suas?|teus?|tuas?",
    "other": "my|their|his|her|enemy|opposing|opponent'?s|meus?|minhas?|d[oa] (?:seu )?(?:adversári[oa]|oponente)"
    "|adversári[oa]s?|inimig[oa]s?",
    "white": "white(?:'s)?|(?:das )?branc[oa]s?",
    "black": "black(?:'s)?|(?:das )?pret[oa]s?",
}
_OWNER = "|".join(_OWNERS.values())
_SIGN = "|".join(sorted({*FIGURINES, *(sign for row in LETTERS.values() for sign in row)}, key=len, reverse=True))
_SQUARE = "[a-hA-H][1-8]"
MOVE = (
    rf"[O0]-[O0](?:-[O0])?[+#]?|(?:(?:{_SIGN})[a-h]?[1-8]?[x-]?|[a-hA-H]x|[a-h][1-8][x-]?)[a-h][1-8]"
    rf"(?:=?(?:{_SIGN})|[qrbn])?[+#]?|[a-h][1-8](?:=(?:{_SIGN})[+#]?|[+#])"
)
_MENTION = re.compile(
    rf"(?<!\w)(?:(?P<move>{MOVE})|(?i:(?:(?P<owner>{_OWNER}) )?(?:(?:own|poor|brave|strong|free|other) )?"
    rf"(?:(?P<on>{_SQUARE})[ -])?(?P<piece>{'|'.join(_PIECES)})s?(?: (?P<owner_after>{_OWNERS['other']}|"
    rf"(?:das )?(?:branc|pret)[oa]s?))?"
    rf"(?:,? (?:(?:is|was|now|sits|stands|sitting|standing|that|que|está|estava|fica|agora) )*"
    rf"(?:on|at|from|em|de|na casa|da casa) (?:the )?(?P<at>{_SQUARE}))?"
    rf"(?: (?:(?:back|out|up|moves?|moved|goes|went|jumps|jumped|vai|foi) )*(?:to|para|até) (?P<to>{_SQUARE}))?)"
    rf"|(?P<square>{_SQUARE}))(?![\w])"
)


@dataclass(frozen=True)
class Mention:
    """A written `move`; or a `piece`, perhaps with its colour, its square and where it goes; or a bare `square`."""

    text: str
    start: int
    end: int
    move: str | None = None
    piece: PieceType | None = None
    color: Color | None = None
    square: Square | None = None
    to: Square | None = None

    def squares(self, board: Board) -> list[Square]:
        """Where on this board the thing can be."""
        square = self.square if self.to is None else self.to
        places = chess.SQUARES if square is None else [square]
        return [place for place in places if self.piece is None or self.is_(board.piece_at(place))]

    def is_(self, piece: chess.Piece | None) -> bool:
        return piece is not None and self.piece in (None, piece.piece_type) and self.color in (None, piece.color)

    def names(self, step: Step, letters: str) -> bool:
        """Whether this is a way to say the move. A mark of capture, check or mate must be true, and x must be there."""
        board, move = step
        if self.piece:
            moved = self.is_(board.piece_at(move.from_square))
            return moved and self.to == move.to_square and self.square in (None, move.from_square)
        said = self.text.replace("0", "O")
        for figurine, piece in FIGURINES.items():
            said = said.replace(figurine, chess.piece_symbol(piece).upper().replace("P", ""))
        san, lan = board.san(move), board.lan(move)
        mark = san[-1] if san[-1] in "+#" else ""
        if said[-1] in "+#" and said[-1] != mark and (said[-1], mark) != ("+", "#"):
            return False
        forms = {spell(form.rstrip("+#"), language) for form in (san, lan) for language in ("en", letters)}
        forms |= {form.capitalize() for form in forms if form[0].islower() and self.start == 0}
        return said.rstrip("+#") in forms | {move.uci(), lan.rstrip("+#").lstrip("KQRBN")}


def mentions(sentence: str, child: Color) -> Iterator[Mention]:
    colors = {"child": child, "other": not child, "white": chess.WHITE, "black": chess.BLACK}
    for found in _MENTION.finditer(sentence):
        owner = (found["owner_after"] or found["owner"] or "").lower()
        square = found["square"] or found["at"] or found["on"]
        yield Mention(
            found[0],
            *found.span(),
            move=found["move"],
            piece=_PIECES.get((found["piece"] or "").lower()),
            color=next((colors[side] for side, words in _OWNERS.items() if re.fullmatch(words, owner)), None),
            square=chess.parse_square(square.lower()) if square else None,
            to=chess.parse_square(found["to"].lower()) if found["to"] else None,
        )
