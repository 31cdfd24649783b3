level: A2
title:
  en: Yesterday
  pt: Ontem
note:
  pt: 'O passado de "to be" é "was" (I, he, she, it) ou "were" (you, we, they). Os verbos regulares ganham "-ed" em todas as pessoas: played, watched.'
  en: 'For a finished action, -ar verbs end in -ei, -ou, -amos, -aram: eu joguei, ela jogou. "Estava" and "era" describe how things were.'
scene:
  en: A detective asks about the missing cake
  pt: Um detetive pergunta sobre o bolo que sumiu
talk: |
  The cake is missing! Where were you yesterday? = O bolo sumiu! Onde você estava ontem?
  Who was with you? = Quem estava com você?
  What did you do in the afternoon? = O que você fez à tarde?
  Look, the dog is full of crumbs! What happened? = Olhe, o cachorro está cheio de migalhas! O que aconteceu?
items: |
  yesterday = ontem
  last night | yesterday evening = ontem à noite | ontem de noite | noite passada | na noite passada
  I *was* [at] home yesterday. | Yesterday I was [at] home. = (Eu) {estava/estive/fiquei} em casa ontem. | Ontem [eu] {estava/estive/fiquei} em casa.
  Where *were* you? = Onde você {estava/esteve}? | Onde vocês {estavam/estiveram}?
  last week = semana passada | na semana passada | a semana passada
  party = festa
  The party *was* fun. = A festa {foi/estava/era} divertida.
  (to) visit = visitar
  (to) arrive = chegar
  We *visited* our {grandmother/grandma/granny} yesterday. | Yesterday we visited our {grandmother/grandma/granny}. = (Nós) visitamos [a] nossa {avó/vovó/vó} ontem. | Ontem [nós] visitamos [a] nossa {avó/vovó/vó}. | A gente visitou [a] nossa {avó/vovó/vó} ontem. | Ontem a gente visitou [a] nossa {avó/vovó/vó}.
  I *played* {soccer/football} yesterday. | Yesterday I played {soccer/football}. = (Eu) joguei {futebol/bola} ontem. | Ontem [eu] joguei {futebol/bola}.
  (to) start | (to) begin = começar | iniciar
  (to) finish | (to) end = terminar | acabar
  late | delayed = atrasado | atrasada | tarde
  The train *arrived* late. | The train was late. = O trem chegou {atrasado/tarde/com atraso}. | O trem [se] atrasou.
  She [has] *finished* {her/the} homework. = Ela {terminou/acabou} {a/a sua/sua} {lição/tarefa} (de casa). | Ela {terminou/acabou} {o/o seu/seu} dever [de casa]. | Ela {terminou/acabou} {a lição/a tarefa/o dever} [de casa] dela.
  before = antes
  after | afterwards | afterward | later | then = depois | após | depois de
  They *were* tired. = Eles {estavam/ficaram} cansados. | Elas {estavam/ficaram} cansadas.
  *Did* you {watch/see} the {movie/film}? | Have you {watched/seen} the {movie/film}? = Você {assistiu ao/assistiu o/viu o} filme?
    pt: "Did" já marca o passado, então o verbo volta à forma básica.
    en: No helper verb is needed to ask about the past.
  I did not *study* yesterday. | Yesterday I did not study. = (Eu) não estudei ontem. | Ontem [eu] não estudei.
  (to) stay | (to) remain = ficar | permanecer
  (to) ask = perguntar | pedir
  (to) answer | (to) reply = responder
  It *rained* {a lot/hard/heavily}. = Choveu {muito/bastante}.
  He arrived {two/2} days *ago*. = Ele chegou {há/faz} {dois/2} dias. | Ele chegou {dois/2} dias atrás.
  I [have] *helped* my {mother/mom/mum}. = (Eu) ajudei [a] minha mãe.
  Yesterday we *studied* after lunch. | We studied after lunch yesterday. = Ontem (nós) estudamos {depois do/após o} almoço. | [Nós] estudamos {depois do/após o} almoço ontem. | Ontem a gente estudou {depois do/após o} almoço. | A gente estudou {depois do/após o} almoço ontem.
