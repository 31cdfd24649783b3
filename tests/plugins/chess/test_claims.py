from pathlib import Path
from random import Random

import chess
import pytest

from bot.api import Unsupported
from plugins.chess import coach
from plugins.chess.rules.positions import after, ending
from plugins.chess.words import Words
from tests.plugins.chess.players import CONFIG, HANGING_QUEEN, beginner
from tests.plugins.chess.test_verdicts import REASONS
from tests.support.model import tool_call

OPEN_GAME = "rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2"


def passes(school, text, events, lang):
    try:
        school.host.loaded.checker.check(text, events, school.host.loaded.texts[lang])
    except Unsupported:
        return False
    return True


async def verdict_on(school, engines, board, move, lang, reply=None):
    words = Words(school.host.loaded.texts[lang], lang)
    return words.verdict(board, await coach.judge(engines, board, move), reply)


async def checked(school, engines, path):
    """The language, truth and words of each text in a file, and whether it passes.

    Each block is a language, a move and a FEN; then texts, marked + where they are true of it and - where not.
    """
    for block in path.read_text("utf-8").strip().split("\n\n"):
        head, *lines = block.splitlines()
        lang, san, fen = head.split(" ", 2)
        event = await verdict_on(school, engines, board := chess.Board(fen), board.parse_san(san), lang)
        for line in lines:
            yield lang, line[0] == "+", line[2:], passes(school, line[2:], [event], lang)


async def test_true_words_pass_and_false_ones_do_not(school, engines):
    results = [result async for result in checked(school, engines, Path(__file__).with_name("narrations.txt"))]
    assert len(results) > 1000
    assert [text for _, true, text, passed in results if passed and not true] == []
    true = [(text, passed) for _, true, text, passed in results if true]
    refused = [text for text, passed in true if not passed]
    assert len(refused) <= 0.04 * len(true), refused


@pytest.mark.parametrize("lang", ["en", "pt"])
async def test_the_coachs_own_words_always_pass(school, engines, lang):
    steps = [(board := chess.Board(fen), board.parse_san(san)) for fen, san, *_ in REASONS]
    random, board = Random(lang), chess.Board()
    while not ending(board) and board.ply() < 70:
        move = await coach.reply(engines, board, 6, random) if random.random() < 0.7 else beginner(board, random)
        steps.append((board.copy(), move))
        board.push(move)
    refused = []
    for board, move in steps:
        reply = None if ending(after(board, move)) else beginner(after(board, move), random)
        event = await verdict_on(school, engines, board, move, lang, reply)
        text = event.facts(school.host.loaded.texts[lang])[0].text
        try:
            school.host.loaded.checker.check(text, [event], school.host.loaded.texts[lang])
        except Unsupported as cause:
            refused.append((board.fen(), text, cause))
    assert not refused, "\n".join(map(str, refused))


async def test_with_no_position_a_model_may_name_no_move(school):
    assert not passes(school, "Try Bb2 next time.", [], "en")
    assert not passes(school, "Put your knight on f3.", [], "en")
    assert passes(school, "A knight is worth more than a pawn.", [], "en")


async def test_a_false_narration_is_dropped_and_the_card_stays(make_school, model):
    child = (await make_school(model=model, config=CONFIG)).person()
    model.script = ["Now Re8# wins.", "Your knight on f3 attacks the pawn on e5."]
    refused = await child.say(f"{OPEN_GAME} Nf3")
    assert refused["narration"] is None and "Nf3" in refused.text
    assert (await child.say(f"{OPEN_GAME} Nf3"))["narration"] == "Your knight on f3 attacks the pawn on e5."
    assert len(model.requests) == 2


async def test_a_question_in_mid_game_is_answered_from_the_verdict(make_school, model):
    child = (await make_school(model=model, config=CONFIG)).person()
    await child.say(f"/chess {HANGING_QUEEN} Bxe5")
    model.script = [tool_call("chess_coach", want="explain")]
    consent = await child.say("was my bishop move silly?")
    answer = await child.press(consent.buttons[0]["data"])
    assert answer.one("move_verdict")["hangs"] == "queen"
    assert "queen" in answer["narration"]
