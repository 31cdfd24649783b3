import re

from tests.bot.model.test_check import RIGHT, passes
from tests.support import ROOT


def test_the_manuals_examples_of_the_check():
    rows = re.findall(r"(?m)^\| (.+) \| (Shown|Refused)\b", (ROOT / "docs/model.md").read_text())
    assert len(rows) == 5
    assert [(text, "Shown" if passes(text, RIGHT) else "Refused") for text, _ in rows] == rows
