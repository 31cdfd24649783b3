level: A2
title:
  en: My vacation
  pt: Minhas férias
note:
  pt: 'Muitos verbos comuns têm passado irregular: go, went; see, saw; eat, ate; buy, bought; take, took. Com "did", o verbo volta à forma básica.'
  en: 'Some common verbs have an irregular past: ir (eu fui), ver (eu vi), fazer (eu fiz), ter (eu tive). "Férias" is always plural.'
scene:
  en: Back from an imaginary trip
  pt: De volta de uma viagem imaginária
talk: |
  Welcome back! Where did you go? = Que bom que você voltou! Aonde você foi?
  How did you travel? = Como você viajou?
  What did you see there? = O que você viu lá?
  What did you eat? = O que você comeu?
items: |
  vacation | holiday | holidays | vacations = férias
  beach = praia
  sea | ocean = mar
  We *went* to the beach. = (Nós) fomos {à/para a/pra} praia. | A gente foi {à/para a/pra} praia.
    pt: "Went" é o passado de "go".
    en: "Fomos" is the past of both "ir" and "ser".
  (to) travel = viajar
  plane | airplane | aeroplane = avião
  boat = barco
  I {*saw*/have seen} a whale. = (Eu) vi uma baleia.
  They {traveled/travelled/went} *by* {plane/airplane/air}. = {Eles/Elas} {viajaram/foram} de avião.
  suitcase | bag = mala
  ticket = passagem | bilhete | ingresso | entrada | tíquete
  airport = aeroporto
  She [has] *bought* {two/2} tickets. = Ela comprou {duas/2} {passagens/entradas}. | Ela comprou {dois/2} {ingressos/bilhetes}.
  I {*ate*/had} fish and rice. | I {ate/had} fish with rice. = (Eu) comi peixe {e/com} arroz.
  photo | picture | photograph | pic = foto | fotografia
  island = ilha
  map = mapa
  He {*took*/has taken} {many/a lot of/lots of} {photos/pictures}. = Ele tirou {muitas/várias} {fotos/fotografias}.
  We *swam* in the {sea/ocean} yesterday. | Yesterday we swam in the {sea/ocean}. = (Nós) nadamos no mar ontem. | Ontem [nós] nadamos no mar. | A gente nadou no mar ontem. | Ontem a gente nadou no mar.
  Where did you *go*? | Where have you been? = {Aonde/Para onde/Onde} você foi? | {Aonde/Para onde/Onde} vocês foram?
  (to) lose | (to) miss = perder
  (to) find | (to) meet = encontrar | achar
  (to) forget = esquecer | esquecer-se | se esquecer
  I [have] *lost* my {suitcase/bag}. = (Eu) perdi [a] minha mala.
  She [has] *found* the map. = Ela {encontrou/achou} o mapa.
  country = país
  I [have] *made* a new friend. = (Eu) fiz {um novo amigo/um amigo novo/uma nova amiga/uma amiga nova/uma nova amizade}.
  We *slept* in a tent last night. | Last night we slept in a tent. = (Nós) dormimos {em uma/numa} {barraca/tenda} {ontem à noite/na noite passada/noite passada}. | {Ontem à noite/Na noite passada} [nós] dormimos {em uma/numa} {barraca/tenda}. | A gente dormiu {em uma/numa} {barraca/tenda} {ontem à noite/na noite passada/noite passada}.
