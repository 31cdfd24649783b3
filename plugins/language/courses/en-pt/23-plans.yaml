level: A2
title:
  en: Plans
  pt: Planos
note:
  pt: 'Para planos, use "be going to": "I am going to travel". Para promessas e previsões, use "will": "I will help you". A negativa é "won''t".'
  en: 'The everyday future is "ir" and the verb: "Eu vou viajar", "Nós vamos viajar".'
scene:
  en: Planning a trip to the moon
  pt: Planejando uma viagem à lua
talk: |
  We are going to the moon! When are we going to leave? = Nós vamos para a lua! Quando vamos partir?
  What are you going to bring? = O que você vai levar?
  Who are you going to invite? = Quem você vai convidar?
  What will we do there? = O que nós vamos fazer lá?
items: |
  plan = plano
  next week = semana que vem | próxima semana | na semana que vem | na próxima semana
  tonight | this evening = hoje à noite | esta noite | essa noite | hoje de noite
  I am *going* to travel. | I will travel. = (Eu) {vou viajar/viajarei/irei viajar}.
  What {are you going *to*/will you} do tomorrow? | What are you doing tomorrow? = O que você {vai fazer/fará} amanhã?
  (to) invite = convidar
  (to) bring = trazer | levar
  (to) come = vir
  She {*is* going to/will} invite her friends. = Ela {vai convidar/convidará} {os amigos dela/as amigas dela/os amigos/as amigas/seus amigos/suas amigas/os seus amigos/as suas amigas}.
  I {*will*/am going to} help you. = (Eu) {vou ajudar você/vou te ajudar/ajudarei você/te ajudarei/vou ajudá-lo/vou ajudá-la}.
    pt: "Will" é igual em todas as pessoas e não leva "to".
    en: In speech, "vou te ajudar" is the most common.
  soon = em breve | logo
  maybe | perhaps = talvez
  future = futuro
  It {is going to/will} *rain* tomorrow. | Tomorrow it {is going to/will} rain. = {Vai chover/Choverá} amanhã. | Amanhã {vai chover/choverá}.
  (to) hope | (to) have hope = ter esperança | esperar
  (to) think = pensar | achar
  (to) try = tentar | experimentar
  I {*think*/believe/guess} [that] we {will/are going to} win. = (Eu) acho que (nós) {vamos ganhar/vamos vencer/ganharemos/venceremos}. | [Eu] acho que a gente vai {ganhar/vencer}.
  I {will *not*/am not going to} forget. = (Eu) não {vou esquecer/vou me esquecer/esquecerei/me esquecerei/irei esquecer}.
  Do you want to *come* with me? = (Você) quer {vir/ir} comigo?
  idea = ideia
  surprise = surpresa
  {That/It/This} is a *good* idea. = [Essa/Isso/Esta] é uma boa ideia.
  We {are going to/will} {*make*/bake} a cake. = (Nós) {vamos fazer/faremos/iremos fazer/vamos assar} um bolo. | A gente vai {fazer/assar} um bolo.
  (to) call | (to) phone | (to) telephone = telefonar | ligar | chamar
  (to) leave | (to) go out | (to) get out | (to) exit = sair | partir | ir embora | deixar
  He {will/is going to} *bring* the ball. = Ele {vai trazer/trará/irá trazer/vai levar/levará} a bola.
  *If* it rains, we {will/are going to} stay [at] home. = Se chover, (nós) {vamos ficar/ficaremos/ficamos} em casa. | Se chover, a gente {vai ficar/fica} em casa.
