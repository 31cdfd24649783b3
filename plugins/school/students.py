"""/students and /student, and a guardian's consent."""

from bot.api import REPORT, Card, Learner, Refusal, Reply, Role, Turn, bold, classes, rows

from .activity import activity_of
from .base import ago, plugin, short_date
from .notes import write_to

PAGE = 20
FILTER = """
role = 0 AND key NOT IN :admins AND REPLACE(LOWER(name) || ' ', LOWER(:search), '') <> LOWER(name) || ' '
AND (:class_id = '' OR key IN (SELECT learner FROM members WHERE class = :class_id))
"""
MEMBERSHIPS = "SELECT class FROM members WHERE learner = :key"


@plugin.command("students", role=Role.TEACHER)
async def students(turn: Turn, search: str = "") -> Reply:
    return await _page(turn, "", 0, search)


@plugin.button(role=Role.TEACHER)
async def students_page(turn: Turn, class_id: str, page: int) -> Reply:
    if class_id:
        await classes.require(turn, class_id)
    return await _page(turn, class_id, min(max(page, 0), 10**6), "")


async def _page(turn: Turn, class_id: str, page: int, search: str) -> Reply:
    t, where = turn.t, f"FROM learners WHERE {turn.scope('key')} AND {FILTER}"
    params = {"asker": turn.key, "admins": turn.host.admins, "class_id": class_id, "search": search or " "}
    if not (count := await turn.db.value(f"SELECT COUNT(*) {where}", **params)):
        return [Card(t("students-no-match" if search else "students-none"))]
    found = await turn.db.all(
        f"SELECT *, 0 AS child {where} ORDER BY name, key LIMIT {PAGE} OFFSET {page * PAGE}", **params
    )
    lines, buttons = [t("students-title", count=count)], []
    for one in await activity_of(turn, [Learner.from_row(row) for row in found]):
        learner, standing = one.learner, one.standing
        numbers = t("students-line", streak=standing.streak, xp=standing.xp, last=ago(one.last, turn))
        lines.append(f"{'🚫 ' * learner.banned}{bold(learner.label)} · {numbers}")
        buttons.append(student.button(learner.name[:20] or learner.id, learner.id))
    steps = [("◀️", page - 1)] * (page > 0) + [("▶️", page + 1)] * ((page + 1) * PAGE < count and not search)
    turning = rows((students_page.button(label, class_id, to) for label, to in steps), 2)
    return [Card("\n".join(lines), [*rows(buttons, 3), *turning], in_place=page > 0)]


@plugin.command("student", role=Role.TEACHER)
async def student(turn: Turn, who: str = "") -> Reply:
    if not who:
        return await students(turn)
    if not (view := await turn.view(await turn.identify(who))):
        raise Refusal(turn.t("learner-unknown"))
    t, learner = turn.t, view.learner
    [one] = await activity_of(turn, [learner])
    days, tries, good = one.week(turn.today)
    lines = [
        " · ".join([f"👤 {bold(learner.label)}", *one.classes]),
        t("student-seen", joined=short_date(one.joined, t), last=ago(one.last, turn)),
        t("student-week", days=days, tries=tries, share=round(100 * good / tries) if tries else 0),
        *[t("student-banned")] * learner.banned,
        *[t("student-blocked")] * learner.blocked,
        *[t("student-guardian", given=learner.guardian)] * learner.child,
    ]
    buttons = [write_to.button(t("student-write"), learner.id)]
    if learner.child:
        buttons.append(guardian.button(t("guardian-button", given=learner.guardian), learner.id, not learner.guardian))
    member_of = await turn.db.column(MEMBERSHIPS, key=learner.key)
    for group in await classes.managed(turn):
        if group.id in member_of:
            buttons.append(expel.button(t("student-remove", name=group.name), group.id, learner.id))
    sections = [card for offer in turn.offered(REPORT) if (card := await offer(view))]
    return [Card("\n".join(lines)), *sections, Card(buttons=rows(buttons, 1))]


@plugin.command("consent", role=Role.TEACHER)
async def consent(turn: Turn, text: str = "") -> Reply:
    who, _, answer = text.lower().rpartition(" ")
    if not who or answer not in ("yes", "sim", "no", "não", "nao"):
        raise Refusal(turn.t("consent-usage"))
    return await guardian(turn, who.strip(), answer in ("yes", "sim"))


@plugin.button(role=Role.TEACHER)
async def guardian(turn: Turn, who: str, given: bool) -> Reply:
    child = await turn.student(who)
    child.learner.guardian = int(given)
    turn.audit("guardian's consent " + ("recorded" if given else "withdrawn"), child.key)
    return [Card(turn.t("guardian-done", given=int(given), who=child.learner.label))]


@plugin.button(role=Role.TEACHER)
async def expel(turn: Turn, class_id: str, who: str, sure: bool = False) -> Reply:
    t, group, member = turn.t, await classes.require(turn, class_id), await turn.student(who)
    if not sure:
        answers = [expel.button(t("remove-yes"), class_id, who, True), student.button(t("school-cancel"), who)]
        return [Card(t("remove-ask", who=member.learner.label, name=group.name), [answers])]
    classes.remove(turn, group, member.key)
    turn.audit(f"remove from {group.name}", member.key)
    return [Card(t("remove-done", who=member.learner.label, name=group.name), in_place=True)]
