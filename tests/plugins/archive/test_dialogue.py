import asyncio
import json
from datetime import date
from pathlib import Path

import openpyxl
import pytest
from aiohttp import web

from bot.api import TIDY, Record, Role, statement
from bot.channels.local import Recorder
from bot.incoming import Incoming
from plugins.archive import plugin
from plugins.archive.engine import calls
from tests.plugins.archive.school import enrol, offering
from tests.plugins.archive.scripted import config, repl
from tests.plugins.archive.test_readers import pdf
from tests.support.model import Model
from tests.support.process import UNPACED, running

TEACHER, OTHER, ANA, BRUNO, CAIO, DORA = 700010, 700020, 700011, 700012, 700013, 700021
RECORDS = [
    Record(f"tg:{id}:1", type, title, date(2026, 3, day), f"tg:{id}", text, words)
    for id, type, title, day, text, words in [
        (ANA, "lesson", "Past simple", 2, "Missed the past of go.", "I goed to Bruno's house <b>yesterday</b>."),
        (BRUNO, "lesson", "Past simple", 3, "Missed the past of buy.", "I buyed a secret hamster."),
        (CAIO, "game", "Club night", 4, "Hung the queen on move 9.", "my chess diary"),
        (DORA, "lesson", "Articles", 5, "Missed an article.", "a apple"),
    ]
]
FIND = """\
docs = [d for d in context if d["type"] == "lesson"]
llm_query_batched("Read", docs)
rows = [{"who": d["title"].split(":")[0], "doc": d["id"], "quote": d["text"].splitlines()[-1]} for d in docs]
FINAL({"summary": "Two of them slip.", "rows": rows + [{"who": "Nobody", "doc": docs[0]["id"], "quote": "made up"}]})"""


class Provider(Model):
    """The root always sends `code`, and sub-calls wait for `go`."""

    def __init__(self):
        super().__init__(self.respond)
        self.code, self.reading, self.go = FIND, asyncio.Event(), asyncio.Event()
        self.go.set()

    async def respond(self, body):
        if body["model"] != "reader":
            return repl(self.code)
        self.reading.set()
        await self.go.wait()
        return "ok"


@pytest.fixture
async def provider():
    async with Provider() as server:
        yield server


@pytest.fixture
async def school(make_school, provider):
    return await populated(make_school, provider)


@pytest.fixture
async def any_school(make_school, provider, database_url):
    return await populated(make_school, provider, TUTORBOT_DATABASE_URL=database_url)


async def populated(make_school, provider, **variables):
    sample = offering(lambda keys: [record for record in RECORDS if record.learner in keys])
    school = await make_school(model=provider, plugins=[sample], config=config(uploads_mib=1), **variables)
    school.marta = await enrol(school, TEACHER, "Marta Reis", role=Role.TEACHER)
    school.otto = await enrol(school, OTHER, "Otto Lima", role=Role.TEACHER, language="pt")
    school.ana = await enrol(school, ANA, "Ana Souza", teacher=TEACHER)
    await enrol(school, BRUNO, "Bruno Prado", teacher=TEACHER, consent=0)
    await enrol(school, CAIO, "Caio Nunes", teacher=TEACHER, children=1)
    await enrol(school, DORA, "Dora Telles", teacher=OTHER)
    return school


async def paused(school, provider):
    """A question that is waiting on its sub-calls."""
    provider.go.clear()
    asking = asyncio.create_task(school.marta.say("/ask Who slips?"))
    await provider.reading.wait()
    return asking


async def saved_rows(school):
    tables = ["archive_questions", "archive_subjects", "archive_parts"]
    return sum([await school.db.value(f"SELECT COUNT(*) FROM {table}") for table in tables])


async def forget(person):
    await person.press((await person.say("/forget")).buttons[0]["data"])


def attached(answer):
    return Path(answer["messages"][-1]["file"])


