"""How each claim about the board is worded, in English and Portuguese."""

import re

from plugins.chess.rules.claims.grammar import PIECE, words


def _kinds(**kinds: re.Pattern[str]) -> re.Pattern[str]:
    """A match's `lastgroup` is its kind."""
    return words(*(f"(?P<{kind}>{wording.pattern})" for kind, wording in kinds.items()))


_AFTER_BE = "(?:(?<=are )|(?<='re )|(?<=am )|(?<='m )|(?<=still )|(?<=were )|(?<=now ))"
_AFTER_ESTAR = "(?:(?<=está )|(?<=estou )|(?<=estava ))"
_NO_OBJECT = r"(?! (?:an?|my|the|your|uma?|[oa]|meu|minha|seu|sua)\b)"

# What pieces do to each other.
ATTACKS = words(
    r"attack(?:s|ed|ing)?|threaten(?:s|ed|ing)?|hit(?:s|ting)?|ey(?:es|e?ing)|target(?:s|ed|ing)|control(?:s|ling)?",
    r"(?:aim|point|star|glar)(?:e?s|ed|ing)(?: right| straight)? at|pressur\w+(?: on)?|under (?:attack|fire|threat)",
    r"chas(?:es?|ing)|kick(?:s|ing)|pok(?:es|ing)|challeng(?:es|ing)|(?:its|her|his) eyes? on|bears? down on",
    r"look(?:s|ing) (?:right |straight )?at(?= my)|sob ataque|na mira d[oa]|atac\w+|ameaç\w+|control[ao]\w*",
    r"mir(?:am?|avam?|ando)",
    r"pression\w+|pressão (?:n[oa]|sobre|em)|apont\w+ para|de olho n[oa]|olha para|persegu\w+|expuls\w+",
    r"espant\w+|cutuc\w+|encar\w+",
)
DEFENDS = words(
    r"(?:defend|protect|guard|support|shield|cover)(?:s|ed|ing)?|look(?:s|ing) after|watch(?:es|ing) over",
    r"back(?:s|ed) up|defend[ei]\w*|proteg\w+|apoi(?:a|ad[oa]|ando)|cuida d[oa]|vigia|sustenta|guarda(?:d[oa])?|cobre",
)
TAKES = words(
    r"(?:re)?captur\w+|tak(?:es?|en|ing)|took|grab\w*|snag\w*|snatch\w*|eat(?:s|en|ing)?|ate|munch\w*|remov(?:es?|ed)",
    r"(?:gobbl|snap|scoop|swallow)\w*(?: up)?|knock(?:s|ed) (?:out|off)|tom(?:a|o|ou|ei|ar|ando|ad[oa]|aria|á)",
    r"com(?:e|eu|er|i|eria|id[oa]|ê)|peg(?:a|o|ou|ar|uei|aria|á)|(?:abocanh|devor|elimin|derrub|fisg|pap)(?:a|ou|ar)",
)
WINS = words(
    r"wins?|won|winning|(?:pick|pocket|collect|net|bag|gain|earn|nab|steal|catch)(?:s|es|ed|ing)?(?: up| off)?|stole",
    r"caught|gets?(?= an? (?:free|whole))|ganh\w+|fatur\w+|rend(?:e|eu|eria)|roub\w+",
    r"(?<=\b[oa] )levou|lev(?:a|o|ou|ar|aria)(?= (?:[oa] )?(?:seu|sua|meu|minha|uma?) \w+(?:[.,!]|$| de))",
)
LOSES = words(
    r"los(?:es?|t|ing|s of)|drop(?:s|ped|ping)?|g[ai]v(?:es?|ing) (?:up|away)|costs?|thr[oe]w(?:s|ing)? away",
    r"goodbye to|hand(?:s|ed) (?:me|over)|gifts?(?: me)?|there goes|sacrific\w+|blunder(?:s|ed)(?= your| an? | the)",
    r"perd(?:e|eu|er|o|i|endo|ê|erá|eria)|entreg\w+|cust(?:a|ou|ar)|jog(?:a|ou) fora|adeus (?:ao|à)|lá se (?:vai|foi)",
)
FALLS = words(
    r"falls?(?! for| into)|(?:is|are|was|be)(?: \w+)? (?:gone|doomed|toast|a goner|history|yours|mine|off the board)",
    r"disappears?|cai(?:u|r|rá)?(?! (?:n[oa]|em|numa?)\b)|perdid[oa]|condenad[oa]|já era|(?<!lá )se fo(?:i|ram)",
    r"(?:é|será) (?:seu|sua|meu|minha)(?=[.,!]|$)",
)
TRADES = words(r"(?:trad|exchang)(?:e[sd]?|ing)|swap(?:s|ped|ping)?|troc(?:a|as|ou|ar|aria|ando|am|ad[oa]s?)")
OPENS = words(
    r"(?:open|free|clear|unblock|releas|unleash)(?:e?s|e?d|ing)|(?:makes?|gives?) (?:\w+ ){0,3}(?:room|way|space)",
    r"open(?= up| lines| the| an?\b)",
    r"lets?(?= (?:\w+ ){1,5}(?:out|breathe))|abr(?:e|iu|indo)|liber(?:a|ou|ando|ta)|solt(?:a|ou)(?= [oa] | s[eu])",
)

