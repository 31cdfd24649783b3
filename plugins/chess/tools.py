"""The commands and buttons. python-chess takes longer to import than a plugin may, so their work is behind `desk`."""

import asyncio
import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Annotated, Literal

from pydantic import Field

from bot.api import LISTENER, Button, Card, Context, Host, Plugin, Refusal, Reply, Task, Turn, environment
from plugins.chess.state import Notation, Side, Theme
from plugins.chess.stockfish import NoEngine, find_stockfish
lazy from plugins.chess.desk import Desk, warm_up
lazy from plugins.chess.engine import Engines
lazy from plugins.chess.report import report

plugin = Plugin("chess", __file__, personal=["chess_games", "chess_mistakes", "chess_tries"])

Action = Literal["hint", "undo", "resign", "draw", "solution"]

ROWS_OF_A_FEN = re.compile(r"(?<![\w/])(?=[\d/]*(?:[pnbrqkPNBRQK]|8/8))(?:[a-zA-Z\d]{1,12}/){6}")
START_OF_A_PGN = re.compile(r'\[Event "|1\. ?\w?[a-h][34]\s+\w?[a-h][56]\s+2\.')


def stockfish() -> str | None:
    return find_stockfish(environment().get("TUTORBOT_STOCKFISH"))


@asynccontextmanager
async def engine_pool(host: Host) -> AsyncIterator[Engines]:
    if not (path := stockfish()):
        raise NoEngine("not found")
    await asyncio.to_thread(lambda: warm_up())  # Naming it here, and not in the thread, would import it on the loop.
    async with Engines(path) as engines:
        yield engines


@asynccontextmanager
async def engines_for(context: Context) -> AsyncIterator[Engines]:
    try:
        yield await context.use(engine_pool)
    except NoEngine:
        raise Refusal(context.t("chess-no-engine")) from None


@asynccontextmanager
async def desk(turn: Turn) -> AsyncIterator[Desk]:
    async with engines_for(turn) as engines:
        yield Desk(turn, engines)


@plugin.command("chess", key=True)
async def chess(turn: Turn, text: str = "") -> Reply:
    async with desk(turn) as at:
        return await at.command(text)


@plugin.tool(
    about="Any chess request; `explain` is the learner's last move. Celebrate each event returned; invent nothing."
)
async def chess_coach(turn: Turn, want: Literal["play", "puzzle", "hint", "explain"] = "play") -> Reply:
    async with desk(turn) as at:
        if want == "hint" and at.current:
            return await at.current.hint()
        if want == "puzzle":
            return await at.puzzles.next(None)
        return await (at.games.match.explain() if want == "explain" and at.games.match else at.games.resume())


@plugin.tool()
async def chess_typed(turn: Turn, text: str) -> Reply | None:
    async with desk(turn) as at:
        return await at.typed(text)


@plugin.offer(LISTENER)
async def position_in_message(turn: Turn, text: str) -> Reply | None:
    if not ROWS_OF_A_FEN.search(text):
        return None
    async with desk(turn) as at:
        return await at.position(text)


@plugin.offer(LISTENER)
async def game_in_message(turn: Turn, text: str) -> Reply | None:
    """A phone shares a game as text more readily than as a file."""
    return await chess_review(turn, text) if START_OF_A_PGN.match(text) else None


@plugin.button()
async def chess_pick(turn: Turn, stamp: str, square: str, again: bool = False) -> Reply:
    async with desk(turn) as at:
        return await at.press(stamp, lambda play: play.pick(square, in_place=again))


@plugin.button()
async def chess_move(turn: Turn, stamp: str, move: str, in_place: bool = False) -> Reply:
    async with desk(turn) as at:
        return await at.press(stamp, lambda play: play.pressed(move, in_place=in_place))


@plugin.button()
async def chess_do(turn: Turn, stamp: str, action: Action) -> Reply:
    async with desk(turn) as at:
        return await at.press(stamp, lambda play: play.act(action))


@plugin.button()
async def chess_menu(turn: Turn, page: Literal["main", "levels", "rules"] = "main") -> Reply:
    async with desk(turn) as at:
        return {"main": at.games.menu, "levels": at.games.levels, "rules": at.games.rules}[page]()


@plugin.button()
async def chess_new(turn: Turn, side: Side, level: Annotated[int, Field(ge=0, le=7)] = 0, sure: bool = False) -> Reply:
    async with desk(turn) as at:
        return await at.games.restart(side, level, sure=sure)


@plugin.button()
async def chess_level(turn: Turn, level: Annotated[int, Field(ge=1, le=7)]) -> Reply:
    async with desk(turn) as at:
        return await at.games.set_level(level)


@plugin.button()
async def chess_pgn(turn: Turn, game: str = "") -> Reply:
    async with desk(turn) as at:
        return await at.games.export(game)


@plugin.command("puzzle")
async def puzzle(turn: Turn, theme: str = "") -> Reply:
    async with desk(turn) as at:
        return await at.puzzles.command(theme)


@plugin.button()
async def chess_next(turn: Turn, theme: Theme | None = None) -> Reply:
    async with desk(turn) as at:
        return await at.puzzles.next(theme or at.player.theme)


@plugin.command("review", files=(".pgn",))
async def chess_review(turn: Turn, text: str = "") -> Reply:
    async with desk(turn) as at:
        return await at.reviews.command(text)


@plugin.button()
async def chess_review_game(turn: Turn, game: str) -> Reply:
    async with desk(turn) as at:
        return await at.reviews.begin(game)


@plugin.task()
async def chess_reviewing(task: Task, game: str, pgn: str, side: Side | None) -> Reply:
    async with engines_for(task) as engines:
        return await report(task, engines, game, pgn, side)


@plugin.button()
async def chess_retry(turn: Turn, game: str, ply: Annotated[int, Field(ge=0)]) -> Reply:
    async with desk(turn) as at:
        return await at.puzzles.retry(await at.reviews.stored(game), game, ply)


@plugin.command("notation")
async def notation(turn: Turn, language: str = "") -> Reply:
    async with desk(turn) as at:
        return at.notation(language)


@plugin.button()
async def chess_letters(turn: Turn, language: Notation) -> Reply:
    return await notation(turn, language)


@plugin.command("board", web=True)
async def chess_board(turn: Turn) -> Reply:
    if not (link := turn.link("board")):
        raise Refusal(turn.t("chess-board-none"))
    return [Card(turn.t("chess-board-link"), [[Button(turn.t("chess-key-board"), url=link, app=True)]])]


@plugin.button()
async def chess_page(turn: Turn, first: bool = False) -> Reply:
    """What the web board asks when it opens, and again when it comes back into view."""
    async with desk(turn) as at:
        return await at.page(first=first)
