"""Folds text for matching, and turns numbers in words into digits."""

import re
import unicodedata
from functools import cache, cached_property

_SPELLED = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety",
    "zero um/uma dois/duas tres quatro cinco seis sete oito nove dez onze doze treze catorze/quatorze quinze dezesseis "
    "dezessete dezoito dezenove vinte trinta quarenta cinquenta sessenta setenta oitenta noventa cem/cento "
    "duzentos/duzentas trezentos/trezentas quatrocentos/quatrocentas quinhentos/quinhentas seiscentos/seiscentas "
    "setecentos/setecentas oitocentos/oitocentas novecentos/novecentas",
)
_VALUES = {
    word: value
    for names in _SPELLED
    for forms, value in zip(names.split(), [*range(20), *range(20, 100, 10), *range(100, 1000, 100)], strict=False)
    for word in forms.split("/")
}
_WORD = "|".join([*_VALUES, "hundred", "thousand", "mil"])
_RUN = re.compile(rf"(?<!\d )(?!(?<=por )cento)\b(?:{_WORD})\b(?: (?:e |and )?(?:{_WORD})\b)*")
_PERIOD = r"(?=(?:year|month|week|ano|mes|semana)\b)"
_PHRASES = [
    (re.compile(pattern), digits)
    for pattern, digits in (
        (r"\b(?:(?:a|one|1) year and a half|(?:um |1 )?ano e meio)\b", "18 months"),
        (r"\b(?:(?:a|one|1) month and a half|(?:um |1 )?mes e meio)\b", "45 days"),
        (r"\b(?:half a year|meio ano)\b", "6 months"),
        (r"\b(?:a fortnight|uma quinzena)\b", "2 weeks"),
        (r"\b(?:a dozen|uma duzia)\b", "12"),
        (r"\bmeia duzia\b", "6"),
        (r"\bmil e meio\b", "mil e quinhentos"),
        (r"\b(\d)a(?= (?:de )?garantia)", r"\1 anos"),
        (r"\ba grand\b", "1000"),
        (r"(?<=\d) ?(?:(?:reais|dollars) )?(?:(?:per|/) ?(?:thousand|1,?000)|(?:o|por|/) ?milheiro)\b", " /milheiro"),
        (r"(?<![\w.,])\.(?=\d\d\b)", "0."),
        (r"\b(?:(?:no|without(?: a| any)?) warranty|sem (?:a )?garantia)(?= ?[,.;]|$)", "warranty 0 months"),
        (rf"\b(?:another|an extra) {_PERIOD}", "another 1 "),
        (rf"\b(?:a|one|um|uma) (?:full )?{_PERIOD}", "1 "),
    )
]
_FIGURES = [
    (re.compile(r"(?<![\w.,$])(\d[\d.,]*) (?:more|extra|additional) (?!than)"), r"another \1 "),
    (re.compile(r"\b(\d+) \(\1\)"), r"\1"),  # "15 (quinze) dias"
    (
        re.compile(r"(?<![\w.,])(?<!entre )(\d) e (\d\d)(?=$|[?!]|[.,] | (?:cada|a|o|por|se|com|e)\b)"),
        r"\1,\2",
    ),  # "4 e 20"
]


def fold(text: str) -> str:
    """Lower case, without accents or apostrophes, with single spaces, and with hyphens between words as spaces."""
    plain = unicodedata.normalize("NFKD", re.sub("['’‘`´]", "", text)).casefold()
    plain = "".join(char for char in plain if unicodedata.category(char) not in ("Mn", "Cf"))
    return " ".join(re.sub(r"(?<=\w)-(?=[a-z])|(?<=[a-z])-(?=\d)", " ", plain.replace("\n", " ; ")).split())


def in_digits(folded: str) -> str:
    for pattern, digits in _PHRASES:
        folded = pattern.sub(digits, folded)
    folded = _RUN.sub(_run_in_digits, folded)
    for pattern, digits in _FIGURES:
        folded = pattern.sub(digits, folded)
    return folded


def _run_in_digits(run: re.Match[str]) -> str:
    if run[0] in ("one", "um", "uma"):
        return run[0]
    first, _, cents = run[0].partition(" e ")
    if 0 < _VALUES.get(first, 0) < 10 <= _VALUES.get(cents.partition(" ")[0], 0) < 100:  # "quatro e vinte"
        return f"{_VALUES[first]} e {_RUN.sub(_run_in_digits, cents)}"
    total = group = 0
    for word in run[0].split():
        if word in ("thousand", "mil"):
            total, group = total + (group or 1) * 1000, 0
        elif word == "hundred":
            group = (group or 1) * 100
        elif word in _VALUES:
            if 0 < group < 20 and _VALUES[word] >= 10:  # "eleven fifty" may be 11.50 or 1150.
                return run[0]
            group += _VALUES[word]
    return str(total + group)


class Cue:
    """Whole-word alternatives to look for in folded text. A line break stands for `|`. Compiled on first use."""

    def __init__(self, alternatives: str) -> None:
        self._source = "|".join(line.strip() for line in alternatives.strip().splitlines())

    @cached_property
    def pattern(self) -> re.Pattern[str]:
        return re.compile(rf"(?<!\w)(?:{self._source})(?!\w)")

    def __call__(self, text: str) -> bool:
        return self.pattern.search(text) is not None


@cache
def keywords(words: tuple[str, ...]) -> Cue:
    """A scenario's keywords. One of five letters or more also matches longer words; a shorter one, its plural."""
    stems = (fold(word) for word in words)
    return Cue("|".join(re.escape(stem) + (r"\w*" if len(stem) >= 5 else "s?") for stem in stems))
