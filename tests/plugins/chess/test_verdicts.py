import io
import os
import signal
from random import Random

import chess
import pytest
from chess.engine import Cp, Mate
from PIL import Image

from plugins.chess import coach, uci
from plugins.chess.engine import Engines
from plugins.chess.pictures import picture
from plugins.chess.rules.diagrams import arrow, diagram, why
from plugins.chess.rules.grading import Line, classify, game_accuracy, move_accuracy
from plugins.chess.rules.positions import after, ending
from plugins.chess.rules.tactics import VALUES, best_capture, exchange, find_tactic, taken
from plugins.chess.rules.terms import FINE
from plugins.chess.stockfish import NoEngine, find_stockfish
from tests.plugins.chess.players import HANGING_QUEEN, MATE_IN_ONE, beginner

REASONS = [
    (HANGING_QUEEN, "Bxe5", "loses-capture", "queen"),
    ("rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2", "Ba6", "loses-capture", "bishop"),
    ("2k2r2/pp5p/3p4/3Nb1p1/8/1P1P1n1P/P1P5/1K1R3R w - - 1 27", "Rhf1", "loses-fork", "rook"),
    ("1r5r/p3kp2/4p2p/4P3/3R1Pp1/6P1/P1P4P/4K2R w K - 1 25", "Ra4", "loses-skewer", "rook"),
    ("r4rk1/ppp2ppp/8/8/8/8/PPPQ1PPP/4K2R w - - 0 1", "Qe3", "loses-pin", "queen"),
    ("rnbqkbnr/pppp1ppp/8/4p3/8/5P2/PPPPP1PP/RNBQKBNR w KQkq - 0 2", "g4", "allows-mate", None),
    ("r4b1r/pppn1k1p/7n/7P/8/N1P4N/P3PPP1/R3KB2 w Q - 1 13", "Rc1", "loses-capture", "knight"),
    (MATE_IN_ONE, "Ra7", "misses-mate", None),
    ("rnb1kbnr/pppp1ppp/8/4p1q1/3PP3/8/PPP2PPP/RNBQKBNR w KQkq - 1 3", "Nc3", "misses-capture", None),
    ("r3k3/pp3ppp/8/3N4/8/8/PP3PPP/6K1 w - - 0 1", "h3", "misses-fork", None),
    ("7k/8/5K2/8/8/8/6Q1/8 w - - 0 1", "Qg6", "stalemates", None),
]


async def judged(engines, fen, san):
    board = chess.Board(fen)
    return await coach.judge(engines, board, board.parse_san(san))


async def test_each_fault_has_its_reason_and_no_praise(engines):
    for fen, san, kind, hangs in REASONS:
        verdict = await judged(engines, fen, san)
        assert (verdict.reason.kind, verdict.hangs and chess.piece_name(verdict.hangs)) == (kind, hangs), san
        assert not verdict.praised
        assert not hangs or verdict.grade not in FINE


async def test_a_mate_is_the_best_move_though_the_engine_has_no_line(engines):
    verdict = await judged(engines, "rnbqkbnr/pppp1ppp/8/4p3/6P1/5P2/PPPPP2P/RNBQKBNR b KQkq - 0 2", "Qh4#")
    assert (verdict.grade, verdict.reason.kind, verdict.best.moves[0].uci()) == ("best", "mates", "d8h4")


async def test_no_first_move_is_a_blunder(engines):
    grades = {(await coach.judge(engines, chess.Board(), move)).grade for move in chess.Board().legal_moves}
    assert "blunder" not in grades and grades > set(FINE)


async def test_a_pawn_lost_in_the_first_moves_is_a_mistake_and_no_more(engines):
    verdict = await judged(engines, "rnbqkb1r/pppppppp/5n2/8/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 1 2", "Nf3")
    assert (verdict.grade, verdict.hangs) == ("mistake", chess.PAWN)


async def test_sacrifices_and_trades_hang_nothing(engines):
    sacrifice = await judged(engines, "4kb1r/p2n1ppp/4q3/4p1B1/4P3/1Q6/PPP2PPP/2KR4 w k - 1 16", "Qb8+")
    assert (sacrifice.grade, sacrifice.hangs, sacrifice.reason.kind) == ("best", None, "mating")
    trade = await judged(engines, "r1bqkbnr/1ppp1ppp/p1n5/1B2p3/4P3/5N2/PPPP1PPP/RNBQK2R w KQkq - 0 4", "Bxc6")
    assert (trade.praised, trade.hangs) == (True, None)


