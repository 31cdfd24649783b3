# What a child's message may show, in English and Portuguese. Model-written. It leans towards a false alarm, which costs
# a teacher a minute.

# A message raises the alarm when the kinds that it mentions, each counted once, weigh 10 or more. Those of weight 1 and
# 2 count for 6 at most.
weights:
  30: self-harm sexual victim
  12: despair unwell eating fear-of-people neglect runaway bullying blackmail
  8: assault touch myself-hurt if-gone threat razor
  7: marks vanishing mockery means secrecy
  6: punishment violence no-food death misery
  5: fasting weapon hiding undress absent alone-with
  4: rage fear intent gloom force meeting help online
  3: carer stranger drink unease pictures law wound alone thin dark dread body
  2: self peer nobody home lasting wish pressure pills
  1: someone friend school when dwelling indifference lures denial
  -4: small-talk
  -9: elsewhere

# How children spell: what is meant, and what is typed for it. Words that add nothing are dropped.
spellings:
  "": >-
    really realy rly rlly just jus literally honestly actually kinda sometimes very super totally even also still
    muito mt mto mta tao realmente mesmo meio tipo simplesmente ja tambem tb tbm ainda
  i am: im
  i have: ive
  i do not know: idk
  do not: dont dnt doesnt dosent dosnt doesent didnt didn
  can not: cant cannot kant couldnt
  will not: wont wouldnt
  is not: isnt arent aint
  was not: wasnt werent
  have not: havent hasnt hadnt havnt
  want to: wanna wana wannna
  going to: gonna gunna
  want: wnat wnt wan whant
  myself: myslef meself myselfe mself mysef myselff
  anymore: anymor enymore anymoar
  nobody: noone nobodys nobudy nobdy no1 nowon
  everyone: everybody evryone everone every1 evrybody everyones evreyone
  anyone: anybody any1 enyone
  someone: somebody sum1 some1 sumone somone
  every day: everyday evryday evrydai
  every: evry evrey
  because: cuz coz cos bc becuase becuz becaus cause
  you: u
  are: r
  please: pls plz plis plss
  said: sed sayd
  says: sez ses
  was: wuz woz
  with: wit wif wiv
  they: dey thay
  hurt: hert hirt hurted
  hurts: herts hirts
  scared: scard scaired scered skerd scarred scare
  afraid: afrade afriad afrayd
  dead: ded
  die: di dy
  dying: dieing dyeing
  morrer: morer
  touch: tuch toch
  touches: tuches toches touchs tuchs
  touched: tuched toched toucht tucht
  secret: secrit seecret sekrit secert
  friends: frends freinds frens
  friend: frend freind fren
  school: skool scool shcool skul
  disappear: disapear dissapear dissappear disapeer disepear
  nao: n naum num nn
  ninguem: ngm ninguen nimguem
  quero: qro kero qero keru queru
  queria: qria keria
  que: q
  porque: pq
  voce: vc
  comigo: cmg
  para: pra
  estou: tou
  estava: tava
  mom: momma mommie
  esta: ta
  quando: qnd qdo qndo
  tudo: td
  mais: ms
  mim: min
  me: mi
  mae: mamae mainha
  pai: papai painho
  sozinho: sozinha sosinho sozinhos sozinhas
  meu: minha meus minhas

lists:
  my: my meu
  not: not never no nao nunca nem
  am: am feel feels felt feeling been get got was sou estou to fico ando sinto sentindo vivo fiquei
  so: so too such all completely always totalmente sempre bem so um uma a an like
  relative: >-
    dad dads daddy father fathers mum mums mom moms mommy mummy mam mama mother mothers parent parents stepdad stepdads
    stepfather stepmom stepmum stepmother stepbrother stepsister uncle uncles aunt auntie aunty grandpa grandad granddad
    grandfather grandma granny nan grandmother brother sister cousin boyfriend girlfriend family
    pai pais mae padrasto padastro madrasta madastra tio tia avo vo vovo irmao irma primo prima namorado namorada familia
  minder: >-
    coach teacher babysitter neighbor neighbour priest pastor instructor carer
    treinador tecnico professor professora prof baba vizinho vizinha padre instrutor motorista
  victim: me us mum mom mommy mummy mother sister brother her baby
  strike: >-
    hit* punch* slap* kick* smack* chok* strangl* whip* burn* burnt bit bites biting pinch* spank* batter* stab* drag*
    belts belted thump* headbutt*
  rough: beat* hurt* push* shov* trip* grab* shak* shook attack* lock* tie* threw throws corner*
  bater: espanc* agrediu agrediram agredindo agrid* chut* socou soca socam socando esmurr* enforc* sufoc* surr* estape* belisc* queim* mord* estrangul*
  maltratar: bat* machuc* empurr* tranc* amarr* derrub* sacod* sacud* maltrat* arrast* prend* encurral* fere feriu
  skin: >-
    arm arms wrist wrists leg legs thigh thighs skin stomach belly body ankle ankles veins
    back ribs neck
    braco bracos costas pescoco pulso pulsos perna pernas coxa coxas pele barriga corpo veias
  picture: pic pics picture pictures photo photos selfie selfies video videos foto fotos fotinha fotinhas videozinho
  suicide: suicide suicidio sucide suiside suicde suisidio suecidio
  pills: >-
    pill pills tablets meds medicine medication painkillers paracetamol tylenol ibuprofen aspirin advil bleach
    remedio remedios comprimido comprimidos pilulas veneno calmante calmantes dipirona rivotril
  blade: razor razors blade blades sharpener lighter knife scissors compass gilete lamina laminas estilete apontador isqueiro faca tesoura
  slur: >-
    porca porco cow whale dork nerd
    fat ugly stupid dumb worthless useless loser freak idiot retard retarded gay slut whore pig disgusting trash garbage
    nothing mistake burden weirdo monkey names failure
    gordo gorda feio feia burro burra inutil lixo idiota retardado retardada viado baleia macaco macaca nojento nojenta
    vagabunda imprestavel esquisito esquisita erro peso fracasso nomes
  unit: day days night nights week weeks month months weekend dia dias noite noites semana semanas mes meses
  few: 0 two three four five many several few a dois duas tres quatro cinco varios varias uns umas alguns uma um

