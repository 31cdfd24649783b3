"""What a lesson tells the learner, and what a model may say of it."""

from collections.abc import Sequence

from pydantic import Field

from bot.api import Card, Event, Fact, Texts, bold, clip, italic
from plugins.language.exercises import Kind
from plugins.language.grading import Result, Slip
from plugins.language.state import Mode

LETTERS = "ABCD"
_LONGEST_LABEL = 36
_BAR = 10


def pair(one: str, other: str) -> str:
    return f"{bold(clip(one, 150))} — {clip(other, 150)}"


def lettered(options: Sequence[str]) -> bool:
    """Whether a choice's answers are too long for a phone's buttons, and so are listed in the text."""
    return any(len(option) > _LONGEST_LABEL for option in options)


class Exercise(Event):
    type = "exercise"
    id: str
    kind: Kind
    prompt: str
    options: list[str]
    gapped: str
    number: int
    total: int | None
    """None in a placement test, whose length depends on the answers."""
    language: str | None
    """The one to answer in, where it is known."""
    again: bool = Field(exclude=True)
    built: str = Field(exclude=True)
    hint: str = Field(exclude=True)

    def card(self, t: Texts) -> Card:
        head = t("exercise-number", number=self.number)
        if self.total:
            done = _BAR * (self.number - 1) // self.total
            head = f"{'▰' * done}{'▱' * (_BAR - done)} {self.number}/{self.total}"
        lines = [
            f"{head} · {t('exercise-again')}" if self.again else head,
            t(f"exercise-{self.kind}", language=self.language or "none"),
            *([bold(self.gapped), italic(self.prompt)] if self.gapped else [bold(self.prompt)]),
        ]
        if self.kind == "choice" and lettered(self.options):
            lines += ["", *(f"{bold(a)}  {clip(text, 300)}" for a, text in zip(LETTERS, self.options, strict=False))]
        if self.hint:
            lines.append(f"💡 {self.hint}")
        if self.built:
            lines.append(f"✍️ {self.built} …")
        return Card("\n".join(lines))


class ExerciseGraded(Event):
    type = "exercise_graded"
    id: str
    result: Result
    expected: str
    slip: Slip | None = None
    prompt: str = Field(exclude=True)
    whole: str = Field(exclude=True)
    """The expected answer with, in a cloze, the sentence around it."""
    differences: list[tuple[str, str]] = Field(default=[], exclude=True)
    private: bool = Field(exclude=True)

    def card(self, t: Texts) -> Card:
        if self.result == "right":
            return Card(f"{t('graded-right', turn=sum(self.id.encode()) % 4)} {pair(self.whole, self.prompt)}")
        head = t("graded-close", slip=self.slip) if self.result == "close" else t("graded-wrong")
        changes = [f"✏️ {clip(typed, 60)} → {bold(clip(meant, 60))}" for typed, meant in self.differences]
        return Card("\n".join([head, f"{bold(self.whole)} — {clip(self.prompt, 150)}", *changes]))

    def facts(self, t: Texts) -> Sequence[Fact]:
        verdict = Fact(t(f"fact-answer-{self.result}"), {self.result: None})
        if self.private or len(self.whole) + len(self.prompt) > 160:
            return [verdict]
        meaning = t("fact-meaning", expected=self.whole, prompt=self.prompt)
        return [verdict, Fact(meaning, quotes=[self.whole, self.prompt, self.expected])]


class LessonFinished(Event):
    type = "lesson_finished"
    mode: Mode
    right: int
    close: int
    total: int
    missed: list[str] = Field(exclude=True)

    def card(self, t: Texts) -> Card:
        lines = [t("summary-title", mode=self.mode), t("summary-score", right=self.right, total=self.total)]
        if self.close:
            lines[-1] += f" · {t('summary-close', count=self.close)}"
        if self.right == self.total:
            lines[-1] += " 🌟"
        return Card("\n".join(lines + (["", t("summary-missed"), *self.missed] if self.missed else [])))

    def facts(self, t: Texts) -> Sequence[Fact]:
        claims: dict[str, int | None] = {"lesson_done": None, "answers_right": self.right, "answers": self.total}
        if self.right == self.total:
            claims["right"] = None
        return [Fact(t("fact-lesson", right=self.right, total=self.total), claims)]


class Placed(Event):
    type = "placed"
    unit: int
    """From 1."""
    level: str
    title: str

    def card(self, t: Texts) -> Card:
        return Card(t("placement-done", unit=self.unit, level=self.level, title=self.title))
