"""/badges, and what a model may say of one."""

from collections.abc import Sequence

from bot.api import RULE, Card, Event, Reply, Texts, Turn, Unsupported, bold

from . import store
from .base import plugin, practise_buttons
from .economy import Badge
from .events import BadgeEarned
from .rules import Book

NEAREST = 5


@plugin.command("badges")
async def badges(turn: Turn) -> Reply:
    book, t = store.open_book(turn), turn.t
    progress, offered = book.progress, book.economy.offered_badges
    earned = [offered[id].title(t.lang) if id in offered else f"🏅 {id}" for id in progress.badges]
    ahead = [badge for id, badge in offered.items() if id not in progress.badges]
    next_by_measure = {badge.measure: badge for badge in sorted(ahead, key=lambda badge: -badge.at)}
    nearest = sorted((b for b in ahead if b is next_by_measure[b.measure]), key=lambda badge: -_nearness(book, badge))
    lines = [_locked(badge, progress.measure(badge.measure), t) for badge in nearest[:NEAREST]]
    title = t("badges-title", earned=len(earned), all=len(earned) + len(ahead))
    within_reach = [Card("\n".join([t("badges-next"), *lines]), practise_buttons(turn))] if lines else []
    return [Card("\n".join([title, *earned])), *within_reach]


def _locked(badge: Badge, done: int, t: Texts) -> str:
    return f"🔒 {bold(badge.name[t.lang])} · {badge.about[t.lang]} ({min(done, badge.at)}/{badge.at})"


def _nearness(book: Book, badge: Badge) -> float:
    """Level 1 of 10 is far less than a tenth of the way."""
    if badge.measure == "level":
        return book.progress.xp / (book.economy.levels[: badge.at][-1] or 1)
    return book.progress.measure(badge.measure) / badge.at


@plugin.offer(RULE)
def badges_by_name(text: str, events: Sequence[Event], t: Texts) -> Sequence[str]:
    """A text that speaks of a new badge must name it, so that it cannot be another."""
    names = [event.details.name[t.lang].casefold() for event in events if isinstance(event, BadgeEarned)]
    said = text.casefold()
    if names and any(word in said for word in ("badge", "medal")) and not any(name in said for name in names):
        raise Unsupported("a badge by another name, or none")
    return ()
