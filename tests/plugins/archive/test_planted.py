from bot.api import Completion
from plugins.archive.engine.run import run_inquiry
from plugins.archive.shell.planted import QUESTION, plant, score
from tests.plugins.archive.helpers import ask, coding, inquiry
from tests.plugins.archive.scripted import auditor


async def scripted(messages, model, cap):
    return Completion(auditor(model, messages), (), False, 1, 1, 0)


def archive(*args, **options):
    planted = list(plant(*args, **options))
    return [each.document for each in planted], [fact for each in planted for fact in each.facts]


def totals(result, facts):
    return {kind: (each.planted, each.found, each.wrong) for kind, each in score(result, facts).items()}


async def test_wide_and_deep_runs_find_the_same_facts():
    documents, facts = archive(80, 3, seed=5)
    for model, depth, calls in [("wide", 1, [4, 69]), ("deep", 2, [4, 6, 69])]:
        result = await run_inquiry(
            QUESTION, inquiry(scripted, documents, root_model=model, depth=depth, max_subcalls=72)
        )
        assert totals(result, facts) == {"obligation": (33, 33, 0), "overdue": (9, 9, 0), "contradiction": (6, 6, 0)}
        assert ([level.calls for level in result.levels], len(result.unread), result.complete) == (calls, 11, True)


async def test_the_score_pays_only_for_the_right_kind_with_a_verified_quote():
    documents, facts = archive(23)
    late = [fact for fact in facts if fact.kind == "overdue"]
    kept = next(f for f in facts if f.kind == "obligation" and f.sentence not in {each.sentence for each in late})
    whole = next(document.text for document in documents if document.id == late[2].doc)
    rows = [
        {"kind": "overdue", "doc": doc, "quote": quote}
        for doc, quote in [
            (late[0].doc, late[0].sentence),
            (late[0].doc, late[0].sentence),
            (late[1].doc, late[1].sentence + " Really."),
            (late[2].doc, whole),
            (kept.doc, kept.sentence),
        ]
    ]
    result = await ask(coding(f"FINAL({rows!r})"), documents)
    assert totals(result, facts) == {"obligation": (11, 0, 0), "overdue": (3, 1, 3), "contradiction": (2, 0, 0)}
