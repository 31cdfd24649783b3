import csv
import io
import json
import sqlite3
import zipfile
from compression import zstd
from contextlib import closing
from datetime import time

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from plugins.language.decks.reading import read_deck
from plugins.language.decks.tables import (
    LARGEST_FILE,
    LARGEST_UNPACKED,
    MOST_ROWS,
    DeckError,
    UnclearColumnsError,
    tidy,
)
from plugins.language.decks.writing import EXPORT_HEADER, as_csv
from tests.support import SHARED

DECKS = SHARED / "data/decks"
PAIRS = [("at 7:30", "às 7:30"), ("Yes, please", "Sim; por favor"), ('Say "hi"', "Diga olá"), ("apple", "maçã")]


def pairs(data, chosen=None):
    reading = read_deck(data.encode() if isinstance(data, str) else data, chosen)
    return [(card.front, back) for card in reading.cards.values() for back in card.backs]


def cause(data):
    with pytest.raises(DeckError) as refusal:
        pairs(data)
    return refusal.value.cause


def zipped(members):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in members.items():
            archive.writestr(name, data)
    return packed.getvalue()


def collection(*notes, note_type=""):
    with closing(sqlite3.connect(":memory:")) as database:
        database.execute("CREATE TABLE notes (id INTEGER PRIMARY KEY, mid INTEGER DEFAULT 1, flds TEXT)")
        database.executemany("INSERT INTO notes (flds) VALUES (?)", [("\x1f".join(note),) for note in notes])
        database.executescript(note_type)
        return database.serialize()


def workbook(**sheets):
    book = openpyxl.Workbook()
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(saved := io.BytesIO())
    return saved.getvalue()


