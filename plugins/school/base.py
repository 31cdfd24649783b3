from collections.abc import Callable
from datetime import date

from babel.dates import format_skeleton

from bot.api import Button, Card, Context, Plugin, Reply, Texts, Turn

plugin = Plugin("school", __file__)


@plugin.button()
async def never_mind(turn: Turn) -> Reply:
    """Any press closes a question."""
    return [Card(turn.t("school-cancelled"), in_place=True)]


def cancel(context: Context) -> list[Button]:
    return [never_mind.button(context.t("school-cancel"))]


def arrows(page: int, more: bool, button: Callable[[str, int], Button]) -> list[Button]:
    """To the pages before and after this one, where there are any."""
    return [button(label, to) for label, to, there in (("◀️", page - 1, page > 0), ("▶️", page + 1, more)) if there]


def short_date(day: date, t: Texts) -> str:
    """`Tue, Jan 5`: with the month in letters, no reader can take it for another."""
    return format_skeleton("MMMEd", day, locale=t.locale)


def ago(day: date | None, context: Context) -> str:
    return context.t("school-ago", days=max(0, (context.today - day).days)) if day else context.t("school-never")
