"""Input tokens of each kind of model call, by the gpt2 tokenizer, over messages and tool schemas.

    python -m benchmarks.narration_tokens

The tokenizer is `openai-community/gpt2`, from the Hugging Face hub. The model is a scripted stand-in.
"""

import asyncio
import json
from functools import cache
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import chess
from tokenizers import Tokenizer

from bot.core.conversation import DIALOGUE_TOKENS
from bot.model.gate import estimate_tokens
from tests.plugins.chess.players import beginner
from tests.plugins.language.pupil import Pupil, deck_file
from tests.support.model import Model
from tests.support.school import open_school

NARRATED, NOT_PERSONA, CONVERSATION = 700, 250, 1400
LANGS = {"en": 2, "pt": 3}
CHAT = {
    "en": ["Why do we say 'an hour' but 'a house'?", "ok", "What is 17 x 23 + 4.5%? 🤔🤔", "qzx jvk wfp hgb zzq xkc"],
    "pt": [
        "Qual é a diferença entre 'há' e 'à'?",
        "tá",
        "Não entendi a lição, você explica de novo?",
        "kkkk vc eh mt lgl",
    ],
}


@cache
def gpt2():
    return Tokenizer.from_pretrained("openai-community/gpt2").compile()


def count(text):
    return len(gpt2().encode(text).ids)


def tokens(request):
    """Of the whole request, and of all in it but the persona."""
    persona, *rest = (count(message["content"]) for message in request["messages"])
    rest = sum(rest) + (count(json.dumps(request["tools"])) if "tools" in request else 0)
    return persona + rest, rest


async def same_turn(school, model, folder, at=(1, 20, 400)):
    """The request for one and the same wrong answer, on each of these turns of a learner's day."""
    pupil, found = Pupil(school.person(9), {"dog": "cachorro"}), {}
    await pupil.person.upload(deck_file(folder, {"dog": "cachorro"}), "/import")
    for turn in range(max(at) + 1):  # Turn 0 starts the streak, which is news of its own.
        if not pupil.exercise:
            await pupil.say("/test animals")
        model.requests.clear()
        await pupil.wrong()
        if turn in at:
            [found[turn]] = model.requests
    return found


async def lessons(school, person, dice):
    pupil = Pupil(person)
    for gap in (1, 1, 1, 2, 1, 1, 1, 5):
        school.wait(days=gap)
        await pupil.say("/learn")
        while pupil.exercise:
            await (pupil.wrong() if dice.random() < 0.15 else pupil.right())


async def games(school, person, dice):
    answer = await person.say("/chess")
    for _ in range(25):
        if "game_over" in answer.types:
            answer = await person.say("/chess")
        answer = await person.say(beginner(chess.Board(answer.all("position")[-1]["fen"]), dice).uci())


async def deals(school, person, dice):
    for scenario in range(5):
        await person.say("/negotiate")
        await person.press(person.buttons[scenario]["data"])
        for _ in range(14):
            await person.press(dice.choice(person.buttons)["data"])
        await person.say("/finish")


async def chat(school, person, lang):
    """Short messages until the history is full, then the longest that is taken, of each kind."""
    await person.press("answer_consent:True")
    await person.say("/new")
    for text in CHAT[lang]:
        for times in (1, 1, 1, 2, 3, 5, DIALOGUE_TOKENS // (estimate_tokens(f"{text} ") + 1)):
            await person.say(f"{text} " * times)


async def measure(folder, activities=(lessons, games, deals)):
    """The tokens of each call: by activity and language, and by turn."""
    calls, config = {}, {"model": {"learner_daily_calls": 1000, "narration_seconds": 60}}
    async with Model("Boa pergunta!") as model, open_school(folder, model=model, config=config) as school:
        for lang, id in LANGS.items():
            for activity in activities:
                await activity(school, school.person(id, lang), Random(id))
                calls[activity.__name__, lang], model.requests = list(map(tokens, model.requests)), []
            await chat(school, school.person(id, lang), lang)
            calls["chat", lang], model.requests = [tokens(r) for r in model.requests if "tools" in r], []
        return calls, {turn: tokens(request)[0] for turn, request in (await same_turn(school, model, folder)).items()}


def main():
    with TemporaryDirectory() as folder:
        calls, turns = asyncio.run(measure(Path(folder)))
    for (name, lang), sizes in sorted(calls.items()):
        whole, rest = map(max, zip(*sizes, strict=True))
        target = f"(target {NARRATED}), {rest} not the persona (target {NOT_PERSONA})"
        print(
            f"{name}, {lang}, largest of {len(sizes)} calls: {whole} tokens",
            f"(target {CONVERSATION})" if name == "chat" else target,
        )
    print("the same answer on", ", ".join(f"turn {turn}: {size}" for turn, size in turns.items()), "(target: equal)")


if __name__ == "__main__":
    main()
