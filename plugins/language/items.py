"""The thing that is learnt: two sides that translate each other, from a course or from a deck."""

from hashlib import blake2b
from typing import NamedTuple

PARTING = "\x1f"
"""Parts the texts of a list that is stored in one column."""
DELETED = "[…]"
SENTENCE_END = tuple('.!?…"”»')


class Item(NamedTuple):
    key: str
    """Progress hangs on it, so it outlives a change of place, of translation or of note."""
    position: int
    fronts: tuple[str, ...]
    """The first is shown; each is right when the front is asked for. So too with the backs."""
    backs: tuple[str, ...]
    note: str = ""
    unit: int = 0
    gap: str = ""
    """The word of the back that a cloze should hide, where the author chose one."""

    @property
    def is_cloze(self) -> bool:
        """Its front is a text with a part left out, which makes sense only as the question."""
        return DELETED in self.fronts[0]

    @property
    def is_sentence(self) -> bool:
        return self.backs[0].endswith(SENTENCE_END)


def key_of(text: str) -> str:
    return blake2b(text.encode(), digest_size=8).hexdigest()
