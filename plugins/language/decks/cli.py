"""`tutorbot deck`: the school's decks from the command line."""

import json
import pickle
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import Any, BinaryIO

import click

from bot.api import CLI, Task, as_operator, plain
from plugins.language.base import plugin
from plugins.language.decks import account, store
from plugins.language.decks.tables import LARGEST_FILE, DeckError, UnclearColumnsError
from plugins.language.items import PARTING
from plugins.language.sources import Deck, by_name, decks


@click.group("deck")
def deck() -> None:
    """Import, check and export the school's decks."""


plugin.offer(CLI)(deck)


def _reads_a_file(command: Callable[..., Any]) -> Callable[..., Any]:
    command = click.option("--back", type=click.IntRange(1), help="The column with the answers, from 1.")(command)
    command = click.option("--front", type=click.IntRange(1), help="The column that is shown, from 1.")(command)
    return click.argument("file", type=click.File("rb"))(command)


def _chosen(front: int | None, back: int | None) -> tuple[int, int] | None:
    if front is None and back is None:
        return None
    if front is None or back is None or front == back:
        raise click.UsageError("Give both --front and --back, as two different columns.")
    return front - 1, back - 1


def _run(work: Callable[[Task], Awaitable[None]], *, scratch: bool = False) -> None:
    async def worded(task: Task) -> str | None:
        try:
            await work(task)
        except DeckError as error:
            return plain(account.refusal(task.t, error))
        except UnclearColumnsError as question:
            columns = [f"  {each.place + 1}: {each.title or each.sample}" for each in question.candidates]
            return "\n".join(["It is unclear which columns to use. Choose two with --front N --back N:", *columns])
        return None

    if fault := as_operator(worded, scratch=scratch):
        raise click.ClickException(fault)


async def _named(task: Task, name: str) -> Deck:
    if not isinstance(found := await by_name(task, name), Deck):
        raise DeckError("unknown", {"name": name})
    return found


@deck.command("check")
@_reads_a_file
def check(file: BinaryIO, front: int | None, back: int | None) -> None:
    """Print a JSON line for each card of FILE, and store nothing. Skipped rows go to standard error."""
    chosen = _chosen(front, back)

    async def work(task: Task) -> None:
        prepared = await store.read(file.read(LARGEST_FILE + 1), chosen, [])
        rows = sorted(row for chunk in prepared.chunks for row in pickle.loads(chunk))
        click.echo("\n".join(_json(shown, backs, note) for _, _, shown, backs, _, note in rows).encode())
        for line in await account.skipped_lines(task.t, prepared):
            click.echo(line, err=True)

    _run(work, scratch=True)


def _json(front: str, backs: str, note: str) -> str:
    back, *others = backs.split(PARTING)
    extras = {"alternatives": others, "note": note}
    return json.dumps({"front": front, "back": back} | {k: v for k, v in extras.items() if v}, ensure_ascii=False)


@deck.command("import")
@_reads_a_file
@click.option("--name", help="The deck's name, if not the file's.")
def import_(file: BinaryIO, front: int | None, back: int | None, name: str | None) -> None:
    """Make a deck for the whole school from FILE, or update the one of that name."""
    chosen = _chosen(front, back)

    async def work(task: Task) -> None:
        imported = await store.import_deck(task, name or Path(file.name).stem, file.read(LARGEST_FILE + 1), chosen)
        click.echo(plain(account.summary(task.t, imported)))
        if skipped := await account.skipped_lines(task.t, imported.prepared):
            click.echo("\n".join(["", task.t("import-skipped", count=len(skipped)), *skipped]))

    _run(work)


@deck.command("export")
@click.argument("name")
@click.argument("file", type=click.File("wb", lazy=True), default="-")
def export(name: str, file: BinaryIO) -> None:
    """Write the deck NAME as CSV, to FILE or to standard output."""

    async def work(task: Task) -> None:
        data = await store.export(task, await _named(task, name))
        file.write(data)

    _run(work)


@deck.command("list")
def list_() -> None:
    """Print each of the school's decks, with its number of cards."""

    async def work(task: Task) -> None:
        for found in await decks(task):
            click.echo(f"{found.name}\t{found.size}")

    _run(work)