@pytest.mark.parametrize("separator", ",;\t|")
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(
    "top",
    [[], [["FRONT", " Back "]], [["Unit 3"], [], ["English", "Português"]], [["Class", "5B"], ["word", "tradução"]]],
)
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_a_file_gives_the_same_cards_however_it_was_saved(separator, encoding, top, end):
    text = io.StringIO()
    csv.writer(text, delimiter=separator, lineterminator=end).writerows([*top, *PAIRS[:2], ["", ""], [], *PAIRS[2:]])
    assert pairs(text.getvalue().encode(encoding)) == PAIRS


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        ("front,back\nat 7:30,às 7:30\ndeadline,prazo", [("at 7:30", "às 7:30"), ("deadline", "prazo")]),
        ("Front,Back\ndog,cão\nFRONT,BACK\ncat,gato", [("dog", "cão"), ("cat", "gato")]),
        ("#separator:tab;\n#html:false;\ndog;cão", [("dog", "cão")]),
        ("Animal,Tradução\ndog,cão", [("dog", "cão")]),
        ("front,back\nClass 1,Mammals", [("Class 1", "Mammals")]),
        ("back,front\ncão,dog", [("dog", "cão")]),
        ("English,inglês\nword,palavra", [("English", "inglês"), ("word", "palavra")]),
        ("Swahili;Inglês\nmbwa;dog", [("mbwa", "dog")]),
        ("Source,Target\ndog,cão", [("dog", "cão")]),
        ('a,"x,y\nz,w"\nb,c', [("a", "x,y\nz,w"), ("b", "c")]),
        ("Teacher,Ana\nEnglish,Portuguese\ndog,cão", [("dog", "cão")]),
        ("er,he\nes,it", [("er", "he"), ("es", "it")]),
        ("hot,cold\nfront,back", [("hot", "cold"), ("front", "back")]),
        ("1,dog,cão\n2,cat,gato", [("dog", "cão"), ("cat", "gato")]),
        ("1,one\n2,two", [("1", "one"), ("2", "two")]),
        ("sep=;\na,b;c", [("a,b", "c")]),
        ("big - grande, largo\nsmall – pequeno, miúdo", [("big", "grande, largo"), ("small", "pequeno, miúdo")]),
        ("1. umbrella - guarda-chuva\n2. dog = cão", [("umbrella", "guarda-chuva"), ("dog", "cão")]),
        ("1 - dog - cão\n2- cat - gato", [("dog", "cão"), ("cat", "gato")]),
        ("1- dog: cão\n2- cat: gato", [("dog", "cão"), ("cat", "gato")]),
        ("1 - one\n21 - twenty-one", [("1", "one"), ("21", "twenty-one")]),
        ("a) dog - cão\nb) cat - gato", [("dog", "cão"), ("cat", "gato")]),
        ("dog - cão, cat - gato", [("dog", "cão"), ("cat", "gato")]),
        ("big - grande, largo; cat - gato;", [("big", "grande, largo"), ("cat", "gato")]),
        ("```csv\ndog,cão\n```", [("dog", "cão")]),
        ("```\n#separator:tab\n#tags column:3\ndog\tcão\tpets\n```\n", [("dog", "cão")]),
        (
            "Português,Inglês,gato,cat\nInglês,Português,dog,cão\nInglês,Português,word,palavra",
            [("cat", "gato"), ("dog", "cão"), ("word", "palavra")],
        ),
        ("English,Portuguese,Level,Unit\ndog,cão,A1,1", [("dog", "cão")]),
        ("dog: cão\nat 7:30: às 7:30", [("dog", "cão"), ("at 7:30", "às 7:30")]),
        ("dog,cão 👨‍💻 ✅", [("dog", "cão 👨‍💻 ✅")]),
        ("a < b,</b>", [("a < b", "</b>")]),
        ('"Hi." "Bye."\t"Oi." "Tchau."\n"No."\tNão.', [('"Hi." "Bye."', '"Oi." "Tchau."'), ('"No."', "Não.")]),
        ('a,"open\nb,c\nd,shut"', [("a", '"open'), ("b", "c"), ("d", 'shut"')]),
        ('a,"one\ntwo"\nb,c', [("a", "one\ntwo"), ("b", "c")]),
        ("| English | Português |\n|---|---|\n| dog | cão |", [("dog", "cão")]),
        ("#separator:Pipe\n#html:true\n#guid column:1\nx1|<b>a</b> &lt; b|c<br>d", [("a < b", "c\nd")]),
        (
            "#separator:tab\n#html:false\n<b>\tbold\nI {{c1::am::be}} here\t",
            [("<b>", "bold"), ("I […] (be) here", "am")],
        ),
        (
            "# My notes\n# Separator : Semicolon\n#match scope:deck\ndog;cão\n# a;b\ncat;gato",
            [("dog", "cão"), ("cat", "gato")],
        ),
        ("tags:animals\n#html:false\n#hashtag\tjogo da velha", [("#hashtag", "jogo da velha")]),
        ('#separator:Space\ndog "o cão"', [("dog", "o cão")]),
        ("#separator:tab\nYes, I {{c1::am}}", [("Yes, I […]", "am")]),
        ("I {{c1::am}}\t\nShe {{c1::is}}\t", [("I […]", "am"), ("She […]", "is")]),
        ("#deck:Animals\n<b>dog</b>;cão", [("dog", "cão")]),
        ("#html:false\ndog[sound:dog.mp3]\tcão", [("dog", "cão")]),
        ("dog[sound:dog.mp3]\t<div>cão</div>\tanimals", [("dog", "cão")]),
        ("#separator:comma\n#columns:Level,Back,Front\nA1,cão,dog", [("dog", "cão")]),
        ("#separator:tab\nNOTE1\t[sound:a.mp3]\tdog\tcão\nNOTE2\t\tcat\tgato", [("dog", "cão"), ("cat", "gato")]),
    ],
)
def test_text(text, cards):
    assert pairs(text) == cards


def test_a_table_of_the_names_of_languages_is_no_export_from_google_translate():
    assert pairs("inglês,English,a,b\nfrancês,French,c,d", (0, 1))[-1] == ("francês", "French")


