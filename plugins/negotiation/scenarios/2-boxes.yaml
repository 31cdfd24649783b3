title: {en: Boxes for an online shop, pt: Caixas para uma loja virtual}
unit: {en: box, pt: caixa}
unit_words: [box, boxes, carton, caixa]
brief:
  en: Your shop ships fragile goods in printed boxes, and the holiday rush is near. A few cents a box add up to real money.
  pt: Sua loja envia produtos frágeis em caixas impressas, e o pico de fim de ano está perto. Alguns centavos por caixa viram muito dinheiro.
price: 4.80
rounds: 10

supplier:
  name: {en: Pinewood Packaging, pt: Pinheiral Embalagens}
  limit: [3.75, 3.82, 3.90, 3.98, 4.65]
  priorities: [volume, delivery, payment]
  patience: 4

alternatives:
  - name: {en: A mill in another state, pt: Uma fábrica de outro estado}
    price: 3.95
    extra: [0.40, 0.60, 0.75]
    extra_for: {en: freight, pt: frete}
  - name: {en: Plain boxes from a wholesaler, pt: Caixas lisas de um atacadista}
    price: 4.10
    extra: [0.22, 0.45, 0.60]
    extra_for: {en: labels, pt: etiquetas}
  - name: {en: A local print shop, pt: Uma gráfica local}
    price: 4.32
    extra: [0.08, 0.10]
    extra_for: {en: printing plates, pt: clichês}

terms:
  payment:
    opening: 30
    options:
      0: {buyer: 0.08, supplier: -0.22}
      15: {buyer: 0.04, supplier: -0.11}
      60: {buyer: -0.07, supplier: 0.11}
  delivery:
    opening: 20
    options:
      10: {buyer: -0.04, supplier: 0.09}
      30: {buyer: 0.04, supplier: -0.11}
      40: {buyer: 0.08, supplier: -0.22}
  warranty:
    opening: 3
    options:
      1: {buyer: 0.06, supplier: -0.05}
      6: {buyer: -0.04, supplier: 0.09}
      12: {buyer: -0.06, supplier: 0.22}
  volume:
    opening: 20000
    options:
      15000: {buyer: -0.04, supplier: 0.10}
      30000: {buyer: 0.05, supplier: -0.14}
      40000: {buyer: 0.10, supplier: -0.28}

claims:
  pulp_prices:
    label: {en: Pulp prices, pt: Preço da celulose}
    says: {en: "Paper pulp has gone up, and we only pass the cost on.", pt: "A celulose subiu, e nós só repassamos o custo."}
    if_true: {en: "Here is the trade index: pulp has risen month after month.", pt: "Aqui está o índice do setor: a celulose subiu mês após mês."}
    if_false: {en: "The index did rise last year, but it has fallen back since.", pt: "O índice subiu no ano passado, mas já voltou a cair."}
    keywords: [pulp, paper price, paper cost, paper has, paper went, paper is, price of paper, cost of paper, raw material, celulose, papel subiu, do papel, polpa, materia prima]
  strength:
    label: {en: Crush test, pt: Teste de compressão}
    says: {en: Our boxes passed the toughest crush test., pt: Nossas caixas passaram no teste de compressão mais duro.}
    if_true: {en: "Here is the lab's report, for this very box.", pt: "Aqui está o laudo, desta mesma caixa."}
    if_false: {en: The report is for our heavier box. This model was never tested., pt: O laudo é da nossa caixa reforçada. Este modelo nunca foi testado.}
    keywords: [crush, load, stacking, empilha, aguenta, strength, strong, compress, resisten, esmagamento]
  recycled:
    label: {en: Recycled fibre, pt: Fibra reciclada}
    says: {en: You are paying for certified recycled fibre., pt: Você está pagando por fibra reciclada certificada.}
    if_true: {en: "Here is the certificate, renewed this year.", pt: "Aqui está o certificado, renovado este ano."}
    if_false: {en: "The certificate has lapsed, and we now use ordinary fibre.", pt: "O certificado venceu, e hoje usamos fibra comum."}
    keywords: [recycl, fibre, fiber, fsc, recicl, fibra]
  famous_clients:
    label: {en: Famous clients, pt: Clientes famosos}
    says: {en: Famous brands buy from us., pt: Marcas famosas compram de nós.}
    if_true: {en: "Here is the list. They buy gift bags, mostly.", pt: "Aqui está a lista. Elas compram mais sacolas de presente."}
    keywords: [famous, big brand, big name, brands, references, famos, grandes marcas, marcas]
  showroom:
    label: {en: New showroom, pt: Showroom novo}
    says: {en: We have just opened a new showroom., pt: Acabamos de abrir um showroom novo.}
    if_true: {en: Come and see it. The coffee is excellent., pt: Venha conhecer. O café é excelente.}
    keywords: [showroom, show room]

