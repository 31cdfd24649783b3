import io
import os
from datetime import date

import openpyxl
import pypdf
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pypdf.generic import DictionaryObject, NameObject, StreamObject

from plugins.archive.sources.readers import FILE_BYTES, Skipped, Unreadable, date_of, read_folder, text_of

TABLE = "aluno;nota;observação\nJoão;7,5;“não entregou” a lição\n"


def pdf(*pages, password=None):
    writer = pypdf.PdfWriter()
    font = {"/Type": "/Font", "/Subtype": "/Type1", "/BaseFont": "/Helvetica", "/Encoding": "/WinAnsiEncoding"}
    fonts = DictionaryObject(
        {NameObject("/F"): DictionaryObject({NameObject(k): NameObject(v) for k, v in font.items()})}
    )
    for text in pages:
        page, stream = writer.add_blank_page(600, 800), StreamObject()
        stream.set_data(b"BT /F 12 Tf 50 700 Td (%b) Tj ET" % text.encode("cp1252"))
        page[NameObject("/Resources")] = DictionaryObject({NameObject("/Font"): fonts})
        page.replace_contents(stream)
    if password:
        writer.encrypt(password)
    writer.write(out := io.BytesIO())
    return out.getvalue()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("text", [TABLE, "café", "Olá, você está bem?\n"])
def test_a_file_reads_the_same_however_it_was_saved(encoding, newline, text):
    assert text_of("Notas.CSV", text.replace("\n", newline).encode(encoding)) == text


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.text("abc ,.\n#|-éãçñЖя中😀“", min_size=1).filter(str.strip))
def test_utf8_is_never_taken_for_something_else(text):
    assert text_of("a.md", text.encode()) == text


def test_a_pdf_gives_every_page():
    assert text_of("a.pdf", pdf("Primeira lição", "Second page")) == "Primeira lição\n\nSecond page"


def test_a_spreadsheet_gives_its_visible_sheets_as_typed():
    book = openpyxl.Workbook()
    for row in (["Aluno", "Nota", "Dia"], [], ["Souza, Ana", 7, date(2026, 3, 4)]):
        book.active.append(row)
    book.create_sheet("Empty")
    (hidden := book.create_sheet("Hidden")).append(["secret"])
    hidden.sheet_state = "hidden"
    book.save(file := io.BytesIO())
    assert text_of("a.XLSX", file.getvalue()) == '# Sheet\nAluno,Nota,Dia\n"Souza, Ana",7,2026-03-04\n'


@pytest.mark.parametrize(
    ("name", "data", "reason"),
    [
        ("a.docx", b"PK", "format"),
        ("a.txt", b" \n", "empty"),
        ("a.txt", b"", "empty"),
        ("a.xlsx", b"PK\x03\x04 cut short", "damaged"),
        ("a.txt", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\1", "binary"),
        ("a.txt", b"x" * (FILE_BYTES + 1), "large"),
        ("a.pdf", pdf("words")[:200], "damaged"),
        ("a.pdf", pdf(""), "scan"),
        ("a.pdf", pdf("words", password="x"), "locked"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_unreadable_file_names_its_cause(name, data, reason):
    with pytest.raises(Unreadable, match=reason):
        text_of(name, data)


def test_only_an_unambiguous_date_is_taken():
    today = date(2026, 12, 1)
    assert date_of("2026-03-04-notes.md", "2026-05-06", today) == "2026-03-04"
    assert date_of("2026-13-45.md", "Minutes of 2026-05-06", today) == "2026-05-06"
    assert date_of("notes.md", "03/04/2026", today) == "2026-12-01"


def test_a_folder_gives_relative_paths_and_names_what_it_skipped(tmp_path):
    folder = tmp_path / "docs"
    for name in ["top.txt", "year/games/one.md", ".git/config.txt", "photo.jpg", "../outside.txt"]:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text("words")
    (folder / "link.txt").symlink_to(tmp_path / "outside.txt")
    os.mkfifo(folder / "pipe.txt")
    *skipped, top, game = read_folder(folder)
    assert skipped == [Skipped("link.txt", "link"), Skipped("photo.jpg", "format"), Skipped("pipe.txt", "access")]
    assert (top.id, top.type, game.id, game.type, game.title) == (
        "top.txt",
        "text",
        "year/games/one.md",
        "games",
        "one",
    )
