import json
from contextlib import suppress
from unittest.mock import Mock

import chess
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.api import draw
from plugins.chess.offers import DROP_UPLOADS, drop_old_uploads
from plugins.chess.rules.letters import LETTERS, spell
from plugins.chess.rules.pgn import BadGame, decode, replay, split_games, write_game
from tests.plugins.chess.test_notation import wandered
from tests.support import shared
from tests.support.process import tutorbot

SCHOLAR = "1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0"
TAGS = '[White "Ana"]\n[Black "Rui"]\n\n'
PLIES = {
    "chess960_cutechess": [120],
    "chess960_variant_with_space_crlf": [84, 150],
    "chessbase_blank_line_in_headers": [134],
    "chessbase_bom_crlf": [61],
    "chessbase_bom_no_moves": [0, 0],
    "chessbase_null_move_z0": [84],
    "chesscom_beginner_clock": [59, 23, 51],
    "crlf_wrapped_clock_comments": [77],
    "fen_start_variation": [5],
    "latin1_fen_move_zero": [3],
    "lichess_analysed": [41],
    "lichess_crazyhouse": ["variant"],
    "lichess_db_clock": [65],
    "lichess_literate_no_evals": [84],
    "lichess_study_fen_chapters": [7, 13, 0, 0, 10, 8],
    "lichess_study_nested_variations": [15, 15, 22],
    "livechess_arrows": [69],
    "uci_movetext": [113],
}


def opened(text):
    """The plies of each game, or its fault."""

    def one(score):
        try:
            return len(replay(score).move_stack)
        except BadGame as error:
            return error.fault

    return [one(score) for score in split_games(text)]


def test_every_public_file_opens_or_names_its_cause():
    assert {path.stem: opened(decode(path.read_bytes())) for path in shared("data/chess/pgn").iterdir()} == PLIES


@pytest.mark.parametrize(
    "text",
    [
        SCHOLAR,
        TAGS + SCHOLAR.replace(". ", "."),
        TAGS.replace(" ", "\n").replace('"]', '"\n]') + SCHOLAR,
        SCHOLAR.replace(".", ""),
        SCHOLAR.replace(".", " ."),
        SCHOLAR.replace(".", "-"),
        SCHOLAR.replace(" 1-0", "*"),
        SCHOLAR.replace("1-0", "1/2"),
        SCHOLAR.replace("1-0", "1 - 0"),
        SCHOLAR.replace("1-0", "1:0"),
        "01. e4 e5 02. Bc4 Nc6 03. Qh5 Nf6 04. Qxf7#",
        SCHOLAR.replace("e5", "1... e5"),
        "e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#",
        "1.e4,e5,2.Bc4,Nc6,3.Qh5,Nf6,4.Qxf7#",
        TAGS + SCHOLAR.replace(" 3.", "\n\n3.").removesuffix("1-0"),
        "My game from Tuesday\n\n" + TAGS.lower() + SCHOLAR + "\n\nSent from my phone",
        "Round 3, board 2\n" + SCHOLAR,
        TAGS.replace('"A', "“A").replace('a"', "a”") + SCHOLAR.replace("-", "–"),
        (TAGS + "; a note\n" + SCHOLAR).replace("\n", "\r"),
        TAGS + SCHOLAR.replace("Nf6", "Nf6?? $4 {oops (1-0)} (3... g6 4. Qz9 (4. Qf3)) +-"),
        TAGS + "1. e4 e5 2. Bc4 Cc6 3. Dh5 Cf6 4. Dxf7#",
        TAGS + "1. e4 e5 2. Сc4 Кc6 3. Фh5 Кf6 4. Ф:f7#",
        TAGS + "1. e4 e5 2. ♗c4 ♞c6 3. ♕h5 ♞f6 4. ♕xf7#",
    ],
)
def test_a_game_as_people_write_it(text):
    [score] = split_games(text)
    assert chess.Board().variation_san(replay(score).move_stack) == SCHOLAR.removesuffix(" 1-0")


