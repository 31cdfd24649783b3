level: A1
title:
  en: Sports and hobbies
  pt: Esportes e passatempos
note:
  pt: '"Can" é poder, saber ou conseguir. Não muda com a pessoa e não leva "to": "She can swim". "Play" é jogar, brincar e tocar.'
  en: 'For a skill, "can" is "saber": "Eu sei nadar". "To play" is "jogar" for games, "brincar" for toys and "tocar" for music.'
scene:
  en: Joining the talent show
  pt: Entrando no show de talentos
talk: |
  Welcome to the talent show! What can you do? = Boas-vindas ao show de talentos! O que você sabe fazer?
  Can you sing or dance? = Você sabe cantar ou dançar?
  What do you like to play? = O que você gosta de jogar?
  What do you want to learn? = O que você quer aprender?
items: |
  (to) swim = nadar
  (to) run = correr
  (to) sing = cantar
  I *can* swim. | I know how to swim. = (Eu) {sei/consigo/posso} nadar.
    pt: Depois de "can", o verbo vem sem "to".
    en: "Sei" is for a skill, "posso" for permission and "consigo" for managing to.
  (to) dance = dançar
  (to) draw = desenhar
  (to) jump | (to) skip | (to) hop = pular | saltar
  *Can* you dance? | Do you know how to dance? = Você {sabe/consegue/pode} dançar?
  soccer | football = futebol
  (to) play | (to) throw = jogar | brincar | tocar
  game | match = jogo | partida
  We {*play*/played} {soccer/football}. = (Nós) jogamos {futebol/bola}. | A gente joga {futebol/bola}.
  music | song = música
  guitar | acoustic guitar = violão | guitarra
  She *plays* (the) guitar. = Ela toca {violão/guitarra}.
  bike | bicycle = bicicleta
  chess = xadrez
  team = time | equipe
  He can *ride* a {bike/bicycle}. | He knows how to ride a {bike/bicycle}. = Ele {sabe/consegue/pode} andar de bicicleta.
  I *cannot* sing. | I do not know how to sing. = (Eu) não {sei/consigo/posso} cantar.
  movie | film = filme
  fun | amusing = divertido | divertida | diversão
  *Let's* play chess! | We {are going to/will} play chess! = Vamos jogar xadrez!
  This game is *fun*. = {Este/Esse} jogo é divertido.
  I like *to* draw. | I like drawing. = (Eu) gosto de desenhar.
  (to) win | (to) earn | (to) gain = ganhar | vencer
  *Our* team is {very/really} good. = [O] nosso time é muito bom. | [A] nossa equipe é muito boa.
  I {like to *listen*/like listening} to music. = (Eu) gosto de {ouvir/escutar} música.