risks:
  damp:
    label: {en: Damp in storage, pt: Umidade no estoque}
    clue: {en: The sample left in your storeroom has started to sag., pt: A amostra deixada no seu depósito começou a ceder.}
    calm: {en: The sample left in your storeroom is as stiff as new., pt: A amostra deixada no seu depósito continua firme.}
    admits: {en: "This board goes soft after some months in damp air, past the standard warranty.", pt: "Este papelão amolece após alguns meses na umidade, já fora da garantia padrão."}
    loss: 0.30
    cover: {term: warranty, value: 6}
    keywords: [damp, muggy, mush, wet, rainy, limp, molhad, chuva, maresia, murch, humid, moist, soft, soggy, sag, mould, mold, soften, sagging, umido, umida, amolec, mole, moles, mofo, mofar]
  strike:
    label: {en: Strike at the mill, pt: Greve na fábrica}
    clue: {en: The mill workers' union votes on its pay dispute soon., pt: O sindicato da fábrica vota em breve o impasse salarial.}
    calm: {en: The mill has just signed a long deal with its union., pt: A fábrica acaba de fechar um acordo longo com o sindicato.}
    admits: {en: A strike is likely. Only orders that leave early would escape it., pt: Uma greve é provável. Só os pedidos que saírem cedo escapam dela.}
    loss: 0.28
    cover: {term: delivery, value: 10}
    keywords: [strike, walk out, down tools, labour dispute, labor dispute, industrial action, cruzar os bracos, cruzarem os bracos, union, walkout, stoppage, greve, sindicat, paralisa]
  misprints:
    label: {en: Misprints, pt: Erros de impressão}
    clue: {en: Your logo came out in a different shade on each sample., pt: Seu logo saiu com um tom diferente em cada amostra.}
    calm: {en: The colours on the samples match your artwork exactly., pt: As cores das amostras batem exatamente com a sua arte.}
    admits: {en: "Our press drifts, and refunds are slow. You would want to open the pallets before paying.", pt: "Nossa impressora desregula, e o reembolso demora. Convém abrir os paletes antes de pagar."}
    loss: 0.28
    cover: {term: payment, value: 60}
    keywords: [misprint, printing, printed wrong, the print, print quality, blurr, ink, tinta, manchad, colour, color, smudg, impress, cor, cores, borrad]
  redesign:
    label: {en: Logo change, pt: Troca do logo}
    clue: {en: Your marketing team has hired a branding agency., pt: Seu marketing contratou uma agência de marcas.}
    calm: {en: Your marketing team has fixed the brand's look for years ahead., pt: Seu marketing definiu o visual da marca para os próximos anos.}
    admits: {en: "We take no printed boxes back. If your logo changes, a big stock goes in the bin.", pt: "Não aceitamos devolução de caixa impressa. Se o logo mudar, um estoque grande vai para o lixo."}
    loss: 0.27
    cover: {term: volume, value: 15000}
    keywords: [rebrand, new look, old logo, old design, mudar a marca, trocar a marca, mudar a arte, estoque parado, redesign, logo chang, our logo, new logo, the logo, dead stock, branding, nosso logo, nossa logo, o logo, a logo, de logo, logotipo, logomarca, identidade visual, encalh]
