"""What a game and a puzzle share: a board to show, moves by buttons or by typing, and hints in steps."""

import asyncio
import hashlib
import zlib
from abc import ABC, abstractmethod
from dataclasses import dataclass, replace

import chess
from chess import Board, Move, PieceType

from bot.api import Button, Card, Context, Event, Refusal, Reply, Turn, rows
from plugins.chess import tools
from plugins.chess.engine import Engines
from plugins.chess.events import Hint, MoveRefused, OpponentMoved, Position
from plugins.chess.pictures import picture
from plugins.chess.rules.diagrams import arrow, diagram
from plugins.chess.rules.illegal import ATTACKED
from plugins.chess.rules.letters import spell
from plugins.chess.rules.notation import Reading
from plugins.chess.rules.terms import Diagram, Tone
from plugins.chess.state import Game, Play, Player, Side
from plugins.chess.words import Words

Told = list[Event | Card]
LAST_HINT = 3


@dataclass
class Seat:
    """One learner's place at the board, for one turn."""

    turn: Turn
    engines: Engines
    words: Words
    player: Player

    def fresh_id(self) -> str:
        """The same if the turn is computed again."""
        return hashlib.sha256(f"{self.turn.key} {self.turn.incoming.id} {self.turn.now}".encode()).hexdigest()[:10]

    def onward(self) -> list[Button]:
        return [play_button(self.turn), tools.chess_next.button(self.turn.t("chess-key-puzzle"))]


def play_button(context: Context) -> Button:
    return tools.chess.button(context.t("chess-key-resume" if context.state(Game) else "chess-key-play"))


def side_of(color: chess.Color) -> Side:
    return "white" if color else "black"


def board_of(play: Play) -> Board:
    board = Board(play.start)
    for move in play.moves:
        board.push(Move.from_uci(move))
    return board


def position_id(board: Board) -> str:
    return hashlib.sha256(board.epd().encode()).hexdigest()[:12]


async def pictured(drawn: Diagram) -> Card:
    return Card(image=await asyncio.to_thread(picture, drawn))


def refuse(words: Words, board: Board, reading: Reading) -> Told:
    """Why a text was not one legal move."""
    if reading.moves:
        choices = ", ".join(words.move(board, move) for move in reading.moves)
        candidates = [move.uci() for move in reading.moves]
        text = words.t("chess-ambiguous", moves=choices)
        if len({(move.from_square, move.to_square) for move in reading.moves}) == 1:
            text = words.t("chess-promote", san=words.san(board, reading.moves[0]).rstrip("+#"))
        return [MoveRefused(text=text, reason="ambiguous", candidates=candidates)]
    if not (obstacle := reading.obstacle):
        return [MoveRefused(text=words.t("chess-unreadable", **words.examples(board)), reason="unreadable")]
    return [MoveRefused(text=words.obstacle(board, obstacle), reason="illegal", obstacle=obstacle.kind)]


