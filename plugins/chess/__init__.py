"""Chess: games, puzzles and reviews, with Stockfish as the judge."""

from plugins.chess import cli, events, offers  # noqa: F401  (they register with the plugin)
from plugins.chess.tools import plugin

__all__ = ["plugin"]
