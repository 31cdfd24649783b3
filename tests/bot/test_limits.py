"""Input far past every limit, sent to a real process whose memory and CPU time are capped."""

import resource
import zipfile

import aiohttp

from tests.support.process import UNPACED, running
from tests.support.server import free_port

DEEP = 100_000


def capped():
    resource.setrlimit(resource.RLIMIT_DATA, (2**30, 2**30))
    resource.setrlimit(resource.RLIMIT_CPU, (60, 60))


def bomb(path, member):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as packed, packed.open(member, "w") as inner:
        for _ in range(300):
            inner.write(bytes(2**20))
    if path.suffix == ".xlsx":
        with zipfile.ZipFile(path, "a") as packed:
            packed.writestr("xl/workbook.xml", "<workbook/>")


async def test_each_is_refused_with_its_cause_and_the_tutor_goes_on(tmp_path, telegram):
    laughs = "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(30))
    files = {
        "big.csv": ("a,b\n" * 6_000_000, "20 MB"),
        "long.csv": ("".join(f"a{n},b\n" for n in range(300_000)), "200,000"),
        "cell.csv": ("dog,cão\ncat,gato\na," + "b" * 10_000_000, "1,000"),
        "bomb.apkg": (None, "200 MB"),
        "bomb.xlsx": (None, "200 MB"),
        "deep.pgn": ("1. e4 " + "(1. d4 " * DEEP, "never closed"),
        "deep.yaml": ("a: " + "[" * 30_000, "nested too deeply"),
        "laughs.yaml": (laughs, "alias"),
    }
    bomb(tmp_path / "bomb.apkg", "collection.anki21")
    bomb(tmp_path / "bomb.xlsx", "xl/sharedStrings.xml")
    admin, port, telegram.limits = telegram.user(1), free_port(), False
    options = {"TUTORBOT_HTTP": f":{port}", "TUTORBOT_API_KEY": "key", "config": UNPACED, "limit": capped}
    async with (
        running(tmp_path, telegram, ready="Serving Telegram", **options),
        aiohttp.ClientSession(f"http://127.0.0.1:{port}", headers={"Authorization": "Bearer key"}) as session,
    ):
        for name, (text, cause) in files.items():
            if text:
                (tmp_path / name).write_text(text)
            await admin.upload(tmp_path / name, until=cause)
        assert "20,000" in (await admin.say("a" * 20_001)).text
        for body, status in ((b"[" * DEEP, 400), (b" " * 2**21, 413)):
            async with session.post("/v1/chat/completions", data=body) as reply:
                assert reply.status == status
        assert "/learn" in (await admin.say("/help")).text
