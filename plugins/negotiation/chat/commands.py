"""/negotiate and /finish."""

from zlib import crc32

from bot.api import Card, Reply, Turn, fold, rows
from plugins.negotiation import catalogue
from plugins.negotiation.acts import Walk
from plugins.negotiation.base import plugin
from plugins.negotiation.chat import ending, table
from plugins.negotiation.chat.sitting import Move, Sitting, resume, seated
from plugins.negotiation.rubric import TOTAL

ABOUT = "List the negotiation games, or start one by number. Celebrate each event returned; invent nothing."
BEST = "SELECT scenario, MAX(total) AS best FROM negotiation_results WHERE learner = :key GROUP BY scenario"


@plugin.command("negotiate", key=True, about=ABOUT)
async def negotiate(turn: Turn, scenario: str = "") -> Reply:
    entries, last = await catalogue.available(turn), turn.state(Sitting)
    wanted = scenario.strip(" #.<>").lower()
    if not (chosen := _named(entries, wanted)):
        unknown = [Card(turn.t("neg-unknown", count=len(entries)))] if wanted else []
        return [*unknown, await _menu(turn, entries, last)]
    if last and not last.over and last.moves:
        choices = [table.neg_brief.button(turn.t("neg-do-resume"), last.number)]
        return [Card(turn.t("neg-unfinished"), [[*choices, neg_finish.button(turn.t("neg-do-finish"), last.number)]])]

    number = last.number + 1 if last else 1
    seed = crc32(f"{turn.key} {chosen.name} {number}".encode())
    if not last or last.over or last.digest != chosen.digest:
        last = Sitting(number=number, scenario=chosen.name, digest=chosen.digest, seed=seed)
    turn.write(catalogue.KEEP, **chosen.stored)
    seat = await seated(turn, last)
    seat.save(turn)
    return table.overview(seat)


def _named(entries: list[catalogue.Entry], wanted: str) -> catalogue.Entry | None:
    """By its number or name, or else by words that only its title has."""
    exact = [one for number, one in enumerate(entries, 1) if wanted in (str(number), one.name)]
    titles = ((one, f"{one.scenario.title.en} {one.scenario.title.pt}") for one in entries)
    titled = [one for one, title in titles if wanted and f" {fold(wanted)} " in f" {fold(title)} "]
    return exact[0] if exact else titled[0] if len(titled) == 1 else None


async def _menu(turn: Turn, entries: list[catalogue.Entry], last: Sitting | None) -> Card:
    t, best = turn.t, {row["scenario"]: row["best"] for row in await turn.db.all(BEST, key=turn.key)}
    lines, buttons = [t("neg-menu"), ""], []
    for number, one in enumerate(entries, 1):
        title = f"{number}. {one.scenario.title[t.lang]}"
        lines.append(t("neg-menu-best", title=title, best=best[one.name], most=TOTAL) if one.name in best else title)
        buttons.append(negotiate.button(title, str(number)))
    if last and not last.over:
        buttons.insert(0, table.neg_brief.button(t("neg-do-resume"), last.number))
    return Card("\n".join(lines), rows(buttons, 1))


@plugin.command("finish")
async def finish(turn: Turn) -> Reply:
    """Ends the open game with no deal. After a game has ended, shows its debrief again."""
    sitting = turn.state(Sitting)
    if not sitting:
        return [Card(turn.t("neg-none"), [[negotiate.button(turn.t("neg-do-list"), "")]])]
    if sitting.over:
        return (await ending.review(await seated(turn, sitting)))[1]
    return await neg_finish(turn, sitting.number)


@plugin.button()
async def neg_finish(turn: Turn, number: int) -> Reply:
    return await table.make(turn, await resume(turn, number), Move(Walk()))