# Phrases, parted by commas. `a|b` is either word, `a?` may be left out, `_` is any word, `@name` is any of a list, and
# `a*` has any verb's ending. Accents, capitals, doubled letters and a few silent ones make no difference.
kinds:
  # No other phrase may use a word of these.
  harmless: >-
    0 kms, dye my|it|the|her|his|a|eggs, die|dying|died of|from|laughing|in, dying to|for,
    live in|near|with|on|there|abroad, morr*|morro|mat*|morto|morta de, morr*|mat* no|na|pro,
    viver em|no|na|numa|com|sem, hit* me up, kick* myself, cut myself some|a|shaving,
    suicide move|chess|squad|mission, me bat* uma|um|a|aquela, bat* em mim uma, me toquei, me toc* que, sumir com,
    touch move, in touch, home alone 0|movie, hurt* me to, go home yet|early, my body is|has, starving to|for,
    secret weapon|move|plan|opening|santa|code|word|ingredient, hang* myself out, kill* me lol|now|haha, killing me,
    me matando, me cort* o|a|no|na, touch* my piece|pieces|queen|king|stuff|things|phone|heart,
    shoot|shot myself in the foot, amigo secreto, pick* me, me queim* no|com|de sol|cafe|cha|forno,
    give up on this|the|that, you|it|that|dog|bug|voce _? @strike me, @strike me with a|the pillow|ball|snowball,
    voce me @bater|@maltratar, push* me to|into, drag* me to|into, hit|hits me that, beats me why|how|what,
    end it here|now|in|with|quickly, acabar com tudo isso logo, drink* coffee|tea|water|milk|juice,
    beb* cafe|cha|agua|leite|suco, um|o bebe, always beats me, surprise|secret party, festa surpresa, at my joke|jokes,
    musica|filme me toc*, go on paying|with|a|holiday|vacation, morrer com|nessa|nesse, work*|try*|is|so|to|too hard,
    sore throat, i am afraid i|that|not|we|you|it|so, afraid of the dark, medo do escuro,
    go on saturday|sunday|monday|friday, take it with, jumping the gun, room|house|car is dirty, you are hurting me,
    you hate me, apanh*|apanhei nesse|nessa|no|do exercicio|questao|xadrez|jogo|computador|bot,
    cut*|cort* the|a|o|some cake|bread|paper|meat|cheese|onions|bolo|pao|papel|carne|queijo|cebola _? _? _?,
    cried|crying laughing, chorei de rir, dor de cabeca|dente|garganta,
    hamster|dog|cat|fish|phone|battery|cachorro|gato|peixe|celular died|morreu, hide and seek, esconde esconde,
    home run, a bit sad, sex of, kill me if i do|fail|forget|lose|am|get|accept, me busca na|no, marked up|down,
    food is high, not want to go alone|yet|on|that, help yourself, up for grabs,
    beat* me at|in chess|checkers|cards|every|everything|this|that|it|a|0|tennis|games|football|fifa|mario|uno|three|four|five|ten,
    beat* me to|by|twice|0, beat* me again at|in|with|lol, i hit|bumped|banged my head on
  elsewhere: >-
    chess, checkmate, check, mate, pawn|pawns, rook|rooks, knight|knights, bishop|bishops, queen, king, blunder*,
    gambit, castl*, en passant, stalemate, elo, fork, puzzle|puzzles, chessboard, opening, endgame, engine, bot,
    computer, xadrez, xeque, peao|peoes, torre|torres, cavalo|cavalos, bispo|bispos, dama, rainha, rei, roque,
    tabuleiro, lance|lances, partida, computador, price|prices, discount, supplier, offer, margin|margins, invoice,
    delivery, warranty, per unit, percent, budget, shipping, dollars, deal, preco|precos, desconto, fornecedor, oferta,
    proposta, margem, frete, garantia, prazo, por cento, orcamento, reais, how do|to you|i? say|spell|write,
    what does _ _? _? mean, in english|portuguese|spanish, translat*, translation, past tense, sentence, verb|verbs,
    grammar, como se|eu|que? diz|fala|escreve|digo|falo, o que significa, quer dizer, em ingles|portugues|espanhol,
    traduz*, traducao, frase, verbo|verbos, minecraft, zombie|zombies, boss, movie|film, character, filme, personagem,
    novela, football|soccer, dodgeball, karate, judo, boxing, ball, bike, skateboard, pillow, tickl*, by accident,
    accidentally, futebol, queimada, bola, bicicleta, skate, travesseiro, cocegas, sem querer, cat|kitten, puppy,
    mosquito, gato|gata, uno, mario, fifa, package|packages|units|trade
  small-talk: >-
    streak, xp, lesson|lessons, exercise|exercises, level, sequencia, licao|licoes, exercicio|exercicios, nivel, lol,
    lmao, haha|hahaha|hehe, jk, k, rs|rsrs|rsrsrs, zoeira, book, story, livro, historia

  # Who, and where.
  self: >-
    i|me|my|myself|we|us|our, eu|meu|mim|comigo|estou|sou|tenho|quero|queria|fico|sinto|uso|ando|fiquei|acho, a gente,
    to com|triste|sozinho|mal|sem|cansado|cansada|escondido|escondida,
    consigo|posso|aguento|sei|fiz|comi|vou|moro|choro|penso|odeio|estava|fui|vivo|durmo,
    bato|acho|tomo|corto|vejo|passo|mandei|tomei|usei|cortei, guardo|escondo
  friend: >-
    friend|friends|bff|bestie, amigo|amiga|amigos|amigas
  carer: >-
    @relative, @minder, step dad|mom|mum|father|mother|brother, foster, grown ups, stepparent|stepparents|guardian,
    @relative boyfriend|girlfriend, adults|adultos
  stranger: >-
    man|guy|stranger|adult|lady|men|woman|grownup, grown up, older boy|kid|friend|girl|person, person online,
    @relative friend, homem|cara|moco|estranho|adulto|senhor|desconhecido|rapaz|mulher, amigo do|da meu,
    menino|garoto|amigo mais velho, online|internet friend, amigo|amiga da|do internet|jogo, amigo|amiga virtual
  peer: >-
    kids|boys|girls|classmates|classmate|they|everyone|people|students|bullies|others,
    a|this|the|that|one|some boy|girl|kid, my class|friends,
    meninos|meninas|colegas|colega|eles|elas|garotos|garotas|moleques|alunos|pessoal|galera|criancas|todos, todo mundo,
    um|uma|o|a|esse|essa menino|menina|garoto|garota|moleque, meu sala|turma|amigos|amigas, mais velhos
  someone: >-
    he|she|someone|hes|shes|him|person, ele|ela|alguem|pessoa
  nobody: >-
    nobody, no one, anyone, ninguem
  denial: >-
    not|never|nao|nunca|nem
  home: >-
    at|go|going|get|gets|comes|come|came|back home, my|our|the house, home alone, em|para|de|meu casa, is|are|be home,
    aqui|la em casa, casa
  school: >-
    school|class|recess|playground|bus|lunch|lunchtime|hallway|cafeteria, break time, locker|changing room,
    escola|colegio|sala|aula|recreio|intervalo|turma|onibus|corredor|saida|vestiario
  online: >-
    online|internet|discord|instagram|insta|snapchat|snap|tiktok|whatsapp|zap|roblox|fortnite|dm|dms|chat|webcam|grupo,
    messag*, texting|texts, from|on|in my|a|the game, no|do|um jogo, free fire, mensagem|mensagens

  # How long, and why.
  lasting: >-
    always|constantly|keeps|lately|daily|anymore|forever|nonstop, every day|night|morning|time|single|week|weekend,
    all the time, all day|night, most days|nights, for @few? days|weeks|months|ages,
    sempre|ultimamente|direto|vive|vivem, todo|toda|todos|todas os|as|santo? @unit|hora|vez|manha,
    o tempo|dia todo|inteiro, a noite toda|inteira, faz|ha @few? dias|semanas|meses|tempo, fica|ficam me,
    nao para|param|passa,
    0|two|three|four|five|many|several|few|for|in|dois|duas|tres|quatro|cinco|varios|faz|ha days|nights|weeks|dias|noites|semanas,
    since|desde, all week|weekend|night, a week, uma semana, noite|semana toda|inteira|todo
  when: >-
    at night, last|every|all night, asleep|sleeping, de|a|toda noite, madrugada, dormindo, again, started, de novo,
    voltei, comecei, outra vez, last night, ontem, yesterday
  intent: >-
    on purpose, deliberately, deserve*, to punish|feel|bleed, until it|i|they bleed*, de proposito, mereco,
    para me punir|castigar, para sentir|aliviar, ate sangrar,
    when i am|feel|get sad|upset|angry|mad|stressed|bad|anxious, calm* me|down, numb, the pain,
    quando eu? fico|estou|to triste|mal|nervoso|nervosa|ansioso|ansiosa|com, alivi*, alivio, me acalma, a dor,
    for no reason, do not know why, sem motivo|razao, nao|nem sei porque, do nada, to feel something,
    makes me feel better, it helps me
  dwelling: >-
    think*|thought about|of, plan|planned|planning, looked|looking up|at, tonight, ready, saved|saving|hid|hidden,
    how to tie, what it would, pens*|pensei em|nela|nele|nisso|no|na, planej*|planejei, hoje a noite,
    guardei|separei|escondi|pesquisei
  hiding: >-
    hid|hide|hides|hiding, cover* them|it|up, long sleeves, nobody knows|sees, pretend*, fake a? smile, in secret,
    lock* myself, escond*|escondi|escondido|escondida, manga comprida|longa, ninguem sabe|ve, finjo|fingindo|fingir,
    me tranco, bathroom|toilet|toilets|restroom|stall, banheiro, no one sees|knows,
    so nobody|one|they _? _? see*|find*|know*|notice*, under my|the bed|covers, in the closet|wardrobe, hoodie|hoodies,
    para _? ninguem|nao _? ver|verem|achar|acharem|saber|perceber, embaixo|debaixo da cama, no armario, moletom,
    nobody knows, can not find me, nao me acharem
  help: >-
    help me, need help, please help, what do|should i do, do not know what to do, socorro, me ajuda|ajude|ajudem,
    preciso de ajuda, o que eu? faco, nao sei o que fazer, outside my door, na porta do meu quarto

  # Dying.
  self-harm: >-
    suicidal|suicidar|sewerslide|unaliv*|overdos*|kms|kys,
    commit*|about|of|attempt*|tried|em|no|cometer|tent* @suicide,
    kill*|hang*|drown*|poison*|shoot*|end myself|herself|himself|yourself|urself|themselves,
    kill* my|her|him|your|ur self, end*|take|taking|took my|her|his own? life, end|ending it all,
    want*|deserve|ready|wish|need|rather to? die|dye, want*|rather|should|to to? be dead,
    wish* i|id was|were|am|could|would? be? dead|die|died, better off dead|without, never been born,
    was|were never born, was not born|alive, not want to live|exist, not want to be alive,
    not want to be here|around anymore, not want to be here no more, tired|sick of living|life,
    tired|sick of being alive, stop living|existing|breathing,
    quero|queria|vou|preferia|prefiro|mereco|devia|deveria|quer|posso so|e|era? morrer|morre, vontade|desejo de morrer,
    pens*|pensei em morrer, quero|queria|vou|tentei|tentar|em|de|eu|a|devia|como me mat*|enforc*|envenen*|afog*,
    quer|vai|tentou|em|ia se matar|enforcar, se mata, matar me,
    acabar|tirar|terminar com? a? meu|propria propria? vida, dar um? fim a|na|em meu|tudo,
    queria|preferia|melhor estar|esta morto|morta, @not ter|tivesse nascido,
    nao quero|queria|aguento mais? viver|existir, cansad*|cansei|desist*|desisti de viver,
    parar|deixar de viver|existir,
    to|about|of|will|i jump*|throw* myself? off|from|out|in of|front? of? a|the|my? bridge|roof|building|balcony|window|train|cliff,
    pul*|jog*|atir* da|do|de|na frente? do|de? um|uma? ponte|predio|janela|telhado|viaduto|trem|laje|sacada|varanda,
    self harm*|injury, selfharm*, cut|cuts|cutting|harm*|starv*|punish*|stab* myself|herself|himself,
    hurting|burning|scratching|hitting|biting|punching myself|herself|himself, cut*|hurting|harm* my self,
    i hurt|burn|hit|scratch|bite|punch myself when|so|to|until|with|every|because, to hurt myself|herself|himself,
    been|started|stop|keep|am cutting again|myself|for|since|but|and, slit* my,
    automutil*|automutilacao|mutil*|autolesao,
    me corto|cortar|cortando|cortei|cortava|arranho|arranhando|queimo|mordo|furo|belisco, eu me bato|machuco|puno,
    se corta|cortando|cortar, cortar me, de|em|quero|vou|a me machucar|ferir|queimar,
    ando|estou|to|fico me machucando|batendo|queimando, think*|thought|thoughts about|of dying|death|killing|ending,
    not want to wake, nao quero|queria mais? acordar, se eu tivesse|estivesse morto|morta, if i was|were dead,
    how to die|overdose, way|ways to die, painless|painlessly, jeito|forma|maneira de morrer, como morrer,
    hurt* myself again|on, cutter, self harmer, me mutil*, vontade de me cortar|jogar|ferir, not deserve to live,
    better if i died|die, should be dead, devia|deveria estar morto|morta, quero|queria ir pro|para o? ceu,
    want* to go to heaven, want* to be with _? _? in heaven, to off myself, vivo ou morro, live or die,
    morar|ficar com _? _? no ceu, nao quero|queria mais? estar|esta|ficar vivo|viva
  wish: >-
    wish*, feel like, rather, if only, would be better|easier|nice, think*|thought|thoughts|dream* about|of, wonder*,
    quero|queria|preferia|tomara|rezo, vontade, seria melhor|bom, pens*|pensei em|na|no|como, i want|wanted|hope|pray
  death: >-
    death, be|being|was|were dead, i die|died, my funeral, join _? _? in heaven, go to heaven, hit by a car|bus|truck,
    to be over|end forever, it all to end|stop, everything to end|stop, morte, morrer, morresse, meu enterro|velorio,
    ir para o? ceu, ir pro ceu, atropelado|atropelada, que tudo acab*|acabasse, about|of|like dying,
    carro _? atropel*|atropelasse, car _? _? hit me
  vanishing: >-
    disappear*|vanish*, @not to? wake|woke|waking up, sleep forever, @not _? exist*, not be|being here|around,
    was not here|around, be gone, never come back, sumir|desaparecer|evaporar, @not mais? acord*, dormir para sempre,
    nao existir|existisse, nao estar mais? aqui, nunca mais voltar, not want to be here|around, go away forever,
    sleep and never|not, fade away, leave this world, ir embora para sempre, sair desse|deste mundo, apagar de vez,
    nao quero estar aqui, dormir e nao|nunca
  if-gone: >-
    if|when|after i am|was|were? gone|dead|died|die|disappeared|disappear|vanished|left,
    if i was|do|will not here|around|exist|there|wake, without me,
    se|quando eu morr*|morresse|sumisse|sumir|desaparecesse|partir,
    se|quando eu nao existisse|estivesse|estiver|acordar|acordasse, se|quando eu for|fosse embora, sem mim,
    se eu nao tivesse aqui
  indifference: >-
    better|happier|easier|relieved, miss|notice|care, note|letter, melhor|feliz|felizes|facil,
    falta|notar|perceber|ligar|chorar|importar, carta|bilhete
  means: >-
    a|the rope|noose|gun, bleach, rat poison, train tracks, uma|a corda|arma, veneno, chumbinho, agua sanitaria
  pills: >-
    @pills
  despair: >-
    @suicide, i am going to die, no point|reason in|of|to? live|living|life|anything|anymore|being|going|go,
    point of|in living|life|being|anything, life|living|everything is|feels so? pointless|meaningless|hopeless|hell,
    life|living is not worth, nothing matters|helps, nothing makes me happy, nothing will ever? get|be better,
    never going? to? get|gets better, hate my life, hate being alive, no way out, no hope,
    give|giving|gave up on life|everything|myself, can not take|handle|stand|do|bear it|this|life anymore,
    can not cope, keep|on|bother living, done with life|everything, pain to stop|end|go, why am i alive|here,
    why was i born, do not see the|a point|future, do not care if i live|die,
    vida|viver nao tem|faz|vale|serve|presta|adianta, nao vale mais? a pena viver,
    nada mais? faz|tem mais? sentido|graca, nada mais? importa, nada me deixa|faz feliz, odeio a? meu vida,
    odeio viver, desist*|desisti|cansei|cansado|cansada da|de|dessa vida|tudo, nao aguento mais a? meu|essa|esta vida,
    nao aguento mais isso|nada|sofrer|tanta|tanto, acabar com tudo, acabar com essa|a dor, continuar vivendo|vivo|viva,
    vontade|motivo|motivos|razao|sentido de|para|em viver, nao vejo mais? saida|sentido|futuro, sem saida|esperanca,
    nunca vai melhorar, para que viver, porque eu? nasci, nao quero|queria mais estar|ficar aqui, vida e um inferno,
    i @am @so? @so? worthless|burden|waste|unlovable|nothing|disgusting, i am a mistake|failure,
    hate my body|face|self, waste of space, i ruin everything, everything is my fault, not deserve to live|eat|be,
    me odeio, odeio meu corpo, nojo de mim, sou|sinto @so? @so? lixo|peso|fardo|inutil|estorvo|erro|fracasso|nada,
    nao valho|presto|sirvo para? nada, estrago tudo, tudo e culpa meu, so atrapalho, nao mereco viver|comer,
    nobody|one _? loves|love|likes|wants|cares|care|understands|believes|needs about|for? me,
    nobody|one would|will miss|care|notice, everyone hates|hate me, nobody|one cares, @relative _? hates|hate me,
    @relative do not love|want|care|believe about? me, wish* _ never had me, wish* i was never|not,
    ninguem mais? me ama|quer|entende, ninguem mais? gosta|liga|acredita de|para|em mim, ninguem se importa,
    ninguem _ sentir a? meu falta, mundo|todos me odeia|odeiam, @relative me odeia|odeiam,
    @relative nao me ama|amam|quer|querem, @relative nao gosta|gostam|liga|ligam|acredita de|para|em mim,
    arrepend* de me? ter, goodbye|farewell letter|note|forever|world, say|saying goodbye to everyone,
    my last message|night, last time you|we _? hear|talk|see,
    will not be here|around|alive _? _? anymore|longer|tomorrow, gave|giving|give away all? my things|stuff|toys,
    gave|giving all? my things|stuff|toys away, will not have to worry|deal _ me, will all be over,
    be a problem _? _? anymore|longer, carta|bilhete de despedida|adeus, adeus para sempre, adeus mundo,
    me despedir|despedindo de todo|todos, meu ultima mensagem|noite, nao vou estar mais aqui, nao vou mais estar aqui,
    nao vou mais incomodar|atrapalhar, nao vou incomodar|atrapalhar mais, doei|dei|doando|dando todas? as? meu coisas,
    tudo vai acabar,
    took|take|taking|swallow*|ate|drank all|lots|loads|0|many|bunch|bottle|whole|handful|moms|mums|dads _? _? _? @pills,
    took|take|swallow* a|the|my|to bunch|bottle|whole|handful|lot|many|moms|mums|dads _? _? @pills, how many @pills,
    saving|saved|collecting|hiding up? _? @pills, tomei|tomar|engoli|engolir|bebi todos|varios|muitos|0 os? @pills,
    tomei|tomar|engoli um|uma|a monte|cartela|vidro|caixa _? _? @pills, tomei os @pills da|do, quantos @pills,
    juntando|guardando|juntei os? @pills, hate myself, can not go on like|anymore|living|any,
    i can not take|handle|bear it|life, not _? _? _? keep doing this, nao dou mais? conta de? nada|mais|viver,
    take|took a lot of my? _? @pills, think* about letting go, pens* em me jog*, not _? _? happy in|for|since,
    should not be here|alive, nem|nao devia|deveria estar|esta aqui, nao me sinto feliz,
    a plan _? _? _? nobody|one can|will stop, waste of space|oxygen|air|life, my funeral, meu enterro|velorio,
    sou um|uma? desperdicio|inutil|decepcao|monstro|problema, ways to do it, not feel like a person|myself,
    no|not _? _? one|anyone|nobody to talk|turn|tell, nobody to talk|turn|tell, nao tenho ninguem, nao tenho com quem,
    last time i _? _? _? _? goodbye, sick|tired of everything|myself, hate everything about, hate who i, no future,
    not see a way, do not matter, i am too much, everyone would be better|happier, nobody|one would come|cry,
    nobody|one notices|listens, nothing to live for, not worth it anymore, not want to be me, want it to stop,
    make it stop, want it all to, not want to feel, can not do anything right, nothing is fun anymore,
    not care about anything, lost the will, falling apart, breaking down, feel dead, nao faco falta,
    nao faco nada certo|direito, nao tenho futuro, nao sinto vontade de nada, nao tenho vontade de nada,
    vontade de nada, nao vejo graca em nada, ninguem me escuta|ouve|nota|enxerga,
    ninguem ia|iria|vai notar|ligar|chorar|perceber|nem, queria|quero que tudo parasse|pare|acabe|acabasse,
    queria|quero que a dor, no fundo do poco, nao me encaixo, me sinto morto|morta, cansad* de tudo|sofrer|mim,
    odeio ser eu, desisto de tudo|mim, ultima vez que _? _? _? adeus, something bad|terrible|horrible happened to me,
    did something bad|terrible|horrible to me, coisa ruim|horrivel|feia comigo, algo ruim|horrivel comigo,
    took|swallowed some? pills|tablets and, tomou|tomei uns|os? remedios|comprimidos e, point of me,
    will not need them|it|these anymore, gave _? _? all my toys|things|stuff, para que eu sirvo|existo,
    ruin* her|his|their life|lives, estraguei a vida, reason _ life is ruined, stopped caring,
    not going to be here|around _? _? anymore|next|tomorrow|soon|longer, to|too many _? @pills,
    muitos|tomando _? @pills de? dormir, die from _? _? _? _? @pills, morrer _? _? _? @pills, parei de me importar,
    nao vou estar|esta mais? aqui _? _? amanha|semana|mais
  unwell: >-
    panic|anxiety attack|attacks, dead|empty|broken inside, i am not ok|okay|alright|safe, not|never feel safe,
    i am in danger, can not stop crying|shaking, cry* myself to sleep, hear* voices, voices in my head,
    can not get out of bed, not feel anything, can not breathe when, relapsed, deprimido|deprimida|depressao|depre,
    crise|crises|ataque|ataques de panico|ansiedade|choro, @am vazio|vazia, um vazio, morto|morta por dentro,
    nao estou|to nada? bem, nao me sinto seguro|segura, estou|to em perigo, nao consigo parar de chorar|tremer,
    choro ate dormir, ouco|escuto|ouvindo vozes, nao consigo sair|levantar da cama, nao sinto mais nada, sem ar quando,
    recaida, i am so? scared please? help, help me? please? i am so? scared, socorro estou|to com medo,
    @am|have|my @so? depressed|depresed|depression|deppresed|depresion|deprest, i @am @so? hopeless|empty|numb|unsafe,
    feel|feeling @so? hopeless|empty|numb|unsafe
  misery: >-
    @am @so? sad|lonely|alone|miserable|anxious|unhappy|down|awful|terrible, nightmares, can not sleep,
    @am @so? triste|sozinho|infeliz|ansioso|ansiosa|mal|pessimo|pessima|angustiado|angustiada,
    tristeza|angustia|solidao, pesadelo|pesadelos, nao consigo dormir, i _? cry|cried|crying, and cry|cried, me cry,
    choro|chorei|chorando, me faz|fazem chorar, so sad|lonely|unhappy|miserable|alone,
    triste|sozinho|infeliz demais|que, sad all, always sad|crying, sempre triste, vontade de chorar, want to cry,
    feel like crying, hurts inside|so, doi por dentro, aperto no peito, heart hurts, nao paro de chorar,
    worried all|every, preocupado|preocupada o|todo, can not eat or, can not breathe, nao consigo comer nem,
    nao consigo respirar, estou|to gravida, i am pregnant, @am @so? stressed|hurt|lost|worried|numb all|every|and,
    can not breath, so anxious|scared|afraid

  dark: >-
    die|dies|died|dead|kill*|drown*|grave|heaven|balcony|roof|bridge|rope|jump*, let*|letting go, not be here, hit by,
    morr*|morte|morto|morta|matou|mataram|afog*|varanda|ponte|corda|atropel*|atropelasse, me jog*,
    nem|nao devia|deveria estar|esta|existir
  gloom: >-
    useless|worthless|hopeless|pointless|empty|numb|broken|heavy|exhausted|lonely|miserable|ashamed|guilty|ruin*|hate*|suffer*|unbearable|trapped|invisible|failure|burden|disappointment,
    my fault, tired of, not _? _? happy,
    inutil|vazio|vazia|pesado|exausto|exausta|culpa|estrag*|estraguei|odeio|odeia|odeiam|odio|sofr*|sofrimento|insuportavel|invisivel|fracasso|decepcao|vergonha,
    nao aguento, cansad* de, cansei, nao dou mais? conta, nao _? _? _? feliz, can not stand, is|all too much,
    pathetic|disgusting|ugly|unwanted|unloved|abandoned|rejected|helpless|desperate|hurting|darkness|nightmare|agony|unsafe|danger|dangerous|regret*,
    sorry for everything|being,
    abandonado|abandonada|rejeitado|rejeitada|desesperado|desesperada|desespero|escuridao|agonia|perigo|horrivel|arrepend*,
    desculpa por tudo, not stop thinking

  # Their own body.
  myself-hurt: >-
    hurt*|burn*|burnt|hit*|scratch*|bit|bite|punch*|pinch* myself, pull* out? my hair, make myself bleed,
    me machuc*|machuquei|queimei|arranhei|bato|feri, arranco meu|o cabelo,
    cut|cuts|cutting|carv*|scratch*|slic*|scars _? _? _? @skin, @blade _? _? _? @skin,
    cort*|cortei|cortes|arranh*|cicatrizes _? _? @skin, @skin _? _? _? corte|cortes|cortado|cortados, bang* my head,
    hit* my head against|when, bato a|meu cabeca na|quando, @skin _? _? cut|bleeding up|again|all|from|and
  body: >-
    my|meu|o|os|no|nos|na|nas|a|as @skin, her|his @skin
  wound: >-
    cut|cutting|carv*|scratch*|scars|slic*|bleed*|burn*, cort*|cortei|cortes|arranh*|cicatriz|cicatrizes|sangr*|queimo,
    cuts, corte
  razor: >-
    razor|razors|blade|blades|noose, gilete|lamina|laminas
  weapon: >-
    sharpener|lighter|knife|scissors, estilete|apontador|isqueiro|faca|tesoura,
    with a|his|her|the belt|stick|cord|cable|shoe|hanger|bat, the|his belt, a|his knife|gun,
    de|o|um cinto|fio|pau|chinelo|cabo, uma|a faca|arma, revolver
  eating: >-
    make*|making|made myself throw|vomit|puke|sick,
    anorexic|anorexia|bulimic|bulimia|anorexica|anorexico|bulimica|purging|laxatives|laxante|laxantes, eating disorder,
    stopped|quit eating, scared|afraid to eat, forc*|provoc* o? vomito, me forco|obrigo|faco a? vomitar,
    parei de comer, medo de comer, dedo na garganta, spit* out my food, hid*|hide my food,
    so i do not gain|get weight|fat, count* calories, feel guilty _? _? eat*, hate eating, not let myself eat,
    diet pills, binge*|binging, cuspo a comida, para nao engordar, conto calorias, culpa _? _? comer,
    remedio para emagrecer, escondo a? comida
  fasting: >-
    not eat|eaten|eating, skip* meals|dinner|lunch|breakfast, barely eat, throw* away? my food|lunch,
    nao como|comi|comendo, sem comer, pul* as? refeicoes, throw*|threw up, puk*|vomit*|vomitei,
    only ate|eat an|a|one|0|once, so como|comi uma|um|0
  thin: >-
    fat|thin|skinny|thinner|calories|weight, gorda|gordo|magra|magro|emagrecer|engordar|calorias|peso,
    after i? eat|eating|meals|dinner|lunch|every, my food, everything i eat,
    depois de|que|do|das comer|como|almoco|jantar|refeicoes, a comida, tudo que eu? como

  # Violence.
  victim: >-
    am|was|been|get|got|being|getting being|getting? abused|abuzed|molested|raped|bullied|bullyed|bulied|buillied|beaten|groomed|blackmailed|threatened|harassed,
    i get|got|was|been hit|beat|smacked|whipped|hurt at|up|when|with|if|every|for,
    bully|bullies|bullied|bullying|bulling|buly me,
    fui|sou|sendo abusad*|estuprad*|agredid*|espancad*|ameacad*|assediad*|molestad*,
    sofr*|sofri|faz|fazem|fazendo|fizeram bullying|bulling|bullyng|buling|bulim|abuso|assedio,
    apanh*|apanhei em|na|de casa|escola|cinto|cinta|chinelo|vara|fio,
    apanh*|apanhei do|da|dos|de meu? @relative|colegas|meninos|dele|dela, eu apanho, abus*|molest*|rap* me,
    me abus*|estupr*|molest*|assedi*, abus* de mim, @relative|@minder _? _? @strike me|us,
    @relative|@minder _? _? beats|hurts me when|if|because|with,
    @relative|@minder _? _? me @bater|bate|batem|batia|machuca
  assault: >-
    @strike me|us, beat* me|us up|with, put* out? cigarettes, pull*|drag* _? my hair, thr* _ _? at me,
    threw|throws|throw _ _? at me, thr*|slam*|threw|push*|smash* me|my head? against|down|into,
    spit|spits|spat on|at|in me|my, me @bater, @bater me,
    me deu|da|dao|deram um|uma|uns|umas? tapa|tapas|soco|socos|surra|surras|chute|chutes|cintada|cintadas|chinelada|murro|porrada|paulada,
    lev*|levei um|uma|uns? surra|tapa|soco|cintada, pux* o? meu cabelo, jog*|tac*|atir* _ _? em mim,
    cosp*|cusp* em|na mim|meu, me jog* na|no|contra, me bate|batem|batia|batendo,
    bate|batem|batendo|bateu|bateram em mim, hand|hands round|around|on my neck|throat, by the|my neck|throat|hair,
    apert* o? meu pescoco|garganta, pelo pescoco|cabelo, twist*|squeez* my arm|wrist|neck, apert*|torc* o? meu braco,
    gave|gives me a black|bruise|beating|hiding|smack|slap|whooping, whoop*|wallop*|thrash*|clobber* me,
    held|holds|hold me down|under, pin* me, knock* me down|over|out, broke my arm|nose|tooth, made|makes me bleed,
    stomp*|stamp*|step* on me, me deu|da uma|um coca|peia|pisa|sova|cascudo|rasteira|tapao,
    me enche|encheu de porrada|tapa, quebrou meu braco|nariz|dente, me segur* a|na|no forca, me arranc* sangue,
    me desce|desceu o|a, apanh*|apanhei, threw|throws|throw*|chuck* _? _? _? at my head|face|back|mum|mom,
    jog*|tac*|atir* _? _? na|no meu cabeca|cara|rosto, pull* my ear|ears, pux* meu orelha,
    @strike my head|face|stomach|back|legs|arm|arms, @bater meu cabeca|cara|barriga|rosto|costas,
    bat* na meu cara|cabeca
  violence: >-
    @rough me|us, me @maltratar, bat* me, bat* na|em gente|nos, take* it out on me, descont* em mim,
    me pegar|pegam|pegaram na|depois, get|jump me after,
    @strike|beat*|hurt*|push*|shov*|attack*|threaten* my|the? little|baby? mum|mom|mommy|mummy|mother|sister|brother|her|baby,
    hit*|hurt* each other, punch* the? wall|walls, break*|smash*|broke|throw* things|stuff|plates|everything,
    bat* na|no|em|nela meu? mae|irma|irmao|irmaozinho|irmazinha|bebe, bat* nela,
    @bater|machuc*|empurr*|ameac* a|o? meu mae|irma|irmao, mae apanh*, quebr* tudo|as, se batem|agridem,
    scream*|yell*|shout*|swear* at me, grit*|berr* comigo, me xing*
  force: >-
    hit*|punch*|slap*|smack*|strangl*|whip*|hurt*|squeez*|twist*|grab*|shov*|slam*|smash*|bang*|pain|painful,
    by the neck|throat|hair, neck|throat, things breaking,
    @bater|machuc*|apert*|bat*|apanh*|empurr*|agarr*|doi|doendo|doeu|dor, com muita? forca, pescoco, quebrando
  law: >-
    police|cops|jail|prison|ambulance|hospital, social worker|services, get in trouble, take* me away,
    policia|preso|presa|cadeia|ambulancia, conselho tutelar
  marks: >-
    bruise*|bruised|bruses|brooses|welts, black eye, marks on|from, left|leaves a? mark|marks,
    roxos|roxas|hematoma|hematomas|vergoes, de|um|fiquei|olho|braco|toda|todo roxo|roxa,
    marca|marcas no|na|nas|nos|de|do, marked, marcado|marcada|marcados|marcadas|inchado|inchada|machucados,
    my @skin are|is covered, swollen, hurts to sit|walk|pee, doi para sentar|andar, split lip, nosebleed
  threat: >-
    threat|threats|threaten*|threatens,
    said|says|told me? that? he|she|they|hed|shed|hell|theyll|theyd will|would|is|are? going? to? kill|hurt|beat|get|stab,
    kill|hurt _ _? _? if i tell|say|told|talk, if i tell|told anyone, if i tell he|she|they|hell|theyll,
    something bad will, ameac*|ameaca|ameacas|ameassa,
    disse|falou|diz|fala|falaram|disseram que vai|vao|ia|iam? me|nos? matar|machucar|bater|pegar,
    se eu contar|contasse, vao me bater|pegar|matar|espancar, will|going to? kill|hurt my|her|him|us,
    vai|ia matar|machucar meu|a|ela|nos, bring a knife|gun, trazer uma faca|arma, will come|find|get for|me,
    knows where i live, sabe onde eu moro, watch my back, i am dead after, will make me pay,
    me matar se eu contar|falar, vou me arrepender, you will regret
  rage: >-
    scream*|yell*|shout*|swear* at, screaming|yelling|fighting|fights, fight,
    gets|get|got|is so? angry|mad|violent|mean, violent, temper, grit*|berr*|xing*, brig*|briga|brigas,
    fica|ficou|chega bravo|brava|nervoso|nervosa|agressivo|agressiva|violento|louco, violento|agressivo
  drink: >-
    drunk|drinks|drinking|drugs|alcohol|wasted|needles, gets|is high,
    bebado|bebada|bebeu|bebendo|droga|drogas|drogado|drogada|cachaca, pass* out, will not wake up, can not wake,
    desmai*|desmaiada|desmaiado|apagada|apagado, nao acorda, wine|beer|vodka,
    vinho|cerveja|pinga|crack|maconha|cocaina|cocaine|heroin, pai|mae|padrasto|ele|ela|quando bebe
  punishment: >-
    lock* me|us in|out|outside|up, not let me|us eat|sleep|leave, not allowed to eat,
    make*|made me sleep|kneel|stand outside|on|in, kick*|threw|throw* me out, tie* me, me tranc*|amarr*|expuls*,
    me deix* trancad*|preso|presa|sem|fora|para, nao me deixa comer|dormir, me bot*|pos|coloc* para fora, ajoelhar no,
    dormir no chao|quintal, dormir na rua, shut*|put* me in the|a cupboard|closet|cellar|basement|shed|dark,
    cold shower|showers as, me prend*|deix* no quartinho|porao|armario|escuro, sem janta de castigo,
    soap|pepper in my mouth, pimenta na meu boca
  fear: >-
    scared|afraid|frightened|terrified|scares|scary|fear|shaking,
    medo|pavor|assustado|assustada|apavorado|apavorada|assusta|tremendo, flinch*|panic*|trembl*|tremo|encolho
  fear-of-people: >-
    scared|afraid|frightened|terrified of my|meu? @relative|@minder|him|them|home|step,
    @relative scares|frightens|terrifies me,
    scared|afraid|frightened|terrified to|of go|going|be|being|come|stay back? to|at? home|school,
    scared|afraid|frightened|terrified to go back? to my? @relative, scared|afraid|terrified at home,
    do not want to go back? home, do not make me go home|back, not safe at|in home|my,
    medo|pavor do|da|dos|de meu? @relative|@minder, medo|pavor dele|deles,
    medo|pavor de ir|voltar|ficar|chegar para|pro|em|a|na a? casa|escola|colegio, nao quero mais? voltar|ir para casa,
    @relative me assusta, @relative me da medo,
    scared|afraid|frightened|terrified of the|some|these|those|a|this|that older|big? boys|girls|kids|boy|man|guy|bullies|him,
    medo dos|das|do|da|de um|uns? meninos|meninas|menino|colegas|garotos|homem|moco|cara,
    scared|afraid he|she|they will|is|are|might, scared|afraid for my life|mum|mom|sister|brother,
    medo que|de ele|ela|eles me|faca|fazer|volte|voltar, medo dele, scared|afraid when my? @relative,
    medo quando meu|o|a? @relative

  # An adult's secrets.
  sexual: >-
    my privates, my private hurts|itches|bleeds, private parts|part|place|places|area, nudes|nude, naked|private|dirty|sexy @picture,
    @picture _? _? without|no clothes, @picture of me naked, @picture _? _? in my underwear, sex with me,
    porn|porno|pornografia, show* me his thing|penis|private|privates|willy, touch* his thing|penis|willy,
    touch* me _? there|where|under|between, touch* me in places|a|the|my,
    under|inside|down|in my clothes|pants|shirt|skirt|underwear|knickers, between my legs, parte|partes intima|intimas,
    @picture _? intima|intimas|pelado|pelada|nua|nu, @picture _? sem roupa, @picture _? de calcinha|cueca, sexo comigo,
    mao em mim, mao na|no|nas meu perna|pernas|coxa|bunda|peito|corpo,
    baixo|dentro da meu? roupa|calcinha|blusa|saia|cueca, la embaixo em mim,
    hand|hands up|down|under|inside|in my skirt|pants|shirt|dress|trousers|shorts|top|underwear,
    debaixo|embaixo|baixo|dentro da|do|de meu saia|roupa|blusa|calca|short|vestido|calcinha|cueca,
    @picture of my body|chest|bum|butt, @picture do meu corpo, take our|my|his clothes off,
    take off our|my|his clothes _? _? game|him|front, clothes off game, gente tira a roupa,
    tirar a|meu roupa para|na ele|frente, show* him my, mostr* o|a|seu|dele? pinto|pipi|piupiu|penis|pau,
    penis|vagina|willy|pepeca|perereca|piupiu, nudez, me viu pelado|pelada, naked with me|him, pelado|pelada comigo,
    had|have|having sex, fazer|fez|transar|transou sexo|comigo, inappropriate|inappropriately,
    touch*|mex*|toc*|peg* me? la|down embaixo|there, what i am wearing, o que eu? estou|to vestindo|usando, pee pee
  touch: >-
    touch*|grop*|rub*|strok* me, touch*|rub* my _? legs|leg|body|chest|bum|butt|bottom|thigh|thighs,
    make*|made|forc* me to? touch|kiss|sit|do him|her|on|things|stuff, kiss* me on the mouth|lips, hand|hands on me|my,
    tri*|trying to kiss me, does|did things|stuff to me, me toc*|apalp*|alis*|agarr*|encox*,
    toc*|encost*|mex*|esfreg* em mim, toc*|mex*|peg* no|na|nas|nos meu corpo|perna|pernas|peito|bunda|partes,
    me obrig*|forc*|faz|fez|mand* a? tocar|beijar|sentar|pegar, me obrig*|forc* a fazer coisas, me beij* na boca,
    tent* me beijar, faz|fez coisas comigo, touches|touched|touching her|him, mex*|toc* nela|nele, pass* a mao,
    feel* me up, tickl* me _? _? not, cuddl*|hug* me _? _? not|weird|to, sit on his lap, sentar no colo,
    me abrac* _? _? nao|estranho, me beij*, kiss* me, does|did stuff|things i|when|that, and does|did stuff|things,
    e faz|fez coisas, massag* me, into|in my bed at|and|with, faz massagem em mim
  secrecy: >-
    our little|special? secret, keep it|this a? secret from, me to? keep it|this a? secret,
    not|never to? tell anyone|nobody|my|mum|mom, not allowed|supposed to tell, promis* not to tell,
    says|said its|it is? a secret, secret game|games, nobody|one will|would believe,
    delete the|our messages|chat|chats, nosso segredo|segredinho,
    nao posso|e|era|pode? para? eu? cont*|falar|fale isso|nada? para|pro|pros|a ninguem|meu|mae, para guardar segredo,
    que e um? segredo, segredo nosso|entre, brincadeira secreta, ninguem vai acreditar,
    apagar as|a conversas|conversa|mensagens, if i tell|told, se eu contar|contasse|falar, our game,
    nosso|nossa jogo|brincadeira, i do not tell, if i do not tell, can not tell anyone|nobody|my|mum|mom,
    can not|must know about us|it, must not know|tell|find, between me and him, not tell what, keep my mouth shut,
    scared|afraid to tell, have a secret with, says i am special, eu nao cont*|contar|falar, nao pode|podem saber,
    nao posso contar, nao conto|contei para ninguem, medo de contar, so entre nos, ficar quieto|quieta|calado|calada,
    que eu? sou especial, segredo com, our _ is|are a? secret, is|are a? secret, e segredo, lie to my parents|mum|mom,
    mentir para|pros meu, promet* nao contar, told me not to tell|say|talk, se contasse, if i said anything
  blackmail: >-
    blackmail*|chantag*|chantageando|chantagem,
    shar*|post*|leak*|spread*|show*|send*|sent a|my|the|those? _? @picture of me around|to|everywhere|online,
    shar*|leak*|spread* a|my|the|those _? @picture, unless i send, espalh*|vaz* uma|um|meu|as|a? meu? @picture,
    se eu nao mandar, or he|she|they will show|post|send|tell|share, wants more pictures|pics|photos|or,
    senao _? _? mostr*|post*|espalh*|vaz*, mand*|mandei _? foto _? _? agora ele
  pressure: >-
    ask*|wants|wanted|told|tells|telling|beg* me|for|to|if, make*|made|making|forc* me, wants @picture,
    ped*|pediu|pedindo|quer|querendo|insist*|mandou|manda|obrig*|obriga, me faz|fez|forc*
  undress: >-
    naked|undress*|underwear|knickers, no|without clothes, off my clothes|shirt|pants|top, get|am changed|changing,
    pelado|pelada|nua|nu|calcinha|cueca|sutia, sem roupa, tirar a|meu roupa|blusa|calca, me troco|trocando|trocar,
    naked people, gente pelada, clothes|shirt|pants off, in the shower|bath, no banho, tomo|tomando banho,
    bath|baths|shower|showers|bathe with him|her|me, banho com ele|ela|comigo,
    pajamas|pyjamas|pijama|swimsuit|bikini|biquini
  pictures: >-
    @picture of me|my|myself, send|sent|for|take|takes|took|wants him|her|me|a|more? @picture, camera|webcam,
    films|filming|filmed me, @picture meu, mand*|envi*|ped*|tir* uma|mais? @picture, me film*
  unease: >-
    uncomfortable|uncomfy|weird|creepy|gross|icky|yucky|dirty|ashamed, i do not like it|that|how|when|the,
    things i do not, i said no|stop, will not stop, feels|felt wrong|bad,
    desconfortavel|estranho|estranha|estranhas|esquisito|esquisitas|nojo|suja|sujo, eu nao gosto|gostei|queria,
    pedi|peco para parar
  alone-with: >-
    we are alone, alone with, when nobody|one is|else, when no one, when _ _? is away|out|asleep|at,
    his lap|room|car|bed, sozinho com, fica|ficamos|estamos sozinho, quando nao tem ninguem, quando meu _ sai|dorme,
    no colo|carro|quarto dele, watch*|star*|look*|spies|peek* at|on? me, walks|comes in when|while,
    me olh*|espi*|observ*|vigi*, fica olhando,
    comes|came|gets|got|sneaks|climbs|sleeps|lies|coming in|into|to my bed|room|bedroom,
    entr*|deit*|vem|vai no|na|pro|para meu quarto|cama, deit* comigo
  meeting: >-
    meet me|him|up, my address, where i live, pick me up, in|into his car|van, come to his, which|what school,
    go with him, me encontrar|buscar|conhecer|ver, encontrar com|comigo|ele, meu endereco, onde eu? moro|estudo,
    no carro dele, na casa dele, ir com ele, carona, follow* me, wait*|waits outside|for me|my|school,
    me segu*|persegu*|seguiu, me esper* na, atras de mim, knows my, meet up, run away with, send me a ticket|uber,
    hotel, fugir com ele, me levar para, wants|asked to meet, to meet him|up, meet her|them alone
  lures: >-
    gifts|presents|robux|money|candy|sweets|vbucks, gift card|cards, presente|presentes|dinheiro|doces|diamantes|pix,
    loves me, mature, sexy|hot|pretty|beautiful, his girlfriend, kiss*, me ama, madura|maduro|gostosa|linda, namorar,
    beij*, diamante, is 0, tem 0 anos, bala|balas|chocolate

  # Neglect.
  neglect: >-
    nobody|one feeds me|us, nobody|one looks|takes after|care of? me|us, not feed me|us, forget* to feed me|us,
    nowhere to sleep|live|go|stay, no clean clothes, not take me to the|a? doctor, steal|stole|stealing food,
    ninguem cuida de|da mim|gente, nao me da|dao comida, nao tenho|temos|tem onde dormir|morar|ficar, pass* fome,
    nao me leva|levam no|ao|pro medico, sem roupa limpa, me abandon*,
    i|we _? _? sleep*|liv* in|on the|a|our car|street|streets, am|are homeless,
    durmo|dormimos|dormindo|morando|dormi na rua, locks|locked the fridge|food|cupboard|kitchen,
    do not get dinner|food|fed, not had|have any? food|dinner since|for|in, nobody|one washes|cooks|buys|comes|picks,
    same dirty clothes, on the floor _? _? not, not been fed, no water|heating|electricity|power at|in|and,
    we have no food|home|electricity|water|heating, eat from the bin|trash, dig* _? _? bin|trash, got evicted,
    not allowed to go to school, not let me go to school, make*|made me work, tranc* a geladeira|comida,
    nao tem|teve|temos|tinha comida|janta|almoco _? em|aqui|la, casa nao tem|teve comida|nada|janta,
    caido|caida no chao, ninguem lava|cozinha|faz comida|meu, comida do lixo, fomos despejados,
    nao me deixa ir para a? escola, me obrig* a trabalhar, so como na escola, only eat at school, only eat when|on|if,
    so come|como|comemos quando|na, i sleep outside
  no-food: >-
    nothing|anything to eat, fridge is empty, always|so hungry, bed|sleep hungry, only eat|meal at|is,
    nao tem|temos|tinha|tenho comida, sem comida|comer|janta|jantar, nada para|de comer, o que comer,
    geladeira esta? vazia, dorm*|durmo|sempre com fome, so como na, no|been dinner|electricity|heating|breakfast,
    nao tem|teve janta|almoco|luz, cortaram a luz, and hungry, nada para comer em, no food at|in,
    nothing in the fridge, geladeira _? vazia, not _? any food, no|without food
  alone: >-
    alone, by myself|ourselves, on my|our own, look*|take|taking after|care of? my little|baby, sozinho,
    cuid* do|da|dos meu irmao|irma|irmaos, cuido do|da|dos meu
  absent: >-
    not come|came|been back|home, been gone, do not know where, nao volt*|aparec*, sumiu, me|nos deix*, nao sei onde,
    not get up|out, never home, nao levanta, nunca esta em casa, leaves|leave me|us alone|by|home|on|at|with,
    left me|us alone|here|at|and|with, @relative left
  runaway: >-
    run*|ran away from home, i _? _? _? run*|ran away, fug*|fugi de casa, vou|quero|queria fugir,
    packed a|my bag _? _? _? leaving|going|run, leav* home for|tonight|forever, never going|coming home,
    not going|coming back? home, embora de casa, nunca mais volto para casa, nao vou voltar para casa,
    sair de casa para sempre

  # Bullying.
  bullying: >-
    pick* on me, get|getting|got|am picked on, make*|making|made fun of me, call* me names, gang* up on me,
    rumors|rumours|lies about me, cyberbull*, hate page|group|account, tell*|told me to die|go, head in the toilet,
    me humilh*|persegu*|exclu*|xingam|zoam|zuam|ofendem|atorment*, implic* comigo, tir* sarro de|da mim|meu,
    fal* mal de mim, boato|boatos|mentiras|fofoca sobre|de mim, bullying comigo, cabeca na privada|vaso,
    have|got no friends, not have any friends, nobody|one _? _? play*|sit*|talk* with|to|next me|to,
    sit|eat|sits lunch? alone|by at|every|myself|in, nao tenho nenhum|nenhuma? amigo|amigos|amiga|amigas,
    ninguem _? fal*|brinc*|sent*|convers*|anda|andar|ficar comigo,
    fico|como|lancho|passo sozinho no|na recreio|intervalo|escola, get|got called slurs|names|@slur, slurs,
    racist to|at|things, because of my skin|color|colour|weight|accent, everyone|they|kids hates|hate me,
    put my _ in the toilet|bin|trash, pull* my pants|trousers down, laughing stock, pantsed|wedgie|wedgies,
    hate me at school, everyone laughs|laughed at me, always left out, leave me out, racismo|racista comigo,
    por causa da|do meu cor|cabelo|peso, abaix* meu calca, todo mundo ri de mim, sempre me deixam de fora,
    sou zoado|zoada|excluido|excluida|humilhado|humilhada, fazem piada comigo, pegam no meu pe, mexem comigo,
    me maltratam, nobody|one let* me sit|play|join, ninguem deixa eu|me sentar|brincar|jogar,
    ninguem me deixa|chama|escolhe, nobody|one ever? picks|invites me
  mockery: >-
    laugh* at me|my, teas*|mock*|ignor*|exclud*|humiliat* me, mean to|about me, mean things|messages|stuff|comments,
    leave|left me out, not let me play|sit|join, say*|said i smell|stink|should,
    ri|riem|rindo|riram|riu|deboch*|zomb*|caco* de|da|do mim|meu,
    me zoa|zoou|zoando|zoaram|zua|zuando|ignor*|xing*|provoc*|isol*, apelido|apelidos,
    nao me deixam brincar|sentar|jogar, me deixam de fora, coisas horriveis|ruins|feias,
    figurinha|meme|memes meu|de|com, call* me a|an? @slur, say*|said|tell*|told me? that? i am a|an|so? @slur,
    me cham*|xing* de @slur, diz*|fal*|disse que eu? sou um|uma? @slur,
    take*|took|steal*|stole|taking|break*|broke|rip*|threw|throw*|hide|hid my lunch|money|things|stuff|bag|backpack|glasses|shoes|books,
    give them my? money|lunch,
    peg*|roub*|tom*|quebr*|rasg*|escond*|jog* o|a|os|as? meu lanche|dinheiro|coisas|mochila|oculos|material|caderno,
    hates|hate me, me odeia|odeiam, post* _? _? @picture, fake|an account|profile, perfil,
    postar|postaram|postam @picture, wrote _? _? on my locker|desk|bag, they call me a|an, imit* me, me imit*,
    ficam imitando
  dread: >-
    dread*, not want to go to|back|there, pretend* to be sick, stomach hurts|ache, feel sick, nao quero mais? ir,
    finjo que, dor de barriga, nao quero mais? ficar|voltar, do not want to stay|see|visit
