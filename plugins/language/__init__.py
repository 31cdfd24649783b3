"""The language tutor: a course and teachers' own decks, scheduled by FSRS and graded by code."""

# Lazy, so that the process which reads a deck starts without the host.
lazy from plugins.language.wiring import plugin

__all__ = ["plugin"]
