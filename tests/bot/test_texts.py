import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from bot.cards import Card, merge
from bot.errors import SetupError
from bot.texts import Texts, fold


def texts(folder, source, lang="en"):
    (folder / "en.ftl").write_text(source, "utf-8-sig", newline="\r\n")
    return Texts(lang, [folder])


def test_a_text_may_refer_to_another_and_quote_at_any_length(tmp_path):
    t = texts(tmp_path, "said = { who } said { $what }\n\n# A comment.\nwho =\n    The\n    pupil\n")
    assert t("said", what="{ a }" * 5000) == "The\npupil said " + "{ a }" * 5000


def test_zero_is_plural_in_portuguese(tmp_path):
    t = texts(tmp_path, "days = { $n ->\n    [one] um dia\n   *[other] { $n } dias\n}\n", "pt")
    assert [t("days", n=n) for n in (0, 1, 1200)] == ["0 dias", "um dia", "1.200 dias"]


def test_a_broken_or_repeated_text_is_named(tmp_path):
    with pytest.raises(LookupError, match=r"en\.ftl: open is not valid"):
        texts(tmp_path, "open = { $n\n")("open")
    with pytest.raises(SetupError, match="open is also a text"):
        Texts("en", [tmp_path, tmp_path])


def test_threads_may_be_the_first_to_want_a_text_together(tmp_path):
    (tmp_path / "en.ftl").write_text("".join(f"a{n} = {{ b{n} }}!\nb{n} = {{ $x }}\n" for n in range(8)))
    usual = sys.getswitchinterval()
    sys.setswitchinterval(1e-6)
    try:
        with ThreadPoolExecutor(8) as threads:
            for _ in range(50):
                t = Texts("en", [tmp_path])
                worded = [threads.submit(t, f"a{n // 2}", x="Hi") for n in range(16)]
                assert {each.result() for each in worded} == {"Hi!"}
    finally:
        sys.setswitchinterval(usual)


@pytest.mark.parametrize("typed", ["ANA", " Aña ", "𝓐𝓷𝓪", "Ａｎａ"])
def test_a_name_folds_the_same_in_any_letters(typed):
    assert fold(typed) == "ana"


def test_a_repeated_line_is_shown_once_with_its_count():
    [card] = merge([Card("Done."), *[Card("+10 XP", tight=True)] * 3, Card("+5 XP", tight=True)])
    assert card.text == "Done.\n+10 XP ×3\n+5 XP"
