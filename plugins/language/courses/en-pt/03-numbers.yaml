level: A1
title:
  en: Numbers and age
  pt: Números e idade
note:
  pt: 'A idade usa o verbo "to be", e não "have": "I am ten years old". De 13 a 19, os números terminam em "-teen".'
  en: 'You "have" your age: "Eu tenho dez anos". One and two have feminine forms: "uma irmã", "duas irmãs".'
scene:
  en: At a robot's birthday party
  pt: Na festa de aniversário de um robô
talk: |
  Today is my birthday! Guess: how old am I? = Hoje é meu aniversário! Adivinhe: quantos anos eu tenho?
  How many balloons do you want? = Quantos balões você quer?
  What is your favorite number? = Qual é o seu número favorito?
  Can you count to five with me? = Você pode contar até cinco comigo?
items: |
  one = um | uma
  two = dois | duas
  three = três
  I *have* [got] {two/2} sisters. = (Eu) tenho {duas/2} irmãs.
  four = quatro
  five = cinco
  six = seis
  seven = sete
  My brother *is* {five/5} (years old). = [O] meu irmão tem {cinco/5} anos [de idade].
  eight = oito
  nine = nove
  ten = dez
  How *old* are you? = Quantos anos você tem? | Você tem quantos anos? | Qual [é] [a] sua idade?
  I am {ten/10} *years* old. | I am {ten/10}. = (Eu) tenho {dez/10} anos [de idade].
    pt: Nunca "I have ten years". Em inglês, a gente "é" a idade.
    en: Use "ter" (to have) for age, never "ser".
  eleven = onze
  twelve = doze
  thirteen = treze
  fifteen = quinze
  She is {*twelve*/12} (years old). = Ela tem {doze/12} anos [de idade].
  twenty = vinte
  thirty = trinta
  fifty = cinquenta
  one hundred | a hundred | hundred = cem
  number = número
  How *many* cousins {do you have/have you got}? = Quantos primos você tem? | Você tem quantos primos? | Quantas primas você tem?
  birthday = aniversário
  Happy birthday! = Feliz aniversário! | Parabéns!
  Today *is* my birthday. | It is my birthday today. | My birthday is today. = Hoje é [o] meu aniversário. | [O] meu aniversário é hoje.
