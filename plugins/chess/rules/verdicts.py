"""A move's class, and the one reason for it that a child can see on the board."""

from dataclasses import dataclass

import chess
from chess import BISHOP, KING, KNIGHT, PAWN, Board, Move, PieceType, Square

from plugins.chess.rules.grading import Line, centipawns, classify, win_chance
from plugins.chess.rules.positions import after, ending
from plugins.chess.rules.tactics import (
    PIECE,
    VALUES,
    Rays,
    Tactic,
    best_capture,
    exchange,
    find_tactic,
    gain,
    taken,
    threats,
)
from plugins.chess.rules.terms import FINE, Grade

DOUBT = (2, 30)  # Points of win chance lost, between which a glance often gives the wrong class.
EDGE = (12.5, 17.5)
SHORT_MATE = 3  # Moves. A longer mate is no reason that a child can see.
REAL_LOSS = 120  # Centipawns. Below this, the engine sees enough in return for a piece.
FIRST_MOVES = 3  # In these, an odd move or a lost pawn is no blunder to a child, whatever it is to an engine.


@dataclass(frozen=True)
class Reason:
    """`kind` names the message. `move` makes the point: the opponent's answer, or the move that was missed."""

    kind: str
    piece: PieceType | None = None
    square: Square | None = None
    move: Move | None = None
    mate_in: int | None = None
    rays: Rays = ()
    aim: str = ""
    """What a stronger move that wins nothing would plainly have done."""

    @property
    def against(self) -> bool:
        """Whether `move` is the opponent's."""
        return self.kind.startswith(("loses", "allows", "doomed", "gives"))

    @property
    def missed(self) -> bool:
        return self.kind.startswith("misses")


@dataclass(frozen=True)
class Verdict:
    grade: Grade
    reason: Reason
    hangs: PieceType | None
    best: Line
    played: Line

    @property
    def praised(self) -> bool:
        """A fine move earns no praise if it leaves a piece or a mate to the opponent, or overlooks a mate."""
        return self.grade in FINE and not self.reason.against and not self.reason.missed

    @property
    def instructive(self) -> bool:
        """Whether there is a fault to look at, beyond a slight one with nothing to see."""
        return not self.praised and (self.grade, self.reason.kind) != ("inaccuracy", "weaker")

    @property
    def in_doubt(self) -> bool:
        """Whether a longer search could well change the class."""
        if self.best.score.is_mate() != self.played.score.is_mate():
            return self.grade not in FINE
        return DOUBT[0] < self.drop < DOUBT[1] or bool(self.hangs and self.drop < DOUBT[1])

    @property
    def on_edge(self) -> bool:
        """Of a blunder, on either side."""
        return EDGE[0] < self.drop < EDGE[1]

    @property
    def drop(self) -> float:
        return max(0, win_chance(self.best.score) - win_chance(self.played.score))


def assess(board: Board, best: Line, played: Line) -> Verdict:
    """Judge the first move of `played`, given the engine's `best` line from the same position."""
    move = played.moves[0]
    if move == best.moves[0] or played.score >= best.score:
        best = played
    grade: Grade = "best" if best is played else classify(best.score, played.score)
    lost = _lost(board, played)
    if lost and lost.trick == "line" and _cost(best, played) < 2 * REAL_LOSS:
        lost = None
    if lost and grade == "good" and _needless(board, best, played, lost):
        # In a game that is already won or lost, the win chance hardly moves when a piece goes.
        grade = "mistake" if lost.victim == chess.QUEEN else "inaccuracy"
    if grade in FINE:
        return Verdict(grade, _merit(board, best, played, lost), None, best, played)
    reason = _fault(board, best, played, lost)
    opening = board.fullmove_number <= FIRST_MOVES and board.occupied.bit_count() >= 30
    if grade == "blunder" and opening and (reason.kind == "weaker" or reason.piece == PAWN):
        grade = "mistake"
    return Verdict(grade, reason, lost.victim if lost else None, best, played)


def idea(board: Board, best: Line) -> str:
    """What to look for in a position, without saying where."""
    if _mate_in(best, by_mover=True):
        return "mate"
    if (won := _won(board, best)) and won.trick != "line":
        return won.trick
    kind = _plain(board, best.moves[0]).kind
    return {"captures": "trade"}.get(kind, kind)


def _cost(best: Line, played: Line) -> int:
    return centipawns(best.score) - centipawns(played.score)


def _needless(board: Board, best: Line, played: Line, lost: Tactic) -> bool:
    """Whether a piece went for nothing, rather than as a sound sacrifice or because one had to go."""
    if lost.victim == PAWN or _mate_in(played, by_mover=True):
        return False
    otherwise = _lost(board, best)
    if otherwise and otherwise.trick == "capture" and VALUES[otherwise.victim] >= VALUES[lost.victim]:
        return False
    return _cost(best, played) >= REAL_LOSS or (lost.trick == "capture" and centipawns(played.score) < -REAL_LOSS)


def _mate_in(line: Line, *, by_mover: bool) -> int | None:
    mate = (line.score if by_mover else -line.score).mate()
    return mate if mate and 0 < mate <= SHORT_MATE else None


