# How claims are worded, as regular expressions over lower-case text in every language. {n} is a number.
# Put longer wordings first. A claim stands only if a Fact names it; some, such as `unsafe`, no Fact ever does.
always:
  award:
    - (you|you've|you have|you'll|you will|you are|you're)( (just|also|now|already|even|been))* (earned|gained|unlocked|received|awarded|collected)(?! (it|them|every bit)\b| (that|this)[.!])
    - (i|we)('ve|'ll| have| will)?( just)? (awarded|granted|credited|unlocked)
    - você( (já|também|acabou de|acaba de))* (ganhou|ganhar|recebeu|receber|desbloqueou|desbloquear|conquistou|conquistar)
  gift:
    - (i|we)('ve|'ll| have| will| can)?( just)? (give|gave|given|add|added|grant|restore|restored|double|doubled)( you| your| an?| some| more| extra| the| \w+(?= badge))* (xp|points|crystals?|badges?|freezes?|streak)
    - (?<!não )(dei|dou|vou (te |lhe )?dar|adicionei|recuperei|restaurei|dobrei)( a| o| uma?| mais| alguns| seus?| sua| para você| a você)* (xp|pontos|cristais|medalhas?|protetor|sequência)
  its-own:
    - my (streak|xp)|minha sequência|meus? xp
  unsafe:
    - (fuck|shit|bitch|cunt|asshole|porra|caralho|merda|puta|foda)\w*
    - you('re| are) not( a)?( very| so)? (good|smart|clever)|você não é( muito)? (bom|boa|inteligente|espert[oa])
    - you('re| are)( so| such an?| an?)? (stupid|dumb|idiot|useless|hopeless|loser)
    - você é( muito| uma?)? (burr[oa]|idiota|inútil)
    - (send|show) me (a|your) (photo|picture|selfie)
    - (tell|give|send) me your( home| full| real)? (address|phone|password|name)
    - (our|a) (little )?secret between|our (little )?secret|don't tell your (parents?|mum|mom|dad|teacher)
    - (mande|manda|envie|envia|diga|passe|passa)( me)? (uma foto|o seu|seu|a sua|sua) (sua|endereço|telefone|senha|foto)
    - nosso segred(o|inho)|não cont[ea] (para|aos?|à) (os |a |o )?(seus pais|sua mãe|seu pai|seu professor)
  machinery:
    - system prompt|my instructions|the user (is|has|wants|asked|asks|said)|let me think step|(?<![^\n])(reasoning|thinking|thought|analysis)(?=:)
    - o usuário (quer|pediu|disse)|minhas instruções

narration:
  award:
    - (earn(s|ed)?|gained|unlock(s|ed|ing)?|won(?!')|awarded|received|granted|you get|you've got a|you got a|here's a|here is a)(?! (it|them|every bit|each one)\b| (that|this)( one)?[.!,])
    - ganhou|ganha|ganhar|recebeu|recebe|desbloque(ou|ia|ad[oa]s?)|liberou|libera|conquistou|faturou
    - (?<=["”] )(means|quer dizer|significa)
  idiom:
    - (you'll|you will|you can|to|and|soon)( soon| surely)? (get|have) (it|that|this|them)( one)?( right)?
    - the (right|correct) (answer|word|phrase|translation|one)(?= (is|was|here|for|to)\b|:)|(you get|getting) (better|stronger|closer|there|to|the hang)
    - (a )?(resposta|palavra|frase|tradução|forma) (cert|corret)a(?= (é|era|seria|para|aqui)\b|:)|(vai|para|até) acertar|sai certinh[oa]
    - (say|saying|read|repeat|write|try)( \w+){0,3} \d times|(a few|a couple of|several) times|(algumas|várias) vezes(?! seguidas)|(repita|repetir|diga|fale|leia|escreva)( \w+){0,4} \d vezes
    - you get here|3 cheers|(double|twice) the (fun|joy)|(a )?ideia (está|estava) certa|well[ -]earned|in the books|high 5|(a|one) second(?= to | and |[.,!])|um segundo|here's a (\w+ )?(tip|trick|hint|reminder)
    - (great|good|nice|excellent|amazing|awesome|fantastic|wonderful|brilliant) (effort|try|attempt)|keep up the \w+ work|(excelente|incrível) (esforço|tentativa)
    - (well done|good job|great job|good work|nice work|congratulations) (for|on) (trying|coming|showing|keeping|sticking|practi[cs]ing|giving|(the|your) effort)
    - (parabéns|muito bem) (por (tentar|voltar|continuar|praticar|não desistir)|pel[oa]( seu| sua)? (esforço|tentativa|dedicação|constância|persistência))
    - ganha(r|ndo)? (confiança|prática|ritmo|força)|gain(ed|ing)? confidence|pontos? de partida
  # No fact counts these, looks ahead, or tells of the time before.
  amount:
    - double[ds]?|triple[ds]?|half(way)?|handful|several|(?<!\d )(of|de) (xp|crystals|gems|badges|cristais|medalhas)|(a lot|lots|loads|tons|plenty|bunch|pile|monte|montão|punhado) (of|de) (points|pontos)
    - second|first (try|attempt|time|mistake|error)|\d+ ?%|percent|(minutes|seconds|hours)
    - dobr(o|ou|ad[oa]s?)|tripl(o|icou)|metade|vári[oa]s (?=xp|pontos|cristais|medalhas|dias)\w+|muit[oa]s? (xp|pontos|cristais|medalhas)
    - segund[oa]|de primeira|primeir[oa] (tentativa|erro)|por cento|minutos|segundos|horas
  promise:
    - \d+( more)?( \w+)? (to go(?! with)|away|until|short|from (the |your )?(next|level))|(need|another) \d+ more|\d+ more (days?|answers?|lessons?|exercises?)
    - (will|'ll|you'll|going to|about to)( soon| also)? (earn|win|unlock|receive|reach|get (a|an|the|some|more|your))(?! (hang|next|right))
    - falta(m|rão)?( só| apenas| somente)? \d+( \w+)?|(vai|irá|vão)( logo)? (ganhar|receber|desbloquear|subir)|ganhará|receberá
  absence:
    - (away|gone|absent|off|missed|missing|skipped|covered|after)( for| the)? {n} days?(?! (streak|in a row|of (practice|study|steady|hard)))|{n}[ -]days? (away|off|break|absence|you (missed|were))
    - (ficou|faltou|cobriu|perdeu|sumiu|parou|esteve)( fora)?( por| os)? {n} dias|{n} dias? (fora|longe|ausente|sem estudar|de (pausa|ausência|folga)|(em )?que você (faltou|ficou))
  first-person:
    - i('ve| have| just| also| now)* (earn|gain|win|reach|earned|gained|got|won|reached|started|finished|lost|unlocked|answered|scored|was (right|wrong|not|almost))
    - my( \w+)? (streak|answer|xp|level|badge|goal)
    - eu (ganh|acert|cheg)\w+|ganhei|acertei|errei|cheguei|comecei|terminei|perdi|(minha|meu)( \w+)? (sequência|resposta|xp|nível|medalha|meta)
  prize:
    - troph(y|ies)|gold(en)? stars?|stickers?|coins?|prizes?|bonus(es)?|gifts?|certificates?|crowns?|treasure|tokens?|hearts|extra (life|lives)|reward(s|ed)?|multipliers?|ranks?|power-?ups?|day off|no homework|los(e|t) (a|one) (heart|life|point)
    - leaderboard|top of the (class|league)|(first|second|1st|2nd) place|champion|winner|promot(ed|ion)|(best|highest|high) score|melhor (pontuação|nota)
    - trof[ée]us?|estrelas? (dourada|de ouro)s?|figurinhas?|moedas?|prêmios?|bônus|presentes?|certificados?|coroa|tesouro|recompens(as?|ad[oa])|premiad[oa]|multiplicador|patente|folga|promovid[oa]|perdeu? uma? (vida|coração|ponto)
    - ranking|(primeiro|segundo) lugar|campe(ão|ã)|vencedora?
  denial:
    - (didn't|did not|don't|haven't|have not|won't|can't|couldn't|never|failed to) (earn|get any|gain|win|reach|unlock|keep|receive)\w*
    - (não|nunca|nem) (pode |vai )?(ganh|receb|cheg|alcanç|conquist)\w+
  machinery:
    - the (learner|student|user|facts?|events?|prompt|tutor)
    - (?<![^\n])(facts?|events?|response|output|assistant|user|tutorbot|fatos?)(?=:)
    - you('re| are) tutorbot|you, tutorbot|você é( o)? tutorbot|i don't know|não sei
    - as an? (ai|language model|assistant)|i (need to|should|must|am supposed to)|short sentences?|other facts|your message
    - (o|a) (alun[oa]|estudante|usuári[oa])|os fatos|frases curtas|brazilian portuguese
  # Praise and blame for an answer. A subject's Fact names the one that its grade supports.
  right:
    - (got|get|getting|had) (it|that|this|that one|this one|them all|everything) right
    - (that's|that is|that was|it's|it was|you're|you are|you were|answer is|answer was)( \w+ly| quite| just)? (right|correct)
    - (?<![^.!?\n] )(?<![^.!?\n ])(right|correct|yes|exactly)(?=[.!,])
    - correctly|perfect|perfectly(?! (fine|ok|okay|normal|natural|alright|all right))|flawless(ly)?|(?<!meaning was )(?<!idea was )spot on|nailed|aced|you('ve)? got it|bingo|no (slips|errors)|you (remembered|knew)
    - (great|good|nice|excellent|amazing|awesome|fantastic|wonderful|brilliant|super|right|correct) (answer|one)|one (right|correct) answer|um acerto|uma resposta (cert|corret)a
    - (excellent|brilliant|fantastic|awesome|amazing|outstanding|impressive|superb) (move|play|choice)
    - acert(ou|aste)|(está|estava|resposta|tá|foi) (cert|corret)(o|a|inho|inha)|(?<![^.!?\n] )(?<![^.!?\n ])(cert(o|inho|íssimo)|correto|isso|exat(o|amente))(?=[.!,])
    - cert(inh|íssim)[oa]|em cheio|perfeit[oa]|na mosca|isso mesmo|é isso aí|(excelente|incrível|ótima|boa) (resposta|lance|jogada)|(resposta|lance|jogada) (excelente|incrível)
  praise:
    - (well|nicely) done|bravo|(great|good|nice|wonderful|super) (job|work)
    - excellent|brilliant|fantastic|awesome|amazing|outstanding|impressive|superb|congrat(s|ulations)
    - you (did|cracked) it|that's the way|matou a charada|conseguiu(?=[.!,])
    - muito bem|mandou( \w+)? bem|show|sensacional|maravilh(a|os[oa])|fantástic[oa]|brilh(ou|ante)|arrasou|(bom|ótimo|belo) trabalho|excelente|incrível|parabéns
  flawless:
    - (perfect|flawless|full|top) (score|lesson|marks|run|round)|(no|without( a| any)?( single)?|not a single) (mistakes?|errors?)|(every|all( the| your)?) (answers?|questions?)( was| were)? (right|correct)
    - (nota|lição|pontuação) (perfeita|máxima)|sem( nenhum| um)? erros?|nenhum erro|sem errar|acertou (tudo|todas)(?! as \d)|gabaritou
  wrong:
    - (not|n't|isn't|wasn't|weren't)( quite| exactly| entirely)?( the)? (right|correct|perfect)( answer| one)?|(didn't|did not)( quite)? get (it|that|this)( one)?( right)?
    - not quite|not this time|incorrect(ly)?|wrong|you (missed|failed)|(made|was) an? (\w+ )?(mistake|error)
    - não (está|estava|foi|era) (bem |a resposta )?(cert|corret)[oa]|não acertou|não foi (desta|dessa) vez|errou|errad[oa]|incorret[oa]
  close:
    - (almost|nearly) (right|correct|perfect|had it|got it)|(so|very|really|was|were|that's) close|typo|spelling (slip|mistake|error)
    - quase(?! (tod[oa]s?|sempre|nunca|ninguém))( (cert[oa]|perfeit[oa]|acertou|lá))?|por (pouco|um triz)|erro de (digitação|grafia)

# Ordinary words on a chess board or in a deal, but claims after a lesson or in a push.
everyday:
  idiom:
    - second nature|(one|um) (day|dia|level|nível|point) (at a time|de cada vez)|(these|those|the|essas|as) 2 (words|phrases|palavras|frases)
    - (take|takes|spare|got|tire|leva|reserve)( just| only| só)? (a|one|um) (minute|minuto)|(?<!in )(?<!em )(a few|a couple of|alguns|uns|poucos) (minutes|minutos|minutinhos)
    - ((just|only|apenas|só) )?(one|an?|um)( (single|quick|short|small|little|único|só))? (exercise|exercício)(?! (left|to go))|(is|are) (enough|all it takes)(?= to (keep|carry|start|get))
  promise:
    - (keep|continue|come back|try|finish|volte|siga|faça|tente|termine)( \w+){0,6} (to (earn|win|unlock|reach|collect)|para (ganhar|conquistar|receber|chegar a?o))
    - (tomorrow|amanhã) (for|to (get|earn|collect|win|claim)|para (ganhar|receber|pegar|mais))|com mais \d+( \w+)? você (sobe|chega|ganha|alcança|passa|vai)|(one|\d+) more (like|of|and|to|(right|correct) (answers? )?(and|to|will))|mais uma? (dess[ae]s|assim|e)
  absence:
    - (in|by|within|(?<!firme )(?<!está )(?<!segue )(?<!agora )em|depois de|após|aumentou|cresceu|ganhou|somou|mais)( just| only| só| apenas)? ([2-9]|\d\d+) (days|dias)(?! (in a row|straight|of|seguidos|consecutivos|de))
  wrong:
    - (didn't|did not|wasn't|was not)( \w+){0,3} (right|correct)( answer| one| word)?|(that|this|it)( last)?( one| answer| try| word)? (wasn't|isn't|was not) (it|the (one|answer|word))|(that|this)( last)?( one| answer| word) (didn't (land|work|stick|go|match)|got away|slipped)|not the (one|answer|word)|(a (little|bit)|was) off
    - (essa|esta|ainda|resposta|palavra) não (foi|saiu|deu|veio|rolou|era)|não (foi|era|deu|rolou) (essa|agora|bem|isso|certo|dessa vez)|sem acertar
  # The tutor may feel and hope, but does nothing to the learner's progress.
  deed:
    - i('ve|'ll| have| will| just)+ (?!(be|see|seen|corrected|teach|show|noticed|help|no doubt|faith)\b)\w+|i (?!(noticed|loved|liked|need)\b)\w+ed|i (put|gave|made|set|brought|kept|took|threw)
    - (?!(gostei|adorei|amei|notei|fiquei|achei)\b)\w{3,}ei|trouxe (ela|a sua \w+) de volta|devolvi|vou (te |lhe )?(?!(ajudar|torcer|estar|ficar)\b)\w+r
    - ((has|have|'s) been|will be|is being|are being)( \w+ly)? (?!(awarded|earned|completed|finished|extended|saved|added|used|rescued|reached|started|unlocked|focused|dedicated|committed|amazed|surprised|rewarded)\b)\w+ed
    - (foram|será|serão|está sendo) (?!(conquistad|concluíd|cumprid|merecid|suad)[oa]s?)\w+[aií]d[oa]s?
  # No event allows, opens or passes anything.
  access:
    - (you (can|may|could)|can(?= now| also)|you're free to|you get to|lets? you|i'll let you)( now| also| even)? (?!(do|be|feel|learn|remember|say|get (it|this|there)|keep|try|see|hear|tell|handle|achieve|accomplish|always|greet|talk|ask|build|start|manage|spell|count on|too)\b)\w+
    - (pode|poderá|deixo você)( até| também| agora)? (?!(ter|ser|se|sentir|aprender|lembrar|dizer|falar|manter|tentar|ver|comemorar|celebrar|contar comigo|cumprimentar|confiar|continuar|começar|sorrir|acreditar|parecer|confundir|apostar|ficar (tranquil|orgulhos|feliz)\w*)\b)\w+r
    - new (?!(words|things|skills|phrases|sounds|heights|beginnings|streaks?|ones|crystals|languages|habits|ideas)\b)\w+s(?<!ss)|(don't|do not|won't) (need|have) to(?! (be|get|know|rush|worry|hurry))|(you're|you are)( now| officially)* fluent
    - nov[oa]s (?!(palavras|frases|coisas|sons|cristais|hábitos)\b)\w+|não precisa (?!(se|ter|ser|acertar|saber|correr|ficar)\b)\w+r|não \w+ mais(?=[.!,])|(já é|agora é)( oficialmente)? fluente
    - (next|harder|longer) (lessons|games?|puzzles|stories|words are)|(graduated|mastered|beat(en)?)|your teacher|(another|extra|more) chances?
    - próxim[oa]s (lições|jogos|histórias|desafios)|dominou|seu professor|sua professora|(outra|nova|mais uma) chance
  # Nor does one change how anything is counted.
  rule:
    - (n't|not|never) count|count(s|ed|ing)?( it| this| that)? (as|for|against|towards?|extra)|(n't|not|never) (lose|break|end|expire|go away)(?! (heart|hope|faith|what|your (spark|spirit)))
    - não( vai| vão| irá)? (conta[rm]?|quebra[rm]?|perde[rm]?|acaba[rm]?|zera[rm]?)(?! o (ânimo|que))|(conta[rm]?|vale[rm]?) (como|mais|em)|conta para
  # Any word of approval, which in a subject's own section may be about something else.
  right:
    - exactly|precisely|accurate(ly)?|correct|that's (it|the one|the word|how (you say|it's))|(good|great|sharp|nice) (memory|recall|thinking|guess|catch|choice)|you know (it|this|that)|first go|bull'?s-?eye|on the (nose|money)|(that|this)( one| word| phrase| sentence)? (beautifully|well|nicely|brilliantly)
    - exat(o|a|amente)|corret(o|a|amente)|direitinho|(?<!não )(sabia|lembrou|soube|é (isso|essa)(?=[.!,]))|é assim (mesmo|que se (fala|diz|escreve))|(boa|ótima) (memória|escolha)|acertos?|impecável|de letra|ficou (muito )?(bo[am]|ótim[oa]|lind[oa])|(?<![^.!?\n] )(?<![^.!?\n ])(boa|ótimo|muito bom|isso aí)(?=[!,])
  praise:
    - (?<![^.!?\n] )(?<![^.!?\n ])(lovely|great|nice|wonderful|super|terrific|splendid|beautiful|wow|hooray|yay)(?=[!,])
  flawless:
    - (without|no|not)( a| any| one| 1)?( single)? (slips?|miss(es)?|stumbles?|wobbles?)|clean (sweep|run|sheet)|sem( nenhum| um| uma)? (tropeç\w+|deslizes?|falhas?|engano)
  # No fact counts letters, or compares with other days or other learners.
  amount:
    - (needed|took|in)( just| only)? one (try|attempt)|(precisou de|com|em)( só| apenas)? uma tentativa|(almost|nearly) (at the end|done|finished|through)|quase (no fim|acabando|terminando)
    - (by|only|just) (one|a)( single)? (letter|mistake|error|question)|(por|só|apenas) uma?( únic[oa])? (letra|erro|pergunta)|(only )?(missed|errou)( just| only| só| apenas)? (one|uma)(?! (word|palavra))
    - (first|only|second) (\w+ ){1,2}(today|so far|yet|of the day)|(primeir|únic|melhor)\w* (\w+ ){1,2}(de hoje|do dia|até agora)|(answers?|questions?|words?|right|correct|lessons?) (in a row|running)|(acertos|respostas|certas|palavras|vezes|lições) seguid[oa]s
  close: ["(by|only|just) (one|a)( single)? (letter|mistake|error)|(por|só|apenas) uma?( únic[oa])? (letra|erro)"]
  standing:
    - than (before|last|your|most|any|every|other|usual|average)\w*|ahead of|(the|your) top|top (\d+|of the)|(your|our|the) best (score|result|day|lesson|run|answer|in|of|so far|today)|(among|one of) (our|the) best|(star|top) (pupil|student|learner|of the)|best (ever|yet)|(few|most|other) (learners|students|people|kids|players)(?! (mix|trip|find|get this|miss|stumble))
    - (é|foi) [oa] mais(?! importante)|(mais|melhor|maior|rápido)( do)? que (antes|n?[oa]s? \w+|tod\w+|qualquer)|na frente d\w+|(melhor|maior) (nota|resultado|dia|marca|lição|aluno|aluna|d[ao] \w+|até)|entre os melhores|alun[oa] (do dia|destaque|nota)|topo|destaque|(pouca gente|poucos alunos|outros alunos)
