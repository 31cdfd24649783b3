level: A1
title:
  en: The body
  pt: O corpo
note:
  pt: 'Partes do corpo levam possessivo: "Wash your hands" (lave as mãos). Dois plurais irregulares: foot vira feet e tooth vira teeth.'
  en: 'Body parts often take "the" where English has "my" or "your": "Lave as mãos" is "Wash your hands".'
scene:
  en: Drawing a funny monster
  pt: Desenhando um monstro engraçado
talk: |
  Let's draw a monster! How many eyes does it have? = Vamos desenhar um monstro! Quantos olhos ele tem?
  Is its head big or small? = A cabeça dele é grande ou pequena?
  What color is its hair? = De que cor é o cabelo dele?
  Tell me about its arms and legs. = Fale dos braços e das pernas dele.
items: |
  head = cabeça
  hand = mão
  eye = olho
  I have [got] {two/2} *hands*. = (Eu) tenho {duas/2} mãos.
  nose = nariz
  mouth = boca
  ear = orelha | ouvido
  She *has* [got] green eyes. = Ela tem [os] olhos verdes.
  hair = cabelo | cabelos
  long = comprido | comprida | longo | longa
  short = curto | curta | baixo | baixa
  My hair is *long*. = [O] meu cabelo {é/está} {comprido/longo}. | [Os] meus cabelos são {compridos/longos}.
  arm = braço
  leg = perna
  foot = pé
  My *feet* are {big/large}. = [Os] meus pés são grandes.
    pt: O plural de "foot" é "feet".
    en: The adjective is plural too, "grandes".
  tooth = dente
  face = rosto | cara | face
  finger = dedo (da mão)
  (to) wash = lavar
  Wash *your* hands. = {Lave/Lava/Lavem} as mãos. | {Lave/Lava/Lavem} [as] suas mãos.
  I brush my *teeth*. = (Eu) escovo {os/meus/os meus} dentes.
  {Close/Shut} your *eyes*. = {Feche/Fecha/Fechem} {os/seus/os seus} olhos.
  tall | high = alto | alta
  strong = forte
  My {father/dad} is *tall*. = [O] meu pai é alto.
  The rabbit has [got] long *ears*. = O coelho tem [as] orelhas {compridas/longas}.
  He has [got] *short* hair. = Ele tem [o] cabelo curto. | Ele tem [os] cabelos curtos.
