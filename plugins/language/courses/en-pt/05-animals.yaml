level: A1
title:
  en: Animals
  pt: Animais
note:
  pt: 'Com he, she e it, "have" vira "has": "She has a cat". O plural leva "-s" (dogs), mas há exceções: fish, sheep, mice.'
  en: '"Ter" is to have: eu tenho, você/ele/ela tem, nós temos, eles têm. "The" is o, a, os or as, to match the noun.'
scene:
  en: A visit to a farm
  pt: Uma visita à fazenda
talk: |
  Welcome to my farm! What animals do you see? = Boas-vindas à minha fazenda! Que animais você vê?
  What is your favorite animal? = Qual é o seu animal favorito?
  Is it big or small? What color is it? = Ele é grande ou pequeno? De que cor ele é?
  What animal do you want to see now? = Que animal você quer ver agora?
items: |
  dog = cachorro | cão | cachorra | cadela
  cat = gato | gata
  bird = pássaro | ave | passarinho
  She *has* [got] a cat. = Ela tem {um gato/uma gata}.
  fish = peixe
  horse = cavalo
  cow = vaca
  The horse is *brown*. = O cavalo é {marrom/castanho}.
  rabbit | bunny = coelho | coelha
  duck = pato | pata
  We *have* [got] {two/2} dogs. = (Nós) temos {dois/2} {cachorros/cães}. | A gente tem {dois/2} {cachorros/cães}.
  pig = porco | porca
  sheep = ovelha | carneiro
    pt: O plural é igual: one sheep, two sheep.
    en: A ram is "carneiro".
  farm = fazenda | sítio
  The cows are *on* the farm. | The cows are at the farm. = As vacas estão {na fazenda/no sítio}.
  monkey = macaco | macaca
  lion = leão
  elephant = elefante
  It is *an* elephant. = É um elefante.
  turtle | tortoise = tartaruga
  fast | quick | rapid | quickly = rápido | rápida | veloz
  slow = lento | lenta | devagar
  The {turtle/tortoise} is *slow*. = A tartaruga é lenta.
  My {rabbit/bunny} is {*very*/really} {fast/quick}. = [O] meu coelho é muito {rápido/veloz}. | [A] minha coelha é muito {rápida/veloz}.
  *Do* you have a dog? | Have you got a dog? = Você tem [um] {cachorro/cão}?
  I do *not* have a cat. | I have not got a cat. = (Eu) não tenho (um) gato.
  He has [got] {three/3} *birds*. = Ele tem {três/3} {pássaros/passarinhos/aves}.
  The monkeys are {*small*/little}. = Os macacos são pequenos.
