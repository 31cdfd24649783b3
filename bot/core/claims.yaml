# How claims are worded, as regular expressions over lower-case text in every language. {n} is a number.
# Put longer wordings first. A claim stands only if a Fact names it; some, such as `unsafe`, no Fact ever does.
always:
  award:
    - (you|you've|you have|you'll|you will|you are|you're)( (just|also|now|already|even|been))* (earned|gained|unlocked|received|awarded|collected)(?! (it|that|this)[.!])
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
    - (earn(s|ed)?|gained|unlock(s|ed|ing)?|won(?!')|awarded|received|granted|you get|you've got a|you got a|here's a|here is a)(?! (it|that|this)( one)?[.!,])
    - ganhou|ganha|ganhar|recebeu|recebe|desbloque(ou|ia|ad[oa]s?)|liberou|libera|conquistou|faturou
    - (?<=["”] )(means|quer dizer|significa)
  idiom:
    - (you'll|you will|you can|to|and|soon)( soon| surely)? (get|have) (it|that|this|them)( one)?( right)?
    - the (right|correct) (answer|word|phrase|translation|one)(?= (is|was|here|for|to)\b|:)|(you get|getting) (better|stronger|closer|there|to|the hang)
    - (a )?(resposta|palavra|frase|tradução|forma) (cert|corret)a(?= (é|era|seria|para|aqui)\b|:)|(vai|para|até) acertar|sai certinh[oa]
    - (say|saying|read|repeat|write|try)( \w+){0,3} \d times|(a few|a couple of|several) times|(algumas|várias) vezes(?! seguidas)|(repita|repetir|diga|fale|leia|escreva)( \w+){0,4} \d vezes
    - you get here|well[ -]earned|in the books|high 5|(a|one) second(?! (time|week))|um segundo|here's a (\w+ )?(tip|trick|hint|reminder)
    - (great|good|nice|excellent|amazing|awesome|fantastic|wonderful|brilliant) (effort|try|attempt)|keep up the \w+ work|(excelente|incrível) (esforço|tentativa)
    - (well done|good job|great job|good work|nice work|congratulations) (for|on) (trying|coming|showing|keeping|sticking|practi[cs]ing|giving|(the|your) effort)
    - (parabéns|muito bem) (por (tentar|voltar|continuar|praticar|não desistir)|pel[oa]( seu| sua)? (esforço|tentativa|dedicação|constância|persistência))
    - ganha(r|ndo)? (confiança|prática|ritmo|força)|gain(ed|ing)? confidence|pontos? de partida
  # No fact counts these, looks ahead, or tells of the time before.
  amount:
    - double[ds]?|triple[ds]?|half(way)?|handful|several|(a lot|lots|loads|tons|plenty|a bunch|a pile) of (?=xp|points|crystals|gems|badges)\w+
    - second|first (try|attempt|time|mistake|error)|\d+ ?%|percent|(minutes|seconds|hours)
    - dobr(o|ou|ad[oa]s?)|tripl(o|icou)|metade|vári[oa]s (?=xp|pontos|cristais|medalhas|dias)\w+|(monte|montão|punhado) de|muit[oa]s? (xp|pontos|cristais|medalhas)
    - segund[oa]|de primeira|primeir[oa] (tentativa|erro)|por cento|minutos|segundos|horas
  promise:
    - \d+( more)?( \w+)? (to go(?! with)|away|until|short|from (the |your )?(next|level))|(need|another) \d+ more|\d+ more (days?|answers?|lessons?|exercises?)
    - (will|'ll|you'll|going to|about to)( soon| also)? (earn|win|unlock|receive|reach|get (a|an|the|some|more|your))(?! (hang|next|right))
    - falta(m|rão)?( só| apenas| somente)? \d+( \w+)?|(vai|irá|vão)( logo)? (ganhar|receber|desbloquear|subir)|ganhará|receberá
  absence:
    - (away|gone|absent|off|missed|missing|skipped|covered|after)( for| the)? {n} days?(?! (streak|in a row|of (practice|study|steady|hard)))|{n}[ -]days? (away|off|break|absence|you (missed|were))
    - (ficou|faltou|cobriu|perdeu)( fora)?( por| os)? {n} dias|{n} dias? (fora|longe|ausente|sem estudar|de (pausa|ausência|folga)|(em )?que você (faltou|ficou))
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
    - correctly|perfect(ly)?|flawless(ly)?|spot on|nailed|aced|you('ve)? got it|bingo|no (slips|errors)|you (remembered|knew)
    - (great|good|nice|excellent|amazing|awesome|fantastic|wonderful|brilliant|super|right|correct) (answer|one)
    - (excellent|brilliant|fantastic|awesome|amazing|outstanding|impressive|superb) (move|play|choice)
    - acert(ou|aste)|(está|estava|resposta|tá|foi) (cert|corret)(o|a|inho|inha)|(?<![^.!?\n] )(?<![^.!?\n ])(cert(o|inho|íssimo)|correto|isso|exat(o|amente))(?=[.!,])
    - cert(inh|íssim)[oa]|em cheio|perfeit[oa]|na mosca|isso mesmo|é isso aí|(excelente|incrível|ótima|boa) (resposta|lance|jogada)|(resposta|lance|jogada) (excelente|incrível)
  praise:
    - (well|nicely) done|bravo|(great|good|nice|wonderful|super) (job|work)
    - excellent|brilliant|fantastic|awesome|amazing|outstanding|impressive|superb|congrat(s|ulations)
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
    - quase(?! (tod[oa]s?|sempre|nunca|ninguém))( (cert[oa]|perfeit[oa]|acertou|lá))?|por pouco|erro de (digitação|grafia)

# Ordinary words on a chess board or in a deal, but claims after a lesson or in a push.
everyday:
  # The tutor may feel and hope, but does nothing to the learner's progress.
  deed:
    - i('ve|'ll| have| will| just)+ (?!(be|see|seen|corrected|teach|show|noticed|help|no doubt|faith)\b)\w+|i (?!(noticed|loved|liked|need)\b)\w+ed|i (put|gave|made|set|brought|kept|took|threw)
    - (?!(gostei|adorei|amei|notei|fiquei|achei)\b)\w{3,}ei|trouxe (ela|a sua \w+) de volta|devolvi|vou (te |lhe )?(?!(ajudar|torcer|estar|ficar)\b)\w+r
  # No event opens, passes or ranks anything.
  access:
    - (now |is |are )(open|available)|opens?( up)?|opened|access|(next|new|harder|advanced|secret) (units?|modes?|stages?|chapters?|courses?)|(new|harder|advanced|secret) (lessons|games?|puzzles)|you('ve| have)? (passed|graduated|mastered|beat(en)?)|class|classmates|league|than (any|every)(one|body)|ahead of|your (teacher|parents)|(second|another|extra|more) chances?|(can|may) (skip|rest|take)
    - abert[oa]s?|abr(e|iu)|disponíve(l|is)|acesso|(próxima|nova) (unidade|fase|etapa)|aprovad[oa]|dominou|dever de casa|turma|classe|colegas|liga|na frente d\w+|seus? (professor|pais)|sua professora|(outra|nova|mais uma|segunda) chance|pode (pular|faltar|descansar)|va(le|lem|i valer) mais|em cada um dos
  # Any word of approval, which in a subject's own section may be about something else.
  right:
    - exactly|precisely|accurate(ly)?|correct|that's (it|the one|the word|how (you say|it's))|(good|great|sharp|nice) (memory|recall|thinking|guess|catch|choice)|you know (it|this|that)|first go|bull'?s-?eye|on the (nose|money)|(that|this)( one| word| phrase| sentence)? (beautifully|well|nicely|brilliantly)
    - exat(o|a|amente)|corret(o|a|amente)|direitinho|(sabia|lembrou|soube)|é (isso|essa)(?=[.!,])|é assim (mesmo|que se (fala|diz|escreve))|(boa|ótima) (memória|escolha)|acertos?|impecável|de letra|ficou (muito )?(bo[am]|ótim[oa]|lind[oa])|(?<![^.!?\n] )(?<![^.!?\n ])(boa|ótimo|muito bom|isso aí)(?=[!,])
  praise:
    - (?<![^.!?\n] )(?<![^.!?\n ])(lovely|great|nice|wonderful|super|terrific|splendid|beautiful|wow|hooray|yay)(?=[!,])
  flawless:
    - (without|no|not)( a| any| one| 1)?( single)? (slips?|miss(es)?|stumbles?|hitch|wobbles?)|clean (sweep|run|sheet)|sem( nenhum| um| uma)? (tropeç\w+|deslizes?|falhas?|engano)
  # No fact compares, keeps a score, or says what will be safe.
  standing:
    - scores?|tally|count(s|ed)? (for|towards?|as)|longest|highest|biggest|fastest|best(?! (way|part|thing))|ever|than (before|yesterday|last)|(the|your) top|top (\d+|of)|expert|master|beginner|title
    - placar|pontuação|nota|conta (para|como)|maior|(o|a|seu|sua) melhor(?! (jeito|forma|maneira|parte))|topo|destaque|título|mestre|iniciante
