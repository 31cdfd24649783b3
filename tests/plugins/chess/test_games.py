import io
import subprocess
import sys
from random import Random

import chess
import chess.pgn
import pytest
from chess.engine import UciProtocol

from plugins.chess import coach
from plugins.chess.rules.orders import read_order
from tests.plugins.chess.players import HANGING_QUEEN, MATE_IN_ONE, strong_move
from tests.support import ROOT


def fen_of(answer):
    return answer.one("position")["fen"]


async def play_out(child, engines, answer):
    """Every answer from here to the end of the game."""
    answers = []
    while "game_over" not in answer.types:
        answers.append(answer := await child.say((await strong_move(engines, fen_of(answer))).uci()))
    return answers


async def test_a_move_by_buttons_gets_a_verdict_a_reply_and_a_picture(child):
    await child.say("/chess")
    await child.tap("g1")
    assert [button["label"] for button in child.buttons][:2] == ["f3", "h3"]
    answer = await child.tap("f3")
    verdict = answer.one("move_verdict")
    assert (verdict["move"], verdict["hangs"]) == ("g1f3", None) and verdict["verdict"] in ("best", "good")
    board = chess.Board()
    board.push_uci("g1f3")
    board.push_uci(answer.one("opponent_moved")["move"])
    assert fen_of(answer) == board.fen()
    assert len(answer["messages"]) == 1 and answer["messages"][0]["image"]


async def test_a_blunder_is_shown_before_the_board_to_move_on(child):
    await child.say(f"/chess {HANGING_QUEEN}")
    answer = await child.say("Bxe5")
    why, board = answer["messages"]
    assert "queen hanging" in why["text"] and why["image"] and not why["buttons"]
    assert board["image"] and board["buttons"] and "xp_gained" not in answer.types


async def test_a_second_tap_makes_no_second_move(school, child):
    await child.say("/chess")
    await child.tap("e2")
    data = child.buttons[0]["data"]
    first, second = await child.press(data), await child.press(data)
    assert "move_verdict" in first.types and not second["messages"]
    school.wait(minutes=1)
    assert "earlier position" in (await child.press(data)).text
    assert fen_of(await child.say("/chess")) == fen_of(first)


@pytest.mark.parametrize(
    "data",
    ["chess_move:{stamp}:e2e5", "chess_move:{stamp}:0000", "chess_do:{stamp}:solution", "chess_pick:{stamp}:z9",
     "chess_level:9", "chess_new:red", "chess_retry:none:0", "chess_review_game:none", "chess_pgn:none"],
)  # fmt: skip
async def test_a_forged_button_changes_nothing(child, data):
    start = await child.say("/chess")
    answer = await child.press(data.format(stamp=start.one("position")["press"].split(":")[1]))
    assert answer.text and set(answer.types) <= {"position"}
    assert fen_of(await child.say("/chess")) == chess.STARTING_FEN


async def test_refusals_say_why_and_keep_the_position(child):
    await child.say("/chess 7k/8/8/8/1pPb4/8/8/7K b - c3 0 1")
    unreadable, illegal, ambiguous = [await child.say(text) for text in ("--", "Bd3", "bc3")]
    assert unreadable.one("move_refused")["reason"] == "unreadable"
    assert illegal.one("move_refused")["reason"] == "illegal" and "diagonals" in illegal.text
    assert (ambiguous.one("move_refused")["reason"], ambiguous.one("move_refused")["candidates"]) == (
        "ambiguous",
        ["b4c3", "d4c3"],
    )
    assert (await child.tap("b4")).one("move_verdict")["move"] == "b4c3"


