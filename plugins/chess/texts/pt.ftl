command-chess = Jogar xadrez com um treinador
command-puzzle = Resolver um problema de xadrez
command-review = Analisar sua última partida ou um arquivo PGN
command-notation = Escolher as letras das peças de xadrez
command-board = Abrir o tabuleiro de xadrez
key-chess = ♟ Xadrez
help-chess = ♟ Xadrez

chess-no-engine = O xadrez precisa de um programa chamado Stockfish, que não está funcionando aqui. Avise quem cuida do tutor: <code>./bootstrap.sh</code> instala o programa, ou <code>TUTORBOT_STOCKFISH</code> pode dizer onde ele está. As outras matérias funcionam normalmente.
chess-engine-fix = O xadrez fica desligado até ele funcionar. Rode ./bootstrap.sh, instale-o (apt install stockfish, brew install stockfish) ou ponha o caminho dele em TUTORBOT_STOCKFISH.

## Pieces and moves

chess-piece-plain = { $piece ->
        [king] rei
        [queen] dama
        [rook] torre
        [bishop] bispo
        [knight] cavalo
       *[pawn] peão
    }
chess-piece-the = { $piece ->
        [queen] a
        [rook] a
       *[other] o
    } { chess-piece-plain }
chess-piece-your = { $piece ->
        [queen] sua
        [rook] sua
       *[other] seu
    } { chess-piece-plain }
chess-move = <b>{ $san }</b> ({ $kind ->
        [castle] roque
        [capture] { $piece } captura em { $square }
       *[quiet] { $piece } para { $square }
    })
chess-promotion = <b>{ $san }</b> (peão para { $square }, vira { $becomes })

## Verdicts

chess-verdict = { $grade ->
        [best] ⭐ { $move } é o melhor lance!
        [good] ✅ { $move } é um bom lance.
        [inaccuracy] 🤔 { $move } é uma imprecisão.
        [mistake] ⚠️ { $move } é um erro.
        [blunder] ❌ { $move } é um erro grave.
       *[plain] ▫️ Você jogou { $move }.
    }
chess-better = Melhor era <b>{ $move }</b>.
chess-also-hangs = Além disso, deixa { $your } em perigo.

chess-why-loses-capture = Deixa { $your } em perigo: { chess-piece-the } das { $side ->
       *[white] brancas
        [black] pretas
    } pode capturar essa peça com <b>{ $move }</b>.
chess-why-loses-fork = Permite <b>{ $move }</b>, um garfo: duas peças são atacadas de uma vez, e você perde { $your }.
chess-why-loses-pin = Permite <b>{ $move }</b>: com a cravada, você perde { $your }.
chess-why-loses-skewer = Permite <b>{ $move }</b>, um espeto: a peça da frente sai, e você perde { $your }, que está atrás.
chess-why-loses-discovery = Permite <b>{ $move }</b>, um ataque descoberto, e você perde { $your }.
chess-why-loses-line = Permite <b>{ $move }</b>, e você perde { $your } no lance seguinte.
chess-why-allows-mate = { $count ->
        [one] Permite <b>{ $move }</b>, que é xeque-mate.
       *[other] Permite mate em { $count }, começando com <b>{ $move }</b>.
    }
chess-why-misses-mate = { $count ->
        [one] Você tinha xeque-mate com <b>{ $move }</b>!
       *[other] Você tinha mate em { $count }, começando com <b>{ $move }</b>!
    }
chess-why-misses-capture = <b>{ $move }</b> teria capturado { $the } em { $square }.
chess-why-misses-fork = Você tinha um garfo: <b>{ $move }</b> ganharia { $the }.
chess-why-misses-pin = Você podia usar uma cravada: <b>{ $move }</b> ganharia { $the }.
chess-why-misses-skewer = Você tinha um espeto: <b>{ $move }</b> ganharia { $the }.
chess-why-misses-discovery = Você tinha um ataque descoberto: <b>{ $move }</b> ganharia { $the }.
chess-why-misses-line = <b>{ $move }</b> ganharia { $the } no lance seguinte.
chess-why-stalemates = É afogamento: o outro lado ficou sem lances, e a partida termina só em empate.
chess-why-draws = A partida termina em empate, e você podia tentar mais.
chess-why-weaker = <b>{ $move }</b> era mais forte{ $aim ->
        [develops] : põe mais uma peça em jogo.
        [centre] : ocupa espaço no centro.
        [castles] : abriga seu rei.
        [rescues] : tira uma peça do aperto.
        [promotes] : chega ao outro lado.
       *[other] .
    }
