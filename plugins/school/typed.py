"""Times and dates as people type them."""

import re
from datetime import date, time, timedelta

from babel.dates import get_day_names, get_month_names

from bot.api import fold

CLOCK = re.compile(r"(?:as |at )?(\d\d?)(?:[:.h ]?(\d\d))? ?(?:h|min|(a|p)\.? ?m\.?)?")
NEAR_DAYS = {"today": 0, "hoje": 0, "tomorrow": 1, "amanha": 1}
LOCALES = "en", "pt_BR"


def read_time(text: str) -> time | None:
    if not (match := CLOCK.fullmatch(fold(text))):
        return None
    hour, minute = int(match[1]), int(match[2] or 0)
    if match[3] and 1 <= hour <= 12:
        hour = hour % 12 + 12 * (match[3] == "p")
    return time(hour, minute) if hour < 24 and minute < 60 else None


def read_dates(text: str, today: date) -> list[date]:
    """Each date within a year from today that the text can mean. `03/04` has two, and the caller must ask."""
    said = fold(text)
    numbers = [int(number) for number in re.findall(r"(?<!\d)\d{1,4}(?!\d)", said)]
    words = {word[:3] for word in re.findall("[a-z]{3,}", said)}
    months = {
        n for locale in LOCALES for n, name in get_month_names("wide", locale=locale).items() if fold(name)[:3] in words
    }
    days = {
        n for locale in LOCALES for n, name in get_day_names("wide", locale=locale).items() if fold(name)[:3] in words
    }
    year = [today + timedelta(offset) for offset in range(365)]
    if said in NEAR_DAYS:
        return [year[NEAR_DAYS[said]]]
    if not numbers:
        return [day for day in year[1:8] if day.weekday() in days]

    def spellings(day: date) -> list[list[int]]:
        orders = [[day.day]] * (day.month in months) if months else [[day.day, day.month], [day.month, day.day]]
        dated = [[*order, *end] for order in orders for end in ([], [day.year], [day.year % 100])]
        return [*dated, [day.year, day.month, day.day]]

    return [day for day in year if numbers in spellings(day)]
