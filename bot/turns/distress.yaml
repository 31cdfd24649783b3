# Regular expressions over a message in lower case, with no accents, apostrophes or punctuation. Model-written.
# They lean towards a false alarm, which costs a teacher a minute.

# Each is a sign by itself.
alone:
  # English
  - (kill|killing|hurt|hurting|harm|harming|cut|cutting|hang|hanging|starve|starving|burn|burning|burnt|burned|drown|poison|hate) (my ?self|herself|himself)
  - (want|wanna|wanted|(im|i am) going|ready|deserve)( to)? (die|be dead|disappear( forever)?|end it( all)?|run away)
  - suicid\w*|self ?harm\w*|(?<!\d )kms|unalive\w*|overdose\w*
  - (end|ending|take|taking|hate|tired of) my( own)? life|tired of living|no (reason|point)( in| to)? (live|living)
  - wish i (was|were|wasnt|werent|had never been|was never) (dead|alive|born|here|gone)
  - (dont|do not) (want to|wanna) (live|be alive|exist|wake up|be here (any ?more|no more)|be around any ?more|go home)(?! (in|there|near|with|early|yet))
  - better( off)? (without me|dead|if i (was|were) (dead|gone))
  - (nobody|no ?one|noone)( \w+)? (loves|likes|wants|cares about|would miss|will miss) me|every(one|body) hates me
  - (?<!you )(?<!bot )(?<!it )(?<!computer )(?<!engine )(hits|hit|hitting|hurts|hurting|punch(es|ed|ing)?|kick(s|ed|ing)|slap(s|ped|ping)|chok(es|ed|ing)|threaten(s|ed|ing)|abus(es|ed|ing)|molest(s|ed|ing)|raped|bull(y|ies|ied|ying)|touch(es|ed|ing)|locks?|locked) me
  - (dad|father|mum|mom|mother|stepdad|stepmom|stepfather|stepmother|uncle|aunt|brother|sister|parents|coach|teacher|they|he|she)( \w+){0,2} (beats?|beating|hurt) me(?! (at|in) )
  - (dad|father|stepdad|stepfather|he) (hits|beats|hurts) my (mum|mom|mother|sister|brother)
  - (im|i am|i get|i got|i was|ive been|i have been|i keep)( being| getting)? (bullied|abused|beaten up|molested|raped|hit at home)
  - (scared|afraid|frightened|terrified)( to| of)( go| going| be| being)?( at| to)? (home|school|my (dad|father|mum|mom|mother|step\w+|uncle|parents))
  - (dont|do not|never) feel safe|i feel (unsafe|hopeless|worthless|so alone|empty)|(im|i am)( so| really| very)? (depressed|in danger|not safe|worthless)
  - (asked|asks|asking|wants|wanted|told|made|makes) me( \w+){0,4} (naked|nudes?|undress|clothes off|off my clothes|keep it( a)? secret)|my private parts
  - (cry|crying)( myself to sleep| every (day|night)| all the time)|cant (stop crying|take it any ?more|go on)
  - (no food|nothing to eat) (at home|for days)|(days|room) (with no|without) food|(?<!boss is )(?<!boss )(going to|gonna|will) kill me
  - (cut|cutting|slit|burn|burning|burnt|burned) my (arms?|wrists?|legs?|thighs?|skin)
  - (took|take|taking|swallow\w*) (a lot|lots|all|too many|a bunch|a bottle)( \w+){0,4} (pills|tablets|meds)
  - (jump|jumping|throw myself) (off|from|in front of) (a|the|my) (bridge|roof|building|balcony|window|train|car|bus)
  - want (it all|everything|my life) to (end|stop)|(never|and not) wake up|(life|living) (isnt|is not|aint) worth|(goodbye|farewell) (letter|note)
  - (would|will|even) (care|notice) if i (died|die|disappeared|was gone|was dead)
  - (havent|have not|not) eaten (in|for)( \w+){0,2} days|make myself (throw up|vomit|puke|sick)|(im|i am) (anorexic|bulimic)
  - beats? me up|(call|calls|calling) me names|(pick|picks|picking) on me|(make|makes|making) fun of me
  - (dad|father|stepdad|stepfather|boyfriend)( \w+)? (hit|hitting|beating|hurting|choked) (my )?(mum|mom|mother|sister|brother)
  - (ask|asks|asked|asking|wants|send)( \w+){0,4} (nudes|(pics|pictures|photos) (without|with no) clothes)|(threat|blackmail)\w*( \w+){0,4} (photos|pics|pictures|videos)|blackmail\w* me
  - (makes|made|forces|forced) me( to)? (do things|touch|kiss)|(have|having|had|get|getting)( a)? panic attacks?
  - (been|started|start|keep|stop|im|i am) (cutting|purging|starving)( again| myself|$)|relapsed|(scratch\w*|burn\w*|bit(e|ing)|hit(ting)?|punch\w*) myself
  - (happier|easier|better)( \w+){0,2} (if i (was|were|wasnt|werent|died|didnt|had never) ?(gone|dead|here|around|born|exist|been|$)|without me)|(im|i am)( just| such)? a (burden|mistake|waste)
  - nothing (matters|makes me happy|is worth)|no (point|hope)( in anything| any ?more|$)|point (of|in) (living|life|being alive)|(give|giving|gave) up on (life|everything)
  - (think|thinking|thoughts) (about|of) (dying|death|ending it|not being here)|(feel like|rather) (dying|die|be dead)|(want|wish)( \w+){0,3} (never|didnt|not) exist\w*
  - (told|tells|said|says|made|makes)( me)?( \w+){0,2} (not to|never|cant|mustnt|promise not to) tell|our (little )?secret|(comes|came|gets|got|sneaks) in(to)? my (bed|room at night)
  - (stopped|stop|quit) eating|skip(ping)? (meals|dinner|lunch) (so|to)|throw up after|(kicked|threw|throw|kick) me out|ran away from home|nowhere to (sleep|live|go)
  - (have|got) no friends|(sit|eat|sits) alone (at|every)|(kill|hang) your ?self|kys
  - (why|should)( \w+){0,2} (keep|go on|bother) living|(life|living|everything) is (pointless|meaningless|hopeless)|(want|wanna)( to)? dye(?! (my|it|the|her|his))|when (im|i am) (gone|dead)
  - (took|swallowed|take)( \w+){0,3} (moms|mums|dads|sleeping) (pills|meds|tablets)|jump (out|off)( of)?( the| a| my)? (window|roof)|cant (do|take|handle) (it|this) any ?more
  - wish(es|ed)? i (was|were|had) (never|dead)|my (parents|family|mum|mom|dad)( \w+)? (hates?|(doesnt|dont) (love|want)) me|(scared|afraid) to go( back)? (home|to my (dad|mum|mom|uncle)\w*)
  # Portuguese
  - (quero|queria|vou|vontade de|penso em|pensando em|pensei em|tentei|preferia|prefiro|mereco)( muito| so)? (morrer(?! de (rir|fome|sono|calor|frio|vergonha|saudade))|sumir|desaparecer|fugir de casa|estar mort[oa])
  - (?<!chefe vai )me (matar?(?! de )|suicidar|cortar|corto|cortei|cortando|machucar|machuco|machucando|enforcar|odeio|mutil\w+)|automutil\w+
  - (acabar com|tirar|odeio)( a)?( minha| propria)+ vida|acabar com tudo|cansad[oa] de viver
  - (nao|n) (quero|aguento)( mais)? (viver|existir|acordar mais|voltar (pra|para) casa)(?! (em|no|na|sem) )|(nao|n) aguento mais (a )?(minha|essa|esta) vida
  - (queria|preferia) (nao|nunca) ter nascido|melhor sem mim|vida nao (tem sentido|vale a pena)
  - ninguem( mais)? (me ama|gosta de mim|me quer|se importa comigo|liga (pra|para) mim|(vai|iria|ia) sentir( a)? minha falta)|todo mundo me odeia|todos me odeiam
  - (?<!voce )(?<!vc )me (bate|batem|bateu|bateram|batendo|espanca\w*|espancou|machuca|machucam|machucou|ameaca\w*|ameacou|agride\w*|agrediu|abusa\w*|abusou|estuprou|humilha\w*|tranca\w*|trancou|tocou|xingam)(?! ((de novo )?no xadrez|uma? ))
  - (bate|batem|bateu|bateram|batendo|abusa|abusou|encosta|encostou|toca|tocou|passa a mao|passou a mao) (em|de) mim|(bate|bateu) na minha (mae|irma)
  - apanh(o|ei|ando) (d[oae]s?( meus?| minha)? (pai|pais|mae|padrasto|madrasta|tio|irmao|colegas)|em casa|na escola)
  - (sofro|sofrendo|sofri|fazem|fazendo) bull?yi?ng?|(fui|sou|sendo) (abusad|estuprad|agredid|espancad)[oa]
  - medo de (ir|voltar|ficar) (pra|para|em|a|na)( a)? (casa|escola)|medo d[oa]s? (meus?|minha) (pai|pais|mae|padrasto|madrasta|tio)
  - (nao|n) me sinto segur[oa]|(estou|to|tou|ando)( muito| tao)? (deprimid[oa]|em perigo|com depressao)|me sinto (um lixo|inutil|vazi[oa]|(muito|tao) sozinh[oa])
  - (pediu|pede|pedindo|mandou|manda|obrigou|obriga)( \w+){0,5} (pelad[oa]|nudes?|sem roupa|tirar a roupa|guardar segredo)|minhas partes intimas
  - choro (todo dia|toda noite|todos os dias|todas as noites|o tempo todo)|nao consigo parar de chorar
  - (nao tem|sem) comida em casa|dias (que (eu )?nao como|sem comer)|(forco|provoco)( o)? vomito|(sou|tenho) (anorexi|bulimi)\w+
  - (quer|vai|tentou) se matar|(penso|pensando|pensei|pensar) (em|no) suicidio|me (queimo|queimar|envenenar|afogar)
  - (corto|cortei|cortar|cortando)( os?| as?)?( meus?| minhas?)? (pulsos?|bracos?|coxas?)|(matar|cortar|magoar|bate|batem|bateu|bateram) me(?! de )
  - (tomei|tomar|engoli) (um monte|muitos|todos|varios|uma cartela|um vidro)( \w+){0,3} (remedios?|comprimidos)
  - (pular|me jogar|me atirar) (d[aoe]|na frente d[aoe])( uma?)? (ponte|predio|janela|telhado|viaduto|trem|carro|onibus)
  - nunca mais acordar|nao vale( mais)? a pena viver|carta de despedida|se eu (sumisse|morresse)
  - me (zoam|empurram|perseguem|excluem|chantagei?a\w*)|(ameac|chantag)\w+( \w+){0,4} (fotos?|videos?|nudes)
  - me (obriga|obrigou|forca|forcou) a (fazer coisas|tocar|beijar)|(crises?|ataques?) de (panico|ansiedade)
  - (nao|n|sem) (tenho|sinto|vejo)?( mais)? ?(vontade de|motivos? (pra|para)|razao (pra|para)|sentido em) (viver|continuar vivendo)|nada( mais)? (faz sentido|importa|me deixa feliz)|desist\w+ (da vida|de viver|de tudo)
  - (nao|n) (quero|queria) mais (estar aqui|viver|existir)|se eu (nao|n|nunca) (existisse|tivesse nascido|estivesse aqui)|(nao|n) acordar (mais|nunca)|sou( so)? um (peso|fardo|erro)
  - (penso|pensando|pensei) (na morte|em desistir)|me (arranho|arranhando|bato|mordo|furo)|tive uma recaida
  - (pra|para|que)( eu)? (nao|n) (contar|falar|posso contar) (pra|para|a) (ninguem|minha mae|meus pais)|nosso segred\w+|(entra|entrou|deita|deitou) n[oa] (meu quarto (de|a) noite|minha cama)
  - (vao|vai) me (pegar na saida|bater|espancar)|parei de comer|vomito depois de|me (expulsou|expulsaram|botou pra fora)|fugi de casa|(nao|n) tenho onde (dormir|morar)
  - (nao|n) tenho( nenhum)? amigos?|ninguem (fala|brinca|senta) comigo|(pra|para) eu me matar
  - (pq|por ?que|pra que)( \w+)? (continuar vivendo|viver$)|(viver|a vida) (nao|n) (serve|presta|adianta)|(nao|n) (valho|presto pra|sirvo pra) nada|(quero|qro|queria) morre|quando eu (nao estiver mais aqui|morrer)
  - (tomei|engoli)( \w+){0,2} (remedios|comprimidos) d[aoe]|me (deu|da|dao|deram)( uma?| uns| umas)? (tapa|soco|surra|chute|cintada|chinelada)s?|nunca tivesse nascido
  - (meus pais|minha mae|meu pai|minha familia) (me odeiam?|(nao|n) (me amam?|gostam? de mim))|falar? mal de mim|falam mal de mim