chess-why-doomed = Você pode perder { $your } agora. A posição era difícil, e nenhum outro lance ajudava muito.
chess-why-gives-up = Você pode perder { $your } agora, mas desta vez isso não faz falta.
chess-why-mates = Xeque-mate!
chess-why-holds-draw = A partida termina em empate.
chess-why-mating = { $count ->
        [one] Você terá xeque-mate no próximo lance.
       *[other] Você terá mate em { $count }. Continue procurando!
    }
chess-why-wins-capture = Você ganha { $the } em { $square }.
chess-why-wins-fork = Um garfo! Duas peças são atacadas de uma vez, e você pode ganhar { $the }.
chess-why-wins-pin = Uma cravada! Você pode ganhar { $the }.
chess-why-wins-skewer = Um espeto! Quando a peça da frente sair, você pode ganhar { $the }.
chess-why-wins-discovery = Um ataque descoberto! Você pode ganhar { $the }.
chess-why-recaptures = Você recaptura em { $square }.
chess-why-captures = Você captura { $the } em { $square }.
chess-why-promotes = Seu peão chegou ao outro lado!
chess-why-castles = O roque abriga seu rei e põe sua torre em jogo.
chess-why-parries = Você sai do xeque.
chess-why-checks = Você dá xeque.
chess-why-rescues = Tira { $your } do perigo.
chess-why-develops = Põe { $your } em jogo.
chess-why-centre = Ocupa espaço no centro.
chess-why-sound = Mantém seu jogo no rumo.

## Moves that cannot be played

chess-unreadable =
    É a sua vez, mas não achei um lance aí. Escolha uma peça, ou digite algo como <b>{ $san }</b> ou <b>{ $squares }</b>.
    Você também pode dizer “dica”, “regras” ou “parar”.
chess-ambiguous = Qual destes: { $moves }?
chess-promote = Seu peão vai virar qual peça? Escolha uma, ou digite assim: <b>{ $san }</b>.
chess-borrowed = Li a letra da peça em outro idioma. Veja as suas em /notation.
chess-illegal-pinned = Não dá: { $your } está numa cravada. Se fosse para lá, { $culprit } em { $at } atacaria seu rei.
chess-illegal-in-check = Você está em xeque: { $culprit } em { $at } ataca seu rei. Mova o rei, bloqueie ou capture quem ataca.
chess-illegal-into-check = Seu rei não pode ir para { $square }: { $culprit } em { $at } o atacaria lá.
chess-illegal-blocked = O caminho até { $square } está fechado: { $culprit } em { $at } está na frente. Só o cavalo pula.
chess-illegal-own-piece = Já há uma peça sua em { $square }.
chess-illegal-pawn-ahead = Seu peão está bloqueado: { $culprit } em { $at } está na frente. O peão só captura na diagonal.
chess-illegal-pawn-diagonal = Não há nada para capturar em { $square }. O peão só anda na diagonal para capturar.
chess-illegal-no-promotion = Só um peão que chega ao outro lado pode virar outra peça.
chess-illegal-not-yours = Você não tem peça em { $square }.
chess-illegal-no-piece = Você não tem { $piece } no tabuleiro.
chess-illegal-not-there = Você não tem { $piece } ali.
chess-illegal-no-capture = Agora não dá para capturar { $the } assim.
chess-illegal-unreachable = Não dá para levar { $your } até { $square }. { chess-how-it-moves }
chess-how-it-moves = { $kind ->
        [pawn] O peão anda uma casa para a frente, ou duas no primeiro lance dele. Ele captura na diagonal.
        [knight] O cavalo pula em L: duas casas numa direção e uma para o lado.
        [bishop] O bispo anda nas diagonais.
        [rook] A torre anda em linha reta.
        [queen] A dama anda em linha reta ou nas diagonais.
       *[king] O rei anda uma casa de cada vez.
    }
