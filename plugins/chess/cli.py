"""`tutorbot review` and `tutorbot puzzles`. As in `tools`, the work is imported only when a command runs."""

from pathlib import Path
from typing import get_args

import click

from bot.api import CLI, as_operator
from plugins.chess.state import Notation
from plugins.chess.tools import plugin
lazy from plugins.chess import console

FILE = click.Path(exists=True, dir_okay=False, path_type=Path)


@plugin.offer(CLI)
@click.command()
@click.argument("file", type=FILE)
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object for each game.")
@click.option(
    "--notation",
    type=click.Choice(get_args(Notation)),
    help="Try these piece letters next after English.",
)
def review(file: Path, as_json: bool, notation: str | None) -> None:
    """Judge every move of the games in a PGN file. Exits with 1 if a game cannot be read."""
    if not as_operator(lambda task: console.review(task, file, notation, as_json=as_json), scratch=True):
        raise SystemExit(1)


@click.group()
def puzzles() -> None:
    """Import or make chess puzzles."""


plugin.offer(CLI)(puzzles)


@puzzles.command("import")
@click.argument("file", type=FILE)
def import_(file: Path) -> None:
    """Add the puzzles of Lichess's CSV, plain or .zst. The bot may keep running."""
    as_operator(lambda task: console.import_puzzles(task, file))


@puzzles.command()
@click.argument("count", type=click.IntRange(1))
@click.option("--seed", default=1, show_default=True, help="The same seed and Stockfish give the same puzzles.")
def generate(count: int, seed: int) -> None:
    """Print COUNT new beginners' puzzles, verified by Stockfish, as a CSV that `import` reads."""
    as_operator(lambda task: console.generate_puzzles(task, count, seed), scratch=True)
