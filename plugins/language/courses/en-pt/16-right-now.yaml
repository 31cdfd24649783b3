level: A2
title:
  en: What are you doing?
  pt: O que você está fazendo?
note:
  pt: 'Para o que acontece agora, use am, is ou are e o verbo com "-ing", que é o nosso "-ndo": "I am reading" (estou lendo).'
  en: 'For what is happening now, use "estar" and the verb in "-ndo", which is like "-ing": "Estou lendo" (I am reading).'
scene:
  en: A video call from the zoo
  pt: Uma chamada de vídeo no zoológico
talk: |
  Hi! You are at the zoo! What are you doing? = Oi! Você está no zoológico! O que você está fazendo?
  What are the monkeys doing? = O que os macacos estão fazendo?
  Is the lion sleeping? = O leão está dormindo?
  What are the other people doing? = O que as outras pessoas estão fazendo?
items: |
  (to) cook = cozinhar
  (to) do | (to) make = fazer
  What are you *doing*? = O que você está fazendo? | O que vocês estão fazendo?
  I am *reading* a book. = (Eu) estou lendo um livro.
  My {father/dad} *is* cooking. = [O] meu pai está cozinhando.
  (to) laugh = rir | dar risada
  (to) cry = chorar
  (to) smile = sorrir
  The baby is *crying*. = {O/A} bebê está chorando.
  *Why* are you laughing? = Por que você está {rindo/dando risada}? | Por que vocês estão rindo?
  (to) paint = pintar
  (to) look for | (to) search | (to) search for = procurar | buscar
  (to) listen | (to) listen to | (to) hear = escutar | ouvir
  I am looking *for* my key. = (Eu) estou procurando [a] minha chave. | [Eu] estou procurando pela minha chave.
    pt: "Look for" é procurar; "look at" é olhar para.
    en: "Procurar" needs no word for "for".
  They *are* playing in the park. | They are playing at the park. = {Eles/Elas} estão {brincando/jogando} no parque.
  (to) fly = voar
  (to) sit | (to) sit down = sentar | sentar-se | se sentar
  (to) carry | (to) load | (to) charge = carregar | levar
  The birds are *flying*. = Os {pássaros/passarinhos} estão voando. | As aves estão voando.
  She is *not* sleeping. = Ela não está dormindo.
  phone | telephone = telefone | celular
  computer = computador
  letter | card = carta | letra
  He is *writing* a letter. = Ele está escrevendo uma carta.
  We are waiting *for* the bus. = (Nós) estamos {esperando/aguardando} {o/pelo} ônibus. | A gente está esperando {o/pelo} ônibus.
  together = juntos | juntas | junto
  We are *studying* together. = (Nós) estamos estudando {juntos/juntas}. | A gente está estudando {junto/juntos/juntas}.
  The dog is *running*. = O {cachorro/cão} está correndo.
