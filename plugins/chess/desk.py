"""Sends what a learner typed or pressed to their game, their puzzle or a review."""

import re
from collections.abc import Awaitable, Callable
from importlib import import_module
from typing import Any, get_args

from chess import Board

from bot.api import Card, Refusal, Reply, Turn, rows
from plugins.chess import coach, tools
from plugins.chess.activity import Activity, Seat, pictured, play_button, refuse, side_of
from plugins.chess.engine import Engines
from plugins.chess.events import BoardPage
from plugins.chess.games import Games
from plugins.chess.pictures import picture, piece_svgs
from plugins.chess.puzzles import Puzzles
from plugins.chess.reviews import Reviews
from plugins.chess.rules.diagrams import diagram
from plugins.chess.rules.letters import legend
from plugins.chess.rules.notation import find_move, looks_like_move, read_move
from plugins.chess.rules.orders import Order, read_order
from plugins.chess.rules.positions import BadPosition, ending, find_position
from plugins.chess.solving import Solving
from plugins.chess.state import Notation, Player
from plugins.chess.words import Words

NOTATIONS: dict[Notation, str] = dict(
    zip(get_args(Notation), ["English", "Português", "Español", "Français", "Deutsch", "Русский"], strict=True)
)
DOUBLE_TAP = 5  # Seconds.
PAGE_LABELS = ("title", "why", "back", "promote", "type", "send", "moves", "empty")


def warm_up() -> None:
    """Draw the sprites and compile the check's wordings, off the event loop."""
    import_module("plugins.chess.rules.claims.check")
    picture(diagram(Board(), True))