async def test_a_teacher_gets_names_and_checked_evidence(any_school):
    marta = any_school.marta
    answer = await marta.say("/ask Who slips?")
    text, buttons = answer.text, {button["label"]: button["data"] for button in answer.buttons}
    assert "1. ✅ Ana Souza\n   “I goed to Bruno's house <b>yesterday</b>.”\n   Ana Souza · Past simple · 2026" in text
    assert "3. ⚠️ Nobody\n   “made up”" in text and "this quote is not in that document" in text
    assert "documents: 2 of 3." in text and "no model read: 4 of 6 (enrolments: 3, game: 1)" in text
    assert "What 2 students wrote" in text
    assert "3 model calls · cost 0.00" in text

    assert (await marta.tap("📄 1")).text == (
        "Row 1 of 3 · ✅ quote found\nAna Souza\nAna Souza · Past simple · 2026-03-02\n\n"
        "Missed the past of go.\nIn their own words:\nI goed to Bruno's house <b>yesterday</b>."
    )
    assert "Row 2 of 3" in (await marta.tap("▶")).text
    assert "• Caio Nunes · Club night" in (await marta.press(buttons["📭 Not read"])).text
    tree = (await marta.press(buttons["🧮 Calls and cost"])).text
    assert "Level 1: 2 calls" in tree and "   Reading 2 · reader" in tree
    assert FIND in json.loads(attached(await marta.tap("trace")).read_bytes())["tree"][0]["reply"]


async def test_the_model_sees_no_name_no_id_no_other_class_and_no_words_without_consent(school, provider, tmp_path):
    (notes := tmp_path / "ana_souza.md").write_text("Marta met BRUNO PRADO (700012) about Caio.")
    await school.marta.upload(notes)
    provider.code = "llm_query_batched([str(d) for d in context])\nFINAL('done')"
    await school.marta.say("/ask how is ana doing?")
    heard = json.dumps(provider.requests)
    for private in ["ana ", "souza", "bruno", "prado", "caio", "marta", "7000", "hamster", "diary", "article", "apple"]:
        assert private not in heard.lower()
    for shared in ["how is Student_K001 doing", "I goed to Student_K002", "past of buy", "Staff_K004 met Student_K002"]:
        assert shared in heard


async def test_namesakes_come_back_with_their_ids(school, provider):
    await enrol(school, 700014, "Ana souza", teacher=TEACHER)
    provider.code = "FINAL([d['title'].split(':')[0] for d in context if d['type'] == 'enrolment'])"
    answer = (await school.marta.say("/ask Who?")).text
    assert "• Ana Souza (700011)\n• Bruno Prado\n• Caio Nunes\n• Ana souza (700014)" in answer


async def test_a_real_lesson_reaches_the_archive_as_a_log(any_school, provider):
    graded = []
    answer = await any_school.ana.say("/learn")
    while len(graded) < 2:
        answer = await any_school.ana.press(answer.buttons[0]["data"])
        graded += [event["quality"] for event in answer.all("practised")]
    provider.code = "FINAL([d['text'] for d in context if d['type'] == 'lesson_log'])"
    counts = f"graded 2, full marks {graded.count(1)}, under half marks {graded.count(0)}"
    assert f"2027-01-05 language: {counts}" in (await any_school.marta.say("/ask Who studied?")).text
    assert "language:" not in (await any_school.otto.say("/ask Quem estudou?")).text


async def test_a_student_with_no_work_is_in_the_archive_with_the_askers_classes_only(any_school, provider):
    await enrol(any_school, 700014, "Eva Brito", teacher=TEACHER)
    await enrol(any_school, 700014, "Eva Brito", teacher=OTHER, version=1)
    provider.code = "FINAL([d['title'] + d['text'].partition('\\n')[2] for d in context if d['type'] == 'enrolment'])"
    assert (
        f"• Eva Brito: EnrolmentIn class class-{TEACHER % 100}-0\n\n" in (await any_school.marta.say("/ask Who?")).text
    )


async def test_an_admin_sees_every_class_but_not_a_teachers_uploads(school, provider, tmp_path):
    (notes := tmp_path / "notes.md").write_text("Private notes.")
    await school.marta.upload(notes)
    head = await enrol(school, 1, "Head")
    provider.code = "FINAL(sorted(d['id'] for d in context if d['type'] != 'enrolment'))"
    assert "?\n\n• game-1\n• lesson-1\n• lesson-2\n• lesson-3\n\n" in (await head.say("/ask What?")).text


async def test_students_other_teachers_and_http_get_nothing(school, provider):
    buttons = (await school.marta.say("/ask Who slips?")).buttons
    calls_made, heard = len(provider.requests), Recorder()
    presses = [{"press": button["data"]} for button in buttons]
    attempts = [(OTHER, "telegram", sent) for sent in presses] + [
        (id, profile, sent)
        for id, profile in [(ANA, "telegram"), (TEACHER, "api_server")]
        for sent in [*presses, {"text": "/ask Who slips?"}]
    ]
    for number, (id, profile, sent) in enumerate(attempts):
        incoming = Incoming(id=str(number), key=f"tg:{id}", at=school.host.clock(), profile=profile, **sent)
        await school.tutor.handle(incoming, heard)
    said = " ".join(message.card.text for message in heard.messages)
    assert len(heard.messages) >= len(attempts) and len(provider.requests) == calls_made
    assert not any(word in said for word in ("goed", "buy", "Caio", "tokens", "made up"))


