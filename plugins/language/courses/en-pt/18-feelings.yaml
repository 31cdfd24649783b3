level: A2
title:
  en: Feelings and health
  pt: Sentimentos e saúde
note:
  pt: '"Should" dá um conselho: "You should rest" (você deveria descansar). "Why" pergunta o motivo e "because" responde.'
  en: 'Feelings take "estar": "Estou feliz". Some use "com" and a noun: "com medo", "com sono". "Por que" asks and "porque" answers.'
scene:
  en: You are the doctor of a teddy bear
  pt: Você é o médico de um ursinho de pelúcia
talk: |
  My teddy bear is not well. What is wrong with him? = Meu ursinho não está bem. O que ele tem?
  What should he do? = O que ele deveria fazer?
  Does he need medicine? = Ele precisa de remédio?
  Thank you! How is he feeling now? = Obrigado! Como ele está se sentindo agora?
items: |
  happy | glad = feliz | contente | alegre
  sad = triste
  tired = cansado | cansada
  I am *happy* today. | Today I am happy. = (Eu) estou {feliz/contente/alegre} hoje. | Hoje [eu] estou {feliz/contente/alegre}.
  *Why* are you sad? = Por que você está triste?
  angry | mad = bravo | brava | zangado | zangada | com raiva | irritado | irritada | nervoso | nervosa | furioso | furiosa
  sick | ill | unwell = doente
  because = porque
  I am tired *because* I {study/am studying} a lot. = (Eu) estou {cansado/cansada} porque [eu] {estudo/estou estudando} {muito/bastante}.
  doctor | physician = médico | médica | doutor | doutora
  medicine | medication | remedy | drug = remédio | medicamento | medicina
  fever = febre
  She *has* [got] a fever. = Ela {está com/tem} febre.
  I have [got] a *headache*. | My head {hurts/aches}. = (Eu) {estou com/tenho} [uma] dor de cabeça. | [A] minha cabeça {dói/está doendo}.
  (to) rest = descansar
  (to) feel = sentir | sentir-se | se sentir
  You {*should*/ought to} rest. = Você {deveria/deve/devia} descansar.
  My leg *hurts*. | My leg {is hurting/aches}. = [A] minha perna {dói/está doendo}. | [Eu] estou com dor na perna.
  worried = preocupado | preocupada
  kind | nice | polite | gentle = gentil | bondoso | bondosa | amável | legal | simpático | simpática | tipo
  funny = engraçado | engraçada
    pt: "Funny" faz rir; "fun" é divertido.
    en: "Engraçado" makes you laugh; "divertido" is fun.
  He is {*afraid*/scared/frightened} of spiders. = Ele {tem/está com} medo de {aranhas/aranha}.
  Do not *worry*. = Não se {preocupe/preocupa/preocupem}.
  healthy = saudável
  brave | courageous = corajoso | corajosa | valente
  I {*feel*/am feeling} better now. | Now I feel better. = (Eu) {me sinto/estou me sentindo/estou} melhor agora. | Agora [eu] {me sinto/estou me sentindo/estou} melhor.
  You {should/ought to} *drink* more water. = Você {deveria/deve/devia} {beber/tomar} mais água.
  I am *sleepy*. = (Eu) estou {com sono/sonolento/sonolenta}.
