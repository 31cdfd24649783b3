"""What a child asks for in words, in English or Portuguese. Not every channel has buttons, so each has its words."""

import re
from typing import NamedTuple

from chess import PieceType

from plugins.chess.rules.letters import NAMES

LONGEST = 60

_PIECE = rf"(?:(?:the|my|an?|o|meu|minha|uma?) )?(?P<detail>{'|'.join(NAMES)})s?"
_WORDS = {
    "hint": r"hint|clue|help(?: me)?|stuck|(?:don'?t|do not) know|idk|what (?:now|(?:should|do) i (?:do|play|move))"
    r"|dica|(?:me )?ajuda|não sei|nao sei|o que (?:eu )?(?:faço|jogo)",
    "undo": r"undo|take ?(?:it )?back|go back|oops|desfa(?:zer|z)|voltar?",
    "resign": r"resign|give up|desist(?:o|ir)|abandon(?:o|ar)",
    "draw": r"draw|empate",
    "solution": r"solution|answer|skip|solução|resposta|pular",
    "why": r"why|por ?qu[eê]",
    "pgn": r"pgn",
    "puzzle": r"puzzle|problema",
    "next": r"(?:next|another)(?: one| puzzle)?|again|more"
    r"|(?:próximo|proximo|outro)(?: problema)?|de novo|mais(?: um)?",
    "new": r"new(?: game)?|play again|nov[oa](?: jogo| partida)?|jogar de novo",
    "white": r"white|brancas",
    "black": r"black|pretas",
    "level": r"(?:level|n[ií]vel) ?(?P<detail>\d{0,2})",
    "rules": r"rules|how (?:to|do (?:i|you)) play|regras|como (?:se )?jogar?",
    "piece": rf"(?:how (?:do|does|can)(?: i move)? |como (?:(?:se )?(?:anda|move) )?|mover? )?{_PIECE}"
    r"(?: (?:se )?(?:move|go|anda))?",
}
_POLITE = (
    r"(?:(?:please|can|may|i|i'?m|am|need|want|get|have|give|show|tell|me|to|an?|the"
    r"|eu|quero|posso|preciso|de|dá|uma?|ver|o) )*"
)


class Order(NamedTuple):
    name: str
    detail: str = ""

    @property
    def piece(self) -> PieceType:
        return NAMES[self.detail]


def read_order(text: str) -> Order | None:
    said = " ".join(text[:LONGEST].lower().replace("’", "'").split()).strip(" .!?")
    for name, words in _WORDS.items() if len(text) <= LONGEST else ():
        if found := re.fullmatch(rf"{_POLITE}(?:{words})(?:,? (?:please|por favor))?", said):
            return Order(name, found.groupdict().get("detail", ""))
    return None
