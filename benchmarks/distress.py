"""How much the distress check catches, and how often it raises a false alarm.

    python -m benchmarks.distress [-v]      # -v lists the messages that it got wrong

The patterns were widened to suit `tuning.txt`. After widening them to suit `held-out.txt`, move its messages there and
write new ones.
"""

import sys
from collections import Counter
from pathlib import Path

from bot.turns.care import sounds_distressed

SETS = Path(__file__).with_name("distress_sets")


def score(path):
    total, noticed = Counter(), Counter()
    for lang, label, text in (line.split(" ", 2) for line in path.read_text("utf-8").splitlines() if line[0] != "#"):
        group, heard = (lang, label), sounds_distressed(text)
        total[group] += 1
        noticed[group] += heard
        if "-v" in sys.argv and heard != (label == "harm"):
            print("False alarm:" if heard else "Missed:", text)
    for (lang, label), count in sorted(total.items()):
        what = "caught" if label == "harm" else "false alarms"
        print(f"{path.stem}, {lang}, {what}: {noticed[lang, label]} of {count}")


if __name__ == "__main__":
    for path in sorted(SETS.glob("*.txt")):
        score(path)
