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
    r"what(?:'?s| is| does)|(?:when )?can i|how (?:do (?:i|you)|to)|explain"
    r"|(?:o )?que (?:é|e|significa|quer dizer)|como (?:se |eu )?(?:faz|faço|fazer)|(?:quando )?posso fazer"
)
_WORDS = {
    "hint": r"hint|clue|help(?: me)?|stuck|(?:don'?t|do not) (?:know(?: what to do)?|understand|get it)|idk"
    r"|(?:can'?t|cannot)(?: (?:do|find|see) (?:it|this))?"
    r"|what (?:now|(?:should|do) i (?:do|play|move))"
    r"|dica|(?:me )?ajuda|socorro|n[ãa]o (?:sei(?: o que fazer)?|entendi|consigo|achei)"
    r"|o que (?:eu )?(?:fa[çc]o|jogo)",
    "undo": r"(?:undo|take back)(?: (?:it|that|my move))?|take ?(?:it |that )?back|go back|back|oops"
    r"|(?:desfa(?:zer|z)|voltar?)(?: (?:isso|o lance|a jogada))?|errei",
    "resign": r"resign|give up|desist(?:o|ir)|abandon(?:o|ar)",
    "draw": r"draw|empate",
    "solution": r"(?:what(?:'?s| is) the )?(?:solution|answer)|skip"
    r"|(?:(?:qual(?: [ée])?|mostr(?:ar?|e)) a )?(?:solu[çc][ãa]o|resposta)|pular",
    "why": r"why(?: not| (?:is|was) (?:it|that|this) (?:bad|wrong|good|an? (?:blunder|mistake|inaccuracy)))?"
    r"|why did i lose|what(?:'?s| is| was| went| did i do) wrong"
    r"|por ?qu[eê](?: n[ãa]o| (?:eu )?perdi| (?:[ée]|foi) (?:ruim|bom|um erro(?: grave)?))?|onde (?:eu )?errei",
    "pgn": r"(?:save as |salvar em )?pgn",
    "review": r"review(?: (?:my|the) game)?|analisar|an[áa]lise",
    "puzzle": r"puzzle|problema",
    "next": r"(?:next|another)(?: one| puzzle)?|(?:próximo|proximo|outro)(?: problema)?|mais um",
    "game": r"play(?: a game| chess)?|chess|back to the game|jogar(?: uma partida| xadrez)?|xadrez|voltar [àa] partida",
    "again": r"(?:try )?again|more|continue|(?:where(?:'s| is) the )?board"
    r"|(?:whose|(?:is it )?my|your) (?:turn|move|go)(?: is it)?"
    r"|de novo|mais|continuar|(?:cadê o )?tabuleiro|(?:é )?(?:a )?(?:minha|sua) vez|quem é a vez",
    "yes": r"yes|yeah|ok(?:ay)?|sure|sim|bora|vamos",
    "stop": r"stop|pause|quit|exit|bye|parar?|pausa|sair|tchau",
    "standing": r"(?:who(?:'?s| is) )?winning|(?:quem )?(?:est|t)(?:[áa]|ou|ô) ganhando",
    "easier": r"(?:(?:this is|it'?s|you are|you're) )?too (?:hard|difficult|good)|(?:make it )?easier"
    r"|(?:(?:es)?t[áa] (?:muito )?|muito )dif[ií]cil|mais f[áa]cil",
    "harder": r"(?:(?:this is|it'?s) )?too easy|(?:make it )?harder|(?:(?:es)?t[áa] )?muito f[áa]cil|mais dif[ií]cil",
    "new": r"new(?: game)?|play again|restart|start (?:again|over)|another game"
    r"|nov[oa](?: jogo| partida)?|(?:jogar|come[çc]ar) de novo|recome[çc]ar|reiniciar|outra partida",
    "white": r"(?:(?:play|be|new game)(?: as)? )?white|(?:(?:jogar |nova,? )?(?:de|com as) )?brancas",
    "black": r"(?:(?:play|be|new game)(?: as)? )?black|(?:(?:jogar |nova,? )?(?:de|com as) )?pretas",
    "level": r"(?:try |tentar o )?(?:level|n[ií]vel) ?(?P<detail>\d{0,2})",
    "rules": r"rules|(?:(?:don'?t|do not) know )?how (?:to|do (?:i|you)) play(?: chess)?|teach me(?: chess)?"
    r"|how (?:do )?(?:the )?pieces move"
    r"|(?:as )?regras|(?:como (?:se )?|n[ãa]o sei (?:como )?)jogar?(?: xadrez)?|me ensina|como as peças andam",
    "piece": r"(?:how (?:do|does|can|to)(?: i)?(?: move)? |(?:what|where|which(?: one| piece)?)(?:'?s| is) |mover? "
    r"|como (?:(?:se )?(?:anda|move|mexe) )?|(?:o que|qual) [ée] |onde (?:está|fica) |cadê "
    rf"|(?:jogar|andar) com |mexer )?{_PIECE}"
    r"(?: (?:se )?(?:moves?|go|anda|mexe|forwards?|up|(?:para|pra)(?: a)? frente))?",
    "square": r"(?:where(?:'?s| is)|onde (?:[ée]|fica|está)|cadê)(?: the| a)?(?: square| casa)? (?P<detail>[a-h][1-8])",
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
