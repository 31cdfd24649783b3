title: {en: Forklifts for the warehouses, pt: Empilhadeiras para os armazéns}
unit: {en: forklift, pt: empilhadeira}
unit_words: [forklift, truck, machine, empilhadeira, maquina]
brief:
  en: Your warehouses are switching to electric forklifts. Every hour that one stands still, lorries queue at the dock.
  pt: Seus armazéns vão passar a usar empilhadeiras elétricas. A cada hora de máquina parada, forma-se fila de caminhões na doca.
price: 24000
rounds: 10

supplier:
  name: {en: Highmast Machinery, pt: Torre Alta Máquinas}
  limit: [18700, 19100, 19500, 19900, 23300]
  priorities: [payment, volume, delivery]
  patience: 3

alternatives:
  - name: {en: Importing directly, pt: Importação direta}
    price: 18900
    extra: [2700, 3700, 4500]
    extra_for: {en: duty and shipping, pt: imposto e transporte}
  - name: {en: Rebuilt forklifts, pt: Empilhadeiras reformadas}
    price: 17500
    extra: [4300, 5200, 6000]
    extra_for: {en: upkeep, pt: manutenção}
  - name: {en: Another brand, pt: Outra marca}
    price: 21600
    extra: [400, 500]
    extra_for: {en: driver training, pt: treinamento}

terms:
  payment:
    opening: 30
    options:
      0: {buyer: 400, supplier: -1200}
      15: {buyer: 200, supplier: -600}
      60: {buyer: -350, supplier: 550}
      90: {buyer: -700, supplier: 1300}
  delivery:
    opening: 60
    options:
      30: {buyer: -200, supplier: 480}
      90: {buyer: 350, supplier: -1000}
  warranty:
    opening: 12
    options:
      6: {buyer: 450, supplier: -400}
      24: {buyer: -250, supplier: 400}
      36: {buyer: -450, supplier: 750}
  volume:
    opening: 6
    options:
      4: {buyer: -180, supplier: 450}
      8: {buyer: 220, supplier: -620}
      10: {buyer: 440, supplier: -1240}

