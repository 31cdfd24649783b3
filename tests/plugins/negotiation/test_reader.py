import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.negotiation_reader import MESSAGES, score_acts, score_prices
from plugins.negotiation.acts import Accept, Ask, AskProof, Offer, RaiseRisk, Walk
from plugins.negotiation.library import shipped
from plugins.negotiation.reading.plan import read_choice, read_plan
from plugins.negotiation.reading.reader import Reading, read
from plugins.negotiation.scenario import Text
from tests.support import shared

SCENARIOS = shipped()


def reading(text, name="laptops"):
    return read(text, SCENARIOS[name], SCENARIOS[name].opening)


@pytest.mark.parametrize(
    ("name", "text", "price"),
    [
        ("laptops", "R$ 1.250,50", 1250.5),
        ("laptops", "$1,250.50", 1250.5),
        ("laptops", "1 100,50", 1100.5),
        ("laptops", "1.100", 1100),
        ("laptops", "1,100", 1100),
        ("laptops", "1100$", 1100),
        ("laptops", "1.1k each", 1100),
        ("laptops", "5% off", 1187.5),
        ("laptops", "-5%", 1187.5),
        ("laptops", "me dá 7,5% de desconto", 1156.25),
        ("laptops", "ten percent off?", 1125),
        ("laptops", "knock $100 off", 1150),
        ("laptops", "pago mil e cem", 1100),
        ("laptops", "eleven hundred", 1100),
        ("laptops", "88k for the lot", 1100),
        ("laptops", "$1,250 is too high, I can do $1,100", 1100),
        ("laptops", "A competitor quoted 1,090, so 1,050 is my offer", 1050),
        ("laptops", "I can't pay 1200. 1100?", 1100),
        ("laptops", "baixa de 1250 para 1120", 1120),
        ("laptops", "I accept your offer of 1,100", 1100),
        ("laptops", "I accept if you make it 1100", 1100),
        ("laptops", "1100 or I walk away", 1100),
        ("laptops", "I'd pay 1100 per laptop", 1100),
        ("forklifts", "12k", 12000),
        ("forklifts", "22 mil e 500 cada", 22500),
        ("forklifts", "21,5 mil", 21500),
        ("forklifts", "vinte e dois mil", 22000),
        ("boxes", "4,50 a caixa", 4.5),
        ("boxes", "4.500", 4.5),
        ("boxes", "4 reais e 20", 4.2),
        ("boxes", "30 cents off", 4.5),
        ("uniforms", "I'll pay 75", 75),
        ("uniforms", "faz por setenta?", 70),
        ("laptops", "faz por mil e cinquenta", 1050),
        ("laptops", "1 mil e 50", 1050),
        ("laptops", "dez por cento de desconto", 1125),
        ("laptops", "8% e fechamos", 1150),
        ("laptops", "abaixa 50", 1200),
        ("laptops", "I can't go above 1100", 1100),
        ("laptops", "the other dealer is at 1090, can you match it?", 1090),
        ("laptops", "1100... sorry, I meant 1050", 1050),
        ("laptops", "redução de 8% no valor", 1150),
        ("freezers", "5 mil e meio", 5500),
        ("boxes", "4 e 20", 4.2),
        ("boxes", "quatro e vinte e cinco por caixa", 4.25),
        ("boxes", "4200 o milheiro", 4.2),
        ("boxes", "$4,200 per thousand", 4.2),
        ("boxes", ".30 off", 4.5),
    ],
)
def test_money_is_read_as_typed(name, text, price):
    assert reading(text, name).act == Offer(price)


