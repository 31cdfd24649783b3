level: A1
title:
  en: Around town
  pt: Pela cidade
note:
  pt: 'Para dizer onde algo fica: "next to" (ao lado de), "near" (perto de), "behind" (atrás de). O meio de transporte leva "by": "by bus".'
  en: '"Ficar" tells where a place is: "Onde fica o parque?" Means of travel take "de": "de ônibus", "de trem".'
scene:
  en: Helping a tourist in Toy Town
  pt: Ajudando um turista na Cidade dos Brinquedos
talk: |
  Excuse me, where is the park? = Com licença, onde fica o parque?
  Is it near or far? = É perto ou longe?
  How can I get there? = Como eu chego lá?
  What other places can I visit? = Que outros lugares eu posso visitar?
items: |
  city | town = cidade
  street | road = rua
  park = parque
  The park is {*near*/close to} my {house/home}. = O parque {fica/é/está} {perto/próximo} {da/de} minha casa. | O parque {fica/é/está} perto de casa. | O parque {fica/é/está} próximo à minha casa.
  store | shop = loja
  library = biblioteca
    pt: "Library" é biblioteca. Livraria é "bookstore".
    en: A "livraria" is a bookstore.
  bakery = padaria
  *Where* is the library? = Onde {fica/é/está} a biblioteca?
  bus = ônibus
  train = trem
  I {go/am going} to school *by* bus. | I take the bus to school. = (Eu) vou {para a/à/pra} escola de ônibus. | [Eu] vou de ônibus {para a/à/pra} escola.
  left = esquerda | esquerdo
  right = direita | direito | certo | certa | correto | correta
  *Turn* left. | Turn to the left. = {Vire/Vira/Dobre} {à/para a} esquerda.
  Go *straight* {ahead/on}. | Go {straight/forward/ahead}. | Keep going straight. = {Siga/Vá/Segue/Vai} {em frente/reto/direto}.
  museum = museu
  bridge = ponte
  supermarket | grocery store = supermercado | mercado
  The bakery is {*next* to/beside} the supermarket. = A padaria {fica/é/está} {ao/do} lado do {supermercado/mercado}.
  The museum is *behind* the school. = O museu {fica/é/está} atrás da escola.
  here = aqui | cá
  there | over there = lá | ali | aí
  far | far away = longe | distante
  Is it *far* [away] from here? = {É/Fica/Está} longe daqui?
  (to) walk = andar | caminhar
  (to) wait | (to) wait for | (to) hope | (to) expect = esperar | aguardar
  The bus stops in *front* of the {store/shop}. = O ônibus para {em frente à/na frente da/em frente da} loja.
  I live in a {*big*/large} city. = (Eu) {moro/vivo} {em uma/numa} {cidade grande/grande cidade}.