chess-can-go = As marcas mostram para onde { $your } pode ir agora.
chess-cannot-go = Agora { $your } não tem para onde ir.
chess-square = O círculo está em <b>{ $square }</b>: ache o { $file } embaixo e o { $rank } na lateral.
chess-rules = Para vencer, ataque o outro rei de um jeito que ele não escape. Isso é o <b>xeque-mate</b>.
chess-term = { $term ->
        [check] <b>Xeque</b> é quando um rei está atacado. Mova o rei, bloqueie o ataque ou capture quem ataca.
        [checkmate] <b>Xeque-mate</b> é um xeque sem saída. Quem dá o mate vence a partida.
        [stalemate] <b>Afogamento</b> é quando alguém não está em xeque, mas não tem nenhum lance. É empate.
        [castling] No <b>roque</b>, o rei anda duas casas na direção da torre, e a torre pula por cima dele. Nenhum dos dois pode ter se movido, e o caminho tem de estar livre. O rei não pode estar em xeque, nem passar ou parar numa casa atacada.
        [passant] Se um peão anda duas casas e para ao lado do seu, você pode capturá-lo como se tivesse andado só uma. Isso é o <b>en passant</b>, e tem de ser na mesma hora.
        [promotion] O peão que chega ao outro lado vira dama, torre, bispo ou cavalo. Isso é a <b>promoção</b>.
        [fork] <b>Garfo</b> é uma peça atacando duas de uma vez. Quase sempre só uma escapa.
        [pin] Há uma <b>cravada</b> quando uma peça não pode sair sem expor outra mais valiosa, que está atrás.
        [skewer] O <b>espeto</b> ataca uma peça valiosa. Quando ela sai, a que está atrás é capturada.
        [discovery] No <b>ataque descoberto</b>, uma peça sai da frente, e a que estava atrás ataca.
        [hanging] Uma peça está <b>em perigo</b> quando pode ser capturada de graça, ou em troca de algo menor.
        [fault] <b>Imprecisão</b> é um deslize pequeno, <b>erro</b> é um maior, e <b>erro grave</b> pode custar a partida. Todo mundo comete!
       *[notation] Um lance é a peça e a casa para onde ela vai. <b>{ $knight }f3</b> é cavalo para f3: ache o f embaixo e o 3 na lateral. As peças são { $signs }, e o peão não tem letra. x é captura, + é xeque e # é xeque-mate.
    }
chess-illegal-castle-moved = Não dá para fazer o roque desse lado: o rei ou essa torre já saiu da casa inicial.
chess-illegal-castle-blocked = Ainda não dá para fazer o roque: { $culprit } em { $at } está no caminho.
chess-illegal-castle-in-check = Não dá para fazer o roque em xeque: { $culprit } em { $at } ataca seu rei.
chess-illegal-castle-attacked = Não dá para fazer o roque: { $culprit } em { $at } ataca { $square }, no caminho do seu rei.
chess-stale = Esse botão é de uma posição anterior. Use o tabuleiro mais recente, ou envie /chess ou /puzzle.
chess-not-here = Aqui não dá para fazer isso. Faça um lance ou peça uma dica.
chess-position-bad = { $fault ->
        [kings] Não dá para jogar essa posição: cada lado precisa de exatamente um rei.
        [pawns] Não dá para jogar essa posição: há um peão na primeira ou na última fileira.
        [crowded] Não dá para jogar essa posição: um lado tem mais peças do que uma partida permite.
        [waiting-in-check] Não dá para jogar essa posição: o lado que não tem a vez está em xeque.
        [impossible] Não dá para jogar essa posição: nenhum lance poderia ter dado esse xeque.
       *[unreadable] Não entendi essa posição. Um FEN tem oito fileiras de oito casas, como <code>4k3/8/8/8/8/8/8/R3K3 w - - 0 1</code>.
    }
chess-position-over = Essa partida já terminou: { $ending ->
        [checkmate] é xeque-mate.
        [stalemate] é afogamento.
        [material] nenhum lado tem peças para dar mate.
       *[fifty] é empate pela regra dos cinquenta lances.
    }