@pytest.mark.parametrize(
    "top",
    [
        "Unit 3, Animals\n",
        "Vocabulary,Animals\n\n",
        "My words, all of them\n\n",
        "Professora,Ana\nTurma,5B\n,\n",
        "Escola Sol,2027\n\n",
    ],
)
def test_a_title_that_fills_two_cells_is_reported_and_is_no_card(top):
    reading = read_deck(f'{top}dog,cão\n"Yes, sir",Sim\nLição 4,Comida\napple,maçã\nat 7,às 7'.encode())
    assert list(reading.cards) == ["dog", "Yes, sir", "apple", "at 7"]
    assert (reading.skipped[0].place, reading.skipped[0].cause) == ("1", "title")


@pytest.mark.parametrize(
    "text",
    [
        "good morning,bom dia\n\ndog,cão\ncat,gato",
        "one,1\n\ntwo,2\nthree,3",
        "vocabulary,vocabulário\n\ndog,cão\ncat,gato",
        "dog, cão\ncat,gato\ncow,vaca",
        "dog, cão\n\ncat, gato\ncow, vaca",
        "Unit 4,Unidade quatro\nweek 2,2. Woche\ncow,vaca",
        "translation,tradução\ndog,cão\ncat,gato",
        "past,passado\ndog,cão\ncat,gato",
        "zero,nada\n1,um\n2,dois",
    ],
)
def test_a_card_is_not_taken_for_a_title(text):
    assert len(pairs(text)) == 3


@pytest.mark.parametrize("title", [[], [["Colégio Sol"]], [["Colégio Sol"], []]])
@pytest.mark.parametrize(
    "header",
    [["Nº", "Presente", "Passado", "Tradução"], ["Item", "Hoje", "Ontem", "Sentido"], ["", "Verb", "Past", ""]],
)
def test_a_header_in_a_teachers_own_words_is_no_card(title, header):
    data = workbook(One=[*title, header, [1, "go", "went", "ir"], [2, "eat", "ate", "comer"]])
    assert pairs(data, (1, 2)) == [("go", "went"), ("eat", "ate")]


def test_lists_side_by_side_are_all_read():
    rows = [["Inglês", "Português", None, "Inglês", "Português"], ["dog", "cão", None, "cat", "gato"], ["cow", "vaca"]]
    assert pairs(workbook(One=rows)) == [("dog", "cão"), ("cow", "vaca"), ("cat", "gato")]


def test_a_column_left_empty_is_not_replaced_by_another():
    assert cause("English,Português,Example\ndog,,The dog runs\ncat,,A cat") == "no-pairs"


def test_russian_in_its_windows_encoding():
    assert pairs("dog;собака\ncat;кошка\nhouse;дом".encode("cp1251"))[0] == ("dog", "собака")


def test_every_row_that_gives_no_card_is_accounted_for():
    lines = ["Unit 1", "front,back", "dog,cão", "cat,", ",gato", "dog,cão", "dog,cachorro", "a,b,c", "x,#N/A"]
    reading = read_deck("\n".join([*lines, "y," + "z" * 1001]).encode())
    assert [(int(row.place), row.cause) for row in reading.skipped] == [
        (1, "title"),
        (4, "no-back"),
        (5, "no-front"),
        (6, "repeat"),
        (8, "extra-cells"),
        (9, "formula"),
        (10, "too-long"),
    ]
    assert (reading.cards["dog"].backs, reading.merged) == (["cão", "cachorro"], 1)


@pytest.mark.parametrize("header", ["", "English,Spanish,Portuguese\n"])
def test_unclear_columns_are_asked_about(header):
    with pytest.raises(UnclearColumnsError) as question:
        pairs(header + "dog,perro,cão")
    assert [column.sample for column in question.value.candidates] == ["dog", "perro", "cão"]
    assert pairs(header + "dog,perro,cão", (2, 0)) == [("cão", "dog")]


def test_a_workbook_gives_what_was_typed_on_every_sheet_of_the_same_shape():
    header = ["Word", "Meaning"]
    data = workbook(About=[["By Ana"]], One=[header, [7, "sete"], [True, "verdade"]], Two=[header, [time(7, 30), "x"]])
    assert pairs(data) == [("7", "sete"), ("true", "verdade"), ("7:30", "x")]
    assert read_deck(data).skipped == [("About", "sheet", "")]


