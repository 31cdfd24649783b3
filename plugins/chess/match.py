"""A game in progress against the tutor."""

from random import Random

import chess
from chess import Board, Move

from bot.api import Button, Card, Practised, Refusal, Reply
from plugins.chess import coach, tools
from plugins.chess.activity import LAST_HINT, Activity, Told, pictured, play_button, position_id
from plugins.chess.events import GameOver, Result
from plugins.chess.rules.claims.scene import Scene
from plugins.chess.rules.diagrams import arrow, diagram
from plugins.chess.rules.grading import centipawns, win_chance
from plugins.chess.rules.levels import LEVELS
from plugins.chess.rules.pgn import write_game
from plugins.chess.rules.positions import ending, recent
from plugins.chess.rules.verdicts import Verdict, idea
from plugins.chess.state import Game
from plugins.chess.store import KEEP_GAME, KEEP_MISTAKE, in_days

REAL_GAME = 20  # Plies, below which only a checkmate counts as a game played.
HOPE = 25  # Percent. A blunder in a position that was already lost makes no puzzle.
LEAD = 15  # Points of win chance above even, from which a side is said to be ahead.
QUALITY = {"win": 1.0, "draw": 0.5, "loss": 0.0}


class Match(Activity[Game]):
    def title(self) -> str:
        return self.t("chess-game-title", level=self.play.level, name=self.t("chess-level-name", level=self.play.level))

    def heading(self) -> str:
        return self.t("chess-game-heading", title=self.title(), side=self.play.side)

    async def present(self) -> Told:
        return await self.show(f"{self.heading()}\n{self.prompt()}")

    def keep(self) -> None:
        self.seat.player.solving = False
        self.turn.save(self.seat.player)
        self.turn.save(self.play)
        self.turn.expect(tools.chess_typed)
        self.seat.engines.ponder(self.board, coach.GLANCE)

    def actions(self) -> list[list[Button]]:
        more = tools.chess_menu.button(self.t("chess-key-more"))
        if self.own_moves:
            return [[self.button("hint"), self.button("undo"), more]]
        level = tools.chess_menu.button(self.t("chess-key-level"), "levels")
        if self.play.start != chess.STARTING_FEN:
            return [[self.button("hint"), level, more]]
        swap = tools.chess_new.button(
            self.t(f"chess-key-{'black' if self.color else 'white'}"), "black" if self.color else "white"
        )
        rules = tools.chess_menu.button(self.t("chess-key-rules"), "rules")
        return [[self.button("hint"), rules], [level, swap, more]]

    @property
    def own_moves(self) -> int:
        return (len(self.play.moves) + (self.board.root().turn == self.color)) // 2

    def prompt(self) -> str:
        return self.t("chess-in-check" if self.board.is_check() else "chess-your-move")

    async def act(self, action: str) -> Reply:
        match action:
            case "undo":
                return await self.undo()
            case "resign":
                return await self.finish("loss", "resigned")
            case "draw":
                return await self.offer_draw()
            case "why":
                return await self.explain()
            case "standing":
                chance = win_chance((await self.seat.engines.best(self.board, coach.GLANCE)).score)
                lead = "you" if chance > 50 + LEAD else "me" if chance < 50 - LEAD else "even"
                return await self.show(self.t("chess-standing", lead=lead))
        return await super().act(action)

    async def move(self, move: Move) -> Told:
        before = recent(self.board)
        verdict = await coach.judge(self.seat.engines, self.board, move)
        practice = self._record(before, verdict)
        self.push(move)
        answer = None if ending(self.board) else await self.choose()
        event = self.words.verdict(before, verdict, answer)
        told: Told = [event, *practice]
        drawn = None
        if answer:
            if verdict.instructive:  # Its picture is of another position than the one to move in.
                told += [await pictured(event.diagram), Card(apart=True)]
            told.append(self.answer(answer))
            mine = [] if verdict.instructive else [arrow(move, "good" if verdict.praised else "played")]
            drawn = diagram(self.board, self.color, [*mine, arrow(answer, "reply")])
        if over := ending(self.board):
            result: Result = "draw" if over != "checkmate" else "loss" if answer else "win"
            return told + await self.finish(result, over, event.scene)
        return told + await self.show(self.prompt(), drawn)

    async def choose(self) -> Move:
        """Seeded by the game and the ply, so that taking a move back and playing it again changes nothing."""
        random = Random(f"{self.play.id} {len(self.play.moves)}")
        return await coach.reply(self.seat.engines, self.board, self.play.level, random)

    def _record(self, board: Board, verdict: Verdict) -> list[Practised]:
        """Only the first try at each ply is practice, and not even that once a hint has shown the move."""
        ply, item = len(self.play.moves), position_id(board)
        if ply < self.play.graded:
            return []
        self.play.graded = ply + 1
        grave = verdict.grade == "blunder" or (verdict.hangs and verdict.grade == "mistake")
        if grave and win_chance(verdict.best.score) >= HOPE:
            row = {"id": item, "fen": board.fen(), "move": verdict.played.moves[0].uci(), "reason": verdict.reason.kind}
            self.turn.write(KEEP_MISTAKE, learner=self.turn.key, due=in_days(self.turn, 1), **row)
        if self.play.hints == LAST_HINT:
            return []
        quality = 0 if not verdict.praised else 1 if verdict.grade == "best" and not self.play.hints else 0.5
        return [
            Practised(
                id=f"chess:{self.play.id}:{ply}", subject="chess", item=item, quality=quality, tags=["chess-move"]
            )
        ]

    async def advice(self) -> tuple[str, Move]:
        best = await self.seat.engines.best(self.board, coach.GLANCE)
        return self.t("chess-hint-idea", idea=idea(self.board, best)), best.moves[0]

    async def explain(self) -> Reply:
        """The last verdict again."""
        if not self.own_moves:
            return await self.show(self.prompt())
        board = self.board.copy()
        answer, move = board.pop(), board.pop()
        event = self.words.verdict(board, await coach.judge(self.seat.engines, board, move), answer)
        return [event, await pictured(event.diagram), Card(buttons=[[play_button(self.turn), self.button("undo")]])]

    async def undo(self) -> Reply:
        if not self.own_moves:
            raise Refusal(self.t("chess-nothing-to-undo"))
        if self.play.hints:  # Or the hinted move could be reached again, and paid as if it had been found.
            self.play.graded = max(self.play.graded, len(self.play.moves) + 1)
        del self.play.moves[-2:]
        self.board.pop()
        self.board.pop()
        self.play.takebacks += 1
        self.play.hints = 0
        return await self.show(self.t("chess-undone"))

    async def offer_draw(self) -> Reply:
        best = await self.seat.engines.best(self.board, coach.GLANCE)
        early = self.board.ply() < 2 * REAL_GAME and self.board.occupied.bit_count() > 16
        if early or centipawns(best.score) < -100:
            return await self.show(self.t("chess-draw-early" if early else "chess-draw-declined"))
        return await self.finish("draw", "agreed")

    def pgn(self, result: Result | None = None) -> str:
        names = [self.t("chess-pgn-learner"), f"Tutorbot {self.play.level}"]
        white, black = names if self.color else reversed(names)
        score = {None: "*", "draw": "1/2-1/2"}.get(result) or ("1-0" if (result == "win") == self.color else "0-1")
        tags = {
            "Event": "Tutorbot",
            "Date": f"{self.play.began or self.turn.today:%Y.%m.%d}",
            "White": white,
            "Black": black,
        }
        return write_game(self.board, tags | {"Result": score})

    def shelve(self, result: Result | None) -> None:
        """Keep the game, for its review and its PGN."""
        turn, game = self.turn, self.play
        self.seat.player.last_game = game.id
        row = {"id": game.id, "side": game.side, "level": game.level, "result": result, "pgn": self.pgn(result)}
        turn.write(KEEP_GAME, learner=turn.key, at=turn.now.timestamp(), day=turn.today.isoformat(), **row)

    async def finish(self, result: Result, how: str, scene: Scene | None = None) -> Told:
        game = self.play
        self.shelve(result)
        scene = scene or Scene(self.color, self.words.letters, recent(self.board))
        scene.result = result
        text = self.t(f"chess-over-{result if how == 'checkmate' else how}")
        claims = ("right",) if result == "win" and game.moves else ()
        over = GameOver(text=text, claims=claims, scene=scene, game=game.id, result=result, ending=how)
        keys = [[tools.chess_new.button(self.t("chess-key-again"), game.side)]]
        if result == "win" and game.level < max(LEVELS):
            keys[0].append(
                tools.chess_new.button(self.t("chess-key-harder", level=game.level + 1), game.side, game.level + 1)
            )
        if self.own_moves:
            review = tools.chess_review_game.button(self.t("chess-key-review"), game.id)
            keys.insert(0, [review, tools.chess_pgn.button(self.t("chess-key-pgn"), game.id)])
        return [over, *self._reward(result, how), *await self.show_end(keys)]

    def _reward(self, result: Result, how: str) -> list[Practised]:
        """A game counts if it was played out from the usual start: anyone can set up a won position."""
        game = self.play
        if game.start != chess.STARTING_FEN or (how != "checkmate" and len(game.moves) < REAL_GAME):
            return []
        tags = ["chess-game", *(["chess-win"] if result == "win" else [])]
        if result == "win" and not game.takebacks:
            tags += [f"chess-level-{level}" for level in LEVELS if level <= game.easiest]
        quality = QUALITY[result] if not game.takebacks else min(0.5, QUALITY[result])
        return [Practised(id=f"chess:{game.id}", subject="chess", item=f"game-{game.id}", quality=quality, tags=tags)]
