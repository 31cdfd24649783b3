"""The language tutor: a course and teachers' own decks, scheduled by FSRS and graded by code."""


def __getattr__(name: str) -> object:
    """`plugin` is imported when asked for, so that the process which reads a deck starts without the host."""
    if name != "plugin":
        raise AttributeError(name)
    from plugins.language.wiring import plugin

    return plugin
