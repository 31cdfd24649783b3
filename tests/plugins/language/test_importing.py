import json
import zipfile
from functools import partial

import openpyxl
import pytest

from plugins.language.base import plugin
from tests.plugins.language.pupil import ANIMALS, Pupil, deck_file
from tests.support.process import tutorbot


async def test_an_admins_deck_is_everyones_and_a_students_is_private(any_school, tmp_path):
    ana, leo = any_school.person(42), any_school.person(43)
    report = await any_school.admin.upload(deck_file(tmp_path, ANIMALS), "/import")
    assert "animals: 6 cards" in report.text
    assert "dog — cachorro" in report.text
    pupil = Pupil(leo, ANIMALS)
    assert "private" not in (await pupil.finish("/learn Animals")).one("practised")["tags"]

    await ana.upload(deck_file(tmp_path, {"secret": "segredo"}, "diary.txt"))
    start = ana.buttons[0]["data"]
    await ana.say("/test diary")
    assert "private" in (await ana.say("segredo")).one("practised")["tags"]
    for other in (leo, any_school.admin):
        assert "can't find" in (await other.say("/learn diary")).text
        for tool in ("learn_deck", "deck_open", "deck_export", "deck_delete"):
            assert "no longer here" in (await other.press(start.replace("learn_deck", tool))).text


async def test_a_student_cannot_change_the_schools_deck(school, tmp_path):
    await school.admin.upload(deck_file(tmp_path, ANIMALS))
    id = school.admin.buttons[0]["data"].partition(":")[2]
    await school.person().upload(deck_file(tmp_path, {"x": "y"}))
    assert "no longer works" in (await school.person().press(f"deck_delete:{id}:True")).text
    assert (await school.person(43).say("/test animals")).one("exercise")["prompt"] == "dog"


async def test_a_second_import_updates_the_deck_and_keeps_progress(any_school, tmp_path):
    await any_school.admin.upload(deck_file(tmp_path, ANIMALS))
    pupil = Pupil(any_school.person(), ANIMALS)
    await pupil.finish("/test animals")
    await pupil.say("/test animals")
    changed = {"duck": "pato", "Dog.": "cão", "cow": "vaca"}
    assert (
        "New: 1 · Already there: 2 · Taken out: 4" in (await any_school.admin.upload(deck_file(tmp_path, changed))).text
    )
    assert (await pupil.finish()).one("lesson_finished")["total"] == 2
    assert await any_school.db.value("SELECT count(*) FROM language_cards") == 3

    any_school.wait(days=30)
    pupil = Pupil(pupil.person, changed)
    assert "New today:\nduck — pato\n\n" in (await pupil.say("/learn animals")).text
    assert (await pupil.finish()).one("lesson_finished")["total"] == 4


async def test_a_deck_of_several_chunks_keeps_its_order_and_is_cleared_away_whole(any_school, tmp_path):
    pairs = {f"word {n}": f"palavra {n}" for n in range(4321)}
    for _ in range(2):
        await any_school.admin.upload(deck_file(tmp_path, pairs))
    assert await any_school.db.value("SELECT count(*) FROM language_cards") == len(pairs)
    await any_school.admin.press(any_school.admin.buttons[0]["data"].replace("learn_deck", "deck_export"))
    rows = next((tmp_path / "files").rglob("*animals.csv")).read_text().splitlines()[1:]
    assert rows == [f'"{front}","{back}",""' for front, back in pairs.items()]


async def test_pasted_lines_add_to_a_deck(school):
    ana = school.person()
    assert "paste a list" in (await ana.say("/import")).text
    assert (await ana.say("Unit 3: Pets\ndog - cão\ncat – gato")).one("deck_imported")["name"] == "Unit 3: Pets"
    await ana.say("/import unit 3 pets")
    assert (await ana.say("fish - peixe\ndog - cachorro")).one("deck_imported")["cards"] == 3
    await ana.say("/test pets")
    assert (await ana.say("cachorro")).one("exercise_graded")["result"] == "right"


async def test_a_units_heading_after_the_command_names_the_deck_to_come(school):
    ana = school.person()
    assert "paste a list" in (await ana.say("/import Unit 3: Animals")).text
    assert (await ana.say("dog - cão")).one("deck_imported")["name"] == "Unit 3: Animals"
    assert (await ana.say("/import cat: gato")).one("deck_imported")["cards"] == 1


async def test_unclear_columns_are_asked_about(school, tmp_path):
    (tmp_path / "three.csv").write_text("dog,perro,cão\ncat,gato,gato\n")
    ana = school.person(lang="pt")
    assert "várias colunas" in (await ana.upload(tmp_path / "three.csv")).text
    await ana.tap("Coluna 3: cão")
    assert "cão — dog" in (await ana.tap("Coluna 1: dog")).text


