level: A1
title:
  en: My family
  pt: Minha família
note:
  pt: Use "he is" para ele e "she is" para ela. "My" serve para meu, minha, meus e minhas. "His" é dele e "her" é dela, e os dois vêm antes do substantivo.
  en: '"My" agrees with the noun: "meu pai", "minha mãe". "Dele" (his) and "dela" (her) come after it: "o pai dela".'
scene:
  en: Looking at a photo of a made-up family
  pt: Vendo a foto de uma família inventada
talk: |
  What a nice photo! Who is this? = Que foto bonita! Quem é esta pessoa?
  And who is that man? = E quem é aquele homem?
  Is the baby a boy or a girl? = O bebê é menino ou menina?
  Is the family big or small? = A família é grande ou pequena?
items: |
  mother | mom | mum | mommy = mãe | mamãe
  father | dad | daddy = pai | papai
  sister = irmã
  brother = irmão
  *She* is my {mother/mom/mum}. = Ela é [a] minha mãe.
  family = família
  baby = bebê | neném | nenê
  *He* is my brother. = Ele é [o] meu irmão.
  grandmother | grandma | granny = avó | vovó | vó
    pt: "Grand" + "mother". Em família, diz-se "grandma".
    en: Only the accent tells "avó" (grandmother, open o) from "avô" (grandfather, closed o).
  grandfather | grandpa | granddad | grandad = avô | vovô | vô
  *This* is my family. = {Esta/Essa} é [a] minha família.
  uncle = tio
  aunt | auntie = tia
  cousin = primo | prima
  *Who* is she? = Quem é ela? | Quem ela é?
  son = filho
  daughter = filha
  parents = pais
    pt: "Parents" são só o pai e a mãe. Parentes são "relatives".
    en: "Pais" are parents, "parentes" are relatives, and "país" is a country.
  *His* name is Pedro. | He is called Pedro. = O nome dele é Pedro. | Ele se chama Pedro. | [O] seu nome é Pedro.
  *Her* name is Julia. | She is called Julia. = O nome dela é {Julia/Júlia}. | Ela se chama {Julia/Júlia}. | [O] seu nome é {Julia/Júlia}.
  man = homem
  woman = mulher
  child | kid = criança
    pt: O plural é irregular: one child, two children.
    en: "Criança" is feminine, even for a boy.
  We *are* sisters. = (Nós) somos irmãs.
  *They* are my parents. = (Eles) são [os] meus pais.
  I *love* my family. = (Eu) {amo/adoro} [a] minha família.
  *Is* he your {father/dad}? = Ele é [o] {seu/teu} pai?
  She is *not* my {aunt/auntie}. = Ela não é [a] minha tia.