def _lost(board: Board, played: Line) -> Tactic | None:
    """What the move leaves to be won: in the engine's line or, where that line is a mate, by a plain capture."""
    move, *answer = played.moves
    position = after(board, move)
    paid = VALUES[taken(board, move)]
    if not answer:
        return None
    loss = -gain(board, played.moves, 7)
    if loss > 0:
        trading = answer[0].to_square == move.to_square and paid >= VALUES[position.piece_type_at(move.to_square)]
        tactic = find_tactic(position, answer, trading=trading)
        if tactic and (loss >= PIECE or (tactic.victim == PAWN and tactic.trick == "capture")):
            return tactic
    capture = best_capture(position)
    if not capture or capture[0] - paid < PIECE:
        return None
    stays_lost = answer[0] == capture[1] and gain(board, played.moves, 5) <= -PIECE  # The line's tail is guesswork.
    mated = (-played.score).mate() in range(1, 99)
    return find_tactic(position, [capture[1]]) if loss >= PIECE or stays_lost or mated else None


def _won(board: Board, line: Line) -> Tactic | None:
    profit = gain(board, line.moves)
    tactic = find_tactic(board, line.moves) if profit > 0 else None
    return tactic if tactic and (profit >= PIECE or (tactic.victim == PAWN and tactic.trick == "capture")) else None


def _told(prefix: str, tactic: Tactic) -> Reason:
    return Reason(f"{prefix}-{tactic.trick}", tactic.victim, tactic.square, tactic.move, rays=tactic.rays)


def _fault(board: Board, best: Line, played: Line, lost: Tactic | None) -> Reason:
    if over := ending(after(board, played.moves[0])):
        return Reason("stalemates" if over == "stalemate" else "draws")
    if mate := _mate_reason(best, played):
        return mate
    missed = _won(board, best) if gain(board, best.moves) > gain(board, played.moves) else None
    if missed and missed.trick == "line" and _cost(best, played) < 2 * REAL_LOSS:
        missed = None
    if (
        (mate_in := (-played.score).mate())
        and mate_in > 0
        and played.moves[1:]
        and not (lost and lost.trick == "capture")
    ):
        return Reason("allows-mate", move=played.moves[1], mate_in=mate_in)
    if lost and not (missed and lost.victim == PAWN):
        return _told("loses", lost)
    if missed and missed.move.to_square != played.moves[0].to_square:
        return _told("misses", missed)
    better, move = best.moves[0], played.moves[0]
    aim = _plain(board, better).kind
    return Reason("weaker", move=better, aim="" if aim == _plain(board, move).kind else aim)


def _mate_reason(best: Line, played: Line) -> Reason | None:
    if (mate := _mate_in(played, by_mover=False)) and len(played.moves) > 1:
        return Reason("allows-mate", move=played.moves[1], mate_in=mate)
    if (mate := _mate_in(best, by_mover=True)) and played.score < best.score:
        return Reason("misses-mate", move=best.moves[0], mate_in=mate)
    return None


def _merit(board: Board, best: Line, played: Line, lost: Tactic | None) -> Reason:
    move = played.moves[0]
    position = after(board, move)
    if over := ending(position):
        return Reason("mates" if over == "checkmate" else "holds-draw")
    if mate := _mate_reason(best, played):
        return mate
    if mate_in := _mate_in(played, by_mover=True):
        return Reason("mating", mate_in=mate_in - 1)
    if lost and lost.victim != PAWN:
        doomed = gain(board, best.moves, 7) <= -PIECE and centipawns(played.score) < -REAL_LOSS
        return Reason("doomed" if doomed else "gives-up", lost.victim, lost.square, lost.move)
    if board.is_capture(move) and board.move_stack and _takes_back(board, move):
        return Reason("recaptures", taken(board, move), move.to_square)
    if (won := _won(board, played)) and won.trick != "line":
        return _told("wins", won)
    return _plain(board, move)


def _takes_back(board: Board, move: Move) -> bool:
    earlier = board.copy(stack=1)
    last = earlier.pop()
    return last.to_square == move.to_square and VALUES[taken(earlier, last)] >= VALUES[taken(board, move)]


def _plain(board: Board, move: Move) -> Reason:
    """What a sound move plainly does."""
    piece = board.piece_type_at(move.from_square)
    home = chess.BB_RANK_1 if board.turn else chess.BB_RANK_8
    early = board.fullmove_number <= 12 and board.occupied.bit_count() >= 26
    if move.promotion:
        return Reason("promotes", move.promotion, move.to_square)
    if board.is_castling(move):
        return Reason("castles")
    if board.is_capture(move):
        return Reason("captures", taken(board, move), move.to_square)
    if board.is_check():
        return Reason("parries")
    if board.gives_check(move):
        return Reason("checks", piece, move.to_square)
    if piece not in (PAWN, KING) and _threatened(board, move.from_square) and exchange(board, move) == 0:
        return Reason("rescues", piece, move.to_square)
    if early and piece in (KNIGHT, BISHOP) and chess.BB_SQUARES[move.from_square] & home:
        return Reason("develops", piece, move.to_square)
    if early and piece == PAWN and chess.BB_SQUARES[move.to_square] & chess.BB_CENTER:
        return Reason("centre", piece, move.to_square)
    return Reason("sound", piece, move.to_square)


def _threatened(board: Board, square: Square) -> bool:
    return any(threat.to_square == square for _, threat in threats(board, board.turn))
