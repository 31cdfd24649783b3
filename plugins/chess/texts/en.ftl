command-chess = Play chess with a coach
command-puzzle = Solve a chess puzzle
command-review = Review your last chess game, or a PGN file
command-notation = Choose the letters for chess pieces
command-board = Open the chess board
key-chess = ♟ Chess
help-chess = ♟ Chess

chess-no-engine = Chess needs a program called Stockfish, and it isn't working here. Please tell whoever runs the tutor: <code>./bootstrap.sh</code> installs it, or <code>TUTORBOT_STOCKFISH</code> can say where it is. The other subjects work as usual.
chess-engine-fix = Chess is off until it works. Run ./bootstrap.sh, install it (apt install stockfish, brew install stockfish), or set TUTORBOT_STOCKFISH to its path.

## Pieces and moves

chess-piece-plain = { $piece }
chess-piece-the = the { $piece }
chess-piece-your = your { $piece }
chess-move = <b>{ $san }</b> ({ $kind ->
        [castle] castling
        [capture] { $piece } takes on { $square }
       *[quiet] { $piece } to { $square }
    })
chess-promotion = <b>{ $san }</b> (pawn to { $square }, now a { $becomes })

## Verdicts

chess-verdict = { $grade ->
        [best] ⭐ { $move } is the best move!
        [good] ✅ { $move } is a good move.
        [inaccuracy] 🤔 { $move } is an inaccuracy.
        [mistake] ⚠️ { $move } is a mistake.
        [blunder] ❌ { $move } is a blunder.
       *[plain] ▫️ You played { $move }.
    }
chess-better = Better was <b>{ $move }</b>.
chess-also-hangs = It also leaves { $your } hanging.

chess-why-loses-capture = It leaves { $your } hanging: the { $side } { $piece } can take it with <b>{ $move }</b>.
chess-why-loses-fork = It allows <b>{ $move }</b>, a fork: two pieces are attacked at once, and you lose { $your }.
chess-why-loses-pin = It allows <b>{ $move }</b>: { $your } is then stuck in a pin, and you lose it.
chess-why-loses-skewer = It allows <b>{ $move }</b>, a skewer: the piece in front steps aside, and you lose { $your } behind it.
chess-why-loses-discovery = It allows <b>{ $move }</b>, a discovered attack, and you lose { $your }.
chess-why-loses-line = It allows <b>{ $move }</b>, and you lose { $your } on the next move.
chess-why-allows-mate = { $count ->
        [one] It allows <b>{ $move }</b>, which is checkmate.
       *[other] It allows mate in { $count }, starting with <b>{ $move }</b>.
    }
chess-why-misses-mate = { $count ->
        [one] You had checkmate with <b>{ $move }</b>!
       *[other] You had mate in { $count }, starting with <b>{ $move }</b>!
    }
chess-why-misses-capture = <b>{ $move }</b> would have taken { $the } on { $square }.
chess-why-misses-fork = You had a fork: <b>{ $move }</b> would have won { $the }.
chess-why-misses-pin = You could have used a pin: <b>{ $move }</b> would have won { $the }.
chess-why-misses-skewer = You had a skewer: <b>{ $move }</b> would have won { $the }.
chess-why-misses-discovery = You had a discovered attack: <b>{ $move }</b> would have won { $the }.
chess-why-misses-line = <b>{ $move }</b> would have won { $the } on the next move.
chess-why-stalemates = That is stalemate: the other side has no legal move, so the game is only a draw.
chess-why-draws = It ends the game in a draw, and you had more to play for.
chess-why-weaker = <b>{ $move }</b> was stronger{ $aim ->
        [develops] : it brings a new piece into play.
        [centre] : it claims space in the centre.
        [castles] : it tucks your king away.
        [rescues] : it gets a piece out of trouble.
        [promotes] : it reaches the far side.
       *[other] .
    }
chess-why-doomed = You may lose { $your } now. It was a hard spot, and no other move helped much.
chess-why-gives-up = You may lose { $your } now, but this time you can afford it.
chess-why-mates = Checkmate!
chess-why-holds-draw = It ends the game in a draw.
chess-why-mating = { $count ->
        [one] You will have checkmate on your next move.
       *[other] You will have mate in { $count }. Keep looking!
    }
