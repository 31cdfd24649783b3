from collections import Counter
from collections.abc import Callable, Sequence
from datetime import date

from babel.dates import format_skeleton

from bot.api import Button, Card, Context, Learner, Plugin, Reply, Texts, Turn, classes, fold

plugin = Plugin("school", __file__)

NAME_CHARS = 20
MOST_CLASSES = 60


@plugin.button()
async def never_mind(turn: Turn) -> Reply:
    """Any press closes a question."""
    return [Card(turn.t("school-cancelled"), in_place=True)]


def cancel(context: Context) -> list[Button]:
    return [never_mind.button(context.t("school-cancel"))]


async def offered_classes(context: Context) -> list[classes.SchoolClass]:
    """As many as can be buttons: those that the reader manages or, in a large school, those that they teach."""
    groups = await classes.managed(context)
    return groups if len(groups) <= MOST_CLASSES else (await classes.taught(context))[:MOST_CLASSES]


def arrows(page: int, more: bool, button: Callable[[str, int], Button]) -> list[Button]:
    """To the pages before and after this one, where there are any."""
    return [button(label, to) for label, to, there in (("◀️", page - 1, page > 0), ("▶️", page + 1, more)) if there]


def short_date(day: date, t: Texts) -> str:
    """`Tue, Jan 5`: with the month in letters, no reader can take it for another."""
    return format_skeleton("MMMEd", day, locale=t.locale)


def ago(day: date | None, context: Context) -> str:
    return context.t("school-ago", days=max(0, (context.today - day).days)) if day else context.t("school-never")


def percent(part: int, whole: int) -> int:
    return round(100 * part / whole) if whole else 0


def short_names(learners: Sequence[Learner]) -> list[str]:
    """Telegram gives first names, so namesakes are common. They, and the nameless, also get their ids."""
    bearers = Counter(fold(learner.name) for learner in learners)
    names = [learner.name[:NAME_CHARS] for learner in learners]
    return [
        name if name and bearers[fold(learner.name)] == 1 else Learner(learner.key, name).label
        for learner, name in zip(learners, names, strict=True)
    ]
