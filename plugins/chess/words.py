"""Chess put into a learner's words, with their piece letters."""

import chess
from chess import Board, Move, PieceType, Square

from bot.api import Context, Texts, plain
from plugins.chess.events import MoveVerdict, OpponentMoved
from plugins.chess.rules.claims.scene import scene_of
from plugins.chess.rules.diagrams import why
from plugins.chess.rules.grading import win_chance
from plugins.chess.rules.illegal import Obstacle
from plugins.chess.rules.letters import LETTERS, legend, spell
from plugins.chess.rules.positions import after
from plugins.chess.rules.tactics import exchange
from plugins.chess.rules.terms import FINE
from plugins.chess.rules.verdicts import Verdict
from plugins.chess.state import Player


class Words:
    def __init__(self, t: Texts, letters: str | None) -> None:
        self.t = t
        self.reads = letters
        """None where the learner's language has letters that we do not know."""
        self.letters = letters or "en"

    @classmethod
    def of(cls, context: Context) -> Words:
        """The letters that they chose; else those of the language that they chose, or of their app."""
        player, learner = context.state(Player), context.learner
        app = learner.locale.lower().replace("_", "-").partition("-")[0] or "en"
        # English is what the tutor speaks to a Spanish child for want of Spanish, so choosing it says nothing.
        spoken = app if learner.lang == "en" and app != "pt" else learner.lang
        return cls(context.t, (player and player.notation) or (spoken if spoken in LETTERS else None))

    def san(self, board: Board, move: Move) -> str:
        return spell(board.san(move), self.letters)

    def piece(self, piece: PieceType | None, whose: str = "plain") -> str:
        """`plain`, `the` or `your`: Portuguese articles follow the piece's gender."""
        return self.t(f"chess-piece-{whose}", piece=chess.piece_name(piece)) if piece else ""

    def move(self, board: Board, move: Move) -> str:
        """`Nf3 (knight to f3)`, so that a child learns notation, and sees at once if a letter was misread."""
        kind = "castle" if board.is_castling(move) else "capture" if board.is_capture(move) else "quiet"
        piece = self.piece(board.piece_type_at(move.from_square))
        said = {"kind": kind, "piece": piece, "square": _name(move.to_square), "becomes": self.piece(move.promotion)}
        return self.t("chess-promotion" if move.promotion else "chess-move", san=self.san(board, move), **said)

    def headline(self, board: Board, verdict: Verdict) -> str:
        grade = verdict.grade if verdict.praised or verdict.grade not in FINE else "plain"
        return self.t("chess-verdict", grade=grade, move=self.move(board, verdict.played.moves[0]))

    def reason(self, board: Board, verdict: Verdict) -> str:
        reason = verdict.reason
        position = after(board, verdict.played.moves[0]) if reason.against else board
        mover = position.piece_type_at(reason.move.from_square) if reason.move else None
        return self.t(
            f"chess-why-{reason.kind}",
            move=self.san(position, reason.move) if reason.move else "",
            your=self.piece(reason.piece, "your"),
            the=self.piece(reason.piece, "the"),
            piece=chess.piece_name(mover) if mover else "",
            side=chess.COLOR_NAMES[position.turn],
            aim=reason.aim,
            square=_name(reason.square),
            count=reason.mate_in or 0,
        )

    def explanation(self, board: Board, verdict: Verdict) -> str:
        """The reason; then what else hangs, and what was better, where the reason does not say so."""
        said = [self.reason(board, verdict)]
        if verdict.hangs not in (None, chess.PAWN) and not verdict.reason.kind.startswith("loses"):
            said.append(self.t("chess-also-hangs", your=self.piece(verdict.hangs, "your")))
        if verdict.grade not in FINE and (verdict.reason.against or not verdict.reason.move):
            said.append(self.t("chess-better", move=self.san(board, verdict.best.moves[0])))
        return " ".join(said)

    def verdict(self, board: Board, verdict: Verdict, reply: Move | None = None) -> MoveVerdict:
        move, best = verdict.played.moves[0], verdict.best.moves[0]
        explanation = self.explanation(board, verdict)
        blame = ("wrong", "close") if verdict.reason.missed else () if verdict.grade in FINE else ("wrong",)
        return MoveVerdict(
            text=f"{self.headline(board, verdict)}\n{explanation}",
            claims=("right",) if verdict.praised else blame,
            scene=scene_of(board, verdict, self.letters, reply),
            fen=board.fen(),
            move=move.uci(),
            san=board.san(move),
            verdict=verdict.grade,
            best=best.uci(),
            best_san=board.san(best),
            hangs=chess.piece_name(verdict.hangs) if verdict.hangs else None,
            reason=verdict.reason.kind,
            explanation=plain(explanation),
            praised=verdict.praised,
            instructive=verdict.instructive,
            win_chance=round(win_chance(verdict.played.score), 1),
            diagram=why(board, verdict),
        )

    def reply(self, board: Board, move: Move) -> OpponentMoved:
        text = self.t("chess-my-move", move=self.move(board, move))
        return OpponentMoved(text=text, move=move.uci(), san=board.san(move))

    def obstacle(self, board: Board, obstacle: Obstacle) -> str:
        culprit = None if obstacle.culprit is None else board.piece_type_at(obstacle.culprit)
        return self.t(
            f"chess-illegal-{obstacle.kind}",
            kind=chess.piece_name(obstacle.piece or chess.KING),
            piece=self.piece(obstacle.piece),
            your=self.piece(obstacle.piece, "your"),
            square=_name(obstacle.target),
            the=self.piece(obstacle.piece, "the"),
            culprit=self.piece(culprit, "the"),
            at=_name(obstacle.culprit),
        )

    def term(self, term: str) -> str:
        return self.t("chess-term", term=term, knight=spell("N", self.letters), signs=legend(self.letters))

    def examples(self, board: Board) -> dict[str, str]:
        """One move that is legal here, in both ways of typing it. Not one to give a hint, or to lose a piece."""

        def odd(move: Move) -> tuple[bool, bool, bool, int]:
            forcing = board.gives_check(move) or board.is_capture(move)
            knight = board.piece_type_at(move.from_square) == chess.KNIGHT
            return (
                forcing,
                exchange(board, move) < 0,
                not knight,
                chess.square_manhattan_distance(move.to_square, chess.E4),
            )

        move = min(board.legal_moves, key=odd)
        return {"san": self.san(board, move).rstrip("+#"), "squares": move.uci()}


def _name(square: Square | None) -> str:
    return "" if square is None else chess.square_name(square)
