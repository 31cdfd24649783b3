help-school = 🏫 Escola
command-remind = Escolher a hora do lembrete
command-homework = As tarefas, e como estão indo
command-report = Escrever para o seu professor
command-classes = Suas turmas e os links de convite
command-newclass = Criar uma turma
command-assign = Passar uma tarefa para uma turma
command-students = Listar os seus alunos
command-student = O progresso e as dificuldades de um aluno
command-consent = Registrar a permissão de um responsável
command-stats = Atividade, retenção e sequências
command-digest = A semana, e quem está se afastando
command-export = Os seus alunos em uma planilha
command-broadcast = Escrever para uma turma ou para todos
command-invite = Links de convite para alunos e professores
command-role = Tornar alguém aluno, professor ou admin
command-handover = Passar uma turma para um professor
command-ban = Pausar o acesso de alguém
command-unban = Devolver o acesso
command-audit = O que a equipe fez

school-cancel = Cancelar
school-cancelled = Certo, cancelado.
school-counting = ⏳ Passando por { $count } alunos…
school-never = nunca
school-ago =
    { $days ->
        [0] hoje
        [1] ontem
       *[other] há { $days } dias
    }

push-hello =
    { $part ->
       *[morning] ☀️ Bom dia!
        [afternoon] 👋 Boa tarde!
        [evening] 🌙 Boa noite!
    }
push-first = <i>/remind muda a hora deste lembrete, ou o desliga.</i>
push-last = <i>Este é o meu último lembrete por enquanto. O seu progresso fica guardado para quando você voltar.</i>
remind-ask =
    ⏰ { $time ->
        [off] Os seus lembretes estão desligados.
       *[other] O seu lembrete diário está marcado para <b>{ $time }</b>.
    } Escolha um horário ou digite um, como /remind 07:30.
remind-off-button = Sem lembretes
remind-off = 🔕 Lembretes desligados. /remind liga de novo.
remind-set = ⏰ Lembrete diário marcado para <b>{ $time }</b>.
remind-needs-zone = ⏰ Lembrete diário marcado para <b>{ $time }</b>. Ele começa assim que eu souber o seu fuso horário: /timezone
remind-bad = Não entendi esse horário. Tente /remind 07:30, /remind 19h ou /remind off.
remind-staff = <i>Para a equipe, os lembretes começam depois do seu primeiro exercício.</i>
remind-no-job = Esta escola não envia lembretes.

classes =
    { $count ->
        [0] 🏫 Ainda não há turma aqui. Crie uma, e você recebe um link para dar aos alunos.
        [one] 🏫 1 turma:
       *[other] 🏫 { $count } turmas:
    }
classes-more = Para achar outras, acrescente parte do nome: /classes 5B
class-new = ➕ Nova turma
class-name-ask = Qual é o nome da turma?
class-name-long = O nome de uma turma pode ter no máximo { $most } caracteres. Digite um mais curto.
class-card =
    🏫 <b>{ $name }</b> · { $size ->
        [one] 1 aluno
       *[other] { $size } alunos
    }
class-for-children = 🧒 Turma de crianças: as palavras de um aluno só vão para o modelo de IA depois que você registrar a permissão de um responsável, com /consent.
class-for-adults = 🧑 Turma de adultos: cada aluno decide se as suas palavras vão para o modelo de IA.
class-link =
    Dê este link aos alunos:
    { $link }
class-no-link = Ela está sem link de convite, então ninguém novo consegue entrar.
class-students = 👥 Alunos
class-homework = 📋 Quem já fez
class-assign = 📝 Passar tarefa
class-revoke = 🔒 Revogar o link
class-invite = 🔗 Criar um link
class-mark-adults = 🧑 São adultos
class-mark-children = 🧒 São crianças
class-rename = ✏️ Renomear
class-teacher = Professor: { $who }
class-no-teacher = ⚠️ Ela está sem professor. Use /handover para escolher um.
class-delete = 🗑 Excluir
class-delete-ask = Excluir <b>{ $name }</b> e as suas tarefas? Os alunos mantêm o progresso e podem continuar estudando.
class-name-taken = Você já tem uma turma chamada { $name }. Como esta vai se chamar?
class-delete-yes = Excluir a turma
class-deleted = 🗑 A turma { $name } foi excluída.
handover-usage = Escreva /handover, o id do professor e o nome da turma, como /handover 12345 5º ano.
handover-no-class = Nenhuma turma se chama { $name }. Escreva o id do professor e o nome inteiro, como aparece em /classes.
handover-which = Há mais de uma turma com esse nome. Envie o comando da que você quer:
handover-not-teacher = Primeiro torne essa pessoa professora: /role { $id } professor
handover-told = 🏫 Agora a turma <b>{ $name }</b> é sua. Veja /classes.
handover-done = ✅ Agora a turma { $name } é de { $who }.

