# Every amount is for one unit. Where a list is given, each game draws one of its values.
title: {en: Laptops for the sales team, pt: Notebooks para a equipe de vendas}
unit: {en: laptop, pt: notebook}
unit_words: [laptop, notebook, computer, computador, machine, maquina]
brief:
  en: The sales team's laptops are worn out, and you must replace them this quarter. They will travel every day and have to last for years.
  pt: Os notebooks da equipe de vendas estão no fim, e você precisa trocá-los neste trimestre. Eles vão viajar todo dia e têm de durar anos.
price: 1250
rounds: 10

supplier:
  name: {en: Vertex Computers, pt: Vértice Informática}
  limit: [980, 1000, 1020, 1040, 1210]
  priorities: [payment, volume, delivery]
  patience: 4

alternatives:
  - name: {en: A rival dealer, pt: Uma revenda concorrente}
    price: 1090
    extra: [40, 90, 130]
    extra_for: {en: set-up, pt: configuração}
  - name: {en: An online store, pt: Uma loja on-line}
    price: 1040
    extra: [100, 150, 190]
    extra_for: {en: freight and support, pt: frete e suporte}
  - name: {en: Your current supplier, pt: Seu fornecedor atual}
    price: 1130
    extra: [20, 25]
    extra_for: {en: new chargers, pt: carregadores novos}

# What each option costs each side, beside the opening one. A saving is negative.
terms:
  payment:
    opening: 30
    options:
      0: {buyer: 20, supplier: -60}
      15: {buyer: 10, supplier: -30}
      60: {buyer: -18, supplier: 28}
  delivery:
    opening: 30
    options:
      15: {buyer: -10, supplier: 24}
      45: {buyer: 18, supplier: -50}
  warranty:
    opening: 12
    options:
      6: {buyer: 22, supplier: -20}
      24: {buyer: -14, supplier: 26}
      36: {buyer: -22, supplier: 60}
  volume:
    opening: 80
    options:
      60: {buyer: -8, supplier: 22}
      100: {buyer: 11, supplier: -32}
      120: {buyer: 22, supplier: -64}

claims:
  chip_prices:
    label: {en: Chip prices, pt: Preço dos chips}
    says: {en: "Memory chip prices have jumped, so our margin is gone.", pt: "Os chips de memória dispararam, e nossa margem sumiu."}
    if_true: {en: "Here are our invoices: memory really does cost us more than last year.", pt: "Aqui estão as notas: a memória realmente custa mais do que no ano passado."}
    if_false: {en: "Well, the invoices show that we bought this stock before the rise.", pt: "Bem, as notas mostram que compramos este estoque antes da alta."}
    keywords: [chip, memory, memoria, ram, semiconduct, semicondut, component]
  battery:
    label: {en: Battery life, pt: Duração da bateria}
    says: {en: The battery lasted a full working day in an independent test., pt: A bateria durou um expediente inteiro num teste independente.}
    if_true: {en: "Here is the lab's report: it lasted the whole day under office use.", pt: "Aqui está o laudo: ela durou o dia todo em uso de escritório."}
    if_false: {en: "The test was our own, with the screen dimmed. In real use it dies after lunch.", pt: "O teste foi nosso, com a tela escurecida. No uso real, ela acaba depois do almoço."}
    keywords: [batter, on a charge, one charge, expediente, tomada, bateria, autonomia, independent, working day, all day, dia inteiro, dia todo]
  other_buyer:
    label: {en: The other customer, pt: O outro cliente}
    says: {en: Another customer is about to take this whole stock., pt: Outro cliente está prestes a levar todo este estoque.}
    if_true: {en: "Here is their signed request, with the name covered.", pt: "Aqui está o pedido assinado deles, com o nome coberto."}
    if_false: {en: It was only a phone call some months ago. Nobody has ordered., pt: Foi só um telefonema meses atrás. Ninguém fez pedido.}
    keywords: [other customer, other order, lined up, outra pessoa, outros interessados, levar o estoque, levar tudo, other buyer, other client, another customer, another buyer, another client, someone else, somebody else, outro cliente, outro comprador, outra empresa, outro interessado]
  award:
    label: {en: Design award, pt: Prêmio de design}
    says: {en: This model won a design award., pt: Este modelo ganhou um prêmio de design.}
    if_true: {en: "Here is the trophy. It was for the colour of the lid.", pt: "Aqui está o troféu. Foi pela cor da tampa."}
    keywords: [award, prize, premio, premia]
  family:
    label: {en: Oldest dealer, pt: Revenda mais antiga}
    says: {en: We are the oldest family-run dealer in town., pt: Somos a revenda familiar mais antiga da cidade.}
    if_true: {en: That is my grandmother in the photo on the wall., pt: Aquela na foto da parede é a minha avó.}
    keywords: [family run, family owned, family business, oldest, familiar, mais antig]

