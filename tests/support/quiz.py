"""The smallest subject, for testing the host and gamification apart from any real one."""

import asyncio
import os
import sys
from uuid import uuid4

from bot.api import Card, File, Plugin, Practised, Reply, Turn, bold

plugin = Plugin("quiz", __file__)


@plugin.command("did")
async def did(turn: Turn, text: str) -> Reply:
    """`/did [quality] [item] [id] [tag...]`"""
    quality, item, id, *tags = [*text.split(), *["1", "-", "-"][len(text.split()) :]]
    item, id = (uuid4().hex if value == "-" else value for value in (item, id))
    return [Card("Done."), Practised(id=id, subject="quiz", item=item, quality=quality, tags=tags)]


@plugin.command("echo")
async def echo(turn: Turn, text: str) -> Reply:
    return [Card(f"{bold(text)}!", [[echo.button(text[:50], "again")]])]


@plugin.command("boom")
async def boom(turn: Turn, text: str) -> Reply:
    return [Card(str(int(text)))]


@plugin.command("nap")
async def nap(turn: Turn, seconds: float) -> Reply:
    await asyncio.sleep(seconds)
    return [Card(f"Woke in {os.getpid()}.")]


@plugin.command("loaded")
async def loaded(turn: Turn, package: str) -> Reply:
    return [Card(str(sum(f"{name}.".startswith(f"{package}.") for name in sys.modules)))]


@plugin.command("sheet")
async def sheet(turn: Turn, text: str) -> Reply:
    return [Card(text, file=File("turma 5ª.csv", b"a,b"))]


@plugin.button()
async def heap(turn: Turn, size: int) -> Reply:
    return [Card("A heap.", image=b"picture"), Card("And more.", file=File("heap.bin", b"\xff" * size))]


@plugin.tool()
async def quiz_push(turn: Turn) -> Reply:
    return [Card("Pushed.")]
