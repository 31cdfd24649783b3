help-gamification = 🔥 Progresso
command-progress = Sua sequência, seu nível e o calendário
command-badges = Suas medalhas, e as próximas
command-shop = Trocar cristais por um protetor de sequência
key-progress = 🔥 Progresso
key-badges = 🏅 Medalhas
key-shop = 💎 Loja

state-line =
    🔥 { $streak ->
        [one] 1 dia
       *[other] { $streak } dias
    } · ⭐ { $xp } XP · Nível { $level }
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
advice-done = ✅ Hoje já valeu. Até amanhã!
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

picture-level = Nível { $level }
picture-xp = { $xp } XP
picture-next = { $xp } XP para o nível { $level }
picture-top = O nível máximo
picture-streak =
    { $streak ->
        [0] Ainda sem sequência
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
fact-freeze-bought = Você comprou um protetor.
