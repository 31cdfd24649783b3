"""Choosing the next puzzle: one of the learner's own mistakes if it is due, else one near their rating."""

import asyncio
import csv
import string
from functools import cache
from pathlib import Path
from random import Random
from typing import get_args

from chess import Board

from bot.api import Card, Refusal, Reply, rows
from plugins.chess import tools
from plugins.chess.activity import Seat, Told, position_id, side_of
from plugins.chess.rules.puzzles import BAND, Puzzle, theme_of
from plugins.chess.solving import Solving
from plugins.chess.state import Attempt, Theme
from plugins.chess.store import DUE_MISTAKES

SHIPPED = Path(__file__).parent / "content" / "puzzles.csv"
TRIED = "SELECT puzzle, at FROM chess_tries WHERE learner = :learner AND puzzle IN :ids"
NEAREST = """
SELECT id, fen, moves, rating, theme FROM chess_puzzles
WHERE theme = :theme AND (band, id) {side} (:band, :id)
AND NOT EXISTS (SELECT 1 FROM chess_tries WHERE learner = :learner AND puzzle = chess_puzzles.id)
ORDER BY band {order}, id {order} LIMIT 4
"""
ABOVE, BELOW = NEAREST.format(side=">=", order="ASC"), NEAREST.format(side="<", order="DESC")
MIX = {"mate": 4, "": 3, "fork": 2, "capture": 2, "pin": 1, "skewer": 1}
THEMES: tuple[Theme, ...] = get_args(Theme)


@cache
def shipped() -> list[Puzzle]:
    with SHIPPED.open(encoding="utf-8", newline="") as file:
        return [
            Puzzle(row["PuzzleId"], row["FEN"], row["Moves"], int(row["Rating"]), theme_of(row["Themes"]))
            for row in csv.DictReader(file)
        ]


class Puzzles:
    def __init__(self, seat: Seat) -> None:
        self.seat, self.turn, self.t = seat, seat.turn, seat.turn.t
        attempt = seat.turn.state(Attempt)
        self.solving = Solving(seat, attempt) if attempt else None

    async def command(self, text: str) -> Reply:
        """`/puzzle`, or `/puzzle fork` in either language."""
        names = {theme: self.t("chess-theme", theme=theme) for theme in THEMES}
        word = text.strip().lower().removesuffix("s")
        theme = next((theme for theme, name in names.items() if word in (theme, name.lower().removesuffix("s"))), None)
        if word and not theme:
            keys = [tools.chess_next.button(name, theme) for theme, name in names.items()]
            return [Card(self.t("chess-which-theme"), rows(keys, 3))]
        return await self.next(theme)

    async def next(self, theme: Theme | None) -> Told:
        """An unfinished puzzle stays until it is scored, so that nobody can shop for an easy one."""
        self.seat.player.theme = theme
        solving = self.solving
        if (
            solving
            and not solving.play.scored
            and solving.play.source != "review"
            and theme in (None, solving.play.theme)
        ):
            return await solving.present()
        attempt = (None if theme else await self._mistake()) or await self._rated(theme)
        return await Solving(self.seat, attempt).present()

    async def retry(self, game: Board, id: str, ply: int) -> Reply:
        if ply >= len(game.move_stack) or game.chess960:
            raise Refusal(self.t("chess-stale"))
        while len(game.move_stack) > ply:
            move = game.pop()
        if not move or game.legal_moves.count() < 2:
            raise Refusal(self.t("chess-stale"))
        attempt = self._own(game, move.uci(), "review")
        attempt.game = id
        return await Solving(self.seat, attempt).present()

    def _own(self, board: Board, wrong: str, source: str) -> Attempt:
        fields = {"id": self.seat.fresh_id(), "item": position_id(board), "source": source, "wrong": wrong}
        return Attempt.model_validate(fields | {"start": board.fen(), "side": side_of(board.turn)})

    async def _mistake(self) -> Attempt | None:
        sql = f"SELECT fen, move {DUE_MISTAKES} ORDER BY due, id LIMIT 1"
        row = await self.turn.db.one(sql, learner=self.turn.key, today=self.turn.today.isoformat())
        return self._own(Board(row["fen"]), row["move"], "mistake") if row else None

    async def _rated(self, theme: Theme | None) -> Attempt:
        id = self.seat.fresh_id()
        random = Random(id)
        target = self.seat.player.rating + random.randint(-120, 60)  # A little below: children should mostly succeed.
        favoured = theme or random.choices(list(MIX), list(MIX.values()))[0]
        own = [puzzle for puzzle in await asyncio.to_thread(shipped) if theme in (None, puzzle.theme)]
        tried = await self.turn.db.all(TRIED, learner=self.turn.key, ids=[puzzle.id for puzzle in own])
        when = {row["puzzle"]: row["at"] for row in tried}
        candidates = own + await self._imported(favoured, target, random)
        candidates.sort(key=lambda p: (when.get(p.id, 0), abs(p.rating - target) + 80 * (p.theme != favoured)))
        for puzzle in candidates:
            try:
                board, solution = puzzle.unfold()
            except ValueError:  # An import checks only the form of its millions of rows.
                continue
            return Attempt(
                id=id,
                item=puzzle.id,
                source="library",
                start=board.root().fen(),
                moves=[board.peek().uci()],
                side=side_of(board.turn),
                solution=[move.uci() for move in solution],
                theme=puzzle.theme,
                rating=puzzle.rating,
            )
        raise LookupError(f"{SHIPPED} has no sound puzzle")

    async def _imported(self, theme: str, target: int, random: Random) -> list[Puzzle]:
        start = "".join(random.choices(string.digits + string.ascii_letters, k=3))
        where = {"theme": theme, "band": target // BAND, "id": start, "learner": self.turn.key}
        found = [row for sql in (ABOVE, BELOW) for row in await self.turn.db.all(sql, **where)]
        return [Puzzle(row["id"], row["fen"], row["moves"], row["rating"], row["theme"]) for row in found]
