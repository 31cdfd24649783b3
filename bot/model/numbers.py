"""Numbers as a model may spell them, in English and Portuguese."""

import re

ONE = ("one", "um", "uma")
"""Left as words: they are numbers only beside a unit, as in "one day", and not in "the next one"."""
NONE = ("no", "last", "out of", "nenhum", "último", "sem")
"""So are these, each of which says that none is left."""

SPELLINGS = {
    0: "zero",
    2: "two twice dois duas",
    3: "three thrice third três terceiro terceira",
    4: "four fourth quatro quarto quarta",
    5: "five fifth cinco quinto quinta",
    6: "six sixth seis sexto sexta",
    7: "seven seventh sete sétimo sétima",
    8: "eight eighth oito oitavo oitava",
    9: "nine ninth nove nono nona",
    10: "ten tenth dez décimo décima dezena dezenas",
    11: "eleven eleventh onze",
    12: "twelve twelfth dozen dozens doze dúzia dúzias",
    13: "thirteen treze",
    14: "fourteen catorze quatorze",
    15: "fifteen quinze",
    16: "sixteen dezesseis",
    17: "seventeen dezessete",
    18: "eighteen dezoito",
    19: "nineteen dezenove",
    20: "twenty vinte",
    30: "thirty trinta",
    40: "forty quarenta",
    50: "fifty cinquenta",
    60: "sixty sessenta",
    70: "seventy setenta",
    80: "eighty oitenta",
    90: "ninety noventa",
    100: "hundred hundreds cem cento centena centenas",
    200: "duzentos duzentas",
    300: "trezentos trezentas",
    400: "quatrocentos quatrocentas",
    500: "quinhentos quinhentas",
    600: "seiscentos seiscentas",
    700: "setecentos setecentas",
    800: "oitocentos oitocentas",
    900: "novecentos novecentas",
    1000: "thousand thousands mil milhares",
    1_000_000: "million millions milhão milhões",
}
DIGITS = {word: str(number) for number, words in SPELLINGS.items() for word in words.split()}
TENS, UNITS = ("|".join(SPELLINGS[n] for n in row).replace(" ", "|") for row in (range(20, 100, 10), range(2, 10)))
TENS_AND_UNITS = re.compile(rf"\b({TENS})(?:-| e | )({UNITS}|{'|'.join(ONE)})\b")


def in_digits(text: str) -> str:
    """Lower-case text with its number words as digits, and no marks between thousands."""
    text = re.sub(r"(?<=\d)[.,](?=\d{3}\b)", "", text)
    text = re.sub(r"\b(?:second|segundo)(?= (?:day|level|dia|nível)\b)", "2", text)
    text = TENS_AND_UNITS.sub(lambda pair: str(sum(int(DIGITS.get(word, 1)) for word in pair.groups())), text)
    return re.sub(r"[^\W\d]+", lambda word: DIGITS.get(word[0], word[0]), text)
