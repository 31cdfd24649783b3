level: A1
title:
  en: My day
  pt: Minha rotina
note:
  pt: 'Com he, she e it, o verbo ganha "-s": "she works". Na pergunta e na negativa, o "-s" passa para "does": "Does she work?", "She doesn''t work".'
  en: 'The ending shows who acts: eu estudo, você/ele/ela estuda, nós estudamos, eles estudam.'
scene:
  en: An interview with a superhero, who is you
  pt: Uma entrevista com um super-herói, que é você
talk: |
  Hello, superhero! What time do you wake up? = Olá, super-herói! A que horas você acorda?
  What do you do in the morning? = O que você faz de manhã?
  What do you always do at night? = O que você sempre faz à noite?
  What do you never do? = O que você nunca faz?
items: |
  (to) wake up | (to) wake = acordar | despertar
  (to) sleep = dormir
  early = cedo
  I wake *up* early. | I get up early. = (Eu) acordo cedo.
  (to) go = ir
  (to) study = estudar
  (to) work = trabalhar
  I {go/am going} *to* school. = (Eu) vou {para a/à/pra} escola. | [Eu] vou {para o/ao} colégio.
  She *studies* English. = Ela estuda inglês.
    pt: Depois de consoante, o "y" vira "-ies". Nomes de idiomas levam maiúscula.
    en: Names of languages take no capital.
  always = sempre
  never = nunca | jamais
  sometimes = às vezes | de vez em quando | algumas vezes
  He *always* {drinks/has} milk. = Ele sempre {bebe/toma} leite. | Ele {bebe/toma} sempre leite.
  (to) live = morar | viver
  (to) speak | (to) talk | (to) say = falar | conversar
  We {*live*/lived} in Brazil. = (Nós) {moramos/vivemos} no Brasil. | A gente {mora/vive} no Brasil.
  Do you *speak* English? = Você fala inglês?
  every day = todos os dias | todo dia
  (to) take a shower | (to) have a shower | (to) shower | (to) take a bath | (to) have a bath | (to) bathe = tomar banho | tomar um banho
  I read {*every*/each} day. | Every day I read. = (Eu) leio {todos os dias/todo dia}. | {Todos os dias/Todo dia} [eu] leio.
  My {mother/mom/mum} *works* in the {morning/mornings}. = [A] minha mãe trabalha {de/pela/na parte da} manhã.
  *Does* he live here? = Ele {mora/vive} aqui?
  She *does* not eat meat. = Ela não come carne.
  (to) help = ajudar
  (to) watch | (to) attend = assistir | ver | observar
  They *watch* {TV/television} {at night/in the evening}. = {Eles/Elas} {veem/assistem/assistem à/assistem a} {TV/televisão} {à/de} noite.
  I *do* my homework. = (Eu) faço {a minha/minha/a} {lição/tarefa} (de casa). | [Eu] faço {o meu/meu/o} dever [de casa].
  The baby *sleeps* a lot. = {O/A} bebê dorme {muito/bastante}.