chess-why-wins-capture = You win { $the } on { $square }.
chess-why-wins-fork = A fork! Two pieces are attacked at once, and you can win { $the }.
chess-why-wins-pin = A pin! You can win { $the }.
chess-why-wins-skewer = A skewer! When the piece in front steps aside, you can win { $the }.
chess-why-wins-discovery = A discovered attack! You can win { $the }.
chess-why-recaptures = You take back on { $square }.
chess-why-captures = You take { $the } on { $square }.
chess-why-promotes = Your pawn has reached the far side!
chess-why-castles = Castling tucks your king away and brings your rook into play.
chess-why-parries = It gets you out of check.
chess-why-checks = You give check.
chess-why-rescues = It moves { $your } out of danger.
chess-why-develops = It brings { $your } into play.
chess-why-centre = It claims space in the centre.
chess-why-sound = It keeps your game on track.

## Moves that cannot be played

chess-unreadable =
    It's your move, but I couldn't find one in that. Pick a piece, or type a move like <b>{ $san }</b> or <b>{ $squares }</b>.
    You can also say “hint”, “rules” or “stop”.
chess-ambiguous = Which do you mean: { $moves }?
chess-promote = Which piece should your pawn become? Pick one, or type it like <b>{ $san }</b>.
chess-borrowed = I read your piece letter in another language. /notation shows yours.
chess-illegal-pinned = You can't: { $your } is pinned. If it moved there, { $culprit } on { $at } would attack your king.
chess-illegal-in-check = You are in check from { $culprit } on { $at }. Move your king, block, or take the attacker.
chess-illegal-into-check = Your king can't go to { $square }: { $culprit } on { $at } would attack it there.
chess-illegal-blocked = The way to { $square } is blocked by { $culprit } on { $at }. Only knights can jump.
chess-illegal-own-piece = One of your own pieces is already on { $square }.
chess-illegal-pawn-ahead = Your pawn is blocked by { $culprit } on { $at }. Pawns capture only diagonally.
chess-illegal-pawn-diagonal = There is nothing to take on { $square }. A pawn goes diagonally only to capture.
chess-illegal-no-promotion = Only a pawn that reaches the far side can become another piece.
chess-illegal-not-yours = You have no piece on { $square }.
chess-illegal-no-piece = You have no { $piece } on the board.
chess-illegal-not-there = You have no { $piece } there.
chess-illegal-no-capture = That move can't take { $the } right now.
chess-illegal-unreachable = You can't get { $your } to { $square }. { chess-how-it-moves }
chess-how-it-moves = { $kind ->
        [pawn] A pawn goes one square forward, or two on its first move. It captures diagonally.
        [knight] A knight jumps in an L: two squares one way, then one to the side.
        [bishop] A bishop moves along diagonals.
        [rook] A rook moves in straight lines.
        [queen] A queen moves in straight lines or along diagonals.
       *[king] A king moves one square at a time.
    }
chess-can-go = The marks show where { $your } can go now.
chess-cannot-go = Right now { $your } has nowhere to go.
chess-square = The ring is on <b>{ $square }</b>: find { $file } along the bottom, and { $rank } at the side.
chess-rules = To win, attack the other king so that it cannot escape. That is <b>checkmate</b>.
chess-term = { $term ->
        [check] <b>Check</b> means that a king is attacked. Move the king, block the attack, or take the attacker.
        [checkmate] <b>Checkmate</b> is a check with no way out. It wins the game.
        [stalemate] <b>Stalemate</b> is when a player is not in check, but has no legal move. It is a draw.
        [castling] To <b>castle</b>, move your king two squares towards a rook, and the rook hops over it. Both must be unmoved, with nothing between them. You can't castle out of, through or into check.
        [passant] If a pawn jumps two squares and lands beside yours, you may take it as if it had gone only one. That is <b>en passant</b>, and you must do it at once.
        [promotion] A pawn that reaches the far side becomes a queen, rook, bishop or knight. That is <b>promotion</b>.
        [fork] A <b>fork</b> is one piece attacking two at once. Usually only one can get away.
        [pin] A piece is in a <b>pin</b> when moving it would let a bigger piece behind it be attacked.
        [skewer] A <b>skewer</b> attacks a big piece. When it steps aside, the piece behind it is taken.
        [discovery] In a <b>discovered attack</b>, one piece moves out of the way, and the piece behind it attacks.
        [hanging] A piece is <b>hanging</b> when it can be taken for free, or for something smaller.
        [fault] An <b>inaccuracy</b> is a small slip, a <b>mistake</b> is a bigger one, and a <b>blunder</b> can cost the game. Everyone makes them!
       *[notation] A move is a piece and the square that it goes to. <b>{ $knight }f3</b> is knight to f3: find f along the bottom and 3 at the side. The pieces are { $signs }, and a pawn has no letter. x means takes, + check and # checkmate.
    }
