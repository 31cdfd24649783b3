"""The little words of English and Portuguese that say who acts, when, and whether a thing is so."""

import re
from typing import Literal

from plugins.chess.rules.letters import NAMES

Tense = Literal["missed", "unreal", "future", "past", "present"]
PIECE = "|".join(NAMES)


def words(*patterns: str) -> re.Pattern[str]:
    return re.compile(rf"(?<![\w'])(?:{'|'.join(patterns)})(?!\w)", re.IGNORECASE)


def _text(*parts: str) -> re.Pattern[str]:
    return re.compile("".join(parts), re.IGNORECASE)


_THEN = "(?:then |now |depois |agora )?"
BREAK = _text(
    r"[,;:—–(]| - |(?= (?:unless|when|quando)\b)",
    r"|\b(?:but|because|so(?! close| much| many)|while|since|though|although|mas|porque|pois|enquanto|embora)\b",
    rf"|\b(?:and|e)(?= {_THEN}(?:you|I|it|that|there|você|eu|ele|ela|isso)\b",
    rf"| {_THEN}(?:my|your|the|meu|minha|seu|sua|[oa]) (?:{PIECE}) (?:can|will|would|\w+s|está|é|pode|vai|fica|cai)\b)",
)
AND = words("and|e")
JOINED = _text(r".*\b(?:and|e) |, \w+ing| com xeque")
BUT = words("but|though|however|yet|mas|porém|só que")
DENIAL = words(
    r"not(?! only| just)|never|no (?:longer|one)|(?:is|was|\w+'s) no|cannot|\w+n't|nobody|nothing(?! but)",
    r"não(?! só)|nunca|nem|nenhuma?|ninguém|nada|without(?= \w+ing| ?$)|sem(?= \w+r\b| ?$)",
)

YOU = words("you|your move|você|seu lance|sua jogada")
ME = words("I|me|eu|my move|opponent|adversário|posso|tenho|vou|consigo|ganho|dou|estou|capturo")
IT = words("it|which|que|isso")
THAT_PIECE = words("it|she|he|her|ele|ela")
SOMETHING = words("pieces?|peças?")
PRONOUN_AFTER = _text(r"(?: it| her| him| el[ea]|-l?[oa])\b")
PRONOUN_BEFORE = _text(r"\b[oa] $")

PASSIVE = _text(
    r"(?:\b(?:is|are|was|be|been|being|gets?|got|stays?) (?:\w+ )?\w+(?:ed|en)(?: up)?",
    r"|under \w+|sob ataque|na mira d[oa]|\w[ai]d[oa]s?)$",
)
PERFECT = words(r"ter(?:ia)?|tinha|havia|pieces?|peças?")
FILLER = _text(
    r"(?: (?:by|pel[oa]|por)\b)?(?:\s|\b(?:the|an?|both|and|on|square|that|this|back|off|up|you|me|only|just|free",
    r"|whole|loose|little|[oa]s?|n[oa]|uma?|e|em|casa|só|apenas|ess[ea]|de volta|tanto|quanto)\b)*",
)
SETTING = _text(r"\b(?:after|with|from|on|depois de|após|com|de|em) $")
INSTRUMENT = _text(r"\b(?:with|using|com)(?: the| an?| [oa]| uma?)? $")
IN_RETURN = _text(r" (?:pel[oa]|por)\b")
ALLOWS = words(
    r"allow\w*|lets?|(?:walk|run|step|fall|fell|ran)\w* (?:right |straight )?into",
    r"permit\w+|deix(?:a|ou)(?! passar| escapar)|cai\w* n\w+",
)

TENSES: dict[Tense, re.Pattern[str]] = {
    "missed": words(
        r"miss(?:ed|es)|overlook\w+|(?:could|should) have|you had|there was|deix\w+ (?:passar|escapar)",
        r"was (?:there|waiting|available|hiding)|estava (?:ali|lá|escondid[oa]|esperando)",
        r"havia|você tinha|(?:podia|poderia) ter|perdeu(?= (?:um|o|a) (?:mate|xeque|garfo|chance|oportunidade))",
    ),
    "unreal": words(
        r"could|would|\w+'d|might|had(?! no)|if|chances?|(?:was|were) (?:about|going|threatening|ready) to|wanted",
        r"to be(?= \w+e[dn]\b)|para ser|nearly|almost|tinha|podia|ia|queria|quase|(?!vitória|séria|própria)\w{2,}riam?",
    ),
    "future": words(
        r"can|cannot|can't|may|will|\w+'ll|going to|about to|allow\w*|lets?|leads?|threat\w*|forc\w+|start\w*|coming",
        r"next|soon|sets? up|ready|prepar\w+|closer?|way|(?:you|I)(?: now)? have(?! \w+(?:ed|en)\b| just)|there is",
        r"one more|into(?! play)|consig\w+|forç\w+|vem|próxim[oa]|mais um|há|terá|tem|tenho|pod\w+|poss\w+|permit\w+",
        r"deix\w+|lev[ao]\w* a\w?|amea\w+|vai|vou|começa\w*|pront[oa]|perto|caminho|logo|arm(?:a|ou)|precisa",
    ),
    "past": words(
        r"(?<!is )(?<!be )(?<!are )(?<!get )(?<!gets )(?!need)\w{2,}ed",
        r"took|ate|gave|won|lost|got|was|were|stole|caught|went|ran",
        r"(?:has|have|\w+'ve) (?:just )?\w+en|(?!you|estou|sou|dou|vou|meu|seu|teu)\w+(?:ou|eu|iu)|\w{3,}ei|dei|fez",
        r"fiz|foi|estava|era",
    ),
}

