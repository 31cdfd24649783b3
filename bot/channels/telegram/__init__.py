"""Telegram, through python-telegram-bot's `Bot`. Its `Updater` is not used: it acknowledges before we can store."""
