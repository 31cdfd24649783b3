"""Times and dates as people type them."""

import re
from collections.abc import Callable, Mapping
from datetime import date, time, timedelta

from babel.dates import get_day_names, get_month_names

from bot.api import fold

CLOCK = re.compile(r"(?:as |at )?(\d\d?)(?:[:.h ]?(\d\d))? ?(?:h|min|(a|p)\.? ?m\.?)?")
NEAR_DAYS = {"today": 0, "hoje": 0, "tomorrow": 1, "amanha": 1, "depois de amanha": 2}
NEAR_DAYS |= dict.fromkeys(("next week", "in a week", "semana que vem", "proxima semana", "em uma semana"), 7)
AHEAD = re.compile(r"(?:in |em |daqui a )?(\d{1,3}) (?:(days?|dias?)|weeks?|semanas?)")
DAY_OF_MONTH = re.compile(r"(?:dia |the )?(\d\d?)(?:st|nd|rd|th|o)?")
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
    months, days = _named(said, get_month_names), _named(said, get_day_names)
    year = [today + timedelta(offset) for offset in range(365)]
    if said in NEAR_DAYS:
        return [year[NEAR_DAYS[said]]]
    if ahead := AHEAD.fullmatch(said):
        return year[numbers[0] * (1 if ahead[2] else 7) :][:1]
    if DAY_OF_MONTH.fullmatch(said):
        return [day for day in year if day.day == numbers[0]][:1]
    if not numbers:
        return [day for day in year[1:8] if day.weekday() in days]

    def spellings(day: date) -> list[list[int]]:
        orders = [[day.day]] * (day.month in months) if months else [[day.day, day.month], [day.month, day.day]]
        dated = [[*order, *end] for order in orders for end in ([], [day.year], [day.year % 100])]
        return [*dated, [day.year, day.month, day.day]]

    return [day for day in year if numbers in spellings(day)]


def _named(said: str, names: Callable[..., Mapping[int, str]]) -> set[int]:
    """The months, or weekdays, with whose names a word agrees as far as it goes: `mon`, but not `month`."""
    words = re.findall("[a-z]{3,}", said)
    known = [(number, fold(name)) for locale in LOCALES for number, name in names("wide", locale=locale).items()]
    return {number for number, name in known if any(map(name.startswith, words))}
