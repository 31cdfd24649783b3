"""Seeded fuzzing of the readers of money, messages, voices and scenario files."""

import re
from contextlib import suppress
from random import Random

import pytest

from benchmarks.negotiation_reader import MESSAGES, rows
from plugins.negotiation import buyers
from plugins.negotiation.acts import Offer
from plugins.negotiation.case import draw
from plugins.negotiation.faults import ScenarioError
from plugins.negotiation.library import SHIPPED, parse
from plugins.negotiation.reading.plan import read_choice, read_plan
from plugins.negotiation.reading.reader import read, read_answer
from plugins.negotiation.reading.speech import Misspoken, verify
from plugins.negotiation.supplier import IllegalAct, play, start
from plugins.negotiation.terms import TERMS
from tests.plugins.negotiation.players import SCENARIOS, TEXTS_IN

TRIES = 300
TEXTS = [row for path in sorted(MESSAGES.glob("*.jsonl")) for row in rows(path)]
WAYS = {
    "en": {
        "price": ["{}", "I offer {}", "how about {} each", "{} per unit", "price {}", "I can pay {}", "at {}"],
        "payment": ["payment in {} days", "net {}", "I pay in {} days", "{} days to pay", "{}-day payment"],
        "delivery": ["delivery in {} days", "{}-day delivery", "ship in {} days", "lead time {} days"],
        "warranty": ["{}-month warranty", "warranty of {} months", "{} months warranty", "{}mo warranty"],
        "volume": ["{} units", "I take {} units", "{} pcs", "quantity {}"],
        "join": [", ", " and ", "; ", "\n", " with ", " + ", " / ", ". ", " w/ "],
    },
    "pt": {
        "price": ["{}", "ofereço {}", "que tal {} cada", "{} por unidade", "preço {}", "pago {}", "a {}"],
        "payment": ["pagamento em {} dias", "pgto {}d", "pago em {} dias", "{} dias pra pagar", "boleto {} dias"],
        "delivery": ["entrega em {} dias", "{} dias de entrega", "prazo de entrega de {} dias"],
        "warranty": ["garantia de {} meses", "{} meses de garantia", "garantia {} meses"],
        "volume": ["{} unidades", "levo {} unidades", "{} un", "quantidade {}"],
        "join": [", ", " e ", "; ", "\n", " com ", " + ", " / ", ". ", " c/ "],
    },
}
NOISE = [
    *"0.,%$-/ \n\x00\u202e٣²½😀",
    " mil ",
    "k",
    " off ",
    " days ",
    "9" * 40,
    " 0 units ",
    " 1e999 ",
    " -5 ",
    " não ",
]


def typed_money(amount, random):
    grouped, plain = f"{amount:,.2f}", f"{amount:.2f}"
    digits = random.choice([grouped, plain, grouped.replace(",", " ")])
    digits = digits.removesuffix(".00") if random.random() < 0.7 else digits
    digits = digits.translate(str.maketrans(",.", ".,")) if random.random() < 0.5 else digits
    return random.choice(["{}", "${}", "R$ {}", "R${}", "US$\u00a0{}", "{} reais", "{} USD"]).format(digits)


def an_offer(random):
    """A scenario, a package, and one of the ways to type it."""
    scenario, ways = random.choice(list(SCENARIOS.values())), random.choice(list(WAYS.values()))
    price = round(scenario.price * random.uniform(0.7, 0.98), 2 if scenario.price < 10 else random.choice([0, 2]))
    terms = {term: random.choice([v for v in scenario.terms[term].options if v]) for term in TERMS}
    terms = dict(random.sample(list(terms.items()), random.randrange(4)))
    parts = [random.choice(ways[term]).format(value) for term, value in terms.items()]
    parts.insert(random.choice([0, len(parts)]), random.choice(ways["price"]).format(typed_money(price, random)))
    return scenario, Offer(price, terms), random.choice(ways["join"]).join(parts)


def mangled(text, random):
    for _ in range(random.randint(1, 5)):
        at = random.randrange(len(text) + 1)
        put = random.choice([random.choice(NOISE), "", f" {random.choice(TEXTS)['text']} "])
        text = text[:at] + put + text[at + random.randrange(4) :]
    return text


def test_a_typed_offer_is_read_exactly_or_asked_about():
    offers = [an_offer(Random(seed)) for seed in range(3 * TRIES)]
    found = [(text, offer, read(text, scenario, scenario.opening).act) for scenario, offer, text in offers]
    assert [(text, act) for text, offer, act in found if act not in (offer, None)] == []
    assert sum(act is not None for _, _, act in found) >= 0.9 * len(found)


@pytest.mark.parametrize(
    "retype",
    [str.upper, lambda text: f"  {text.replace(' ', chr(0xA0))} ", lambda text: text.replace("'", "’") + "\u200b"],
)
def test_a_keyboard_does_not_change_the_reading(retype):
    for row in Random(0).sample(TEXTS, TRIES):
        scenario = SCENARIOS[row["scenario"]]
        assert read(retype(row["text"]), scenario, scenario.opening) == read(row["text"], scenario, scenario.opening)


def test_a_mangled_message_gives_an_act_that_the_game_plays_or_refuses():
    for random in map(Random, range(TRIES)):
        row = random.choice(TEXTS)
        case, text = draw(SCENARIOS[row["scenario"]], 0), mangled(row["text"], random)
        assert all(amount > 0 for amount in read_plan(text, case.opening.price).values())
        assert read_choice(text, [quote.name for quote in case.quotes]) in (None, *range(len(case.quotes)))
        assert read_answer(text) is None or len(text) < 20
        if act := read(text, case.scenario, case.opening).act:
            with suppress(IllegalAct):
                table = play(start(case), act).table
                assert table.price - case.burden(table) >= case.limit - case.tick, text


def test_the_voice_may_change_no_figure():
    passed = 0
    for random in map(Random, range(TRIES)):
        scenario, offer, text = an_offer(random)
        package = scenario.opening.having(offer.terms).at(offer.price)
        with suppress(Misspoken):
            passed += bool(verify(text, "I can do it.", "concedes", package, scenario.unit_words))
        digit = random.choice(list(re.finditer(r"[1-8]", text)) or [re.search(r"9", text)])
        altered = f"{text[: digit.start()]}{int(digit[0]) % 9 + 1}{text[digit.end() :]}"
        with pytest.raises(Misspoken):
            verify(altered, "I can do it.", "concedes", package, scenario.unit_words)
    assert passed >= 0.8 * TRIES


def test_a_mangled_scenario_is_refused_by_name_or_can_be_played():
    source = (SHIPPED / "1-laptops.yaml").read_text(encoding="utf-8")
    values = list(re.finditer(r"(?<=[:\[,] )-?\d+|(?<=: )[\[{].*|\w+(?=:)", source))
    others = ["0", "-1", "1", "0.001", "1e30", "999999999", "~", "[]", "{}", "yes", "x", "''", "[[1]]", "!!binary x"]
    for random in map(Random, range(TRIES)):
        value = random.choice(values)
        text = source[: value.start()] + random.choice([*others, random.choice(values)[0]]) + source[value.end() :]
        try:
            scenario = parse(text.encode())
        except ScenarioError as error:
            assert all(error.lines(t, "mine.yaml")[0].startswith("mine.yaml: ") for t in TEXTS_IN.values())
        else:
            assert 0 <= min(buyers.totals(scenario, random.choice(list(buyers.BUYERS.values())), 1)) <= 40
