"""Starting, resuming and setting up games."""

import chess
from chess import Board

from bot.api import Button, Card, Refusal, Reply, rows
from plugins.chess import tools
from plugins.chess.activity import Seat, Told, play_button, side_of
from plugins.chess.events import GameExported
from plugins.chess.match import Match
from plugins.chess.rules.levels import LEVELS
from plugins.chess.rules.positions import ending
from plugins.chess.state import Game, Side
from plugins.chess.store import kept_game


class Games:
    def __init__(self, seat: Seat) -> None:
        self.seat, self.turn, self.t = seat, seat.turn, seat.turn.t
        game = seat.turn.state(Game)
        self.match = Match(seat, game) if game else None

    @property
    def under_way(self) -> bool:
        return bool(self.match and self.match.own_moves)

    async def resume(self) -> Told:
        return await (self.match.present() if self.match else self.new("white"))

    def set_up(self, side: Side, board: Board) -> Match:
        """Put a new game on the board. One that was under way is kept, unfinished, for `/review`."""
        if over := ending(board):
            raise Refusal(self.t("chess-position-over", ending=over))
        if self.match and self.under_way:
            self.match.shelve(None)
        level = self.seat.player.level
        id, today = self.seat.fresh_id(), self.turn.today
        game = Game(id=id, start=board.fen(), side=side, level=level, easiest=level, began=today)
        self.match = Match(self.seat, game)
        return self.match

    async def restart(self, side: Side, level: int = 0, *, sure: bool) -> Reply:
        """A stray word, or a button on an old message, must not cost a child their game."""
        if self.under_way and not sure:
            keys = [
                tools.chess_new.button(self.t("chess-key-leave"), side, level, True),
                play_button(self.turn),
            ]
            return [Card(self.t("chess-leave"), [keys])]
        self.seat.player.level = level or self.seat.player.level
        return await self.new(side)

    async def new(self, side: Side, board: Board | None = None) -> Told:
        match = self.set_up(side, board or Board())
        told: Told = [Card(match.heading())]
        if side_of(match.board.turn) != side:
            told.append(match.answer(await match.choose()))
        how = self.t(
            "chess-how-to-move" if self.turn.key else "chess-anonymous", **self.seat.words.examples(match.board)
        )
        return told + await match.show(how)

    def menu(self) -> Reply:
        t, match = self.t, self.match
        keys = [
            [tools.chess_new.button(t(f"chess-key-new-{side}"), side) for side in map(side_of, chess.COLORS)],
            [tools.chess_menu.button(t("chess-key-level"), "levels"), tools.chess_next.button(t("chess-key-puzzle"))],
        ]
        if match:
            keys.append([match.button("draw"), match.button("resign"), tools.chess_pgn.button(t("chess-key-pgn"))])
        keys.append([tools.chess_menu.button(t("chess-key-rules"), "rules")])
        if link := self.turn.link("board"):
            keys[-1].append(Button(t("chess-key-board"), url=link, app=True))
        return [Card(t("chess-menu"), [*keys, [play_button(self.turn)]])]

    def rules(self) -> Reply:
        pieces = [
            f"{chess.Piece(piece, chess.WHITE).unicode_symbol()} {self.t('chess-how-it-moves', kind=name)}"
            for piece, name in zip(chess.PIECE_TYPES, map(chess.piece_name, chess.PIECE_TYPES), strict=True)
        ]
        return [Card("\n".join([self.t("chess-rules"), "", *pieces]), [[play_button(self.turn)]])]

    def levels(self) -> Reply:
        keys = [
            tools.chess_level.button(
                f"{'• ' * (level == self.seat.player.level)}{level} {self.t('chess-level-name', level=level)}", level
            )
            for level in LEVELS
        ]
        return [Card(self.t("chess-choose-level"), rows(keys, 2))]

    async def set_level(self, level: int) -> Reply:
        if level not in LEVELS:
            return self.levels()
        self.seat.player.level = level
        if match := self.match:
            match.play.level = level
            match.play.easiest = min(level, match.play.easiest) if match.own_moves else level
        return await self.resume()

    async def step_level(self, step: int) -> Reply:
        level = self.seat.player.level + step
        if level not in LEVELS:
            return [Card(self.t("chess-level-lowest" if step < 0 else "chess-level-highest")), *await self.resume()]
        return await self.set_level(level)

    async def export(self, id: str = "") -> Reply:
        """The game with this id; else the one under way; else the last."""
        pgn = self.match.pgn() if self.match and not id else (await kept_game(self.turn, id))["pgn"]
        return [GameExported(name=f"tutorbot-{self.turn.today}.pgn", pgn=pgn)]
