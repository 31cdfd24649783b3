command-ask = Perguntar sobre o trabalho dos seus alunos
command-archive = Adicionar ou remover documentos para o /ask

## Asking

archive-how =
    🗂 <b>Pergunte ao acervo</b>
    Eu pesquiso as lições, partidas e negociações dos seus alunos, e os seus próprios documentos. Cada achado vem com uma citação.

    Escreva sua pergunta agora. Por exemplo:
    <i>Quais alunos vivem confundindo os tempos do passado, e onde?</i>
archive-no-model = O /ask precisa de um modelo de linguagem, e nenhum foi configurado. Quem administra o tutor pode indicar um em TUTORBOT_MODEL.
archive-question-too-long = A pergunta deve ter menos de { $most } caracteres. Textos maiores podem entrar como documento: /archive
archive-started = 🔎 Pesquisando no acervo. Pode levar alguns minutos, e você pode fazer outras coisas enquanto isso.
archive-progress =
    ⏳ Etapa { $turn }, em { $total ->
        [one] 1 documento
       *[other] { $total } documentos
    }{ $asked ->
        [0] …
       *[other] . Leituras feitas: { $done } de { $asked }.
    }
archive-finished = 🔎 A pesquisa terminou.
archive-busy = Ainda estou na sua última pergunta. Espere a resposta ou cancele, e depois pergunte de novo.
archive-cancelled = Pesquisa cancelada. Mande /ask quando quiser.
archive-already-ended = Essa pesquisa já terminou.
archive-erased = Descartei essa pesquisa: ela foi cancelada, ou os dados de alguém nela foram apagados. Você pode usar /ask de novo.
archive-empty = Ainda não há nada para pesquisar. Os registros aparecem conforme seus alunos praticam, e você pode adicionar documentos com /archive.
archive-too-large = Isso pesquisaria mais de { $megabytes } MB de registros, o máximo para uma pergunta.
archive-narrow =
    { $classes ->
        [0] Coloque os alunos em turmas, com /newclass, e você poderá perguntar sobre uma de cada vez.
       *[other] Toque em uma turma, ou digite o nome dela, e eu faço a mesma pergunta só sobre essa turma. Parte de um nome, como "5º ano", pega todas as turmas que a têm.
    }
archive-no-such-class = Nenhuma turma tem isso no nome.
archive-only-documents = 📚 Só os meus documentos
archive-gone = Essa resposta não está mais salva. As respostas ficam guardadas por { $days ->
        [one] 1 dia
       *[other] { $days } dias
    }, ou até os dados de alguém nelas serem apagados. Você pode usar /ask de novo.
archive-button-cancel = ✖ Cancelar
archive-button-retry = 🔁 Tentar de novo
archive-button-another = 🔎 Fazer outra pergunta
archive-button-unread = 📭 Não lidos
archive-button-calls = 🧮 Chamadas e custo
archive-button-trace = 🧾 Registro completo

## The answer

archive-stopped-turns = ⚠️ Incompleta: a pesquisa esgotou as etapas. Uma pergunta mais específica pode ajudar.
archive-stopped-subcalls = ⚠️ Incompleta: a pesquisa esgotou as leituras. Uma pergunta mais específica pode ajudar.
archive-stopped-cost = ⚠️ Incompleta: a pesquisa atingiu o limite de gasto. Uma pergunta mais específica pode ajudar.
archive-stopped-time = ⚠️ Incompleta: o tempo da pesquisa acabou. Uma pergunta mais específica pode ajudar.
archive-stopped-budget = ⚠️ Sem resposta: a verba de hoje da escola para o modelo acabou. Pergunte de novo amanhã.
archive-stopped-model = ⚠️ Sem resposta: o modelo não respondeu ({ $error }). Se acontecer de novo, quem administra o tutor pode verificar com <code>tutorbot doctor</code>.
archive-stopped-sandbox = ⚠️ Sem resposta: não foi possível rodar a pesquisa ({ $error }). Quem administra o tutor pode verificar com <code>tutorbot doctor</code>.
archive-failed-calls =
    ⚠️ Incompleta: { $count ->
        [one] 1 leitura falhou ou foi cortada
       *[other] { $count } leituras falharam ou foram cortadas
    }, então podem faltar achados.
archive-no-answer = O modelo não chegou a uma resposta.
archive-nothing-found = Nada foi encontrado.
archive-in-file =
    📎 { $count ->
        [0] A resposta inteira está no arquivo.
        [one] A resposta inteira está no arquivo.
       *[other] Todas as { $count } linhas estão no arquivo.
    }
archive-verified = citação encontrada
archive-not-found = esta citação não está nesse documento
archive-no-document = esse documento não existe
archive-no-evidence = nenhuma evidência foi dada
archive-within =
    { $count ->
        [0] 📚 Só os seus documentos foram pesquisados.
        [one] 🏫 Dos alunos, só a turma { $names } foi pesquisada.
       *[other] 🏫 Dos alunos, só { $count } turmas foram pesquisadas: { $names }
    }
