"""The numbers of the game, from `settings.yaml` and the operator's overrides."""

from collections.abc import Sequence
from itertools import pairwise

from pydantic import Field, NonNegativeInt, PositiveInt, field_validator

from bot.api import Strict


class Words(Strict):
    en: str
    pt: str | None = None

    def __getitem__(self, lang: str) -> str:
        return getattr(self, lang, None) or self.en


class Badge(Strict):
    icon: str = "🏅"
    name: Words
    about: Words
    measure: str = Field(pattern=r"^(xp|level|best_streak|days|freezes_used|subjects|#\S+)$")
    """`#tag` counts paid practice with that tag or subject."""
    at: PositiveInt

    def title(self, lang: str) -> str:
        return f"{self.icon} {self.name[lang]}"


class Quest(Strict):
    about: Words
    group: str
    """A day has one quest from each group."""
    measure: str = Field(pattern=r"^(xp|tries|run|#\S+)$")
    """Within one day. `run` is the most paid answers in a row."""
    at: PositiveInt
    crystals: PositiveInt
    subject: str | None = None


class Freezes(Strict):
    start: NonNegativeInt
    most: NonNegativeInt
    price: PositiveInt


class Economy(Strict):
    levels: list[NonNegativeInt] = Field(min_length=1)
    level_crystals: NonNegativeInt
    milestones: dict[PositiveInt, NonNegativeInt]
    freezes: Freezes
    xp: NonNegativeInt
    xp_by_tag: dict[str, NonNegativeInt]
    daily_xp_by_tag: dict[str, NonNegativeInt]
    goal: PositiveInt
    quests: dict[str, Quest | None]
    badges: dict[str, Badge | None]

    @field_validator("levels")
    @classmethod
    def _rising(cls, levels: list[int]) -> list[int]:
        if levels[0] != 0 or any(low >= high for low, high in pairwise(levels)):
            raise ValueError("start at 0, and make each level dearer than the one before")
        return levels

    def worth(self, tags: Sequence[str]) -> int:
        return next((xp for tag, xp in self.xp_by_tag.items() if tag in tags), self.xp)

    @property
    def offered_badges(self) -> dict[str, Badge]:
        return {id: badge for id, badge in self.badges.items() if badge}
