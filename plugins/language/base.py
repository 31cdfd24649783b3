from pydantic import PositiveInt

from bot.api import Plugin, Strict

SUBJECT = "language"


class Settings(Strict):
    """What an operator may set under `plugins.language` in config.yaml."""

    keep_days: PositiveInt = 365


plugin = Plugin(
    SUBJECT,
    __file__,
    personal=[
        "language_memory",
        "language_places",
        "language_misses",
        "language_accepted",
        "language_decks",
        "language_editions",
        "language_cards",
        "language_pages",
    ],
    settings=Settings,
)
