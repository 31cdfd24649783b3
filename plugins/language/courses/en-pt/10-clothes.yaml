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
  shirt = camisa
  dress = vestido
  hat = chapéu
  The dress is *yellow*. = O vestido é amarelo.
  shoe = sapato
  sock = meia
  T-shirt | tee shirt = camiseta
  My shoes *are* new. = [Os] meus sapatos são novos.
  pants | trousers = calça | calças
  skirt = saia
  coat = casaco
  My {pants/trousers} *are* blue. = [A] minha calça é azul. | [As] minhas calças são azuis.
    pt: "Pants" é plural, por isso o verbo é "are".
    en: One pair is "uma calça", in the singular.
  (to) wear | (to) use = usar | vestir
  clothes | clothing = roupas | roupa
  glasses | eyeglasses = óculos
  I *wear* glasses. = (Eu) uso óculos.
  This is *Ana's* hat. = {Este/Esse} é o chapéu {da/de} Ana.
  *Whose* coat is {this/that}? | Whose is this coat? = De quem é {este/esse} casaco?
  cap = boné
  boots = botas
  sneakers | trainers | tennis shoes = tênis
  *Where* are my socks? = Onde estão [as] minhas meias? | Cadê [as] minhas meias?
  beautiful | pretty | handsome = bonito | bonita | lindo | linda | belo | bela
  Your skirt is {*pretty*/beautiful/nice}. = [A] {sua/tua} saia é {bonita/linda}.
  The cap is *mine*. = O boné é meu.
  Are {these/those} boots *yours*? = {Estas/Essas} botas são {suas/tuas}?
  Put *on* your coat. | Put your coat on. = {Vista/Coloque/Ponha/Veste/Coloca/Põe} {o seu/seu/o} casaco.
  My *brother's* shirt is white. = A camisa {do/de} meu irmão é branca.
