"""Makes beginners' puzzles: the opponent plays itself, and the engine verifies what careless moves would allow."""

import hashlib
from collections import Counter
from collections.abc import AsyncIterator
from random import Random

from chess import BB_ALL, BISHOP, COLORS, KNIGHT, PAWN, QUEEN, ROOK, Board, Move, lsb

from plugins.chess.coach import GLANCE, best_beside, reply
from plugins.chess.engine import Engines
from plugins.chess.rules.grading import Line, centipawns
from plugins.chess.rules.positions import after, ending
from plugins.chess.rules.tactics import behind, best_capture, exchange, find_tactic, gain, material

OPENING = 16  # Plies.
SCOUT = 2_500
PROOF = 120_000

# Each kind's Lichess themes, the rating of its plainest example, and its share of a set.
KINDS = {
    "capture": ("hangingPiece", 300, 0.17),
    "mate1": ("mate mateIn1", 400, 0.26),
    "fork": ("fork", 700, 0.22),
    "skewer": ("skewer", 750, 0.08),
    "pin": ("pin", 850, 0.07),
    "mate2": ("mate mateIn2", 900, 0.20),
}


async def generate(engines: Engines, count: int, random: Random) -> AsyncIterator[tuple[str, ...]]:
    """`count` rows of id, FEN, moves, rating and themes, with at most one of a kind from any game."""
    made: Counter[str] = Counter()
    while True:
        wanted = {kind for kind, (_, _, share) in KINDS.items() if made[kind] < share * count}
        async for board in _slips(engines, random, wanted):
            kind = kind_of(board, await engines.best(board, SCOUT))
            if kind in wanted and (solution := await prove(engines, board, kind)):
                yield _row(board, solution, kind)
                wanted.remove(kind)
                made[kind] += 1
                if made.total() == count:
                    return


async def _slips(engines: Engines, random: Random, wanted: set[str]) -> AsyncIterator[Board]:
    """One game, and at each turn those positions after a careless move that are worth asking the engine about."""
    board = Board()
    for ply in range(70):
        if ply == OPENING:
            board = _thinned(board, random)
        if ending(board) or abs(material(board, True)) > 3:
            return
        moves = list(board.legal_moves)
        random.shuffle(moves)
        for index, move in enumerate(moves if ply > OPENING else []):
            position = board.copy(stack=False)
            position.push(move)
            by_chance = index == 0 and wanted & {"capture", "mate1", "mate2"}
            if (by_chance or _ripe(position, wanted)) and not position.is_check() and not ending(position):
                yield position
        wanders = random.random() < 0.4 and not best_capture(board)
        safe = (move for move in moves if not best_capture(after(board, move)))
        board.push((next(safe, None) if wanders else None) or await reply(engines, board, 6, random))


def _thinned(board: Board, random: Random) -> Board:
    """The position less some pairs of like pieces, since a beginner sees more on an emptier board."""
    thin = board.copy(stack=False)
    for piece in random.sample([PAWN] * 5 + [KNIGHT, BISHOP, ROOK] * 2 + [QUEEN], random.randint(3, 9)):
        for color in COLORS if all(thin.pieces(piece, color) for color in COLORS) else ():
            thin.remove_piece_at(random.choice(list(thin.pieces(piece, color))))
    thin.castling_rights, thin.ep_square = thin.clean_castling_rights(), None
    return thin if thin.is_valid() else board


def _ripe(board: Board, wanted: set[str]) -> bool:
    """Whether nothing hangs, but a move to a safe square would hit two big pieces, side by side or in a line."""
    theirs = board.occupied_co[not board.turn]
    big = theirs & (board.kings | board.queens | board.rooks)
    for move in board.generate_pseudo_legal_moves(~(board.kings | board.queens) & BB_ALL, ~theirs & BB_ALL):
        board.push(move)
        hit = board.attacks_mask(move.to_square) & big
        kind = "fork" if hit.bit_count() > 1 else None
        if hit and not kind and (back := behind(board, move.to_square, lsb(hit))) is not None and big >> back & 1:
            kind = "pin" if (board.piece_type_at(back) or 0) > (board.piece_type_at(lsb(hit)) or 0) else "skewer"
        board.pop()
        if kind in wanted and board.is_legal(move) and exchange(board, move) == 0:
            return not best_capture(board)
    return False


def kind_of(board: Board, line: Line) -> str | None:
    if line.score.mate() in (1, 2):
        return f"mate{line.score.mate()}"
    if line.score.is_mate() or centipawns(line.score) < 300 or gain(board, line.moves) < 2:
        return None
    tactic = find_tactic(board, line.moves)
    if not tactic or tactic.victim == PAWN or tactic.trick not in KINDS:
        return None
    if tactic.trick == "capture":
        earlier = board.copy(stack=1)
        free = exchange(board, tactic.move) >= 3 and not earlier.is_capture(earlier.pop())
        return "capture" if free else None
    return tactic.trick if line.moves[2].to_square == tactic.square else None


async def prove(engines: Engines, board: Board, kind: str) -> tuple[Move, ...] | None:
    """The solution, if a long search agrees on the kind and finds no second way at any of the solver's moves."""
    mate = kind.startswith("mate")  # Any other mate is accepted as well, so it need not be the only one.
    for nodes in (GLANCE, PROOF):
        best = await engines.search(board, nodes)
        if kind_of(board, best) != kind or not (mate or await _alone(engines, board, best, nodes)):
            return None
    solution = best.moves[: 1 if kind in ("mate1", "capture") else 3]
    if mate:
        return solution if after(board, *solution).is_checkmate() else None
    if solution[1:]:
        later = after(board, *solution[:2])
        best = await engines.search(later, PROOF)
        if best.moves[0] != solution[2] or not await _alone(engines, later, best, PROOF):
            return None
    return solution


async def _alone(engines: Engines, board: Board, best: Line, nodes: int) -> bool:
    """No other move comes within two pawns, or wins easily anyway."""
    second = await best_beside(engines, board, best.moves[0], nodes)
    return centipawns(second.score) <= min(450, centipawns(best.score) - 200)


def _row(board: Board, solution: tuple[Move, ...], kind: str) -> tuple[str, ...]:
    """The rating is an estimate: more pieces to look at, more checks to try and a quiet key all make it harder."""
    themes, rating, _ = KINDS[kind]
    checks = sum(board.gives_check(move) for move in board.legal_moves)
    quiet = not board.gives_check(solution[0]) and not board.is_capture(solution[0])
    rating += 7 * board.occupied.bit_count() + 15 * checks + 120 * quiet + 150 * (exchange(board, solution[0]) < 0)
    start = board.copy(stack=1)
    moves = " ".join(move.uci() for move in (start.pop(), *solution))
    return "t" + hashlib.sha256(board.epd().encode()).hexdigest()[:7], start.fen(), moves, str(rating - 100), themes
