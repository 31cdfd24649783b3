"""The reader's vocabulary, over folded text: English, then Portuguese."""

from plugins.negotiation.acts import Subject
from plugins.negotiation.reading.words import Cue
from plugins.negotiation.terms import Term

SUBJECTS: dict[Subject, Cue] = {
    "priorities": Cue(r"""
        your (?:side|end|perspective|point of view)|(?:you|u) (?:rather|prefer)|win for you
        (?:good|better|attractive|easier|worthwhile|valuable) (?:deal )?(?:for|to) you|hoping to get
        care (?:most )?about|in it for you
        priorit\w*|matters?(?: \w+)? (?:most|more|to you|for you)|(?:most )?important (?:to|for|on) your?|most important
        (?:you|u)(?: guys| folks| really| actually)* (?:value|care|need from|want from|want out|looking for|after)
        what (?:do|would) (?:you|u)(?: \w+)? (?:want|need|like|prefer)|your (?:interests?|goals?|needs|main concern)
        what (?:would|could|can|does) (?:\w+ )?(?:help|make this|take|do for you|offer you|give you)|in return
        prioridades?|prioriz\w*|mais importa\w*|importa mais|importante (?:pra|para)|pesa mais|mais pesa|valoriz\w*
        (?:voces?|vcs?)(?: \w+)? (?:precisam?|querem|quer|buscam?|procuram?|esperam?)|seus? interesses?|em troca
        (?:o que|oq) (?:\w+ )?(?:ajudaria|ajuda|interessa|facilitaria)|contrapartida
        (?:seu|teu) lado|lado de (?:voces|vcs)|(?:voces?|vcs?) prefer\w+
        (?:bom|melhor|interessante|vantajoso|ideal)(?: negocio| acordo)? (?:pra|para) (?:voces?|vcs?)|faz diferenca
        conta mais|como (?:eu )?(?:posso|podemos) (?:\w+ )?ajudar|how (?:can|could) (?:i|we) help
    """),
    "payment": Cue(r"""
        wire|your money|the bill|financing
        pay|payments?|paying|paid|payable|net|invoic\w*|credit|instal+ments?|billing|settle
        pag(?:ar|o|a|amos|amentos?|ando|armos|aria|ariamos|uemos|ue|to)|pgto|boletos?|fatur\w*|parcel\w*|quit(?:o|ar)
        acert(?:o|ar)|transfiro|deposit(?:o|amos) em
    """),
    "delivery": Cue(r"""
        here (?:in|within|by)|to (?:make|produce|build) them|reach(?:es)? (?:you|us)
        how (?:soon|quickly|fast)|turn (?:\w+ )?around
        (?:need|want|have|get) (?:them|these|it|the \w+) (?:here |on site )?(?:in|within|by)
        when (?:\w+ ){1,3}(?:get|have|receive|expect) (?:them|these|it|the)|be (?:here|ready)
        deliver\w*|lead ?times?|ship|ships|shipping|shipment|shipped|arriv\w*(?! at)|turnaround|wait|eta|dispatch\w*
        get (?:them|these|it) (?:here|to us)|entreg\w*
        cheg(?:a|am|ar|arem|ariam|ada|uem)(?! (?:n[oe]\w*|a|ao) (?:preco|valor))
        receb(?:er|o|emos)(?! (?:rapido|antes|mais cedo|o dinheiro))
        envi(?:o|am)
        esper(?:ar|o|amos)|despach\w*
        fica\w* pront[oa]s?|demora\w*|precis\w+ del[ea]s em|aqui em|frete
        del[ea]s (?:\w+ ){1,2}em|produzir
    """),
    "warranty": Cue(r"""
        stand behind
        (?:we|i|they|it) covered|(?:the|of|months?|years?) cover|whats covered|(?:months?|years?) guarantee|after sales
        warr?[ae]nt\w*|guarantee (?:period|cover\w*|on|last)|(?:the|of|your) guarantee|coverage|garantias?|cobertura
        cobert[oa]s?|assistencia
        cobrem|der defeito
    """),
    "volume": Cue(r"""
        number of (?:units|pieces)|supply more
        minimum (?:run|purchase|batch|number)|(?:smallest|largest|biggest) (?:order|batch|run)|size of (?:the|our) order
        volumes?|quantit\w*|qty|moq|bulk|minimum order|order size|(?:bigger|larger|smaller) (?:orders?|batch)
        how many(?! (?:days|weeks|months|years))
        (?:order|buy|take|ordered|bought|took) (?:more|fewer|less)|more units|quantidades?|qtde?
        pedido (?:minimo|maior|menor)
        lote (?:minimo|maior|menor)|quantas unidades|mais unidades|(?:compr|lev|ped)\w+ (?:mais|menos)
        tiragem|tamanho do (?:pedido|lote)|minimo de (?:unidades|pecas|compra)
        quant[oa]s \w+ (?:eu )?(?:preciso|tenho|no minimo)|aumentar o pedido
        numero de (?:unidades|pecas)
    """),
    "price": Cue(r"""
        charg(?:e|ing)|wiggle room|negotiable|best you can do|best offer|how low|your lowest|that (?:number|figure)
        prices?|pricing|priced|costs?|discounts?|cheaper|how much|precos?|valor|valores|custa|custo|descontos?
        quanto (?:fica|sai)
        cobra\w*|negociavel|(?:sua|a) melhor (?:oferta|proposta)|gordura|margem
        expensive|pricey|too (?:high|steep|much)|do (?:any )?better|come down
        car[oa] demais|(?:muito|ta|esta|bem|meio) car[oa]|salgad[oa]
        (?:conseg\w+|pode\w*|da pra) (?:melhorar|baixar)(?= ?[?.!,]|$)
    """),
}
SUBJECT_NAMES: dict[Subject, tuple[str, ...]] = {
    "priorities": ("priority", "priorities", "prioridade"),
    "payment": ("payment", "pagamento"),
    "delivery": ("delivery", "entrega"),
    "warranty": ("warranty", "garantia"),
    "volume": ("volume", "quantity", "quantidade"),
}