# How pieces stand.
HANGS = words(
    r"hang(?:s|ing)?(?! (?:in|on|of)\b(?! [a-h]\d))|hung|un(?:defended|protected|guarded|safe)|en prise|loose|exposed",
    r"in (?:\w+ )?(?:danger|trouble)|at risk|up for grabs|for the taking|vulnerable|needed (?:help|saving)",
    r"(?:no|without(?: an?| any)?) (?:protect|defen|guard)\w*|pendur\w+|desprotegid[oa]|indefes[oa]|vulnerável",
    r"sem (?:nenhuma? )?(?:defe[ns]\w+|proteção)|em (?:perigo|apuros|risco)|solt[oa](?! [oa] | s[eu])|dando sopa",
    r"expost[oa]|corre (?:perigo|risco)",
)
SAFE = words(
    r"safe(?:ly|r)?|(?:to|in) safety|secure|snug|sheltered",
    r"out of (?:danger|trouble|the woods|harm's way|(?:my )?reach)",
    r"under control|fora d[eo] (?:meu )?alcance|longe d[eo] (?:perigo|problemas)",
    r"no (?:danger|threats?|risk|harm)|(?:attack|danger|threat) is (?:over|gone)|(?:los|cost|risk)\w+ (?:you )?nothing",
    r"nothing (?:bad|is (?:hanging|lost)|can (?:take|touch|hurt|attack|go wrong|happen)|to (?:fear|worry about))",
    r"everything(?: is)? (?:protected|defended)",
    r"(?:stop|block|parr|end)\w* (?:my|the|every|all my) (?:attack|threat)s?",
    r"segur[oa]s?|em segurança|a salvo|abrigad[oa]",
    r"(?:fora de|sem|nenhum) (?:perigo|risco)|(?:ataque|perigo) (?:acabou|passou)",
    r"tudo (?:bem )?(?:protegido|defendido)|sob controle|não (?:perde|custa) nada",
    r"(?:para|bloqueia|impede) (?:todo )?(?:[oa] )?(?:meu ataque|minha ameaça)|nada de (?:ruim|mal)",
)
SAVES = words(
    r"(?:sav|rescu|escap|dodg)(?:e[sd]?|ing)|flees?|fled|(?:get|got|run|ran|slip|step)s? away|out of danger",
    r"salv(?:a|ou|ar|aria|ado|á)|resgat\w+|socorr\w+|escap(?:a|ou|ar)|foge|fug(?:iu|ir|a)|do perigo|sair da cravada",
)
TRAPPED = words(
    r"trap(?:s|ped)|stuck|cornered|nowhere to (?:go|run|hide)",
    r"no (?:way out|escape|(?:legal |safe )?(?:moves|squares)|no legal move)",
    r"pres[oa]|prend(?:e|eu)|encurral\w+|sem (?:saída|casas|lances|(?:ter )?para onde)",
    r"(?<=não )(?:há|tem) (?:saída|escap\w+)",
)