def test_games_with_no_tags_or_result_are_not_run_together():
    assert opened("1. e4 e5 2. Nf3 Nc6\n\n1. d4 d5 2. c4") == [4, 3]


@pytest.mark.parametrize("mark", ["e.p.", " e.p.", " ep"])
def test_en_passant_may_be_marked(mark):
    assert opened(f"1. e4 d5 2. e5 f5 3. exf6{mark} Nxf6") == [6]


def test_portuguese_knights_are_never_pawns():
    assert [move.uci() for move in replay(next(split_games("1. e4 e5 2. Cf3 Cc6"))).move_stack[2:]] == ["g1f3", "b8c6"]


@settings(max_examples=30)
@given(st.integers(), st.sampled_from(list(LETTERS)))
def test_a_written_game_reads_back_in_any_letters(seed, language):
    board = wandered(seed)
    tags, _, moves = write_game(board, {"White": 'A "B" [C] "] \\', "Result": "White wins"}).partition("\n\n")
    [score] = split_games(f"{tags}\n\n{spell(moves, language)}")
    assert replay(score, language).move_stack == board.move_stack
    assert score.tags["white"] == 'A "B" [C] "] \\'


@given(st.text('[]"{}()1.e45 Nf3*\n;FEN-0', max_size=60))
def test_any_text_is_games_or_faults(text):
    assert all(isinstance(game, int) or game in ("move", "position", "unclosed") for game in opened(text))


RICH = f'{TAGS}[FEN "{chess.STARTING_FEN}"]\n\n1. e4 {{ good }} e5 (1... c5 $1 (1... e6)) 2. Nf3 -- 3. Bc4 Nc6 4. O-O *'


@given(st.lists(st.tuples(st.integers(0, len(RICH)), st.integers(0, 6), st.binary(max_size=3)), max_size=4))
def test_a_damaged_file_gives_a_fault_or_a_game_that_reads_back(damage):
    data = bytearray(RICH.encode())
    for at, cut, put in damage:
        data[at : at + cut] = put
    for score in split_games(decode(bytes(data))):
        with suppress(BadGame):
            board = replay(score)
            assert board.root().is_valid()
            assert replay(next(split_games(write_game(board, {})))) == board


def test_a_bracket_left_open_is_named_and_spares_the_next_game():
    for bracket in "({":
        assert opened(f'[Event "A"]\n1. e4 {bracket} e5 2. Nf3 *\n\n[Event "B"]\n1. d4 {{ fine }} *') == ["unclosed", 1]


def test_side_lines_may_nest_to_any_depth():
    assert opened(f"1. e4 {'(1. d4 ' * 50_000}{')' * 50_000} e5 *") == [2]


def test_faults():
    assert opened("hello there") == []
    assert opened("1. e4 e5 2. Ke3 *\n\n1. d4 *") == ["move", 1]
    assert opened('[FEN "8/8/8/8/8/8/8/K7 w - - 0 1"]\n1. Ka2') == ["position"]
    assert opened("1. " + "Nf3 Nf6 Ng1 Ng8 " * 400) == ["too-long"]


async def test_an_upload_is_reviewed_and_its_moment_retried(any_school, tmp_path):
    (tmp_path / "game.PGN").write_text(TAGS + SCHOLAR)
    child = any_school.person()
    review = await child.upload(tmp_path / "game.PGN")
    assert review.one("game_reviewed")["moments"] == [5]
    assert "3... Nf6 – It allows Qxf7#" in review.text and review["messages"][-1]["image"]
    await child.tap("Retry")
    assert "puzzle_missed" in (await child.say("Nf6")).types
    solved = await child.say("g6")
    assert "puzzle_solved" in solved.types and "xp_gained" not in solved.types
    for days, kept in ((29, 1), (2, 0)):
        any_school.wait(days=days)
        await drop_old_uploads(any_school.host)
        assert await any_school.db.value("SELECT count(*) FROM chess_games") == kept


