"""`data/patches`: hot fixes to installed libraries, which outlive a reinstall.

At each start a patched file is made again from its original, so editing or deleting a patch takes effect too.
"""

import json
import py_compile
import tomllib
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from bot.bootstrap import say, write_whole

RECORD = ".patched.json"
Record = dict[str, tuple[str, str]]
"""The bytes of each patched file before and after, as Latin-1."""


class Patch(NamedTuple):
    file: str
    anchor: str
    block: str


def apply(folder: Path, pylibs: Path) -> None:
    record = read_record(pylibs)
    before = {name: unpatched(pylibs, name, record) for name in record if (pylibs / name).is_file()}
    after = dict(before)
    for path in sorted(folder.glob("[!.]*[!~]")):
        try:
            name, anchor, block = _read(path, pylibs)
            original = before.setdefault(name, unpatched(pylibs, name, record))
            after[name] = _checked(name, insert(after.get(name, original), anchor, block))
        except (OSError, ValueError) as error:
            say(f"The patch {path} was not applied: {error.strerror if isinstance(error, OSError) else error}.")
    changed = {name: data for name, data in after.items() if data != (pylibs / name).read_bytes()}
    if changed:
        record = {n: (before[n].decode("latin-1"), after[n].decode("latin-1")) for n in after if after[n] != before[n]}
        write_whole(pylibs / RECORD, json.dumps(record).encode())
    for name, data in changed.items():
        write_whole(path := pylibs / name, data)
        for cached in path.parent.glob(f"__pycache__/{path.stem}.*.pyc"):
            cached.unlink()
        say(f"Patched {path}." if name in record else f"{path} is no longer patched.")


def insert(text: bytes, anchor: str, block: str) -> bytes:
    """The block goes below the line on which the anchor ends, unless it is there already."""
    newline = b"\r\n" if b"\r\n" in text else b"\n"
    mark, lines = (part.strip("\n").encode().replace(b"\n", newline) for part in (anchor, block))
    if (count := text.count(mark)) != 1:
        raise ValueError(f"its anchor is in the file {count} times" if count else "its anchor is not in the file")
    end = text.index(mark) + len(mark)
    rest_of_line, _, below = text[end:].partition(newline)
    if (below + newline).lstrip(newline).startswith(lines + newline):
        return text
    return text[:end] + rest_of_line + newline + lines + newline + below


def read_record(pylibs: Path) -> Record:
    try:
        return dict(json.loads((pylibs / RECORD).read_bytes()))
    except OSError, ValueError:
        return {}


def unpatched(pylibs: Path, name: str, record: Record) -> bytes:
    data = (pylibs / name).read_bytes()
    return record[name][0].encode("latin-1") if name in record and record[name][1].encode("latin-1") == data else data


def _read(path: Path, pylibs: Path) -> Patch:
    try:
        fields = tomllib.loads(path.read_text("utf-8-sig"))
    except ValueError as error:
        raise ValueError(f"it is not TOML in UTF-8: {error}") from None
    if fields.keys() != {*Patch._fields} or not all(isinstance(each, str) and each.strip() for each in fields.values()):
        raise ValueError("it needs `file`, `anchor` and `block`, each a string, and nothing else")
    target, top = (pylibs / fields["file"]).resolve(), pylibs.resolve()
    if not target.is_relative_to(top) or not target.is_file():
        raise ValueError(f"there is no file {fields['file']} in {pylibs}")
    return Patch(str(target.relative_to(top)), fields["anchor"], fields["block"])


def _checked(name: str, data: bytes) -> bytes:
    if name.endswith(".py"):
        with TemporaryDirectory() as scratch:
            (draft := Path(scratch, "draft.py")).write_bytes(data)
            try:
                py_compile.compile(str(draft), f"{draft}c", name, doraise=True)
            except py_compile.PyCompileError as error:
                raise ValueError(f"{name} would not compile: {error.exc_value}") from None
    return data