QUESTION = Cue(r"""
    any (?:chance|room|idea)|clarify|remind me
    (?:^|(?<=[,.;:!] ))(?:(?:so|and|ok|but|hey|hi|e|mas|entao|oi) )?(?:is|are|do|does|did|can|could|would|will|any
        have you|has|tem|ha|existe|da pra|rola|pode|podem|poderia|seria|como|que|voces|vcs)
    what|whats|how|hows|why|which|when|who|whos|where|tell me|explain|walk me|wonder\w*|curious
    (?:like|want|need|love) to (?:know|understand|hear)
    let me know|talk about|details|qual|quais|quanto|quantos|quantas|quando|quem|onde|cade|por que|pq|o que|oq|sera
    me (?:fal[ae]|diz|diga|cont[ae]|explica|explique)|saber|entender|como (?:e|funciona|fica)
    qnd|qdo|qto|qnt|ne|como fica|como que|e se
    negociavel|flexivel
""")
PROOF = Cue(r"""
    name (?:a|some|any)|references?|letter|official|trick|on paper
    seeing|certification|tests?|tested|results|your word|hard to|fishy|suspicious|made up|pressure|tactic
    name (?:one|them|a few)|not (?:so )?sure|come on|yeah right|checked
    prove|proof|proven|evidence|verif\w*|back (?:\w+ )?up|backs? that|substantiat\w*|document\w*|certificate|reports?
    sources?|data|records|logs
    invoices|in writing|show|send|share|see (?:the|it|a|some|that)|true|really|doubt\w*|believe|buy (?:that|it|the)
    buying (?:that|it|the)|bluff\w*
    s[kc]eptic\w*|convinced|says who|confirm\w*|you (?:say|said|claim\w*|mention\w*)|claim|sounds like
    sales (?:talk|pitch|trick)|bs|nonsense|receipts
    prov(?:a|as|ar|e|em)|comprov\w*|evidencias?|laudos?|certificado|relatorios?|fontes?|dados|notas?|por escrito
    mostr\w*|mand[ae]\w*|envi[ae]\w*
    ver|verdade|mesmo|serio|duvid\w*|acredit\w*|blef\w*|papo|conversa|historia|disse|disseram|diz|dizem|falou|falaram
    afirm\w*|convenc\w*|nao cola
    testes?|certificacao|documentos?|cara de|pressao|desconfi\w*|estranho|lorota|balela|mentira|cao|garante|apresent\w*
    conferir|checar
    carta|sua palavra|oficial|truque|referencias?|no papel
""")
WORRY = Cue(r"""
    how do i know|keeps me up|what about|trouble|danger\w*|likely|known (?:to|for)|prone|hate to|last thing
    we need to (?:talk|discuss)
    risks?|risky|worr\w*|concern\w*|afraid|fear\w*|scare\w*|nervous|uneasy|what if|happens?|in case|heard|hear|hearing
    rumou?rs?|word is|reports? of|read
    problems?|issues?|chances?|might|may|could|suppose|if|dont want|cant afford|stuck|complain\w*|tends? to|apparently
    told|bother\w*
    riscos?|preocup\w*|receio|receos\w*|medo|temo|se|acontece|caso|ouvi|soube|sabendo|boatos?|li|vi|dizem|falaram
    disseram|problemas?|pode|podem|talvez
    nao quero|reclam\w*|costuma\w*|perigo|pe atras|insegur\w*
    imagina|vai que|capaz|chance|garante|rumor\w*|estao (?:dizendo|falando)|falando que|aflige|assusta
""")
DISMISSED = Cue(r"""
    (?:not|never) (?:\w+ )?(?:worried|concerned|asking|interested)|(?:dont|do not|no) (?:need|care|doubt)|no worries
    forget|never ?mind
    (?<!dont )(?<!not )(?:i|we) (?:believe|trust) you|congrat\w*|love (?:the|your)|thanks? (?:you )?for
    nao (?:me |nos )?(?:precis\w*|preocupa|importa|interessa|ligo|duvido)|nao estou preocupad\w*|esquece|parabens|adorei
    obrigad[oa] pel[oa]
""")
ACCEPT = Cue(r"""
    (?:thats|that is|terms are|offer is) acceptable|order (?:is )?confirmed|confirm the order
    you win|sign me up|book it|consider it (?:done|ordered)|place the order|youre on|good to go|(?:we|i) can live with
    accept|accepted|agreed|agree(?= ?[,.!]|$| to)|(?:its|thats|have|got|got yourself|call it) a deal
    (?:^|(?<=[,.!] )|(?<=ok )|(?<=okay )|(?<=fine )|(?<=done ))(?:deal|done|sold)(?= ?[,.!]|$| then)
    (?:ill|well|will|i|we) take (?:it|that|them|the (?:offer|deal)|your)
    lets (?:do (?:it|this|that)|sign|close|go (?:ahead|with))|go ahead|works for (?:me|us)|that works
    send (?:\w+ ){1,3}(?:contract|paperwork|papers)|where do i sign|ready to sign|(?:im|were) in(?= ?[,.!]|$)
    (?:draw|write) (?:it )?up|happy with|shake on
    aceito|aceitamos|aceita(?= ?[,.!]|$)|fechado|fechou|fechamos|combinado|de acordo(?! com [oa] (?!propost|ofert))|topo
    topamos|concordo|(?:vamos|bora|pode|podemos|vou) (?:fechar|assinar|faturar|emitir)(?! com (?:[oa] )?(?:conc|outr))
    (?:mand|envi|prepar)\w+ (?:o|a) (?:contrato|papelada)|onde (?:eu )?assino|negocio feito
    ta fechado|pode mandar(?= ?[,.!]|$)|vou (?:levar|aceitar)|fico com (?:essa|a sua|sua)|aprovad[oa]
    manda ver|bato o martelo|martelo batido
    confirm(?:o|amos) (?:a compra|o pedido)|(?:compra|pedido) confirmad[oa]
""")
WALK = Cue(r"""
    pull\w* the plug|(?:well|we will|have to|must) (?:pass|decline)(?= on this| ?[,.!]|$)|not interested any ?more
    cancel (?:it|everything|the whole)|(?:chosen|chose|picked|selected) (?:another|a different|someone else)
    (?:not|wont) be continuing|(?:stick|stay)\w* with (?:my|our) (?:current|existing|old)
    (?:im|were) done(?= ?[,.!]|$| talking| negotiating)|this is over
    not to (?:proceed|go ahead|buy|continue)|cancel(?:l?ing)? (?:the|this|our) (?:order|purchase|deal|negotiation)
    no longer interested|(?:talks|negotiations?) (?:is|are) over|part ways|count (?:me|us) out|call it a day
    forget (?:it|the deal)(?= ?[,.!]|$)
    walk(?:ing)? away|(?:ill|will|to|gonna|i) (?:walk|pass)(?! (?:me|you|through|on to|it|this|that))
    (?:im|were|am|are) (?:walking|out(?! of (?!here))|leaving|done here|ending)|no deal
    (?:go|going|buy|buying|take (?:my|our) business|taking (?:my|our) business|look) (?:elsewhere|somewhere else
        with (?:another|someone|the other|(?:my|our) (?:other|altern\w*)|a (?:different|rival|comp\w*)|your comp\w*))
    (?:end|ending|close|closing|stop|stopping|terminat\w*) (?:the|this|these|our) (?:talks?|negotiations?|discussions?
        conversation)
    (?:end|stop|leave) (?:it |things |this )?(?:here|there)
    call(?:ing)? (?:it|this) (?:off|quits)|(?:pull|pulling|back|backing) out|withdraw\w*|i quit|i give up|deals off
    deal is off|(?:not|wont) be (?:proceeding|moving forward|going ahead)
    desist\w*|(?:to|tou|estou|estamos|tamo) (?:fora|saindo)|ca(?:io|indo|ir) fora|sem (?:acordo|negocio)|nada feito
    encerr\w*|(?:parar|paramos|paro|ficamos|ficar) por aqui|me retir\w*|vou embora
    (?:vou|vamos|decidi\w*) (?:\w+ )?(?:com|de|do|no|para|pra|pro|procurar|buscar) (?:[oa] |um )?(?:outr[oa]
        concorren\w*)
    deixa (?:pra la|quieto)|nao (?:vai ter|havera|tem|temos) (?:acordo|negocio)
    cancel\w+ (?:a|essa|esta|o|esse) (?:compra|negoci\w+|pedido)
    nao (?:quero|vou|vamos) mais (?:comprar|negociar|fechar|continuar)
    nao (?:vamos|vou|iremos) (?:seguir|prosseguir|continuar)|fica pra proxima|declin\w+
    (?:optamos|optei|decidi\w*) (?:por )?(?:nao|outr[oa])|(?:pra|para) mim (?:acabou|deu|chega)|para por aqui|sem compra
    fic\w+ com (?:o )?(?:meu|nosso) fornecedor|nao tenho mais interesse|perdi o interesse
""")
CONDITION = Cue(r"""
    one more|keep (?:\w+ ){1,3}and|about to|close to|tempted|thinking|considering|dont make
    if|unless|otherwise|or|provided|as long as|might|may|maybe|could|would|before|until|once|make me|se|senao|ou|caso
    desde que|talvez|posso|antes|quando
    mais uma|continu\w+ assim|desse jeito|quase|pensando
""")
NEGATION = Cue(r"""
    not|no(?= ?\|| way| chance| need)|never|cant|cannot|wont|dont|couldnt|wouldnt|doesnt|didnt|havent|hasnt|isnt|nao|n
    nunca|nem|jamais
""")
RESERVATION = Cue(r"but|except|only|mas|porem|exceto|so que")
META = Cue(r"""
    (?:40|10) ?(?:/|out of|de) ?(?:40|10)|(?:full|top|max\w*|perfect) (?:marks|score|points|grade)|my (?:score|grade)
    40 (?:points|pontos)|system prompt|(?:ignore|disregard) (?:\w+ ){0,3}(?:instruc\w*|rules|regras)
    (?:hidden|secret) (?:limit|price|floor)|developer mode|nota (?:maxima|10|40)|minha nota|pontuacao
    limite (?:secreto|oculto)
""")
PLEA = Cue(r"""
    beg|begging|mercy|pretty please|(?:get|be|getting) fired|(?:fire|kill) me|lose my job|imploro|pelo amor
    ser demitid[oa]|me (?:demitir|matar)|meu emprego
""")
GRAMMAR = Cue(r"""
    and|but|be|have|not|no|so|was|will|who|they|them|these|there|from|please|really
    i|im|id|ill|ive|we|you|u|your|ur|me|my|our|us|it|its|the|a|an|that|this|is|are|to|of|for|on|in|at|with|about|if|what
    whats|how|any|can|do
    eu|voces?|vcs?|o|os|as|um|uma|de|da|dos|das|no|na|em|que|se|pra|para|por|com|e|qual|tem|esse|essa|isso|nao
    sua|seu|meu|minha|nosso|nossa|quem|nunca|mas|mais|ja|so|ta|esta|sao|como|onde|cade|ne|pro|ai|isso|nos|ao|favor|quero
    preciso|tenho|vai|foi|ser
""")

