"""How well the negotiation reader reads acts and prices.

python -m benchmarks.negotiation_reader [--show] [messages.jsonl ...]
"""

import argparse
import json
from collections import Counter
from pathlib import Path
from typing import Any

from plugins.negotiation.acts import Act, Offer
from plugins.negotiation.library import shipped
from plugins.negotiation.reading.figures import figures
from plugins.negotiation.reading.proposal import read_prices
from plugins.negotiation.reading.reader import read
from plugins.negotiation.reading.words import fold, in_digits
from plugins.negotiation.terms import Package

ROOT = Path(__file__).parents[1]
MESSAGES = ROOT / "tests/plugins/negotiation/messages"
PUBLIC = ROOT.parent / "shared/data/negotiation"

Row = dict[str, Any]


def rows(path: Path) -> list[Row]:
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def judge(act: Act | None, row: Row, opening: Package) -> str:
    """An offer is right only if every figure is. Its figures, not its label, make it a trade."""
    if act is None:
        return "right" if row["act"] == "none" else "asked"
    if isinstance(act, Offer):
        terms = dict(row["terms"] or {})
        price = terms.pop("price", opening.price)
        same = opening.having(terms) == opening.having(act.terms) and abs(price - (act.price or opening.price)) < 0.011
        return "right" if same and row["act"] in ("offer", "trade") else "wrong"
    return "right" if (act.kind, getattr(act, "topic", None)) == (row["act"], row["topic"]) else "wrong"


def score_acts(path: Path, show: bool = False) -> Counter[str]:
    scenarios, tally = shipped(), Counter[str]()
    for row in rows(path):
        scenario = scenarios[row["scenario"]]
        reading = read(row["text"], scenario, scenario.opening)
        tally[verdict := judge(reading.act, row, scenario.opening)] += 1
        if show and verdict != "right":
            print(verdict, row["text"], row["act"], row["topic"] or row["terms"], reading, sep=" | ")
    return tally


def score_prices(split: str, show: bool = False) -> Counter[str]:
    """The label is the price of the dialogue's formal offer, which the last message with a number may not name."""
    tally = Counter[str]()
    for row in rows(PUBLIC / "offers.jsonl"):
        if row["split"] == split and row["last_numeric_before_offer"]:
            found, label = figures(in_digits(fold(row["text"]))), row["dialogue_offer_price"]
            prices = read_prices(found, row["list_price"])
            verdict = "asked" if len(prices) != 1 else "right" if prices[0] == label else "wrong"
            if verdict == "wrong" and not any(label in figure.values for figure in found):
                verdict = "wrong, label not in the text"
            tally[verdict] += 1
            if show and verdict != "right":
                print(verdict, row["text"], row["list_price"], label, prices, sep=" | ")
    return tally


def report(name: str, tally: Counter[str]) -> None:
    parts = (f"{verdict} {count} ({count / tally.total():.1%})" for verdict, count in tally.most_common())
    print(f"{name}, {tally.total()} messages: {'; '.join(parts)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path)
    parser.add_argument("--show", action="store_true", help="print the messages that were not read rightly")
    options = parser.parse_args()
    print("Target: wrong is rarer than asked")
    for path in options.files or sorted(MESSAGES.glob("*.jsonl")):
        report(path.name, score_acts(path, options.show))
    if not options.files and PUBLIC.exists():
        for split in ("dev", "test"):
            report(f"offers.jsonl, {split}", score_prices(split, options.show))


if __name__ == "__main__":
    main()
