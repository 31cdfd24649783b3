"""The two tools that triggers run."""

from bot.api import Practised, Reply, Texts, Turn

from . import rules, store
from .base import plugin
from .events import State
from .rules import Book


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


def details_of(state: State, t: Texts) -> str:
    return t("progress-details", **dict(state) | {"badges": len(state.badges)})
