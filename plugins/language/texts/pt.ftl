help-language = 📚 Idiomas
command-learn = Uma lição curta de idioma
command-test = Faça o teste de um baralho
command-mistakes = Treine o que você errou
command-talk = Uma cena curta com as suas palavras
command-placement = Descubra o seu nível
command-decks = Cursos e baralhos
command-import = Crie um baralho com um arquivo ou uma lista
command-appeals = Respostas que os alunos dizem estar certas
key-learn = 📚 Aprender

## Exercises

exercise-number = Pergunta { $number }
exercise-again = 🔁 mais uma vez
exercise-choice = Escolha a tradução:
exercise-order = Toque nas palavras na ordem certa:
exercise-cloze = Digite a palavra que falta:
exercise-typed =
    { $language ->
        [en] Escreva em inglês:
        [pt] Escreva em português:
       *[other] Escreva a tradução:
    }
exercise-skipped = ⏭ Sem problema. A resposta é:
# What a learner may type in place of a button, parted by commas.
exercise-says-skip = pular, pula, passo, ?, não sei, eu não sei, n sei, ñ sei, sei não, sei lá, não lembro, não me lembro, esqueci, desisto, eu desisto, não faço ideia, nem ideia, skip, I don't know, I dont know
exercise-says-stop = parar, chega, sair, cancelar, encerrar, quero parar, stop
exercise-says-hint = dica, ajuda
exercise-asked =
    { $aside ->
        [hint] Aqui não tenho dica para dar. Arrisque uma resposta, ou pule.
        [stray] Isso não parece uma resposta, então não contei.
       *[question] Arrisque uma resposta, ou pule, que eu mostro a certa.
    }
exercise-narrowed = É uma destas duas.
exercise-over = Esse já passou. Estamos aqui:
graded-right =
    { $turn ->
        [0] ✅ Certo!
        [1] ✅ Isso!
        [2] ✅ Isso mesmo!
       *[other] ✅ Acertou!
    }
graded-close =
    { $slip ->
        [accent] 🟡 Quase! Atenção ao acento:
        [apostrophe] 🟡 Quase! Atenção ao apóstrofo:
        [spacing] 🟡 Quase! Atenção aos espaços:
       *[typo] 🟡 Quase! Atenção à grafia:
    }
graded-wrong = ❌ Não foi desta vez. A resposta é:

button-hint = 💡 Dica
button-skip =
    { $mode ->
        [placement] 🤷 Não sei
       *[other] ⏭ Pular
    }
button-stop = ⏹ Parar
button-resume = ▶️ Voltar à pergunta
button-undo = ⌫ Desfazer
button-explain = 🔎 Explicar “{ $answer }”
button-appeal = ✋ Minha resposta estava certa

## Lessons

unit-title = Unidade { $number }: { $title } ({ $level })
lesson-new = ✨ Novidades de hoje:
lesson-review = 🔁 Vamos ver do que você se lembra.
lesson-extra = 🎉 O estudo de hoje está feito, então este é um treino extra.
lesson-backlog =
    🔁 Vamos pôr tudo em dia com calma, no máximo { $most } revisões por dia. { $count ->
        [one] Mais uma pode ficar para amanhã.
       *[other] As outras { $count } podem ficar para os próximos dias.
    }
lesson-resumed = Vamos continuar de onde você parou.
lesson-stopped = ⏹ Paramos. Tudo o que você respondeu está salvo.
lesson-over = Essa lição já acabou. Vamos fazer outra?
test-opening =
    📝 <b>Teste: { $name }</b>
    { $count ->
        [one] Uma pergunta
       *[other] { $count } perguntas
    }, sem dicas.
mistakes-opening =
    🩹 <b>Seus erros: { $name }</b>
    { $count ->
        [one] Uma coisa
       *[other] { $count } coisas
    } para acertar.
mistakes-none = 🌟 Você não tem erros para treinar.
placement-opening =
    🧭 <b>Descubra o seu nível: { $name }</b>
    São umas dez perguntas. Algumas são difíceis, então “Não sei” também é uma boa resposta.
placement-done = 🧭 Seu lugar é a <b>unidade { $unit }: { $title }</b> ({ $level }). Todas as unidades continuam abertas em /decks.
summary-title =
    { $mode ->
        [test] 🏁 <b>Teste concluído!</b>
        [mistakes] 🏁 <b>Treino concluído!</b>
       *[other] 🏁 <b>Lição concluída!</b>
    }
summary-score = Acertos: { $right } de { $total }
summary-close = { $count } por pouco
summary-missed = Vale a pena rever:
summary-left =
    { $count ->
        [0] Por hoje, não há mais revisões aqui.
        [one] Falta uma revisão para hoje.
       *[other] Faltam { $count } revisões para hoje.
    }

