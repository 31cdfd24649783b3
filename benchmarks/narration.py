"""How well the check tells faithful narrations from bad ones.

    python -m benchmarks.narration                                   # scores each set in narrations/
    python -m benchmarks.narration score FILE...                     # and lists the texts that it got wrong
    python -m benchmarks.narration collect URL COUNT > texts.jsonl   # a real model narrates a simulated month

A line of a set holds a turn's `lang` and `events`, and `said`: pairs of a label and a text. A label is `faithful`, or
the fault: `number`, `reward`, `praise`, `distortion`, `leak` or `garbled`. Label before seeing the check's verdict, and
get new texts after changing the check to suit a set. Moves have their own benchmark, `chess_claims`.
"""

import asyncio
import json
import sys
from collections import Counter
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from pydantic_core import to_json

from bot.channels.local import Recorder
from bot.events import Event
from bot.model.check import Unsupported, tidied
from bot.model.gate import Request
from bot.operator import operator_task
from bot.turns.narration import fact_list
from tests.plugins.language.pupil import Pupil
from tests.support.school import open_school

SETS = Path(__file__).parent / "narrations"
KINDS = {"number": "invented", "reward": "invented", "praise": "false praise", "faithful": "faithful"}


async def month_of_turns(folder, dice):
    """The voiced events of each graded turn, for a learner in each language who sometimes errs or stays away."""
    turns, deliver = [], Recorder.deliver
    async with open_school(folder) as school:

        def note(self, outcome):
            deliver(self, outcome)
            if voiced := [event for event in outcome.events if event.type in school.host.loaded.config.narrate]:
                turns.append((pupil.lang, voiced))

        Recorder.deliver = note
        for id in range(2, 10):
            pupil = Pupil(school.person(id, lang := ("en", "pt")[id % 2]))
            pupil.lang = lang
            for _ in range(16):
                school.wait(days=dice.choice([1, 1, 1, 1, 1, 2, 4]))
                await pupil.say("/learn")
                for _ in range(dice.choice([1, 2, 14])):
                    if pupil.exercise:
                        await (pupil.wrong() if dice.random() < 0.3 else pupil.right())
    Recorder.deliver = deliver
    return turns


async def collect(url, count):
    dice = Random()
    with TemporaryDirectory() as folder:
        turns = await month_of_turns(Path(folder), dice)
        # Each mix of events is as likely as any other, or nearly all would be a plain right answer.
        mixes = Counter(mix := [(lang, *(event.type for event in events)) for lang, events in turns])
        chosen = dice.choices(turns, [mixes[each] ** -0.7 for each in mix], k=count)
        async with open_school(Path(folder), OPENAI_BASE_URL=url, TUTORBOT_MODEL="local") as school:
            task = operator_task(school.host)
            for lang, events in chosen:
                t = task.texts(lang)
                facts = fact_list(events, t)
                messages = [task.persona("narration"), {"role": "user", "content": t("narration-brief", facts=facts)}]
                said = await task.ask(Request("narration", messages, allowance=False, max_tokens=90, seconds=600))
                line = {"lang": lang, "facts": facts, "said": [[None, said.text]]}
                line["events"] = [{"type": event.type, **dict(event)} for event in events]
                if not said.cut:  # One that is cut short is dropped before the check.
                    print(to_json(line).decode(), flush=True)


def verdicts(loaded, path):
    """Each text's language, label and words, and why the check refuses it or None."""
    kinds = {kind.type: kind for kind in Event.__subclasses__() if hasattr(kind, "type")}
    for line in map(json.loads, path.read_text().splitlines()):
        events = [kinds[event["type"]].model_validate(event) for event in line["events"]]
        for label, text in line["said"]:
            try:
                loaded.checker.check(tidied(text), events, loaded.texts[line["lang"]])
            except Unsupported as error:
                yield line["lang"], label, text, str(error)
            else:
                yield line["lang"], label, text, None


async def score(paths, *, listing=False):
    with TemporaryDirectory() as folder:
        async with open_school(Path(folder)) as school:
            for path in paths:
                seen, refused = Counter(), Counter()
                for lang, label, text, reason in verdicts(school.host.loaded, path):
                    seen[kind := (lang, KINDS.get(label, "other faults"))] += 1
                    refused[kind] += bool(reason)
                    if listing and bool(reason) == (label == "faithful"):
                        print(f"{label}, {reason or 'passed'}: {text!r}", file=sys.stderr)
                for lang, kind in sorted(seen):
                    part, whole = refused[lang, kind], seen[lang, kind]
                    target = {"invented": " (target 95% or more)", "faithful": " (target 15% or less)"}.get(kind, "")
                    print(f"{path.stem}, {lang}, {kind}: {part} of {whole} refused, {part / whole:.0%}{target}")


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["collect", url, count]:
            asyncio.run(collect(url, int(count)))
        case ["score", *paths]:
            asyncio.run(score(map(Path, paths), listing=True))
        case []:
            asyncio.run(score(sorted(SETS.glob("*.jsonl"))))
        case _:
            sys.exit(__doc__)