ADVICE = _text(
    r"\W*(?:(?:and|now|then|just|first|please|do|e|agora|depois|primeiro|só|então|não) )*",
    r"(?:look|check(?! (?:and|with|from)\b)|ask|keep|try|remember|take|watch|think|count|scan|make|be|bring|get",
    r"|use|see|develop|castle|protect|guard|find|compare|pause|stop|slow|picture|imagine|hunt|search|leave",
    r"|put|give|move|play",
    r"|stay|practi[cs]e|learn|avoid|pay|double-check|glance|march|aim|tuck|go|finish|save|trade|push|spot|grab|test|examine",
    r"|follow|attack|fight|defend|hang|let's|don't|never|time to|when|whenever|if|before|until|unless",
    r"|even if|mesmo que",
    r"|olh[ea]|veja|procure|confira|pergunte|pense|tente|lembre|continue|mantenha|proteja|faça|tire|leve|traga|fique",
    r"|preste|cuide|conte|teste|verifique|observe|respire|evite|deixe|desenvolva|pare|busque|aproveite|siga|jogue|mova",
    r"|dê|tenha|seja|vá|vamos|abrigue|defenda|capture|guarde|analise|calcule|coloque|ponha|treine|hora de|que tal",
    r"|quando|se|antes|a não ser)(?:[ -]|$)(?!you (?:\w+ed|took|left|were)\b|você \w+(?:ou|eu|iu)\b)",
)
CONDITION = _text(r"\W*(?:whenever|when(?! you \w+ed)|unless|even if|mesmo que|sempre que|quando(?! você \w+ou))\b")
WARNING = words("watch|careful|beware|mind|take|grab|capture|cuidado|olho|pegue|tome")
GENERIC = _text(r"\W*(?:they|pieces|players|elas|eles|(?:as )?peças|jogadores)\b")
QUESTION = _text(r"\W*(?:and |or |e |ou )?(?:what(?! an?\b)|who|which|where|whether|is|are|can|does|o que|quem|quais) ")
HABIT = words(
    r"next (?:time|game|one)|always|habits?|every(?:one|body| \w+)|each|often|usually|sometimes|from now on|in general",
    r"próxima (?:vez|partida)|n[ao] próxim[oa](?! lance| jogada)|sempre|hábito|cada|tod[oa] (?![oa]\b)\w+|qualquer",
    r"we call|se chama|às vezes|de vez em quando|costuma\w*|later|mais tarde",
)
MAXIM = _text(
    r"\W*(?:an? |uma? |[oa]s? )?(?!and )[\w'-]{3,} (?:[\w'-]+ ){0,4}?",
    r"(?:is|are|means?|can|makes?|helps?|loves?|lets?|é|são|podem?|deixa|ajuda\w*|ador\w+)\b",
)
ANCHOR = words(
    r"you|your|I|my|me|this|that|it|here|now|there|the|coming|next|castling|everything|nothing|position|game",
    r"você|seus?|suas?|eu|meus?|minhas?|ess[ea]|est[ea]|isso|aqui|agora|ele|ela|tudo|nada|posição|partida|jogo",
    r"[oa](?= \w+ (?:pode|deixa|é (?:seu|sua|meu|minha)))",
)
DOING = _text(
    r"\W*(?:\w+ing|\w+[aei]r) (?!.*\b(?:this|that|here|there|now|aqui|agora|ess[ea])\b)",
    r".*\b(?:is|makes|helps|é|deixa|ajuda)\b",
)
POINTS_OUT = words(r"(?:see|look|remember|veja|olh[ea]|lembre|lembre-se)(?: at| de)? (?:that|how|que|como)")
