level: A1
title:
  en: Colors and toys
  pt: Cores e brinquedos
note:
  pt: 'O adjetivo vem antes do substantivo e não tem plural: "a red ball", "two red balls". Use "an" antes de som de vogal: "an orange kite".'
  en: 'An adjective usually follows its noun and agrees with it: "um carro vermelho", "uma bola vermelha".'
scene:
  en: In a toy store
  pt: Na loja de brinquedos
talk: |
  Welcome to the toy store! What do you want? = Boas-vindas à loja de brinquedos! O que você quer?
  What is your favorite color? = Qual é a sua cor favorita?
  Do you want a big toy or a small toy? = Você quer um brinquedo grande ou pequeno?
  Look at this kite! What color is it? = Olhe esta pipa! De que cor ela é?
items: |
  red = vermelho | vermelha
  blue = azul
  ball = bola
  The ball *is* red. = A bola é vermelha.
  green = verde
  yellow = amarelo | amarela
  car = carro | automóvel
  I have [got] a *blue* car. = (Eu) tenho um carro azul.
    pt: A cor vem antes da coisa: "blue car".
    en: The color follows the thing: "carro azul".
  black = preto | preta | negro | negra
  white = branco | branca
  color | colour = cor
  What *color* is the ball? | What colour is the ball? | What is the {color/colour} of the ball? = De que cor é a bola? | Qual [é] a cor da bola? | Que cor é a bola?
  big | large | great = grande
  small | little = pequeno | pequena
  toy = brinquedo
  *It* is a {small/little} toy. = É um {brinquedo pequeno/pequeno brinquedo}.
  doll = boneca | boneco
  kite = pipa | papagaio | pandorga
  pink = cor-de-rosa | rosa | cor de rosa
  purple = roxo | roxa
  brown = marrom | castanho | castanha
  My kite is green *and* yellow. = [A] minha pipa é verde e amarela.
  new | young = novo | nova
  old = velho | velha | antigo | antiga
  My doll is *new*. = [A] minha boneca é nova. | [O] meu boneco é novo.
  It is *an* old car. = É um carro {velho/antigo}. | É um velho carro.
  My {*favorite*/favourite} {color/colour} is blue. = [A] minha cor {favorita/preferida} é [o] azul.
  The cars *are* black. = Os carros são pretos.