class Desk:
    def __init__(self, turn: Turn, engines: Engines) -> None:
        self.turn, self.t = turn, turn.t
        self.player = turn.state(Player) or Player()
        self.words = Words.of(turn)
        self.seat = Seat(turn, engines, self.words, self.player)
        self.games, self.puzzles, self.reviews = Games(self.seat), Puzzles(self.seat), Reviews(self.seat)

    @property
    def current(self) -> Activity[Any] | None:
        return self.puzzles.solving if self.player.solving else self.games.match

    async def press(self, stamp: str, work: Callable[[Activity[Any]], Awaitable[Reply]]) -> Reply:
        """Run a button's work on the game or puzzle whose present position it belongs to."""
        (last, when), now = self.player.pressed, self.turn.now.timestamp()
        for activity in (self.games.match, self.puzzles.solving):
            if activity and activity.stamp == stamp:
                self.player.pressed = stamp, now
                return await work(activity)
        if stamp == last and now - when < DOUBLE_TAP:
            return []
        raise Refusal(self.t("chess-stale"))

    async def command(self, text: str) -> Reply:
        """`/chess`, alone or followed by a position, an order or a move."""
        if not text:
            return await self.games.resume()
        if found := self._position(text):
            board, rest = found
            if reading := find_move(board, rest, self.words.reads):
                return await self.games.set_up(side_of(board.turn), board).read(reading)
            return await self.games.new(side_of(board.turn), board)
        if order := read_order(text):
            self.player.solving = False
            return await self._obey(order, self.games.match, sure=True)
        match = self.games.match or self.games.set_up("white", Board())
        reading = read_move(match.board, text, self.words.reads)
        if not reading.moves and not reading.obstacle:
            raise Refusal(self.t("chess-position-bad", fault="unreadable") if "/" in text else self.t("chess-usage"))
        return await match.read(reading)

    async def typed(self, text: str) -> Reply | None:
        activity = self.current
        order = read_order(text)
        if order and not (activity and order.name == "yes"):  # In mid-game, a yes answers the model.
            return await self._obey(order, activity)
        if not activity:
            return self._what_next() if looks_like_move(text) else None
        reading = read_move(activity.board, text, self.words.reads)
        if reading.moves or reading.obstacle or looks_like_move(text) or not self.turn.has_model:
            return await activity.read(reading)
        return None

    async def _obey(self, order: Order, activity: Activity[Any] | None, *, sure: bool = False) -> Reply:
        match order.name:
            case "level":
                return await self.games.set_level(int(order.detail or 0))
            case "pgn":
                return await self.games.export()
            case "review":
                return await self.reviews.command("")
            case "why" if not activity and not self.player.solving:  # The game is over.
                return await self.reviews.command("")
            case "game":
                return await self.games.resume()
            case "rules":
                return self.games.rules()
            case "term":
                meaning = self.words.term(order.detail)
                return await activity.show(meaning) if activity else [Card(meaning), *self._what_next()]
            case "stop":
                self.turn.expect(None)
                return [Card(self.t("chess-paused"), [self.seat.onward()])]
            case "easier" | "harder" if not self.player.solving:
                return await self.games.step_level(1 if order.name == "harder" else -1)
            case "next" if isinstance(activity, Solving):
                return await activity.reveal()
            case "next" | "again" | "yes" if activity:
                return await activity.present()
            case "puzzle" | "next" | "again" | "yes" if order.name == "puzzle" or self.player.solving:
                return await self.puzzles.next(self.player.theme)
            case "new" | "next" | "again" | "yes" | "white" | "black":
                return await self.games.restart("black" if order.name == "black" else "white", sure=sure)
        if not activity:
            return self._what_next()
        if order.name == "square":
            return await activity.locate(order.detail)
        return await (activity.teach(order.piece) if order.name == "piece" else activity.act(order.name))

    def _what_next(self) -> Reply:
        self.turn.ask(tools.chess_typed)
        return [Card(self.t("chess-what-next"), [self.seat.onward()])]

    async def position(self, text: str) -> Reply | None:
        """A FEN and then a move: judged there, leaving the learner's own game alone. A FEN alone starts a game."""
        if not (found := self._position(text)):
            return None
        board, rest = found
        if re.search(r'\[\s*FEN\s*"', text, re.IGNORECASE):
            return await self.reviews.command(text)
        if over := ending(board):
            raise Refusal(self.t("chess-position-over", ending=over))
        reading = find_move(board, rest, self.words.reads)
        if not reading and self.games.under_way:
            raise Refusal(self.t("chess-position-alone"))
        if not reading:
            return await self.games.new(side_of(board.turn), board)
        if len(reading.moves) != 1:
            return refuse(self.words, board, reading)
        event = self.words.verdict(board, await coach.judge(self.seat.engines, board, reading.moves[0]))
        return [event, await pictured(event.diagram)]

    def _position(self, text: str) -> tuple[Board, str] | None:
        try:
            return find_position(text)
        except BadPosition as error:
            raise Refusal(self.t("chess-position-bad", fault=error.fault)) from None

    def notation(self, text: str) -> Reply:
        said = text.strip().lower()
        chosen = next((code for code, name in NOTATIONS.items() if said in (code, name.lower())), None)
        if chosen:
            self.player.notation = chosen
            self.turn.save(self.player)
        signs = legend(chosen or self.words.letters)
        if chosen:
            return [Card(self.t("chess-notation-set", signs=signs), [[play_button(self.turn)]])]
        keys = [tools.chess_letters.button(name, code) for code, name in NOTATIONS.items()]
        return [Card(self.t("chess-notation", signs=signs), rows(keys, 3))]

    async def page(self, *, first: bool) -> Reply:
        labels = {label: self.t(f"chess-page-{label}") for label in PAGE_LABELS}
        labels |= {symbol: self.words.piece(piece) for piece, symbol in enumerate("pnbrqk", 1)}
        labels |= {side: self.t(f"chess-page-{side}") for side in ("white", "black")}
        labels["graph"] = self.t("chess-graph-white")
        board = await (self.current.present() if self.current else self.games.resume())
        return [BoardPage(lang=self.t.lang, labels=labels, pieces=piece_svgs()), *board] if first else board
