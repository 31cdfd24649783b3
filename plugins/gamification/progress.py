"""/progress: the picture, the totals and today."""

import asyncio
from datetime import datetime, timedelta

from bot.api import Card, Reply, Turn

from . import picture, store
from .badges import badges
from .base import plugin, practise_buttons
from .daily import today_card
from .events import streak_advice
from .league import league
from .shop import shop
from .tools import details_of, state_of


@plugin.command("progress", key=True)
async def progress(turn: Turn) -> Reply:
    book, t = store.open_book(turn), turn.t
    now, state = book.standing, state_of(book, t)
    first = picture.first_day(now.today, datetime.fromtimestamp(turn.learner.joined, turn.zone).date())
    days = await store.calendar(turn, first)
    days |= {now.today - timedelta(back + 1): "frozen" for back in range(now.missed if now.streak else 0)}
    image = await asyncio.to_thread(picture.draw_progress, state, book.economy.levels, first, now.today, days, t)
    text = f"{details_of(state, t)}\n\n{streak_advice(now.streak, now.studied, now.missed, t)}"
    buttons = [[badges.button(t("key-badges")), shop.button(t("key-shop")), league.button(t("key-league"))]]
    buttons = buttons if now.studied and book.progress.goal_met else [*practise_buttons(turn), *buttons]
    return [state, Card(text, buttons, image=image, tight=True), today_card(book, t)]
