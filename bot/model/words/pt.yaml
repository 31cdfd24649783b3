# The kinds of word in a narration; see bot/model/clauses.py. Model-written. `_` joins a phrase.

# Say nothing by themselves.
glue: >-
  a_cada_dia abriu_uma_nova absolutamente afinal agora ah aí ainda ainda_mais além ali aliás ao_seu_total
  apenas_um_exercício apesar após aquela aquelas aquele aqueles aqui aqui_de_novo aquilo às_vezes assim assim_mesmo até
  através baita bastante bem cá cada_vez_mais certamente certeza claramente com com_tudo comigo como completamente
  consigo contigo contra contudo cujo da_próxima_vez daí daquela daquelas daquele daqueles de de_bola de_uma_só_vez
  de_uma_vez definitivamente dela delas dele deles desde dessa dessa_vez dessas desse desses desta desta_vez deste
  dia_após_dia dia_um_outra_vez diante disso disto dizer durante e é efetivamente ei eis ela elas ele eles em em_folha
  embora enfim enorme enquanto então entre entretanto era eram essa essas esse esses esta está estamos estão estar estas
  estava este esteja estes esteve estive estiver estou eu exatamente extremamente faz fez finalmente fiz foi foram fosse
  fui gente grande grandes há havia hein hoje houve inglês isso isto já junto justamente la lá lá_vai las lhe lhes lo
  logo_logo los mais_cedo mais_um_passo mais_uma_palavra mas me mesma mesmas mesmo mesmos meus minhas muita muitas muito
  muito_mais muitos na_próxima na_próxima_vez nada_de_mais nada_mal não_só naquela naquele naquilo né nela nele nessa
  nessas nesse nesses nesta nestas neste nestes nisso nisto nós nossas nossos o_quanto o_que_mais obviamente
  oficialmente oi olá onde ou para para_a_próxima para_depois pequena pequenas pequeno pequenos pode_manter
  pode_se_orgulhar pois por por_cada_um por_vez porém porque portanto português pra pra_próxima pras pro pros
  provavelmente próxima_vez quais qual quando_der quando_puder quando_quiser quando_você_estiver quando_você_puder
  quando_você_quiser quanta quantas quanto quantos que quê quem quer rapidamente realmente são se seja sejam sem_dúvida
  sem_falhar sem_faltar sem_parar sendo ser si sido significa sim simplesmente só sob sobre sobretudo somos sou super tá
  tal talvez também tanta tantas tanto tantos tão te têm tem_dono temos tendo tenha tenho ter teu teus teve tido tinha
  toda_a_diferença toda_a_prática toda_a_sua_dedicação toda_essa todo_dia todo_esse todo_mundo todo_o_esforço
  todo_o_seu_esforço todos_nós todos_os_dias totalmente tua tuas tudo_em_dia tudo_graças tudo_isso um_pouco um_só
  um_único vai_começar vai_direto vai_manter vai_para vai_pra vai_pro vão_para vêm_e_vão ver_de_novo verdade vez você
  você_de_novo

# Point to a thing.
definite: >-
  a à ao aos as às da das do dos meu minha na nas no nos nossa nosso num numa o os pela pelas pelo pelos

# Bring in a thing.
articles: >-
  mais_um mais_uma outra outro seu seus sua suas um uma umas uns

# Open a simile or an exclamation, whose things are only figures of speech.
asides: >-
  como_um como_uma é_como feito_um feito_uma igual_a que_nem você_é_um você_é_uma

# Would weaken or widen a reward, but are harmless elsewhere.
hedges: >-
  algum alguma ambas ambos antes apenas de_novo jamais nada não nem nenhum nenhuma ninguém novamente nunca perto pouca
  pouco qualquer quando quase sem sempre toda todas todo todos tudo

# Hand over the thing that follows.
gives: >-
  além_de aproveitar aqui_está aqui_vai conheça curtir dá dar dê deu escolher ganhar garantir incluir junto_com levar
  merecer oferecer receber render separar tem toma traz trazer trouxe valer vem_com

# Hand over the thing that came before.
yours: >-
  é_seu é_sua para_você pra_você são_seus são_suas te_espera toda_sua todo_seu todos_seus

