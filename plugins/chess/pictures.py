"""Draws diagrams. The pieces are python-chess's (by Colin M.L. Burnett), turned into sprites once."""

import io
import math
from functools import cache, lru_cache

import chess.svg
import resvg_py
from chess import BaseBoard, Piece, parse_square
from PIL import Image, ImageDraw

from bot.api import draw
from plugins.chess.rules.terms import Diagram, Tone

CELL = 64
SMOOTH = 4  # Shapes are drawn this many times too large, then reduced.
LIGHT, DARK, LAST, DOT = "#f0e6d2", "#8fae8b", "#f5d442", "#1f5130"
TONES: dict[Tone, str] = {"good": "#15803d", "played": draw.ORANGE, "danger": draw.RED, "reply": "#2f6fb5"}


def piece_svgs() -> dict[str, str]:
    return {symbol: str(chess.svg.piece(Piece.from_symbol(symbol))) for symbol in "KQRBNPkqrbnp"}


def picture(diagram: Diagram) -> bytes:
    """A PNG of 512 by 512 pixels."""

    def corner(square: str | int) -> tuple[int, int]:
        rank, file = divmod(parse_square(square) if isinstance(square, str) else square, 8)
        return (file * CELL, (7 - rank) * CELL) if diagram.white_below else ((7 - file) * CELL, rank * CELL)

    image = _empty().copy()
    for name in diagram.last:
        image.paste(LAST, corner(name), _shape("tint"))
    if diagram.check:
        image.paste(draw.RED, corner(diagram.check), _shape("glow"))
    pieces = BaseBoard(diagram.pieces).piece_map()
    for square, piece in pieces.items():
        sprite = _sprites()[piece.symbol()]
        image.paste(sprite, corner(square), sprite)
    image.paste(DOT, mask=_coordinates(diagram.white_below))
    for name, tone in diagram.rings:
        image.paste(TONES[tone], corner(name), _shape("ring"))
    for name in diagram.dots:
        image.paste(DOT, corner(name), _shape("ring" if parse_square(name) in pieces else "dot"))
    for start, end, tone in diagram.arrows:
        (x, y), (to_x, to_y) = corner(start), corner(end)
        image.paste(TONES[tone], (min(x, to_x), min(y, to_y)), _arrow(to_x - x, to_y - y))
    return draw.png(image)


@cache
def _sprites() -> dict[str, Image.Image]:
    return {
        symbol: Image.open(
            io.BytesIO(resvg_py.svg_to_bytes(svg, width=CELL, height=CELL, skip_system_fonts=True))
        ).copy()
        for symbol, svg in piece_svgs().items()
    }


@cache
def _empty() -> Image.Image:
    image = Image.new("RGB", (8 * CELL, 8 * CELL), LIGHT)
    for row in range(8):
        for column in range(1 - row % 2, 8, 2):
            image.paste(DARK, (column * CELL, row * CELL, (column + 1) * CELL, (row + 1) * CELL))
    return image


@cache
def _coordinates(white_below: bool) -> Image.Image:
    """A mask, laid over the tints and pieces so that a beginner can always read it."""
    image = Image.new("L", (8 * CELL, 8 * CELL))
    pen, font = ImageDraw.Draw(image), draw.font(16, bold=True)
    files, ranks = ("abcdefgh", "87654321") if white_below else ("hgfedcba", "12345678")
    for index in range(8):
        pen.text((2, index * CELL + 3), ranks[index], 255, font, "lt")
        pen.text(((index + 1) * CELL - 2, 8 * CELL - 4), files[index], 255, font, "rs")
    return image


@cache
def _shape(name: str) -> Image.Image:
    """A mask for one square."""
    if name == "tint":
        return Image.new("L", (CELL, CELL), 125)
    if name == "glow":
        return Image.radial_gradient("L").point(lambda value: max(0, min(255, 470 - 2.4 * value))).resize((CELL, CELL))
    mask = Image.new("L", (CELL * SMOOTH, CELL * SMOOTH))
    centre = (CELL * SMOOTH / 2, CELL * SMOOTH / 2)
    if name == "ring":
        ImageDraw.Draw(mask).circle(centre, 31 * SMOOTH, outline=235, width=4 * SMOOTH)
    else:
        ImageDraw.Draw(mask).circle(centre, 10 * SMOOTH, fill=170)
    return mask.reduce(SMOOTH)


@lru_cache(maxsize=32)
def _arrow(dx: int, dy: int) -> Image.Image:
    """A mask that spans both squares. It starts and stops short of their centres, so the pieces stay visible."""
    length = math.hypot(dx, dy)
    x, y = CELL / 2 + max(0, -dx), CELL / 2 + max(0, -dy)
    half = [(16.0, 5.5), (length - 32, 5.5), (length - 32, 15)]
    outline = [*half, (length - 8, 0), *((along, -across) for along, across in reversed(half))]
    points = [
        (x + (dx * along - dy * across) / length, y + (dy * along + dx * across) / length) for along, across in outline
    ]
    mask = Image.new("L", ((abs(dx) + CELL) * 3, (abs(dy) + CELL) * 3))
    ImageDraw.Draw(mask).polygon([(3 * px, 3 * py) for px, py in points], fill=210)
    return mask.reduce(3)
