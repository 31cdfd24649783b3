level: A1
title:
  en: At school
  pt: Na escola
note:
  pt: '"This" é para o que está perto e "that" para o que está longe. Para pedir algo, use o verbo sozinho: "Open the book".'
  en: '"Este" and "esta" mean "this"; "aquele" and "aquela" mean "that", far away. "Esse" and "essa" can mean either. To make a sentence negative, put "não" before the verb.'
scene:
  en: The first day of class
  pt: O primeiro dia de aula
talk: |
  Good morning! What is in your backpack? = Bom dia! O que tem na sua mochila?
  Oh no, I do not have a pencil. Can you help me? = Ah, não, eu não tenho lápis. Você pode me ajudar?
  What do you see in the classroom? = O que você vê na sala de aula?
  Do you like to read or to write? = Você gosta de ler ou de escrever?
items: |
  school = escola | colégio
  book = livro
  teacher | professor = professor | professora
  *This* is my book. = {Este/Esse} é (o) meu livro.
  pencil = lápis
  pen = caneta
  notebook | exercise book = caderno
    pt: "Notebook" é caderno. O computador portátil é "laptop".
    en: In Brazil, "um notebook" is a laptop.
  *That* is my pen. = {Aquela/Essa} é (a) minha caneta.
  student | pupil = aluno | aluna | estudante
  backpack | schoolbag | school bag | rucksack = mochila
  eraser | rubber = borracha
  The pencil is {*in*/inside} the {backpack/schoolbag/school bag/bag}. = O lápis está {na/dentro da} mochila.
  (to) read = ler
  (to) write = escrever
  (to) open = abrir
  *Open* the book, please. | Please open the book. = {Abra/Abre/Abram} o livro, por favor. | Por favor, {abra/abre/abram} o livro.
  *Write* your name. = {Escreva/Escreve} [o] {seu/teu} nome.
  classroom = sala de aula
  question = pergunta | questão | dúvida
  homework = lição de casa | dever de casa | tarefa de casa | tarefa | dever | lição
  I have [got] a *question*. = (Eu) tenho uma {pergunta/dúvida/questão}.
  I do not *understand*. | I do not get it. = (Eu) não {entendo/compreendo/entendi/estou entendendo}.
  I do not *know*. = (Eu) não sei.
  easy = fácil
  difficult | hard = difícil
  The homework is *easy*. | Homework is easy. = {A lição/O dever/A tarefa} (de casa) é fácil. | {A lição/O dever/A tarefa} [de casa] está fácil.
  She is *a* teacher. = Ela é [uma] professora.
    pt: Antes de profissão, o inglês exige "a" ou "an".
    en: A profession needs no article.
  *These* are my books. = {Estes/Esses} são (os) meus livros.
