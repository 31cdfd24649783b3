help-gamification = 🔥 Progresso
command-progress = Sua sequência, seu nível e o calendário
command-badges = Suas medalhas, e as próximas
command-shop = Trocar cristais por um protetor de sequência
command-quests = A meta e as missões de hoje
command-goal = Definir a sua meta diária
command-league = A liga da semana na sua turma
command-grant = Dar XP, cristais ou protetores a um aluno
command-repair = Recuperar a sequência perdida de um aluno
key-goal = 🎯 Mudar a minha meta
key-quests = 🎯 Missões de hoje
key-league = 🏆 Liga
key-progress = 🔥 Progresso
key-badges = 🏅 Medalhas
key-shop = 💎 Loja

state-line =
    🔥 { streak-days } · ⭐ { $xp } XP · Nível { $level }
progress-details =
    🏆 Melhor sequência: { $best_streak ->
        [one] 1 dia
       *[other] { $best_streak } dias
    }
    🧊 { $freezes ->
        [one] 1 protetor
       *[other] { $freezes } protetores
    } · 💎 { $crystals ->
        [one] 1 cristal
       *[other] { $crystals } cristais
    } · 🏅 { $badges ->
        [one] 1 medalha
       *[other] { $badges } medalhas
    }
advice-done = ✅ Hoje já valeu para a sua sequência.
advice-start = Um exercício hoje começa uma sequência.
advice-keep = Com um exercício hoje, você chega a { $next } dias.
advice-held =
    🧊 { $missed ->
        [one] Um protetor está
       *[other] Os seus protetores estão
    } segurando a sua sequência. Faça um exercício hoje para mantê-la.

xp-gained = ⭐ +{ $amount } XP
xp-capped = Por hoje acabou o XP dos seus baralhos pessoais. Eles continuam valendo para a sequência.
level-up = 🎉 <b>Nível { $level }!</b>
crystals-gained =
    💎 +{ $amount ->
        [one] 1 cristal
       *[other] { $amount } cristais
    }
badge-earned = { $icon } Nova medalha: <b>{ $name }</b>
streak-extended =
    🔥 { $streak ->
        [one] Dia 1 da sua sequência!
       *[other] { $streak } dias seguidos!
    }
streak-milestone = 🏁 <b>Marco: { $streak } dias de sequência!</b>
streak-reset =
    🌤 Que bom que você voltou! A sua sequência de { $old } dias terminou depois de { $missed ->
        [one] um dia
       *[other] { $missed } dias
    } sem praticar.{ $freezes ->
        [0] {""}
        [one] {" "}Um protetor cobre só um dia, então o seu ficou guardado.
       *[other] {" "}Os seus { $freezes } protetores cobrem só { $freezes } dias, então ficaram guardados.
    }
freeze-used =
    🧊 Um protetor cobriu { $weekday ->
        [6] o
        [7] o
       *[other] a
    } { $day }.
freezes-left =
    { $left ->
        [0] Era o último.
        [one] Resta 1.
       *[other] Restam { $left }.
    }
freeze-bought = ✅ Você comprou um protetor.

badges-title = <b>Suas medalhas: { $earned } de { $all }</b>
badges-next = <b>Ao seu alcance</b>

shop =
    <b>💎 Loja</b>
    Você tem { $crystals ->
        [one] 1 cristal
       *[other] { $crystals } cristais
    }.

    🧊 <b>Protetor de sequência</b>: { $price } 💎
    Ele congela a sua sequência por um dia sem prática. Você tem { $freezes } de { $most }.
shop-buy = Comprar um protetor por { $price } 💎
shop-full = Não cabe mais nenhum.
shop-short =
    { $short ->
        [one] Falta 1
       *[other] Faltam { $short }
    } 💎. Os cristais vêm de novos níveis, marcos de sequência e missões.
shop-late = Um protetor comprado agora fica para depois: ele não cobre dias que já passaram.

goal-line =
    { $done ->
        [1] 🎯 <b>Hoje: { $xp } XP</b> · meta de { $goal } batida ✅
       *[0] 🎯 <b>Hoje: { $xp } de { $goal } XP</b>
    }
goal-ask = 🎯 A sua meta é de <b>{ $goal } XP</b> por dia. Escolha outra ou digite uma, como /goal 40.
goal-bad = A meta é um número de XP entre 1 e { $most }, como /goal 40.
goal-set = 🎯 Agora a sua meta é de <b>{ $goal } XP</b> por dia.
goal-reached = 🎯 Você bateu a sua meta de { $goal } XP!
quest-done = ✅ Missão cumprida: { $about } · +{ $crystals } 💎
streak-days =
    { $streak ->
        [one] 1 dia
       *[other] { $streak } dias
    }
