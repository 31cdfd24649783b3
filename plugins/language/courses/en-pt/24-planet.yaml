level: A2
title:
  en: Our planet
  pt: Nosso planeta
note:
  pt: '"Must" indica dever e "must not", proibição. Para experiências de vida, use "have" e o particípio: "Have you ever seen a whale?" (você já viu uma baleia?).'
  en: '"Dever" is must or should. "Já" with the past asks "have you ever": "Você já viu uma baleia?"'
scene:
  en: The school nature club
  pt: O clube da natureza da escola
talk: |
  Welcome to the nature club! How can we help the planet? = Boas-vindas ao clube da natureza! Como podemos ajudar o planeta?
  What can we recycle? = O que podemos reciclar?
  Have you ever planted a tree? = Você já plantou uma árvore?
  What must we not do in the forest? = O que não devemos fazer na floresta?
items: |
  planet = planeta
  forest | woods = floresta | mata
  (to) protect = proteger
  We {*must*/should/have to/need to} protect the forest. = (Nós) {devemos/temos que/temos de/precisamos} proteger a floresta. | A gente {deve/tem que/precisa} proteger a floresta.
  trash | garbage | rubbish | litter = lixo
  (to) recycle = reciclar
  paper = papel
  We *recycle* paper and plastic. = A gente recicla papel e plástico. | (Nós) reciclamos papel e plástico.
  Do not *throw* {trash/garbage/rubbish/litter} {in/into} the river. = Não {jogue/joga/joguem} lixo no rio.
  (to) save | (to) economize | (to) economise = economizar | salvar | poupar
  (to) turn off | (to) switch off = desligar | apagar
  {Turn/Switch} *off* the {light/lights}. | {Turn/Switch} the {light/lights} off. | Turn out the {light/lights}. = {Apague/Desligue/Apaga/Desliga} a luz.
  It is important to *save* water. = É importante {economizar/poupar} água.
  bee = abelha
  butterfly = borboleta
  seed = semente
  leaf = folha (de árvore)
    pt: O plural é "leaves".
    en: "Folha" is also a sheet of paper.
  Bees *need* flowers. | The bees need flowers. = (As) abelhas precisam {de/das} flores.
  Have you *ever* seen a whale? | Have you [already] seen a whale? | Did you ever see a whale? = Você já viu uma baleia [alguma vez]? | {Você alguma vez/Alguma vez você} [já] viu uma baleia?
  I have *never* seen snow. | I never saw snow. = (Eu) nunca vi [a] neve.
  (to) grow | (to) grow up = crescer
  air = ar
  lake = lago | lagoa
  Trees *grow* slowly. | The trees grow slowly. = (As) árvores crescem {devagar/lentamente}.
  I have *already* planted a tree. | I already planted a tree. | I have planted a tree [before/already]. = (Eu) já plantei uma árvore.
  dangerous = perigoso | perigosa
  You {*must*/should} not feed the animals. = Você não {deve/pode} {alimentar os/dar comida aos/dar comida para os} animais.
  {*Everyone*/Everybody} can help. = Todos podem ajudar. | Todo [o] mundo pode ajudar.
