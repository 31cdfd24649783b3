"""A whole game through each way in, against the real `tutorbot run`."""

import asyncio
import io
import re

import chess
import chess.pgn
from openai import AsyncOpenAI

from plugins.chess.rules.letters import spell
from tests.plugins.chess.players import CONFIG, HANGING_QUEEN, strong_move
from tests.support import ROOT
from tests.support.process import UNPACED, running
from tests.support.server import free_port


async def test_a_game_by_buttons_in_telegram_across_a_restart(tmp_path, telegram, engines):
    telegram.limits = False
    user, board = telegram.user(lang="pt"), chess.Board()

    async def move():
        mine = await strong_move(engines, board.fen())
        choices = await user.tap(chess.square_name(mine.from_square), until="Para onde")
        assert choices.photo
        data = next(data for data in choices.buttons.values() if f":{mine.uci()}:" in data)
        label, said = (
            next(label for label in choices.buttons if choices.buttons[label] == data),
            spell(board.san(mine), "pt"),
        )
        board.push(mine)
        shown = await user.tap(label, until="Você venceu" if board.is_checkmate() else "Eu jogo")
        assert said in choices.text and choices.photo and shown.photo  # The verdict took the place of the choices.
        if not board.is_checkmate():
            reply = shown.text.partition("Eu jogo ")[2].split()[0]
            board.push(next(move for move in board.legal_moves if spell(board.san(move), "pt") == reply))

    async with running(tmp_path, telegram, config=UNPACED):
        await user.say("/chess", until="Você joga de brancas")
        await move()
    async with running(tmp_path, telegram, config=UNPACED):
        while not board.is_game_over():
            await move()
        _, pgn = (await user.tap("PGN", until="Aqui está")).document
        assert list(chess.pgn.read_game(io.StringIO(pgn.decode())).mainline_moves()) == board.move_stack
        assert (await user.say("/review", until="Sua precisão")).photo


async def test_a_game_through_the_openai_client(tmp_path, telegram, model, engines):
    port = free_port()
    http = {"TUTORBOT_HTTP": f"127.0.0.1:{port}", "TUTORBOT_API_KEY": "a-long-enough-test-key"}
    config = CONFIG | {"http": {"learner_per_second": 1000}}
    async with (
        running(tmp_path, model, config=config, ready="Serving HTTP", **http),
        AsyncOpenAI(base_url=f"http://127.0.0.1:{port}/v1", api_key=http["TUTORBOT_API_KEY"]) as client,
    ):

        async def say(text, **headers):
            messages = [{"role": "user", "content": text}]
            stream = await client.chat.completions.create(
                model="tutorbot", messages=messages, stream=True, extra_headers=headers
            )
            chunks = [chunk async for chunk in stream]
            return {event["type"]: event for event in chunks[0].events}, [
                c.choices[0].delta.content for c in chunks[:-1]
            ]

        events, (card, narration) = await say(f"{HANGING_QUEEN} Bxe5")
        assert list(events) == ["move_verdict"] and "queen hanging" in card and "queen" in narration

        example = re.search(r"(?s)```python\n(.*?)```", (ROOT / "docs" / "chess.md").read_text("utf-8"))[1]
        example = example.replace(":8080", f":{port}").replace("the TUTORBOT_API_KEY", client.api_key)
        await asyncio.to_thread(exec, example + "client.close()", {})

        session = {"X-Session-Id": "telegram:dm:42"}
        events, _ = await say("/chess black", **session)
        while "game_over" not in events:
            board = chess.Board(events["position"]["fen"])
            san = board.san(await strong_move(engines, board.fen()))
            events, (card, narration) = await say(san, **session)
            assert events["move_verdict"]["san"] == san and san in card.splitlines()[0] and san in narration
        assert events["game_over"]["result"] == "win" and events["xp_gained"]