@pytest.mark.parametrize(
    ("lang", "said", "answer"),
    [
        ("en", "can I have a hint please?", "💡"),
        ("en", "I don’t know", "💡"),
        ("en", "how does the horse move?", "jumps in an L"),
        ("en", "how do I play", "That is checkmate"),
        ("en", "g1", "Where should your knight on g1 go?"),
        ("en", "move my horse to f3", "Nf3 (knight to f3)"),
        ("en", "take the queen", "can't take the queen"),
        ("en", "what is a blunder?", "can cost the game"),
        ("en", "How do I castle", "two squares towards a rook"),
        ("en", "what does Nf3 mean", "Nf3 is knight to f3"),
        ("en", "who is winning?", "about even"),
        ("en", "this is too hard", "gentlest level"),
        ("en", "too easy", "Level 2"),
        ("en", "I want to play black", "You play Black"),
        ("en", "where is the board", "Your move"),
        ("en", "stop", "saved"),
        ("en", "which piece is the bishop?", "your bishop has nowhere to go"),
        ("en", "pawn forward", "where your pawn can go"),
        ("en", "I want to move my knight to f3", "Nf3 (knight to f3)"),
        ("en", "where is f3", "The ring is on f3"),
        ("en", "can I castle?", "two squares towards a rook"),
        ("en", "castling", "can't castle yet"),
        ("en", "whose turn is it?", "Your move"),
        ("en", "I don't understand", "💡"),
        ("en", "start again", "You play White"),
        ("en", "review", "Finish a game first"),
        ("en", "I don't know how to play", "That is checkmate"),
        ("en", "I can't do it", "💡"),
        ("pt", "não sei jogar", "Isso é o xeque-mate"),
        ("pt", "nao consigo", "💡"),
        ("pt", "ta dificil", "nível mais fácil"),
        ("pt", "quero jogar com o bispo", "seu bispo não tem para onde ir"),
        ("pt", "fazer o roque", "Ainda não dá"),
        ("pt", "onde fica e4?", "O círculo está em e4"),
        ("pt", "é minha vez?", "Sua vez"),
        ("pt", "nao entendi", "💡"),
        ("pt", "o que é xeque-mate?", "sem saída"),
        ("pt", "o que significa Cf3", "Cf3 é cavalo"),
        ("pt", "quem está ganhando", "equilibrado"),
        ("pt", "quero jogar de pretas", "Você joga de pretas"),
        ("pt", "quero uma dica", "💡"),
        ("pt", "como o cavalo anda?", "pula em L"),
        ("pt", "mover o cavalo para f3", "Cf3 (cavalo para f3)"),
    ],
)
async def test_a_beginners_own_words_need_no_model(school, lang, said, answer):
    child = school.person(42, lang)
    await child.say("/chess")
    told = await child.say(said)
    assert answer in told.text and told.buttons


@pytest.mark.parametrize(
    ("name", "sayings"),
    [
        ("why", ["why was that bad?", "onde eu errei"]),
        ("undo", ["undo that", "desfaz isso"]),
        ("solution", ["what's the answer?", "mostra a resposta"]),
    ],
)
def test_an_order_in_a_childs_words(name, sayings):
    assert {read_order(said).name for said in sayings} == {name}


@pytest.mark.parametrize("lang", ["en", "pt"])
async def test_a_buttons_label_can_be_typed(school, lang):
    t = school.host.loaded.texts[lang]
    orders = {name: name for name in ("hint", "undo", "white", "black", "draw", "resign", "pgn", "review", "rules")}
    orders |= {"new-black": "black", "resume": "game", "play": "game", "again": "new", "harder": "level"}
    for key, name in orders.items():
        words = t(f"chess-key-{key}", level=2).partition(" ")[2]
        assert getattr(read_order(words), "name", None) == name, words


async def test_why_after_a_lost_game_reviews_it(child):
    await child.say("/chess r5k1/8/8/8/8/8/1P3PPP/6K1 w - - 0 1")
    await child.say("level 7")
    assert (await child.say("b3")).one("game_over")["result"] == "loss"
    assert "It allows Ra1#" in (await child.say("why did I lose?")).text


@pytest.mark.parametrize("said", ["play", "/chess again"])
async def test_asking_for_a_game_after_a_puzzle_gives_a_game(child, said):
    await child.say("/puzzle")
    await child.say("skip")
    assert fen_of(await child.say(said)) == chess.STARTING_FEN


@pytest.mark.parametrize(("lang", "taker"), [("en", "the black bishop can"), ("pt", "o bispo das pretas pode")])
async def test_a_threat_says_whose_piece_takes(school, lang, taker):
    assert taker in (await school.person(42, lang).say(f"{HANGING_QUEEN} Bxe5")).text


