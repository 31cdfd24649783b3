"""A teacher's own decks: reading them from files, keeping them, and writing them out again."""
