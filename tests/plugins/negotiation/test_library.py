import pytest

from plugins.negotiation.faults import ScenarioError
from plugins.negotiation.library import SHIPPED, parse, shipped
from tests.plugins.negotiation.players import TEXTS_IN

SOURCE = (SHIPPED / "1-laptops.yaml").read_text(encoding="utf-8")


def test_five_ship_in_both_languages():
    scenarios = shipped()
    assert list(scenarios) == ["laptops", "boxes", "uniforms", "forklifts", "freezers"]
    assert [parse(path.read_bytes()) for path in sorted(SHIPPED.iterdir())] == list(scenarios.values())
    for scenario in scenarios.values():
        texts = [scenario.title, scenario.brief]
        texts += [text for claim in scenario.claims.values() for text in (claim.says, claim.if_true)]
        texts += [text for risk in scenario.risks.values() for text in (risk.clue, risk.calm, risk.admits)]
        assert all(text.en != text.pt for text in texts)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_on_windows_is_the_same(encoding):
    assert parse(SOURCE.replace("\n", "\r\n").encode(encoding)) == shipped()["laptops"]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("price: 1250", "price: R$ 1.250,00", "price: write “R$ 1.250,00” as a plain number"),
        ("price: 1250", "price: 1.25", "supplier.limit: 980 must be under the price, 1.25"),
        ("loss: 80", "loss: 1.080", "line 93: 1.080 could be misread"),
        ("loss: 80", "loss: 080", "line 93: 080 could be misread"),
        ("[20, 25]", "[20,50]", "line 28: 20,50 could be one amount or two"),
        ("price: 1250", "price: .nan", "price: write “nan” as"),
        ("{en: laptop,", '{en: "lap\\0top",', "unit.en: expected words"),
        ("price: 1250", "prise: 1250", "prise: unknown key"),
        ("rounds: 10", "price: 10", "line 9: price is given twice"),
        ("[980, 1000,", "[980, 1,000,", "line 13: 1,000 could be one amount or two"),
        ("    price: 1040\n", "", "alternatives.2.price: this key is missing"),
        ("price: 1040", "price: 104", "alternatives.2.price: 104 must be at least half"),
        (
            "term: warranty, value: 24",
            "term: warranty, value: 6",
            "risks.hinges.cover: 6 must be an option of warranty",
        ),
        ("term: warranty,", "term: colour,", "risks.hinges.cover.term: use one of payment"),
        (
            "{buyer: 20, supplier: -60}",
            "{buyer: 20, supplier: 60}",
            "terms.payment.options.0: this favours the supplier",
        ),
        ("  hinges:", "  battery:", "risks.battery: this name is taken"),
        ("  patience: 4", "\tpatience: 4", "line 15: "),
        ("rounds: 10", "rounds: " + "[" * 50, "line 9: this is nested too deeply"),
        ("rounds: 10", "rounds: &a [*a]", "line 9: write the value out"),
        ("rounds: 10", "rounds: 2027-13-45", "rounds: write “2027-13-45” as a whole number"),
        ("rounds: 10", "rounds: 2", "rounds: this must be at least 6"),
        ("loss: 80", "loss: 1:20", "line 93: 1:20 could be misread"),
        ("  hinges:", "  Dobradiças:", "risks.Dobradiças: a name has up to 20 small letters"),
        ("[20, 25]", "[]", "alternatives.3.extra: give at least 1"),
        ("rounds: 10", "#" * 70_000, "a scenario is at most 64 kB"),
        (SOURCE, "", "expected keys and values here"),
    ],
    ids=lambda value: value[:24],
)
def test_a_fault_is_named_with_its_file_and_key(old, new, message):
    with pytest.raises(ScenarioError) as error:
        parse(SOURCE.replace(old, new).encode())
    english, portuguese = (error.value.lines(t, "mine.yaml") for t in TEXTS_IN.values())
    assert any(line.startswith(f"mine.yaml: {message}") for line in english), english
    assert not set(english) & set(portuguese)


def test_one_fault_in_a_list_is_told_once():
    with pytest.raises(ScenarioError) as error:
        parse(SOURCE.replace("[payment, volume, delivery]", "[pagamento]").encode())
    assert [fault.cause for fault in error.value.faults] == ["term"]


def test_a_word_that_yaml_takes_for_a_truth_value_is_a_word():
    assert parse(SOURCE.replace("[award, prize,", "[no, off,").encode()).claims["award"].keywords[:2] == ("no", "off")


def test_another_encoding_is_named():
    with pytest.raises(ScenarioError, match="encoding"):
        parse(SOURCE.encode("cp1252"))
