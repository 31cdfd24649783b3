"""The built-in plugins. Each imports `bot.api` and nothing else of the project."""
