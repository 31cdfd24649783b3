"""/audit: what staff have done."""

from datetime import datetime

from bot.api import Card, Learner, Reply, Role, Texts, Turn, bold, classes

from .base import plugin, short_date

AUDIT_LINES = 25


@plugin.command("audit", role=Role.ADMIN)
async def audit(turn: Turn, who: str = "") -> Reply:
    lines, day = [turn.t("audit-title")], None
    for row in await classes.audit_trail(turn, await turn.identify(who) if who else None, AUDIT_LINES):
        at = datetime.fromtimestamp(row["at"], turn.zone)
        if at.date() != day:
            day = at.date()
            lines.append(f"\n{bold(short_date(day, turn.t))}")
        actor, learner = (Learner(row[side], row[f"{side}_name"] or "").label for side in ("actor", "learner"))
        action = " → ".join(filter(None, [_worded(row["action"], turn.t), learner]))
        lines.append(f"{at:%H:%M} · {actor or '—'}: {action}")
    return [Card("\n".join(lines) if lines[1:] else turn.t("audit-empty"))]


def _worded(action: str, t: Texts) -> str:
    """An action's first word names its text, if the plugin that recorded it has one."""
    verb, _, what = action.partition(" ")
    return t(f"audited-{verb}", what=what) if f"audited-{verb}" in t else action