button-next = ▶️ Próxima lição
button-lesson = 📚 Lição de hoje
button-review = 📚 Revisar agora
button-start = ▶️ Começar por aí
button-learn = 📚 Aprender
button-test = 📝 Teste
button-test-more = 📝 Outro teste
button-unit-more = ▶️ Mais desta unidade
button-mistakes = 🩹 Meus erros
button-placement = 🧭 Descobrir meu nível
button-instead = 🔄 Mudar para { $name }
button-decks = 🗂 Cursos e baralhos
button-due = 🔁 { $name } ({ $count })
button-units = 📖 Unidades
button-export = 📤 Exportar
button-delete = 🗑 Apagar
button-keep = Manter

## Explanations and appeals

explain-given = Você respondeu: { $given }
explain-example = Por exemplo: { $sentence }
explain-others = Também vale: { $others }
appeal-sent = ✋ Enviei sua resposta ao seu professor e aviso quando ele responder.
appeal-kept = ✋ Guardei sua resposta para um professor avaliar.
appeal-own = ✅ De agora em diante, “{ $given }” vale como resposta certa.
appeal-already =
    { $state ->
        [accepted] ✅ Essa resposta já foi aceita.
        [declined] Seu professor já viu essa resposta, e ela fica como estava.
       *[open] ✋ Essa resposta está esperando o seu professor.
    }
appeal-too-many = Seu professor já tem { $most } respostas suas para ver. Vamos esperar por elas primeiro.
appeal-request =
    ✋ <b>{ $name }</b> diz que esta resposta estava certa.
    Pergunta: { $prompt }
    Esperado: { $expected }
    Resposta: <b>{ $given }</b>
appeal-accepted = ✅ “{ $given }” agora vale para “{ $prompt }”, para todos.
appeal-declined = ❌ A resposta “{ $given }” foi recusada para “{ $prompt }”.
appeal-told-accepted = 🎉 Seu professor concorda: “{ $given }” vale para “{ $prompt }”. Agora vale para todos.
appeal-told-declined = Seu professor viu “{ $given }”. Para “{ $prompt }”, a resposta continua sendo <b>{ $expected }</b>. Valeu por perguntar!
appeals-none = Não há respostas esperando por você.
button-accept = ✅ Aceitar para todos
button-decline = ❌ Recusar
button-next-appeal = ▶️ Próxima resposta

## Role-plays

talk-opening =
    🎭 <b>{ $scene }</b>
    { $language ->
        [en] Responda em inglês, com frases inteiras.
        [pt] Responda em português, com frases inteiras.
       *[other] Responda com frases inteiras.
    } Pode inventar! Tente usar estas palavras:
talk-help =
    { $language ->
        [en] 💡 Responda em inglês, com qualquer frase curta.
        [pt] 💡 Responda em português, com qualquer frase curta.
       *[other] 💡 Responda no idioma da cena, com qualquer frase curta.
    } Aqui pode errar.
talk-used = ✅ Você usou <b>{ $word }</b>!
talk-left = Falta usar em uma frase: { $words }
talk-all-used = 🌟 Você usou todas as palavras.
talk-go-on = 🎭 Pode continuar, é a sua vez!
talk-done = 🏁 <b>Fim da cena!</b> Palavras usadas: { $count } de { $total }
talk-unused = Para a próxima vez: { $words }
button-talk = 🎭 Fazer uma cena
button-talk-end = ⏹ Encerrar a cena
button-talk-freely = 💬 Deixar a IA improvisar

## Decks

decks-title = 🗂 <b>Cursos e baralhos.</b> Escolha um ou crie o seu com /import.
deck-unknown = Não encontrei um baralho chamado “{ $name }”.
deck-gone = Esse baralho não está mais aqui. Veja os que estão em /decks.
deck-standing =
    📚 <b>{ $name }</b>
    Já vistos: { $seen } de { $size } · Bem sabidos: { $strong } · Para revisar hoje: { $due }
course-units =
    { $count ->
        [one] Uma unidade
       *[other] { $count } unidades
    }, do { $first } ao { $last }.
units-title = 📖 <b>{ $name }</b>: escolha uma unidade para estudar.
deck-exported = 📤 { $name }. Edite e envie de volta para atualizar o baralho.
deck-delete-ask = Apagar o baralho <b>{ $name }</b>?
deck-deleted = 🗑 O baralho <b>{ $name }</b> foi apagado.

import-how =
    📥 Envie um arquivo com as palavras em uma coluna e as traduções na outra: Excel, CSV, texto ou Anki.

    Ou cole uma lista, com o nome do baralho em cima:
    <code>Animais
    cachorro - dog
    gato - cat</code>
import-default-name = Minhas palavras
import-reading = 📥 Lendo o seu arquivo…
import-which-front = 📥 <b>{ $name }</b> tem várias colunas. Qual delas eu mostro como pergunta?
import-which-back = E qual delas tem a resposta?
import-column = Coluna { $number }
import-done =
    📥 <b>{ $name }</b>: { $count ->
        [one] 1 cartão
       *[other] { NUMBER($count, useGrouping: 0) } cartões
    }.