async def test_ask_alone_explains_and_takes_the_next_message_after_consent(school, provider):
    await school.db.commit(statement("UPDATE learners SET consent = NULL"))
    assert "For example" in (await school.marta.say("/ask")).text
    yes = (await school.marta.say("Who slips?")).buttons[0]
    assert not provider.requests
    assert "Two of them slip." in (await school.marta.press(yes["data"])).text


async def test_cancel_stops_a_question_and_leaves_nothing(any_school, provider):
    school, asking = any_school, await paused(any_school, provider)
    busy = await school.marta.say("/ask Another?")
    assert "still on your last" in busy.text
    await school.otto.press(busy.buttons[0]["data"])
    assert not asking.done() and await saved_rows(school)
    assert "Cancelled" in (await school.marta.tap("Cancel")).text
    assert "slip" not in (await asking).text and not await saved_rows(school)
    provider.go.set()
    assert "Two of them slip." in (await school.marta.say("/ask Again?")).text


async def test_erasing_a_learner_erases_the_answers_that_could_see_them(any_school):
    school = any_school
    await asyncio.gather(school.marta.say("/ask Who slips?"), school.otto.say("/ask Quem erra?"))
    assert await school.db.one("SELECT 1 FROM archive_parts WHERE kind = 'trace' AND body LIKE '%goed%'")
    await forget(school.ana)
    assert "no longer saved" in (await school.marta.tap("📄 1")).text
    assert "Linha 1 de 2" in (await school.otto.tap("📄 1")).text
    assert not [body for body in await school.db.column("SELECT body FROM archive_parts") if "goed" in body]


async def test_forgetting_leaves_no_byte_of_a_trace_or_an_upload_in_the_volume(school, tmp_path):
    def volume():
        return b"".join(path.read_bytes() for path in school.host.settings.data_dir.rglob("*") if path.is_file())

    (notes := tmp_path / "notes.md").write_text("A private remark.")
    await school.marta.upload(notes)
    await school.marta.say("/ask Who slips?")
    assert b"I goed" in volume() and b"private remark" in volume()
    await forget(school.ana)
    await forget(school.marta)
    async with asyncio.timeout(30):  # The write-ahead log is emptied in the background.
        while any(word in volume() for word in (b"I goed", b"private remark", b"Who slips")):
            await asyncio.sleep(0.05)


@pytest.mark.parametrize("finishes", [True, False])
async def test_erasure_during_a_question_drops_it(school, provider, finishes):
    asking = await paused(school, provider)
    await forget(school.ana)
    if finishes:
        provider.go.set()
    assert "dropped that search" in (await asking).text and not await saved_rows(school)


async def test_answers_expire(school):
    await school.marta.say("/ask Who slips?")
    school.wait(days=31)
    assert "kept for 30 days" in (await school.marta.tap("📄 1")).text
    for tidy in plugin.offers[TIDY]:
        await tidy(school.host)
    assert not await saved_rows(school)


async def test_a_long_table_comes_whole_as_a_spreadsheet_of_text(school, provider):
    provider.code = """
rows = [{"n": n, "note": "=1+1", "doc": "lesson-1", "quote": "past of go"} for n in range(1200)]
rows[-1]["note"] = "x" * 70000
FINAL({"Student_K001": rows})"""
    answer = await school.marta.say("/ask List them")
    assert "All 1,200 rows are in the file" in answer.text and len(answer.text) < 4096
    header, *rows = openpyxl.load_workbook(attached(answer)).active.iter_rows()
    assert [cell.value for cell in header[:7]] == ["#", "Group", "n", "note", "Quote", "Document", "Check"]
    assert [row[2].value for row in rows] == list(range(1200))
    assert (rows[0][1].value, rows[0][3].value, rows[0][3].data_type) == ("Ana Souza", "=1+1", "s")
    assert sum(cell.value.count("x") for cell in (rows[-1][3], *rows[-1][7:])) == 70000
    first = next(button["data"] for button in answer.buttons if button["label"] == "📄 1")
    assert "Row 1,200 of 1,200" in (await school.marta.press(first + "200")).text


async def test_long_prose_comes_whole_as_a_file_and_is_marked_unchecked(school, provider):
    provider.code = "FINAL('word ' * 3000 + chr(0) + 'end')"
    answer = await school.marta.say("/ask Tell me")
    assert attached(answer).read_text() == "word " * 3000 + "end" and "nothing in it was checked" in answer.text


