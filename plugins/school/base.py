from datetime import date

from babel.dates import format_skeleton

from bot.api import Context, Plugin, Texts

plugin = Plugin("school", __file__)


def short_date(day: date, t: Texts) -> str:
    """`Tue, Jan 5`: with the month in letters, no reader can take it for another."""
    return format_skeleton("MMMEd", day, locale=t.locale)


def ago(day: date | None, context: Context) -> str:
    return context.t("school-ago", days=max(0, (context.today - day).days)) if day else context.t("school-never")
