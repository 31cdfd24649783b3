level: A1
title:
  en: Clothes
  pt: Roupas
note:
  pt: 'Para dizer de quem é algo, ponha o dono primeiro, com apóstrofo e s: "Ana''s hat" é o chapéu da Ana. "Pants" e "shorts" são sempre plurais.'
  en: 'To say whose it is, use "de": "o chapéu da Ana" (de + a = da, de + o = do). "Calça" is singular.'
scene:
  en: Packing for a trip
  pt: Fazendo a mala para uma viagem
talk: |
  We are going to the beach! What clothes do we need? = Vamos à praia! De que roupas precisamos?
  It is cold at night. What else do we need? = Faz frio à noite. Do que mais precisamos?
  What color is your favorite T-shirt? = De que cor é a sua camiseta favorita?
  Look, a purple hat! Whose hat is it? = Olhe, um chapéu roxo! De quem é o chapéu?
items: |
  shirt = camisa | camiseta | blusa
  dress = vestido
  hat = chapéu
  The dress is *yellow*. = O vestido é amarelo.
  shoe = sapato
  sock = meia
  T-shirt | tee shirt = camiseta
  My shoes *are* new. = [Os] meus sapatos são novos.
  pants | trousers = calça | calças
  skirt = saia
  coat | jacket = casaco
  My {pants/trousers} *are* blue. = [A] minha calça é azul. | [As] minhas calças são azuis.
    pt: "Pants" é plural, por isso o verbo é "are".
    en: One pair is "uma calça", in the singular.
  (to) wear | (to) use = usar | vestir
  clothes | clothing = roupas | roupa
  glasses | eyeglasses = óculos
  I *wear* glasses. = (Eu) uso óculos.
  This is *Ana's* hat. = {Este/Esse} é o chapéu {da/de} Ana.
  *Whose* {coat/jacket} is {this/that}? | Whose is this {coat/jacket}? = De quem é {este/esse} casaco?
  cap | baseball cap | hat = boné
  boots = botas
  sneakers | trainers | tennis shoes | sneaker = (par de) tênis
  *Where* are my socks? = Onde estão [as] minhas meias? | Cadê [as] minhas meias?
  beautiful | pretty | handsome = bonito | bonita | lindo | linda | belo | bela
  Your skirt is {*pretty*/beautiful/nice}. = [A] {sua/tua} saia é {bonita/linda}.
  The cap is *mine*. = O boné é meu.
  Are {these/those} boots *yours*? | Are {these/those} your boots? = {Estas/Essas} botas são {suas/tuas}? | {Estas/Essas} são [as] {suas/tuas} botas?
  Put *on* your {coat/jacket}. | Put your {coat/jacket} on. = {Vista/Coloque/Ponha/Veste/Coloca/Põe} {o seu/seu/o/o teu/teu} casaco.
  My *brother's* shirt is white. = A camisa {do/de} meu irmão é branca.
