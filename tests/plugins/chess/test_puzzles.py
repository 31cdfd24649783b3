import io
from collections import Counter
from compression import zstd
from random import Random

import pytest

from bot.api import ASSIGNABLE, PUSH, RECORDS, REPORT, Statement
from plugins.chess import generator
from plugins.chess.console import KEEP_PUZZLE
from plugins.chess.importer import BadFile, read_puzzles
from plugins.chess.puzzles import shipped
from plugins.chess.rules.positions import after
from plugins.chess.rules.puzzles import Puzzle, rated
from tests.support import shared
from tests.support.process import tutorbot

HEADER = "PuzzleId,FEN,Moves,Rating,RatingDeviation,Popularity,NbPlays,Themes,GameUrl,OpeningTags\n"
ROWS = (
    "aaaaa,6k1/pp3ppp/4b3/2p5/2n1P3/1Pq2P2/P3BQ1P/2K4R w - - 0 28,c1b1 c3b2,1210,75,90,100,mate mateIn1,,\n"
    "bbbbb,r3k3/pp3ppp/8/3N4/8/8/PP3PPP/6K1 b - - 0 1,h7h6 d5c7 e8d7 c7a8,800,75,90,100,fork short,,\n"
)
TWO_LADDERS = "ccccc,8/6k1/R7/8/8/8/8/1R2K3 b - - 0 1,g7g8 b1b7 g8f8 a6a8,700,75,90,100,mate mateIn2,,\n"
BLUNDER = "rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2"


def read(data):
    skipped = []
    return list(read_puzzles(io.BytesIO(data), lambda *fault: skipped.append(fault))), skipped


async def with_only(school, monkeypatch, row):
    """A child for whom this is the one puzzle."""
    monkeypatch.setattr("plugins.chess.puzzles.shipped", list)
    rows = read((HEADER + row).encode())[0]
    await school.db.commit(Statement(KEEP_PUZZLE, rows))
    return school.person(), rows[0]["theme"]


async def solve(child, answer):
    solution = next(puzzle for puzzle in shipped() if puzzle.id == answer.one("puzzle")["id"]).moves.split()[1::2]
    return [await child.say(move) for move in solution][-1]


def test_the_shipped_puzzles_are_sound_and_varied():
    puzzles = shipped()
    assert len({puzzle.id for puzzle in puzzles}) == len(puzzles) >= 300
    assert (
        min(
            Counter(puzzle.theme for puzzle in puzzles)[theme] for theme in ("mate", "fork", "pin", "skewer", "capture")
        )
        >= 10
    )
    for puzzle in puzzles:
        board, solution = puzzle.unfold()
        assert after(board, *solution).is_checkmate() == (puzzle.theme == "mate")
        assert puzzle.rating < 1400


async def test_the_engine_agrees_with_a_sample_of_them(engines):
    for puzzle in Random(1).sample(shipped(), 15):
        board, solution = puzzle.unfold()
        line = await engines.best(board, 40_000)
        assert line.score.mate() == (len(solution) + 1) // 2 if puzzle.theme == "mate" else line.moves[0] == solution[0]


async def test_the_generator_makes_puzzles_that_import(engines):
    made = [row async for row in generator.generate(engines, 2, Random(2))]
    rows, skipped = read("\n".join(["PuzzleId,FEN,Moves,Rating,Themes", *map(",".join, made)]).encode())
    assert len(rows) == 2 and not skipped
    for row in rows:
        assert Puzzle(row["id"], row["fen"], row["moves"], row["rating"], row["theme"]).unfold()


async def test_puzzles_follow_the_rating_and_never_repeat(any_school):
    child, seen = any_school.person(), []
    for _ in range(10):
        answer = await child.say("/puzzle")
        seen.append(answer.one("puzzle"))
        solved = await solve(child, answer)
        assert solved.one("puzzle_solved")["first_try"] and solved.one("xp_gained")["amount"] == 10
    assert len({puzzle["id"] for puzzle in seen}) == 10
    assert seen[-1]["rating"] > seen[0]["rating"] + 200


def test_rating():
    assert rated(500, 500, 1, 0) == 560 and rated(500, 500, 0, 50) == 488 and rated(100, 100, 0, 0) == 100


