"""What the plugin's subcommands do."""

import json
import sys
from collections.abc import Mapping
from datetime import datetime
from pathlib import Path
from threading import Lock

import click

from bot.api import Context, Finding, SetupError, Task, Texts, as_operator, classes, clean, plain, validated
from plugins.archive.answers import answering, report, saved
from plugins.archive.answers.outline import outline
from plugins.archive.answers.result import Result
from plugins.archive.engine.inquiry import Inquiry
from plugins.archive.engine.sandbox import Sandbox, SandboxError
from plugins.archive.settings import Settings
from plugins.archive.shell import planted
from plugins.archive.sources import school
from plugins.archive.sources.documents import OVERHEAD_BYTES, Document
from plugins.archive.sources.readers import read_folder
from plugins.archive.sources.school import Archive

TRACES = """
SELECT id, learner, asked, archive_questions.question FROM archive_questions
JOIN archive_parts ON archive_parts.question = id AND kind = 'trace' ORDER BY asked
"""


def ask(
    question: str,
    folder: Path | None,
    group: str | None,
    overrides: Mapping[str, object],
    *,
    as_json: bool,
    details: bool,
) -> None:
    if not (question := clean(question).strip()):
        raise click.UsageError("The question is empty.")
    if folder and group:
        raise click.UsageError("Give --docs or --class, not both.")

    async def work(task: Task) -> tuple[Texts, Result]:
        settings, within = _settings(task, overrides), await classes.named(task, group) if group else None
        if within == []:
            raise click.ClickException(f"No class has {group!r} in its name.")
        archive = _folder(task, folder, settings) if folder else None
        try:
            return task.t, await _answer(task, question, archive, settings, within)
        except school.TooLarge as error:
            advice = "Ask about fewer students with --class NAME, or raise plugins.archive.archive_mib in config.yaml."
            raise click.ClickException(f"{error} {advice}") from None

    t, result = as_operator(work)
    if as_json:
        click.echo(result.model_dump_json(indent=2))
    elif not result.error:
        lines = [] if result.answer is None else [report.shown(t, result, line) for line in outline(result.answer)]
        lines = lines or ([] if result.answer is None else [t("archive-nothing-found")])
        sections = [report.warnings(t, result), lines, report.footer(t, result)]
        sections += [report.unread(t, result), report.calls(t, result)] if details else []
        sections.append([f"Trace: tutorbot archive trace {result.id}"])
        click.echo(plain("\n\n".join(filter(None, map("\n".join, sections)))))
    _fail_on_error(t, result)


def score(seed: int, overrides: Mapping[str, object], *, as_json: bool) -> None:
    made = list(planted.plant(seed=seed))
    archive = Archive([each.document for each in made])

    async def work(task: Task) -> tuple[Texts, Result]:
        return task.t, await _answer(task, planted.QUESTION, archive, _settings(task, overrides))

    t, result = as_operator(work)
    _fail_on_error(t, result)
    scores = planted.score(result, [fact for each in made for fact in each.facts])
    if as_json:
        run = result.model_dump(include={"id", "complete", "calls", "cost", "seconds"})
        click.echo(json.dumps({kind: each.model_dump() for kind, each in scores.items()} | run, indent=2))
        return
    lines = [f"{kind}: found {s.found} of {s.planted}; wrong rows: {s.wrong}" for kind, s in scores.items()]
    lines += ["", *report.warnings(t, result), *report.footer(t, result), f"Trace: tutorbot archive trace {result.id}"]
    click.echo(plain("\n".join(lines)))


def plant(folder: Path, documents: int, groups: int, seed: int) -> None:
    if documents < (least := groups * (planted.MINUTES + planted.REPORTS)):
        raise click.UsageError(f"--documents must be at least {least}.")
    try:
        if folder.exists() and any(folder.iterdir()):
            raise click.ClickException(f"{folder} is not empty.")
        for each in planted.plant(documents, groups, seed=seed):
            path = folder / each.document.id
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(each.document.data)
    except OSError as error:
        raise click.ClickException(f"{error.filename}: {error.strerror}") from None
    click.echo(planted.QUESTION)


def trace(id: str | None) -> None:
    async def work(task: Task) -> str | None:
        await saved.expire(task.host)
        if id:
            sql = "SELECT body FROM archive_parts WHERE question = :id AND kind = 'trace'"
            body: str | None = await task.db.value(sql, id=id)
            return body
        return "\n".join(
            f"{row['id']}  {datetime.fromtimestamp(row['asked'], task.zone):%Y-%m-%d %H:%M}  {row['learner']}  "
            + report.shortened(" ".join(row["question"].split()), 60)
            for row in await task.db.all(TRACES)
        )

    if (text := as_operator(work)) is None:
        raise click.ClickException(f"No trace {id} is saved. `tutorbot archive trace` lists them.")
    click.echo(text or "No traces are saved.")


async def checkup(context: Context) -> Finding:
    try:
        async with Sandbox([], context.settings(Settings), now=context.now, loading=Lock()) as sandbox:
            await sandbox.started()
    except SandboxError as error:
        return Finding("Sandbox", str(error), "/ask needs it. Install pydantic-monty again.", optional=True)
    return Finding("Sandbox", "starts, for /ask")


def _settings(task: Task, overrides: Mapping[str, object]) -> Settings:
    given = {name: value for name, value in overrides.items() if value is not None}
    settings = validated(Settings, dict(task.settings(Settings)) | given, "The options")
    if not (task.has_model or settings.root_model):
        raise SetupError("No model is set. Name one in TUTORBOT_MODEL, and its endpoint in OPENAI_BASE_URL.")
    return settings


def _folder(task: Task, folder: Path, settings: Settings) -> Archive:
    archive, room = Archive(), settings.archive_mib << 20
    for found in read_folder(folder):
        if isinstance(found, Document):
            archive.documents.append(found)
            room -= len(found.data) + OVERHEAD_BYTES
        else:
            archive.skipped.append(found)
        if room < 0:
            raise click.ClickException(
                f"{folder} holds over {settings.archive_mib} MB: see plugins.archive.archive_mib."
            )
    if not archive.documents:
        reasons = [f"\n{clean(file.path)}: {task.t(f'archive-unreadable-{file.reason}')}" for file in archive.skipped]
        raise click.ClickException(
            f"{folder} has no text, Markdown, spreadsheet or PDF to read.{''.join(reasons[:20])}"
        )
    return archive


async def _answer(
    task: Task,
    question: str,
    archive: Archive | None,
    settings: Settings,
    within: list[classes.SchoolClass] | None = None,
) -> Result:
    live = sys.stderr.isatty()

    async def watch(inquiry: Inquiry) -> None:
        if live:
            click.echo(f"\r\x1b[K{report.progress(task.t, inquiry)}", err=True, nl=False)

    id, opened = saved.opening(task, question)
    await saved.expire(task.host)
    await task.db.commit(opened)
    try:
        archive = archive or await school.gather(task, id, within)
        result = await answering.answer(task, id, question, archive, settings, watch)
    except BaseException:
        await task.db.commit(*saved.erasure([id]))
        raise
    finally:
        if live:
            click.echo("\r\x1b[K", err=True, nl=False)
    await task.db.commit(saved.ending(task, id))
    return result


def _fail_on_error(t: Texts, result: Result) -> None:
    if result.error:
        raise click.ClickException(next(report.warnings(t, result)).removeprefix("⚠️ "))
