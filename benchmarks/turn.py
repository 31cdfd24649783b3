"""A graded turn through the real `tutorbot run`, beside a bare echo bot and, with `--hermes`, Hermes Agent.

    python -m benchmarks.turn [--large] [--hermes VENV/bin/hermes]

Telegram and the model are stand-ins on loopback, with Telegram's rates lifted. A turn is a typed answer to /test, from
the update to the card and then to the narration's edit. `--large` adds a school of 100,000 learners with a year of
history and a deck of 100,000 cards. The contenders take turns, and each figure is the median of their rounds.
"""

import asyncio
import json
import subprocess
import sys
import time
from collections import defaultdict
from contextlib import AsyncExitStack
from itertools import count
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory

import click
import psutil
import uvloop

from benchmarks import seed
from tests.support import SHARED
from tests.support.model import Model
from tests.support.process import UNPACED, environment, launch
from tests.support.telegram import Telegram

ROUNDS, LEARNERS, ANSWERS = 5, 20, 10
SETTINGS = seed.SETTINGS | {"TUTORBOT_BACKUP_DAYS": "0", "config": UNPACED}


def deck(size):
    dice = Random(size)
    syllables = [consonant + vowel for consonant in "bdfgklmnprstvz" for vowel in "aeiou"]
    return {f"{''.join(dice.choices(syllables, k=3))} {n}": "".join(dice.choices(syllables, k=4)) for n in range(size)}


class Echo:
    def __init__(self, telegram):
        self.telegram, self.ids, self.rounds = telegram, count(seed.FIRST), defaultdict(list)

    async def start(self, stack):
        command = sys.executable, "-m", "benchmarks.turn_echo"
        self.process = psutil.Popen(command, env=environment(**self.telegram.settings))
        stack.callback(self.process.wait)
        stack.callback(self.process.kill)

    def cpu(self):
        """To the nanosecond, where `cpu_times` counts in hundredths of a second."""
        return time.clock_gettime((~self.process.pid << 3) | 2)

    async def first_reply(self):
        await self.telegram.user(2).say("/learn")
        self.rounds["start"].append(self.cpu())

    async def prepare(self, user):
        pass

    async def turn(self, user):
        """Seconds to the result."""
        began = time.monotonic()
        return (await user.say("an answer")).at - began

    async def load(self, learners, answers, *, together):
        """CPU seconds a turn, and the 95th percentile of the waits."""
        users, waits = [self.telegram.user(next(self.ids)) for _ in range(learners)], []
        for user in users:
            await self.prepare(user)

        async def study(user):
            waits.extend([await self.turn(user) for _ in range(answers)])

        before = self.cpu()
        await asyncio.gather(*map(study, users)) if together else [await study(user) for user in users]
        return (self.cpu() - before) / len(waits), quantiles(waits, n=20)[-1]


class Tutorbot(Echo):
    def __init__(self, telegram, folder, model=None, cards=100):
        super().__init__(telegram)
        self.folder, self.model, self.pairs = folder, model, deck(cards)

    async def start(self, stack):
        bot = await launch(self.folder, self.telegram, *filter(None, [self.model]), **SETTINGS)
        stack.push_async_callback(bot.stop)
        self.process = psutil.Process(bot.process.pid)

    async def import_deck(self):
        (path := self.folder / "words.tsv").write_text("".join(f"{a}\t{b}\n" for a, b in self.pairs.items()))
        await self.telegram.user(1).upload(path, "/import", until="cards")

    async def prepare(self, user):
        await user.say("/test words", until="1/20")

    async def turn(self, user):
        asked, began = user.seen[-1].text.splitlines()[-1], time.monotonic()
        card = await user.say(self.pairs[asked], until="✅")
        if self.model:
            await self.telegram.until(lambda: card.edits, topic=user.id)
        return card.at - began


async def contenders(stack, folder, large):
    async def tutorbot(name, narrated=True, **options):
        (folder / name).mkdir()
        model = await stack.enter_async_context(Model("Well done! Keep going.")) if narrated else None
        return Tutorbot(await telegram(), folder / name, model, **options)

    def telegram():
        return stack.enter_async_context(Telegram(limits=False))

    found = {"echo": Echo(await telegram()), "no model": await tutorbot("a", False), "narrated": await tutorbot("b")}
    if large:
        found["narrated, large school"] = await tutorbot("c", cards=100_000)
        await seed.seeded(folder / "c")
    return found


