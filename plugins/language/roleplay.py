"""Which words suit a role-play, and which of them a learner has really used."""

from collections.abc import Mapping, Sequence

from plugins.language.items import Item
from plugins.language.wording import slug, unaccented, words
from plugins.language.wordlists import RARE, word_lists

MOST_A_MESSAGE = 2
_TELLING = 10  # A word belongs to the language in which it is this many times commoner.
_ENDINGS = ("", "s", "es", "d", "ed", "ing")


def _commonness(text: str, language: str) -> int:
    return min((each.count(word) for each in word_lists(language) for word in words(text)), default=0)


def is_spoken(message: str, taught: str, spoken: str) -> bool:
    """Whether most of its words belong to the learner's own language, and none to the one taught."""
    if not word_lists(taught):
        return False
    counts = [(_commonness(word, spoken), _commonness(word, taught)) for word in words(message)]
    own = sum(mine > _TELLING * max(theirs, RARE) for mine, theirs in counts)
    return own > len(counts) / 2 and not any(theirs > _TELLING * max(mine, RARE) for mine, theirs in counts)


def in_language(items: Sequence[Item], taught: str, spoken: str) -> list[Item]:
    """The short items that have a side in the taught language, turned so that it is their back."""

    def suits(text: str) -> bool:
        return len(text.split()) <= 2 and _commonness(text, taught) > _commonness(text, spoken)

    turned = (item if suits(item.backs[0]) else item._replace(fronts=item.backs, backs=item.fronts) for item in items)
    return [item for item in turned if suits(item.backs[0])]


def used(message: str, targets: Mapping[str, Sequence[str]], language: str) -> list[str]:
    """The keys of the targets that stand in a sentence. A list of the words, or gibberish around one, uses none."""
    said = words(message)
    bare = f" {slug(message)} "
    phrases = {key: [slug(form) for form in forms] for key, forms in targets.items()}
    found = [
        key for key, forms in phrases.items() if any(f" {form}{end} " in bare for form in forms for end in _ENDINGS)
    ]
    own = {word + end for forms in phrases.values() for form in forms for word in form.split() for end in _ENDINGS}
    rest = {word for word in said if unaccented(word) not in own}
    real = [word for word in rest if all(each.count(word) for each in word_lists(language))]
    is_sentence = len(said) >= 3 and len(real) >= max(1, len(found) - 1, len(rest) / 2)
    return found if is_sentence else []