async def test_the_example_of_a_move_gives_no_piece_away(child):
    told = await child.say("/chess rnbqkbnr/pp3ppp/3p4/2p1p3/4P3/5N2/PPPP1PPP/RNBQKB1R w KQkq - 0 4")
    assert "like Nc3 or b1c3" in told.text


async def test_a_pgn_is_dated_by_the_games_first_day(school, child):
    await child.say("/chess e4")
    school.wait(days=3)
    assert '[Date "2027.01.05"]' in (await child.say("pgn")).one("game_exported")["pgn"]


async def test_a_promotion_asks_for_the_piece(child):
    asked = await child.say("/chess 7k/P7/5K2/8/8/8/8/8 w - - 0 1 a8")
    assert "Which piece should your pawn become" in asked.text and len(asked.one("move_refused")["candidates"]) == 4
    assert "a8=R+ (pawn to a8, now a rook)" in (await child.tap("♖")).text


@pytest.mark.parametrize(("side", "answer"), [("w", "You are ahead"), ("b", "I am ahead")])
async def test_who_is_winning(child, side, answer):
    await child.say(f"/chess 4k3/7p/8/8/8/8/8/Q3K3 {side} - - 0 1")
    assert answer in (await child.say("am I winning?")).text


@pytest.mark.parametrize("lang", ["en", "pt"])
async def test_a_child_who_taps_and_types_at_random_always_gets_an_answer(school, lang):
    """A failed turn is logged as an error, which fails any test."""
    words = "hint undo why draw resign skip next again yes stop harder pawn pgn black O-O a8 -- /chess /puzzle /review"
    random, child, legal, pressed = Random(lang), school.person(42, lang), ["e2e4"], ["chess"]
    for _ in range(80):
        text = random.choice(random.choice([legal, words.split(), [f"/chess {MATE_IN_ONE}", *words.split()]]))
        if random.random() < 0.3:
            answer = await child.press(random.choice(pressed[-12:]))
        else:
            answer = await child.say(text)
            assert answer.text, text
        pressed += [button["data"] for button in answer.buttons if button["data"].startswith("chess")]
        legal = next((event["legal"] for event in answer.all("position") if event["legal"]), legal)


async def test_why_shows_the_verdict_again_and_moves_nothing(child):
    moved = await child.say(f"/chess {HANGING_QUEEN} Bxe5")
    assert (await child.say("why?")).one("move_verdict") == moved.one("move_verdict")
    assert fen_of(await child.tap("Back to the game")) == fen_of(moved)


async def test_the_end_of_a_game_or_puzzle_leads_on(child):
    await child.say(f"/chess {MATE_IN_ONE} Ra8")
    assert "do next?" in (await child.say("e4")).text
    assert fen_of(await child.say("again")) == chess.STARTING_FEN
    first = await child.say("puzzle")
    for word in ("again", "undo", "why"):  # None of these gives the answer away.
        assert (await child.say(word)).one("puzzle")["id"] == first.one("puzzle")["id"]
    await child.say("skip")
    assert child.buttons[-1]["label"] == "♟ Back to the game"
    assert (await child.say("ok")).one("puzzle")["id"] != first.one("puzzle")["id"]


async def test_a_stockfish_killed_in_mid_turn_costs_the_child_nothing(child, monkeypatch):
    await child.say(f"/chess {HANGING_QUEEN}")
    send, killed = UciProtocol.send_line, []

    def die_on_the_long_search(self, line):
        if line.startswith(f"go nodes {coach.STUDY}") and not killed:
            killed.append(self.transport.get_pid())
            self.transport.kill()
        send(self, line)

    monkeypatch.setattr(UciProtocol, "send_line", die_on_the_long_search)
    answer = await child.say("Bxe5")
    assert killed and answer.one("move_verdict")["hangs"] == "queen" and answer.one("opponent_moved")


async def test_a_stockfish_that_keeps_dying_leaves_the_game_as_it_was(child, monkeypatch):
    await child.say("/chess")
    with monkeypatch.context() as patch:
        patch.setattr(UciProtocol, "send_line", lambda self, line: self.transport.kill())
        failed = await child.say("h4")
    assert "Stockfish" in failed.text and not failed.types
    assert (await child.say("h4")).one("move_verdict")["fen"] == chess.STARTING_FEN


