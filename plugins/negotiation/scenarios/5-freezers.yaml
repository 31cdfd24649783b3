title: {en: Freezers for a grocery chain, pt: Freezers para uma rede de mercados}
unit: {en: freezer, pt: freezer}
unit_words: [freezer, congelador]
brief:
  en: Your chain is refitting its shops before summer. This supplier is proud and short-tempered, and often cannot beat the market.
  pt: Sua rede vai reformar as lojas antes do verão. Este fornecedor é orgulhoso, tem pavio curto e muitas vezes não consegue bater o mercado.
price: 6400
rounds: 10

supplier:
  name: {en: Polar Cold Systems, pt: Polar Refrigeração}
  limit: [5100, 5200, 5300, 6200, 6250]
  priorities: [volume, payment, delivery]
  patience: 2

alternatives:
  - name: {en: A catering wholesaler, pt: Um atacadista de equipamentos}
    price: 5450
    extra: [320, 560, 740]
    extra_for: {en: fitting, pt: instalação}
  - name: {en: A cheaper brand, pt: Uma marca mais barata}
    price: 4900
    extra: [900, 1150, 1350]
    extra_for: {en: extra electricity, pt: conta de luz}
  - name: {en: A buying group, pt: Uma central de compras}
    price: 5750
    extra: [110, 140]
    extra_for: {en: its fee, pt: taxa de adesão}

terms:
  payment:
    opening: 30
    options:
      0: {buyer: 100, supplier: -300}
      15: {buyer: 50, supplier: -150}
      60: {buyer: -90, supplier: 140}
  delivery:
    opening: 30
    options:
      15: {buyer: -50, supplier: 130}
      45: {buyer: 50, supplier: -140}
      60: {buyer: 100, supplier: -280}
  warranty:
    opening: 12
    options:
      6: {buyer: 120, supplier: -100}
      24: {buyer: -70, supplier: 140}
      36: {buyer: -110, supplier: 320}
  volume:
    opening: 25
    options:
      20: {buyer: -40, supplier: 110}
      30: {buyer: 55, supplier: -160}
      40: {buyer: 130, supplier: -360}

claims:
  steel_prices:
    label: {en: Steel prices, pt: Preço do aço}
    says: {en: Stainless steel has never cost so much., pt: O aço inox nunca esteve tão caro.}
    if_true: {en: Here are the steelworks' invoices. See for yourself., pt: Aqui estão as notas da siderúrgica. Veja com seus olhos.}
    if_false: {en: "Steel is dear, yes, but only the handles of this model are stainless.", pt: "O aço está caro, sim, mas neste modelo só os puxadores são de inox."}
    keywords: [steel, stainless, raw material, aco, inox, materia prima]
  energy:
    label: {en: Energy use, pt: Consumo de energia}
    says: {en: It uses less electricity than any rival., pt: Ele gasta menos energia do que qualquer concorrente.}
    if_true: {en: Here is the official energy label. It tops its class., pt: Aqui está a etiqueta oficial de energia. É o melhor da categoria.}
    if_false: {en: That was measured empty and shut. The official label puts it mid-table., pt: "Isso foi medido com ele vazio e fechado. Na etiqueta oficial, fica na média."}
    keywords: [energy, electric, power, kwh, efficien, consum, energia, energetic, eletric, eficien, procel, gasta menos]
  sole_source:
    label: {en: Only dealer, pt: Única revenda}
    says: {en: We are the only authorised dealer in the region., pt: Somos a única revenda autorizada da região.}
    if_true: {en: Here is the maker's letter of exclusivity., pt: Aqui está a carta de exclusividade do fabricante.}
    if_false: {en: "We were, until the maker appointed another dealer across town.", pt: "Éramos, até o fabricante nomear outra revenda do outro lado da cidade."}
    keywords: [authoris, authoriz, only dealer, sole, exclusiv, autorizad, unica revenda, unico revend, os unicos]
  tv_show:
    label: {en: Seen on TV, pt: Apareceu na TV}
    says: {en: You may have seen it on a TV cookery show., pt: Você deve tê-lo visto num programa de culinária na TV.}
    if_true: {en: "Here is the clip. It is behind the chef, on the left.", pt: "Aqui está o vídeo. Ele aparece atrás do chef, à esquerda."}
    keywords: [tv, television, cookery, cooking show, televisao, culinaria, programa]
  anniversary:
    label: {en: Jubilee year, pt: Ano de jubileu}
    says: {en: This is the brand's jubilee year., pt: Este é o ano do jubileu da marca.}
    if_true: {en: Every freezer comes with a golden sticker., pt: Cada freezer vem com um adesivo dourado.}
    keywords: [jubil, anniversar, aniversario]

risks:
  compressors:
    label: {en: Compressor failure, pt: Queima do compressor}
    clue: {en: A butcher with this model lost his stock in a heatwave., pt: Um açougue com este modelo perdeu o estoque numa onda de calor.}
    calm: {en: A butcher has run this model through many summers without a fault., pt: Um açougue usa este modelo há vários verões sem defeito.}
    admits: {en: "Some compressors burn out, usually just after the standard warranty.", pt: "Alguns compressores queimam, em geral logo depois da garantia padrão."}
    loss: 420
    cover: {term: warranty, value: 24}
    keywords: [compressor, burn, burned, burnt, burning, motor, queim]
  carrier:
    label: {en: Late haulier, pt: Atraso da transportadora}
    clue: {en: Recent reviews of the supplier complain of missed delivery dates., pt: Avaliações recentes do fornecedor reclamam de entregas fora do prazo.}
    calm: {en: Recent reviews praise the supplier's punctual deliveries., pt: Avaliações recentes elogiam a pontualidade das entregas.}
    admits: {en: Our haulier is often weeks late. Express orders go in our own lorry., pt: Nossa transportadora costuma atrasar semanas. Os pedidos expressos vão no nosso caminhão.}
    loss: 380
    cover: {term: delivery, value: 15}
    keywords: [haulier, hauler, carrier, trucking, courier, shipping company, transport, is late, be late, are late, arrive late, arrives late, running late, up late, late deliver, delay, on time, trucks, lorry, atraso, atrasa, caminh]
  installation:
    label: {en: Botched fitting, pt: Instalação malfeita}
    clue: {en: The supplier is advertising for fitters with no experience., pt: O fornecedor está anunciando vagas de instalador sem experiência.}
    calm: {en: The supplier's fitters were all trained by the maker., pt: Os instaladores do fornecedor foram todos treinados pelo fabricante.}
    admits: {en: "Our fitters are new, and call-backs go first to customers who still owe us.", pt: "Nossos instaladores são novatos, e o retrabalho vai primeiro para quem ainda não pagou."}
    loss: 380
    cover: {term: payment, value: 60}
    keywords: [installation, installer, installed, install, fitting, fitter, botch, instala, montagem]
  gas_ban:
    label: {en: Refrigerant ban, pt: Proibição do gás}
    clue: {en: A draft law would restrict some older refrigerants., pt: Um projeto de lei restringe alguns gases refrigerantes antigos.}
    calm: {en: The data sheet lists a refrigerant that meets the newest rules., pt: A ficha técnica traz um gás que atende às normas mais novas.}
    admits: {en: This gas may be banned. Freezers kept for shops that open later could not be fitted., pt: Este gás pode ser proibido. Os freezers guardados para lojas futuras não poderiam ser instalados.}
    loss: 370
    cover: {term: volume, value: 20}
    keywords: [gas, outlaw, phased out, legisla, refrigerant, ban, banned, regulat, proib, banid, fluido]
