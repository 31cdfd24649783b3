"""A puzzle being solved. The first try decides its score; after that the child may go on trying."""

from chess import Move
from chess.engine import Mate

from bot.api import Button, Card, Practised, Reply
from plugins.chess import coach, tools
from plugins.chess.activity import LAST_HINT, Activity, Told, play_button
from plugins.chess.events import PuzzleMissed, PuzzleSet, PuzzleSolved
from plugins.chess.rules.claims.scene import Scene, Step
from plugins.chess.rules.diagrams import arrow, diagram, why
from plugins.chess.rules.letters import spell
from plugins.chess.rules.positions import after, recent
from plugins.chess.rules.puzzles import rated
from plugins.chess.rules.terms import FINE, Diagram
from plugins.chess.rules.verdicts import Verdict, idea
from plugins.chess.state import Attempt
from plugins.chess.store import in_days

KEEP_TRY = """
INSERT INTO chess_tries (learner, puzzle, theme, score, at) VALUES (:learner, :puzzle, :theme, :score, :at)
ON CONFLICT (learner, puzzle) DO UPDATE SET score = :score, at = :at
"""
SOLVED_SO_FAR = "SELECT solved FROM chess_mistakes WHERE learner = :learner AND id = :id"
RESCHEDULE = "UPDATE chess_mistakes SET solved = :solved, due = :due WHERE learner = :learner AND id = :id"
GAPS = (1, 3, 7)  # Days until a mistake returns, by how often in a row it has been solved. Then it is mended.


