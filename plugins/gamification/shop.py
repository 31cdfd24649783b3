"""/shop: crystals buy streak freezes."""

from bot.api import Card, Reply, Turn

from . import rules, store
from .base import plugin
from .daily import show_quests
from .rules import Book


@plugin.command("shop")
async def shop(turn: Turn) -> Reply:
    return [_counter(turn, store.open_book(turn))]


@plugin.button()
async def buy_freeze(turn: Turn, held: int) -> Reply:
    """`held` is what the shop showed, so that a double tap buys one."""
    book = store.open_book(turn)
    if held == book.progress.freezes:
        rules.buy_freeze(book)
    return [*store.close_book(turn, book), _counter(turn, book)] if book.events else [_counter(turn, book, True)]


def _counter(turn: Turn, book: Book, in_place: bool = False) -> Card:
    t, progress, freezes = turn.t, book.progress, book.economy.freezes
    text = t("shop", crystals=progress.crystals, freezes=progress.freezes, most=freezes.most, price=freezes.price)
    buttons = []
    if progress.freezes >= freezes.most:
        note = t("shop-full")
    elif progress.crystals < freezes.price:
        note = t("shop-short", short=freezes.price - progress.crystals)
        buttons = [[show_quests.button(t("key-quests"))]]
    else:
        note = t("shop-late") if book.standing.missed else ""
        buttons = [[buy_freeze.button(t("shop-buy", price=freezes.price), progress.freezes)]]
    return Card(f"{text}\n\n{note}".strip(), buttons, in_place=in_place)
