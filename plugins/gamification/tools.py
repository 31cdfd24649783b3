"""The two trigger tools, /progress and /badges."""

import asyncio
from collections.abc import Sequence
from datetime import timedelta

from bot.api import RULE, Card, Event, Practised, Reply, Texts, Turn, Unsupported, bold

from . import picture, rules, store
from .base import plugin
from .daily import today_card
from .economy import Badge
from .events import BadgeEarned, State, streak_advice
from .league import league
from .rules import Book
from .shop import shop


@plugin.tool(about="Show the learner's XP, level, streak and badges. Celebrate each event returned; invent nothing.")
async def tutor_state(turn: Turn) -> Reply:
    return [state_of(store.open_book(turn), turn.t)]


@plugin.tool()
async def tutor_record_lesson(turn: Turn, practised: Practised) -> Reply:
    """Pays, once, for work that code has graded. Only a trigger reaches it, so no amount ever comes from a model."""
    book = store.open_book(turn)
    paid_today = await store.paid(turn, practised.id, rules.item_of(practised), book.day)
    if paid_today is None:
        return []
    rules.practise(book, practised, paid_today)
    return store.close_book(turn, book)


def state_of(book: Book, t: Texts) -> State:
    progress, badges = book.progress, book.economy.offered_badges
    return State(
        **progress.model_dump(include={"xp", "level", "best_streak", "freezes", "crystals", "badges"}),
        streak=book.standing.streak,
        badge_names=[badges[id].name[t.lang] for id in progress.badges if id in badges],
    )


@plugin.command("progress", key=True)
async def progress(turn: Turn) -> Reply:
    book, t = store.open_book(turn), turn.t
    now, state = book.standing, state_of(book, t)
    days = await store.calendar(turn, picture.first_day(now.today))
    days |= {now.today - timedelta(back + 1): "frozen" for back in range(now.missed if now.streak else 0)}
    image = await asyncio.to_thread(picture.draw_progress, state, book.economy.levels, now.today, days, t)
    lines = [
        t("progress-details", **dict(state) | {"badges": len(state.badges)}),
        "",
        streak_advice(now.streak, now.studied, now.missed, t),
    ]
    buttons = [[badges.button(t("key-badges")), shop.button(t("key-shop")), league.button(t("key-league"))]]
    return [state, Card("\n".join(lines), buttons, image=image, tight=True), today_card(book, t)]


@plugin.command("badges")
async def badges(turn: Turn) -> Reply:
    book, t = store.open_book(turn), turn.t
    progress, offered = book.progress, book.economy.offered_badges
    earned = [offered[id].title(t.lang) if id in offered else f"🏅 {id}" for id in progress.badges]
    ahead = [
        (badge, min(progress.measure(badge.measure), badge.at))
        for id, badge in offered.items()
        if id not in progress.badges
    ]
    ahead.sort(key=lambda pair: (-_nearness(book, *pair), pair[0].at))
    nearest = [
        f"🔒 {bold(badge.name[t.lang])} · {badge.about[t.lang]} ({done}/{badge.at})" for badge, done in ahead[:5]
    ]
    title = t("badges-title", earned=len(earned), all=len(earned) + len(ahead))
    return [Card("\n".join([title, *earned])), Card("\n".join([t("badges-next"), *nearest]) if nearest else "")]


def _nearness(book: Book, badge: Badge, done: int) -> float:
    """Level 1 of 10 is far less than a tenth of the way."""
    if badge.measure == "level":
        return book.progress.xp / (book.economy.levels[: badge.at][-1] or 1)
    return done / badge.at


@plugin.offer(RULE)
def badges_by_name(text: str, events: Sequence[Event], t: Texts) -> Sequence[str]:
    """A text that speaks of a new badge must name it, so that it cannot be another."""
    names = [event.details.name[t.lang].casefold() for event in events if isinstance(event, BadgeEarned)]
    said = text.casefold()
    if names and any(word in said for word in ("badge", "medal")) and not any(name in said for name in names):
        raise Unsupported("a badge by another name, or none")
    return ()