@pytest.mark.parametrize("mate", ["Nd2#", "Qb2#", "Na3#"])
async def test_any_mate_solves(school, monkeypatch, mate):
    child, _ = await with_only(school, monkeypatch, ROWS.splitlines()[0])
    await child.say("/puzzle mate")
    assert (await child.say(mate)).one("puzzle_solved")["first_try"]


async def test_another_mate_in_two_solves_but_a_slower_one_does_not(school, monkeypatch):
    child, _ = await with_only(school, monkeypatch, TWO_LADDERS)
    await child.say("/puzzle mate")
    assert "puzzle_missed" in (await child.say("Rb2")).types
    assert "opponent_moved" in (await child.say("Ra7")).types
    assert not (await child.say("Rb8")).one("puzzle_solved")["first_try"]


async def test_only_the_first_try_is_scored_and_the_solution_stays_hidden(school, monkeypatch):
    child, _ = await with_only(school, monkeypatch, ROWS.splitlines()[1])
    first = await child.say("/puzzle forks")
    assert (await child.say("/puzzle")).one("puzzle") == first.one("puzzle")
    missed = await child.say("h3")
    assert missed.one("practised")["quality"] == 0 and "c7" not in missed.text
    await child.say("Nc7")
    solved = await child.say("Nxa8")
    assert solved.one("puzzle_solved")["rating"] < 500 and "practised" not in solved.types


async def test_a_hint_halves_the_score_and_the_solution_can_be_shown(child):
    answer = await child.say("/puzzle")
    await child.tap("Hint")
    assert (await solve(child, answer)).one("practised")["quality"] == 0.5
    await child.tap("Next puzzle")
    shown = await child.tap("Solution")
    assert shown.one("practised")["quality"] == 0 and "The solution is" in shown.text


async def test_the_solution_says_and_shows_why_it_wins(school, monkeypatch):
    child, _ = await with_only(school, monkeypatch, ROWS.splitlines()[1])
    await child.say("/puzzle fork")
    shown = await child.tap("Solution")
    assert "A fork!" in shown.text
    position = shown.one("position")
    assert {end for _, end, _ in position["diagram"]["arrows"]} == {"c7", "a8", "e8"}
    assert position["fen"].startswith(position["diagram"]["pieces"])


async def test_a_wrong_try_is_never_excused(school, monkeypatch):
    row = "eeeee,1r5r/p3kp2/4p2p/4P3/R4Pp1/6P1/P1P4P/4K2R b K - 2 25,b8b1 e1f2,500,75,90,100,pin,,"
    child, _ = await with_only(school, monkeypatch, row)
    await child.say("/puzzle pin")
    assert "Not Ke2 (king to e2). There is something stronger." in (await child.say("Ke2")).text


async def test_a_try_at_mate_in_one_is_told_what_it_lacks(school, monkeypatch):
    row = "ddddd,7k/R7/8/8/8/8/8/1R2K3 b - - 0 1,h8g8 b1b8,500,75,90,100,mate mateIn1,,"
    child, _ = await with_only(school, monkeypatch, row)
    await child.say("/puzzle mate")
    assert "gives no check" in (await child.say("Rb2")).text
    assert "not checkmate: the other side can answer K" in (await child.say("Ra8+")).text


async def test_a_blunder_comes_back_at_growing_gaps_until_mended(any_school):
    child = any_school.person()
    await child.say(f"/chess {BLUNDER} Ba6")
    days = []
    for day in range(14):
        answer = await child.say("/puzzle")
        if answer.one("puzzle")["source"] == "mistake":
            days.append(day)
            assert answer.one("puzzle")["fen"] == BLUNDER
            assert (await child.say("Nf3")).one("practised")["tags"] == ["puzzle", "own-mistake"]
        else:
            await child.tap("Solution")
        any_school.wait(days=1)
    assert days == [1, 4, 11]


async def test_the_same_blunder_does_not_solve_its_puzzle(school, child):
    await child.say(f"/chess {BLUNDER} Ba6")
    school.wait(days=1)
    await child.say("/puzzle")
    assert "bishop hanging" in (await child.say("Ba6")).text


