"""What a learner types in place of an answer. It counts only where the text would be graded wrong."""

from typing import Literal

from bot.api import Texts
from plugins.language.exercises import Question
from plugins.language.wording import slug

Aside = Literal["skip", "stop", "hint", "question", "stray"]
CONTROLS: tuple[Aside, ...] = ("skip", "stop", "hint")


def control(t: Texts, text: str) -> Aside | None:
    """The button whose word the text is."""
    said = slug(text[:40])
    return next((name for name in CONTROLS if said in map(slug, t(f"exercise-says-{name}").split(","))), None)


def aside(t: Texts, question: Question, text: str) -> Aside | None:
    """A button's word, a question for the tutor, or something stray: an emoji, or the number of an option."""
    if name := control(t, text):
        return name
    if text.endswith("?") and len(text.split()) > max(2, len(question.expected.split()) + 1):
        return None if question.accepted[0].endswith("?") else "question"
    if not any(map(str.isalnum, text)):
        return "stray" if any(map(str.isalnum, question.expected)) else None
    points = question.kind == "choice" and text.lower().strip(").") in tuple("1234abcd")
    return "stray" if points else None
