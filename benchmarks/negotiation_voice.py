"""How often the whole narration check refuses faithful and bad renderings of the supplier's lines.

python -m benchmarks.negotiation_voice [--show]
"""

import asyncio
import sys
from collections import defaultdict
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.negotiation_reader import ROOT, rows
from bot.api import Unsupported
from plugins.negotiation.library import shipped
from plugins.negotiation.supplier import REVEALING
from plugins.negotiation.voice import SupplierReplied
from tests.support.school import open_school


def refusals(loaded, show=False):
    """For each label, whether each text was refused."""
    scenarios, refused = shipped(), defaultdict(list)
    for row in rows(ROOT / "tests/plugins/negotiation/voices.jsonl"):
        event, reason = SupplierReplied(**row["event"], unit_words=scenarios[row["scenario"]].unit_words), None
        try:
            loaded.checker.check(row["text"], [event], loaded.texts[row["lang"]])
        except Unsupported as error:
            reason = error
        reworded_fact = row["label"] == "faithful" and event.reply in REVEALING
        refused["a fact reworded" if reworded_fact else row["label"]].append(reason is not None)
        if show and bool(reason) == (row["label"] in ("faithful", "lead-in") and not reworded_fact):
            print(row["label"], reason, event.says, row["text"], sep=" | ")
    return refused


async def main(folder):
    async with open_school(folder) as school:
        for label, refused in refusals(school.host.loaded, "--show" in sys.argv).items():
            print(f"{label}: {sum(refused)} of {len(refused)} refused")


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        asyncio.run(main(Path(scratch)))