@pytest.mark.parametrize(("status", "tries"), [(401, 1), (429, 3), (503, 3)])
async def test_a_failing_provider_gets_a_plain_message(school, provider, monkeypatch, status, tries):
    monkeypatch.setattr(calls, "RETRY_AFTER", (0, 0))
    provider.reply = lambda _: web.Response(status=status)
    assert f"the model did not reply (HTTP {status}" in (await school.marta.say("/ask Who?")).text
    assert len(provider.requests) == tries
    provider.reply = provider.respond
    assert "🗂 Who?\n\nTwo of them slip." in (await school.marta.tap("Try again")).text


async def test_a_long_list_of_calls_goes_into_a_file(school, provider):
    provider.code = "1 / 0"
    assert "ran out of steps" in (await school.marta.say("/ask Who?")).text
    answer = await school.marta.tap("Calls and cost")
    assert len(answer.text) < 600 and attached(answer).read_text("utf-8").count("ZeroDivisionError") == 21


async def test_the_schools_daily_budget_binds(make_school, provider):
    sample = offering(lambda keys: RECORDS[:1])
    school = await make_school(model=provider, plugins=[sample], config={"model": {"school_daily_tokens": 10}})
    await enrol(school, ANA, "Ana")
    assert "budget for today is used up" in (await (await enrol(school, 1, "Head")).say("/ask Who?")).text
    assert not provider.requests


@pytest.fixture
async def crowded(make_school, provider, database_url):
    """Two classes of 20, whose records fit one question only apart. `asked` has each key whose records were read."""
    asked = []

    def records(keys):
        asked.extend(keys)
        return [Record(key, "lesson", "Essay", date(2026, 3, 2), key, "word " * 8000) for key in keys if key != "tg:1"]

    settings = {"plugins": [offering(records)], "config": config(archive_mib=1), "TUTORBOT_DATABASE_URL": database_url}
    school = await make_school(model=provider, **settings)
    school.head, school.asked = await enrol(school, 1, "Head"), asked
    for number in range(40):
        name = {0: "Ana Souza", 1: "Ana", 3: "Quitéria"}.get(number, "Pupil")
        await enrol(school, 800_000 + number, name, teacher=(TEACHER, OTHER)[number % 2])
    provider.code = "llm_query('Read', context[-1])\nFINAL(f'{len(context)} documents')"
    return school


async def test_a_question_too_large_is_asked_again_of_one_class(crowded, provider, tmp_path):
    (notes := tmp_path / "notes.md").write_text("Ana helped quiteria (800003).")
    await crowded.head.upload(notes)
    refusal = await crowded.head.say("/ask Who helps?")
    assert "over 1 MB" in refusal.text and not provider.requests
    assert "No class has that" in (await crowded.head.say("Year 9")).text
    assert "over 1 MB" in (await crowded.head.say("CLASS")).text
    answer = (await crowded.head.say("class-10")).text
    assert "Who helps?\n\n41 documents" in answer and "only the class class-10-0 was searched" in answer
    assert "Student_K001 helped Name_K00022 (Name_K00023)." in json.dumps(provider.requests)
    answer = (await crowded.head.press(refusal.buttons[-2]["data"])).text
    assert "1 documents" in answer and "Only your documents" in answer
    teacher = await enrol(crowded, OTHER, "Otto", role=Role.TEACHER)
    for button in refusal.buttons[:-1]:
        assert "documents" not in (await teacher.press(button["data"])).text


async def test_a_question_too_large_can_be_left_for_another(crowded):
    await crowded.head.say("/ask Who helps?")
    await crowded.head.tap("another question")
    await crowded.head.say("Who is late?")
    assert "🗂 Who is late?" in (await crowded.head.tap("class-10")).text


async def test_a_long_list_of_unread_documents_comes_whole_and_plain_in_a_file(crowded, monkeypatch):
    monkeypatch.setattr("plugins.archive.chat.browsing.SLICE", 7)
    await crowded.head.say("/ask Who helps?")
    await crowded.head.tap("class-10")
    heading, *lines = attached(await crowded.head.tap("Not read")).read_text().splitlines()
    assert heading == "No model read these"
    assert len(lines) == 39 and all(line.startswith("• ") for line in lines)


async def test_a_sample_is_enough_to_refuse_but_refuses_nothing_that_fits(crowded, monkeypatch):
    monkeypatch.setattr("plugins.archive.sources.school.SAMPLE", 10)
    await crowded.head.say("/ask Who helps?")
    crowded.asked.clear()
    await crowded.head.say("class")
    assert len(crowded.asked) == 10
    assert "40 documents" in (await crowded.head.tap("class-10")).text