chess-illegal-castle-moved = You can't castle on that side: the king or that rook has left its first square.
chess-illegal-castle-blocked = You can't castle yet: { $culprit } on { $at } is in the way.
chess-illegal-castle-in-check = You can't castle while you are in check from { $culprit } on { $at }.
chess-illegal-castle-attacked = You can't castle: { $culprit } on { $at } attacks { $square }, on your king's path.
chess-stale = That button belongs to an earlier position. Use the newest board, or send /chess or /puzzle.
chess-not-here = That can't be done here. Make a move, or ask for a hint.
chess-position-bad = { $fault ->
        [kings] That position can't be played: each side needs exactly one king.
        [pawns] That position can't be played: a pawn stands on the first or last rank.
        [crowded] That position can't be played: one side has more pieces than a game can give it.
        [waiting-in-check] That position can't be played: the side that is not to move is in check.
        [impossible] That position can't be played: no move could have given that check.
       *[unreadable] I couldn't read that position. A FEN has eight rows of eight squares, like <code>4k3/8/8/8/8/8/8/R3K3 w - - 0 1</code>.
    }
chess-position-over = That game is already over: { $ending ->
        [checkmate] it is checkmate.
        [stalemate] it is stalemate.
        [material] neither side has enough pieces to mate.
       *[fifty] it is a draw by the fifty-move rule.
    }

## Games

chess-level-name = { $level ->
       *[1] Chick
        [2] Puppy
        [3] Cat
        [4] Fox
        [5] Owl
        [6] Tiger
        [7] Dragon
    }
chess-game-title = Level { $level }: { $name }
chess-game-heading = ♟ <b>{ $title }</b>. You play { $side ->
       *[white] White.
        [black] Black.
    }
chess-how-to-move = Pick a piece and then a square, or type a move like <b>{ $san }</b> or <b>{ $squares }</b>.
chess-anonymous = This game is not kept, because I don't know who you are. Send a session id with each message, or send a FEN and then a move, like <b>{ $squares }</b>.
chess-usage = Send /chess to play. You can add a position (a FEN), or one of: new, white, black, level, hint, why, rules, undo, draw, resign, pgn.
chess-my-move = I play { $move }.
chess-your-move = Your move.
chess-in-check = <b>Check!</b> Look after your king.
chess-which-piece = Which piece?
chess-where-to = Where should { $your } on { $square } go?
chess-undone = ↩️ Taken back. Try another move.
chess-nothing-to-undo = There is no move to take back yet.
chess-draw-early = It's too early for a draw. Let's play on!
chess-draw-declined = No draw, thank you: I like my position. Your move.
chess-leave = We are in the middle of a game. Leave it for a new one? (/chess new does so at once.)
chess-position-alone = Add a move after that position, and I will judge it. To leave our game and play from there, put /chess before it.
chess-what-next = What shall we do next?
chess-paused = Everything is saved. Come back whenever you like!
chess-standing = { $lead ->
        [you] You are ahead. Keep your pieces safe!
        [me] I am ahead, but keep going: games can turn.
       *[even] It is about even.
    }
