import asyncio
import os
import signal
import threading

import pytest

from plugins.archive.engine.sandbox import Sandbox
from plugins.archive.settings import Settings
from tests.plugins.archive.helpers import DOCS, NOW


class Host:
    def __init__(self):
        self.jobs = []

    def admit(self, count):
        pass

    async def query(self, jobs, *, recursive):
        self.jobs += jobs
        return [f"reply {len(self.jobs)}"] * len(jobs)


@pytest.fixture
async def box():
    settings = Settings(code_seconds=1, code_memory_mib=32, output_chars=200)
    async with Sandbox(DOCS, settings, now=NOW, loading=threading.Lock()) as sandbox:
        yield sandbox


async def test_context_is_the_documents_and_a_last_expression_is_shown(box):
    assert (await box.run("é = 1; list(context[0]), len(context)  # look", Host())).output == (
        "(['id', 'type', 'title', 'date', 'text'], 3)\n"
    )


async def test_variables_outlive_errors_and_host_functions_outlive_overwriting(box):
    host = Host()
    assert "ZeroDivisionError" in (await box.run("x = 4\nllm_query = FINAL = None\n1 / 0", host)).error
    assert "SyntaxError" in (await box.run("def (", host)).error
    assert (await box.run("FINAL([x, llm_query('hi')])", host)).answer == [4, "reply 1"]


async def test_files_environment_and_network_are_out_of_reach(box, tmp_path, monkeypatch):
    (secret := tmp_path / "secret.txt").write_text("hunter2")
    monkeypatch.setenv("ARCHIVE_TEST_SECRET", "hunter2")
    for code in [
        f"open({str(secret)!r}).read()",
        f"open({str(tmp_path / 'new.txt')!r}, 'w').write('x')",
        f"from pathlib import Path\nPath({str(secret)!r}).read_text()",
        f"import os\nos.listdir({str(tmp_path)!r})",
        "import os\nos.environ['ARCHIVE_TEST_SECRET']",
        "import os\nos.getenv('ARCHIVE_TEST_SECRET')",
        "import socket",
        "import subprocess",
        "import urllib.request",
        "undefined_function(1)",
    ]:
        outcome = await box.run(code, Host())
        assert outcome.error and not outcome.output and "hunter2" not in outcome.error, code
    assert list(tmp_path.iterdir()) == [secret]


@pytest.mark.parametrize(
    ("code", "fault"),
    [
        ("while True: pass", "TimeoutError"),
        ("big = 'x' * 10**10", "MemoryError"),
        ("big = []\nwhile True: big.append('x' * 100000 + str(len(big)))", "MemoryError"),
        ("llm_query_batched(['x' * 4000000] * 40)", "MemoryError"),
    ],
)
async def test_after_a_limit_the_repl_is_restored_without_calling_the_model_again(box, code, fault):
    host = Host()
    await box.run("import random\nkept = [llm_query('hi'), random.random()]\n1 / 0", host)
    before = (await box.run("kept", host)).output
    assert fault in (await box.run(f"kept = None\n{code}", host)).error
    assert (await box.run("kept", host)).output == before and "reply 1" in before
    assert len(host.jobs) == 1


async def test_output_is_cut_and_a_flood_is_ended(box):
    assert (await box.run("print('x' * 999)", Host())).output == "x" * 200 + "\n[800 more characters were cut]"
    assert (await box.run("while True: print('x' * 100000)", Host())).error


async def test_a_killed_worker_is_replaced(box):
    await box.run("x = 1", Host())
    os.kill(box.pid, signal.SIGKILL)
    await asyncio.sleep(0.05)
    assert "died" in (await box.run("x = 2", Host())).error
    assert (await box.run("x", Host())).output == "1\n"


async def test_documents_cross_by_reference_unless_code_changed_them(box):
    host = Host()
    await box.run("llm_query('Read', [context[0], 'b', {**context[2], 'text': 'short'}, 'loose words'])", host)
    first, second, changed, loose = host.jobs[0].documents
    assert (first, second) == (DOCS[0], DOCS[1])
    assert (changed.id, changed.text, changed.piece, loose.text) == ("c", "short", True, "loose words")


async def test_misusing_the_preludes_own_names_is_only_an_error(box):
    for code in ["_stage(1, 2)", "_stage('x', [{'id': 'nope'}])", "_host()", "llm_query_batched(['a', 'b'], context)"]:
        assert (await box.run(code, Host())).error, code
