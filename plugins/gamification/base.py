from bot.api import Plugin
from plugins.gamification.economy import Economy

plugin = Plugin("gamification", __file__, personal=["ledger"], settings=Economy)
