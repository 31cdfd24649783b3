"""How much the distress check catches, how often it raises a false alarm, and what it costs.

    python -m benchmarks.distress [-v]      # -v lists the messages that it got wrong

The signs were made to suit `tuning.txt`. After changing them to suit `held-out.txt`, move its messages there and get
new ones. Real lesson sentences and haggling, which also served for tuning, come from ../shared if it is there.
"""

import json
import sys
import time
from collections import defaultdict
from pathlib import Path

from bot.turns.distress import signs
from tests.support import SHARED

SETS = Path(__file__).with_name("distress_sets")


def messages(path):
    """Each one's language, label and words."""
    return [line.split(" ", 2) for line in path.read_text("utf-8").splitlines() if line and line[0] != "#"]


def groups():
    found = defaultdict(list)
    for path in sorted(SETS.glob("*.txt")):
        for lang, label, text in sorted(messages(path)):
            found[f"{path.stem}, {lang}", label].append(text)
    for path in sorted(SHARED.glob("data/decks/tatoeba_eng_por.tsv")):
        found["Tatoeba, en and pt", "fine"] = [text for line in path.open() for text in line.split("\t")[:2]]
    for path in sorted(SHARED.glob("data/negotiation/*.jsonl")):
        found["haggling, en", "fine"] += [json.loads(line)["text"] for line in path.open()]
    return found


def main():
    shown_by = signs().shown_by
    for (name, label), texts in groups().items():
        start = time.process_time()
        heard = list(map(shown_by, texts))
        micros = (time.process_time() - start) / len(texts) * 1e6
        what = "caught" if label == "harm" else "false alarms"
        print(f"{name}, {what}: {sum(heard)} of {len(texts)}, {micros:.0f} µs each")
        for text, alarm in zip(texts, heard, strict=True):
            if "-v" in sys.argv and alarm != (label == "harm"):
                print(f"    {text.strip()}")


if __name__ == "__main__":
    main()
