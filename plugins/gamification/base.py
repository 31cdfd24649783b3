from bot.api import Button, Context, Plugin, shortcuts

from .economy import Economy

plugin = Plugin("gamification", __file__, personal=["ledger", "league_leavers"], settings=Economy)


def practise_buttons(context: Context) -> list[list[Button]]:
    """The first row of the keyboard, which is where the subjects are."""
    return shortcuts(context)[:1]