async def test_every_skipped_row_is_reported(school, tmp_path):
    (tmp_path / "gaps.csv").write_text("".join(f"a{n},b\nc{n},\n" for n in range(12)))
    report = await school.person().upload(tmp_path / "gaps.csv")
    assert "12 rows were skipped:\nRow 2: no translation (c0)" in report.text
    (listing,) = (tmp_path / "files").rglob("*skipped.txt")
    assert len(listing.read_text().splitlines()) == 12


async def test_repeats_come_last_in_the_report_and_hide_no_fault(school, tmp_path):
    (tmp_path / "uses.csv").write_text("word,translation,example\n" + "dog,cão,A long example\n" * 30 + "cat,,\n")
    report = await school.person().upload(tmp_path / "uses.csv")
    assert "skipped:\nRow 32: no translation (cat)\nRow 3: " in report.text
    assert report.text.count("(dog | cão)") == 4


async def test_a_pasted_line_is_reported_by_its_place_in_the_message(school):
    assert "Row 3: no translation (fish)" in (await school.person().say("/import Pets\ndog - cão\nfish")).text


async def test_a_bad_file_gets_its_cause_and_leaves_the_deck_as_it_was(school, tmp_path):
    await school.admin.upload(deck_file(tmp_path, ANIMALS))
    for far in ("XFD5000", "XFD1048576"):
        book = openpyxl.Workbook()
        book.active["A1"] = book.active[far] = "x"
        book.save(tmp_path / "animals.xlsx")
        assert "too much memory" in (await school.admin.upload(tmp_path / "animals.xlsx")).text
    with zipfile.ZipFile(tmp_path / "animals.apkg", "w") as package:
        package.writestr("collection.anki21b", "not zstd")
    assert "damaged" in (await school.admin.upload(tmp_path / "animals.apkg")).text
    assert await school.db.value("SELECT count(*) FROM language_cards") == len(ANIMALS)


async def test_a_private_deck_can_be_exported_and_deleted_without_trace(any_school, tmp_path):
    ana = any_school.person()
    await ana.upload(deck_file(tmp_path, ANIMALS))
    await ana.say("/test animals")
    await ana.say("au au")
    await ana.tap("My answer was right")
    await ana.say("/decks")
    await ana.tap("animals")
    await ana.tap("Export")
    assert '"dog","cachorro"' in next((tmp_path / "files").rglob("*animals.csv")).read_text()
    await ana.tap("Delete")
    assert "is deleted" in (await ana.tap("Delete")).text
    assert "animals" not in str((await ana.tap("decks")).buttons)
    assert "no longer here" in (await ana.say("gato")).text
    for table in plugin.personal:
        assert not await any_school.db.all(f"SELECT * FROM {table}"), table


@pytest.fixture
def deck(tmp_path):
    return partial(tutorbot, "deck", TUTORBOT_DATA_DIR=tmp_path / "data")


def test_the_command_line_checks_imports_and_round_trips(deck, tmp_path):
    text = (
        'front;back;note\n=1+1;-dois;\n"say ""hi""";"a\nb";a note\nbig;grande;\nbig;\'+enorme;\nfront;back;note\nx;;\n'
    )
    (tmp_path / "in.csv").write_text(text)
    checked = deck("check", "in.csv")
    assert [json.loads(line) for line in checked.stdout.splitlines()] == [
        {"front": "=1+1", "back": "-dois"},
        {"front": 'say "hi"', "back": "a\nb", "note": "a note"},
        {"front": "big", "back": "grande", "alternatives": ["+enorme"]},
    ]
    assert "Row 8: no translation" in checked.stderr
    assert not (tmp_path / "data").exists()
    assert "in: 3 cards" in deck("import", "in.csv").stdout
    assert deck("export", "in", "out.csv").returncode == 0
    assert '"\'=1+1"' in (tmp_path / "out.csv").read_text()
    assert deck("check", "out.csv").stdout == checked.stdout


def test_the_command_line_says_how_to_choose_columns(deck, tmp_path):
    (tmp_path / "in.csv").write_text("dog,perro,cão\n")
    unclear = deck("check", "in.csv")
    assert (unclear.returncode, unclear.stdout) == (1, "")
    assert "--front N --back N" in unclear.stderr
    assert json.loads(deck("check", "in.csv", "--front", "3", "--back", "1").stdout) == {"front": "cão", "back": "dog"}


async def test_a_file_whose_rows_are_all_skipped_says_why(school, tmp_path):
    (path := tmp_path / "long.csv").write_text("a," + "b" * 2000)
    assert "Row 1: over 1,000 characters" in (await school.admin.upload(path)).text
