from bot.api import Plugin

plugin = Plugin("negotiation", __file__, personal=["negotiation_results", "negotiation_scenarios"])
