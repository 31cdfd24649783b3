command-start = Comece por aqui
command-help = Tudo o que eu sei fazer
command-new = Começar uma conversa nova (o progresso fica)
command-language = Mudar o meu idioma
command-timezone = Definir o seu fuso horário
key-help = ❓ Ajuda
help-core = ⚙️ Ajustes
command-privacy = O que fica guardado e o que vai para um modelo
command-mydata = Receber uma cópia dos seus dados
command-forget = Apagar todos os seus dados
command-health = Filas, velocidade e gastos com o modelo
command-reload = Reler a persona, a configuração e o conteúdo
help-privacy = 🔒 Privacidade
help-teacher = 🧑‍🏫 Para professores
help-admin = 🔑 Para a administração

welcome =
    👋 { $name ->
        [none] Olá!
       *[other] Olá, { $name }!
    } Eu sou o Tutorbot. Vamos praticar alguns minutos por dia, e eu cuido da sua sequência e do seu XP.
welcome-back =
    👋 { $name ->
        [none] Que bom ver você de novo!
       *[other] Que bom ver você de novo, { $name }!
    }
ready = O que você quer fazer?
ready-teacher = Para começar, crie uma turma com /newclass e dê o link aos seus alunos. Ou veja o que eles vão ver:
ready-admin = Para começar, crie uma turma com /newclass ou convide um professor com /invite. Ou veja o que os alunos vão ver:
terminal-hint = Digite o número de um botão para apertá-lo (=2 digita o próprio número), ou o caminho de um arquivo para enviá-lo. /quit sai.
session-started = ✨ Conversa nova. Todo o seu progresso está guardado.
language-ask = 🌐 Em que idioma vamos falar? / Which language shall we speak?
language-set = ✅ Vamos falar português.
zone-ask = 🕗 Que horas são aí? A sua sequência acompanha o seu dia. Toque no seu horário ou escreva a sua cidade ou país.
zone-which = 🕗 Esse lugar tem vários fusos horários. Qual é o seu?
zone-unknown = Não conheço esse lugar. Toque no seu horário ou envie /timezone com uma cidade grande perto de você, como /timezone Recife ou /timezone UTC-3.
zone-set = ✅ Fuso horário: <b>{ $city }</b>. Hora local: { $time }.
zone-school = Agora este também é o fuso horário da escola.

invite-needed = 🔒 Este tutor é só para alunos convidados. Peça um link de convite ao seu professor.
invite-bad = 🔒 Esse link de convite não funciona mais. Peça um novo ao seu professor.
invite-unused = 🔑 Você já tem esses direitos, então o link continua valendo. Pode repassá-lo.
banned = 🔒 O seu acesso está pausado. Fale com o seu professor.
joined-as-admin = 🔑 Agora você administra esta escola. /help mostra o que você pode fazer.
joined-as-teacher = 🔑 Agora você dá aulas nesta escola. /help mostra o que você pode fazer.
joined-class = 🏫 Você está na turma <b>{ $name }</b>.

command-unknown = Não conheço esse comando. /help mostra os que eu conheço.
command-misspelt = Não conheço esse comando. Você quis dizer /{ $command }?
button-gone = Esse botão não funciona mais. /help mostra o que você pode fazer.
only-text = 🙂 Não entendo figurinhas, fotos nem áudios. Escreva para mim ou toque em um botão.
text-too-long = Essa mensagem é longa demais: consigo ler no máximo { $most } caracteres.
file-too-big = Esse arquivo é grande demais: aceito no máximo { $megabytes } MB.
file-unreadable = Não consegui baixar esse arquivo. Envie de novo, por favor.
file-unknown = Não sei usar esse tipo de arquivo. Consigo ler estes: { $kinds }
send-refused = ⚠️ O Telegram não aceitou o arquivo, a imagem ou os botões desta mensagem. Um arquivo pode ter até 50 MB. /help mostra o que você pode fazer.
turn-failed = 😕 Algo deu errado do meu lado, e isso não contou. O seu progresso está guardado. Tente de novo, por favor.
store-delayed = 😕 Não consigo salvar nada agora. A sua mensagem está guardada, e eu respondo assim que puder.
too-fast = Foram mensagens demais de uma vez, então pulei as últimas. Espere as minhas respostas e depois continue.
cannot-store = 😕 Não consigo salvar nada agora, então isso ainda não contou. O seu progresso até aqui está guardado. Se continuar assim, avise o seu professor.

consent-ask =
    💬 Para responder com as minhas palavras, preciso enviar o que você escreve a um modelo de IA de outro serviço. Não envio o seu nome nem o seu id do Telegram. As lições funcionam sem isso.

    Pode ser?
consent-yes = Sim, pode
consent-no = Não, prefiro não
consent-given = ✅ Obrigado. Você pode mudar de ideia quando quiser, em /privacy.
consent-declined = 👍 O que você escreve não vai para o modelo. Todas as lições continuam funcionando:
consent-guardian = 💬 Para conversarmos livremente, um responsável precisa dar permissão ao seu professor. Enquanto isso, todas as lições funcionam:

model-no-model = Aqui eu não converso livremente, mas estou sempre pronto para praticar. Escolha algo ou veja /help.
model-consent = Preciso da sua permissão para enviar as suas palavras ao modelo. Veja /privacy.
model-allowance = Por hoje a nossa conversa acabou. Amanhã tem mais, e as lições estão sempre abertas.
model-budget = Hoje estou descansando a voz, mas as lições funcionam como sempre.
model-late = Demorei demais para pensar. Pergunte de novo daqui a pouco, ou vamos praticar.
model-failed = Agora me faltam as palavras. Pergunte de novo daqui a pouco, ou vamos praticar.
model-refused = Para isso não tenho uma resposta segura. Pergunte de outro jeito, ou vamos praticar: é daí que vêm as recompensas!
conversation-too-long = É muita coisa de uma vez! Pode perguntar em poucas frases curtas?

consent-elsewhere = Para conversar livremente aqui, primeiro dê a sua permissão no Telegram, em /privacy.

privacy =
    <b>🔒 A sua privacidade</b>

    <b>O que eu guardo:</b> o seu id e primeiro nome no Telegram, idioma, fuso horário e turma; os seus exercícios, erros, partidas, progresso e os arquivos que você importa. Preciso deles para ensinar. As nossas conversas livres são apagadas depois de { $days } dias.

    <b>Quem vê:</b> os seus professores e a administração da escola. Os colegas veem só um apelido e o XP da semana. Se você escrever que está sofrendo ou em perigo, eu repasso essa mensagem ao seu professor.

    <b>O modelo de IA:</b> { $model }

    /mydata envia uma cópia dos seus dados, e /forget apaga tudo. As cópias de segurança da escola guardam os dados até expirarem.
privacy-model-no-model = esta escola não usa nenhum, então nada é enviado.
privacy-model-off = ele recebe resultados como "10 XP", para comemorar com você, sem nome nem id. Nada do que você escreve é enviado.
privacy-model-guardian = ele recebe resultados como "10 XP", para comemorar com você, sem nome nem id. Nada do que você escreve é enviado, a não ser que um responsável dê permissão ao seu professor.
privacy-model-on = ele recebe os seus resultados e o que você escreve, sem nome nem id, para responder a você e às perguntas do seu professor sobre o seu estudo. Ele é de outro serviço.
privacy-turn-from-on = Parar de enviar minhas palavras ao modelo
privacy-turn-from-off = Permitir o envio das minhas palavras
privacy-mydata = 📦 Meus dados
privacy-forget = 🗑 Apagar
mydata = 📦 Aqui está tudo o que eu guardo sobre você.
forget-ask = ⚠️ <b>Apagar tudo?</b> A sua sequência, o XP, as medalhas, as lições, as partidas e os baralhos vão sumir, e ninguém consegue trazê-los de volta.
forget-yes = Sim, apagar tudo
forget-no = Não, manter
forget-kept = 👍 Nada foi apagado.
forget-done = 🗑 Está tudo apagado. Obrigado por estudar comigo. Para recomeçar, envie /start ou abra o seu link de convite.

care-reply =
    💛 Sinto muito que você esteja passando por isso, e que bom que você contou. A culpa não é sua, e você não precisa enfrentar isso sem ajuda.

    Eu sou só um programa de computador, então fale ainda hoje com um adulto de confiança: alguém da família ou da escola. Se estiver em perigo agora, ligue para a emergência. No Brasil, ligue 190 (polícia), 188 (CVV, para conversar) ou 100 (proteção a crianças).
care-told = Também avisei o seu professor, para que alguém converse com você.
care-alert = 🚨 <b>Por favor, procure { $who }.</b> A mensagem foi:
care-advice = Eu indiquei um adulto de confiança. Só reconheço frases, então pode ser um alarme falso. Para responder: /student { $id }

class-unknown = Você não tem essa turma. /classes mostra as suas.
learner-unknown = Você não tem aluno com esse id ou nome. /students mostra a lista.
learner-several = Há vários alunos com esse nome. Use o id de /students.

health =
    <b>🩺 Saúde</b>
    Na fila: { $inbox } de entrada, { $outbox } de saída, { $tasks } de tarefas, { $due } de lembretes
    Tempo de resposta: mediana de { $median } ms, p95 de { $slow } ms (nas últimas { $turns })
    Falhas desde o início: respostas { $failed_turns }, agendamentos { $failed_jobs }
health-no-model = Nenhum modelo está configurado, então os cartões vão sozinhos.
health-model = <b>{ $name }</b>, com teto diário de { $tokens } tokens e custo de { NUMBER($cost, minimumFractionDigits: 2) }
health-usage =
    { $days ->
        [1] Hoje
       *[other] { $days } dias
    }: chamadas { $calls }, falhas { $failed } · tokens { $tokens_in } de entrada, { $tokens_out } de saída · custo { NUMBER($cost, minimumFractionDigits: 2, maximumFractionDigits: 4) } · narrações recusadas { $share }% de { $narrations }
health-no-prices = O custo fica em zero enquanto este modelo não estiver em model.prices, no config.yaml.
job-failed = ⚠️ Um agendamento falhou, e alguns alunos ficaram sem o lembrete. O erro está no log, e a contagem em /health.
audited-reload = recarregou os arquivos
reload-done = ✅ A persona, a configuração e o conteúdo foram recarregados.
reload-refused = ⚠️ Nada foi recarregado, e o que estava rodando continua. Corrija isto e envie /reload de novo:

# Para o modelo.
narration-brief =
    Facts for the learner:
    { $facts }

    Write your message to the learner: one or two short sentences in Brazilian Portuguese, saying "você", with no other facts or numbers.
conversation-brief =
    The learner speaks Brazilian Portuguese; answer in it. All that is known of their progress:
    { $facts }
conversation-acted = Aqui está.