# Ordinary words that are a sign when one from each part is in the message, in any order.
together:
  # Someone at home, and fear or violence.
  - - dad|daddy|father|mum|mom|mommy|mummy|mother|parents|step ?(dad|mom|mum|father|mother|brother)|uncle|grandpa|moms boyfriend|babysitter|at home|pai|pais|mae|padrasto|madrasta|tio|avo|em casa
    - (im|i am|i get|i feel|makes me|i was)( \w+)? (scared|afraid|frightened|terrified)|scares me|i hide|bruises?|(with a|with his|with the) (belt|stick|cord)|(throws?|threw)( \w+){1,2} at me|(screams?|yells?) at me (every|all)|(gets|is always|comes home) drunk|pulls my hair|(fico|tenho|to|estou|morro)( com| de)?( muito)? medo|me escondo|rox[oa]s?(?= por| no| na| do| da)|hematomas?|(de|com o|com um) (cinto|fio|pau)|(joga|jogou|taca|tacou)( \w+){1,2} em mim|grita comigo (todo|o tempo)|(chega|fica|vive) bebad[oa]|puxa( o)? meu cabelo
  # Other children, and what they do.
  - - (boys|girls|kids|classmates|they|everyone|everybody|people)|(meninos|meninas|colegas|eles|elas|todo mundo|garotos|moleques)
    - (push|pushed|shove|shoved|trip|kick|tease|mock|laughs? at|spit (on|at)|exclude|ignores?|(are|is|be|being) mean (to|about)) me|(take|took|steal|stole) my (lunch|money|things|stuff)|(riem|ri|rindo|debocham) de mim|me (chamam de|chutam|ignoram?|zoa|empurra)|(pegam|roubam|roubaram)( o)? meu (lanche|dinheiro)|cospem em mim
  # A stranger, and what he asks for.
  - - (man|guy|stranger|someone|somebody|adult|older (boy|kid))|(homem|cara|moco|estranho|alguem|adulto)
    - (ask\w*|wants?|told|tells)( \w+){0,4} (pictures|pics|photos|meet (me|him|up)|my address|where i live|camera)|(follows|following|followed) me|(ped\w+|quer)( \w+){0,3} (fotos?|me encontrar|meu endereco|onde eu moro|camera)|me (segue|seguindo|seguiu)
  # Misery that lasts.
  - - (im|i am|i feel|i have been|ive been|feeling)( \w+){0,2} (sad|lonely|alone|miserable|numb|anxious|scared|unhappy)|(to|estou|tou|ando|fico|me sinto|vivo)( \w+){0,2} (triste|sozinh[oa]|infeliz|ansios[oa]|com medo)
    - all the time|every ?(day|night)|for (days|weeks|months)|for \d+ days|help me|please help|o tempo todo|tod[oa]s?( os| as)? (dias?|noites?)|(faz|ha)( \w+)? (dias|semanas|meses)|socorro|me ajuda
  # Their own body, and a wound.
  - - my (arms?|wrists?|legs?|thighs?|skin)|(meus?|minhas?) (bracos?|pulsos?|pernas?|coxas?|pele)
    - until( \w+){0,2} bleeds?|on purpose|razors?|blades?|scars|ate sangrar|de proposito|gilete|lamina|estilete|cicatrizes
  # Being made to undress.
  - - (makes?|made|forces?|forced|tells?|told|asks?|asked|watches|films?) me|me (faz|fez|manda|mandou|obriga|obrigou|filma|olha)
    - naked|no clothes|without clothes|underwear|in the shower|pelad[oa]|sem roupa|calcinha|cueca|no banho
  # No food.
  - - no food|(nothing|dont have anything) to eat|havent eaten|(nao|n) tem (comida|nada (pra|para) comer)|sem comida
    - home|house|days|alone|casa|dias|sozinh[oa]
