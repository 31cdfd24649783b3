"""Reviews of a learner's own game, or of an uploaded PGN."""

import asyncio
import hashlib
from collections.abc import Sequence
from itertools import islice

import chess
from chess import Board

from bot.api import Card, Context, Refusal, Reply, Texts, clean, draw, rows
from plugins.chess import coach, tools
from plugins.chess.activity import Seat, side_of
from plugins.chess.engine import Engines
from plugins.chess.events import GameReviewed
from plugins.chess.rules.pgn import BadGame, Score, decode, replay, split_games, write_game
from plugins.chess.rules.reviews import Judged, accuracy, key_moments, tally
from plugins.chess.state import Side
from plugins.chess.store import KEEP_GAME, kept_game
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


class Reviews:
    def __init__(self, seat: Seat) -> None:
        self.turn, self.words, self.t = seat.turn, seat.words, seat.turn.t

    async def command(self, text: str) -> Reply:
        turn = self.turn
        if turn.file:
            if turn.file.size > FILE_MEGABYTES << 20:
                raise Refusal(self.t("chess-pgn-too-big", megabytes=FILE_MEGABYTES))
            return await self._upload(await asyncio.to_thread(decode, await turn.read(turn.file)))
        if text:
            return await self._upload(text)
        return await self.begin("")

    async def begin(self, id: str) -> Reply:
        row = await kept_game(self.turn, id)
        return self._start(row["id"], row["pgn"], row["side"])

    async def stored(self, id: str) -> Board:
        row = await kept_game(self.turn, id)
        return await asyncio.to_thread(_reopen, row["pgn"], self.words)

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


def _reopen(pgn: str, words: Words) -> Board:
    return open_game(next(split_games(pgn)), words)


async def report(context: Context, engines: Engines, id: str, pgn: str, side: Side | None) -> Reply:
    words, t = Words.of(context), context.t
    board = await asyncio.to_thread(_reopen, pgn, words)
    game = await coach.review(engines, board)
    color = None if side is None else side == "white"
    moments = key_moments(game, color)
    event = GameReviewed(
        text=summary(words, game, color),
        game=id,
        accuracy={side_of(color): accuracy(game, color) for color in chess.COLORS},
        moments=[moment.ply for moment in moments],
        chances=[round(move.white_chance) for move in game],
    )
    keys = [
        tools.chess_retry.button(t("chess-key-retry", move=_numbered(words, moment)), id, moment.ply)
        for moment in moments
        if not board.chess960
    ]
    graph = await asyncio.to_thread(_graph, t, game, color)
    return [event, Card(buttons=[*rows(keys, 2), [tools.chess.button(t("chess-key-play"))]], image=graph)]


def summary(words: Words, game: Sequence[Judged], color: chess.Color | None, *, spoil: bool = False) -> str:
    """For the side that the learner played, or for both. Only with `spoil` does it give the better moves away."""
    t = words.t
    lines = [t("chess-review-title")]
    for side in chess.COLORS if color is None else [color]:
        if (percent := accuracy(game, side)) is not None:
            grades = tally(game, side)
            counts = {grade: grades[grade] for grade in ("best", "inaccuracy", "mistake", "blunder")}
            lines.append(
                t("chess-review-side", who=side_of(side) if color is None else "you", accuracy=percent, **counts)
            )
    moments = key_moments(game, color)
    lines += ["", t("chess-review-moments" if moments else "chess-review-clean")]
    for moment in moments:
        verdict = moment.verdict
        if spoil:
            why = words.explanation(moment.board, verdict)
        elif verdict.reason.against:
            why = words.reason(moment.board, verdict)
        else:
            why = t("chess-review-missed", reason=verdict.reason.kind)
        lines.append(t("chess-review-moment", move=_numbered(words, moment), why=why))
    return "\n".join(lines)


def _numbered(words: Words, move: Judged) -> str:
    return f"{move.number} {words.san(move.board, move.verdict.played.moves[0])}"


def _graph(t: Texts, game: Sequence[Judged], color: chess.Color | None) -> bytes:
    chances = [100 - move.white_chance if color is False else move.white_chance for move in game]
    series = [draw.Series("", chances, draw.BLUE)]
    for grade, colour in (("mistake", draw.ORANGE), ("blunder", draw.RED)):
        marks = [
            chance if move.verdict.grade == grade and color in (None, move.board.turn) else None
            for move, chance in zip(game, chances, strict=True)
        ]
        series.append(draw.Series(t(f"chess-graph-{grade}"), marks, colour, "dots"))
    labels = [str(move.board.fullmove_number) for move in game]
    return draw.chart(t("chess-graph-white" if color is None else "chess-graph-you"), labels, series, span=(0, 100))
