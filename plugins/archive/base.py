import asyncio
from importlib import import_module

from bot.api import Plugin
from plugins.archive.settings import Settings

plugin = Plugin(
    "archive", __file__, personal=["archive_documents", "archive_questions", "archive_subjects"], settings=Settings
)


async def load(module: str) -> None:
    """Import one of the plugin's heavy modules without holding up anyone's turn."""
    await asyncio.to_thread(import_module, f"{__package__}.{module}")
