"""One look for every picture: palette, type and charts. Pillow is imported when the first one is drawn."""

import io
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from math import ceil, floor, log10

lazy from PIL import Image, ImageDraw, ImageFont

PAPER, INK, MUTED, FAINT = "#fffdf8", "#26313d", "#6f7a87", "#ebe6da"
ORANGE, BLUE, GREEN, RED, PURPLE, GOLD = "#f07f1f", "#3a9ad9", "#3f9f5f", "#d9483b", "#7d5fd3", "#e6b422"
SMOOTH = 2


@cache
def font(size: int, bold: bool = False) -> ImageFont.FreeTypeFont:
    path = files("font_source_sans_pro") / "files" / f"SourceSansPro-{'Bold' if bold else 'Regular'}.ttf"
    return ImageFont.truetype(str(path), size, layout_engine=ImageFont.Layout.BASIC)


def png(image: Image.Image) -> bytes:
    buffer = io.BytesIO()
    image.save(buffer, "PNG", compress_level=1)
    return buffer.getvalue()


class Canvas:
    """Smooth shapes and text. Draw in a thread (`asyncio.to_thread`): a picture takes some tens of milliseconds."""

    def __init__(self, width: int, height: int) -> None:
        self._image = Image.new("RGB", (width * SMOOTH, height * SMOOTH), PAPER)
        self._pen: ImageDraw.ImageDraw = ImageDraw.Draw(self._image)

    def text(
        self, x: float, y: float, text: str, size: int, colour: str = INK, *, bold: bool = False, anchor: str = "lm"
    ) -> float:
        """Returns the text's width. `anchor` is Pillow's: `lm` left, `mm` centre, `rm` right."""
        face = font(size * SMOOTH, bold)
        self._pen.text((x * SMOOTH, y * SMOOTH), text, colour, face, anchor)
        return face.getlength(text) / SMOOTH

    def box(self, x: float, y: float, width: float, height: float, colour: str, radius: float = 0) -> None:
        self._pen.rounded_rectangle(_scaled([(x, y), (x + width, y + height)]), radius * SMOOTH, colour)

    def dot(self, x: float, y: float, radius: float, colour: str, ring: float = 0) -> None:
        corners = _scaled([(x - radius, y - radius), (x + radius, y + radius)])
        self._pen.ellipse(corners, None if ring else colour, colour, round(ring * SMOOTH))

    def line(self, points: Sequence[tuple[float, float]], colour: str, width: float = 1) -> None:
        self._pen.line(_scaled(points), colour, round(width * SMOOTH), joint="curve")

    def png(self) -> bytes:
        return png(self._image.reduce(SMOOTH))


def _scaled(points: Sequence[tuple[float, float]]) -> list[tuple[float, float]]:
    return [(x * SMOOTH, y * SMOOTH) for x, y in points]


@dataclass(frozen=True, slots=True)
class Series:
    label: str
    values: Sequence[float | None]
    """One for each label on the x axis; None where there is no value."""
    colour: str = BLUE
    kind: str = "line"
    """`line`, `dots` or `bars`."""


def chart(
    title: str,
    labels: Sequence[str],
    series: Sequence[Series],
    *,
    span: tuple[float, float] | None = None,
    tick: Callable[[int], str] = str,
) -> bytes:
    """A PNG. `span` fixes the y axis, and `tick` labels its values."""
    width, height, left, right, top, bottom = 800, 480, 90, 770, 105, 425
    values = [value for one in series for value in one.values if value is not None] or [0]
    bars = any(one.kind == "bars" for one in series)
    ticks = _ticks(*(span or (min(0, *values) if bars else min(values), max(values))))
    step = (right - left) / max(len(labels), 1)

    def at(index: float, value: float) -> tuple[float, float]:
        return left + step * (index + 0.5), bottom - (bottom - top) * (value - ticks[0]) / (ticks[-1] - ticks[0])

    canvas = Canvas(width, height)
    canvas.text(30, 36, title, 28, bold=True)
    x = 30.0
    for one in filter(lambda one: one.label, series):
        canvas.dot(x + 7, 74, 7, one.colour)
        x += canvas.text(x + 20, 73, one.label, 19, MUTED) + 44
    for value in ticks:
        y = at(0, value)[1]
        canvas.line([(left, y), (right, y)], FAINT, 1.5)
        canvas.text(left - 10, y, tick(value), 18, MUTED, anchor="rm")
    for index in range(len(labels) - 1, -1, -(ceil(len(labels) / 8) or 1)):
        canvas.text(at(index, 0)[0], bottom + 24, labels[index], 18, MUTED, anchor="mm")
    for one in series:
        points = [at(index, value) for index, value in enumerate(one.values) if value is not None]
        if one.kind == "line" and len(points) > 1:
            canvas.line(points, one.colour, 3.5)
        for x, y in points:
            if one.kind == "bars":
                canvas.box(x - step * 0.36, y, step * 0.72, bottom - y, one.colour)
            elif one.kind == "dots" or len(points) == 1:
                canvas.dot(x, y, 7, one.colour)
    return canvas.png()


def _ticks(low: float, high: float) -> list[int]:
    """About five round, whole values that cover the range."""
    rough = max((high - low) / 4, 1)
    unit = 10 ** floor(log10(rough))
    step = next(unit * factor for factor in (1, 2, 5, 10) if unit * factor >= rough)
    first = floor(low / step)
    return [step * index for index in range(first, max(ceil(high / step), first + 1) + 1)]
