"""How trainers add scenarios: /scenario in a chat, and `tutorbot scenario` in a shell."""

import asyncio
import re
from collections.abc import Awaitable, Callable
from pathlib import Path

import click

from bot.api import CLI, Card, Context, File, Refusal, Reply, Role, Task, Texts, Turn, as_operator, rows, statement
from plugins.negotiation import catalogue
from plugins.negotiation.base import plugin
from plugins.negotiation.buyers import BUYERS, skilled, totals
from plugins.negotiation.chat.commands import negotiate
from plugins.negotiation.faults import Fault, ScenarioError
from plugins.negotiation.library import MAX_BYTES, SHIPPED, parse

MOST_SCENARIOS = 20
TRIAL_GAMES = 20
FAULTS_SHOWN = 12
LIST = """
INSERT INTO negotiation_scenarios (learner, name, digest, added) VALUES (:owner, :name, :digest, :added)
ON CONFLICT (learner, name) DO UPDATE SET digest = :digest
"""
UNLIST = "DELETE FROM negotiation_scenarios WHERE learner = :owner AND name = :name"


def _owner(context: Context) -> str:
    return catalogue.SCHOOL if context.role >= Role.ADMIN else context.key


async def _admitted(context: Context, file_name: str, data: bytes) -> catalogue.Entry:
    """The file as an entry named after it. Raises ScenarioError."""
    scenario = await asyncio.to_thread(parse, data)
    name = "-".join(re.findall(r"[^\W\d_]+|\d+", Path(file_name).stem.lower())).encode()[:32].decode(errors="ignore")
    others = [one for one in await catalogue.available(context) if (one.owner, one.name) != (_owner(context), name)]
    if not name or name.isdecimal() or name in (one.name for one in others):
        raise ScenarioError(Fault("", "file-name"))
    if sum(one.owner == _owner(context) for one in others) >= MOST_SCENARIOS:
        raise ScenarioError(Fault("", "full", most=MOST_SCENARIOS))
    return catalogue.entry(name, scenario)


def _listing(context: Context, entry: catalogue.Entry) -> dict[str, object]:
    return {"owner": _owner(context), "name": entry.name, "digest": entry.digest, "added": context.now.timestamp()}


def _sample(t: Texts) -> File:
    """The first scenario, with a comment in the trainer's language above each part."""

    def explained(key: re.Match[str]) -> str:
        return "".join(f"# {line}\n" for line in t(f"neg-sample-{key[1]}").splitlines()) + key[0]

    source = re.sub(r"(?m)^#.*\n", "", (SHIPPED / "1-laptops.yaml").read_text("utf-8"))
    text = re.sub(r"(?m)^(title|supplier|alternatives|terms|claims|risks):", explained, source)
    return File(t("neg-sample-name"), text.encode("utf-8-sig"))


@plugin.command("scenario", role=Role.TEACHER, files=(".yaml", ".yml"))
async def scenario(turn: Turn) -> Reply:
    t = turn.t
    if not turn.file:
        own = [one.name for one in await catalogue.available(turn) if one.owner == _owner(turn)]
        buttons = rows((neg_unlist.button(t("neg-do-unlist", name=name), name) for name in own), 1)
        return [Card(t("neg-scenario-help"), buttons, file=_sample(t))]
    try:
        entry = await _admitted(turn, turn.file.name, await turn.read(turn.file))
    except ScenarioError as error:
        faults = "\n".join(error.lines(t, turn.file.name)[:FAULTS_SHOWN])
        raise Refusal(t("neg-scenario-faults", faults=faults)) from None
    turn.write(catalogue.KEEP, **entry.stored)
    turn.write(LIST, **_listing(turn, entry))
    grades = await asyncio.to_thread(totals, entry.scenario, skilled, TRIAL_GAMES)
    text = t(
        "neg-scenario-added", title=entry.scenario.title[t.lang], games=TRIAL_GAMES, low=min(grades), high=max(grades)
    )
    return [Card(text, [[negotiate.button(t("neg-do-try"), entry.name)]])]


@plugin.button(role=Role.TEACHER)
async def neg_unlist(turn: Turn, name: str) -> Reply:
    turn.write(UNLIST, owner=_owner(turn), name=name)
    return [Card(turn.t("neg-scenario-removed", name=name))]


@click.group("scenario")
def cli() -> None:
    """Check and add negotiation scenarios."""


def _run[T](path: Path, work: Callable[[Task, bytes], Awaitable[T]], *, scratch: bool = False) -> T:
    async def worded(task: Task) -> T:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
        try:
            return await work(task, data)
        except ScenarioError as error:
            raise click.ClickException("\n".join(error.lines(task.t, path.name))) from None

    return as_operator(worded, scratch=scratch)


@cli.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--games", default=TRIAL_GAMES, type=click.IntRange(1), show_default=True, help="Games for each buyer.")
def check(file: Path, games: int) -> None:
    """Validate FILE, and show how scripted buyers score on it."""
    read = _run(file, lambda _, data: asyncio.to_thread(parse, data), scratch=True)
    click.echo(read.title.en)
    for name, buyer in BUYERS.items():
        grades = totals(read, buyer, games)
        click.echo(f"{name:<13} lowest {min(grades):2}  mean {sum(grades) / games:4.1f}  highest {max(grades):2}")


@cli.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
def add(file: Path) -> None:
    """Offer FILE to the whole school, in place of any earlier file of that name."""

    async def work(task: Task, data: bytes) -> str:
        entry = await _admitted(task, file.name, data)
        await task.db.commit(statement(catalogue.KEEP, **entry.stored), statement(LIST, **_listing(task, entry)))
        return entry.name

    click.echo(f"Added. Play it with /negotiate {_run(file, work)}")


plugin.offer(CLI)(cli)
