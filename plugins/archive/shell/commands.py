"""`tutorbot ask`, `tutorbot archive` and a line of `tutorbot doctor`. Their work is imported when they run."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from bot.api import CHECKUP, CLI, Context, Finding
from plugins.archive.base import load, plugin
lazy from plugins.archive.shell import terminal

OVERRIDES = {
    "root_model": (str, "The model that writes code."),
    "sub_model": (str, "The model that reads."),
    "depth": (int, "0: code only; 1: plain sub-calls; more: helpers with a REPL."),
    "max_subcalls": (int, "Cap on sub-calls."),
    "max_turns": (int, "Cap on turns."),
    "max_cost": (float, "Cap on money, at the configured prices."),
    "max_seconds": (float, "Cap on time."),
    "root_reply_tokens": (int, "Cap on each reply of the model that writes code."),
    "max_concurrent_subcalls": (int, "Sub-calls in flight at once."),
}
SEED = click.option("--seed", default=0, show_default=True, help="Another seed plants other facts.")


def overrides[F: Callable[..., Any]](command: F) -> F:
    """Options that stand in for the same keys under `plugins.archive` in config.yaml."""
    for name, (type, help) in reversed(OVERRIDES.items()):
        command = click.option(f"--{name.replace('_', '-')}", type=type, help=help)(command)
    return click.option("--json", "as_json", is_flag=True, help="Print the whole result as JSON.")(command)


@plugin.offer(CLI)
@click.command()
@click.argument("question")
@click.option("--docs", type=click.Path(exists=True, file_okay=False, path_type=Path), help="A folder to ask instead.")
@click.option("--class", "group", metavar="NAME", help="Only the classes with this name, or this in their name.")
@click.option("--details", is_flag=True, help="Also list the unread documents and the tree of calls.")
@overrides
def ask(question: str, docs: Path | None, group: str | None, details: bool, as_json: bool, **settings: object) -> None:
    """Answer a question over the school's records, or a folder, with evidence."""
    terminal.ask(question, docs, group, settings, as_json=as_json, details=details)


@plugin.offer(CHECKUP)
async def sandbox_runs(context: Context) -> Finding:
    await load("shell.terminal")
    return await terminal.checkup(context)


@click.group()
def archive() -> None:
    """Saved traces, and a planted archive on which to score a model."""


plugin.offer(CLI)(archive)


@archive.command()
@click.argument("id", required=False)
def trace(id: str | None) -> None:
    """Print a saved trace as JSON. With no ID, list them."""
    terminal.trace(id)


@archive.command()
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
@click.option("--documents", default=140, show_default=True, help="About 30 kB each.")
@click.option("--groups", type=click.IntRange(1), default=1, show_default=True, help="Schools, each with its facts.")
@SEED
def plant(folder: Path, documents: int, groups: int, seed: int) -> None:
    """Write the planted archive into a new FOLDER, and print its question."""
    terminal.plant(folder, documents, groups, seed)


@archive.command()
@SEED
@overrides
def score(seed: int, as_json: bool, **settings: object) -> None:
    """Score the configured model on the planted archive. This spends real tokens: about 200,000 if it filters well."""
    terminal.score(seed, settings, as_json=as_json)