push-streak = 🔥 <b>Sequência de { streak-days }</b>
nudge-at-risk = 🌙 A sua <b>sequência de { streak-days }</b> termina à meia-noite. Um exercício basta para continuar.
nudge-covered = 🌙 Ainda dá tempo hoje! Um exercício faz a sua <b>sequência de { streak-days }</b> crescer, e você economiza um protetor.

league-title =
    <b>🏆 { $name }</b> · { $days ->
        [one] último dia da semana
       *[other] faltam { $days } dias nesta semana
    }
league-you = ← você
league-not-yet = Você é { $name }. Ganhe XP para entrar na tabela desta semana.
league-empty = Ninguém ganhou XP nesta semana ainda.
league-last-week = Primeiro lugar na semana passada: { $names }
league-no-class = 🏆 A liga é para turmas. Peça ao seu professor o link de convite da sua.
league-staff = 🏆 Cada turma tem uma liga semanal. Aqui você vê as das turmas em que dá aula.
league-leave = Sair da liga
league-join = Voltar para a liga
league-out = Você está fora da liga, e os seus colegas não veem você lá.
league-joined = 🏆 Você voltou para a liga.
league-animal =
    { $animal ->
        [0] Raposa
        [1] Panda
        [2] Coruja
        [3] Tartaruga
        [4] Golfinho
        [5] Leão
        [6] Coala
        [7] Abelha
        [8] Borboleta
        [9] Polvo
        [10] Papagaio
        [11] Tigre
        [12] Pinguim
        [13] Girafa
        [14] Sapo
       *[15] Ouriço
    }

grant-usage = Escreva /grant, o id do aluno, depois xp, cristais ou protetores, e um número até { $most }: /grant 12345 xp 50. Um número negativo retira.
grant-what =
    { $kind ->
        [xp] { $amount } XP
        [crystals] { $amount } 💎
       *[freezes] { $amount } 🧊
    }
grant-too-few = O aluno tem só { $held }.
grant-too-many = O aluno tem { $held }, e o máximo é { $most }.
grant-given = 🎁 O seu professor deu <b>{ $what }</b> para você.
grant-taken = O seu professor fez uma correção e retirou { $what }.
grant-done = ✅ { $who } agora tem { $what }.
repair-usage = Escreva /repair e o id do aluno, como /repair 12345.
repair-nothing = { $who } não tem sequência perdida para recuperar.
repair-button = 🔧 Recuperar a sequência de { streak-days }
repair-told = 🔧 O seu professor recuperou a sua sequência. Ela voltou a ter <b>{ streak-days }</b>!
repair-done = ✅ { $who } voltou a ter uma sequência de { streak-days }.
audited-grant-xp = deu { $what } XP
audited-grant-crystals = deu { $what } 💎
audited-grant-freezes = deu { $what } 🧊
audited-repair = recuperou uma sequência de { $what }

picture-level = Nível { $level }
picture-xp = { $xp } XP
picture-next = { $xp } XP para o nível { $level }
picture-top = O nível máximo
picture-streak =
    { $streak ->
        [0] Comece uma sequência hoje
        [one] 1 dia de sequência
       *[other] { $streak } dias de sequência
    }
picture-studied = Estudou
picture-frozen = Congelado

# Para o modelo.
fact-state = Você tem { $xp } XP no total e está no nível { $level }. Sua sequência é de { $streak } dias; melhor sequência: { $best_streak } dias. Protetores restantes: { $freezes }. Você tem { $crystals } cristais e { $badges } medalhas.
fact-xp = Você ganhou { $amount } XP.
fact-level = Você chegou ao nível { $level }.
fact-crystals = Você ganhou { $amount } cristais.
fact-badge = Você ganhou a medalha { $name }.
fact-streak =
    { $streak ->
        [one] Você começou uma sequência hoje.
       *[other] Sua sequência agora é de { $streak } dias.
    }
fact-milestone = Essa sequência é um marco.
fact-reset = Sua sequência antiga de { $old } dias terminou enquanto você estava fora.
fact-freeze = Um protetor salvou sua sequência. Protetores restantes: { $left }.
fact-goal = Você bateu a sua meta diária.
fact-quest = Você cumpriu uma missão e ganhou { $crystals ->
        [one] 1 cristal
       *[other] { $crystals } cristais
    }.
fact-keep = Sua sequência é de { streak-days }. Um exercício hoje basta para continuar.
fact-held = Um protetor está segurando a sequência por enquanto.
fact-freeze-bought = Você comprou um protetor.