async def test_letters_follow_the_app_until_chosen(school):
    position = "/chess 4k3/7p/8/8/8/8/8/R3K3 w - - 0 1"
    for id, (lang, move) in enumerate([("en", "a1d1"), ("pt-BR", "e1d1"), ("fr", "e1d1")], 10):
        await school.person(id, lang).say(position)
        assert (await school.person(id).say("Rd1")).one("move_verdict")["move"] == move
    italian = school.person(20, "it")
    await italian.say(position)
    assert (await italian.say("Rd1")).one("move_refused")["reason"] == "ambiguous"
    await italian.say("/notation")
    await italian.tap("Deutsch")
    assert "Td1 (rook to d1)" in (await italian.say("Td1")).text


async def test_black_and_levels(child):
    await child.say("/chess")
    answer = await child.tap("Play Black")
    assert answer.one("opponent_moved") and not answer.one("position")["diagram"]["white_below"]
    assert "no move to take back" in (await child.say("undo")).text
    await child.tap("Level")
    assert "Level 4" in (await child.tap("4")).text
    assert "Level 4" in (await child.say("/chess new")).text


async def test_hints_come_in_steps_and_a_shown_move_earns_nothing(child):
    await child.say(f"/chess {MATE_IN_ONE}")
    idea, piece, move = [await child.tap("Hint") for _ in range(3)]
    assert "checkmate" in idea.text and "rook" not in idea.text
    assert "rook on a1" in piece.text and "a8" not in piece.text
    assert move.one("position")["diagram"]["arrows"] == [["a1", "a8", "good"]]
    assert "xp_gained" not in (await child.say("Ra8")).types


async def test_take_backs_cannot_farm(child):
    await child.say("/chess")
    assert "xp_gained" in (await child.say("e4")).types
    for move in ("e4", "d4", "Nf3"):
        assert fen_of(await child.tap("Take back")) == chess.STARTING_FEN
        assert not {"practised", "xp_gained"} & set((await child.say(move)).types)


async def test_a_whole_game_is_paid_once_exported_and_reviewed(any_school, engines):
    child = any_school.person()
    answers = await play_out(child, engines, await child.say("/chess"))
    assert answers[-1].one("game_over")["result"] == "win"
    assert {"chess-game", "chess-win", "chess-level-1"} == set(answers[-1].all("practised")[-1]["tags"])
    assert "victor" in [badge["badge"] for badge in answers[-1].all("badge_earned")]
    keys = {button["label"][2:]: button["data"] for button in child.buttons}
    game = chess.pgn.read_game(io.StringIO((await child.press(keys["Save as PGN"])).one("game_exported")["pgn"]))
    assert game.headers["Result"] == "1-0" and game.end().board().fen() == fen_of(answers[-1])
    review = await child.press(keys["Review"])
    accuracy = review.one("game_reviewed")["accuracy"]
    assert accuracy["white"] > accuracy["black"] and review["messages"][-1]["image"]
    assert "Level 2" in (await child.press(keys[" Try level 2"])).text


async def test_a_review_of_ones_own_game_repeats_no_long_search(child, monkeypatch):
    await child.say(f"/chess {HANGING_QUEEN} Bxe5")
    await child.say("resign")
    send, sent = UciProtocol.send_line, []
    monkeypatch.setattr(UciProtocol, "send_line", lambda self, line: (sent.append(line), send(self, line)))
    assert (await child.say("review")).one("game_reviewed")["moments"] == [0]
    assert {line for line in sent if line.startswith("go")} <= {f"go nodes {coach.GLANCE}"}


async def test_a_set_up_win_is_no_won_game(child):
    answer = await child.say(f"/chess {MATE_IN_ONE} Ra8#")
    assert answer.one("game_over")["result"] == "win"
    assert [event["tags"] for event in answer.all("practised")] == [["chess-move"]]