assign-no-class = Primeiro crie uma turma com /newclass, ou escolha uma em /classes.
assign-which-class = 📝 Para qual turma?
assign-what = 📝 O que a turma <b>{ $name }</b> vai fazer? Escolha, toque em uma matéria ou digite parte de um nome, como "problemas". Os baralhos que você envia com /import também aparecem.
assign-narrow = 📝 Escolha para a turma <b>{ $name }</b>{ $more ->
        [1] , ou digite mais do nome para ver os outros.
       *[0] :
    }
assign-nothing = Nada tem esse nome. Digite outra parte dele, ou adicione um baralho com /import.
assign-when = 📝 Qual é o prazo de <b>{ $title }</b>? Escolha um dia ou digite um, como sexta ou 20 de março.
assign-which-date = Qual destas datas você quis dizer?
assign-bad-date = Não entendi isso como um dia nos próximos 12 meses. Escolha um, ou digite assim: sexta, ou 20 de março.
assign-done = ✅ Tarefa <b>{ $title }</b> passada para { $name } (prazo: { $due }). Os alunos estão sendo avisados, e /homework mostra quem já fez.
homework-new = <b>Tarefa nova</b>
homework-just-done = 📝 Tarefa feita: <b>{ $title }</b>! O seu professor já pode ver.
homework-line =
    { $state ->
        [done] ✅ { $title } · feita
        [late] ⏰ { $title } · { $done }/{ $size } · o prazo era { $due }
       *[open] 📝 { $title } · { $done }/{ $size } · prazo: { $due }
    }
homework-start = ▶️ { $title }
homework-none = 🎉 Você não tem tarefas.
homework-none-set = Não há tarefas aqui. /assign passa uma, e /classes mostra as de cada turma.
homework-head =
    📋 { $name } · <b>{ $title }</b>
    Prazo: { $due } · feita por { $done } de { $all }
homework-pick = Toque em uma para ver quem já fez.{ $more ->
        [0] {""}
       *[other] {" "}Há mais { $more }, em cada turma de /classes.
    }
homework-finished = ✅ Fizeram: { $names }
homework-started = ⏳ Começaram: { $names }
homework-idle = ▫️ Não começaram: { $names }
homework-withdraw = 🗑 Retirar esta tarefa
homework-withdraw-ask = Retirar <b>{ $title }</b> da turma { $name }? Você não vai mais ver quem já fez.
homework-withdraw-yes = Retirar
homework-withdrawn = 🗑 A tarefa foi retirada.

students-none = Você ainda não tem alunos. Crie uma turma com /newclass e dê o link a eles.
students-empty-class = Ninguém entrou nesta turma ainda. Dê o link dela aos alunos.
students-no-match = Nenhum aluno seu tem esse id ou nome. /students mostra a lista.
students-narrow = Para achar os outros, digite mais do nome.
students-page = Página { $page } de { $pages }. Para achar alguém, acrescente parte do nome: /students ana
students-title =
    👥 <b>{ $count ->
        [one] 1 aluno
       *[other] { $count } alunos
    }</b> · sequência, XP, última prática
students-line = 🔥 { $streak } · ⭐ { $xp } · { $last }
student-seen = Entrada: { $joined } · Última prática: { $last }
student-week =
    { $tries ->
        [0] Nenhuma prática nos últimos 7 dias.
        [one] Últimos 7 dias: 1 exercício, { $share }% certo ou quase.
       *[other] Últimos 7 dias: { $tries } exercícios em { $days ->
            [one] 1 dia
           *[other] { $days } dias
        }, { $share }% certos ou quase.
    }
