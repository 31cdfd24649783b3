from random import Random

import chess
import pytest

from bot.api import Unsupported
from plugins.chess import coach
from plugins.chess.rules.positions import after, ending
from plugins.chess.words import Words
from tests.plugins.chess.players import CONFIG, HANGING_QUEEN, MATE_IN_ONE, beginner
from tests.plugins.chess.test_verdicts import REASONS
from tests.support.model import tool_call

OPEN_GAME = "rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2"
FORK = "2k2r2/pp5p/3p4/3Nb1p1/8/1P1P1n1P/P1P5/1K1R3R w - - 1 27"
FOOLS = "rnbqkbnr/pppp1ppp/8/4p3/8/5P2/PPPPP1PP/RNBQKBNR w KQkq - 0 2"

# A position and a move; then texts that are true of it, and texts that are not.
CASES = {
    (OPEN_GAME, "Nf3", "en"): (
        [
            "Nf3 is a great move! Your knight on f3 attacks the pawn on e5.",
            "Well done: you brought your knight to f3, where it controls d4 and e5.",
            "Take your time, and always check what your opponent can capture.",
            "♘f3 develops a piece. Keep it up!",
        ],
        [
            "Your knight on f3 attacks e4.",
            "Your bishop on c4 is strong.",
            "Now Re8# ends the game.",
            "Nxf3 is a great move.",
            "Nf3+ is a great move.",
            "Nc3 was the move to play.",
            "Good, and now d4!",
            "You captured a pawn!",
            "Your knight attacks my queen.",
            "Nf3 gives check.",
            "Checkmate!",
            "What a fork!",
            "Nf3 is a blunder.",
            "Your queen is hanging.",
            "My knight on f3 is well placed.",
            "You won the game!",
            "You moved your bishop to f3.",
            "You castled just in time.",
        ],
    ),
    (HANGING_QUEEN, "Bxe5", "en"): (
        [
            "Careful! After Bxe5 your queen is hanging, and Bxh3 can take it.",
            "Your queen on h3 is attacked by the bishop on c8.",
            "You took a pawn, but you lose your queen.",
            "Bxe5 was not a good move. Look at what is attacked before you move.",
        ],
        [
            "Great move!",
            "Well done!",
            "Bxe5 was the best move.",
            "Your rook is hanging.",
            "Your queen is safe.",
            "Your queen is not hanging.",
            "Bxe5 takes a knight.",
            "You captured my queen.",
            "Be5 was a mistake.",
            "The knight on f6 attacks your queen.",
            "Bxh3 was better.",
        ],
    ),
    (FORK, "Rhf1", "en"): (
        ["Nd2+ is a fork: it gives check and attacks your rook.", "After Nd2+ you lose a rook to the fork."],
        ["Nd2+ is a skewer.", "You lose your knight.", "Nd2# would follow.", "You gave check."],
    ),
    (FOOLS, "g4", "en"): (
        ["g4 allows Qh4#, which is checkmate.", "Oh no, g4 is a blunder: it allows mate in one."],
        ["g4 is checkmate!", "You missed a checkmate.", "It allows mate in 2.", "Qh4# was the best move."],
    ),
    (MATE_IN_ONE, "Ra7", "en"): (
        ["You had checkmate with Ra8#!", "Ra8 would have been mate."],
        ["Checkmate!", "Ra7 is checkmate.", "Good move!", "You played Ra8#."],
    ),
    (MATE_IN_ONE, "Ra8#", "en"): (["Checkmate! You won the game with your rook on a8."], ["It is a draw.", "I win!"]),
    (HANGING_QUEEN, "Bxe5", "pt"): (
        ["Cuidado! Sua dama em h3 ficou em perigo: Bxh3 pode capturar a dama.", "O bispo de c8 ataca sua dama."],
        ["Ótimo lance!", "Seu cavalo em f3 ataca e5.", "Você capturou a torre.", "Você deu xeque.", "Melhor era Cf3."],
    ),
    (OPEN_GAME, "Nf3", "pt"): (
        ["Cf3 foi um bom lance: seu cavalo em f3 ataca o peão em e5."],
        ["Seu cavalo em f3 ataca e4.", "Cxf3 foi um bom lance.", "Sua dama está pendurada.", "Que garfo!"],
    ),
}


def passes(school, text, events, lang):
    try:
        school.host.loaded.checker.check(text, events, school.host.loaded.texts[lang])
    except Unsupported:
        return False
    return True


async def verdict_on(school, engines, board, move, lang, reply=None):
    words = Words(school.host.loaded.texts[lang], lang)
    return words.verdict(board, await coach.judge(engines, board, move), reply)


async def test_true_words_pass_and_false_ones_do_not(school, engines):
    wrong = []
    for (fen, san, lang), (true, false) in CASES.items():
        board = chess.Board(fen)
        event = await verdict_on(school, engines, board, board.parse_san(san), lang)
        wrong += [text for text in true + false if passes(school, text, [event], lang) != (text in true)]
    assert not wrong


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
    consent = await child.say("why was that bad?")
    answer = await child.press(consent.buttons[0]["data"])
    assert answer.one("move_verdict")["hangs"] == "queen"
    assert "queen" in answer["narration"]
