"""The game in a chat: its state, tools and cards."""