async def test_what_staff_and_pushes_are_told(any_school):
    from bot.context import Turn, Work
    from bot.incoming import Incoming
    from bot.people import load

    child = any_school.person()
    await child.say(f"/chess {BLUNDER} Ba6")
    await child.say("resign")
    await solve(child, await child.say("/puzzle"))
    any_school.wait(days=1)
    incoming = Incoming(id="x", key=child.key, at=any_school.host.clock())
    turn = Turn(any_school.host, await load(any_school.db, child.key), incoming, None, Work())
    offers = any_school.host.registry.plugins["chess"].offers
    assert "One position from your own games" in (await offers[PUSH][0](turn))[0].text
    report = (await offers[REPORT][0](turn)).text
    assert "lost 1" in report and "1 puzzle, score 100%" in report and "hanging pieces (1)" in report
    records = [record async for record in offers[RECORDS][0](turn, [child.key, "tg:7"])]
    assert len(records) == 1 and "2. Ba6" in records[0].text
    assert [work.tag for work in await offers[ASSIGNABLE][0](turn)][:3] == ["puzzle", "mate", "capture"]


CLEAN = (HEADER + ROWS).encode()
SKIPPABLE = b"\x50\x2a\x4d\x18\x04\x00\x00\x00\x00\x00\x00\x00"


@pytest.mark.parametrize(
    "data",
    [
        zstd.compress(CLEAN),
        SKIPPABLE + zstd.compress(CLEAN[:99]) + SKIPPABLE + zstd.compress(CLEAN[99:]),
        ROWS.encode(),
        CLEAN.replace(b",", b";"),
        CLEAN.replace(b",", b"\t").replace(b"\n", b"\r\n"),
        CLEAN.replace(b"\n", b"\r"),
        CLEAN.decode().encode("utf-16"),
        b"\xef\xbb\xbfMy puzzles,,\n\n" + HEADER.upper().encode() + b",,,\n" + ROWS.encode() + b"\n\n",
        CLEAN.replace(b",1210,", b',"1,210",').replace(b",800,", b",800.0,"),
    ],
)
def test_a_file_as_people_save_it_reads_the_same(data):
    assert read(data) == read(CLEAN)
    assert [(row["id"], row["rating"], row["theme"]) for row in read(data)[0]] == [
        ("aaaaa", 1210, "mate"),
        ("bbbbb", 800, "fork"),
    ]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "not Lichess's"),
        (b"front,back\ncat,gato\n", "not Lichess's"),
        (b"PuzzleId,FEN,Moves\n", "no column rating"),
        (zstd.compress(CLEAN)[:-9], "cut short"),
        (zstd.compress(CLEAN) + b"not a frame", "damaged"),
        (zstd.compress(b"a" * 10_000_000), "longer than"),
    ],
)
def test_a_bad_file_names_its_cause(data, cause):
    with pytest.raises(BadFile, match=cause):
        read(data)


def test_bad_rows_are_skipped_by_line():
    rows, skipped = read(CLEAN.replace(b"1210", b"hard") + b"ddddd,8/8 w,e2e4 e7e5,900\n")
    assert [row["id"] for row in rows] == ["bbbbb"] and [line for line, _ in skipped] == [2, 4]


async def test_an_unsound_imported_puzzle_is_never_set(school, monkeypatch):
    child, _ = await with_only(
        school,
        monkeypatch,
        ROWS.splitlines(True)[1]
        + ROWS.splitlines()[1].replace("bbbbb", "zzzzz").replace("h7h6", "h7h3").replace("800", "500"),
    )
    assert (await child.say("/puzzle fork")).one("puzzle")["id"] == "bbbbb"


def test_the_command_imports_lichesss_file_twice_without_doubling(tmp_path):
    packed = tmp_path / "puzzles.csv.zst"
    packed.write_bytes(zstd.compress(shared("data/chess/puzzles.csv").read_bytes()))
    for _ in range(2):
        done = tutorbot("puzzles", "import", packed, TUTORBOT_DATA_DIR=tmp_path / "data")
        assert "imported: 20,001. Rows skipped: 0. Imported puzzles in all: 20,001" in done.stdout, done.stderr
        assert "100%" in done.stderr
