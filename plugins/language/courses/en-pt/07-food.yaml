level: A1
title:
  en: Food and drink
  pt: Comidas e bebidas
note:
  pt: '"Like" não leva preposição: "I like milk". Para negar, use "don''t"; para perguntar, comece com "Do": "Do you like rice?"'
  en: '"Gostar" always takes "de": "Eu gosto de leite". A question keeps the order of a statement: "Você gosta de arroz?"'
scene:
  en: A picnic in the park
  pt: Um piquenique no parque
talk: |
  I am hungry! What do you want to eat? = Estou com fome! O que você quer comer?
  And what do you want to drink? = E o que você quer beber?
  What fruit do you like? = De que fruta você gosta?
  What food do you not like? = De que comida você não gosta?
items: |
  water = água
  milk = leite
  bread = pão
  I *like* milk. = (Eu) gosto de leite.
  apple = maçã
  egg = ovo
  (to) eat = comer
  I *eat* {apples/an apple}. = (Eu) como {maçãs/maçã/uma maçã}.
  juice = suco
  (to) drink = beber | tomar
  cheese = queijo
  We {*drink*/drank} water. = (Nós) {bebemos/tomamos} água. | A gente {bebe/toma} água.
  rice = arroz
  beans | bean = feijão | feijões
  chicken = frango | galinha
  *Do* you like rice and beans? = Você gosta de arroz {e/com} feijão?
  I do not *like* cheese. = (Eu) não gosto de queijo.
  cake = bolo
  ice cream = sorvete
  strawberry = morango
  The cake is {*delicious*/yummy/tasty}. = O bolo {está/é} {delicioso/uma delícia/gostoso/muito gostoso}.
  I am *hungry*. = (Eu) {estou com/tenho} fome. | [Eu] estou {faminto/faminta}.
    pt: Fome e sede usam "to be" com um adjetivo, "hungry" e "thirsty".
    en: Literally, "I am with hunger".
  I am *thirsty*. = (Eu) {estou com/tenho} sede.
  breakfast = café da manhã
  lunch = almoço
  dinner | supper = jantar | janta
  I *want* [some] bread and cheese. | I want [some] bread with cheese. = (Eu) quero pão {e/com} queijo.
  Lunch is *ready*. | The lunch is ready. = O almoço está pronto.
