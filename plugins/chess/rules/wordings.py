"""How each claim about the board is worded, in English and Portuguese."""

import re

from plugins.chess.rules.letters import NAMES


def words(*patterns: str) -> re.Pattern[str]:
    return re.compile(rf"(?<!\w)(?:{'|'.join(patterns)})(?!\w)", re.IGNORECASE)


ATTACKS = words(
    r"attack(?:s|ed|ing)?|threaten(?:s|ed|ing)?|hit(?:s|ting)|eye(?:s|ing)|target(?:s|ing)|aim(?:s|ing) at",
    r"control(?:s|ling)?|under attack|sob ataque|atac\w+|ameaç\w+|control[ao]\w*|mira",
)
DEFENDS = words(r"(?:defend|protect|guard|support)(?:s|ed|ing)?|defend[ei]\w*|proteg\w+|apoia")
TAKES = words(
    r"(?:re)?captur\w+|tak(?:es?|en|ing)|took|wins?|won|winning|grab\w*|snag\w*|pick(?:s|ed)? (?:up|off)",
    r"tom(?:a|ou|ar|ad[oa])|com(?:eu|er)|peg(?:a|ou|ar)|ganh\w+",
)
PAST = words(r"(?:re)?captur(?:ed|ou|ei)|took|grabbed|tom(?:ou|ei)|comeu|pegou")
LOSES = words(r"los(?:es?|t|ing)|drop(?:s|ped)?|g[ai]ves? (?:up|away)|costs?|perd(?:e|eu|er|endo|id[oa])|entreg\w+")
HANGS = words(
    r"hang(?:s|ing)?|hung|un(?:defended|protected|guarded)|en prise|trapped|in danger",
    r"pendur\w+|desprotegid[oa]|indefes[oa]|sem (?:defesa|proteção)|em perigo",
)
SAFE = words(r"safe|segur[oa]|a salvo")
CHECK = words(
    r"(?:in|out of|from|g[ai]v\w+|deliver\w*|with|is|was|a|nice|great) check|check(?=!)",
    r"check(?:s|ed|ing) (?:the|my|your) king|(?:em|do|com|um|é|foi|d[áaeo]\w*|belo) xeque(?![- ]mate)|xeque(?=!)",
)
MATE = words(r"(?:check ?|xeque[- ])?mat(?:e[sd]?|ing)(?: (?:in|em) (?P<count>\d{1,2}|one|two|three|um|dois|três))?")
COUNTS = {"one": 1, "two": 2, "three": 3, "um": 1, "dois": 2, "três": 3}
DRAW = words(r"stalemates?|afogad[oa]|afogamento|(?:a|is|was) draw|drawn|empat\w+")
RESULT = words(
    r"(?:win|won|los[et])(?= the game| this (?:game|one)|[.!]|$)|(?<=you )beat me|victory|winner",
    r"vitória|ven[cç]\w+|(?:ganh|perd)\w+(?= a partida| o jogo|[.!]|$)",
)
TRICK = words(
    r"(?P<fork>fork(?:s|ed|ing)?|garfos?)|(?P<pin>pin(?:s|ned|ning)?|crav\w+)",
    r"(?P<skewer>skewer(?:s|ed|ing)?|espetos?)|(?P<discovery>discovered (?:attack|check)|descoberto)",
)
CASTLED = words(r"castled|by castling|fez o roque|rocou")
BLOCKED = words(r"blocked the check|bloqueou o xeque")
DEVELOPED = words(r"(?:comes?|came|is now) (?:\w+ )?(?:into|in) (?:play|the game)|entr(?:a|ou) (?:\w+ )?(?:no|em) jogo")
PROMOTED = words(r"promot(?:ed|es|ion)|promo(?:veu|ção)")
BEST = words(
    r"best|better(?! than)|strong(?:er|est)|should have|try",
    r"(?:[oa] )?melhor(?! (?:do )?que)|mais forte|deveria|tente",
)
_GOOD = (
    r"good|great|nice|lovely|beautiful|excellent|brilliant|strong|powerful|smart|clever|solid|fine|perfect|wonderful|"
    r"fantastic|amazing|super|terrific|sharp"
)
_BOM = r"bom|boa|ótim[oa]|excelente|bel[oa]|lind[oa]|grande|brilhante|perfeit[oa]|forte|espert[oa]|genial|sólid[oa]"
_PLAY = r"move|play|choice|idea|find|development|attack|capture|catch|spot|thinking|plan|tactic|defen[cs]e|eyes?|shot"
_JOGO = r"lance|jogada|escolha|ideia|desenvolvimento|ataque|captura|plano|tática|defesa|visão"
PRAISE = words(
    rf"(?:{_GOOD})(?: \w+ing| \w+ive| little)? (?:{_PLAY})|(?:well|nicely|beautifully) (?:played|spotted|developed)",
    rf"(?:is|was|looks)(?: really| very| so)? (?:{_GOOD})(?= *[.,!]|$)|(?:I )?(?:love|like) (?:that|this|it|how)",
    rf"(?:{_BOM}) (?:{_JOGO})|(?:{_JOGO})(?: muito)? (?:{_BOM})|bem (?:jogado|pensado|visto)|adorei|gostei",
)
ADMIRED = words(rf"(?:is|was) an? (?:really |very )?(?:{_GOOD})|(?:é|foi) uma? (?:\w+ ){{0,3}}(?:{_BOM})")
BLAME = words(
    r"blunder(?:ed)?|(?:an?|your) (?:\w+ )?(?:mistake|error)|inaccura\w+|(?:bad|weak|poor) (?:move|choice)",
    r"erro grave|(?:um|seu) erro(?! grave)|capivarada|imprecisão|(?:lance|jogada) ruim",
)
PLAYED = words(
    r"(?:you|I) (?:just )?(?:play|played|chose|moved|developed|pushed|brought(?: out)?)",
    r"(?:você|eu) (?:jog(?:ou|o|uei)|mov(?:eu|i)|escolh(?:eu|i)|tirou|desenvolveu|avançou)",
)
# The host's check would take these for a count, or for a reward.
TWO_TARGETS = words(r"two (?:pieces|targets|things|threats)|duas (?:peças|ameaças)|dois alvos")
IDIOMS = words(
    r"(?:gain|win|ganh|liber)\w* (?:more |mais |o )?(?:space|time|espaço|tempo|caminho)",
    r"(?:look|think) twice|(?:olhe|pense) duas vezes",
    rf"(?:piece|peça|{'|'.join(NAMES)})s? (?:\w+ ){{0,2}}(?:protected|protegid[oa]s?)",
)
WON_A_PIECE = words(r"won a piece|ganhou uma peça")

# What comes just before a square that is attacked, or that is a place rather than a pawn's move.
AIMED = re.compile(
    rf"(?:{ATTACKS.pattern}|{DEFENDS.pattern})(?:,? (?:the|squares?|as?|casas?|both|and|e|[a-h][1-8]))*,? $", re.I
)
PLACE = re.compile(r"\b(?:on|at|to|from|the|square|em|de|para|casa) $", re.IGNORECASE)
EVERY = re.compile(r"\b(?:every|each|any|cada|qualquer|toda) $", re.IGNORECASE)
INSTRUMENT = re.compile(r"\b(?:with|using|com)(?: the| an?| [oa]| uma?)? $", re.IGNORECASE)
OF_THIS_MOVE = words(
    r"you (?:just )?(?:found|played|made|chose)|(?:that|it|this)(?: was| is|'s)|achou|encontrou|fez|foi"
)