@pytest.mark.parametrize("text", [SCHOLAR, f'[Event "Club"]\n{TAGS}{SCHOLAR}'])
async def test_a_pasted_game_is_reviewed_and_leads_back_to_ones_own(child, text):
    await child.say("/chess d4")
    assert (await child.say(text)).one("game_reviewed")["moments"] == [5]
    assert (await child.tap("Back to the game")).one("position")["history"].startswith("1. d4")


async def test_the_last_game_is_reviewed_though_the_clock_stands_still(any_school):
    child = any_school.person()
    for move in ("e4", "d4", "c4"):
        await child.say(f"/chess {move}")
        game = (await child.say("resign")).one("game_over")["game"]
        assert (await child.say("/review")).one("game_reviewed")["game"] == game


@pytest.mark.parametrize(
    ("moves", "labels"),
    [("1. e4 e5 2. d4", ["1", "", "2"]), ("1. a3 a6 2. b3 b6 3. c3 c6 4. d3 d6 5. e3", [*"112233445"])],
)
async def test_the_graph_is_labelled_with_plain_move_numbers(child, monkeypatch, moves, labels):
    monkeypatch.setattr(draw, "chart", chart := Mock(wraps=draw.chart))
    await child.say(f"/review {moves}")
    assert chart.call_args.args[1] == labels


async def test_old_uploads_are_found_by_an_index(school):
    plan = await school.db.all(f"EXPLAIN QUERY PLAN {DROP_UPLOADS}", before=0)
    assert "chess_games_uploads" in plan[0]["detail"]


async def test_several_games_are_offered_and_bad_ones_explained(school, child, tmp_path):
    (tmp_path / "club.pgn").write_text(f"{TAGS}{SCHOLAR}\n\n{TAGS}1. e4 e5 2. Ke3 *\n\n{TAGS}1. d4 d5 *")
    offer = await child.upload(tmp_path / "club.pgn")
    assert "Game 2: I can't play “2. Ke3”" in offer.text
    assert [button["label"] for button in offer.buttons] == ["1. Ana – Rui", "3. Ana – Rui"]
    assert "no such game" in (await school.person(7).press(offer.buttons[0]["data"])).text
    assert len((await child.tap("3.")).one("game_reviewed")["chances"]) == 2


@pytest.mark.parametrize(
    ("data", "cause"),
    [(b"hello there", "no chess game"), (bytes(range(256)), "no chess game"), (b" " * 3_000_000, "over 2 MB")],
    ids=["prose", "binary", "huge"],
)
async def test_a_file_that_is_no_game(child, tmp_path, data, cause):
    (tmp_path / "game.pgn").write_bytes(data)
    assert cause in (await child.upload(tmp_path / "game.pgn")).text


async def test_games_with_null_moves_and_shuffled_pieces_are_reviewed(child):
    assert (await child.say("/review 1. e4 Z0 2. d4 d5")).one("game_reviewed")["accuracy"]["black"]
    shuffled = '[Variant "Chess960"]\n[FEN "1r2k2r/pppppppp/8/8/8/8/PPPPPPPP/1R2K2R w KQkq - 0 1"]\n\n1. O-O-O O-O *'
    assert len((await child.say(shuffled)).one("game_reviewed")["chances"]) == 2


def test_the_command_prints_a_line_for_each_game(tmp_path, stockfish):
    (tmp_path / "games.pgn").write_text(f'{TAGS}{SCHOLAR}\n\n[Variant "Atomic"]\n\n1. e4 *')
    done = tutorbot("review", tmp_path / "games.pgn", "--json")
    game, refused = map(json.loads, done.stdout.splitlines())
    assert {move["type"] for move in game["moves"]} == {"move_verdict"}
    assert [(move["move"], move["verdict"]) for move in game["moves"][5:]] == [("g8f6", "blunder"), ("h5f7", "best")]
    assert "Atomic" in refused["error"] and done.returncode == 1
    assert not (tmp_path / "data").exists()
