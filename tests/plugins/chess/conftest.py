import os

import pytest

from plugins.chess import plugin
from plugins.chess.engine import Engines
from plugins.chess.tools import stockfish as find_stockfish


@pytest.fixture
def stockfish():
    if not (path := find_stockfish()):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Stockfish is not installed")
    return path


@pytest.fixture
async def engines(stockfish):
    async with Engines(stockfish, 1) as pool:
        yield pool


@pytest.fixture
def make_school(make_school, stockfish):
    return lambda **options: make_school(plugins=[plugin], **options)


@pytest.fixture
def child(school):
    return school.person()