## Games

chess-level-name = { $level ->
       *[1] Pintinho
        [2] Cachorrinho
        [3] Gato
        [4] Raposa
        [5] Coruja
        [6] Tigre
        [7] Dragão
    }
chess-game-title = Nível { $level }: { $name }
chess-game-heading = ♟ <b>{ $title }</b>. Você joga de { $side ->
       *[white] brancas.
        [black] pretas.
    }
chess-how-to-move = Escolha uma peça e depois uma casa, ou digite um lance, como <b>{ $san }</b> ou <b>{ $squares }</b>.
chess-anonymous = Esta partida não fica guardada, porque não sei quem você é. Envie um id de sessão com cada mensagem, ou envie um FEN e depois um lance, como <b>{ $squares }</b>.
chess-usage = Envie /chess para jogar. Você pode acrescentar uma posição (um FEN) ou uma destas palavras: nova, brancas, pretas, nível, dica, regras, voltar, empate, desisto, pgn.
chess-my-move = Eu jogo { $move }.
chess-your-move = Sua vez.
chess-in-check = <b>Xeque!</b> Cuide do seu rei.
chess-which-piece = Qual peça?
chess-where-to = Para onde vai { $your } de { $square }?
chess-undone = ↩️ Lance desfeito. Tente outro.
chess-nothing-to-undo = Ainda não há lance para voltar.
chess-draw-early = Ainda é cedo para empatar. Vamos continuar!
chess-draw-declined = Agradeço, mas não quero empatar: gosto da minha posição. Sua vez.
chess-leave = Estamos no meio de uma partida. Quer deixá-la e começar outra? (/chess nova faz isso direto.)
chess-position-alone = Ponha um lance depois dessa posição, e eu o avalio. Para deixar nossa partida e jogar a partir dela, escreva /chess antes.
chess-what-next = O que vamos fazer agora?
chess-paused = Está tudo guardado. Volte quando quiser!
chess-standing = { $lead ->
        [you] Você está na frente. Cuide bem das suas peças!
        [me] Estou na frente, mas continue: o jogo pode virar.
       *[even] Está equilibrado.
    }
chess-level-lowest = Este é o meu nível mais fácil. Peça uma dica ou volte um lance sempre que quiser.
chess-level-highest = Este é o meu nível mais forte.
chess-menu = O que você quer fazer?
chess-choose-level = Escolha seu adversário. O nível 1 é para as primeiras partidas, e o nível 7 não deixa passar nada.
chess-no-game = Não tenho essa partida. Envie /chess para jogar uma.
chess-pgn = Aqui está a partida. Qualquer programa de xadrez abre este arquivo.
chess-pgn-learner = Estudante
chess-over-win = 🏆 <b>Você venceu a partida!</b>
chess-over-loss = <b>Xeque-mate: desta vez eu venci.</b> Toda partida ensina algo.
chess-over-resigned = 🏳️ <b>Você abandonou.</b> Valeu pela partida!
chess-over-agreed = 🤝 <b>Empate combinado.</b>
chess-over-stalemate = 🤝 <b>Empate por afogamento:</b> quem tem a vez ficou sem lances.
chess-over-material = 🤝 <b>Empate:</b> nenhum lado tem peças suficientes para vencer.
chess-over-repetition = 🤝 <b>Empate:</b> a mesma posição apareceu três vezes.
chess-over-fifty = 🤝 <b>Empate:</b> foram cinquenta lances sem tirar peça do tabuleiro nem mover peão.

chess-hint-idea = { $idea ->
        [mate] Procure o xeque-mate. Experimente cada xeque possível.
        [capture] Há algo para capturar. Olhe cada captura.
        [trade] Olhe as capturas que você pode fazer.
        [fork] Procure um garfo: um lance que ataca duas peças.
        [pin] Procure uma cravada: uma peça que não pode sair por causa da que está atrás.
        [skewer] Procure um espeto: ataque uma peça valiosa que tenha outra atrás.
        [discovery] Tire uma peça da frente para que outra ataque.
        [promotes] Um peão pode chegar ao outro lado.
        [castles] Pense na segurança do seu rei.
        [parries] Você está em xeque. Compare fugir, bloquear e capturar.
        [checks] Olhe os xeques que você pode dar.
        [rescues] Uma das suas peças está em perigo.
        [develops] Ponha mais uma peça em jogo.
        [centre] Lute pelo centro com um peão.
       *[other] Olhe os xeques, as capturas e as ameaças, dos dois lados.
    }
