command-start = Comece por aqui
command-help = Tudo o que eu sei fazer
command-new = Começar uma conversa nova (o progresso fica)
command-language = Mudar o meu idioma
command-timezone = Definir o seu fuso horário
key-help = ❓ Ajuda
help-core = ⚙️ Ajustes
help-staff = 🧑‍🏫 Para a equipe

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
turn-failed = 😕 Algo deu errado do meu lado, e isso não contou. O seu progresso está guardado. Tente de novo, por favor.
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
model-refused = Para isso não tenho uma resposta segura. Recompensas só vêm com a prática, então vamos praticar!
conversation-too-long = É muita coisa de uma vez! Pode perguntar em poucas frases curtas?

# Para o modelo.
narration-brief =
    Fatos:
    { $facts }

    Conte isso para mim em português, com carinho, em uma ou duas frases curtas. Não acrescente fatos nem números.
conversation-brief =
    The learner speaks Brazilian Portuguese; answer in it. All that is known of their progress:
    { $facts }
conversation-acted = Aqui está.
