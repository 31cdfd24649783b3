from bot.api import Plugin

from .economy import Economy

plugin = Plugin("gamification", __file__, personal=["ledger", "league_leavers"], settings=Economy)
