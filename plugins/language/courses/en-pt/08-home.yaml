level: A1
title:
  en: At home
  pt: Em casa
note:
  pt: 'Para dizer que algo existe ("tem", "há"), use "there is" no singular e "there are" no plural. "In" é dentro, "on" é em cima e "under" é embaixo.'
  en: '"Há" (or "tem", in speech) means both "there is" and "there are". "Em" joins the article: em + o = no, em + a = na.'
scene:
  en: Looking for a cat in a castle
  pt: Procurando um gato no castelo
talk: |
  I cannot find my cat! Where is it? = Não encontro meu gato! Onde ele está?
  It is not there. What is in the kitchen? = Ele não está lá. O que tem na cozinha?
  Now look in the bedroom. What do you see? = Agora olhe no quarto. O que você vê?
  I hear it! Is it on the bed or under the bed? = Estou ouvindo o gato! Ele está em cima ou embaixo da cama?
items: |
  house | home = casa | lar
  door = porta
  window = janela
  My house is {*small*/little}. | My home is small. = [A] minha casa é pequena.
  kitchen = cozinha
  bedroom | room = quarto
  bathroom | restroom | toilet | washroom = banheiro
  *Where* is the {bathroom/restroom/toilet}? = Onde {fica/é/está} o banheiro?
  table | desk = mesa
  chair = cadeira
  bed = cama
  The book is *on* [top of] the table. = O livro está {em cima da/na/sobre a} mesa.
  The cat is {*under*/underneath/beneath} the bed. = {O gato/A gata} está {embaixo da/debaixo da/sob a} cama.
  living room = sala de estar | sala
  garden | yard = jardim | quintal
  sofa | couch = sofá
  There *is* a {sofa/couch} in the living room. = {Há/Tem/Existe} um sofá na sala [de estar]. | Na sala [de estar] {há/tem/existe} um sofá.
    pt: Quando "tem" quer dizer "existe", use "there is", e não "have".
    en: In speech, "tem" is more common than "há".
  There *are* {four/4} chairs in the kitchen. = {Há/Tem/Existem} {quatro/4} cadeiras na cozinha. | Na cozinha {há/tem/existem} {quatro/4} cadeiras.
  key = chave
  box = caixa
  fridge | refrigerator = geladeira | refrigerador
  The key is {*in*/inside} the box. = A chave está {dentro da/na} caixa.
  {*Close*/Shut} the door, please. | Please {close/shut} the door. = {Feche/Fecha/Fechem} a porta, por favor. | Por favor, {feche/fecha/fechem} a porta.
  clean = limpo | limpa | limpar
  dirty = sujo | suja
  My {bedroom/room} is *clean*. = [O] meu quarto {está/é} limpo.
  Is *there* [any] milk in the {fridge/refrigerator}? = {Tem/Há} leite na geladeira?
  I am *at* home. | I am home. = (Eu) estou em casa.
