"""The ways in: Telegram, HTTP and the terminal."""
