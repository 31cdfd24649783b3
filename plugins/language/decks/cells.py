"""All that a deck's cell allows as an answer, by the ways in which teachers write word lists."""

import re

from plugins.language.items import DELETED, SENTENCE_END
from plugins.language.wording import PARTICIPLE, is_infinitive

_MARKED = re.compile(r"[,;/|(\[\n]|^[Tt](?:o|he) ")
_ASIDE = re.compile(r"\s*(?:\([^()]*\)|\[[^\[\]]*\])")
_OUTSIDE_BRACKETS = r"(?![^()\[\]]*[)\]])"
_BRACKETS = re.compile(r"[(\[/]")
_PARTICLE = re.compile(r"(?i)(?:to|the) ")
_FEMININE = re.compile(r"\b([^\W\d]{2,}?)([oe]?s?)(?: ?\((as?)\)|/(as?)\b(?! \w))")
_LETTERS = re.compile(r"(?<=\w)\(([^\W\d]{1,2})\)")
_TERM = r"[^\W\d]{2,}(?:-[^\W\d]+)*"


def translations(cells: tuple[str, ...], other_side: str) -> tuple[str, ...]:
    """The cells first: "big; large (size)" is itself, "big", "large (size)" and "large"."""
    if not any(map(_MARKED.search, cells)):
        return cells
    listed = [part for cell in cells for part in (cell, *_parts(cell, other_side))]
    forms = [form for part in listed for form in _forms(part, other_side)]
    return tuple(dict.fromkeys(filter(None, listed + forms)))


def _parts(cell: str, other_side: str) -> list[str]:
    if "\\" in cell:  # A formula, whose bars and commas list nothing.
        return []
    marks = [r"\s[/|]\s"]
    if len(other_side.split()) <= 3:
        marks += [mark for mark in (";", "\n") if mark not in other_side]
        if "/" not in other_side and re.fullmatch(rf"{_TERM}(?:/{_TERM})+", cell):
            marks.append("/")
    if _is_term(other_side) and not cell.endswith(SENTENCE_END) and "," not in other_side:
        marks += [r",(?!\d)"]
    parts = [part.strip() for part in re.split(f"(?:{'|'.join(marks)}){_OUTSIDE_BRACKETS}", cell)]
    # "I saw him / her." lists no two sentences, as "Hi! / Hello!" does.
    whole = not cell.endswith(SENTENCE_END) or all(part.endswith(SENTENCE_END) for part in parts)
    return parts if whole and not _are_verb_forms(parts) else []


def _is_term(text: str) -> bool:
    """One word, or an English phrasal verb."""
    return len(re.sub("^(?:to|the|an?) | (?:up|down|on|off|in|out|away|back|for)$", "", text).split()) == 1


def _are_verb_forms(parts: list[str]) -> bool:
    """In "go, went, gone" all three are asked for, and none is a translation by itself."""
    if len(parts) != 3:
        return False
    base, past, participle = (part.lower().removeprefix("to ") for part in parts)
    alike = base[:1] == participle[:1] and (past[:1] == base[:1] or past.startswith(("went", "was", "ate")))
    return alike and bool(re.fullmatch(f"{PARTICIPLE}|been|had", participle))


def _forms(part: str, other_side: str) -> list[str]:
    """Without what is in brackets, in either gender ("bonito/a"), and without the "to" of a verb or "the"."""
    forms = [part]
    if _BRACKETS.search(part):
        genders = [_FEMININE.sub(gender, part) for gender in (r"\1\2", r"\1\3\4")]
        spelt = dict.fromkeys([*genders, _LETTERS.sub(lambda letters: letters[1], genders[0])])
        forms = [_ASIDE.sub("", form).strip() for form in spelt]
    particle = _PARTICLE.match(forms[0])
    if not particle or part.endswith(SENTENCE_END) or DELETED in other_side:
        return forms
    is_optional = particle[0].lower() == "the " or is_infinitive(other_side)
    return forms + [form[particle.end() :] for form in forms] if is_optional else forms