# Count, compare, allow or promise.
operators: >-
  a_mais aberta abertas aberto abertos abre abrem abrir abriu algumas alguns breve cada caso deixa deixam depois deve
  devem em_vez extra falta faltam gastar irá irão logo mais mais_do_que mais_que mais_rápido menos mesmo_que mesmo_se
  outras outros par perde perder perdeu pode podem poderá poderia por_dia possa poucas poucos precisa precisam primeira
  primeiro próxima próximas próximo próximos pula pular pule quiser restante resto rumo salto será serão seria
  suficiente terá total última últimas último últimos única único vai várias vários

# Show that a clause is about effort, learning or feeling.
warm: >-
  a_pena abraço acender acontecer acreditar admiração admirar admirável adorar aff afiado agradecer ajuda ajudar ajustar
  ajuste alegrar alegre alegria alicerce alimentar amanhã_tem_mais amar ambição amigo animação animado animador animar
  ânimo anotar apareceu_de_novo aperfeiçoar aplauso aplicado aprender aprendiz aprendizado aprendizagem aprimorar
  arrasador arrasar arriscar assim_amanhã assimilar até_amanhã até_o_fim até_o_final atenção atento atitude atrapalhar
  avançar avanço aventura bacana base batalhar beleza belo bem_vinda bem_vindo boa bola_pra_frente bom bom_dia bonito
  bons bora bravo brilhante brilhar brilho brotar calma calmo caminhada caminho_certo cansado capacidade capaz
  caprichado caprichar capricho caprichosa caprichoso caramba carinho celebrar cérebro charada chateado chatear
  chave_de_ouro chega_lá chegamos chegar_lá começar começo comemoração comemorar comemorativo comparar complicado
  compreender compreensão comprometimento compromisso concentração concentrar conferir confiança confiante confiar
  confundir confusão conhecer conhecimento conquista consegue conseguir consiga consistência consistente constância
  constante constrói construir contagiante contente continuar coragem corajoso craque crescer crescimento cuidado
  cuidadoso cultivar cumprimentar curiosidade curioso danado de_cada_vez de_novo_amanhã de_volta_aos_trilhos decorar
  dedicação dedicada dedicado dedicar delícia delicioso demais demonstrar desafiador desafio desanimar descoberta
  descobrir desempenho desenvoltura desistir deslize determinação determinado difíceis difícil dificuldade diga digno
  disciplina disposição diversão divertido domínio eba eita elogiar elogio em_vão embalado embalo emocionado emocionante
  empenhar empenho empolgante empolgar encantado encantar encarar enfrentar enganar engano ensaiar ensinar entender
  entendimento entusiasmado entusiasmo erguer errar errinho erro escapar escorregão escorregar esforçada esforçado
  esforçar esforço especial esperto espetacular espiada esplêndido esquecer esquentar estar_pronto estratégia estreia
  estudioso evolução evoluir excelente exemplar exercício_rapidinho exercício_rápido exercitar extraordinário fácil
  facilidade falar familiar fantástico faz_diferença faz_parte fazem_parte fazer_diferença felicidade feliz fenomenal
  fera festejar firme firmeza fixar florescer fluência fluente focar foco fôlego força formidável fortalecer forte
  frente frustração frustrar fruto funcionar garra gostar gostoso grafia gratificante gravar grudar guardar guerreiro
  habilidade hábito hesitar ih imaginar importante importar impressionante impressionar incríveis incrível indo_longe
  insistir inspiração inspirador inspirar inteligente intuição investir iupi jeito joia jornada legal leia lembrança
  lembrar ler levantar leveza lindeza lindo louvável mais_confiante mais_fáceis mais_fácil mais_forte mais_importa
  mais_importante mais_leve mais_longe mandou maravilha maravilhoso massa medo melhorar memória memorizar mente merecido
  método mostrar motivação muito_perto na_trave não_desistir não_desistiu não_faz_mal não_perca_o_ânimo não_tem_problema
  natural naturalidade nervoso normal notar notável nunca_desistir oba obrigado observar obstáculo olha olhada olhar opa
  oportunidade ops orgulhar orgulho orgulhoso ortografia ótimo ótimo_dia ouça ouvir paciência paciente paixão
  palavra_agora_é_sua palavra_é_sua palavra_já_é_sua palmas parabenizar parabéns passo pegadinha pegando_fogo pensar
  perceber perseverança persistência persistente persistir pertinho pique ponta_da_língua positivo potencial poxa
  prática praticar prazer precisão preocupar pressa problema produtivo progredir progresso promissor pronúncia
  pronunciar prova provar próxima_vai puxa puxado que_conta que_dia que_tal querido raciocinar raciocínio receio
  recomeçar recomeço recompensador reconhecer refletir reforçar regar relaxar relembrar reparar repare repetição repetir
  repita respirar resultado retorno rever revisar ritmo rotina sabe sabedoria saber satisfação satisfeito seguir
  segurança sei sem_desistir sem_perder_a sem_perder_o sem_pressa sem_pressão sem_problema sem_problemas semente
  sempre_volta sempre_voltando sensacional sentir show show_de_bola siga significativo sinal sinta sorria sorrir sorriso
  sorte sucesso superação superar sussurrar tambor tcharam tempinho tenacidade tentar tentar_de_novo tentativa
  tente_de_novo tirar_o_chapéu toca_aqui tombo top torcer torcida torço trabalho traduzir traiçoeiro tranquilidade
  tranquilo treinar treino triste tropeçar tropeço tudo_bem tudo_certo uau ufa uhu uhul uhuu um_exercício uma_nova
  único_exercício útil vai_longe vale_a_pena vale_ouro valer_a_pena valeu valeu_a_pena valioso valor vamos veja vejo ver
  vergonha vibrar vinda visualizar vitória viva voar você_acerta você_pega voltar_amanhã volte_amanhã vontade xi

