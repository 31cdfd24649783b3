"""`tutorbot doctor`: each part of the set-up, tried for real."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack

import click
lazy from telegram.error import InvalidToken, TelegramError

from bot.context import Task
from bot.errors import SetupError
from bot.host import Host, open_host
from bot.logs import redact
from bot.model.gate import Request, Unavailable
from bot.operator import operator_task
from bot.points import CHECKUP, Finding
from bot.settings import Settings, load_settings, secrets
from bot.store import statement
lazy from bot.channels.telegram.client import BAD_TOKEN, make_bot

FINE, WARNING, FAULT = click.style("✓", "green"), click.style("!", "yellow"), click.style("✗", "red")
MODEL_FIXES = {
    "HTTP 401": "Check OPENAI_API_KEY.",
    "HTTP 403": "Check that OPENAI_API_KEY may use this model.",
    "HTTP 404": "Check TUTORBOT_MODEL, and that OPENAI_BASE_URL ends as the provider says, often in /v1.",
    "HTTP 429": "The provider is limiting this key. Check its quota and billing.",
    "late": "Use a faster model, or raise model.narration_seconds in config.yaml.",
    "budget": "Raise model.school_daily_tokens or model.school_daily_cost in config.yaml.",
}


async def examine() -> bool:
    """Print the findings. True when nothing needs mending."""
    healthy = True
    async for finding in _findings():
        faulty = finding.fix is not None and not finding.optional
        mark = FAULT if faulty else WARNING if finding.fix else FINE
        lines = f"{mark} {finding.subject}: {finding.state}" + (f"\n  → {finding.fix}" if finding.fix else "")
        click.echo(redact(lines, secrets()))
        healthy &= not faulty
    return healthy


async def _findings() -> AsyncIterator[Finding]:
    try:
        settings = load_settings()
    except SetupError as error:
        yield Finding("Settings", str(error).replace("settings: ", ""), "Mend this in .env or the environment.")
        return
    yield Finding("Settings", f"data in {settings.data_dir.absolute()}, access: {settings.access}")
    yield await _telegram(settings)
    async with AsyncExitStack() as stack:
        try:
            host = await stack.enter_async_context(open_host(settings))
        except SetupError as error:
            yield Finding("Persona and database", str(error), "Mend what is named, and run `tutorbot doctor` again.")
            return
        yield Finding("Persona", f"{settings.persona_dir}, with {', '.join(list(host.registry.plugins)[1:])}")
        yield await _database(host)
        yield await _model(task := operator_task(host))
        if not host.zone:
            yield Finding(
                "Time zone", "not set", "Set TUTORBOT_TIMEZONE, or answer /start as the admin.", optional=True
            )
        for checkup in host.registry.offered(CHECKUP):
            yield await checkup(task)


async def _telegram(settings: Settings) -> Finding:
    if not settings.token:
        fix = "Send /newbot to @BotFather, and put TELEGRAM_BOT_TOKEN=... in .env. `tutorbot chat` needs none."
        return Finding("Telegram", "no token", fix, optional=True)
    bot, request = make_bot(settings)
    try:
        await bot.initialize()
    except InvalidToken:
        return Finding("Telegram", "the token is refused", BAD_TOKEN)
    except TelegramError as error:
        return Finding("Telegram", f"cannot be reached: {error.message}", "Check the network and TELEGRAM_API_URL.")
    finally:
        await request.shutdown()
    return Finding("Telegram", f"@{bot.username}")


async def _database(host: Host) -> Finding:
    kind = "PostgreSQL" if host.settings.database_url else "SQLite"
    try:
        await host.db.commit(statement("UPDATE school SET value = value"))
        learners = await host.db.value("SELECT COUNT(*) FROM learners")
    except Exception as error:
        return Finding("Database", f"{kind}: {error}", "Check the disk's free space, and what else has it open.")
    return Finding("Database", f"{kind}, writable; learners: {learners:,}")


async def _model(task: Task) -> Finding:
    if not task.has_model:
        fix = "For narration and free conversation, set TUTORBOT_MODEL, OPENAI_BASE_URL and OPENAI_API_KEY."
        return Finding("Model", "none, so cards go alone", fix, optional=True)
    name, seconds = task.host.gate.name, task.host.loaded.config.model.narration_seconds
    messages = [{"role": "user", "content": "Say hello in one word."}]
    started = asyncio.get_running_loop().time()
    try:
        said = await task.ask(Request("doctor", messages, own_words=False, allowance=False, seconds=seconds))
    except Unavailable as error:
        fix = MODEL_FIXES.get(str(error), "Check that OPENAI_BASE_URL is an OpenAI-compatible endpoint, and is up.")
        return Finding("Model", f"{name} gave no answer: {error}", fix)
    if said.cut or not said.text:
        fix = "Its thinking may use up the cap. Lower model.reasoning_effort or raise model.max_tokens in config.yaml."
        return Finding("Model", f"{name} gave an empty or unfinished answer", fix)
    return Finding("Model", f"{name} answered in {asyncio.get_running_loop().time() - started:.1f} s")