chess-hint-piece = Mova { $your } de { $square }.
chess-hint-move = Jogue { $move }.

chess-key-hint = 💡 Dica
chess-key-undo = ↩️ Desfazer
chess-key-more = ⋯ Mais
chess-key-back = ← Outra peça
chess-key-level = 📶 Nível
chess-key-white = ⚪ De brancas
chess-key-black = ⚫ De pretas
chess-key-new-white = ⚪ Nova, de brancas
chess-key-new-black = ⚫ Nova, de pretas
chess-key-leave = Sim, nova partida
chess-key-draw = 🤝 Empate
chess-key-resign = 🏳️ Desistir
chess-key-pgn = 📄 Salvar em PGN
chess-key-resume = ♟ Voltar à partida
chess-key-play = ♟ Jogar uma partida
chess-key-again = ♟ Jogar de novo
chess-key-harder = ⬆️ Tentar o nível { $level }
chess-key-review = 🔍 Analisar
chess-key-retry = 🔁 Refazer { $move }
chess-key-review-again = 🔍 Voltar à análise
chess-key-rules = ❓ Como as peças andam
chess-key-puzzle = 🧩 Problema
chess-key-next = 🧩 Próximo problema
chess-key-solution = 👀 Solução
chess-key-board = 📱 Abrir o tabuleiro

## Puzzles

chess-theme = { $theme ->
       *[mate] Mates
        [capture] Peças soltas
        [fork] Garfos
        [pin] Cravadas
        [skewer] Espetos
    }
chess-which-theme = Que tipo de problema?
chess-puzzle-title = { $source ->
       *[library] Problema
        [mistake] De uma partida sua
        [review] Outra tentativa
    }
chess-puzzle =
    🧩 <b>{ $title }</b>
    Jogam as { $side ->
       *[white] brancas
        [black] pretas
    }. { $goal }
chess-goal = { $theme ->
        [mate] { $count ->
            [one] Xeque-mate em um lance.
           *[other] Xeque-mate em { $count } lances.
        }
       *[other] Encontre o melhor lance.
    }
chess-goal-better = Na partida foi jogado { $move }. Encontre algo melhor.
chess-puzzle-go-on = ✅ { $move } está certo. Continue!
chess-puzzle-missed = Não é { $move }. { $why }
chess-puzzle-not-mate = Assim o xeque-mate não sai a tempo.
chess-puzzle-no-check = Esse lance não dá xeque, então não pode ser xeque-mate.
chess-puzzle-only-check = É xeque, mas não é xeque-mate: o outro lado pode responder { $move }.
chess-puzzle-stronger = Há algo mais forte.
chess-puzzle-harder = Então resolva! A cada problema resolvido, os próximos ficam mais difíceis.
chess-puzzle-again = Tente de novo.
chess-puzzle-solved = 🎉 { $move } resolve o problema!
chess-puzzle-solution = A solução é { $move }.
chess-rating = Pontuação nos problemas: { $rating } (+{ $gain })

## Reviews

chess-nothing-to-review = Termine uma partida primeiro, e nós a analisamos juntos. Ou envie uma partida num arquivo PGN.
chess-reviewing = 🔍 Olhando cada lance…
chess-review-title = 🔍 <b>Análise da partida</b>
chess-review-side =
    { $who ->
       *[you] Sua precisão
        [white] Precisão das brancas
        [black] Precisão das pretas
    }: <b>{ $accuracy }%</b>
chess-review-count = { $grade ->
       *[best] ⭐ Melhores lances
        [good] ✅ Bons lances
        [inaccuracy] 🤔 Imprecisões
        [mistake] ⚠️ Erros
        [blunder] ❌ Erros graves
    }: { $count }