archive-evidence = 🔍 Citações encontradas nos documentos: { $verified } de { $count }. As conclusões são do modelo.
archive-no-rows = ⚠️ Esta resposta não cita nenhum documento, então nada nela foi conferido.
archive-unread =
    { $count ->
        [0] 📬 Nenhum documento ficou sem leitura.
       *[other] 📭 Documentos que nenhum modelo leu: { $count } de { $total } ({ $types }).
    }
archive-partly-read = ✂️ Lidos só em parte: { $count }.
archive-withheld =
    🔒 O que { $count ->
        [one] 1 aluno escreveu
       *[other] { $count } alunos escreveram
    } ficou de fora, por falta de consentimento.
archive-skipped =
    🚫 { $count ->
        [one] 1 arquivo foi ignorado
       *[other] { $count } arquivos foram ignorados
    }: { $reason }.
archive-spent =
    🧮 { $calls ->
        [one] 1 chamada ao modelo
       *[other] { $calls } chamadas ao modelo
    } · { $cost } · { $seconds } s
archive-cost = custo { $amount }
archive-no-cost = sem preço
archive-lesson-log = Diário de estudo, { $month }
archive-lesson-day = corrigidos { $graded }, com nota máxima { $perfect }, abaixo da metade { $poor }
archive-enrolment = Matrícula
archive-in-class = Está na turma { $name }
archive-type-enrolment = matrículas
archive-type-lesson_log = diários de estudo
archive-type-language_mistakes = erros de idioma
archive-type-chess_game = partidas de xadrez
archive-type-negotiation = negociações
archive-type-text = arquivos de texto
archive-type-markdown = arquivos Markdown
archive-type-csv = tabelas
archive-type-spreadsheet = planilhas
archive-type-pdf = PDFs
archive-own-words = Nas próprias palavras:
archive-passage = Linha { $number } de { $total }
archive-list-unread = Nenhum modelo leu estes
archive-list-partly-read = Lidos só em parte
archive-list-skipped = Arquivos ignorados
archive-rest-in-file = … O resto está no arquivo.
archive-levels = Em cada nível
archive-level =
    Nível { $depth }: { $calls ->
        [one] 1 chamada
       *[other] { $calls } chamadas
    }
archive-tree = Chamada por chamada
archive-call-turn = Etapa { $number }
archive-call-last = Última extração
archive-call-llm = Leitura { $number }
archive-call-rlm = Ajudante { $number }
archive-more-calls = … e mais { $count } no registro completo
archive-usage = { $read } → { $written } tokens · { $cost } · { $seconds } s
archive-seconds = { $seconds } s
archive-about-trace = Todas as chamadas, com o código que rodou e o que ele imprimiu. Nas chamadas, as pessoas aparecem com os pseudônimos que o modelo viu.
archive-file-answer = resposta
archive-file-unread = nao-lidos
archive-file-calls = chamadas
archive-file-trace = registro
archive-sheet-rows = Linhas
archive-sheet-about = Sobre
archive-column-group = Grupo
archive-column-quote = Citação
archive-column-source = Documento
archive-column-check = Conferência

## Documents

archive-my-documents = 📚 Meus documentos
archive-documents =
    📚 { $count ->
        [0] Você ainda não tem documentos
        [one] Você tem 1 documento
       *[other] Você tem { $count } documentos
    }
archive-how-to-add =
    Para adicionar, envie agora: PDF, Excel, CSV, texto ou Markdown.
    Só o seu /ask pesquisa neles. O modelo os lê com os nomes dos seus alunos ocultos, então adicione só o que você pode compartilhar com ele.
archive-added = 📚 Adicionei <b>{ $name }</b>. Envie outro, ou pergunte sobre ele com /ask.
archive-already-added = Você já tem este documento, como <b>{ $name }</b>.
archive-not-added = Não consegui adicionar <b>{ $name }</b>: { $reason }.
archive-full = Não consegui adicionar <b>{ $name }</b>: seus documentos passariam de { $megabytes } MB. Remova alguns com /archive.
archive-confirm-remove = Remover <b>{ $name }</b>?
archive-removed = <b>{ $name }</b> foi removido.
archive-button-remove = 🗑 Remover
archive-button-keep = Manter
archive-unreadable-format = não é PDF, planilha, texto nem Markdown (salve como PDF)
archive-unreadable-large = grande demais (divida em arquivos menores)
archive-unreadable-binary = o conteúdo não é texto (salve de novo em UTF-8)
archive-unreadable-empty = não há texto nele
archive-unreadable-locked = o arquivo está criptografado (salve uma cópia sem senha)
archive-unreadable-damaged = o arquivo está danificado (exporte de novo)
archive-unreadable-scan = o PDF só tem imagens (passe antes por um reconhecimento de texto)
archive-unreadable-link = é um link que sai da pasta
archive-unreadable-access = não foi possível abrir
