import json
from random import Random

import chess
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from plugins.chess.rules.letters import LETTERS, spell
from plugins.chess.rules.notation import find_move, looks_like_move, read_move
from plugins.chess.rules.positions import BadPosition, find_position
from tests.support import shared

START = chess.STARTING_FEN


def read(fen, text, language="en"):
    return [move.uci() for move in read_move(chess.Board(fen), text, language).moves]


def wandered(seed):
    random, board = Random(seed), chess.Board()
    for _ in range(random.randrange(120)):
        if moves := list(board.legal_moves):
            board.push(random.choice(moves))
    return board


def test_every_public_case():
    cases = json.loads(shared("data/chess/notation_cases.json").read_text())
    assert len(cases) == 75
    for case in cases:
        for language in {"any": [*LETTERS, None], "unknown": [None]}.get(case["lang"], case["lang"].split("/")):
            assert sorted(read(case["fen"], case["input"], language)) == sorted(case["readings"]), (case, language)


@settings(max_examples=40)
@given(st.integers(), st.sampled_from(list(LETTERS)))
def test_each_legal_move_reads_back_however_it_is_written(seed, language):
    board = wandered(seed)
    for move in board.legal_moves:
        san = spell(board.san(move), language)
        for text in (san, move.uci(), spell(board.lan(move), language)):
            assert read_move(board, text, language).moves == (move,), text
        assert move in read_move(board, san.lower(), language).moves or san[0] in "BCDAFСФ"


@given(
    st.integers(0, 20),
    st.text("abcdefgh12345678xKQRBNCDT=+#-O0 .♘КрФ", max_size=7) | st.text(),
    st.sampled_from([*LETTERS, None]),
)
def test_any_text_gives_only_legal_moves(seed, text, language):
    board = wandered(seed)
    for reading in (read_move(board, text, language), find_move(board, text, language)):
        assert not reading or all(move and board.is_legal(move) for move in reading.moves)


@pytest.mark.parametrize(
    ("fen", "text", "language", "moves"),
    [
        ("7k/8/8/8/1pPb4/8/8/7K b - c3 0 1", "bc3", "en", ["b4c3", "d4c3"]),
        (START, "knight to f3", "en", ["g1f3"]),
        (START, "Cavalo para f3", "pt", ["g1f3"]),
        (START, "I play a4", "en", ["a2a4"]),
        (START, "jogo o peão a4", "pt", ["a2a4"]),
        ("4k3/8/8/3p4/2B1P3/8/8/4K3 w - - 0 1", "bispo come o peão", "pt", ["c4d5"]),
        ("4k3/8/8/3p4/2B1P3/8/8/4K3 w - - 0 1", "take the pawn", "en", ["c4d5", "e4d5"]),
        ("4k3/8/8/4p3/3P4/8/8/4K3 w - - 0 1", "de", "pt", ["d4e5"]),
        (START, "E2 to E4", "en", ["e2e4"]),
        (START, "Cf3", "en", ["g1f3"]),
        (START, "Ｎｆ３", "en", ["g1f3"]),
        ("r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1", "castle", "en", ["e1c1", "e1g1"]),
        ("r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1", "roque grande", "pt", ["e1c1"]),
        ("r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1", "e1h1", "en", ["e1g1"]),
        ("8/4P3/8/8/8/k7/8/4K3 w - - 0 1", "e7e8b", "de", ["e7e8b"]),
        ("4k3/8/8/8/8/8/1P1B4/4K3 w - - 0 1", "B2b4", "en", ["b2b4"]),
    ],
)
def test_readings(fen, text, language, moves):
    assert read(fen, text, language) == moves


def test_a_forbidden_move_is_never_swapped_for_another_reading():
    """The rei cannot go to d1, which is attacked. The rook could, if R were English."""
    reading = read_move(chess.Board("4k3/8/8/8/6b1/8/8/R3K3 w - - 0 1"), "Rd1", "pt")
    assert (reading.moves, reading.obstacle.kind) == ((), "into-check")