async def test_in_beginners_games_no_move_that_drops_a_piece_is_praised(engines):
    random, dropped = Random(3), 0
    for _ in range(2):
        board = chess.Board()
        while not ending(board) and board.ply() < 40:
            move = beginner(board, random)
            verdict = await coach.judge(engines, board, move)
            capture = best_capture(after(board, move))
            loses = capture and capture[0] - VALUES[taken(board, move)] >= 3
            if loses and verdict.played.moves[1:2] == (capture[1],) and not verdict.played.score.is_mate():
                dropped += 1
                assert not verdict.praised, (board.fen(), move)
            if move == verdict.best.moves[0]:
                assert (verdict.grade, verdict.hangs) == ("best", None)
            board.push(move)
    assert dropped >= 5


@pytest.mark.parametrize(
    ("best", "played", "grade"),
    [
        (Cp(20), Cp(-10), "good"),
        (Cp(20), Cp(-60), "inaccuracy"),
        (Cp(20), Cp(-110), "mistake"),
        (Cp(20), Cp(-200), "blunder"),
        (Cp(0), Mate(-2), "blunder"),
        (Cp(-800), Mate(-2), "mistake"),
        (Cp(-1200), Mate(-2), "inaccuracy"),
        (Mate(2), Cp(1200), "inaccuracy"),
        (Mate(2), Cp(300), "blunder"),
        (Mate(2), Mate(-3), "blunder"),
        (Mate(2), Mate(5), "good"),
        (Mate(-5), Mate(-1), "good"),
    ],
)
def test_classes(best, played, grade):
    assert classify(best, played) == grade


def test_accuracy():
    assert [round(move_accuracy(drop)) for drop in (0, 10, 100)] == [100, 65, 0]
    assert game_accuracy([100] * 9 + [0]) == 71
    assert game_accuracy([]) is None


def test_a_fork_that_is_not_cashed_in_is_not_named():
    board = chess.Board("r3k3/8/8/3N4/8/8/8/4K3 w - - 0 1")
    line = [chess.Move.from_uci(move) for move in ("d5c7", "e8d7", "c7a8")]
    assert find_tactic(board, line).trick == "fork"
    assert find_tactic(board, [*line[:2], chess.Move.from_uci("c7b5")]) is None


def tactic_in(fen, line):
    board = chess.Board(fen)
    end = board.copy()
    return find_tactic(board, [end.push_san(san) for san in line.split()])


def test_a_pin_wins_only_the_piece_that_was_pinned():
    fen = "rnbqk2r/pppp1ppp/8/2b1p3/2B1P1n1/3P4/PPP1NPPP/RNBQ1RK1 b kq - 2 5"
    assert tactic_in(fen, "Qh4 h3 Nxf2 Rxf2 Qxf2+").trick != "pin"


def test_a_trade_with_a_check_in_between_wins_nothing():
    fen = "3q1rk1/pp1b1pbp/1n3np1/3Pp1N1/7P/2r1BP2/PP1Q2P1/1K1R1B1R w - - 0 16"
    assert tactic_in(fen, "Bxb6 Bf5+ Ka1 Qxb6") is None
    assert tactic_in(fen, "Bxb6 Bf5+ Ka1 h6").victim == chess.KNIGHT


def test_a_pinned_guard_guards_nothing():
    board = chess.Board("4k3/4n3/8/3b4/8/8/4R3/3RK3 w - - 0 1")
    assert exchange(board, board.parse_san("Rxd5")) == 3


async def test_a_verdict_repeats_whatever_was_searched_before(engines, stockfish):
    first = [await judged(engines, fen, san) for fen, san, *_ in REASONS[:4]]
    async with Engines(stockfish, 2) as other:
        again = [await judged(other, fen, san) for fen, san, *_ in reversed(REASONS[:4])]
    assert first == again[::-1]


async def test_a_pondered_position_needs_no_engine(engines):
    engines.ponder(chess.Board(), 2000)
    await engines.settle()
    await engines.engines[0].stop()
    assert (await engines.best(chess.Board(), 2000)).moves
    assert engines.engines[0].pid is None


@pytest.mark.parametrize("how", [signal.SIGKILL, signal.SIGSTOP])
async def test_an_engine_that_dies_or_hangs_is_replaced(engines, monkeypatch, how):
    await engines.best(chess.Board(), 100)
    pid = engines.engines[0].pid
    os.kill(pid, how)
    monkeypatch.setattr(uci, "PATIENCE", 3)
    assert (await judged(engines, HANGING_QUEEN, "Bxe5")).hangs == chess.QUEEN
    assert engines.engines[0].pid != pid