import-private = Só você vê este baralho.
import-shared = Todos na escola podem estudar com ele.
import-updated = Atualizado, com todo o progresso mantido. Novos: { $added } · Já existiam: { $kept } · Retirados: { $removed }
import-merged =
    { $count ->
        [one] 1 linha trouxe outra tradução de um cartão, e as duas valem.
       *[other] { NUMBER($count, useGrouping: 0) } linhas trouxeram outras traduções de um cartão, e todas valem.
    }
import-skipped =
    { $count ->
        [one] 1 linha ficou de fora:
       *[other] { NUMBER($count, useGrouping: 0) } linhas ficaram de fora:
    }
import-skipped-file = Todas as linhas que ficaram de fora, com o motivo.
deck-row = Linha
deck-skipped-title = um título ou cabeçalho
deck-skipped-no-front = sem palavra
deck-skipped-no-back = sem tradução
deck-skipped-repeat = repete uma linha anterior
deck-skipped-extra-cells = colunas demais; ponha entre aspas o texto que contém o separador
deck-skipped-formula = erro de planilha em uma célula
deck-skipped-garbled = letras que não consigo ler; salve o arquivo como UTF-8
deck-skipped-too-long = mais de { $limit } caracteres em uma célula
deck-skipped-too-many-translations = traduções demais para uma palavra
deck-skipped-media = só imagem ou som em um dos lados
deck-skipped-sheet = esta aba tem outras colunas; envie-a em um arquivo separado
deck-error-empty = Esse arquivo não tem nenhum cartão.
deck-error-no-pairs = Não encontrei pares aí. Cada linha precisa de uma palavra e da tradução: em duas colunas, ou assim: “cachorro - dog”.
deck-error-all-skipped = Nenhuma linha virou cartão. Linha { $place }: { $why }.
deck-error-format = Não consigo ler esse tipo de arquivo. Envie uma planilha (.xlsx), um CSV, um texto ou um pacote do Anki (.apkg).
deck-error-damaged = Esse arquivo está danificado ou tem senha. Salve ou exporte de novo e envie o novo arquivo.
deck-error-too-large = Esse arquivo passa de { $limit } MB. Divida-o ou exporte sem imagens e sons.
deck-error-too-large-unpacked = Esse arquivo passa de { $limit } MB depois de descompactado. Divida-o em baralhos menores.
deck-error-too-many-rows = São mais de { $limit } linhas. Divida em baralhos menores.
deck-error-too-heavy = Esse arquivo exige memória ou tempo demais. Copie só os cartões para um arquivo novo e envie esse.
deck-error-too-many-decks = Você já tem { $limit } baralhos. Apague um em /decks primeiro.
deck-error-taken = Outro professor tem um baralho chamado “{ $name }”. Dê outro nome ao seu arquivo.
deck-error-changed = O baralho acabou de ser atualizado. Tente de novo.
deck-error-unknown = Não existe um baralho chamado “{ $name }”.

## Pushes, reports and the archive

record-title = Erros de idioma, { $day }
record-wrong = errou
record-close = quase acertou
record-skipped = pulou
record-line = { $topic }, { $result }: { $prompt } → { $expected }
record-answer = { $prompt } → respondeu “{ $given }” em vez de “{ $expected }”
push-due =
    📚 { $count ->
        [one] 1 cartão
       *[other] { $count } cartões
    } para revisar hoje.
report-weak-items = Erros recentes:

## For the model

fact-answer-right = Sua resposta estava certa.
fact-answer-close = Sua resposta estava quase certa, com um pequeno erro de grafia.
fact-answer-wrong = Sua resposta não estava certa.
fact-meaning = "{ $expected }" quer dizer "{ $prompt }".
fact-lesson = Você terminou a lição e acertou { $right } de { $total }.
fact-talk =
    { $count ->
        [0] A cena terminou.
        [one] Na cena, você usou 1 palavra: { $words }.
       *[other] Na cena, você usou { $count } palavras: { $words }.
    }
fact-due =
    { $count ->
        [one] Você tem 1 cartão para revisar.
       *[other] Você tem { $count } cartões para revisar.
    }
explain-brief = A tradução de "{ $prompt }" é "{ $expected }".
explain-brief-given = Eu respondi "{ $given }", que não estava certo.
explain-brief-note = Nota do professor: { $note }
explain-brief-ask = Explique a tradução para mim em português, em duas ou três frases simples. Não me dê nota.
talk-brief = Vamos fazer uma cena: { $scene }. Faça o seu papel só neste idioma: { $language }, no nível { $level }. A cada vez, diga uma ou duas frases curtas e termine com uma pergunta que me ajude a usar uma destas palavras: { $words }. Você começa.
