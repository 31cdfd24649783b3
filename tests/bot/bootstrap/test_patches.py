import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.bootstrap import patches
from tests.bot.bootstrap.checkout import OWL, PATCH

ORIGINAL = OWL.format(1)
LOUD = ORIGINAL.replace("    return", '    sound += "!"\n    return')


@pytest.fixture
def start(tmp_path, capsys):
    """Returns the library's text after a start with these patches, and what was said."""
    for folder in ("pylibs", "patches"):
        (tmp_path / folder).mkdir()
    (owl := tmp_path / "pylibs/owl.py").write_text(ORIGINAL)

    def start(*texts):
        for number, text in enumerate(texts):
            (tmp_path / f"patches/{number}.toml").write_bytes(text if isinstance(text, bytes) else text.encode())
        patches.apply(tmp_path / "patches", owl.parent)
        return owl.read_text(), capsys.readouterr().err

    return start


def test_a_block_goes_in_once_and_follows_edits(start):
    assert start(PATCH)[0] == LOUD
    assert start(PATCH) == (LOUD, "")
    assert start("\ufeff" + PATCH.replace("\n", "\r\n")) == (LOUD, "")
    assert start(PATCH.replace("!", "é"))[0] == LOUD.replace("!", "é")


def test_two_patches_may_share_an_anchor(start):
    both, _ = start(PATCH, PATCH.replace("!", "?"))
    assert both == LOUD.replace("    sound +=", '    sound += "?"\n    sound +=')
    assert start() == (both, "")


def test_a_fix_that_the_library_now_has_is_not_doubled(start, tmp_path):
    start(PATCH)
    (tmp_path / "pylibs/owl.py").write_text(newer := LOUD.replace("hoo1", "hoo2"))
    assert start() == (newer, "")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (PATCH.replace("hoo", "caw"), "its anchor is not in the file"),
        (PATCH.replace('sound = "hoo', "sound"), "its anchor is in the file 2 times"),
        (PATCH.replace("    sound +=", "  sound +="), "owl.py would not compile"),
        (PATCH.replace("owl.py", "crow.py"), "there is no file crow.py"),
        (PATCH.replace("owl.py", "../outside.py"), "there is no file ../outside.py"),
        (PATCH.replace("owl.py", "link.py"), "there is no file link.py"),
        (PATCH.replace("anchor", "ancor"), "it needs `file`, `anchor` and `block`"),
        ("--- a/owl.py\n+++ b/owl.py", "it is not TOML"),
        (PATCH.encode("utf-16"), "it is not TOML in UTF-8"),
    ],
)
def test_a_bad_patch_changes_nothing_says_why_and_stops_no_other(start, tmp_path, text, message):
    (outside := tmp_path / "outside.py").write_text(ORIGINAL)
    (tmp_path / "pylibs/link.py").symlink_to(outside)
    found, said = start(text)
    assert found == outside.read_text() == ORIGINAL and f"0.toml was not applied: {message}" in said
    assert start(text, PATCH)[0] == LOUD


lines = st.lists(st.text("ab #", max_size=3), max_size=4)


@given(lines, lines, lines.filter(any), st.sampled_from(["\n", "\r\n"]))
def test_inserting_keeps_every_line_and_twice_is_once(above, below, block, newline):
    text = "".join(line + newline for line in [*above, "x = ANCHOR # here", *below]).encode()
    once = patches.insert(text, "ANCHOR", "\n".join(block))
    added = "\n".join(block).strip("\n").split("\n")
    assert once == text or once.decode().split(newline) == [*above, "x = ANCHOR # here", *added, *below, ""]
    assert newline.join(added).encode() in once.partition(b"here")[2]
    assert patches.insert(once, "ANCHOR", "\n".join(block)) == once
