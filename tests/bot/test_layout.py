"""Rules that hold for every plugin."""

import ast
import re
from importlib.util import resolve_name

import pytest
from fluent.syntax import FluentParser
from fluent.syntax import ast as ftl

from bot.api import Plugin
from bot.errors import SetupError
from bot.registry import Registry, installed
from bot.texts import TAGS, Texts
from tests.support import ROOT

PLUGINS = installed()
each_plugin = pytest.mark.parametrize("plugin", PLUGINS, ids=lambda plugin: plugin.name)
HOST_TABLES_OPEN_TO_PLUGINS = {"learners", "classes", "members", "practice"}


def trees(folder):
    return [(path, ast.parse(path.read_text())) for path in folder.rglob("*.py")]


def imports(folder):
    for path, tree in trees(folder):
        for node in ast.walk(tree):
            if isinstance(node, ast.Import):
                yield from ((path, alias.name) for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                package = ".".join(path.relative_to(ROOT).parts[:-1])
                yield path, resolve_name("." * node.level + (node.module or ""), package)


def tables(plugin):
    sql = "".join(path.read_text() for path in plugin.folder.glob("migrations/*.sql"))
    return dict(re.findall(r"(?s)CREATE TABLE (\w+) \((.*?)\);", sql))


def test_the_host_imports_no_plugin():
    assert [(path, name) for path, name in imports(ROOT / "bot") if name.startswith("plugins")] == []


@pytest.mark.parametrize("plugin", PLUGINS[1:], ids=lambda plugin: plugin.name)
def test_a_plugin_imports_the_api_and_itself_and_no_channel(plugin):
    for path, name in imports(plugin.folder):
        if re.match(r"(bot|plugins|tests|telegram|openai|aiohttp|aiosqlite|asyncpg)\b", name):
            assert name == "bot.api" or f"{name}.".startswith(f"plugins.{plugin.name}."), f"{path} imports {name}"


@pytest.mark.parametrize("plugin", PLUGINS[1:], ids=lambda plugin: plugin.name)
def test_a_plugin_names_no_table_of_another(plugin):
    foreign = {table for other in PLUGINS if other is not plugin for table in tables(other)}
    for path, _ in trees(plugin.folder):
        named = set(re.findall(r"\b(?:FROM|JOIN|INTO|UPDATE) (\w+)", path.read_text())) & foreign
        assert named <= HOST_TABLES_OPEN_TO_PLUGINS, path
        assert not set(re.findall(r"\b(?:DELETE FROM|INTO|UPDATE) (\w+)", path.read_text())) & foreign, path


@each_plugin
def test_every_table_with_a_learner_is_declared_personal(plugin):
    assert set(plugin.personal) == {name for name, body in tables(plugin).items() if re.search(r"\blearner ", body)}


@each_plugin
def test_every_text_parses_and_is_in_both_languages(plugin):
    def read(lang):
        entries = FluentParser().parse((plugin.folder / f"texts/{lang}.ftl").read_text()).body
        assert [entry.content for entry in entries if isinstance(entry, ftl.Junk)] == []
        return {entry.id.name for entry in entries if isinstance(entry, ftl.Message)}

    assert read("en") == read("pt")


@each_plugin
def test_a_text_read_by_itself_is_the_one_that_fluent_finds_in_its_file(plugin):
    texts, parse = Texts("en", [plugin.folder / "texts"]), FluentParser(with_spans=False).parse
    marked = (plugin.folder / "texts/en.ftl").read_text()
    for tag, (start, end) in TAGS.items():
        marked = marked.replace(f"<{tag}>", start).replace(f"</{tag}>", end)
    for message in (entry for entry in parse(marked).body if isinstance(entry, ftl.Message)):
        [alone] = parse(f"id = {texts._entries[message.id.name][1]}").body
        assert alone.value.equals(message.value)


async def test_every_command_is_described_and_every_tool_for_the_model_forbids_invention(school):
    for t in school.host.loaded.texts.values():
        assert all(0 < len(t(f"command-{name}")) <= 256 for name in school.host.registry.commands)
    offered = [tool.about for tool in school.host.registry.tools.values() if tool.about]
    assert offered
    assert all("Celebrate each event" in about and "invent nothing" in about for about in offered)


def test_two_plugins_cannot_share_a_command():
    rival = Plugin("rival", __file__)

    @rival.command("help")
    async def other_help(turn): ...

    with pytest.raises(SetupError, match="command named help"):
        Registry([*PLUGINS, rival])
