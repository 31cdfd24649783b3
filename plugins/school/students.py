"""/students and /student, and a guardian's consent."""

from dataclasses import replace

from bot.api import REPORT, Card, Refusal, Reply, Role, Turn, bold, classes, fold, rows

from .activity import activity_of, roll, standings
from .base import ago, arrows, plugin, short_date
from .notes import write_to

PAGE = 20
ANSWERS = {"yes": True, "sim": True, "no": False, "nao": False}
IN_CLASS = "key IN (SELECT learner FROM members WHERE class = :id)"
UNCONSENTED = "guardian = 0 AND key IN (SELECT learner FROM members JOIN classes ON id = class WHERE children = 1)"


@plugin.command("students", role=Role.TEACHER)
async def students(turn: Turn, search: str = "") -> Reply:
    if not (keys := await roll(turn, search=search)):
        return [Card(turn.t("students-no-match" if search else "students-none"))]
    card = await _page(turn, keys, None if search else "", 0)
    return [card, Card(turn.t("students-narrow"))] if search and len(keys) > PAGE else [card]


@plugin.button(role=Role.TEACHER)
async def students_page(turn: Turn, class_id: str, page: int | None = None) -> Reply:
    """With no `page`, the first, as a new message."""
    if class_id:
        await classes.require(turn, class_id)
    if not (keys := await (roll(turn, IN_CLASS, id=class_id) if class_id else roll(turn))):
        return [Card(turn.t("students-empty-class" if class_id else "students-none"))]
    card = await _page(turn, keys, class_id, min(max(page or 0, 0), (len(keys) - 1) // PAGE))
    return [replace(card, in_place=page is not None)]


async def _page(turn: Turn, keys: list[str], class_id: str | None, page: int) -> Card:
    """A search, which has no `class_id` to turn by, shows one page."""
    t, shown = turn.t, await activity_of(turn, keys[page * PAGE :][:PAGE])
    lines, buttons = [t("students-title", count=len(keys))], []
    for one, standing in zip(shown, await standings(turn, shown), strict=True):
        learner = one.learner
        numbers = t("students-line", streak=standing.streak, xp=standing.xp, last=ago(one.last, turn))
        lines.append(f"{'🚫 ' * learner.banned}{bold(learner.label)} · {numbers}")
        buttons.append(student.button(learner.name[:20] or learner.id, learner.id))
    more = class_id is not None and (page + 1) * PAGE < len(keys)
    turning = arrows(page, more, lambda label, to: students_page.button(label, class_id or "", to))
    return Card("\n".join(lines), [*rows(buttons, 3), turning])


@plugin.command("student", role=Role.TEACHER)
async def student(turn: Turn, who: str = "") -> Reply:
    try:
        key = await turn.identify(who)
    except Refusal:
        if len(keys := await roll(turn, search=who)) != 1:
            return await students(turn, who)
        [key] = keys
    if not (view := await turn.view(key)):
        raise Refusal(turn.t("learner-unknown"))
    t, learner, groups = turn.t, view.learner, await classes.attended(turn, key)
    [one] = await activity_of(turn, [key])
    days, tries, good = one.week
    lines = [
        " · ".join([f"👤 {bold(learner.label)}", *(group.name for group in groups)]),
        t("student-seen", joined=short_date(one.joined, t), last=ago(one.last, turn)),
        t("student-week", days=days, tries=tries, share=round(100 * good / tries) if tries else 0),
        *[t("student-banned")] * learner.banned,
        *[t("student-blocked")] * learner.blocked,
        *[t("student-guardian", given=learner.guardian)] * learner.child,
    ]
    buttons = [write_to.button(t("student-write"), learner.id)]
    if learner.child:
        buttons.append(guardian.button(t("guardian-button", given=learner.guardian), learner.id, not learner.guardian))
    buttons += [expel.button(t("student-remove", name=group.name), group.id, learner.id) for group in groups]
    sections = [card for offer in turn.offered(REPORT) if (card := await offer(view))]
    return [Card("\n".join(lines)), *sections, Card(buttons=rows(buttons, 1))]


@plugin.command("consent", role=Role.TEACHER)
async def consent(turn: Turn, text: str = "") -> Reply:
    who, _, answer = text.rpartition(" ")
    if who and fold(answer) in ANSWERS:
        return await guardian(turn, who.strip(), ANSWERS[fold(answer)])
    waiting = await roll(turn, UNCONSENTED)
    listed = [one.learner for one in await activity_of(turn, waiting[: 2 * PAGE])]
    buttons = rows((guardian.button(child.label, child.id, True) for child in listed), 2)
    return [Card(turn.t("consent-usage")), Card(turn.t("consent-waiting", count=len(waiting)), buttons)]


@plugin.button(role=Role.TEACHER)
async def guardian(turn: Turn, who: str, given: bool) -> Reply:
    child = await turn.student(who)
    child.learner.guardian = int(given)
    turn.audit("consent-recorded" if given else "consent-withdrawn", child.key)
    undo = [[guardian.button(turn.t("guardian-button", given=1), child.learner.id, False)]] * given
    return [Card(turn.t("guardian-done", given=int(given), who=child.learner.label), undo)]


@plugin.button(role=Role.TEACHER)
async def expel(turn: Turn, class_id: str, who: str, sure: bool = False) -> Reply:
    t, group, member = turn.t, await classes.require(turn, class_id), await turn.student(who)
    if not sure:
        answers = [expel.button(t("remove-yes"), class_id, who, True), student.button(t("school-cancel"), who)]
        return [Card(t("remove-ask", who=member.learner.label, name=group.name), [answers])]
    classes.remove(turn, group, member.key)
    turn.audit(f"remove {group.name}", member.key)
    return [Card(t("remove-done", who=member.learner.label, name=group.name), in_place=True)]