def test_a_sheet_under_other_words_for_the_same_sides_carries_on():
    data = workbook(
        One=[["Nº", "Palavra em inglês", "Tradução", "Exemplo"], [1, "dog", "cão", "A dog"], [2, "cat", "gato"]],
        Two=[["Inglês", "Português"], ["red", "vermelho"]],
        Reversed=[["Português", "Inglês"], ["azul", "blue"]],
        Spanish=[["Espanhol", "Português"], ["rojo", "vermelho"]],
    )
    assert pairs(data) == [("dog", "cão"), ("cat", "gato"), ("red", "vermelho")]
    assert [row.place for row in read_deck(data).skipped] == ["Reversed", "Spanish"]


def test_a_sheet_with_whole_lines_in_one_column():
    assert pairs(workbook(One=[["front;back"], ["dog;cão"], ["cat;gato"]])) == [("dog", "cão"), ("cat", "gato")]


def test_a_package_gives_its_newest_collection():
    notes = collection(("<i>dog</i>[sound:a.mp3]", "cão"), ("<img src=a.png>", "gato"))
    data = zipped({"collection.anki2": collection(("Please update", "x")), "collection.anki21b": zstd.compress(notes)})
    assert pairs(data) == [("dog", "cão")]
    assert [row.cause for row in read_deck(data).skipped] == ["media"]


@pytest.mark.parametrize(
    ("field", "text"),
    [
        ('<img src="x.png" alt="a > b">less<!-- x > y -->', "less"),
        ("a<style>p > b {color: red}</style> &amp;&nbsp;b", "a & b"),
        ("<ruby>猫<rp>(</rp><rt>ねこ</rt><rp>)</rp></ruby>", "猫 (ねこ)"),
        ("<table><tr><td>ave</td><td>pássaro</td></tr></table>", "ave\npássaro"),
        ("bird[anki:tts lang=en_US]bird[/anki:tts]", "bird"),
        ("1 < 2", "1 < 2"),
        ("a <b <!-- c<!-- <i>d</i> -->", "a <b <!-- c"),
    ],
)
def test_a_field_is_read_as_anki_shows_it(field, text):
    assert pairs(zipped({"collection.anki2": collection(("x", field))})) == [("x", text)]


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        ("I {{c1::am::be}}, she {{c2::is}}", [("I […] (be), she is", "am"), ("I am, she […]", "is")]),
        ("She {{c1::has}} been {{c1::working}}", [("She […] been […]", "has working")]),
        ("{{c1::It was {{c2::built}}}} here", [("[…] here", "It was built"), ("It was […] here", "built")]),
        ("{{c1,2::one}} and {{c2::two}}", [("[…] and two", "one"), ("[…] and […]", "one two")]),
        ("So {{c1::<b>{a}</b> }}", [("So […]", "{a}")]),
        ("{{c1::image-occlusion:rect:left=.1:top=.2}}", []),
    ],
)
def test_a_cloze_note_gives_a_card_for_each_number(text, cards):
    assert pairs(zipped({"collection.anki2": collection((text, "extra"), ("a", "b"))})) == [*cards, ("a", "b")]


@pytest.mark.parametrize("schema", ["old", "new"])
@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("{{ID}} {{#Audio}}{{Audio}}{{/Audio}} {{ furigana:Word }}", "{{Word}}<hr id=answer>{{Meaning}} {{Example}}"),
        ("{{Word}} {{hint:Example}} {{type:Meaning}}" + " " * 200, "{{FrontSide}} {{Example}}"),
    ],
)
def test_a_notes_sides_are_those_of_its_template(schema, question, answer):
    names = ["ID", "Audio", "Word", "Example", "Meaning"]
    model = {"flds": [{"name": name} for name in names], "tmpls": [{"qfmt": question, "afmt": answer}]}
    config = b"".join(
        bytes([key, len(text) & 127 | 128, len(text) >> 7]) + text.encode()
        for key, text in ((10, question), (18, answer))
    )
    fields = ", ".join(f"(1, {at}, '{name}')" for at, name in enumerate(names))
    note_type = {
        "old": f"CREATE TABLE col (models); INSERT INTO col VALUES ('{json.dumps({1: model})}')",
        "new": f"""CREATE TABLE fields (ntid, ord, name); INSERT INTO fields VALUES {fields};
            CREATE TABLE templates (ntid, ord, config); INSERT INTO templates VALUES (1, 0, x'{config.hex()}4001')""",
    }[schema]
    note = "7", "[sound:a.mp3]", "apple", "An apple a day", "maçã"
    data = zipped({"collection.anki21": collection(note, note_type=note_type)})
    assert pairs(data) == [("apple", "maçã")]
    assert pairs(data, (4, 3)) == [("maçã", "An apple a day")]