async def measure(folder, large):
    async with AsyncExitStack() as stack:
        bots = await contenders(stack, folder, large)
        for _ in range(ROUNDS - 1):
            for bot in bots.values():
                async with AsyncExitStack() as once:
                    await bot.start(once)
                    await bot.first_reply()
        for bot in bots.values():
            await bot.start(stack)
            await bot.first_reply()
            if isinstance(bot, Tutorbot):
                await bot.import_deck()
            await bot.load(LEARNERS, 2, together=True)
        for _ in range(ROUNDS):
            for bot in bots.values():
                for name, together in (("alone", False), ("together", True)):
                    bot.rounds[name].append((await bot.load(LEARNERS, ANSWERS, together=together))[0])
        for bot in bots.values():
            bot.rounds["memory"].append(bot.process.memory_info().rss / 2**20)
            if model := getattr(bot, "model", None):
                model.delay, asked = 1, len(model.requests)
                for learners in (20, 200) * 3:
                    bot.rounds[f"p95 of {learners}"].append((await bot.load(learners, 1, together=True))[1])
                bot.rounds["calls"].append((len(model.requests) - asked) / 660)
                bot.rounds["memory of 200"].append(bot.process.memory_info().rss / 2**20)
        return {name: {row: median(values) for row, values in bot.rounds.items()} for name, bot in bots.items()}


def hermes_figures(command, folder, configuration):
    from huggingface_hub import hf_hub_download

    tokenizer = hf_hub_download("openai-community/gpt2", "tokenizer.json")
    python = Path(command).with_name("python")  # With the driver's own needs: psutil and tokenizers 0.22.
    driver = [python, SHARED / "peers/hermes/driver.py", "--hermes", command, "--tokenizer", tokenizer]
    found = json.loads(subprocess.check_output([*driver, "--work", folder, configuration]))
    slow = found["burst20_model_1s"]
    return {
        "alone": found["serial"]["cpu_ms_per_turn"] / 1000,
        "together": found["burst20"]["cpu_ms_per_turn"] / 1000,
        "p95 of 20": slow["p95_ms"] / 1000,
        "calls": slow["model_calls_per_turn"],
        "memory": slow["rss_mib"],
        "start": found["first_reply"]["cpu_s"],
        "tokens": found["one_tool"]["input_tokens"],
    }


ROWS = {
    "alone": ("CPU a turn, one learner at a time", lambda seconds: f"{1000 * seconds:.2f} ms"),
    "together": ("CPU a turn, 20 at once", lambda seconds: f"{1000 * seconds:.2f} ms"),
    "p95 of 20": ("Result with a 1 s model, 20 at once, p95", lambda seconds: f"{1000 * seconds:,.0f} ms"),
    "p95 of 200": ("The same, 200 at once", lambda seconds: f"{1000 * seconds:,.0f} ms"),
    "calls": ("Model calls a turn", "{:.2f}".format),
    "tokens": ("Input tokens a turn", "{:,}".format),
    "memory": ("Memory after 20 at once", "{:.0f} MiB".format),
    "memory of 200": ("After 200 at once", "{:.0f} MiB".format),
    "start": ("CPU from start to first reply", "{:.2f} s".format),
}


@click.command(help=__doc__)
@click.option("--large", is_flag=True)
@click.option("--hermes", type=click.Path(exists=True))
def main(large, hermes):
    with TemporaryDirectory() as folder:
        figures = uvloop.run(measure(Path(folder), large))
        if hermes:
            figures["Hermes, tuned"] = hermes_figures(hermes, folder, "tuned+uncapped")
            figures["Hermes, best case"] = hermes_figures(hermes, folder, "floor+hook+noprobe+uncapped")
    print(f"| | {' | '.join(figures)} |\n|{'---|' * (len(figures) + 1)}")
    for row, (title, shown) in ROWS.items():
        if any(cells := [shown(found[row]) if row in found else "" for found in figures.values()]):
            print(f"| {title} | {' | '.join(cells)} |")


if __name__ == "__main__":
    main()
