level: A2
title:
  en: Shopping
  pt: Fazendo compras
note:
  pt: '"How much" pergunta o preço ou a quantidade do que não se conta; "how many", do que se conta. "I would like" é o jeito educado de dizer "eu quero".'
  en: 'Ask a price with "Quanto custa?" "Eu gostaria de" is the polite way to say what you want.'
scene:
  en: At the street market
  pt: Na feira
talk: |
  Good morning! What would you like to buy? = Bom dia! O que você gostaria de comprar?
  How many do you want? = Quantos você quer?
  That is ten reais. Is it cheap or expensive? = São dez reais. É barato ou caro?
  Do you need anything else? = Você precisa de mais alguma coisa?
items: |
  (to) buy = comprar
  money = dinheiro
  cheap | inexpensive = barato | barata
  expensive = caro | cara
  How *much* {is it/does it cost}? | How much is {this/that}? | How much does {this/that} cost? = Quanto {custa/é} [isso/isto]? | Quanto {isso/isto} custa? | Qual [é] o preço?
  (to) sell = vender
  (to) pay = pagar
  price = preço
  I want to *buy* a {present/gift}. = (Eu) quero comprar um presente.
  This shirt is {*very*/too/really} expensive. = {Esta/Essa} camisa {é/está} muito cara.
  bag = sacola | bolsa | saco | mochila | mala
  bottle = garrafa
  coin = moeda
  I *would* like a bottle of water. = (Eu) {gostaria de/queria} uma garrafa {de água/d'água}.
  potato = batata
  tomato = tomate
  carrot = cenoura
  grape = uva
  How *many* tomatoes do you want? = Quantos tomates você quer? | Você quer quantos tomates?
  We {need/needed} *some* carrots. | We {need/needed} a few carrots. = (Nós) precisamos de {algumas/umas} cenouras. | A gente precisa de {algumas/umas} cenouras. | {Nós precisamos/Precisamos/A gente precisa} de {cenouras/cenoura}.
  I do not have *any* money. | I have no money. | I do not have money. | I have not got any money. = (Eu) não tenho [nenhum] dinheiro. | [Eu] não tenho dinheiro nenhum. | [Eu] estou sem dinheiro.
    pt: Em geral, "some" aparece em afirmações e ofertas; "any", em negativas e perguntas.
    en: No word is needed for "any".
  size = tamanho
  closed | shut = fechado | fechada
  The {store/shop} is *closed*. = A loja está fechada.
  {*Can*/May} I help you? = [Eu] posso {ajudar você/te ajudar/ajudar/ajudá-lo/ajudá-la/lhe ajudar}?
  They *sell* {fruit/fruits} here. = {Eles/Elas} vendem {frutas/fruta} aqui.
  {Can/May} I *pay* {by card/with a card/with my card/by credit card}? = [Eu] posso pagar {com/no/com o/de} cartão?
  These grapes are *cheap*. = {Estas/Essas} uvas {estão/são} baratas.
