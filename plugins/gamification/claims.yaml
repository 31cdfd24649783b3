# How claims of progress are worded. See "The check" in docs/model.md.
add_up: [xp, crystals, quest, badge]

always:
  xp:
    - (earned|gained|got|won|scored|added|ganhou|somou|recebeu|fez)( you)?( another| more| mais)? \+?{n}( more| extra| new| de)? (xp|experience points?|points?|pontos? de experiência|pontos?)
    - (mais |\+)?{n}( more| extra| new| whole| shiny| fresh| well-earned| well-deserved| hard-earned| merecidos| de)?[ -](xp|experience points?|pontos? de experiência)
    - xp( gained| earned)?:? \+?{n}
  xp-total:
    - (have|has|you're at|are at|up to|you to|total of|total is|total to|tem|possui|está com|total de|total é|total é de|chegou a)( now| agora)? {n}( de)? (xp|points?|pontos?)( in total| no total)?
    - "{n}( de)? (xp|points?|pontos?) (in total|total|so far|altogether|overall|no total|ao todo|até agora)"
    - "{n}( de)? xp"
  level:
    - (level|nível) {n}
    - "{n}(st|nd|rd|th|o)? (level|nível)"
  level-up:
    - (level(ed|led|ing|ling)?[ -]up|moved up|went up|advanced|subiu( de nível)?|passou( de nível)?|avançou)( to| para o| ao)? (level|nível) {n}
    - (reached|unlocked|made it to|chegou ao|alcançou o|atingiu o) (level|nível) {n}
    - level(ed|led)[ -]up|(just|you) level up|(reached|unlocked) (a|the) (new|next) level|(went|moved) up a level|subiu de nível|passou de nível
  streak:
    - "{n}[ -]days?( \\w+ing| study| practice)? (streak|in a row|straight|running)"
    - streak( is| has| now| just| already| at| of| stands| reached| hit| grew| grown| to| up| goes| went| extended| continues| still|'s|:)* (?!one (?!day)){n}( days?)?
    - day {n} of( your| a| the)?( new)? streak
    - "{n} dias? (seguidos?|consecutivos?|de sequência|de ofensiva)"
    - (sequência|ofensiva)( agora| já| é| está| de| em| chegou| a| aos| tem| subiu| para| atual| continua| com|:)* (?!uma? (?!dia)){n}( dias?)?
    - dia {n} d[ae]( sua| uma)?( nova)? sequência
  best-streak:
    - (best|longest|record) streak( is| was| of| ever| so far|:)* {n}( days?)?
    - (melhor|maior) sequência( é| foi| de|:)* {n}( dias?)?
  streak-lost:
    - (lost|broke|ended)( your| the| a| that)?( old)?( {n}[ -]day)? streak( of {n} days)?
    - (old |last |previous )?({n}[ -]day )?streak( of {n} days)?( has| was| is| just| got| been| came to an)* (ended|ending|end|over|broken|broke|lost|reset|gone|stopped|behind you)
    - "{n}[ -]day streak (was|may have|might have|did)|sequência de {n} dias (foi|ficou|pode ter|se foi)"
    - (old|last|previous) ({n}[ -]day )?streak( of {n} days| was {n} days)?
    - perdeu( a)?( sua)? sequência( antiga)?( de {n} dias)?
    - sequência( antiga| anterior)?( de {n} dias)?( foi| se)? (terminou|acabou|quebrou|perdida|perdeu|zerou|zerada|interrompida|chegou ao fim)
    - sequência (antiga|anterior)( de {n} dias)?
  freezes:
    - "{n}( more)?( streak)? freezes?( left| remaining)?"
    - "{none}( more)?( streak)? freezes?(( are)? (left|remaining))?|(não (sobrou|resta|restou|há) )?{none} protetor(es)?"
    - "{a}( streak)? freeze (left|remaining|to spare)"
    - "freezes?( left| remaining)?: {n}"
    - "{n} (protetor|protetores|congelamentos?)( restantes?| sobrando)"
    - (tem|restam?|sobram?) {n} (protetor|protetores|congelamentos?)
    - "protetores( restantes)?: {n}"
  freeze-used:
    - (one |a |your )?(streak )?freezes?( has| have| was| were| just| been)* (saved|kept|covered|protected|used|rescued)( your( \w+)? streak)?
    - (used|spent|thanks to) (a|one|your)( last)?( streak)? freeze
    - (um |o |seu )?protetor( de sequência)?( foi)? (salvou|manteve|cobriu|protegeu|usado)( a)?( sua sequência)?
    - (usou|gastou|graças a) (um|o|seu) protetor
  freeze-gained:
    - (earned|gained|got|won|bought|received|unlocked|here's|here is)( a| an| another| {n})( new| extra| free)?( streak)? freezes?
    - (ganhou|comprou|recebeu)( mais)? {n}( novos?)? (protetor|protetores|congelamentos?)
  crystals:
    - (mais |\+)?{n}( more| new| shiny| sparkling| sparkly| glittering| gleaming| bright| lovely| well-earned| novos?| lindos?| belos?)* (crystals?|gems?|cristal(zinho)?|cristais|gemas?)
  crystals-total:
    - (have|has|own|hold|tem|possui|total of|total de|saldo( \w+){0,2} de)( now| agora)? {n} (crystals?|gems?|cristal|cristais)
    - "{n} (crystals?|cristal|cristais) (in total|in all|so far|altogether|no total|ao todo)"
    - "{n} (crystals?|cristal|cristais)"
  badges:
    - "{n} (badges?|medalhas?)"
  badge:
    - (earned|unlocked|won|got|received|awarded|here's|here is)( you)? (an?|the|your|another)(?=( (?!\d)[\w'"“”]+){0,4} (badge|medal|achievement)\b)
    - "{n}( new| novas?)? (badges?|medalhas?)"
    - new (badge|medal|achievement)|nova (medalha|conquista)
    - (ganhou|conquistou|desbloqueou|recebeu)( mais)?( a| uma| outra| sua)*( nova| primeira)? (medalha|conquista|insígnia)

# After a result, naming a reward at all needs its event. `topic` comes with the learner's whole state.
narration:
  xp:
    - (mais |\+)?{n} (points?|pontos?)
    - xp|experience( points?)?|experiência|points?|ponto|pont(inh)?os
  level: ["levels?|nível|níveis"]
  level-up: ["level[ -]up|new level|(reached|(up|it|climbed|moved) to) the next level|novo nível|(chegou ao|(passou|subiu) para o) próximo nível"]
  streak:
    - streaks?|in a row|sequências?|ofensiva|seguidos
    - (day|dia) {n}
    - (?!um ){n}(st|nd|rd|th|o)?[ -](days?|dias?)
  streak-lost: ["(?!um ){n}[ -](days?|dias?)(?! (streak|in a row|seguid|de sequência))", "lost|perdeu"]
  streak-new:
    - (started|began|begun|starting) (a|your)( brand)?([ -](new|first|fresh))? streak
    - começou( uma| a| sua)+( nova)? sequência
  streak-kept: ["(kept|extended|keeping)( up)? your streak", "(manteve|aumentou)( a)? sua sequência"]
  best-streak: ["(best|longest) streak|(new|personal) (record|best)|record", "(melhor|maior) sequência|recorde"]
  milestone: ["milestones?|marco"]
  weeks: ["{n}( whole| full)?[ -](weeks?|semanas?)", "(a( whole| full)? )?weeks?|weekend|semanas?"]
  months: ["months?|years?|mês|meses|anos?"]
  freezes: ["freez(es?|ing)|protetor(es)?|congelamentos?", "{n} (left|remaining|to spare|in reserve)|(resta|restam|sobra|sobram) {n}"]
  freeze-gained:
    - refill(ed|s)?|freeze( \w+){0,4} back|protetor( \w+){0,6} (voltou|de volta)|recarregad[oa]s?
    - (new|extra|fresh|spare|another|free)( streak)? freezes?|(novo|outro) protetor|protetor (novo|novinho|extra)
  freeze-used: ["frozen|congelad[oa]|protected|shielded|protegid[oa]|blindad[oa]"]
  crystals: ["{a}( new| shiny| sparkling| sparkly)* crystal", "crystals?|gems?|diamonds?|cristal(zinho)?|cristais|gemas?|diamantes?"]
  badge: ["badge|medal|medalh(inh)?a|insígnia", "(badges|medals|achievements|medalhas|insígnias){many}"]
  goal: ["(daily|today's) goal|meta"]
  quest: ["(mais )?{n} (quests?|missão|missões)", "quest|missão", "(both( your)? )?(quests|missões){many}"]
  topic: ["xp|levels?|streaks?|crystals?|badges?|nível|sequência|cristais|medalhas?"]
  # No event names what comes next.
  upcoming:
    - (and|plus) (another|a second) (badge|medal)|e (outra|mais uma) medalha|next (level|badge)|próximo nível|próxima medalha
    - (new|next) quests?|novas? miss(ão|ões)|miss(ão|ões) novas?

everyday:
  streak-new:
    - (a )?(brand[ -])?(new|fresh) (streak(?! of)|one)|first day|streak (starts|begins) again
    - nova sequência|sequência nova|primeiro dia|(começou|começa|nasce|iniciou) (outra|uma nova)
  streak: ["your run|\\w+ de dias"]
  streak-kept: ["one day longer|by one day|mais um dia"]
  freeze-used: ["was close|por (pouco|um triz)"]
  goal:
    - (daily|today's|day's|your) (target|objective|quota)|goals?|today's \w+ (is|are)( all| now)? (done|finished|complete)|done for (the day|today)
    - (finished|completed)( off)? (your|the|today's)( daily)? (practice|session|training)|(fechou|completou|terminou|concluiu) (o |seu )+treino
    - objetivo (de hoje|do dia|diário)|(de hoje|do dia) (está|foi) (complet|feit|concluíd|cumprid)[oa]
  quest: ["mission"]
