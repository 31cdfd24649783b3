title: {en: Uniforms for a factory, pt: Uniformes para uma fábrica}
unit: {en: uniform, pt: uniforme}
unit_words: [uniform, uniforme, set, conjunto, kit]
brief:
  en: The welders and fitters at your plant need new uniforms before the safety audit. The clothes are washed hard every week.
  pt: Os soldadores e montadores da sua fábrica precisam de uniformes novos antes da auditoria de segurança. As roupas passam por lavagem pesada toda semana.
price: 86
rounds: 10

supplier:
  name: {en: Ironthread Workwear, pt: Fio Forte Uniformes}
  limit: [67, 68.5, 70, 71.5, 83.5]
  priorities: [delivery, payment, volume]
  patience: 3

alternatives:
  - name: {en: An importer, pt: Uma importadora}
    price: 69
    extra: [8.5, 12, 15]
    extra_for: {en: duty and freight, pt: imposto e frete}
  - name: {en: A sewing cooperative, pt: Uma cooperativa de costura}
    price: 74
    extra: [4, 7.5, 10]
    extra_for: {en: safety testing, pt: ensaios de segurança}
  - name: {en: Last year's supplier, pt: O fornecedor do ano passado}
    price: 77
    extra: [1.8, 2.2]
    extra_for: {en: embroidery, pt: bordado}

terms:
  payment:
    opening: 30
    options:
      0: {buyer: 1.4, supplier: -4.0}
      15: {buyer: 0.7, supplier: -2.0}
      60: {buyer: -1.2, supplier: 1.9}
  delivery:
    opening: 40
    options:
      25: {buyer: -0.7, supplier: 1.7}
      50: {buyer: 0.8, supplier: -2.2}
      60: {buyer: 1.6, supplier: -4.4}
  warranty:
    opening: 6
    options:
      3: {buyer: 1.3, supplier: -1.1}
      12: {buyer: -0.9, supplier: 1.8}
      18: {buyer: -1.4, supplier: 4.0}
  volume:
    opening: 600
    options:
      450: {buyer: -0.6, supplier: 1.6}
      800: {buyer: 0.8, supplier: -2.1}
      1000: {buyer: 1.6, supplier: -4.2}

claims:
  cotton_prices:
    label: {en: Cotton prices, pt: Preço do algodão}
    says: {en: Cotton has gone up sharply since the drought., pt: O algodão subiu muito desde a seca.}
    if_true: {en: "Here are the weaver's invoices, before and after.", pt: "Aqui estão as notas da tecelagem, de antes e de depois."}
    if_false: {en: "It has, but our contract with the weaver froze our price.", pt: "Subiu, mas o contrato com a tecelagem congelou o nosso preço."}
    keywords: [cotton, drought, raw material, algodao, materia prima]
  flame:
    label: {en: Flame resistance, pt: Tecido antichama}
    says: {en: The fabric is certified flame-resistant for life., pt: O tecido tem certificação antichama permanente.}
    if_true: {en: "Here is the certificate. The protection is in the fibre itself.", pt: "Aqui está o certificado. A proteção está na própria fibra."}
    if_false: {en: "It is certified, but with a cheaper coating that has to be renewed.", pt: "É certificado, mas com um tratamento mais barato, que precisa ser renovado."}
    keywords: [flame, fire, fireproof, retardant, fr, antichama, chamas, a chama, anti chama, fogo, retardante]
  lowest_price:
    label: {en: Nobody pays less, pt: Ninguém paga menos}
    says: {en: No customer of ours pays less than this., pt: Nenhum cliente nosso paga menos do que isto.}
    if_true: {en: "Here are our latest standard orders, all at list price.", pt: "Aqui estão nossos últimos pedidos padrão, todos a preço de tabela."}
    if_false: {en: "I see you found the public tender. Yes, the city pays much less.", pt: "Vejo que você achou a licitação. Sim, a prefeitura paga bem menos."}
    keywords: [pays less, better rate, better price, your customers, seus clientes, cheaper than us, better deal than, menor preco que, mais barato que, pay less than, paying less, nobody pays, no one pays, no customer, other customers, other clients, paga menos, pagam menos, ninguem paga, nenhum cliente, outros clientes]
  football:
    label: {en: Football sponsor, pt: Patrocínio do time}
    says: {en: We sponsor the local football team., pt: Patrocinamos o time de futebol da cidade.}
    if_true: {en: Our name is on the shirts. They lost again on Sunday., pt: Nosso nome está na camisa. Perderam de novo no domingo.}
    keywords: [football, soccer, sponsor, local team, futebol, patrocin]
  designer:
    label: {en: Famous designer, pt: Estilista famoso}
    says: {en: The cut is by a well-known designer., pt: O corte é de um estilista conhecido.}
    if_true: {en: Here is the signed sketch. Note the pockets., pt: Aqui está o croqui assinado. Repare nos bolsos.}
    keywords: [designer, stylist, estilista]

risks:
  shrinking:
    label: {en: Shrinking and fading, pt: Encolher e desbotar}
    clue: {en: The sample came back from your laundry a little tight and pale., pt: A amostra voltou da lavanderia um pouco justa e mais clara.}
    calm: {en: The sample came back from your laundry unchanged., pt: A amostra voltou da lavanderia igual.}
    admits: {en: "Some lots shrink after months of hot washing, when the standard warranty is over.", pt: "Alguns lotes encolhem após meses de lavagem quente, quando a garantia padrão já acabou."}
    loss: 5.5
    cover: {term: warranty, value: 12}
    keywords: [shrink, shrunk, fade, faded, fading, wash, washed, washes, their colour, their color, perder a cor, perde a cor, washing, laundry, encolh, desbot, lavag, lavar, lavad, lavanderia]
  subcontractor:
    label: {en: Outsourced sewing, pt: Costura terceirizada}
    clue: {en: "On your visit, the workshop seemed far too small for its orders.", pt: "Na sua visita, a oficina pareceu pequena demais para os pedidos."}
    calm: {en: "On your visit, every stage was sewn in their own workshop.", pt: "Na sua visita, todas as etapas eram costuradas na oficina deles."}
    admits: {en: Standard orders go to outside workshops that we do not inspect. Rush orders we sew ourselves., pt: Os pedidos normais vão para oficinas de fora que não fiscalizamos. Os urgentes nós mesmos costuramos.}
    loss: 5
    cover: {term: delivery, value: 25}
    keywords: [subcontract, outsourc, workshop, third part, in house, sew, sewing, sews, terceir, subcontrat, oficina, faccao, faccoes, costur]
  sizes:
    label: {en: Wrong sizes, pt: Tamanhos errados}
    clue: {en: The samples marked large and medium measure the same., pt: As amostras marcadas como G e M têm a mesma medida.}
    calm: {en: Every sample matches the size chart., pt: Todas as amostras batem com a tabela de medidas.}
    admits: {en: "Labels do get mixed up, and exchanges drag once we have been paid.", pt: "As etiquetas às vezes se misturam, e as trocas se arrastam depois do pagamento."}
    loss: 5
    cover: {term: payment, value: 60}
    keywords: [sizes, larges, smalls, mediums, too small, too big, mislabel, tamanho trocad, grade, sizing, wrong size, dont fit, not fit, tamanhos, tamanho errad, numerac, medidas, nao servi]
  headcount:
    label: {en: Staff cuts, pt: Corte de pessoal}
    clue: {en: Your plant manager is thinking of closing the night shift., pt: A gerência da sua fábrica estuda fechar o turno da noite.}
    calm: {en: Your plant expects to keep all its shifts next year., pt: Sua fábrica deve manter todos os turnos no ano que vem.}
    admits: {en: "Embroidered uniforms cannot be returned. If your staff shrinks, you keep the surplus.", pt: "Uniforme bordado não tem devolução. Se a sua equipe diminuir, a sobra fica com você."}
    loss: 4.8
    cover: {term: volume, value: 450}
    keywords: [headcount, fewer people, fewer staff, fewer workers, people go, cut jobs, job cuts, our staff, enxug, menos funcionario, menos gente, mandar gente embora, funcionarios, layoff, lay off, laid off, downsiz, cut staff, staff cut, redundanc, workforce, night shift, demiss, demit, de pessoal, quadro, cortar funcionario, reduzir a equipe, turno da noite]
