"""A result in words, for a chat and for a terminal."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import asdict

from babel.numbers import format_decimal

from bot.api import Texts, bold, clean, italic
from plugins.archive.answers.evidence import Citation
from plugins.archive.answers.outline import Line
from plugins.archive.answers.result import Result
from plugins.archive.engine.inquiry import Inquiry
from plugins.archive.engine.trace import Call, Level

INDENT = "   "
SIBLINGS = 5


def progress(t: Texts, inquiry: Inquiry) -> str:
    return t("archive-progress", total=len(inquiry.documents), **asdict(inquiry.progress))


def warnings(t: Texts, result: Result) -> Iterator[str]:
    """What must be read before the answer."""
    if result.stopped == "model" and result.error == "budget":
        yield t("archive-stopped-budget")
    elif result.stopped:
        yield t(f"archive-stopped-{result.stopped}", error=shortened(clean(result.error), 200))
    if result.failed:
        yield t("archive-failed-calls", count=result.failed)
    if result.answer is None and not result.error:
        yield t("archive-no-answer")


def shown(t: Texts, result: Result, line: Line, *, most: int | None = None) -> str:
    """A line of the answer. A row comes with its mark, its quote and its source, each cut to `most` characters."""
    indent = INDENT * len(line.under)
    if not line.number:
        return indent + line.text
    citation = result.citations[line.number - 1]
    quote = shortened(" ".join(clean(citation.quote).split()), most)
    parts = [
        line.text and bold(shortened(line.text, most)),
        quote and f"“{quote}”",
        italic(" — ".join(filter(None, [shortened(source(result, citation.doc), most), problem(t, citation)]))),
    ]
    mark = "✅" if citation.verified else "⚠️"
    return f"{indent}{line.number}. {mark} " + f"\n{indent}{INDENT}".join(filter(None, parts))


def source(result: Result, doc: str) -> str:
    return clean(result.titles.get(doc, doc))


def problem(t: Texts, citation: Citation) -> str:
    return t(f"archive-{citation.problem.replace('_', '-')}") if citation.problem else ""


def footer(t: Texts, result: Result) -> Iterator[str]:
    """What code knows of the answer: its evidence, what went unread, and what it cost."""
    if result.within is not None:
        yield t("archive-within", count=len(result.within), names=shortened(", ".join(result.within), 120))
    if result.citations:
        verified = sum(citation.verified for citation in result.citations)
        yield t("archive-evidence", verified=verified, count=len(result.citations))
    elif result.answer not in (None, []):
        yield t("archive-no-rows")
    types = ", ".join(
        f"{_type_name(t, type)}: {format_decimal(n, locale=t.locale)}" for type, n in result.unread_by_type.items()
    )
    yield t("archive-unread", count=len(result.unread), total=result.documents, types=types)
    if result.partly_read:
        yield t("archive-partly-read", count=len(result.partly_read))
    if result.withheld:
        yield t("archive-withheld", count=result.withheld)
    for reason, count in Counter(file.reason for file in result.skipped).items():
        yield t("archive-skipped", count=count, reason=t(f"archive-unreadable-{reason}"))
    yield t("archive-spent", calls=result.calls, cost=_cost(t, result.cost), seconds=round(result.seconds, 1))


def _type_name(t: Texts, type: str) -> str:
    """A plugin may name its records' type in a text of its own. A folder's name stands as it is."""
    id = f"archive-type-{type}"
    return t(id) if id in t else clean(type)


def unread(t: Texts, result: Result) -> Iterator[str]:
    lists = {
        "unread": (source(result, doc) for doc in result.unread),
        "partly-read": (source(result, doc) for doc in result.partly_read),
        "skipped": (f"{clean(file.path)}: {t(f'archive-unreadable-{file.reason}')}" for file in result.skipped),
    }
    for name, items in lists.items():
        for number, item in enumerate(items):
            if not number:
                yield bold(t(f"archive-list-{name}"))
            yield f"• {item}"


def calls(t: Texts, result: Result) -> Iterator[str]:
    """The totals at each level, then the tree."""
    yield bold(t("archive-levels"))
    for level in result.levels:
        yield f"{t('archive-level', depth=level.depth, calls=level.calls)} · {_usage(t, level)}"
    yield "\n" + bold(t("archive-tree"))
    yield from _tree(t, result.tree, "")


def _tree(t: Texts, tree: list[Call], indent: str) -> Iterator[str]:
    listed = tree if tree and tree[0].kind in ("turn", "last") else tree[:SIBLINGS]
    for number, call in enumerate(listed, 1):
        name = " · ".join(filter(None, [t(f"archive-call-{call.kind}", number=number), call.model]))
        usage = _usage(t, call) if call.model else t("archive-seconds", seconds=round(call.seconds, 1))
        fault = f" ⚠️ {shortened(clean(call.error).strip().splitlines()[-1], 80)}" if call.error.strip() else ""
        yield f"{indent}{name} · {usage}{fault}"
        yield from _tree(t, call.children, indent + INDENT)
    if len(tree) > len(listed):
        yield indent + t("archive-more-calls", count=len(tree) - len(listed))


def _usage(t: Texts, used: Call | Level) -> str:
    tokens = {"read": used.tokens_in, "written": used.tokens_out}
    return t("archive-usage", **tokens, cost=_cost(t, used.cost), seconds=round(used.seconds, 1))


def _cost(t: Texts, cost: float) -> str:
    if not cost:
        return t("archive-no-cost")
    return t("archive-cost", amount=format_decimal(cost, "#,##0.00" if cost >= 1 else "@@", locale=t.locale))


def stored_row(t: Texts, result: Result, line: Line) -> str:
    """What a row's button shows, as JSON."""
    citation = result.citations[line.number - 1]
    passage = citation.passage
    parts: Iterable[str] = (passage.before, passage.quote, passage.after) if passage else ("", citation.quote, "")
    fields = dict(zip(("before", "quote", "after"), (shortened(clean(part), 2500) for part in parts), strict=True))
    about = {"finding": shortened(line.text, 300), "source": shortened(source(result, citation.doc), 200)}
    return json.dumps(fields | about | {"problem": problem(t, citation), "total": len(result.citations)})


def shortened(text: str, most: int | None) -> str:
    return text if most is None or len(text) <= most else text[: most - 1].rstrip() + "…"
