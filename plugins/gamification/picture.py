"""The picture on /progress: the level, and five weeks of the streak calendar."""

from collections.abc import Mapping, Sequence
from datetime import date, timedelta
from math import cos, radians, sin

from babel.dates import format_date

from bot.api import Texts, draw

from .events import State

WEEKS = 5
WIDTH, HEIGHT, MARGIN = 640, 640, 40
COLUMN, ROW, RADIUS = (WIDTH - 2 * MARGIN) / 7, 62, 25


def first_day(today: date, joined: date) -> date:
    """A Monday. A newcomer sees the weeks ahead, rather than empty ones from before they came."""
    day = min(today, max(joined, today - timedelta(weeks=WEEKS - 1)))
    return day - timedelta(day.weekday())


def draw_progress(
    state: State, levels: Sequence[int], first: date, today: date, days: Mapping[date, str], t: Texts
) -> bytes:
    canvas = draw.Canvas(WIDTH, HEIGHT)
    _level(canvas, state, levels, t)
    canvas.text(MARGIN, 190, t("picture-streak", streak=state.streak), 30, draw.ORANGE, bold=True)
    last = first + timedelta(7 * WEEKS - 1)
    months = dict.fromkeys(format_date(day, "LLL", t.locale).rstrip(".") for day in (first, last))
    canvas.text(WIDTH - MARGIN, 193, " – ".join(months), 22, draw.MUTED, anchor="rm")
    for index in range(7 * WEEKS):
        day = first + timedelta(index)
        x, y = MARGIN + COLUMN * (index % 7 + 0.5), 288 + ROW * (index // 7)
        if index < 7:
            canvas.text(x, 238, format_date(day, "EEE", t.locale).rstrip("."), 19, draw.MUTED, anchor="mm")
        if day in days and day + timedelta(1) in days and index % 7 < 6:
            canvas.box(x, y - RADIUS, COLUMN, 2 * RADIUS, "#fde3c8")
        _day(canvas, x, y, day, days.get(day), today)
    x = MARGIN + 8.0
    for colour, label in ((draw.ORANGE, t("picture-studied")), (draw.BLUE, t("picture-frozen"))):
        canvas.dot(x + 9, 600, 9, colour)
        x += canvas.text(x + 26, 599, label, 20, draw.MUTED) + 56
    return canvas.png()


def _level(canvas: draw.Canvas, state: State, levels: Sequence[int], t: Texts) -> None:
    top = state.level >= len(levels)
    floor, ceiling = (0, 1) if top else levels[state.level - 1 : state.level + 1]
    share = 1 if top else min(1, max(0, (state.xp - floor) / (ceiling - floor)))
    canvas.text(MARGIN, 54, t("picture-level", level=state.level), 38, bold=True)
    canvas.text(WIDTH - MARGIN, 57, t("picture-xp", xp=state.xp), 28, draw.PURPLE, bold=True, anchor="rm")
    width = WIDTH - 2 * MARGIN
    canvas.box(MARGIN, 88, width, 22, draw.FAINT, 11)
    if share:
        canvas.box(MARGIN, 88, max(22, width * share), 22, draw.PURPLE, 11)
    ahead = t("picture-top") if top else t("picture-next", xp=max(1, ceiling - state.xp), level=state.level + 1)
    canvas.text(MARGIN, 132, ahead, 20, draw.MUTED)


def _day(canvas: draw.Canvas, x: float, y: float, day: date, kind: str | None, today: date) -> None:
    if kind:
        canvas.dot(x, y, RADIUS, draw.ORANGE if kind == "day" else draw.BLUE)
    if day == today:
        canvas.dot(x, y, RADIUS + 3, draw.INK, ring=3)
    if kind == "frozen":  # A snowflake, so that the two kinds differ by more than colour.
        for angle in map(radians, (30, 90, 150)):
            dx, dy = 14 * cos(angle), 14 * sin(angle)
            canvas.line([(x - dx, y - dy), (x + dx, y + dy)], draw.PAPER, 3)
    else:
        ink = draw.PAPER if kind else draw.MUTED if day <= today else "#cfcabd"
        canvas.text(x, y, str(day.day), 22, ink, bold=bool(kind), anchor="mm")