chess-level-lowest = This is my gentlest level. Ask for a hint or take a move back whenever you like.
chess-level-highest = This is my strongest level.
chess-menu = What would you like to do?
chess-choose-level = Choose your opponent. Level 1 is for your first games, and level 7 overlooks nothing.
chess-no-game = I have no such game. Send /chess to play one.
chess-pgn = Here is the game. Any chess program can open it.
chess-pgn-learner = Student
chess-over-win = 🏆 <b>You win the game!</b>
chess-over-loss = <b>Checkmate: I win this one.</b> Every game teaches something.
chess-over-resigned = 🏳️ <b>You resigned.</b> Thank you for the game!
chess-over-agreed = 🤝 <b>A draw, agreed.</b>
chess-over-stalemate = 🤝 <b>A draw by stalemate:</b> the side to move has no legal move.
chess-over-material = 🤝 <b>A draw:</b> neither side has enough pieces left to win.
chess-over-repetition = 🤝 <b>A draw:</b> the same position came up three times.
chess-over-fifty = 🤝 <b>A draw:</b> fifty moves went by with no piece taken and no pawn moved.

chess-hint-idea = { $idea ->
        [mate] Look for checkmate. Try each check you can give.
        [capture] There is something to take. Look at each capture.
        [trade] Look at the captures you can make.
        [fork] Look for a fork: one move that attacks two pieces.
        [pin] Look for a pin: a piece that dares not move, because of what stands behind it.
        [skewer] Look for a skewer: attack a big piece that has another behind it.
        [discovery] Move one piece out of the way so that another can attack.
        [promotes] A pawn can reach the far side.
        [castles] Think about your king's safety.
        [parries] You are in check. Compare moving, blocking and taking.
        [checks] Look at the checks you can give.
        [rescues] One of your pieces is in danger.
        [develops] Bring a new piece into play.
        [centre] Fight for the centre with a pawn.
       *[other] Look at checks, captures and threats, for both sides.
    }
chess-hint-piece = Move { $your } on { $square }.
chess-hint-move = Play { $move }.

chess-key-hint = 💡 Hint
chess-key-undo = ↩️ Take back
chess-key-more = ⋯ More
chess-key-back = ← Another piece
chess-key-level = 📶 Level
chess-key-white = ⚪ Play White
chess-key-black = ⚫ Play Black
chess-key-new-white = ⚪ New game as White
chess-key-new-black = ⚫ New game as Black
chess-key-leave = Yes, a new game
chess-key-draw = 🤝 Draw
chess-key-resign = 🏳️ Resign
chess-key-pgn = 📄 Save as PGN
chess-key-resume = ♟ Back to the game
chess-key-play = ♟ Play a game
chess-key-again = ♟ Play again
chess-key-harder = ⬆️ Try level { $level }
chess-key-review = 🔍 Review
chess-key-retry = 🔁 Retry { $move }
chess-key-review-again = 🔍 Back to the review
chess-key-rules = ❓ How pieces move
chess-key-puzzle = 🧩 Puzzle
chess-key-next = 🧩 Next puzzle
chess-key-solution = 👀 Solution
chess-key-board = 📱 Open the board

## Puzzles

chess-theme = { $theme ->
       *[mate] Checkmates
        [capture] Free pieces
        [fork] Forks
        [pin] Pins
        [skewer] Skewers
    }
chess-which-theme = Which kind of puzzle?
chess-puzzle-title = { $source ->
       *[library] Puzzle
        [mistake] From one of your games
        [review] Another try
    }
chess-puzzle =
    🧩 <b>{ $title }</b>
    { $side ->
       *[white] White
        [black] Black
    } to move. { $goal }
chess-goal = { $theme ->
        [mate] { $count ->
            [one] Checkmate in one move.
           *[other] Checkmate in { $count } moves.
        }
       *[other] Find the best move.
    }
chess-goal-better = The game went { $move }. Find something better.
chess-puzzle-go-on = ✅ { $move } is right. Keep going!
chess-puzzle-missed = Not { $move }. { $why }
chess-puzzle-not-mate = It doesn't give checkmate in time.
chess-puzzle-no-check = It gives no check, so it can't be checkmate.
chess-puzzle-only-check = It is check, but not checkmate: the other side can answer { $move }.
chess-puzzle-stronger = There is something stronger.
chess-puzzle-harder = Solve it! Each puzzle that you solve makes the next ones harder.
chess-puzzle-again = Have another go.
chess-puzzle-solved = 🎉 { $move } solves it!
chess-puzzle-solution = The solution is { $move }.
chess-rating = Puzzle rating: { $rating } (+{ $gain })