async def test_a_program_that_is_no_engine():
    async with Engines("/bin/true", 1) as engines:
        with pytest.raises(NoEngine):
            await engines.best(chess.Board(), 100)


def test_where_stockfish_is_looked_for(tmp_path, monkeypatch):
    program = tmp_path / "stockfish"
    program.touch(0o755)
    assert find_stockfish(str(program)) == find_stockfish(str(tmp_path)) == str(program)
    assert find_stockfish(str(tmp_path / "none")) is None
    monkeypatch.setenv("PATH", str(tmp_path))
    assert find_stockfish(None) == str(program)


async def test_a_search_that_ends_on_a_bound_takes_its_score_and_the_fuller_line(tmp_path):
    program = tmp_path / "engine"
    program.write_text(
        """#!/bin/sh
        while read -r command rest; do case $command in
        uci) echo "id name Stockfish 17"; echo "option name Threads type spin default 1 min 1 max 9"
             echo "option name Hash type spin default 16 min 1 max 99"; echo uciok;;
        isready) echo readyok;;
        go) echo "info depth 8 multipv 1 score cp 30 wdl 90 900 10 nodes 70 pv e2e4 e7e5 g1f3"
            echo "info depth 9 currmove d2d4 currmovenumber 2"
            echo "info depth 9 multipv 1 score cp 100 lowerbound nodes 100 pv e2e4"
            echo "info string score cp 5 pv a2a3"; echo "bestmove e2e4";;
        esac; done"""
    )
    program.chmod(0o755)
    async with Engines(str(program), 1) as engines:
        line = await engines.best(chess.Board(), 100)
    assert (line.score, [move.uci() for move in line.moves]) == (Cp(140), ["e2e4", "e7e5", "g1f3"])


def test_older_engines_are_not_rescaled():
    names = ["Stockfish 14.1", "Stockfish 15", "Stockfish 15.1", "Stockfish 17", "Stockfish dev-20250101"]
    assert [uci.normalises(name) for name in names] == [False, False, True, True, True]


async def test_the_picture_shows_the_threat(engines):
    drawn = why(chess.Board(HANGING_QUEEN), await judged(engines, HANGING_QUEEN, "Bxe5"))
    assert (drawn.arrows, drawn.rings) == ((("c8", "h3", "danger"),), (("h3", "danger"),))


async def test_the_picture_of_a_mate_allowed_rings_the_king(engines):
    fen = "rnbqkbnr/pppp1ppp/8/4p3/8/5P2/PPPPP1PP/RNBQKBNR w KQkq - 0 2"
    drawn = why(chess.Board(fen), await judged(engines, fen, "g4"))
    assert (drawn.arrows, drawn.rings) == ((("d8", "h4", "danger"),), (("e1", "danger"),))


@pytest.mark.parametrize(("loss", "longest"), [(10, coach.GLANCE), (110, coach.STUDY), (170, coach.SCRUTINY)])
async def test_the_more_doubtful_the_class_the_longer_the_search(engines, monkeypatch, loss, longest):
    best, played, answer = map(chess.Move.from_uci, ["e2e4", "a2a3", "e7e5"])
    asked = []

    async def search(board, nodes, among=()):
        asked.append(nodes)
        if board.move_stack:
            return Line(Cp(loss), (answer,))
        return Line(Cp(-loss), (played, answer)) if among else Line(Cp(0), (best,))

    monkeypatch.setattr(engines, "search", search)
    await coach.judge(engines, chess.Board(), played)
    assert max(asked) == longest


@pytest.mark.parametrize(("viewer", "e3"), [(chess.WHITE, (288, 352)), (chess.BLACK, (224, 160))])
def test_an_arrow_is_drawn_from_the_viewers_side(viewer, e3):
    arrows = [arrow(chess.Move.from_uci("e2e4"), "danger")]
    image = Image.open(io.BytesIO(picture(diagram(chess.Board(), viewer, arrows))))
    red, green, _ = image.getpixel(e3)
    assert image.size == (512, 512) and red > 1.8 * green


async def test_a_higher_level_wins_and_a_beginner_can_beat_the_first(engines):
    async def winner(white, black, seed):
        board, random = chess.Board(), Random(seed)
        while not ending(board):
            level = white if board.turn else black
            board.push(await coach.reply(engines, board, level, random) if level else beginner(board, random))
        return not board.turn if board.is_checkmate() else None

    assert [await winner(2, 5, seed) for seed in range(2)] == [chess.BLACK] * 2
    results = [await winner(None, 1, seed) for seed in range(6)]
    assert results.count(chess.WHITE) > results.count(chess.BLACK)
