"""An import in words, the same in a chat and at the command line."""

import asyncio
import pickle
from functools import cache, partial

from bot.api import Texts, clip
from plugins.language.decks.store import Imported
from plugins.language.decks.tables import LONGEST_SIDE, DeckError, Prepared
from plugins.language.events import pair


def summary(t: Texts, imported: Imported) -> str:
    deck, prepared = imported.deck, imported.prepared
    lines = [t("import-done", name=deck.name, count=deck.size), t("import-private" if deck.owner else "import-shared")]
    if imported.kept is not None:
        lines.append(t("import-updated", added=deck.size - imported.kept, kept=imported.kept, removed=imported.removed))
    if prepared.merged:
        lines.append(t("import-merged", count=prepared.merged))
    return "\n".join([*lines, "", *(pair(*card) for card in prepared.sample)])


async def skipped_lines(t: Texts, prepared: Prepared) -> list[str]:
    why = cache(partial(_why, t))
    row, lines = t("deck-row"), []
    for chunk in prepared.skipped:
        for place, cause, text in pickle.loads(chunk):
            line = f"{place}: {why(cause)}" if cause == "sheet" else f"{_row(row, place)}: {why(cause)}"
            lines.append(f"{line} ({clip(text, 60)})" if text else line)
        await asyncio.sleep(0)
    return lines


def refusal(t: Texts, error: DeckError) -> str:
    why = {"why": _why(t, str(error.details["why"]))} if "why" in error.details else {}
    return t(f"deck-error-{error.cause}", **error.details | why)


def _row(word: str, place: str) -> str:
    """A row of a workbook with several sheets has the place `Sheet!7`."""
    sheet, _, number = place.rpartition("!")
    return f"{sheet}, {word.lower()} {number}" if sheet else f"{word} {number}"


def _why(t: Texts, cause: str) -> str:
    return t(f"deck-skipped-{cause}", limit=LONGEST_SIDE)
