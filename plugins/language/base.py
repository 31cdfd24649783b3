from bot.api import Plugin

SUBJECT = "language"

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
)