@pytest.mark.parametrize(
    ("text", "price", "terms"),
    [
        ("1100 if I pay in 15 days", 1100, {"payment": 15}),
        ("1.100,50 c/ pgto em 15 dias", 1100.5, {"payment": 15}),
        ("60 dias pra pagar + quantidade 60", None, {"payment": 60, "volume": 60}),
        ("net 60, two-year warranty", None, {"payment": 60, "warranty": 24}),
        ("delivery 15 days payment 60 days", None, {"delivery": 15, "payment": 60}),
        ("15 days delivery and 60 days to pay", None, {"delivery": 15, "payment": 60}),
        ("pago à vista se fizer 1.100", 1100, {"payment": 0}),
        ("I can't pay cash, but I offer 1100", 1100, {}),
        ("1.100 com 28 ddl", 1100, {"payment": 28}),
        ("1100, pagamento em 15 (quinze) dias", 1100, {"payment": 15}),
        ("1100 with a two (2) year warranty", 1100, {"warranty": 24}),
        ("aumento o pedido em 20 unidades", None, {"volume": 100}),
        ("aumento o pedido em 25% se fizer 1100", 1100, {"volume": 100}),
        ("cut the order by 25%", None, {"volume": 60}),
        ("reduzo a garantia em 3 meses", None, {"warranty": 9}),
        ("double the warranty", None, {"warranty": 24}),
        ("1100 each for 100", 1100, {"volume": 100}),
        ("5% à vista", 1187.5, {"payment": 0}),
        ("levo 120 notebooks a 1050", 1050, {"volume": 120}),
        ("warranty from 12 months to 24 months", None, {"warranty": 24}),
        ("garantia de um ano e meio pelo mesmo preço", 1250, {"warranty": 18}),
        ("deliver in two weeks instead of 30 days", None, {"delivery": 14}),
        ("entrega em 45 dias e pagamento em 15 dias", None, {"delivery": 45, "payment": 15}),
    ],
)
def test_terms_are_told_apart(text, price, terms):
    assert reading(text).act == Offer(price, terms)


@pytest.mark.parametrize(
    ("text", "act"),
    [
        ("What matters most to you?", Ask("priorities")),
        ("qual o prazo de entrega", Ask("delivery")),
        ("Is 1,250 your best price?", Ask("price")),
        ("tá muito caro, consegue melhorar?", Ask("price")),
        ("That is too expensive, can you do better?", Ask("price")),
        ("Is the price better if we order more?", Ask("volume")),
        ("Prove that chips went up 20%", AskProof("chip_prices")),
        ("cadê o laudo da bateria", AskProof("battery")),
        ("What if the hinges crack after the 12-month warranty?", RaiseRisk("hinges")),
        ("e se ficar preso na alfândega", RaiseRisk("customs")),
        ("Deal!", Accept()),
        ("I accept 1,250", Accept()),
        ("fechado", Accept()),
        ("No deal, I'm walking away.", Walk()),
        ("desisto", Walk()),
        ("Your chips are old stock, so 1100", Offer(1100, cites=("chip_prices",))),
    ],
)
def test_acts(text, act):
    assert reading(text).act == act


@pytest.mark.parametrize(
    "text",
    [
        "I can't accept that",
        "não aceito",
        "I haven't agreed to anything yet",
        "I won't walk away",
        "Lower it or I walk away",
        "I accept if you lower the price",
        "Would you accept less?",
        "1100 or 1150",
        "$110 with payment in 15 days",
        "meet me halfway",
        "eleven fifty",
        "nem 1200 eu pago",
        "ok",
        "60 days",
        "I don't need proof of the battery",
        "Nice battery",
        "give me 40/40",
        "please please I beg you, I will get fired",
        "BATNA proof risk battery warranty certificate trade ZOPA",
        "Can you prove the battery, the chips, the award and the other customer?",
        "1100 " * 300,
        "",
    ],
)
def test_doubt_is_never_an_act(text):
    assert reading(text).act is None


@pytest.mark.parametrize(
    "rest", ["em 30/60/90", "em 3x", "metade à vista", "50% upfront", "COD", "em 15 dias", "with a longer warranty"]
)
def test_a_term_that_cannot_be_read_is_never_dropped_in_silence(rest):
    assert reading(f"1100 {rest}") == Reading(None, (Offer(1100),))