risks:
  hinges:
    label: {en: Cracked hinges, pt: Dobradiças quebradas}
    clue: {en: A repair shop says it sees many of these with loose screens., pt: Uma assistência diz que recebe muitos destes com a tela solta.}
    calm: {en: A repair shop says it hardly ever sees this model., pt: Uma assistência diz que quase nunca recebe este modelo.}
    admits: {en: "Some hinges do crack, mostly after the standard warranty ends.", pt: "Algumas dobradiças quebram, sim, em geral depois do fim da garantia padrão."}
    loss: 80
    cover: {term: warranty, value: 24}
    keywords: [hinge, crack, loose screen, dobradica, trinc, racha, tela solta]
  customs:
    label: {en: Held at customs, pt: Retenção na alfândega}
    clue: {en: The news shows containers of electronics piling up at the port., pt: O noticiário mostra contêineres de eletrônicos parados no porto.}
    calm: {en: The port has been clearing cargo on time all year., pt: O porto libera as cargas em dia o ano todo.}
    admits: {en: Standard orders are still on the ship. Only express orders come from our own shelves., pt: Os pedidos normais ainda estão no navio. Só os expressos saem do nosso estoque.}
    loss: 70
    cover: {term: delivery, value: 15}
    keywords: [customs, the border, the docks, a receita, fiscalizac, the port, at port, imports, imported, container, alfandega, aduan, porto, importac, importad, receita federal, conteiner]
  finances:
    label: {en: Dealer going bust, pt: Falência da revenda}
    clue: {en: Your finance team heard that the dealer pays its own bills late., pt: O financeiro ouviu dizer que a revenda atrasa as próprias contas.}
    calm: {en: Your finance team found the dealer's credit record clean., pt: O financeiro não achou restrições de crédito na revenda.}
    admits: {en: We are renegotiating our debts. Money paid before you have checked the goods would be at risk., pt: Estamos renegociando dívidas. O que for pago antes de conferir a mercadoria fica em risco.}
    loss: 75
    cover: {term: payment, value: 60}
    keywords: [bust, folds, company fold, in business, still be around, shut down, close down, cash flow, quebrarem, falisse, mal das pernas, bankrupt, insolv, solven, financial, finances, debt, out of business, go under, going under, falir, falenc, falirem, financeir, financas, divida, recuperacao judicial, fechar as portas, fecharem as portas, voces quebr, tao quebrando, estao quebrando]
  old_model:
    label: {en: Model discontinued, pt: Modelo fora de linha}
    clue: {en: This model has vanished from the maker's catalogue for next year., pt: Este modelo sumiu do catálogo do fabricante para o ano que vem.}
    calm: {en: The maker launched this model only last month., pt: O fabricante lançou este modelo no mês passado.}
    admits: {en: It is being phased out. Any spares that you buy will soon be out of date., pt: Ele vai sair de linha. As unidades de reserva logo ficarão ultrapassadas.}
    loss: 70
    cover: {term: volume, value: 60}
    keywords: [discontinu, retire, aposent, stop making, stops making, spare parts, parar de fabricar, pecas de reposicao, phased out, phase out, obsolet, end of life, eol, old model, outdated, descontinu, de linha, ultrapassad, modelo antigo]
