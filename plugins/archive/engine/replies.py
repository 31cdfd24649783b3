"""Finding the code in a model's reply, and quoting text back to it safely."""

import ast
import re
import textwrap
import warnings
from dataclasses import dataclass

THINKING = re.compile(r"\A\s*<think>.*?(?:</think>|\Z)", re.DOTALL)
TAGGED = re.compile(r"(`{3,})[ \t]*(?:repl|python3?|py)[ \t]*\n", re.IGNORECASE)
UNTAGGED = re.compile(r"^[ \t]*(`{3,})[ \t]*\n", re.MULTILINE)


@dataclass(frozen=True, slots=True)
class Script:
    """The code to run, the reply up to its end, and whether anything came after."""

    code: str
    said: str
    cut: bool = False


def script_of(reply: str) -> Script:
    """The first code block, with any that follow it directly.

    Whatever comes after other text was written without seeing real output, so it is neither run nor remembered.
    """
    reply = without_thinking(reply).replace("\r\n", "\n")
    blocks, end = [], 0
    opening = TAGGED.search(reply) or UNTAGGED.search(reply)
    while opening and (block := _block(reply, opening)):
        blocks.append(block[0])
        end = block[1]
        opening = TAGGED.match(reply, len(reply) - len(reply[end:].lstrip()))
    if not blocks:
        return Script("", reply)
    return Script("\n".join(blocks).strip("\n"), reply[:end], cut=bool(TAGGED.search(reply, end)))


def _block(reply: str, opening: re.Match[str]) -> tuple[str, int] | None:
    """A block and where it ends. A fence inside a string does not end it."""
    closings = re.compile(rf"{opening[1]}`*(?=[ \t]*$)", re.MULTILINE).finditer(reply, opening.end())
    blocks = [
        (textwrap.dedent(reply[opening.end() : closing.start()]), closing.end())
        for _, closing in zip(range(20), closings, strict=False)
    ]
    return next((block for block in blocks if parsed(block[0])), blocks[0] if blocks else None)


def parsed(code: str) -> ast.Module | None:
    """The code's syntax tree, if it has one. Nothing is run."""
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(code)
    except SyntaxError, ValueError, RecursionError, MemoryError:
        return None


def without_thinking(reply: str) -> str:
    return THINKING.sub("", reply).strip()


def fenced(text: str) -> str:
    """The text in a fence that nothing inside it can close."""
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("```+", text))])
    return f"{fence}text\n{text.rstrip()}\n{fence}"