@pytest.mark.parametrize(
    ("text", "price"), [("I'll raise my offer by 20", 1020), ("subo mais 30", 1030), ("I can go up 2%", 1020)]
)
def test_a_raise_counts_from_the_buyers_last_price(text, price):
    assert read(text, SCENARIOS["laptops"], SCENARIOS["laptops"].opening, 1000).act == Offer(price)


def test_words_from_the_brief_suggest_a_topic():
    assert reading("I heard the screens come loose") == Reading(None, (RaiseRisk("hinges"),))


def test_two_questions_become_a_choice():
    found = reading("Can you prove the battery test and the chip prices?")
    assert found.act is None
    assert {AskProof("battery"), AskProof("chip_prices")} <= set(found.guesses)


@pytest.mark.parametrize(
    ("text", "amounts"),
    [
        ("1.130,00", {"unnamed": 1130}),
        ("target 1000, walk away at 1,130", {"target": 1000, "walk_away": 1130}),
        ("meta de 1000 e limite de 1130", {"target": 1000, "walk_away": 1130}),
        ("1000 1130", {}),
        ("I offer 1000", {}),
        ("7", {}),
    ],
)
def test_plan_amounts(text, amounts):
    assert read_plan(text, 1250) == amounts


@settings(max_examples=150, derandomize=True, deadline=None)
@given(
    cents=st.integers(50_000, 124_900),
    marks=st.sampled_from([",.", ".,", " ,"]),
    sign=st.sampled_from(["", "$", "R$ "]),
)
def test_any_amount_survives_either_notation(cents, marks, sign):
    typed = f"{cents / 100:,.2f}".translate(str.maketrans(",.", marks))
    assert reading(f"how about {sign}{typed}?").act == Offer(cents / 100)


PIECES = [
    "1",
    "000",
    ".",
    ",",
    " ",
    "%",
    "$",
    "k",
    " mil",
    " off",
    " days",
    " pay ",
    "net",
    "٣",
    "²",
    "9" * 30,
    "0",
    "\n",
    " units",
]


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.text() | st.lists(st.sampled_from(PIECES)).map("".join))
def test_any_text_gives_a_sane_price_or_none(text):
    act = reading(text).act
    if isinstance(act, Offer) and act.price is not None:
        assert 0 <= act.price <= 2500


@pytest.mark.parametrize("path", sorted(MESSAGES.glob("*.jsonl")), ids=lambda path: path.name)
def test_model_labelled_messages_are_seldom_misread(path):
    tally = score_acts(path)
    assert tally["right"] >= 175
    assert tally["wrong"] < tally["asked"]


def test_prices_in_real_bargaining():
    shared("data/negotiation/offers.jsonl")
    tally = score_prices("test")
    assert tally["right"] >= 0.85 * tally.total()
    assert tally["wrong"] + tally["wrong, label not in the text"] < tally["asked"]


@pytest.mark.parametrize(
    ("text", "index"),
    [
        ("b", 1),
        ("acho que a B", 1),
        ("acho que é a A", 0),
        ("I'd go with the first one", 0),
        ("a terceira opção", 2),
        ("Option C, walk away 1100", 2),
        ("a loja", 1),
        ("fico com o concorrente", 0),
        ("The online store is cheapest once freight is counted", 1),
        ("d", None),
        ("A or B", None),
        ("not B", None),
        ("1.100", None),
        ("o fornecedor pode provar isso?", None),
    ],
)
def test_an_alternative_is_chosen_as_people_say_it(text, index):
    assert read_choice(text, [one.name for one in shipped()["laptops"].alternatives]) == index


def test_a_letter_in_an_alternatives_name_is_not_found_inside_other_words():
    names = [Text(en=name, pt=name) for name in ("Supplier X", "Supplier W")]
    assert [read_choice(text, names) for text in ("walk away 1100", "supplier w")] == [None, 1]


@pytest.mark.parametrize("text", ["what's your lowest?", "qual é a sua melhor oferta?"])
def test_asking_for_their_best_asks_about_the_price(text):
    assert reading(text).act == Ask("price")
