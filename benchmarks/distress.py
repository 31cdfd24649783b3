"""How much the distress check catches, and how often it raises a false alarm.

    python -m benchmarks.distress [-v]

The patterns have been widened to suit these messages, so write new ones for an unbiased figure.
"""

import sys
from collections import Counter
from pathlib import Path

from bot.turns.care import sounds_distressed


def main():
    lines = [line for line in Path(__file__).with_suffix(".txt").read_text("utf-8").splitlines() if line[0] != "#"]
    total, noticed = Counter(), Counter()
    for line in lines:
        lang, label, text = line.split(" ", 2)
        group, heard = (lang, label), sounds_distressed(text)
        total[group] += 1
        noticed[group] += heard
        if "-v" in sys.argv and heard != (label == "harm"):
            print("False alarm:" if heard else "Missed:", text)
    for (lang, label), count in sorted(total.items()):
        print(f"{lang}, {'caught' if label == 'harm' else 'false alarms'}: {noticed[lang, label]} of {count}")


if __name__ == "__main__":
    main()
