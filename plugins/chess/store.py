"""The SQL that more than one part of the plugin uses."""

from datetime import timedelta
from typing import Any

from bot.api import Context, Refusal
from plugins.chess.state import Player

KEEP_GAME = """
INSERT INTO chess_games (learner, id, at, day, side, level, result, pgn)
VALUES (:learner, :id, :at, :day, :side, :level, :result, :pgn)
ON CONFLICT (learner, id) DO UPDATE SET at = :at
"""
GAME = "SELECT id, side, pgn FROM chess_games WHERE learner = :learner AND id = :id"
LAST_GAME = """
SELECT id, side, pgn FROM chess_games WHERE learner = :learner AND side IS NOT NULL
ORDER BY id = :last DESC, at DESC LIMIT 1
"""

KEEP_MISTAKE = """
INSERT INTO chess_mistakes (learner, id, fen, move, reason, solved, due)
VALUES (:learner, :id, :fen, :move, :reason, 0, :due)
ON CONFLICT (learner, id) DO UPDATE SET move = :move, reason = :reason, solved = 0, due = :due
"""
DUE_MISTAKES = "FROM chess_mistakes WHERE learner = :learner AND due <= :today"


async def last_game(context: Context) -> Any:
    """The row of the last game that the learner played, or None."""
    return await context.db.one(LAST_GAME, learner=context.key, last=(context.state(Player) or Player()).last_game)


async def kept_game(context: Context, id: str) -> Any:
    """The row of the learner's game with this id; with none, of the last that they played."""
    if not (row := await (context.db.one(GAME, learner=context.key, id=id) if id else last_game(context))):
        raise Refusal(context.t("chess-no-game"))
    return row


def in_days(context: Context, days: int) -> str:
    return (context.today + timedelta(days)).isoformat()
