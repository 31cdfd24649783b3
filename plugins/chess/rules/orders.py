"""What a child asks for in words, in English or Portuguese. Not every channel has buttons, so each has its words."""

import re
from typing import NamedTuple

from chess import PieceType

from plugins.chess.rules.letters import NAMES

LONGEST = 60

_PIECE = rf"(?:(?:the|my|an?|o|meu|minha|uma?) )?(?P<detail>{'|'.join(NAMES)})s?"
_TERMS = {
    "check": "check|xeque",
    "checkmate": "(?:check ?|xeque[- ]?)?mate",
    "stalemate": "stalemate|afogamento|afogado",
    "castling": "castle|castling|roque",
    "passant": "en passant",
    "promotion": "promotion|promote|promoção",
    "fork": "fork|garfo",
    "pin": "pin|pinned|cravada",
    "skewer": "skewer|espeto",
    "discovery": "discovered attack|ataque descoberto",
    "hanging": "hanging|pendurad[oa]|em perigo",
    "fault": "blunder|mistake|inaccuracy|erro(?: grave)?|imprecisão",
    "notation": r"[kqrbndtc]?[a-h]?x?[a-h][1-8][+#]?|[x+#]|notation|notação",
}
_ASKS = (
    r"what(?:'?s| is| does)|how (?:do (?:i|you)|to)|explain"
    r"|(?:o )?que (?:é|e|significa|quer dizer)|como (?:se |eu )?(?:faz|faço|fazer)"
)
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
    "next": r"(?:next|another)(?: one| puzzle)?|(?:próximo|proximo|outro)(?: problema)?|mais um",
    "again": r"(?:try )?again|more|play|continue|(?:where(?:'s| is) the )?board"
    r"|de novo|mais|jogar|continuar|(?:cadê o )?tabuleiro",
    "yes": r"yes|yeah|ok(?:ay)?|sure|sim|bora|vamos",
    "stop": r"stop|pause|quit|exit|bye|parar?|pausa|sair|tchau",
    "standing": r"(?:who(?:'?s| is) )?winning|(?:quem )?(?:est|t)(?:[áa]|ou|ô) ganhando",
    "easier": r"(?:(?:this is|it'?s|you are|you're) )?too (?:hard|difficult|good)|(?:make it )?easier"
    r"|(?:(?:es)?t[áa] )?muito dif[ií]cil|mais f[áa]cil",
    "harder": r"(?:(?:this is|it'?s) )?too easy|(?:make it )?harder|(?:(?:es)?t[áa] )?muito f[áa]cil|mais dif[ií]cil",
    "new": r"new(?: game)?|play again|nov[oa](?: jogo| partida)?|jogar de novo",
    "white": r"(?:(?:play|be)(?: as)? )?white|(?:jogar (?:de|com as) )?brancas",
    "black": r"(?:(?:play|be)(?: as)? )?black|(?:jogar (?:de|com as) )?pretas",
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
    said = " ".join(text.lower().replace("’", "'").split()).strip(" .!?")
    if len(text) > LONGEST:
        return None
    for term, words in _TERMS.items():
        if re.fullmatch(rf"(?:{_ASKS})(?: (?:an?|o|uma?))? (?:{words})(?: mean)?", said):
            return Order("term", term)
    for name, words in _WORDS.items():
        if found := re.fullmatch(rf"{_POLITE}(?:{words})(?:,? (?:please|por favor))?", said):
            return Order(name, found.groupdict().get("detail", ""))
    return None