@pytest.mark.parametrize(
    ("fen", "moves", "result", "ending"),
    [
        ("7k/8/5K2/8/8/8/6Q1/8 w - - 0 1", ["Qg6"], "draw", "stalemate"),
        ("7k/8/8/8/8/8/1r6/KB6 w - - 0 1", ["Kxb2"], "draw", "material"),
        ("7k/8/8/8/8/8/8/KR6 w - - 99 80", ["Rb2"], "draw", "fifty"),
        ("5K1k/8/7p/7P/8/8/8/8 w - - 0 1", ["Kf7", "Kf8"] * 2, "draw", "repetition"),
        ("7k/7r/8/8/8/8/R7/K7 w - - 0 60", ["draw"], "draw", "agreed"),
        (chess.STARTING_FEN, ["e4", "resign"], "loss", "resigned"),
        ("r5k1/8/8/8/8/8/1P3PPP/6K1 w - - 0 1", ["level 7", "b3"], "loss", "checkmate"),
    ],
)
async def test_endings(child, fen, moves, result, ending):
    await child.say(f"/chess {fen}")
    answers = [await child.say(move) for move in moves]
    over = answers[-1].one("game_over")
    assert (over["result"], over["ending"]) == (result, ending)
    assert fen_of(await child.say("/chess")) == chess.STARTING_FEN


async def test_a_game_is_not_lost_to_a_stray_word_or_position(child):
    await child.say("/chess")
    fen = fen_of(await child.say("e4"))
    assert "Add a move" in (await child.say(MATE_IN_ONE)).text
    question = await child.say("black")
    assert fen_of(await child.tap("Back to the game")) == fen
    assert "You play Black" in (await child.press(question.buttons[0]["data"])).text
    assert (await child.say("/review")).one("game_reviewed")["accuracy"]["white"] > 80


async def test_a_hint_cannot_be_wiped_by_a_take_back(child):
    await child.say("/chess")
    await child.say("e4")
    move = [await child.say("hint") for _ in range(3)][-1].one("position")["diagram"]["arrows"][0]
    await child.say("undo")
    await child.say("e4")
    assert "practised" not in (await child.say(move[0] + move[1])).types


async def test_a_draw_is_not_given_away(child):
    await child.say("/chess")
    assert "too early" in (await child.say("draw")).text
    await child.say("/chess 7k/7q/8/8/8/8/P7/K7 w - - 0 60")
    assert "No draw" in (await child.say("draw")).text


async def test_a_game_survives_a_restart_and_a_puzzle(make_school):
    child = (await make_school()).person()
    await child.say("/chess")
    fen = fen_of(await child.say("e4"))
    child = (await make_school()).person()
    await child.say("/puzzle")
    assert fen_of(await child.say("/chess")) == fen
    assert (await child.say("d3")).one("move_verdict")["fen"] == fen


async def test_a_fen_and_a_move_leave_the_game_alone(child):
    await child.say("/chess")
    answer = await child.say(f"{HANGING_QUEEN}\nI played Bxe5")
    assert answer.types == ["move_verdict"] and answer.one("move_verdict")["hangs"] == "queen"
    assert (await child.say(f"{HANGING_QUEEN} Qh9")).one("move_refused")["reason"] == "unreadable"
    assert (await child.say("e4")).one("move_verdict")["fen"] == chess.STARTING_FEN


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("/chess 8/8/8/8/8/8/8/R3K3 w - - 0 1", "one king"),
        ("8/8/8/8/8/8/8/R3K3 w - - 0 1 Ra2", "one king"),
        ("/chess R5k1/5ppp/8/8/8/8/8/4K3 b - - 0 1", "already over"),
        ("/chess rnbqkbnr/pppppppp/8", "eight rows"),
        ("/chess banana", "/chess to play"),
    ],
)
async def test_bad_starts_name_their_cause(child, text, cause):
    answer = await child.say(text)
    assert cause in answer.text and "position" not in answer.types


async def test_without_stockfish_chess_says_how_to_get_it(child, monkeypatch):
    monkeypatch.setenv("TUTORBOT_STOCKFISH", "/no/such/program")
    assert "bootstrap.sh" in (await child.say("/chess")).text
    assert "state" in (await child.say("/progress")).types


def test_importing_the_plugin_loads_no_heavy_library():
    code = "import sys, plugins.chess; print(*{'chess', 'PIL', 'resvg_py', 'tqdm'} & set(sys.modules))"
    assert subprocess.run([sys.executable, "-c", code], cwd=ROOT, capture_output=True, check=True).stdout.strip() == b""
