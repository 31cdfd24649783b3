level: A1
title:
  en: Hello!
  pt: Olá!
note:
  pt: Em inglês, o sujeito quase sempre aparece. "Sou a Ana" é "I am Ana" (ou "I'm Ana"). "I" (eu) se escreve sempre com maiúscula.
  en: Portuguese often drops the subject, so "Eu sou a Ana" and "Sou a Ana" both mean "I am Ana". A boy says "obrigado" and a girl says "obrigada".
scene:
  en: Meeting a new classmate
  pt: Conhecendo um colega novo
talk: |
  Hello! I am Sam. How are you? = Olá! Eu sou o Sam. Como você está?
  I am new here. Are you a student? = Eu sou novo aqui. Você é estudante?
  This pencil is for you! What do you say? = Este lápis é para você! O que você diz?
  It is time to go. Goodbye! = É hora de ir. Tchau!
items: |
  hello | hi | hey = olá | oi | alô
  thank you | thanks = obrigado | obrigada | valeu
  yes | yeah = sim
  please = por favor | por gentileza
  goodbye | bye | bye-bye = tchau | adeus | até logo | até mais
  no | not = não
  good morning = bom dia
  good afternoon = boa tarde
  good night | good evening = boa noite
    pt: Use "good evening" ao chegar e "good night" ao se despedir ou ir dormir.
    en: "Boa noite" serves both for arriving and for leaving.
  I *am* Ana. = (Eu) sou (a) Ana.
  name = nome
  friend = amigo | amiga
  My *name* is {Leo/Léo}. | I am [called] {Leo/Léo}. = [O] meu nome é {Leo/Léo}. | [Eu] me chamo {Leo/Léo}.
  *What* is your name? = Qual é (o) {seu/teu} nome? | Qual [o] {seu/teu} nome? | Como você se chama? | Como é [o] {seu/teu} nome?
  You *are* my friend. = Você é {meu amigo/minha amiga/o meu amigo/a minha amiga}.
  *How* are you [doing]? = Como você {está/vai}? | Como {vai/está} [você]? | Tudo {bem/bom} [com você]?
  I am {*fine*/well/good/OK/okay}, {thank you/thanks}. = [Eu] {estou/vou} bem, {obrigado/obrigada}.
  sorry | I am sorry | excuse me = desculpe | desculpa | me desculpe | me desculpa | desculpe-me | sinto muito | eu sinto muito | perdão
  excuse me = com licença | licença | dá licença | me dá licença
    pt: Use "excuse me" para pedir passagem ou atenção, e "sorry" para pedir desculpas.
    en: Say "com licença" to get past someone, and "desculpe" to apologize.
  you're welcome | no problem = de nada | por nada | não há de quê
  boy = menino | garoto
  girl = menina | garota
  I am *a* boy. = (Eu) sou um {menino/garoto}. | [Eu] sou {menino/garoto}.
  You are a *girl*. = Você é uma {menina/garota}. | Você é {menina/garota}.
  [It is] {nice/good} to *meet* you. | Pleased to meet you. = [Muito] prazer em {conhecer você/te conhecer/conhecê-lo/conhecê-la}. | [Muito] prazer. | [É um] prazer {conhecer você/te conhecer/conhecê-lo/conhecê-la}.
  See you *tomorrow*! | Until tomorrow! = Até amanhã! | [Eu] {vejo você/te vejo} amanhã!
  Good *morning*, my friend! = Bom dia, {meu amigo/minha amiga}!
  Yes, please. = Sim, por favor.