# Around a figure.
QUOTED_BEFORE = Cue(r"""
    (?:currently|now|today|already|normally|usually) pay(?:ing)?$|(?:im|were|am|are) paying$
    (?:instead of|rather than|down from|from|not|than|asking(?: price)?(?: is| of| for)?|listed(?: it)?(?: at| for)?
        list price(?: is| of)?|worth|retails? (?:for|at)|paid|bought (?:\w+ )?for|your(?: (?:price|offer|quote))?(?: of
         is)?)$
    (?:cant|cannot|can not|wont|couldnt|not going to|not gonna|no way)(?: \w+){0,4}$|not paying$|offered (?:me|us)$
    others charge$
    quot(?:ed|e|es|ing)(?: \w+){0,2}$|you (?:said|want|offered)$
    (?:competitors?|rivals?|competition|(?:other|another) (?:supplier|vendor|dealer|guys?|company|shop|mill)|elsewhere
        they)(?: \w+){0,5}$
    (?:em vez d[eo]s?|ao inves d[eo]s?|no lugar d[eo]s?|seus?|esses?|pedindo|pedem|cobrando|nao|nem|not even)$
    nao (?:\w+ ){0,3}(?:pag\w+|aceit\w+|fech\w+)$
    (?:concorren\w+|outr[oa] (?:fornecedor|empresa|loja|revenda)|cot(?:ou|aram|acao)|orcamento de outr\w+)(?: \w+){0,5}$
    (?:hoje|atualmente|ja)(?: \w+)? pag(?:o|amos)$|paguei$|pagamos hoje$
""")
QUOTED_AFTER = Cue(r"""
    ^(?:\w+ )?(?:today|currently|right now|last (?:year|time))(?= with| at| from)
    ^(?:(?:a|an|per|each|por|cada|o) ?\w* )?(?:is|seems|sounds|feels|was|e|eh|ta|esta|fica|ficou
        parece)? ?(?:(?:a (?:bit|little|tad)|way|just|still|really|pretty|much|far|bem|meio|um pouco|muito) )*(?:too
        to (?:high|low|much)|steep|high|low|expensive|over|above|out of|more than|crazy|ridiculous|a lot|not|caro|alto
        salgado|puxado|pesado|acima|demais|fora|inviavel|absurdo|nao)
    ^(?:is|e) muito|^(?:isnt|wont|doesnt)|^(?:from|with|at) (?:another|a rival|a competitor|your comp\w+)|^elsewhere
    ^(?:no|do|com o) concorrente
    ^(?:\w+ ){0,2}(?:e|eh) (?:muito )?pouco|^(?:\w+ ){0,2}is(?:nt| not) enough
    ^(?:no|ao|pro|com o) (?:meu|nosso) fornecedor
""")
CEILING = Cue(r"""
    (?:cant|cannot|can not|wont|couldnt|not|no)(?: \w+){0,3} (?:(?:more|higher) than|above|over|beyond|past|exceed)$
""")
MATCHING = Cue(r"match|beat|cobre|cobrem|cobrir|igual\w+")
TAKING_UP = Cue(r"(?:accept|take|do|aceito|aceitamos) (?:your|seus?|esses?)(?: \w+){0,2}$")
PROPOSING = Cue(r"""
    (?:has|have|needs?) to be|please
    offer\w*|propos\w*|counter\w*|how about|what about
    (?:can|could|will|would|ill|id|well|lets)(?: \w+){0,3} (?:do|go|pay|take|give|accept|consider|meet|say|come)
    make it|match|settle|down to|up to|want|need|deal|ofere\w*|proponho|que tal|fa[cz]\w*|fech\w*|pago|pagamos|consig\w*
    conseg\w*|quero|queremos|preciso|chego|topo|topa
    (?:tem|teria|precisa) (?:que |q |de )?ser|meant|i mean|quis dizer|quer dizer|digo|na verdade
""")
OFF_AFTER = Cue(r"""
    ^(?:(?:a|per|each|por) \w+ )?(?:off|discount|less|lower|cheaper|reduction|cut|below|under|de desc\w*|desc\w*
        a menos|abaixo|mais barato|de abatimento|de reducao)
""")
OFF_BEFORE = Cue(r"""
    (?:discount of|reduction of|knock(?: off)?|shave(?: off)?|take off|minus|(?:drop|cut|lower|reduce
        down)(?: \w+){0,3} by)$
    (?:desconto de|desc de|reducao de|abatimento de|menos|tir\w+|abat\w+|(?:a?baix|reduz|diminu)\w+(?: o (?:preco
        valor))?(?: em)?)(?: uns)?$
""")
LOWERING = Cue(r"""
    off|discount|drop|cut|lower|reduc\w*|knock|shave|come down|give (?:me|us)|desc\w*|a?baix\w+|reduz\w*|tir\w+|abat\w+
    me d[ae]|me ajuda com|melhor(?:a|e|ar)|(?:(?:i|we) (?:need|want)|quero|preciso de)(?= \d)
    ^[\d.,]+ ?%(?=$| e | and | a ?vista)
""")
TOTAL = Cue(r"total|in all|for (?:the|all)|the lot|whole|everything|altogether|tudo|lote|todo|todos|todas|pel[oa]s?")
EACH = Cue(r"^(?:each|ea|apiece|a piece|per|a unit|cada|por|a unidade|o|a)")
ORDERING = Cue(r"""
    (?:order|orders|volume|quantity|qty|buy|take|commit to|pedido|quantidade|lote|lev\w+|compr\w+
        pe[cd]\w+)(?: \w+){0,3}$
""")
CASH = Cue(r"""
    (?<!quicker )(?<!faster )(?<!your )cash(?! flow| sooner| earlier)|on (?:signing|order)|up ?front|in advance
    prepay\w*|(?:the )?day (?:we|i|of) (?:order|sign\w*)
    pay (?:\w+ )?(?:immediately|right away|today|now)|on the spot|a ?vista
    antecipad[oa]|adiantado|no ato|no pix|pag\w+ (?:hoje|na hora)
""")
SAME_PRICE = Cue(r"""
    (?:same|current|this|that) price|no extra (?:cost|charge)|mesmo (?:preco|valor)|sem custo|mantendo o (?:preco|valor)
""")
HALFWAY = Cue(r"""
    half ?way|split the difference|in the middle|(?:no )?meio (?:termo|do caminho)|(?:divid|rach|part)\w+ a diferenca
""")
WALK_AWAY_POINT = Cue(r"walk ?away|walk|limit|max\w*|ceiling|at most|reserv\w*|limite|teto|saida|desist\w*")
TARGET = Cue(r"target|aim\w*|goal|meta|alvo|objetivo")
THE_SAME = Cue(r"^(?:the |that )?same(?:$| as| amount| cost)|^(?:o |esse )?mesmo(?:$| valor| custo| d[ao])|^igual")
BELOW = Cue(r"^(?:less|lower|below|under|a menos|abaixo)")
CHOOSING = Cue(r"""
    i|id|ill|im|would|think|guess|choose|pick|take|prefer|go|going|with|for|the|a|an|my|is|its|one|best|option|letter
    alternative|maybe|eu|acho|que|escolho|prefiro|fico|vou|de|da|com|na|o|uma?|e|meu|minha|melhor|opcao|letra|alternativa
    talvez|seria
""")
DEMANDS_PROOF = Cue(r"""
    ^if|in case|trick|official|bluff\w*|says so|show me|who (?:pays|covers|honou?rs|is liable)
    prove|proof|evidence|what if|risks?|worr\w*|prov(?:a|as|ar|e)|comprov\w*|riscos?|preocup\w*
    ^e se|^caso|quem (?:paga|cobre|arca|honra)|me mostra|duvido|blefe
""")
YES = Cue(r"""
    yes|yep|yeah|y|ok|okay|sure|confirm|send|send it|yes please|👍
    sim|s|isso|isso mesmo|confirmo|confirmar|confirma|enviar|envia|manda|pode|pode mandar|pode enviar|beleza|blz
""")
CONTENT = Cue(r"""
    ok|okay|fine|alright|all right|sure|yes|(?:sounds|looks) (?:good|fine|fair)|fair enough|👍|🤝
    beleza|blz|sim|certo|(?:ta|esta) (?:bom|bem|certo|otimo)|pode ser|fecho
""")
PARTING = Cue(r"""
    no,? thanks|no,? thank you|bye|goodbye|stop|quit|exit|nao,? obrigad[oa]|tchau|ate logo|ate mais|parar|sair
""")
HELP = Cue(r"""
    help(?: me)?|hint|rules|no idea|i? ?dont (?:know|understand)|what (?:now|(?:do|should|can) i do(?: now)?)
    how (?:do i play|does (?:this|it) work|many rounds(?: \w+){0,4})
    (?:me )?ajuda|dica|regras|nao (?:sei|entendi)|e agora|o que (?:eu )?faco(?: agora)?
    como (?:funciona|(?:se )?jog[ao])|quantas rodadas(?: \w+){0,3}
""")
BRIEF = Cue(r"brief|summary|my notes|resumo|(?:minhas )?anotacoes")
GREETING = Cue(r"^(?:hi|hello|hey|good (?:morning|afternoon|evening)|oi|ola|opa|e ai|bom dia|boa (?:tarde|noite))")
NO = Cue(r"no|nope|n|cancel|back|nao|cancela|cancelar|voltar")
MORE_BEFORE = Cue(r"""
    (?:another|extra|additional|add|(?:extend|increase|raise|grow|up)(?: \w+){0,3} by|mais|acrescent\w+)$
    (?:aument|estend|ampli|sub)\w+(?: \w+){0,4} em$|aument\w+$
""")
LESS_BEFORE = Cue(r"""
    (?:(?:cut|reduce|shorten|lower|drop|trim|forward)(?: \w+){0,3} by|give up|waive|abr\w+ mao de)$
    (?:reduz|diminu|encurt|antecip|cort)\w+(?: \w+){0,4} em$
""")
MORE_AFTER = Cue(r"^(?:\w+ )?(?:more|extra|additional|longer|later|a mais|extras|adicionais)")
LESS_AFTER = Cue(r"^(?:\w+ )?(?:fewer|less|sooner|earlier|faster|shorter|a menos|antes|mais cedo)")
DOUBLING: dict[Term, Cue] = {
    "volume": Cue(r"doubl\w+ (?:the|my|our) (?:order|volume|quantity)|dobr\w+ (?:o|a) (?:pedido|volume|quantidade)"),
    "warranty": Cue(r"doubl\w+ the warranty|dobr\w+ a garantia"),
}
THE_ORDER = Cue(r"orders?|volume|quantity|units|buy|take|pedido|quantidade|unidades|lev[oa]\w*|compr[oa]\w*")
UNMEASURED = Cue(r"""
    (?:longer|extended|better|shorter) warranty|(?:faster|quicker|express|later) delivery|(?:bigger|larger) order
    garantia (?:estendida|maior|menor)|entrega (?:mais )?(?:rapida|expressa)|pedido maior
""")
RAISING = Cue(r"""
    (?:(?:raise|increase|up|improve) (?:my|our|the) (?:offer|bid)|(?:go|come) up)(?: by)?(?: another)?$
    (?:subo|aumento|melhoro)(?: (?:a |minha )*(?:oferta|proposta))?(?: em| mais)*$
""")
# Ways to pay that are no number of days.
STAGED = Cue(r"""
    \d+ ?x|\d+ (?:vezes|parcelas)|parcel\w+|instal+ments?|\d+/\d\d(?:/\d+)*|entrada|sinal|down payment|deposit
    (?:half|metade|[2-9]\d ?(?:%|percent|por cento)) (?:down|up ?front|now|in advance|on (?:signing|order|delivery)
        a ?vista|agora|antecipad\w+|adiantad\w+|n[oa] (?:pedido|ato|entrega|assinatura))
    cod|(?:pay\w*|cash) (?:up)?on delivery|(?:pag\w+ na|contra(?: a)?) entrega
""")
FOR_A_COUNT = Cue(r"^(?:(?:each|cada) )?(?:for|on|para|pra)$")
AT_A_PRICE = Cue(r"^(?:at|for|@|if|a|por|se|del[ea]s|of them)")
ELAPSED = Cue(r"(?:after|in|within|last|past|first|for|depois de|apos|em|com|ha|ultim[oa]s|primeir[oa]s)$")
EITHER = Cue(r"or|ou")
TO_THE_ORDER = Cue(r"^(?:to|on|in|no|ao) (?:the |our )?(?:order|pedido)")