class Activity[P: Play](ABC):
    def __init__(self, seat: Seat, play: P) -> None:
        self.seat, self.turn, self.words, self.t = seat, seat.turn, seat.words, seat.turn.t
        self.play = play
        self.board = board_of(play)
        self.color = play.side == "white"

    @abstractmethod
    async def move(self, move: Move) -> Told: ...

    @abstractmethod
    async def advice(self) -> tuple[str, Move]:
        """The idea to look for, and the move."""

    @abstractmethod
    async def present(self) -> Told:
        """The board, and what is asked of the child."""

    @abstractmethod
    def title(self) -> str: ...

    @abstractmethod
    def actions(self) -> list[list[Button]]: ...

    @abstractmethod
    def keep(self) -> None:
        """Save the play, and make it the one on the board."""

    async def act(self, action: str) -> Reply:
        return await (self.hint() if action == "hint" else self.show(self.t("chess-not-here")))

    @property
    def stamp(self) -> str:
        """Ties a button to this position, so that a double tap or an old message never makes a second move."""
        return f"{zlib.crc32(f'{self.play.id} {self.board.fen()}'.encode()):x}"

    def push(self, move: Move) -> None:
        self.board.push(move)
        self.play.moves.append(move.uci())
        self.play.hints = 0

    def answer(self, move: Move) -> OpponentMoved:
        event = self.words.reply(self.board, move)
        self.push(move)
        return event

    def button(self, action: tools.Action) -> Button:
        return tools.chess_do.button(self.t(f"chess-key-{action}"), self.stamp, action)

    def position(self, drawn: Diagram, *, over: bool = False) -> Position:
        return Position(
            fen=self.board.fen(),
            title=self.title(),
            diagram=drawn,
            legal=[] if over else [move.uci() for move in self.board.legal_moves],
            press=tools.chess_move.button("", self.stamp, "").data,
            history=spell(self.board.root().variation_san(self.board.move_stack), self.words.letters),
        )

    async def show(self, text: str = "", drawn: Diagram | None = None) -> Told:
        """The board, with a button for each piece that can move."""
        self.keep()
        drawn = drawn or diagram(self.board, self.color)
        card = replace(await pictured(drawn), text=text, buttons=[*self._pieces(again=False), *self.actions()])
        return [self.position(drawn), card]

    async def show_end(self, buttons: list[list[Button]], drawn: Diagram | None = None) -> Told:
        self.turn.save(self.seat.player)
        self.turn.clear(type(self.play))
        self.turn.expect(None)
        self.turn.ask(tools.chess_typed)  # For "next", or "again".
        drawn = drawn or diagram(self.board, self.color)
        return [self.position(drawn, over=True), replace(await pictured(drawn), buttons=buttons)]

    async def pick(self, name: str, *, in_place: bool) -> Reply:
        """Where one piece can go. The move then takes this message's place, so the chat keeps one message a move."""
        self.keep()
        moves = [move for move in self.board.legal_moves if chess.square_name(move.from_square) == name]
        if not moves:
            card = await pictured(diagram(self.board, self.color))
            return [
                replace(card, text=self.t("chess-which-piece"), buttons=self._pieces(again=True), in_place=in_place)
            ]
        origin = moves[0].from_square
        moves.sort(key=lambda move: (chess.square_name(move.to_square), -(move.promotion or 0)))
        keys = [tools.chess_move.button(self._target(move), self.stamp, move.uci(), True) for move in moves]
        back = tools.chess_pick.button(self.t("chess-key-back"), self.stamp, "-", True)
        drawn = diagram(self.board, self.color, rings=[(origin, "good")], dots={move.to_square for move in moves})
        text = self.t("chess-where-to", your=self.words.piece(self.board.piece_type_at(origin), "your"), square=name)
        return [replace(await pictured(drawn), text=text, buttons=[*rows(keys, 4), [back]], in_place=in_place)]

    async def teach(self, piece: PieceType) -> Reply:
        """How a kind of piece moves, and where the child's can go now."""
        own = self.board.pieces_mask(piece, self.color)
        rings: list[tuple[chess.Square, Tone]] = [(square, "good") for square in chess.scan_forward(own)]
        dots = {move.to_square for move in self.board.generate_legal_moves(own)}
        text = self.t("chess-how-it-moves", kind=chess.piece_name(piece))
        if own:
            text += "\n" + self.t("chess-can-go" if dots else "chess-cannot-go", your=self.words.piece(piece, "your"))
        return await self.show(text, diagram(self.board, self.color, rings=rings, dots=dots))

    async def locate(self, name: str) -> Reply:
        drawn = diagram(self.board, self.color, rings=[(chess.parse_square(name), "good")])
        return await self.show(self.t("chess-square", square=name, file=name[0], rank=name[1]), drawn)

    async def pressed(self, uci: str, *, in_place: bool) -> Reply:
        move = next((move for move in self.board.legal_moves if move.uci() == uci), None)
        if move is None:
            raise Refusal(self.t("chess-stale"))
        return [Card(in_place=in_place), *await self.move(move)]

    async def read(self, reading: Reading) -> Reply:
        if reading.chosen is not None:
            return await self.pick(chess.square_name(reading.chosen), in_place=False)
        if len(reading.moves) == 1:
            note = [Card(self.t("chess-borrowed"))] if reading.borrowed else []
            return [*await self.move(reading.moves[0]), *note]
        told = refuse(self.words, self.board, reading)
        if reading.moves:
            self.keep()
            keys = [tools.chess_move.button(self._label(move), self.stamp, move.uci()) for move in reading.moves]
            return [*told, Card(buttons=rows(keys, 2))]
        if not reading.obstacle or (culprit := reading.obstacle.culprit) is None:
            return [*told, *await self.show()]
        target, arrows = reading.obstacle.target, []
        if target is not None and reading.obstacle.kind in ATTACKED:
            arrows.append(arrow(Move(culprit, target), "danger"))
        return [*told, *await self.show(drawn=diagram(self.board, self.color, arrows, [(culprit, "danger")]))]

    async def hint(self) -> Reply:
        """First the idea, then the piece, then the move."""
        idea, move = await self.advice()
        step = self.play.hints = min(LAST_HINT, self.play.hints + 1)
        your = self.words.piece(self.board.piece_type_at(move.from_square), "your")
        text, drawn = [
            (idea, diagram(self.board, self.color)),
            (
                self.t("chess-hint-piece", your=your, square=chess.square_name(move.from_square)),
                diagram(self.board, self.color, rings=[(move.from_square, "good")]),
            ),
            (
                self.t("chess-hint-move", move=self.words.move(self.board, move)),
                diagram(self.board, self.color, [arrow(move, "good")]),
            ),
        ][step - 1]
        return [Hint(text=f"💡 {text}", step=step), *await self.show(drawn=drawn)]

    def _pieces(self, *, again: bool) -> list[list[Button]]:
        origins = {move.from_square for move in self.board.legal_moves}
        order = sorted(origins, key=lambda at: (-(self.board.piece_type_at(at) or 0), chess.square_name(at)))
        keys = [tools.chess_pick.button(self._piece_key(at), self.stamp, chess.square_name(at), again) for at in order]
        return rows(keys, 5 if len(keys) > 12 or len(keys) in (5, 9, 10) else 4)

    def _piece_key(self, square: chess.Square) -> str:
        return f"{self._figurine(self.board.piece_type_at(square))} {chess.square_name(square)}"

    def _figurine(self, piece: chess.PieceType | None) -> str:
        # The variation selector keeps phones from drawing the black pawn as an emoji.
        return chess.Piece(piece, self.color).unicode_symbol() + "\ufe0e" if piece else ""

    def _target(self, move: Move) -> str:
        mark = "🏰 " if self.board.is_castling(move) else "× " if self.board.is_capture(move) else ""
        return f"{mark}{chess.square_name(move.to_square)} {self._figurine(move.promotion)}".strip()

    def _label(self, move: Move) -> str:
        return f"{self._piece_key(move.from_square)} → {self._target(move)}"
