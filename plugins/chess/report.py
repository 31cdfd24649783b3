"""A game's review, as words, a graph and buttons to try again."""

import asyncio
from collections.abc import Sequence
from typing import get_args

import chess

from bot.api import Card, Context, Reply, Texts, draw, rows
from plugins.chess import coach, tools
from plugins.chess.activity import play_button, side_of
from plugins.chess.engine import Engines
from plugins.chess.events import GameReviewed
from plugins.chess.reviews import reopen
from plugins.chess.rules.reviews import Judged, accuracy, key_moments, tally
from plugins.chess.rules.terms import Grade
from plugins.chess.state import Side
from plugins.chess.words import Words


async def report(context: Context, engines: Engines, id: str, pgn: str, side: Side | None) -> Reply:
    words, t = Words.of(context), context.t
    board = await asyncio.to_thread(reopen, pgn, words)
    color = None if side is None else side == "white"
    game = await coach.review(engines, board, color)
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
    return [event, Card(buttons=[*rows(keys, 2), [play_button(context)]], image=graph)]


def summary(words: Words, game: Sequence[Judged], color: chess.Color | None, *, spoil: bool = False) -> str:
    """For the side that the learner played, or for both. Only with `spoil` does it give the better moves away."""
    t = words.t
    lines = [t("chess-review-title")]
    for side in chess.COLORS if color is None else [color]:
        if (percent := accuracy(game, side)) is not None:
            grades = tally(game, side)
            who = side_of(side) if color is None else "you"
            lines += ["", t("chess-review-side", who=who, accuracy=percent)]
            lines += [t("chess-review-count", grade=g, count=grades[g]) for g in get_args(Grade) if grades[g]]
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
    # A short game has a label at every ply, and each number is wanted once.
    labels = [str(move.board.fullmove_number) if move.board.turn or len(game) > 8 else "" for move in game]
    return draw.chart(t("chess-graph-white" if color is None else "chess-graph-you"), labels, series, span=(0, 100))