@pytest.mark.parametrize(
    ("fen", "text", "kind", "culprit"),
    [
        ("rnbqk2r/pppp1ppp/5n2/4p3/1b2P3/2NP4/PPP2PPP/R1BQKBNR w KQkq - 3 4", "Nd5", "pinned", "b4"),
        ("4r1k1/8/8/8/8/8/P7/4K3 w - - 0 1", "a3", "in-check", "e8"),
        ("4r1k1/8/8/8/8/8/P7/4K3 w - - 0 1", "Ke2", "into-check", "e8"),
        ("8/8/8/K2pP2r/8/8/8/7k w - d6 0 1", "exd6", "pinned", "h5"),
        (START, "Bc4", "blocked", "e2"),
        (START, "Ne2", "own-piece", "e2"),
        (START, "e5", "unreachable", None),
        (START, "Nf4", "unreachable", None),
        (START, "exd3", "pawn-diagonal", None),
        (START, "e7e5", "not-yours", None),
        (START, "Ndf3", "not-there", None),
        (START, "O-O", "castle-blocked", "f1"),
        ("4k3/8/8/4p3/4P3/8/8/4K3 w - - 0 1", "e5", "pawn-ahead", "e5"),
        ("4k3/8/8/4p3/4P3/8/8/4K3 w - - 0 1", "Qd4", "no-piece", None),
        ("4k3/8/8/8/8/8/8/4K2R w - - 0 1", "O-O", "castle-moved", None),
        ("4kr2/8/8/8/8/8/8/4K2R w K - 0 1", "e1g1", "castle-attacked", "f8"),
        ("k3r3/8/8/8/8/8/8/4K2R w K - 0 1", "0-0", "castle-in-check", "e8"),
        ("k7/8/8/8/8/8/8/4K2R w K - 0 1", "Rh8=Q", "no-promotion", None),
    ],
)
def test_why_a_move_is_illegal(fen, text, kind, culprit):
    obstacle = read_move(chess.Board(fen), text, "en").obstacle
    assert (obstacle.kind, obstacle.culprit) == (kind, culprit and chess.parse_square(culprit))


@pytest.mark.parametrize("text", ["why was that bad?", "ok", "thanks", "be", "I am 9", "is e4 good?"])
def test_conversation_is_not_a_move(text):
    reading = read_move(chess.Board(), text, "en")
    assert not (reading.moves or reading.obstacle or looks_like_move(text))


@pytest.mark.parametrize(
    "message",
    [
        "{fen} Nf3",
        "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq – 0 1 Nf3",
        "{fen}\n1. Nf3",
        "FEN: {fen}\nMove: g1f3",
        "In the position `{fen}` I played knight to f3. Is it good?",
        'position "{fen}", my move is "Nf3".',
        "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - Nf3",
        "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR g1-f3",
    ],
)
def test_a_fen_and_then_a_move(message):
    board, rest = find_position(message.format(fen=START))
    assert board == chess.Board()
    assert find_move(board, rest, "en").moves == (chess.Move.from_uci("g1f3"),)


@pytest.mark.parametrize("rest", ["0-0", "O-O", "I castle short", "0 1 0-0"])
def test_castling_after_a_short_fen(rest):
    board, rest = find_position(f"4k3/8/8/8/8/8/8/4K2R w K - {rest}")
    assert find_move(board, rest, "en").moves == (chess.Move.from_uci("e1g1"),)


@pytest.mark.parametrize(
    ("fen", "fault"),
    [
        ("8/8/8/8/8/8/8/R3K3 w - - 0 1", "kings"),
        ("k6k/8/8/8/8/8/8/R3K3 w - - 0 1", "kings"),
        ("P3k3/8/8/8/8/8/8/4K3 w - - 0 1", "pawns"),
        ("R3k3/8/8/8/8/8/8/4K3 w - - 0 1", "waiting-in-check"),
        ("7k/6pp/8/8/8/QQ6/PPPPPPPP/4K3 w - - 0 1", "crowded"),
        ("4k3/8/8/8/8/8/4K3 w - - 0 1", "unreadable"),
        ("4k3/8/8/8/8/8/9/4K3 w - - 0 1", "unreadable"),
    ],
)
def test_impossible_positions_are_refused(fen, fault):
    with pytest.raises(BadPosition, match=fault):
        find_position(fen)


def test_rights_that_cannot_exist_are_dropped():
    board, _ = find_position("4k3/8/8/8/8/8/8/R3K3 w KQkq e6 0 0")
    assert board.fen(en_passant="fen") == "4k3/8/8/8/8/8/8/R3K3 w Q - 0 1"
