"""The settings that are needed before python-dotenv is installed."""

import os
import re
from pathlib import Path

LINE = re.compile(r"""\s*(?:export\s+)?(TUTORBOT_\w+)\s*=\s*(?:"([^"]*)"|'([^']*)'|(.*?))(?:\s+#.*)?\s*""")


def read_variables(file: Path) -> dict[str, str]:
    """Those named TUTORBOT_*, as `bot.settings.environment` gives them."""
    lines = file.read_text("utf-8-sig", "replace").splitlines() if file.is_file() else []
    found = {match[1]: match[2] or match[3] or match[4] or "" for match in map(LINE.fullmatch, lines) if match}
    found |= {name: value for name, value in os.environ.items() if name.startswith("TUTORBOT_")}
    return {name: value.strip() for name, value in found.items() if value.strip()}