class Solving(Activity[Attempt]):
    def title(self) -> str:
        return self.t("chess-puzzle-title", source=self.play.source)

    def keep(self) -> None:
        self.seat.player.solving = True
        self.turn.save(self.seat.player)
        self.turn.save(self.play)
        self.turn.expect(tools.chess_typed)

    def actions(self) -> list[list[Button]]:
        return [[self.button("hint"), self.button("solution")]]

    @property
    def solution(self) -> list[Move]:
        return [Move.from_uci(move) for move in self.play.solution]

    async def present(self) -> Told:
        play, t = self.play, self.t
        if play.wrong:
            goal = t("chess-goal-better", move=self.words.move(self.board, Move.from_uci(play.wrong)))
        else:
            goal = t("chess-goal", theme=play.theme, count=(len(play.solution) + 1) // 2)
        text = t("chess-puzzle", title=self.title(), side=play.side, goal=goal)
        event = PuzzleSet(
            text=text, id=play.item, fen=self.board.fen(), theme=play.theme, rating=play.rating, source=play.source
        )
        arrows = [arrow(Move.from_uci(play.wrong), "played")] if play.wrong else []
        return [event, *await self.show(drawn=diagram(self.board, self.color, arrows))]

    async def act(self, action: str) -> Reply:
        match action:
            case "solution" | "resign":
                return await self.reveal()
            case "easier":
                return await self.hint()
            case "harder":
                return await self.show(self.t("chess-puzzle-harder"))
            case "why" if self.play.scored:  # By now a hint costs nothing.
                return await self.hint()
            case "why" | "undo":
                return await self.present()
        return await super().act(action)

    async def advice(self) -> tuple[str, Move]:
        if self.play.solution:
            return self.t("chess-hint-idea", idea=self.play.theme), self.solution[0]
        best = await self.seat.engines.best(self.board, coach.GLANCE)
        if best.moves[0].uci() == self.play.wrong:
            best = await coach.best_beside(self.seat.engines, self.board, best.moves[0])
        return self.t("chess-hint-idea", idea=idea(self.board, best)), best.moves[0]

    async def hint(self) -> Reply:
        self.play.helped = True
        scored = await self._score(0) if self.play.hints + 1 >= LAST_HINT else []
        return [*await super().hint(), *scored]

    async def move(self, move: Move) -> Told:
        if self.board.gives_checkmate(move):
            return await self._solved(move)
        rest = self.solution[1:] if self.solution[:1] == [move] else await self._other_mate(move)
        if rest is None:
            verdict = await coach.judge(self.seat.engines, self.board, move)
            if self.play.solution or move.uci() == self.play.wrong or verdict.grade not in FINE:
                return await self._missed(verdict)
        if not rest:
            return await self._solved(move)
        right = Card(self.t("chess-puzzle-go-on", move=self.words.move(self.board, move)))
        self.push(move)
        answer = self.answer(rest[0])
        self.play.solution = [move.uci() for move in rest[1:]]
        return [right, answer, *await self.show(self.t("chess-your-move"))]

    async def _other_mate(self, move: Move) -> list[Move] | None:
        """How a mate goes on that is not the puzzle's own, but as quick."""
        if self.play.theme != "mate" or len(self.play.solution) < 3:
            return None
        line = await self.seat.engines.best(after(self.board, move), coach.STUDY)
        as_quick = Mate(-(len(self.play.solution) // 2)) >= line.score
        return (
            list(line.moves)
            if as_quick and line.moves and after(self.board, move, *line.moves).is_checkmate()
            else None
        )

    async def _missed(self, verdict: Verdict) -> Told:
        """Say what is wrong with the move, and nothing of the right one."""
        move = verdict.played.moves[0]
        text = self.t("chess-puzzle-missed", move=self.words.move(self.board, move), why=self._why_not(verdict))
        missed = PuzzleMissed(text=text, id=self.play.item, move=move.uci())
        return [missed, *await self._score(0), *await self.show(self.t("chess-puzzle-again"))]

    def _why_not(self, verdict: Verdict) -> str:
        if verdict.grade not in FINE and (verdict.reason.against or verdict.reason.kind == "stalemates"):
            return self.words.reason(self.board, verdict)
        if self.play.theme != "mate":
            return self.t("chess-puzzle-stronger")
        if len(self.play.solution) > 1:
            return self.t("chess-puzzle-not-mate")
        move, *answer = verdict.played.moves
        position = after(self.board, move)
        if not position.is_check():
            return self.t("chess-puzzle-no-check")
        escape = answer[0] if answer else next(iter(position.legal_moves))
        return self.t("chess-puzzle-only-check", move=self.words.move(position, escape))

    async def _solved(self, move: Move) -> Told:
        play, player = self.play, self.seat.player
        first_try, was = not play.scored and not play.helped, player.rating
        scored = await self._score(0.5 if play.helped else 1)
        step = Step(recent(self.board), move)
        text = self.t("chess-puzzle-solved", move=self.words.move(self.board, move))
        self.push(move)
        scene = Scene(self.color, self.words.letters, step.board, [step], trick=play.theme, praised=True)
        solved = PuzzleSolved(
            text=text, claims=("right",), scene=scene, id=play.item, first_try=first_try, rating=player.rating
        )
        rating = (
            [Card(self.t("chess-rating", rating=player.rating, gain=player.rating - was), tight=True)]
            if player.rating > was
            else []
        )
        return [solved, *rating, *scored, *await self._end(diagram(self.board, self.color, [arrow(move, "good")]))]

    async def reveal(self) -> Reply:
        """The move, what it does, and how the line goes on."""
        line = self.solution or [(await self.advice())[1]]
        told = [Card(self.t("chess-puzzle-solution", move=self.words.move(self.board, line[0])))]
        board = recent(self.board)
        self.push(line[0])
        drawn = diagram(self.board, self.color, [arrow(line[0], "good")])
        verdict = await coach.judge(self.seat.engines, board, line[0])
        if verdict.praised and verdict.reason.kind != "sound":
            told.append(Card(self.words.reason(board, verdict), tight=True))
            drawn = why(board, verdict)
        if line[1:]:
            told.append(Card(spell(board.variation_san(line), self.words.letters), tight=True))
        return [*told, *await self._score(0), *await self._end(drawn)]

    async def _end(self, drawn: Diagram) -> Told:
        onward = tools.chess_next.button(self.t("chess-key-next"))
        if self.play.game:
            onward = tools.chess_review_game.button(self.t("chess-key-review-again"), self.play.game)
        keys = [onward, play_button(self.turn)]
        return await self.show_end([keys], drawn)

    async def _score(self, score: float) -> list[Practised]:
        """Once for each attempt. Another try at a moment of a review is free, and earns nothing."""
        play, player, turn = self.play, self.seat.player, self.turn
        scored, play.scored = play.scored, True
        if scored or play.source == "review":
            return []
        if play.source == "library":
            player.rating = rated(player.rating, play.rating, score, player.puzzles)
            player.puzzles += 1
            turn.write(
                KEEP_TRY, learner=turn.key, puzzle=play.item, theme=play.theme, score=score, at=turn.now.timestamp()
            )
        else:
            solved = (await turn.db.value(SOLVED_SO_FAR, learner=turn.key, id=play.item) or 0) + 1 if score == 1 else 0
            due = in_days(turn, GAPS[solved]) if solved < len(GAPS) else None
            turn.write(RESCHEDULE, learner=turn.key, id=play.item, solved=solved, due=due)
        kind = [play.theme] if play.theme else ["own-mistake"] if play.source == "mistake" else []
        return [
            Practised(id=f"chess:{play.id}", subject="chess", item=play.item, quality=score, tags=["puzzle", *kind])
        ]