# Harmless beside a fact or a warm word, but no ground for a clause.
plain: >-
  abastecer abocanhar abraçar absoluto acabar ação acento acertar acerto acervo aceso achar acima acompanhar
  acontecimento acordar acostumar acrescentar acumular adiante adição adicionar adjetivo adquirir adulto agarrar
  agradável água aguardar alcançar alegremente algo alguém alongar alto altura aluno alvo ampliar andamento andar
  anterior antigo apagar aparecer apoiar apresentar arder arrematar artigo assegurar associar atingir ativa atividade
  ativo atleta atrás atual aula aumentar ausência bagagem baixo balançar básico bastar bastou bater belíssimo bloco bobo
  boca bolso botar braço buscar buscávamos cabeça cair caiu calor calorzinho caminhar caminho cansar cantar canto cara
  carimbar carregar cartão cartões causa cedo cena centro certeiro certo céu chama chamar chance charmoso chegada chegar
  chegaram cheio chute cintilante claro coberto cobre cobrir cobriu cofrinho coisa coleção colher colocar combinar
  companhia compasso completar completo comprovar comum concluído concluir conduzir conexão confirmar confortável
  conquistar consecutivo conservar conta contar contexto contínuo conversa conversar coração coroar corpo corredor
  correr correto corrida corrigir costas costumar cotidiano cravar crescente crescido criança criar cristais cristal
  cuidar cume cumprido cumprimento cumprir curto curva dado dança dançar dando dão daqui dedo degrau deixar deixou
  demorar dentro deram desanime descansar descolar deslizar destacar destaque detalhe devagar dever dia diálogo diário
  dica diferença diferente digitação digitar direção direitinho direito direto disse dito diz dizem dizendo dizia
  dobradinha dominar dono dormir durar dúvida educado efeito elegante elevar embolsar emplacar empurrão empurrar
  encaixar encerrar encher encontrar energia engatar engordar engraçado ensolarado entrar entregar errado escada escalar
  escolha escrever escrita escrito escutar espalhar espanar especialmente espera esperar esquentando essência essencial
  estavam estender esticar estilo estrada estragar estranho estudar estudo etapa evidente exato exemplo exercício exibir
  exigir experiência experimentar explicar expressão faça façanha faço faísca faiscar fala falante falhar faltar faltava
  faltavam fantasticamente faturar favor fazendo fazer fechar feita feito ferver ficar fiel fim final finalizar fique
  firmar firmes fizeram florir fofo fogo for fora forma formar fórmula frase frequência fresco fresquinho friozinho
  fundamental fundo futuro ganharam garantidas garantido garantidos gelado gelo gênero gentil genuíno gigante gostaria
  gosto gota graças gramática grão guardado guiar haver honesto hora humano humor ideal ideia identificar idioma igual
  imenso impecável impulsionar impulso incentivo indo inesquecível ingrediente iniciar início ininterrupto instante
  intacta intacto inteirinho inteiro interesse intervalo ir janela janelinha jogada jogar juntar justo lado lançar lance
  leitura lembrado lembrete letra levaram leve lição ligação ligar ligeiro limpo língua linha liquidar lista longe longo
  lugar luz maior mandar maneira manhã mantém mantêm mantendo mantenha manter manteve mantido mão mãos marca marcante
  marcar marco maré medalha meio melhor merecidíssimo meta mim minutinho minutinhos missão mistura misturar momento
  morro motivo mover mudar mundo músculo nariz nascer nativo negócio nível noite nome notícia novidade novinho novíssimo
  novo nuvem objetivo ocasião oficial olho ombro onda opção ora orelha orgulhosamente ostentar ouvido padrão pagar pago
  palavra palpite papel papo parar parecer parecido páreo parte participar partida partir passado passar passinho pausa
  pé peça pedaço pedir pegada pegar peito pena pendurar pensamento perfeição perfeito pergunta período permanecer perna
  pertencer pessoa pico pilha pintar pista plantar pleno plural poder poderoso põe poeira ponta ponto pôr pôs possível
  posso posto pouquinho pousar precioso precisar preciso preparar presença presente preservar prestar processo procurar
  proeza professor prolongar pronto proteger protetor pulou pulsar puro puxar qualidade queimar queixo quente quentinho
  querer questão quis radiante raiz rapidinho rápido razão razoável real realizar receita recém recente rechear
  reconstruir recuperar regra regularidade relacionar reluzente renovar repertório representar resgate resgatou resolver
  responder resposta restar reta retomar retornar reunir revelar revisão rima ritmado robusto rodada rolar rosto rota
  rua rufar sabor saboroso sacada sacudir saem sai sair saiu saltar salvar salvo saudação saudável segredo segue seguem
  seguido seguinte segurar seguro selar semana semelhança sensação senso sentar sentido sentimento sentiu sequência
  sério sessão significado significar sílaba simples situação soar sobe sobem sobrar sobreviver sólido som soma somar
  sonho sortudo sossego sotaque sozinho suado suave subir subiu substantivo surgir surpreender sustentar tamanho tarde
  tarefa teimoso tempão tempo terminar termo tijolinho tijolo tilintar tinham tirada tirar tiver tocar tom tomar tornar
  trabalhar tradução traga transformar trazendo trilha triz trocar trouxeram truque turbinar tutorbot usar vá vão vê
  veio velocidade veloz vem vêm vencer vendo venha vento verbo verdadeiro vestir vezes viagem viajante vida vieram vindo
  vinha vir virar visita visitar visto vitorioso viu viver vivinho vivo vocabulário volta voltar vou voz xp

