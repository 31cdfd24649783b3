"""Reads one deck in a process of its own: a pickled job in, a pickled result out.

A large file would hold the interpreter for seconds, and a few kilobytes of spreadsheet can ask for gigabytes.
"""

import gc
import os
import pickle
import resource
import sys
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from operator import itemgetter

from plugins.language.decks.cells import translations
from plugins.language.decks.reading import MOST_TRANSLATIONS, DeckCard, read_deck
from plugins.language.decks.tables import CHUNK, MOST_ROWS, PAGE, DeckError, Prepared, UnclearColumnsError
from plugins.language.items import PARTING, key_of

MOST_MEMORY = 2 * 2**30


def prepare(data: bytes, chosen: tuple[int, int] | None, kept: list[bytes]) -> Prepared:
    """The rows to store. `kept` holds chunks of a deck that the new cards are added to."""
    reading = read_deck(data, chosen)
    old = (row for chunk in kept for row in pickle.loads(chunk))
    cards = {front: DeckCard(front, backs.split(PARTING), note) for front, backs, note in old} | reading.cards
    if len(cards) > MOST_ROWS:
        raise DeckError("too-many-rows", {"limit": MOST_ROWS})
    rows = list(_rows(list(cards.values())))
    pages = [PARTING.join(row[1] for row in rows[start : start + PAGE]) for start in range(0, len(rows), PAGE)]
    rows.sort(key=itemgetter(1))
    skipped = sorted(reading.skipped, key=lambda row: row.cause == "repeat")  # A repeat loses nothing, so comes last.
    return Prepared(
        pages=pages,
        size=len(rows),
        merged=reading.merged,
        sample=[(card.front, card.backs[0]) for card in list(reading.cards.values())[:3]],
        chunks=[pickle.dumps(rows[start : start + CHUNK]) for start in range(0, len(rows), CHUNK)],
        skipped=[
            pickle.dumps([tuple(row) for row in skipped[start : start + CHUNK]])
            for start in range(0, len(skipped), CHUNK)
        ],
    )


def _rows(cards: list[DeckCard]) -> Iterator[tuple[int, str, str, str, str, str]]:
    fronts_of: defaultdict[str, list[str]] = defaultdict(list)
    for card in cards:
        for back in {_loosely(back) for back in translations(tuple(card.backs), card.front)}:
            if len(fronts_of[back]) < MOST_TRANSLATIONS:
                fronts_of[back].append(card.front)
    taken = set()
    for position, card in enumerate(cards):
        # Mending a front's capitals or its full stop keeps its key, and with it everyone's progress.
        name = f"={card.front}" if (name := _loosely(card.front)) in taken else name
        taken.add(name)
        synonyms = [front for front in fronts_of[_loosely(card.backs[0])] if front != card.front]
        yield position, key_of(name), card.front, PARTING.join(card.backs), PARTING.join(synonyms), card.note


def _loosely(text: str) -> str:
    return text.casefold().replace("’", "'").strip(".!?¿¡ ")


def main() -> None:
    gc.disable()  # Nothing here makes cycles, and looking for them would take half the time.
    with suppress(ValueError, OSError):  # A lower limit is in force already.
        resource.setrlimit(resource.RLIMIT_AS, (MOST_MEMORY, MOST_MEMORY))
    try:
        result: object = prepare(*pickle.load(sys.stdin.buffer))
    except (DeckError, UnclearColumnsError) as refusal:
        result = refusal
    pickle.dump(result, sys.stdout.buffer)
    sys.stdout.flush()
    os._exit(0)  # Tidying up the interpreter would take a fifth of a small deck's time.


if __name__ == "__main__":
    main()