student-banned = 🚫 Acesso pausado.
student-blocked = 🔕 Bloqueou o bot, então as mensagens não chegam.
student-guardian =
    { $given ->
        [1] 🧒 Um responsável permitiu o envio das suas palavras ao modelo de IA.
       *[0] 🧒 Sem permissão de responsável, então as suas palavras não vão para o modelo de IA.
    }
student-write = ✉️ Escrever
student-remove = Tirar de { $name }
guardian-button =
    { $given ->
        [1] Retirar a permissão do responsável
       *[0] Um responsável permitiu: registrar
    }
guardian-done =
    { $given ->
        [1] ✅ Registrado: um responsável por { $who } permite o envio das suas palavras ao modelo de IA.
       *[0] ✅ Retirada: as palavras de { $who } não vão mais para o modelo de IA com permissão de responsável.
    }
consent-list =
    🧒 As palavras de uma criança só vão para o modelo de IA com a permissão de um responsável. Toque em cada criança cujo responsável permitiu, e toque de novo para retirar a permissão.

    <i>Você também pode digitar: /consent 12345 sim, ou não.</i>
consent-no-children = 🧒 A permissão de um responsável é para alunos de turmas de crianças, e você não tem nenhum. Veja /classes.
remove-ask = Tirar { $who } de { $name }? O progresso fica guardado, e o link da turma permite voltar enquanto você não o revogar.
remove-yes = Tirar
remove-done = ✅ { $who } não está mais em { $name }.

note-ask = ✉️ O que você quer dizer ao seu professor? Vou repassar a sua próxima mensagem.
note-sent = ✉️ Repassei isso ao seu professor.
note-nobody = Aqui não há um professor para eu avisar. Se for importante, fale com um adulto de confiança.
note-too-long = Ficou longo demais: no máximo { $most } caracteres. Escreva uma versão mais curta.
note-too-many = Hoje não consigo repassar mais mensagens. Se for urgente, fale com um adulto de confiança.
note-from-student =
    ✉️ <b>{ $who }</b> escreveu:

    { $text }
note-answer = ↩️ Responder
note-to-ask = ✉️ Escreva a sua mensagem para { $who }.
note-to-sent = ✉️ Enviada para { $who }.
note-unreachable = A mensagem não chegaria a { $who }: bot bloqueado, acesso pausado ou conta fora do Telegram.
note-from-teacher =
    ✉️ <b>Do seu professor:</b>

    { $text }

    <i>Para responder, use /report.</i>

invite-students =
    🔗 Este link deixa um aluno entrar na escola, sem turma:
    { $link }

    Cada turma tem o seu próprio link, em /classes.
invite-closed = 🔒 A escola não tem link aberto para alunos. Cada turma pode ter o seu, em /classes.
invite-teacher = Criar link de uso único para professor
invite-open = Criar link para alunos
invite-revoke = Revogar os links da escola
invite-teacher-link =
    🔑 A primeira pessoa que abrir este link entra como professor:
    { $link }
role-usage = Escreva /role, um id, e aluno, professor ou admin, como /role 12345 professor. A equipe agora:
role-more = E mais { $count }.
role-name =
    { $role ->
        [admin] admin
        [teacher] professor
       *[student] aluno
    }
role-told = 🔑 O seu papel agora é { role-name }. /help mostra o que você pode fazer.
role-done = ✅ O papel de { $who } agora é { role-name }.
ban-usage = Escreva /{ $command } e um id de /students, como /{ $command } 12345.
ban-done = 🚫 O acesso de { $who } está pausado. O progresso fica guardado, e /unban devolve o acesso.
unban-done = ✅ { $who } tem acesso de novo.
access-self = Você não pode fazer isso com a sua própria conta. Peça a outro admin.
access-fixed = Essa pessoa é admin por causa de TUTORBOT_ADMINS. Mude essa configuração.
audit-title = <b>📜 As últimas ações da equipe</b>
audit-empty = Não há ações da equipe registradas.
audited-invite =
    { $what ->
        [teacher] criou um link para professor
        [open] criou um link para alunos
       *[revoke] revogou os links da escola
    }
audited-role =
    deu o papel de { $what ->
        [admin] admin
        [teacher] professor
       *[student] aluno
    }