## Reviews

chess-nothing-to-review = Finish a game first, and we will look at it together. Or send me a game as a PGN file.
chess-reviewing = 🔍 Looking at every move…
chess-review-title = 🔍 <b>Game review</b>
chess-review-side =
    { $who ->
       *[you] Your accuracy
        [white] White's accuracy
        [black] Black's accuracy
    }: <b>{ $accuracy }%</b>
chess-review-count = { $grade ->
       *[best] ⭐ Best moves
        [good] ✅ Good moves
        [inaccuracy] 🤔 Inaccuracies
        [mistake] ⚠️ Mistakes
        [blunder] ❌ Blunders
    }: { $count }
chess-review-moments = <b>Key moments</b>
chess-review-clean = No big mistakes. Well played!
chess-review-moment = • <b>{ $move }</b> – { $why }
chess-review-missed = { $reason ->
        [misses-mate] There was a checkmate here.
        [misses-capture] There was something to take.
        [misses-fork] There was a fork here.
        [misses-pin] There was a pin to use.
        [misses-skewer] There was a skewer here.
        [stalemates] It gave stalemate.
       *[other] There was a much stronger move.
    }
chess-graph-you = Your chance to win, move by move (%)
chess-graph-white = White's chance to win, move by move (%)
chess-graph-mistake = Mistake
chess-graph-blunder = Blunder
chess-pgn-none = I found no chess game there. A PGN has numbered moves, like 1. e4 e5 2. Nf3.
chess-pgn-no-moves = The game has no moves.
chess-pgn-move = I can't play “{ $detail }”: it is not one legal move in that position.
chess-pgn-unclosed = A “{ $detail }” is opened and never closed, so I can't tell where the moves go on.
chess-pgn-variant = It is a game of { $detail }. I can review only standard chess and Chess960.
chess-pgn-position = Its starting position (the FEN tag) is not a possible one.
chess-pgn-too-long = The game is longer than 600 moves.
chess-pgn-too-big = That file is over { $megabytes } MB. Send a PGN with only the games that you want reviewed.
chess-pgn-game = Game { $number }: { $cause }
chess-pgn-more = I read only the first { $count } games.
chess-pgn-which = Which of these { $count } games shall I review?

## Letters and the web board

chess-notation =
    You write the pieces as { $signs }
    Which language's letters would you like?
chess-notation-set = From now on the pieces are { $signs }
chess-board-link = Tap or drag the pieces on a full board. It is the same game as here. The link is yours alone and lasts a few hours.
chess-board-none = The web board isn't set up here. You can play in the chat with /chess.
chess-page-title = Chess coach
chess-page-why = Show me why
chess-page-back = Back to the game
chess-page-promote = Choose a piece
chess-page-type = Type a move
chess-page-send = Send
chess-page-moves = Moves
chess-page-empty = empty
chess-page-white = White
chess-page-black = Black

## Pushes and staff

chess-push-mistakes = ♟ { $count ->
        [one] One position from your own games is
       *[other] { $count } positions from your own games are
    } ready for another try.
chess-push-game = ♟ It's your move in our chess game.
chess-push-puzzle = ♟ A new chess puzzle is waiting.
chess-report =
    <b>Chess</b>
    Level { $level }. Won { $win }, drawn { $draw }, lost { $loss }.
chess-report-puzzles = { $count ->
        [one] 1 puzzle
       *[other] { $count } puzzles
    }, score { $share }%, rating { $rating }.
chess-report-themes = Finds hard: { $themes }.
chess-report-faults = Blunders still to mend: { $faults }.
chess-fault = { $reason ->
        [loses-capture] hanging pieces
        [loses-fork] walking into forks
        [loses-pin] walking into pins
        [loses-skewer] walking into skewers
        [allows-mate] allowing mate
        [misses-mate] missing mate
        [misses-capture] missing captures
        [stalemates] stalemate
       *[other] other
    }
chess-homework = { $count } chess puzzles
chess-homework-theme = { $count } chess puzzles: { $theme }
chess-record = Chess game as { $side ->
       *[white] White
        [black] Black
    } at level { $level }: { $result ->
        [win] won
        [draw] drawn
        [loss] lost
       *[open] unfinished
    }
