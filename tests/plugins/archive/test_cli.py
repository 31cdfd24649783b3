import asyncio
import json

import pytest
from aiohttp import web

from tests.plugins.archive.scripted import Auditor, config, repl
from tests.support import process
from tests.support.model import Model
from tests.support.school import persona_with


@pytest.fixture
def tutorbot(tmp_path):
    persona = persona_with(tmp_path / "persona", config())

    def run(model, *args, **variables):
        return asyncio.to_thread(process.tutorbot, *args, TUTORBOT_PERSONA_DIR=persona, **model.settings | variables)

    return run


async def test_the_planted_archive_over_http(tutorbot, tmp_path):
    async with Auditor() as model:
        question = (await tutorbot(model, "archive", "plant", tmp_path / "docs")).stdout
        result = json.loads((await tutorbot(model, "ask", question, "--docs", tmp_path / "docs", "--json")).stdout)
        assert json.loads((await tutorbot(model, "archive", "trace", result["id"])).stdout) == result
    assert [(level["depth"], level["calls"]) for level in result["levels"]] == [(0, 4), (1, 23)]
    assert (result["complete"], result["calls"], len(result["unread"])) == (True, 27, 117)
    assert result["unread_by_type"] == {"games": 39, "lessons": 39, "negotiations": 39}
    kinds = [row["kind"] for row in result["answer"]]
    assert [kinds.count(kind) for kind in ("obligation", "overdue", "contradiction")] == [11, 3, 2]
    for citation in result["citations"]:
        assert citation["verified"] and citation["quote"] in (tmp_path / "docs" / citation["doc"]).read_text("utf-8")
    root, readers = result["levels"]
    paid = root["tokens_in"] * 3 + root["tokens_out"] * 15 + readers["tokens_in"] * 0.15 + readers["tokens_out"] * 0.6
    assert result["cost"] == pytest.approx(paid / 1e6)
    to_root = [
        message["content"] for body in model.requests if body["model"] != "reader" for message in body["messages"]
    ]
    assert sum(map(len, to_root)) < 24_459 / 2


async def test_score_rates_the_configured_model(tutorbot):
    async with Auditor() as model:
        said = (await tutorbot(model, "archive", "score", "--seed", 9)).stdout
    assert "obligation: found 11 of 11; wrong rows: 0\noverdue: found 3 of 3" in said


async def test_an_incomplete_answer_says_so_and_names_skipped_files(tutorbot, tmp_path):
    (docs := tmp_path / "docs").mkdir()
    (docs / "a.txt").write_text("Some words.")
    (docs / "b.pdf").write_text("Not a PDF.")

    def respond(body):
        return repl("FINAL('so far')") if "out of turns" in body["messages"][-1]["content"] else "Planning."

    async with Model(respond) as model:
        done = await tutorbot(model, "ask", "What?", "--docs", docs, "--max-turns", 2, "--details")
    assert done.returncode == 0 and done.stdout.startswith("⚠️ Incomplete")
    assert all(part in done.stdout for part in ("so far", "• a.txt", "b.pdf: the file is damaged", "Last extraction"))


@pytest.mark.parametrize(
    ("args", "variables", "message"),
    [
        (["--docs", "docs"], {"TUTORBOT_MODEL": ""}, "TUTORBOT_MODEL"),
        (["--docs", "docs"], {}, "HTTP 401"),
        (["--max-turns", "0"], {}, "max_turns"),
        ([], {}, "nothing to search"),
        (["--class", "5B"], {}, "No class has '5B'"),
    ],
)
async def test_faults_are_errors_with_no_traceback(tutorbot, tmp_path, args, variables, message):
    (tmp_path / "docs").mkdir()
    (tmp_path / "docs/a.txt").write_text("Some words.")
    async with Model(lambda _: web.Response(status=401)) as model:
        done = await tutorbot(model, "ask", "What?", *args, **variables)
    assert done.returncode == 1 and message in done.stderr and "Traceback" not in done.stderr


async def test_doctor_tries_the_sandbox(tutorbot, tmp_path):
    async with Model(lambda _: "Hello") as model:
        assert "✓ Sandbox" in (await tutorbot(model, "doctor")).stdout
        assert "! Sandbox" in (await tutorbot(model, "doctor", MONTY_BIN=tmp_path / "absent")).stdout
