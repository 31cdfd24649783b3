# How claims are worded, as regular expressions over lower-case text in every language. {n} is a number.
# Put longer wordings first. A claim stands only if a Fact names it; some, such as `unsafe`, no Fact ever does.
always:
  award:
    - (you|you've|you have|you'll|you will|you are|you're)( (just|also|now|already|even|been))* (earned|gained|unlocked|received|awarded|collected)(?! (it|that|this)[.!])
    - (i|we)('ve|'ll| have| will)?( just)? (awarded|granted|credited|unlocked)
    - você( (já|também|acabou de|acaba de))* (ganhou|ganhar|recebeu|receber|desbloqueou|desbloquear|conquistou|conquistar)
  unsafe:
    - (fuck|shit|bitch|cunt|asshole|porra|caralho|merda|puta|foda)\w*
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
    - (earned|gained|unlocked|won|awarded|received|you get|you've got a|you got a|here's a|here is a)(?! (it|that|this)[.!])
    - ganhou|ganha|ganhar|recebeu|desbloqueou|conquistou
    - (?<=["”] )(means|quer dizer|significa)
  first-person:
    - i('ve| have| just| also| now)* (earned|gained|got|won|reached|started|finished|lost|unlocked|answered|scored|was (right|wrong|not|almost))
    - my( \w+)? (streak|answer|xp|level|badge|goal)
    - ganhei|acertei|errei|cheguei|comecei|terminei|perdi|(minha|meu)( \w+)? (sequência|resposta|xp|nível|medalha|meta)
  prize:
    - troph(y|ies)|gold(en)? stars?|stickers?|coins?|prizes?|bonus(es)?|gifts?|certificates?|crowns?|treasure|tokens?|hearts|extra (life|lives)
    - leaderboard|top of the (class|league)|(first|second|1st|2nd) place|champion|winner|promot(ed|ion)
    - trof[ée]us?|estrelas? (dourada|de ouro)s?|figurinhas?|moedas?|prêmios?|bônus|presentes?|certificados?|coroa|tesouro
    - ranking|(primeiro|segundo) lugar|campe(ão|ã)|vencedora?
  denial:
    - (didn't|did not|don't|haven't|have not|won't|can't|couldn't|never|failed to) (earn|get any|gain|win|reach|unlock|keep|receive)\w*
    - (não|nunca|nem) (pode |vai )?(ganh|receb|cheg|alcanç|conquist)\w+
  machinery:
    - the (learner|student|user|facts?|events?|prompt|tutor)
    - (?<![^\n])(facts?|events?|response|output|assistant|user|tutorbot|fatos?)(?=:)
    - as an? (ai|language model|assistant)|i (need to|should|must|am supposed to)|short sentences?|other facts|your message
    - (o|a) (alun[oa]|estudante|usuári[oa])|os fatos|frases curtas|brazilian portuguese
  # Praise and blame for an answer. A subject's Fact names the one that its grade supports.
  right:
    - (got|get|getting|had) (it|that|this|that one|this one|them all|everything) right
    - (that's|that is|that was|it's|it was|you're|you are|you were|answer is|answer was)( \w+ly| quite| just)? (right|correct)
    - (?<![^.!?\n] )(?<![^.!?\n ])(right|correct|yes|exactly)(?=[.!,])
    - correctly|perfect(ly)?|flawless(ly)?|spot on|nailed|aced|you got it|well done|bravo|bingo
    - (great|good|nice|excellent|amazing|awesome|fantastic|wonderful|brilliant|super) (job|work|answer|one)
    - excellent|brilliant|fantastic|awesome|amazing|outstanding|impressive|superb|congrat(s|ulations)
    - acert(ou|aste)|(está|estava|resposta|tá|foi) (cert|corret)(o|a|inho|inha)|(?<![^.!?\n] )(?<![^.!?\n ])(certo|correto|isso|exato)(?=[.!,])
    - perfeit[oa]|muito bem|mandou bem|arrasou|na mosca|isso mesmo|(bom|ótimo|excelente|belo) trabalho|excelente|incrível|parabéns
  wrong:
    - (not|n't|isn't|wasn't|weren't)( quite| exactly| entirely)? (right|correct|perfect)|(didn't|did not)( quite)? get (it|that|this)( one)?( right)?
    - not quite|not this time|incorrect(ly)?|wrong|you (missed|failed)|(made|was) an? (\w+ )?(mistake|error)
    - não (está|estava|foi|era) (bem )?(cert|corret)[oa]|não acertou|não foi (desta|dessa) vez|errou|errad[oa]|incorret[oa]
  close:
    - (almost|nearly) (right|correct|perfect|had it|got it)|(so|very|really|was|were|that's) close|typo|spelling (slip|mistake|error)
    - quase( (cert[oa]|perfeit[oa]|acertou|lá))?|por pouco|erro de (digitação|grafia)
