"""The work of the subcommands."""

import json
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from itertools import islice
from pathlib import Path
from random import Random

import chess
import click
from tqdm import tqdm

from bot.api import Refusal, Statement, Task, plain
from plugins.chess import coach, generator, tools
from plugins.chess.activity import side_of
from plugins.chess.engine import Engines
from plugins.chess.importer import BadFile, read_puzzles
from plugins.chess.report import summary
from plugins.chess.reviews import name_of, open_game
from plugins.chess.rules.pgn import decode, split_games
from plugins.chess.rules.reviews import accuracy, key_moments
from plugins.chess.stockfish import NoEngine
from plugins.chess.words import Words

CHUNK = 5000
FAULTS_SHOWN = 10
KEEP_PUZZLE = """
INSERT INTO chess_puzzles (id, fen, moves, rating, theme, band) VALUES (:id, :fen, :moves, :rating, :theme, :band)
ON CONFLICT (id) DO UPDATE SET fen = :fen, moves = :moves, rating = :rating, theme = :theme, band = :band
"""


@asynccontextmanager
async def _engines(task: Task) -> AsyncIterator[Engines]:
    try:
        yield await task.use(tools.engine_pool)
    except NoEngine as error:
        raise click.ClickException(f"Stockfish: {error}. {task.t('chess-engine-fix')}") from None


async def review(task: Task, file: Path, notation: str | None, *, as_json: bool) -> bool:
    """Print each game's review, or why it cannot be read. True if all could be."""
    words, number, whole = Words(task.t, notation), 0, True
    async with _engines(task) as engines:
        for number, score in enumerate(split_games(decode(file.read_bytes())), 1):
            line: dict[str, object] = {
                "game": number,
                **{tag: score.tags.get(tag) for tag in ("white", "black", "result")},
            }
            try:
                game = await coach.review(engines, open_game(score, words, empty=True))
            except Refusal as cause:
                whole = False
                click.echo(f"{file}: game {number}: {plain(str(cause))}", err=True)
                if as_json:
                    click.echo(json.dumps(line | {"error": plain(str(cause)), "moves": []}))
                continue
            if as_json:
                line["accuracy"] = {side_of(color): accuracy(game, color) for color in chess.COLORS}
                line["moments"] = [moment.ply for moment in key_moments(game, None)]
                line["moves"] = [words.verdict(move.board, move.verdict).public() | {"ply": move.ply} for move in game]
                click.echo(json.dumps(line))
            else:
                text = summary(words, game, None, spoil=True) if game else task.t("chess-pgn-no-moves")
                click.echo(f"{number}. {name_of(score)}\n{plain(text)}\n")
    if not number:
        raise click.ClickException(f"{file}: {task.t('chess-pgn-none')}")
    return whole


async def import_puzzles(task: Task, file: Path) -> None:
    read = skipped = 0

    def skip(line: int, fault: str) -> None:
        nonlocal skipped
        skipped += 1
        if skipped <= FAULTS_SHOWN:
            tqdm.write(f"{file}: line {line} skipped: {fault}", sys.stderr)

    with file.open("rb") as raw, tqdm(total=file.stat().st_size, unit="B", unit_scale=True, mininterval=0.5) as bar:
        puzzles = read_puzzles(raw, skip)
        try:
            while chunk := list(islice(puzzles, CHUNK)):
                await task.db.commit(Statement(KEEP_PUZZLE, chunk))
                read += len(chunk)
                bar.update(raw.tell() - bar.n)
        except BadFile as error:
            raise click.ClickException(
                f"{file}: {error}" + (f". The first {read:,} puzzles were kept." * bool(read))
            ) from None
    if not read:
        raise click.ClickException(f"{file}: it holds no puzzles")
    total = await task.db.value("SELECT count(*) FROM chess_puzzles")
    click.echo(f"Puzzles imported: {read:,}. Rows skipped: {skipped:,}. Imported puzzles in all: {total:,}.")


async def generate_puzzles(task: Task, count: int, seed: int) -> None:
    async with _engines(task) as engines:
        click.echo("PuzzleId,FEN,Moves,Rating,Themes")
        with tqdm(total=count, unit="puzzle") as bar:
            async for row in generator.generate(engines, count, Random(seed)):
                click.echo(",".join(row))
                bar.update()
