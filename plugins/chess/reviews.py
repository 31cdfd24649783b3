"""Finds the game to review: a learner's own, or one of an uploaded PGN."""

import asyncio
import hashlib
from itertools import islice

from chess import Board

from bot.api import Card, Refusal, Reply, clean, rows
from plugins.chess import tools
from plugins.chess.activity import Seat
from plugins.chess.rules.pgn import BadGame, Score, decode, replay, split_games, write_game
from plugins.chess.state import Side
from plugins.chess.store import KEEP_GAME, kept_game, last_game
from plugins.chess.words import Words

FILE_MEGABYTES = 2
GAMES_OFFERED = 10
TAGS = ("event", "date", "white", "black", "result")


def open_game(score: Score, words: Words, *, empty: bool = False) -> Board:
    """Raises Refusal, with the cause. `empty` lets a game have no moves."""
    try:
        board = replay(score, words.reads)
    except BadGame as error:
        raise Refusal(words.t(f"chess-pgn-{error.fault}", detail=clean(error.detail))) from None
    if not empty and not any(board.move_stack):
        raise Refusal(words.t("chess-pgn-no-moves"))
    return board


def name_of(score: Score) -> str:
    players = [score.tags.get(side, "?") for side in ("white", "black")]
    return clean(" – ".join(players) if set(players) != {"?"} else score.tags.get("event", "?"))[:50]


def reopen(pgn: str, words: Words) -> Board:
    return open_game(next(split_games(pgn)), words)


class Reviews:
    def __init__(self, seat: Seat) -> None:
        self.seat, self.turn, self.words, self.t = seat, seat.turn, seat.words, seat.turn.t

    async def command(self, text: str) -> Reply:
        turn = self.turn
        if turn.file:
            if turn.file.size > FILE_MEGABYTES << 20:
                raise Refusal(self.t("chess-pgn-too-big", megabytes=FILE_MEGABYTES))
            return await self._upload(await asyncio.to_thread(decode, await turn.read(turn.file)))
        if text:
            return await self._upload(text)
        if row := await last_game(turn):
            return self._start(row["id"], row["pgn"], row["side"])
        return [Card(self.t("chess-nothing-to-review"), [self.seat.onward()])]

    async def begin(self, id: str) -> Reply:
        row = await kept_game(self.turn, id)
        return self._start(row["id"], row["pgn"], row["side"])

    async def stored(self, id: str) -> Board:
        row = await kept_game(self.turn, id)
        return await asyncio.to_thread(reopen, row["pgn"], self.words)

    def _start(self, id: str, pgn: str, side: Side | None) -> Reply:
        self.turn.cancel(tools.chess_reviewing)
        self.turn.later(tools.chess_reviewing.call(id, pgn, side))
        return [Card(self.t("chess-reviewing"))]

    async def _upload(self, text: str) -> Reply:
        opened, faults, more = await asyncio.to_thread(self._read, text)
        if not opened:
            raise Refusal("\n".join(faults) or self.t("chess-pgn-none"))
        turn, keys = self.turn, []
        for name, pgn in opened:
            id = hashlib.sha256(pgn.encode()).hexdigest()[:10]
            row = {"id": id, "pgn": pgn, "side": None, "level": None, "result": None}
            turn.write(KEEP_GAME, learner=turn.key, at=turn.now.timestamp(), day=turn.today.isoformat(), **row)
            keys.append(tools.chess_review_game.button(name, id))
        notes = [Card(note) for note in [*faults, *([self.t("chess-pgn-more", count=GAMES_OFFERED)] if more else [])]]
        if len(opened) == 1:
            return [*notes, *self._start(id, pgn, None)]
        return [*notes, Card(self.t("chess-pgn-which", count=len(opened)), rows(keys, 1))]

    def _read(self, text: str) -> tuple[list[tuple[str, str]], list[str], bool]:
        """The name and clean PGN of each game that opens, the cause for each that does not, and whether more follow."""
        scores = list(islice(split_games(text), GAMES_OFFERED + 1))
        opened, faults = [], []
        for number, score in enumerate(scores[:GAMES_OFFERED], 1):
            tags = {tag.title(): clean(score.tags[tag]) for tag in TAGS if tag in score.tags}
            try:
                opened.append((f"{number}. {name_of(score)}", write_game(open_game(score, self.words), tags)))
            except Refusal as cause:
                faults.append(self.t("chess-pgn-game", number=number, cause=str(cause)) if scores[1:] else str(cause))
        return opened, faults, len(scores) > GAMES_OFFERED