# What a move is.
CHECK = words(
    rf"(?:g[ai]v\w+|deliver\w*|with|is|was|an?|the|that|my|your|\w+'s|nice|great|{PIECE})(?: (?!to\b|and\b)\w+)? check"
    r"(?! (?:if|wh|for))|check(?=!|, )|check(?:s|ed|ing)(?= (?:the|my|your|his) king| me\b| you\b)|xeque(?![- ]mate)"
)
MUST_MOVE = words(r"(?<=king )(?:now )?(?:must|has to|is forced to)|(?<=rei )(?:precisa|tem (?:que|de)|é obrigado)")
IN_CHECK = words(r"in(?:to)? check|em xeque(?![- ]mate)")
OUT_OF_CHECK = words(
    rf"(?:out of|from|no more|(?:escap|dodg|stopp?|answer)(?:e?s|ed)) (?:\w+ ){{0,2}}(?:(?:{PIECE})'s )?check",
    r"(?:d[oe]|acabou o) xeque(?![- ]mate)",
)
COUNTS = {"one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "um": 1, "dois": 2, "três": 3, "quatro": 4, "cinco": 5}
MATE = words(
    r"(?:check ?|xeque[- ])?mat(?:e[sd]?|ing)(?: (?:me|you|\w+ king))?"
    rf"(?: (?:in|em) (?:just |only |apenas |só )?(?P<count>\d{{1,2}}|{'|'.join(COUNTS)}))?"
)
TRICK = _kinds(
    fork=words(r"fork(?:s|ed|ing)?|garf\w+|double attack|ataque duplo"),
    pin=words(r"pin(?:s|ned|ning)?|crav\w+|pregad[oa]"),
    skewer=words(r"skewer(?:s|ed|ing)?|espet(?:os?|a|ou|ar|ando)"),
    discovery=words(r"discover(?:ed (?:attack|check)|y)|descoberto"),
)
CASTLES = words(r"castl(?:e[sd]?|ing)|roque|roc(?:ou|ar|aram)")
BLOCKS = words(r"block(?:s|ed|ing)?|bloque\w+|tap(?:a|ou|ar)|cobriu")
DEVELOPS = words(
    r"develop(?:s|ed|ing|ment)?|(?:in|into|joins?|joined|enters?) (?:play|the (?:game|fight|battle|action))",
    r"desenvolv\w+|(?:entr\w+|põe|pôs|coloc\w+)(?= (?:\w+ ){0,3}(?:no|em|na) (?:jogo|partida|luta))",
)
PROMOTES = words(
    r"promot\w+|(?:becom|became|turn|chang)\w* (?:into )?an? (?:\w+ )?queen|new queen|queens(?=[.!]| next)|far side",
    r"promo[vç]\w+|vir(?:a|ou|ar) (?:uma )?(?:dama|rainha)|nova (?:dama|rainha)|coro(?:a|ou|ar)",
)
LONG = words("queen'?s?[- ]?side|long|grande|longo|ala da dama")
SHORT = words("king'?s?[- ]?side|short|pequeno|curto|ala do rei")
PLACES = _kinds(
    centre=words(r"cent(?:re|er|ral)|middle of the board|centro|meio do tabuleiro"),
    corner=words(r"corner|cant(?:inh)?o"),
    edge=words(r"edge|rim|side of the board|borda|beirada"),
    home=words(r"back[- ](?:rank|row)|(?:última|primeira) (?:fileira|fila)"),
    queenside=words(r"queen'?s?[- ]?side|ala da dama"),
    kingside=words(r"king'?s?[- ]?side|ala do rei"),
    light=words(r"(?:light|white)[- ]squared?|casas? (?:clara|branca)s?"),
    dark=words(r"(?:dark|black)[- ]squared?|casas? (?:escura|preta)s?"),
    open=words(r"open (?:[a-h][- ])?file|coluna aberta"),
    back=words(r"retreat\w*|backwards|recu(?:a|ou|o|ar)"),
    diagonal=words("diagonal"),
    passant=words("en passant"),
)
FILE = re.compile(r"\b(?:([a-h])(?:-pawn|[- ]file)|coluna ([a-h]))\b")
ONLY = words(
    r"only (?:legal |possible )?(?:move|option|choice|way out)(?! t)|no other move(?! help)",
    r"únic[oa] (?:lance|jogada|opção|saída)(?! que)",
)
PLAYED = words(
    r"(?:you|I)(?: just|'ve| have)? (?:play|played|chose|found|moved|developed|pushed|advanced|brought(?: out)?)",
    r"I (?:answer(?:ed)?|repl(?:y|ied))|eu (?:jog(?:o|uei)|movi|escolhi|respond[oi])",
    r"você (?:jogou|moveu|escolheu|achou|encontrou|mexeu|tirou|desenvolveu|avançou)",
)
# Chess that no card speaks of, and so no model was told. A NAME is an opening's, or a player's.
UNTOLD = words(
    r"(?:passed|doubled|isolated|backward) pawns?|gambit|zugzwang|perpetual|fianchett\w+|outpost|battery|opposition",
    r"(?:double|smothered) (?:check|mate)|bishop pair|connect\w* (?:\w+ )?rooks|book move|theory|famous|clock|rating",
    r"(?:both|all)(?: of)? (?:your|my) (?:\w+ )?(?:knights|bishops|rooks|pawns|pieces)|(?:last|previous) (?:game|time)",
    r"yesterday|engine|computer|(?<!you )resign\w*|pe(?:ão|ões) (?:passad|dobrad|isolad|atrasad)os?|gambito|perpétuo",
    r"bateria|oposição|xeque duplo|mate sufocado|par de bispos|conect\w+ (?:\w+ ){0,2}torres|teoria|famos[oa]|relógio",
    r"todas as (?:suas|minhas) peças|ontem|última (?:partida|vez)|partida (?:passada|anterior)",
    r"computador",
)
NAME = re.compile(rf"(?<=[^\W\d] )(?!White|Black|Brancas|Pretas|(?i:{PIECE}|check|xeque|mate))[A-ZÀ-Ú][a-zà-ú]{{2,}}\b")

# How the game stands.
DRAW = words(r"(?P<stalemate>stalemat\w+|afog\w+)|(?:a|is|was) (?:draw|tie)|drawn|draws|empat\w+")
_THE_GAME = r"(?= (?:the|this|our)(?: whole)? (?:game|one|match)| a partida| o jogo|[.!]|$)"
RESULT = _kinds(
    won=words(
        rf"(?:wins?|won|ganh\w+){_THE_GAME}|beat(?:en)? me|victory|winner",
        r"game is (?:yours|won)|vitória|ven[cç](?!edor)\w+|vencedora?(?=[.!]| da partida)",
        r"(?:partida|jogo) é (?:sua|seu)",
    ),
    lost=words(rf"(?:los(?:es?|t)|perd\w+){_THE_GAME}|game is lost|defeat|derrota"),
)
ENDS = words(
    r"(?:end|finish)(?:s|e[sd])? (?:the game|it|things)|game(?: is|'s)?(?: \w+)? (?:over|finished|ends)",
    r"(?:be|is|was) the end(?! of)|(?:termin|acab|encerr)\w+ (?:com )?(?:a partida|o jogo)",
    r"(?:partida|jogo) (?:acab|termin)\w+|fim d[eao] (?:jogo|partida)|(?:seria|é) o fim",
)
LEADS = _kinds(
    ahead=words(
        r"(?<!think )(?<!look )(?<!ing )(?<!ed )ahead(?! of time)|in the lead|(?:an|the|big|your|my) advantage",
        rf"upper hand|extra (?:{PIECE}|piece|material)|{_AFTER_BE}(?:winning{_NO_OBJECT}|up(?= an? ))|winning position",
        rf"(?:{PIECE}|piece) up(?=[.,!]| now)|more (?:material|pieces) than|na frente(?! d[oae])|vantagem",
        rf"a mais(?=[.,!]| que| no|$)|{_AFTER_ESTAR}(?:ganhando|vencendo){_NO_OBJECT}|posição (?:ganha|vencedora)",
    ),
    behind=words(
        rf"{_AFTER_BE}(?:behind|losing{_NO_OBJECT}|down(?= an? ))|(?:{PIECE}|piece) down(?=[.,!]| now)|desvantagem",
        rf"(?:lost|losing|hopeless) position|a menos(?=[.,!]|$)|{_AFTER_ESTAR}(?:perdendo|atrás(?! d))|posição perdida",
    ),
    even=words(r"(?:is|are|stays?|still|about|it's) (?:even|equal|level|balanced)(?=[.,!]| now|$)|equilibrad[oa]"),
)
SETTING = _kinds(
    opening=words("(?:the|this|your|good|great) opening(?! move of)|abertura"),
    endgame=words("endgame|(?:no|neste|um) final(?! d)"),
    white=words("(?:as|playing) white|de brancas"),
    black=words("(?:as|playing) black|de pretas"),
)

# What a move is worth.
BEST = words(
    r"(?<!your )(?<!my )best|strongest|\w{3,}est(?= (?:move|way|choice|one|check))|top move|perfect",
    r"(?:top|first|number one) (?:\w+ )?(?:choice|pick)|(?:nothing|no move|no) (?:\w+ )?(?:better|stronger)",
    r"(?:[oa]|seu|sua) (?:melhor(?! (?:de|que)\b)|(?:lance|jogada) mais \w+)|nada melhor|perfeit[oa]",
    r"[oa] (?:\w+ )?mais (?:forte|rápid[oa]|precis[oa]|curt[oa])|primeira escolha",
)
BETTER = words(
    r"(?<!get )(?<!getting )(?<!feel )better(?! than| and better| luck)|stronger(?! than)|safer|wiser|should have",
    r"instead(?! of)|the (?:right|correct) (?:move|idea|choice)",
    r"(?<!\b[oa] )(?<!seu )(?<!cada vez )melhor(?! (?:do )?que)|mais (?:forte|segur[oa])|deveria|devia",
    r"(?:lance|ideia|jogada) cert[oa]",
)
_GOOD = words(
    "good|great|nice|lovely|beautiful|excellent|brilliant|strong|powerful|smart|clever|solid|fine|wonderful|sound|wise",
    "fantastic|amazing|super|superb|terrific|sharp|awesome|sensible|splendid|neat|impressive|masterful|bom|boa",
    "ótim[oa]|excelente|bel[oa]|lind[oa]|brilhante|(?<!mais )forte|espert[oa]|genial|sólid[oa]|inteligente|incrível",
    "sensat[oa]|maravilhos[oa]|fantástic[oa]|bonit[oa]|poderos[oa]|sensacional|magnífic[oa]|certeir[oa]",
)
_EFFORT = words(
    "try|effort|attempt|habit|news|lesson|question|luck|thing|chance|rule|tip|time|reminder|practice|players?|at",
    r"to|for|tentativa|esforço|hábito|costume|notícia|lição|pergunta|sorte|regra|dica|hora|treino|jogador\w*|em",
    r"para|\w+[aei]r",
)
PRAISE = words(
    rf"{_GOOD.pattern}(?! {_EFFORT.pattern})",
    r"(?:well|nicely|beautifully) (?:played|spotted|developed|done|defended|found)|love (?:that|this|it|how)",
    r"like (?:that|this) move|exactly what|nothing wrong|no (?:mistakes?|problem) t?here|keep it up",
    r"bem (?:jogado|pensado|visto)|grande (?:lance|jogada)|adorei",
    r"gostei d[oe]\w* lance|continue assim|(?:não \w+ )?nada de errado",
    r"(?:right|correct) (?:move|choice|decision)|(?:escolha|decisão|jogada|lance) (?:cert|corret)[oa]",
)
BLAME = _kinds(
    blunder=words(r"blunder(?:s|ed)?|erro grave|capivarada"),
    grave=words(
        r"terrible|awful|horrible|disaster|(?:big|huge|serious|grave) (?:mistake|error)|erro (?:enorme|feio|sério)",
        r"grande erro|péssim[oa]|terrível|horrível|desastre",
    ),
    slight=words(
        r"(?:small|tiny|slight|minor) (?:slip|mistake|error)|(?:pequen[oa]|leve) (?:deslize|erro)|errinho",
        r"erro (?:pequeno|leve)",
    ),
    inaccuracy=words(r"inaccura\w+|imprecis\w+"),
    any=words(
        r"mistake|error|slip(?:-up)?(?! away)|misstep|oversight|bad|weak(?:er|ens)?|poor (?:move|choice)|careless",
        r"risky|dubious|greedy|hasty|wast\w+|costly|oops|uh-oh",
        r"unfortunately|sadly|erro|deslize|descuido|engano|vacil\w+|ruim",
        r"frac[oa]|enfraquece|arriscad[oa]|duvidos[oa]|gulos[oa]|precipitad[oa]|desperdi\w+|ops|infelizmente|que pena",
    ),
)
MISSES = words(
    r"miss(?:ed|es)|overlook(?:ed|s)|forg[eo]ts?|deix(?:ou|a) (?:passar|escapar)|esquece?u?|não (?:viu|percebeu|notou)"
)

# Words that shade a claim.
THREATENS = words(r"threat\w+|amea\w+")
CAPTURES = words(r"(?:re)?captur(?!as\b|es\b)\w+")
MATERIAL = words(r"(?:an? |uma? )(?:\w+ )?(?P<piece>piece|peça)|material|something|algo")
NOTHING = words("nothing|nada")
FOR_FREE = words("for free|for nothing|de graça")
AN_OBJECT = re.compile(r" (?!(?:to|after|now|next|for|on)\b)\w")
SEEMS = words(r"looks?|looked|seem\w*|feels?|felt|idea|parec\w+|ideia")
ANY_CHECK = words("check|xeque")
KNOWN_CHECK = words(r"(?:the|that|my|your|o|ao|no|meu|seu|esse)(?: \w+)? (?:check|xeque)$|\w+'s check$")
SUFFERS = words(r"(?:get|got|be|been|are|were|levar|levou|tomar|tomou)(?= (?:\w+ )?$)")
MATING = words(r"\w*mating$|de \S*mate$")
A_MOVE_AWAY = words("one more|one (?:move|step) away|almost|mais um (?:lance|passo)|quase")
AT_ONCE = words(r"at once|(?:right|straight) away|on the spot|immediately|instantly|na hora|imediat\w+|de cara")
NOTICED = words(r"see|saw|spot\w*|notic\w+|avoid\w*|los\w+|to the|after|know|ver|viu|evit\w+|perde|causa|depois|sabe")
PREPARES = words(r"closer|soon|prepar\w+|towards?|help\w*|perto|logo|breve|ajud\w+")
AWAY = words("off|from|out|left|leaves|towards?|d[ao]|longe|rumo")
ALTERNATIVE = words(
    "there|something|another|other|even|could|should|havia|tinha|algo|outr[oa]|ainda|dava|podia|deveria"
)
EVERYTHING = words("everything|nothing|tudo|nada")
MY_FAULT = words(r"my (?:\w+ )?(?:mistake|blunder|error|slip|bad)|meu (?:erro|descuido)|(?:erro|descuido) meu")
NOT_THIS_MOVE = words("more|my|mais|meu|minha")
COMFORT = words(
    r"careful|uh|oh|ouch|whoops|hmm+|phew|lucky|worry|happens|learn\w*|next|okay|tough|hard|tricky|close|almost",
    r"stings|hurts|tempting|not|\w+n't|allows?|lets?|cuidado|atenção|opa|ai|ah|eita|poxa|hum|ufa|sorte a|calma",
    r"acontece|aprend\w+|próxim[oa]|tudo bem|difícil|aperto|quase|por pouco|doeu|tentador|não|permit\w+",
    r"first|before|checks|captures|felt|this time|primeiro|antes|xeques|capturas|parecia|desta vez",
)
A_MOVE = words("move|played|lance|jogada|jogado")

# What comes just before a square that is attacked, or that is a place rather than a pawn's move.
AIMED = re.compile(
    rf"(?:{ATTACKS.pattern}|{DEFENDS.pattern})(?:,? (?:the|squares?|as?|casas?|both|and|e|[a-h][1-8]))*,? $", re.I
)
TO = words("(?:to|onto|reach(?:es|ed)?|para|até) $")
AT = words("(?:on|at|from|the|square|off|em|de|casa) $")

# The host's check would take these for a count, or for a reward.
TWO_TARGETS = words(
    r"two (?:pieces|targets|things|threats|of (?:my|your) pieces|at once)|dois alvos",
    r"duas (?:peças|ameaças|coisas|de uma|ao mesmo|das)",
)
IDIOMS = words(
    r"(?:gain|win|ganh)\w* (?:more |mais )?(?:space|time|espaço|tempo)|(?:look|think|check) twice|double[- ]check\w*",
    r"(?:olhe|pense|confira) duas vezes|several (?:checks|moves|captures|options)|(?:a few|some) seconds|second look",
    r"(?:alguns|uns) segundos|segunda olhada|wrong (?:piece|square)|(?:peça|casa) errada|my answer|minha resposta",
    r"protected|protegid[oa]s?|one (?:move|step) away|(?:lost|perdeu) (?:a|the|uma) (?:chance|oportunidade)",
    r"(?:any|no)thing wrong|nada de errado|I got (?:away|lucky)|(?:point|aim)(?:s|ing) at|(?:big|bigger|real) prize",
)