audited-ban = pausou o acesso
audited-unban = devolveu o acesso
audited-newclass = criou a turma { $what }
audited-class-rename = renomeou { $what }
audited-class-delete = excluiu a turma { $what }
audited-class-revoke = revogou o link de { $what }
audited-class-invite = criou um link para { $what }
audited-class-children = marcou { $what } como turma de crianças
audited-class-adults = marcou { $what } como turma de adultos
audited-handover = passou a turma { $what }
audited-remove = tirou de { $what }
audited-assign = passou a tarefa { $what }
audited-withdraw = retirou a tarefa { $what }
audited-consent-recorded = registrou a permissão do responsável
audited-consent-withdrawn = retirou a permissão do responsável
audited-write = escreveu uma mensagem
audited-broadcast = enviou um aviso para { $what }
audited-broadcast-all =
    enviou um aviso para { $what ->
        [TEACHER] todos os seus alunos
       *[ADMIN] todos
    }
audited-export = exportou os alunos

broadcast-ask = 📣 Escreva a mensagem. Você vai vê-la antes do envio.
broadcast-preview = <i>Prévia. Nada foi enviado ainda.</i>
broadcast-message =
    📣 <b>Da sua escola</b>
    { $text }
broadcast-to-all =
    { $role ->
        [ADMIN] Enviar para toda a escola
       *[TEACHER] Enviar para todos os meus alunos
    } ({ $count })
broadcast-to = Enviar para { $name } ({ $count })
broadcast-dropped = Certo, nada foi enviado.
broadcast-busy = O seu último aviso ainda está sendo enviado. Mande este depois do relatório.
broadcast-sending = <i>Enviando. O relatório vem em seguida.</i>
broadcast-report =
    📣 Entregue a { $delivered }.{ $missed ->
        [0] {""}
       *[other] {" "}Não entregue a { $missed }: bot bloqueado, acesso pausado ou conta fora de alcance.
    }

stats-activity =
    <b>📊 { $students ->
        [one] 1 aluno
       *[other] { $students } alunos
    }</b>
    Praticaram hoje: { $today } · em 7 dias: { $week } · em 28 dias: { $month }
    Exercícios em 7 dias: { $tries ->
        [0] 0
       *[other] { $tries }, { $share }% certos ou quase
    }
stats-blocked = Bloquearam o bot: { $blocked }
stats-retention = <b>Ainda praticando, depois de entrar</b>
stats-retained =
    { $days ->
        [one] 1 dia
       *[other] { $days } dias
    } ou mais depois: { $share }% ({ $did } de { $could })
stats-streaks =
    <b>Sequências</b> de quem praticou em 28 dias (a maior agora: { $longest })
    { $bands }
stats-band =
    { $days ->
        [none] Sem sequência
       *[other] { $days } dias
    }: { $count }
stats-chart = Alunos que praticaram em cada dia
stats-quiet = 📊 Alunos: { $students }. Ninguém praticou nos últimos { $days } dias. /assign passa uma tarefa para eles.

digest =
    <b>🗓 { $first } – { $last }</b>
    Alunos que praticaram: { $active } de { $students }. Exercícios: { $tries }.
digest-slipping =
    { $count ->
        [0] 🎉 Ninguém está se afastando.
       *[other] <b>Estão se afastando: { $count }</b>
    }
digest-away = última prática { $last }
digest-never = ainda não praticou
digest-less = os dias de estudo caíram de { $before } para { $now }
digest-more = E mais { $count }. O /export marca todos, na coluna Situação.

export-sheet = Alunos
export-done =
    📊 { $count ->
        [one] 1 aluno
       *[other] { $count } alunos
    }. São dados pessoais: guarde com cuidado e apague quando terminar.
export-too-many = Uma planilha comporta no máximo { $most } alunos, e há mais do que isso. Cada professor pode exportar os seus, com /export.
export-id = Id
export-name = Nome
export-classes = Turmas
export-joined = Entrada
export-last = Última prática
export-xp = XP
export-level = Nível
export-streak = Sequência
export-best = Melhor sequência
export-days = Dias (últimos 7)
export-tries = Exercícios (últimos 7)
export-share = Certos ou quase
export-guardian = Permissão do responsável
export-yes = Sim
export-status = Situação
export-banned = Acesso pausado
export-blocked = Bloqueou o bot
export-slipping = Se afastando