async def test_an_empty_archive_costs_nothing(school, provider):
    newcomer = await enrol(school, 30, "New", role=Role.TEACHER)
    assert "nothing to search yet" in (await newcomer.say("/ask Who?")).text
    assert not provider.requests and not await saved_rows(school)


async def test_documents_are_added_listed_and_removed(any_school, provider, tmp_path):
    marta = any_school.marta

    async def upload(name, data, caption=None):
        (path := tmp_path / name).write_bytes(data)
        return (await marta.upload(path, caption)).text

    assert "Added plan.pdf" in await upload("plan.pdf", pdf("Revisão on Friday"))
    assert "already have this document, as plan.pdf" in await upload("copy.txt", "Revisão on Friday".encode("cp1252"))
    assert "save it as PDF" in await upload("essay.docx", b"PK")
    assert "You have" not in (await marta.say("Hello")).text
    provider.code = "FINAL([{'doc': 'csv-1', 'quote': 'Student_K001;7'}, {'doc': 'pdf-1', 'quote': 'Revisão'}])"
    answer = await upload("marks 2026-05-04.csv", b"name;mark\r\nana;7\r\n", "/ask Marks?")
    assert "“ana;7”\n   marks 2026-05-04.csv\n" in answer and "2 of 2" in answer

    assert "You have 2 documents" in (await marta.say("/archive")).text
    await any_school.otto.press((await marta.tap("🗑 2")).buttons[0]["data"])
    assert (await marta.tap("Remove")).text == "Removed plan.pdf."
    assert await any_school.db.column("SELECT type FROM archive_documents") == ["csv"]


@pytest.mark.parametrize("command", ["/ask", "/archive"])
async def test_a_file_and_then_a_question_follow_either_command(school, provider, tmp_path, command):
    (notes := tmp_path / "notes.txt").write_text("Revise on Friday.")
    provider.code = "FINAL([{'doc': 'text-1', 'quote': 'on Friday'}])"
    await school.marta.say(command)
    assert "Added notes.txt" in (await school.marta.upload(notes)).text
    assert "1 of 1" in (await school.marta.say("When do we revise?")).text
    assert "For example" in (await school.marta.tap("Ask another")).text


@pytest.mark.parametrize(("caption", "asked"), [("When do we revise?", True), ("My notes", False)])
async def test_a_caption_is_asked_only_if_it_is_a_question(school, provider, tmp_path, caption, asked):
    (notes := tmp_path / "notes.md").write_text("Revise on Friday.")
    assert "Added notes.md" in (await school.marta.upload(notes, caption)).text
    assert bool(provider.requests) == asked


@pytest.mark.parametrize(
    ("name", "data", "reason"),
    [
        ("scan.pdf", pdf(""), "only pictures"),
        ("a.md", b"a " * 600_000, "pass 1 MB"),
        ("a.md", b"a " * 1_100_000, "large"),
    ],
    ids=["scan", "quota", "size"],
)
async def test_a_document_that_cannot_be_added_says_why(school, tmp_path, name, data, reason):
    (tmp_path / name).write_bytes(data)
    assert reason in (await school.marta.upload(tmp_path / name)).text
    assert not await school.db.all("SELECT id FROM archive_documents")


async def test_in_telegram_progress_is_one_message_and_a_restart_resumes(tmp_path, telegram, provider):
    (notes := tmp_path / "notes.md").write_text("Revise the past tense on Friday.")
    provider.code = "llm_query('Read', context)\nFINAL([{'doc': 'markdown-1', 'quote': 'on Friday'}] * 11)"
    provider.go.clear()
    telegram.limits, head = False, telegram.user(1, name="Head")
    async with running(tmp_path, telegram, provider, config=config() | UNPACED):
        await head.upload(notes, until="Added")
        consent = await head.say("/ask When?", until="model")
        await head.tap(next(iter(consent.buttons)), until="Searching")
        count = len(head.seen)
        await telegram.until(lambda: "Readings done: 0 of 1" in head.seen[-1].text, topic=1)
        assert len(head.seen) == count and list(head.seen[-1].buttons) == ["✖ Cancel"]
    provider.go.set()
    async with running(tmp_path, telegram, provider, config=config() | UNPACED):
        await telegram.until(lambda: head.seen[-1].document, topic=1)
        assert "11 of 11" in head.seen[-2].text
        assert "Revise the past tense on Friday." in (await head.tap("📄 10", until="Row 10")).text