def test_refusals_name_their_cause():
    assert cause(b"") == cause(b"front,back\n") == "empty"
    assert cause("dog\ncat\nfish") == "no-pairs"
    assert cause(b"%PDF-1.4 a,b") == cause(b"\x89PNG\r\n\x1a\n" + bytes(range(256))) == "format"
    assert cause(zipped({"word/document.xml": ""})) == "format"
    assert cause(zipped({"collection.anki2": "no database"})) == cause(b"PK\x03\x04 cut short") == "damaged"
    assert cause(b"x" * (LARGEST_FILE + 1)) == "too-large"
    assert cause("a,b\n" * (MOST_ROWS + 100)) == "too-many-rows"
    assert cause(zipped({"collection.anki21b": zstd.compress(bytes(LARGEST_UNPACKED + 1))})) == "too-large-unpacked"


@settings(max_examples=300, derandomize=True, deadline=None)
@given(
    st.binary(max_size=60) | st.text('ab1 ,;\t"\n-#:|', max_size=60).map(str.encode),
    st.sampled_from([b"", b"#html:true\n"]),
)
def test_any_bytes_give_cards_or_a_clear_refusal(data, start):
    try:
        assert all(front and back for front, back in pairs(start + data))
    except (DeckError, UnclearColumnsError) as refusal:
        assert refusal.args


CELLS = st.text("abç1 ,;|\n\"'=-@#:", max_size=12).map(tidy).filter(lambda cell: any(map(str.isalnum, cell)))


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.dictionaries(CELLS, CELLS, min_size=1, max_size=4))
def test_an_export_imports_to_the_same_cards(cards):
    assert pairs(EXPORT_HEADER + as_csv((front, back, "") for front, back in cards.items())) == list(cards.items())


@pytest.mark.skipif(not DECKS.exists(), reason="the public data in ../shared is absent")
@pytest.mark.parametrize(
    ("name", "rows", "first"),
    [
        ("anki_legacy_anki2.apkg", 2, ("cat", "le chat")),
        ("anki_legacy_anki21.apkg", 5, ("Car", "Back for Car")),
        ("anki_new_zstd.apkg", 5, ("Car", "Back for Car")),
        ("anki_text_export_html.txt", 423, ("dasay", "die")),
        ("anki_text_export_two_fields.txt", 30, None),
        ("smartool_rus_eng_A1.csv", 1437, ("трамвай", "tram")),
        ("tatoeba_eng_por.tsv", 1000, ("There is a show tomorrow.", "Há um show amanhã")),
        ("tatoeba_eng_rus.tsv", 15000, ("I'm too short.", "Я слишком низкий.")),
        ("tatoeba_eng_spa.tsv", 15000, ("Hi.", "Hola.")),
        ("toefl_spell.tsv", 3000, ("writi", "writing")),
        ("vocabulary_spa_deu.xlsx", 437, ("agotado", "ausverkauft")),
    ],
)
def test_real_decks(name, rows, first):
    reading = read_deck((DECKS / name).read_bytes())
    assert len(reading.cards) + reading.merged + len(reading.skipped) == rows
    assert {row.cause for row in reading.skipped} <= {"repeat", "no-front", "no-back"}
    exported = as_csv((card.front, "\x1f".join(card.backs), card.note) for card in reading.cards.values())
    assert read_deck(EXPORT_HEADER + exported).cards == reading.cards
    card = next(iter(reading.cards.values()))
    assert first in (None, (card.front, card.backs[0]))
