"""Finds the moves, pieces and squares that a sentence in English or Portuguese speaks of."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

import chess
from chess import Board, Color, PieceType, Square

from plugins.chess.rules.claims.scene import Step
from plugins.chess.rules.letters import FIGURINES, LETTERS, NAMES, spell

_PIECES = NAMES | {"peões": chess.PAWN, "peãozinho": chess.PAWN, "cavalinho": chess.KNIGHT}
_PIECE = "|".join(_PIECES)
_OWNERS = {
    "child": "your|yours|seus?|suas?|teus?|tuas?",
    "other": "my|their|his|her|enemy|opposing|opponent'?s|meus?|minhas?|d[oa] (?:seu )?(?:adversári[oa]|oponente)"
    "|adversári[oa]s?|inimig[oa]s?",
    "white": "white(?:'s)?|(?:das )?branc[oa]s?",
    "black": "black(?:'s)?|(?:das )?pret[oa]s?",
}
_OWNER = "|".join(_OWNERS.values())
_SIGN = "|".join(sorted({*FIGURINES, *(sign for row in LETTERS.values() for sign in row)}, key=len, reverse=True))
_NO_ADJECTIVE = "and|e|move|lance|two|three|four|dois|duas|três|quatro|last|only|últim[oa]|únic[oa]"
_SQUARE = "[a-hA-H][1-8]"
_MOVE = (
    rf"[O0]-[O0](?:-[O0])?[+#]?|(?:(?:{_SIGN})[a-h]?[1-8]?[x-]?|[a-hA-H]x|[a-h][1-8][x-]?)[a-h][1-8]"
    rf"(?:=?(?:{_SIGN})|[qrbn])?[+#]?|[a-h][1-8](?:=(?:{_SIGN})[+#]?|[+#])"
)
_MENTION = re.compile(
    rf"(?<!\w)(?:(?P<move>{_MOVE})|(?i:(?:(?P<owner>{_OWNER}) "
    rf"(?:(?!{_PIECE}|{_OWNER}|(?:{_NO_ADJECTIVE}) )[a-zà-ú-]+ )?)?"
    rf"(?:(?P<on>{_SQUARE})[ -])?(?P<piece>{_PIECE})(?P<plural>s)?"
    rf"(?: (?P<owner_after>{_OWNERS['other']}|"
    rf"(?:das )?(?:branc|pret)[oa]s?))?"
    rf"(?:,? (?:(?:is|was|now|sits|stands|sitting|standing|that|que|está|estava|fica|agora) )*"
    rf"(?:on|at|from|em|de|na casa|da casa) (?:the )?(?P<at>{_SQUARE}))?"
    rf"(?: (?:(?:back|out|up|moves?|moved|goes|went|jumps|jumped|vai|foi|pulou|andou) )*"
    rf"(?:to|para|até) (?P<to>{_SQUARE}))?)"
    rf"|(?P<square>{_SQUARE}))(?![\w])"
)


@dataclass(frozen=True)
class Mention:
    """A written `move`; or a `piece`, perhaps with its colour, its square and where it goes; or a bare `square`."""

    match: re.Match[str]
    move: str | None = None
    piece: PieceType | None = None
    color: Color | None = None
    square: Square | None = None
    to: Square | None = None

    @property
    def text(self) -> str:
        return self.match[0]

    @property
    def start(self) -> int:
        return self.match.start()

    @property
    def end(self) -> int:
        return self.match.end()

    @property
    def lead(self) -> str:
        return self.match.string[: self.start]

    @property
    def plural(self) -> bool:
        return bool(self.match["plural"]) or self.text.lower().endswith("peões")

    def squares(self, board: Board) -> list[Square]:
        """Where on this board the thing can be."""
        square = self.square if self.to is None else self.to
        places = chess.SQUARES if square is None else [square]
        return [place for place in places if self.piece is None or self.is_(board.piece_at(place))]

    def is_(self, piece: chess.Piece | None) -> bool:
        return piece is not None and self.piece in (None, piece.piece_type) and self.color in (None, piece.color)

    def moves(self, step: Step) -> bool:
        """Whether this piece makes the move. In castling, the rook does too."""
        rook = self.piece == chess.ROOK and self.color != (not step.side) and step.board.is_castling(step.move)
        return rook or (self.is_(step.mover) and self.square in (None, step.move.from_square, step.move.to_square))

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
        if said[-1] in "+#" and said[-1] != mark:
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
            found,
            move=found["move"],
            piece=_PIECES.get((found["piece"] or "").lower()),
            color=next((colors[side] for side, words in _OWNERS.items() if re.fullmatch(words, owner)), None),
            square=chess.parse_square(square.lower()) if square else None,
            to=chess.parse_square(found["to"].lower()) if found["to"] else None,
        )
