"""Today: the goal, the quests, and what the morning push and the evening nudge say."""

from bot.api import NUDGE, PUSH, Card, Refusal, Reply, Texts, Turn

from . import quests, rules, store
from .base import plugin, practise_buttons
from .events import StreakStatus
from .rules import Book

GOALS = 10, 30, 50, 100
MOST_GOAL = 1000


def today_card(book: Book, t: Texts) -> Card:
    studied, progress = book.standing.studied, book.progress
    xp = progress.day_counts.get("xp", 0) if studied else 0
    lines = [t("goal-line", xp=xp, goal=book.goal, done=int(xp >= book.goal))]
    for id in book.quests:
        if quest := book.economy.quests.get(id):
            done = quests.done(quest, progress) if studied else 0
            mark, count = "✅" if done == quest.at else "▫️", f" ({done}/{quest.at})" * (0 < done < quest.at)
            lines.append(f"{mark} {quest.about[t.lang]}{count} · {quest.crystals} 💎")
    return Card("\n".join(lines))


@plugin.command("quests")
async def show_quests(turn: Turn) -> Reply:
    return [
        today_card(store.open_book(turn), turn.t),
        Card(buttons=[*practise_buttons(turn), [goal.button(turn.t("key-goal"))]]),
    ]


@plugin.command("goal")
async def goal(turn: Turn, typed: str = "") -> Reply:
    book, number = store.open_book(turn), typed.lower().removesuffix("xp").strip()
    if not typed:
        choices = [goal.button(turn.t("picture-xp", xp=xp), str(xp)) for xp in GOALS]
        return [Card(turn.t("goal-ask", goal=book.goal), [choices])]
    if not (number.isdecimal() and len(number) < 9 and 0 < int(number) <= MOST_GOAL):
        raise Refusal(turn.t("goal-bad", most=MOST_GOAL))
    book.enter("goal", int(number))
    rules.settle(book)
    return [Card(turn.t("goal-set", goal=book.goal), in_place=True), *store.close_book(turn, book)]


def _status(book: Book, *, evening: bool) -> StreakStatus:
    now, progress = book.standing, book.progress
    spare = progress.freezes - progress.late_freezes - now.missed
    held = now.missed if now.streak else 0
    return StreakStatus(streak=now.streak, studied=now.studied, frozen_days=held, covered=spare > 0, evening=evening)


@plugin.offer(PUSH)
async def morning(turn: Turn) -> Reply:
    book = store.open_book(turn)
    return [_status(book, evening=False), today_card(book, turn.t)]


@plugin.offer(NUDGE)
async def evening(turn: Turn) -> Reply:
    status = _status(store.open_book(turn), evening=True)
    return [status] if status.streak and not status.studied else []
