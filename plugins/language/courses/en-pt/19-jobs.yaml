level: A2
title:
  en: Jobs and dreams
  pt: Profissões e sonhos
note:
  pt: 'Profissões levam "a" ou "an": "She is an engineer". "Want to" é querer e "have to" é ter que.'
  en: 'Jobs take no article: "Ela é engenheira". "Querer" is to want, and "ter que" is to have to.'
scene:
  en: Career day
  pt: O dia das profissões
talk: |
  What do you want to be one day? = O que você quer ser um dia?
  Why do you like that job? = Por que você gosta dessa profissão?
  What do you have to learn for it? = O que você tem que aprender para isso?
  What other jobs do you know? = Que outras profissões você conhece?
items: |
  job | work = trabalho | emprego | profissão
  nurse = enfermeiro | enfermeira
  firefighter | fireman = bombeiro | bombeira
  My aunt is *a* nurse. = [A] minha tia é [uma] enfermeira.
  farmer = fazendeiro | fazendeira | agricultor | agricultora
  driver = motorista
  singer = cantor | cantora
  I want to {*be*/become} a singer. = (Eu) quero ser {cantor/cantora/um cantor/uma cantora}.
  engineer = engenheiro | engenheira
  scientist = cientista
  She is *an* engineer. = Ela é [uma] engenheira.
  writer | author = escritor | escritora | autor | autora
  police officer | policeman | policewoman | cop = policial
  office = escritório
  He *works* {in/at} an office. = Ele trabalha {em um/num} escritório.
  (to) learn = aprender
  (to) teach = ensinar
  (to) build = construir
  Engineers *build* bridges. | The engineers build bridges. = [Os] engenheiros constroem pontes.
  My uncle *teaches* {math/maths/mathematics}. = [O] meu tio {ensina/dá aula de/dá aulas de} matemática.
  I {*have*/need/have got} to study. | I must study. = (Eu) {tenho que/tenho de/preciso} estudar.
  dream = sonho | sonhar
  busy = ocupado | ocupada
  people = pessoas | gente | povo
    pt: "People" já é plural: "people are". O singular é "person".
    en: "Pessoas" is feminine, whoever they are.
  Doctors help *people*. | The doctors help people. = (Os) médicos ajudam (as) pessoas. | [As] médicas ajudam [as] pessoas.
  Where *does* your {mother/mom/mum} work? = Onde [a] {sua/tua} mãe trabalha? | Onde trabalha [a] sua mãe?
  She *wants* to learn English. = Ela quer aprender inglês.
  He *has* [got] to {wake/get} up early. | He {needs to/must} {wake/get} up early. = Ele {tem que/tem de/precisa/deve} {acordar/levantar/se levantar} cedo.