claims:
  exchange_rate:
    label: {en: Exchange rate, pt: Câmbio}
    says: {en: The exchange rate has raised our import costs., pt: O câmbio aumentou nosso custo de importação.}
    if_true: {en: "Here are the import papers, at this month's rate.", pt: "Aqui estão os documentos de importação, ao câmbio deste mês."}
    if_false: {en: "We had locked the rate in, so it has not touched these machines.", pt: "Tínhamos travado o câmbio, então ele não afetou estas máquinas."}
    keywords: [exchange, currency, fx, import cost, the dollar, cambi, dolar, importac]
  uptime:
    label: {en: Fleet uptime, pt: Disponibilidade da frota}
    says: {en: Our fleets almost never stop., pt: Nossas frotas quase nunca param.}
    if_true: {en: "Here are the service logs: hardly any stops.", pt: "Aqui estão os registros de serviço: quase nenhuma parada."}
    if_false: {en: That leaves out the days spent waiting for parts. With them we are average., pt: "Isso não conta os dias à espera de peças. Com eles, ficamos na média."}
    keywords: [uptime, downtime, never stop, never break, reliab, availab, fleets, disponibilidade, nunca para, nao param, parada, confiabilidade, frotas]
  price_rise:
    label: {en: Next week's rise, pt: Reajuste anunciado}
    says: {en: The list price goes up next week., pt: A tabela sobe na semana que vem.}
    if_true: {en: Here is the factory's letter to all its dealers., pt: Aqui está a carta da fábrica para todas as revendas.}
    if_false: {en: There is no letter. It is what we say at the end of each quarter., pt: Não há carta. É o que dizemos em todo fim de trimestre.}
    keywords: [up next week, goes up, going up, rise next week, next weeks, price rise, price increase, price hike, list price go, new price list, semana que vem, semana q vem, tabela nova, vai subir, vai aumentar, prices go up, proxima semana, reajuste, tabela sobe, tabela vai, nova tabela, aumento de preco]
  trade_fair:
    label: {en: Trade fair, pt: Feira do setor}
    says: {en: This model was the star of the trade fair., pt: Este modelo foi a estrela da feira do setor.}
    if_true: {en: Here are the photos. Our stand had the longest queue., pt: Aqui estão as fotos. Nosso estande teve a maior fila.}
    keywords: [trade fair, trade show, the fair, expo, star of, na feira, da feira, qual feira, que feira, essa feira, uma feira, estrela]
  paint:
    label: {en: Exclusive paint, pt: Pintura exclusiva}
    says: {en: The paint finish is exclusive to us., pt: A pintura é exclusividade nossa.}
    if_true: {en: Nobody else sells this shade of orange., pt: Ninguém mais vende este tom de laranja.}
    keywords: [paint, pintura, tinta, acabamento]

risks:
  batteries:
    label: {en: Battery wear, pt: Desgaste das baterias}
    clue: {en: A neighbour with this model now has to recharge in mid-shift., pt: Um vizinho com este modelo já precisa recarregar no meio do turno.}
    calm: {en: A neighbour's old fleet of this model still runs a whole shift., pt: A frota antiga de um vizinho com este modelo ainda roda o turno inteiro.}
    admits: {en: "In heavy use the batteries fade early, and only our longest warranty pays for new ones.", pt: "Em uso pesado as baterias cansam cedo, e só a nossa garantia mais longa paga a troca."}
    loss: 1700
    cover: {term: warranty, value: 36}
    keywords: [batter, packs, cells, hold a charge, lose capacity, bateria, autonomia, segurar carga]
  backlog:
    label: {en: Factory backlog, pt: Fila na fábrica}
    clue: {en: The trade press says that the maker has more orders than it can build., pt: A imprensa do setor diz que o fabricante tem mais pedidos do que consegue montar.}
    calm: {en: The maker has opened a new line and has room to spare., pt: O fabricante abriu uma linha nova e tem folga.}
    admits: {en: Factory orders are running months late. Only the fast option comes from our own yard., pt: Os pedidos de fábrica estão meses atrasados. Só a opção rápida sai do nosso pátio.}
    loss: 1400
    cover: {term: delivery, value: 30}
    keywords: [backlog, queue, backed up, order book, waiting list, factory, fila, fabrica, carteira de pedidos]
  takeover:
    label: {en: Dealer being sold, pt: Venda da revenda}
    clue: {en: A national chain's auditors were seen at the dealer's office., pt: Auditores de uma rede nacional foram vistos no escritório da revenda.}
    calm: {en: The dealer's owners have just renewed their franchise., pt: Os donos da revenda acabam de renovar a concessão.}
    admits: {en: We are in talks to be sold. A new owner may be slow to finish orders that are already paid., pt: Estamos negociando a venda da empresa. Um novo dono pode demorar a concluir pedidos já pagos.}
    loss: 1400
    cover: {term: payment, value: 60}
    keywords: [takeover, change hands, changes hands, buyout, buys you, sell the, selling the, vender a, venderem, taken over, be sold, being sold, gets sold, is sold, get sold, for sale, bought out, acquir, acquisition, merger, new owner, ownership, vendid, a venda, venda da, aquisicao, fusao, de dono, novo dono, comprada por]
  lease:
    label: {en: Warehouse closing, pt: Fechamento do armazém}
    clue: {en: The landlord of your second warehouse has not renewed the lease., pt: O dono do seu segundo armazém ainda não renovou o aluguel.}
    calm: {en: The leases on your warehouses run for many more years., pt: Os aluguéis dos seus armazéns valem por muitos anos ainda.}
    admits: {en: "We do not buy machines back. If a warehouse closes, its forklifts will stand idle.", pt: "Não recompramos máquinas. Se um armazém fechar, as empilhadeiras dele ficam paradas."}
    loss: 1350
    cover: {term: volume, value: 4}
    keywords: [warehouse, lease, landlord, second site, armazem, armazens, galpao, galpoes, deposito, aluguel, cd]