# Belong to a world of prizes, shops, ranks, privileges and dates, of which no everyday fact speaks.
never: >-
  a_caminho a_partir_de acessar acesso algo_especial almoço amanhã amuleto anteontem aprovação aprovado assinatura
  assunto automaticamente avançado avatar avisar azul baralho barra baú benefício boletim bolo borda brinde brinquedo
  bronze capitão capítulo categoria chapéu chocolate classe classificação classificar clube coisa_boa colega compensar
  competição comprar concurso convidar convite cor correio crédito cupom curso custar custo da_última_vez
  daqui_em_diante daqui_para_frente daqui_pra_frente das_minhas de_agora_em_diante de_boa desconto destravar
  dever_de_casa devolver dinheiro diploma direito_a diretor diretora dispensado dispensar disponíveis disponível divisão
  do_seu_nome doce domingo dos_meus dourado dragão elite em_seguida enviar equipe escudo especialista esperam_por_você
  exclusivo fama família fase férias festa fica_esquecido galeria ganha_algo garantia graça grátis gratuito grupo
  histórico ilimitado ingresso iniciante intermediário isento lembrancinha lendário leva_algo leva_alguma liberado
  liberar lição_anterior lição_passada liga loja mãe maioria marcada_como mascote média membro mimo minuto mistério
  misterioso modo módulo moldura multiplicar mural ninguém_mais o_dia_todo oculto ontem ouro ovo pacote página pai pais
  para_sempre pausada perdoado perdoar perfil permanente permissão permitir personagem pizza placar platina pódio
  por_conta_da por_letra por_minha_conta por_palavra posição pra_sempre prata premium privilégio próxima_lição quadro
  quase_todas quinzena raro recarregar recreio refazer relatório rende_mais rendem_mais repor reposto resgatar restaurar
  rival roleta roupa roxo sábado secreto segunda_chance selo semana_passada sorteio sorvete surpresa tabela tema
  tempo_extra time título tópico torneio travado turma unidade vaga vale_mais valem_mais valer_mais vantagem vem_aí
  vem_por_aí verde vermelho versão veterano vídeo vip visual zerar
