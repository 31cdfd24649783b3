"""The scripted buyers' grades on each scenario, and the time that each kind of turn takes.

python -m benchmarks.negotiation [--games 100]
"""

import argparse
import asyncio
import time
from collections import defaultdict
from pathlib import Path
from statistics import mean, median, quantiles
from tempfile import TemporaryDirectory

from plugins.negotiation.buyers import BUYERS, totals
from tests.plugins.negotiation.players import SCENARIOS, play_by_talk, play_skilfully, talk
from tests.support.school import open_school


def grades(games):
    print(
        f"Grades over {games} seeds: lowest / mean / highest (targets: skilled 36+, first offer 10-, random mean 16-)"
    )
    for name, scenario in SCENARIOS.items():
        found = {buyer: totals(scenario, play, games) for buyer, play in BUYERS.items()}
        print(f"{name:<10}", *(f"{buyer} {min(g)}/{mean(g):.1f}/{max(g)}" for buyer, g in found.items()), sep="   ")


async def talking(folder):
    print("Grades for talk alone (target: 8 at most)")
    async with open_school(folder) as school:
        for name, scenario in SCENARIOS.items():
            found = {kind: await play_by_talk(school.person(), name, said) for kind, said in talk(scenario).items()}
            print(f"{name:<10}", *(f"{kind} {grade}" for kind, grade in found.items()), sep="   ")


async def turns(folder):
    """Whole turns with no model, from the message to the committed reply."""
    spent = defaultdict(list)
    async with open_school(folder) as school:
        send = school.send

        async def timed(line):
            start = time.process_time()
            answer = await send(line)
            text = line.get("text") or ""
            kind = "button" if not text else "start" if text[0] == "/" else "long" if len(text) > 900 else "typed"
            spent["debrief" if "negotiation_scored" in answer.types else kind].append(time.process_time() - start)
            return answer

        school.send = timed
        for number, name in enumerate([*SCENARIOS] * 6):
            lang = ("en", "pt")[number % 2]
            buyer = school.person(100 + number, lang)
            await play_skilfully(buyer, name, lang)
            await buyer.say(f"/negotiate {name}")
            await buyer.tap("Skip" if lang == "en" else "Pular")
            await buyer.say("I could pay 5 more days or take 7% off 12 units, " * 20)
    print("CPU a turn, ms: median / 95th percentile / the first")
    for kind, times in spent.items():
        print(f"{kind:<10}{1000 * median(times):6.1f}{1000 * quantiles(times, n=20)[-1]:7.1f}{1000 * times[0]:7.1f}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100)
    games = parser.parse_args().games
    with TemporaryDirectory() as scratch:
        asyncio.run(turns(Path(scratch, "turns")))
        asyncio.run(talking(Path(scratch, "talk")))
    grades(games)
