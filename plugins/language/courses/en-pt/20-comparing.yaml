level: A2
title:
  en: Comparing things
  pt: Fazendo comparações
note:
  pt: 'Adjetivos curtos ganham "-er" e "-est": taller than, the tallest. Os longos usam "more" e "the most". "Good" vira "better" e "the best".'
  en: 'Compare with "mais ... (do) que": "mais alto que". Four are irregular: maior (bigger), menor (smaller), melhor (better) and pior (worse).'
scene:
  en: The animal quiz show
  pt: O programa de perguntas sobre animais
talk: |
  Which is bigger, a whale or a horse? = Qual é maior, a baleia ou o cavalo?
  Which animal is faster than a turtle? = Que animal é mais rápido que a tartaruga?
  Which is the best pet? Why? = Qual é o melhor animal de estimação? Por quê?
  Now compare two other animals. = Agora compare outros dois animais.
items: |
  bigger | larger | biggest | largest | greater = maior
  smaller | smallest = menor
  whale = baleia
  A whale is {*bigger*/larger} than an elephant. = Uma baleia é maior (do) que um elefante. | A baleia é maior [do] que o elefante.
  better | best = melhor
  worse | worst = pior
  young = jovem | novo | nova
  My sister is *younger* than {me/I am/I}. = [A] minha irmã é mais {nova/jovem} (do) que eu.
  I am taller *than* my brother. = (Eu) sou mais {alto/alta} (do) que [o] meu irmão.
  heavy = pesado | pesada
  light (in weight) = leve
  The box is *heavier* than the bag. = A caixa {é/está} mais pesada (do) que a {sacola/bolsa}.
  interesting = interessante
  boring | annoying | dull = chato | chata | entediante | tedioso
  The book is *more* interesting than the {movie/film}. = O livro é mais interessante (do) que o filme.
    pt: Adjetivos longos não ganham "-er"; usam "more".
    en: The "do" of "do que" is optional.
  She is my *best* friend. = Ela é (a) minha melhor amiga.
  world = mundo
  mountain = montanha
  It is the {*highest*/tallest} mountain in the world. | It is the world's {highest/tallest} mountain. = É a {montanha mais alta/mais alta montanha/maior montanha} do mundo.
  different = diferente
  same | the same = mesmo | mesma | igual | o mesmo | a mesma
  We are the *same* age. = (Nós) {temos a/somos da} mesma idade. | A gente tem a mesma idade.
  quiet | silent = silencioso | silenciosa | quieto | quieta | calmo | calma | tranquilo | tranquila
  noisy | loud = barulhento | barulhenta
  The train is {*faster*/quicker} than the bus. = O trem é mais {rápido/veloz} (do) que o ônibus.
  He is as strong *as* his {father/dad}. = Ele é tão forte {quanto/como} {o pai dele/o pai/seu pai/o seu pai}.
  *Which* [one] is better? | Which [one] is [the] best? = Qual [deles] é [o] melhor?
  This is the *most* difficult question. | This is the hardest question. = {Esta/Essa} é a {pergunta/questão} mais difícil.