chess-review-moments = <b>Momentos decisivos</b>
chess-review-clean = Nenhum erro importante. Bem jogado!
chess-review-moment = • <b>{ $move }</b> – { $why }
chess-review-missed = { $reason ->
        [misses-mate] Havia um xeque-mate aqui.
        [misses-capture] Havia algo para capturar.
        [misses-fork] Havia um garfo aqui.
        [misses-pin] Havia uma cravada para usar.
        [misses-skewer] Havia um espeto aqui.
        [stalemates] Afogou o rei.
       *[other] Havia um lance bem mais forte.
    }
chess-graph-you = Sua chance de vencer, lance a lance (%)
chess-graph-white = Chance de vitória das brancas, lance a lance (%)
chess-graph-mistake = Erro
chess-graph-blunder = Erro grave
chess-pgn-none = Não encontrei uma partida de xadrez aí. Um PGN tem lances numerados, como 1. e4 e5 2. Cf3.
chess-pgn-no-moves = A partida não tem lances.
chess-pgn-move = Não consigo jogar “{ $detail }”: não corresponde a um único lance legal nessa posição.
chess-pgn-unclosed = Um “{ $detail }” foi aberto e não foi fechado, então não sei onde os lances continuam.
chess-pgn-variant = É uma partida de { $detail }. Só analiso xadrez normal e Chess960.
chess-pgn-position = A posição inicial (a etiqueta FEN) não é possível.
chess-pgn-too-long = A partida tem mais de 600 lances.
chess-pgn-too-big = Esse arquivo tem mais de { $megabytes } MB. Envie um PGN só com as partidas que você quer analisar.
chess-pgn-game = Partida { $number }: { $cause }
chess-pgn-more = Li só as primeiras { $count } partidas.
chess-pgn-which = Qual destas { $count } partidas devo analisar?

## Letters and the web board

chess-notation =
    Você escreve as peças assim: { $signs }
    Quer usar as letras de qual idioma?
chess-notation-set = De agora em diante as peças são { $signs }
chess-board-link = Toque nas peças ou arraste-as num tabuleiro grande. É a mesma partida daqui. O link é só seu e vale por algumas horas.
chess-board-none = O tabuleiro na web não está configurado aqui. Você pode jogar na conversa com /chess.
chess-page-title = Treinador de xadrez
chess-page-why = Mostre por quê
chess-page-back = Voltar à partida
chess-page-promote = Escolha uma peça
chess-page-type = Digite um lance
chess-page-send = Enviar
chess-page-moves = Lances
chess-page-empty = vazia
chess-page-white = Brancas
chess-page-black = Pretas

## Pushes and staff

chess-push-mistakes = ♟ { $count ->
        [one] Uma posição das suas partidas espera
       *[other] { $count } posições das suas partidas esperam
    } uma nova tentativa.
chess-push-game = ♟ É a sua vez na nossa partida de xadrez.
chess-push-puzzle = ♟ Há um novo problema de xadrez esperando.
chess-report =
    <b>Xadrez</b>
    Nível { $level }. Vitórias: { $win }, empates: { $draw }, derrotas: { $loss }.
chess-report-puzzles = { $count ->
        [one] 1 problema
       *[other] { $count } problemas
    }, aproveitamento de { $share }%, pontuação { $rating }.
chess-report-themes = Tem dificuldade com: { $themes }.
chess-report-faults = Erros graves a corrigir: { $faults }.
chess-fault = { $reason ->
        [loses-capture] peças penduradas
        [loses-fork] cair em garfos
        [loses-pin] cair em cravadas
        [loses-skewer] cair em espetos
        [allows-mate] permitir mate
        [misses-mate] não ver o mate
        [misses-capture] não ver capturas
        [stalemates] afogamento
       *[other] outros
    }
chess-homework = { $count } problemas de xadrez
chess-homework-theme = { $count } problemas de xadrez: { $theme }
chess-record = Partida de xadrez de { $side ->
       *[white] brancas
        [black] pretas
    } no nível { $level }: { $result ->
        [win] vitória
        [draw] empate
        [loss] derrota
       *[open] inacabada
    }
