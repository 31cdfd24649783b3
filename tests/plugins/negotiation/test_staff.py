from pathlib import Path

import pytest

from bot.api import ASSIGNABLE, PUSH, RECORDS, REPORT, Turn
from bot.channels.local import Recorder
from bot.context import Work
from bot.incoming import Incoming
from bot.people import load
from bot.store import statement
from plugins.negotiation import plugin
from plugins.negotiation.library import SHIPPED
from tests.plugins.negotiation.players import begin, play_skilfully
from tests.support.process import tutorbot

SOURCE = (SHIPPED / "1-laptops.yaml").read_text(encoding="utf-8").replace("Laptops for the sales team", "Tablets")


@pytest.fixture
async def school(make_school, database_url):
    return await make_school(TUTORBOT_DATABASE_URL=database_url)


@pytest.fixture
def file(tmp_path):
    (path := tmp_path / "Our Tablets.yaml").write_text(SOURCE, encoding="utf-8")
    return path


async def context_of(person):
    host = person.school.host
    incoming = Incoming(id="x", key=person.key, at=host.clock())
    return Turn(host, await load(host.db, person.key), incoming, Recorder(), Work())


async def test_results_reach_reports_the_archive_and_pushes(school):
    buyer = school.person()
    await play_skilfully(buyer)
    await begin(buyer, "2")
    await buyer.say("what matters to you?")
    assert "still waiting" in (await plugin.offers[PUSH][0](await context_of(buyer)))[0].text
    await buyer.say("/finish")
    context = await context_of(buyer)
    assert not await plugin.offers[PUSH][0](context)
    report = (await plugin.offers[REPORT][0](context)).text
    assert "2 games, best 40/40" in report and "Preparation 6.5/10" in report and "Weakest lately" in report
    records = [record async for record in plugin.offers[RECORDS][0](context, [buyer.key])]
    assert [record.title for record in records] == [
        "Laptops for the sales team, 40/40",
        "Boxes for an online shop, 3/40",
    ]
    assert "Can you prove" not in records[0].text
    assert (await plugin.offers[ASSIGNABLE][0](context))[0].tag == "negotiation:laptops"


async def test_a_game_ends_under_the_text_that_it_began_with(school, file):
    assert "from 40 to 40" in (await school.admin.upload(file)).text
    buyer = school.person()
    assert "Tablets" in (await buyer.say("/negotiate 6")).text
    await buyer.tap("Skip")
    file.write_text(SOURCE.replace("hinges:", "lids:").replace("Tablets", "Slates"), encoding="utf-8")
    await school.admin.upload(file)
    assert "6. Slates" in (await buyer.say("/negotiate")).text
    await school.admin.say("/scenario")
    await school.admin.tap("Remove our-tablets")
    assert "Slates" not in (await buyer.say("/negotiate")).text
    assert "Cracked hinges" in (await buyer.say("what if the hinges crack?")).text
    assert (await buyer.say("/finish")).one("negotiation_scored")["scenario"] == "Tablets"


async def test_a_teachers_scenario_reaches_only_their_class_and_students_add_none(school, file):
    teacher, stranger = school.person(7), school.person(8)
    await teacher.say("/negotiate")
    await school.db.commit(
        statement("UPDATE learners SET role = 1 WHERE key = 'tg:7'"),
        statement("INSERT INTO classes VALUES ('c', 'Buyers', 'tg:7', 0)"),
        statement("INSERT INTO members VALUES ('tg:9', 'c')"),
    )
    await teacher.upload(file)
    await stranger.upload(file)
    assert "Tablets" in (await school.person(9).say("/negotiate")).text
    assert "Tablets" not in (await stranger.say("/negotiate")).text


async def test_a_bad_file_is_explained(school, file):
    file.write_text(SOURCE.replace("price: 1250", "price: lots"), encoding="utf-8")
    assert "Our Tablets.yaml: price: write “lots” as a plain number" in (await school.admin.upload(file)).text
    (taken := file.with_name("laptops.yaml")).write_text(SOURCE, encoding="utf-8")
    assert "another name" in (await school.admin.upload(taken)).text


async def test_a_trainer_gets_the_sample_and_its_faults_in_their_language(school, tmp_path):
    trainer = school.person(1, "pt")
    sample = Path((await trainer.say("/scenario"))["messages"][0]["file"]).read_text("utf-8-sig")
    assert "# O fornecedor." in sample and "Every amount" not in sample
    (file := tmp_path / "meu.yaml").write_text(sample.replace("rounds: 10", "rodadas: 10"), "utf-8")
    assert "meu.yaml: rodadas: chave desconhecida" in (await trainer.upload(file)).text
    file.write_text(sample, "utf-8")
    assert "foi adicionado" in (await trainer.upload(file)).text


def test_the_command_line_checks_and_adds(file, tmp_path):
    assert "skilled       lowest 40" in tutorbot("scenario", "check", file, "--games", 3).stdout
    assert "/negotiate our-tablets" in tutorbot("scenario", "add", file, TUTORBOT_DATA_DIR=tmp_path / "data").stdout
    file.write_text(SOURCE.replace("price: 1250", "price: lots"), encoding="utf-8")
    refused = tutorbot("scenario", "check", file)
    assert refused.returncode == 1 and "Our Tablets.yaml: price: write “lots”" in refused.stderr
