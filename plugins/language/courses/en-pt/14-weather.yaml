level: A1
title:
  en: Weather and nature
  pt: Tempo e natureza
note:
  pt: 'Frases sobre o tempo precisam do sujeito "it": "It is cold" (está frio), "It is raining" (está chovendo).'
  en: 'Weather needs no subject: "Está frio", "Está chovendo". "Estar" is for passing states and "ser" for lasting ones.'
scene:
  en: Giving the weather report
  pt: Apresentando a previsão do tempo
talk: |
  You are on TV! What is the weather like today? = Você está na TV! Como está o tempo hoje?
  What do you see in the sky? = O que você vê no céu?
  What is your favorite season? = Qual é a sua estação favorita?
  What do you do when it rains? = O que você faz quando chove?
items: |
  sun = sol
  rain = chuva | chover
  hot | warm = quente | calor
  cold = frio | fria | gelado | gelada
  *It* is cold today. | Today [it] is cold. = {Está/Faz/Está fazendo} frio hoje. | Hoje {está/faz/está fazendo} frio.
  sky | heaven = céu
  cloud = nuvem
  wind = vento
  The *sky* is blue. = O céu {é/está} azul.
  It is *raining*. = Está chovendo.
  snow = neve | nevar
  summer = verão
  winter = inverno
  It is *hot* in (the) summer. | In [the] summer it is hot. = {Faz calor/É quente} no verão. | No verão {faz calor/é quente}.
  spring = primavera
  autumn | fall = outono
  tree = árvore
  flower = flor
  There are {*many*/a lot of/lots of} flowers in the garden. = {Há/Tem/Existem} muitas flores no jardim.
  What is the *weather* like? | How is the weather? = Como {está/é} o {tempo/clima}?
    pt: "Weather" é o tempo do céu; "time" é o do relógio.
    en: "Tempo" means both weather and time.
  moon = lua
  star = estrela
  river = rio
  I (can) *see* the moon. = (Eu) {vejo/estou vendo/consigo ver/posso ver} a lua.
  umbrella = guarda-chuva | sombrinha
  I *need* an umbrella. = (Eu) preciso de {um guarda-chuva/uma sombrinha}.
  The bird is *in* the tree. | The bird is on the tree. = O {pássaro/passarinho} está na árvore. | A ave está na árvore.
  It is a *sunny* day. = {É/Está} um dia {ensolarado/de sol}.
