"""/students and /student, and taking one out of a class."""

from dataclasses import replace

from babel.dates import format_date

from bot.api import REPORT, Card, Refusal, Reply, Role, Turn, bold, classes, fold, rows

from .activity import IN_CLASS, Roll, activity_of, standings
from .base import ago, arrows, percent, plugin, short_names
from .guardians import consent_switch
from .notes import write_to

PAGE = 20
MATCHING = "REPLACE(folded, :value, '') <> folded"


@plugin.command("students", role=Role.TEACHER)
async def students(turn: Turn, search: str = "") -> Reply:
    if not fold(search):
        return await students_page(turn, "")
    roll = Roll(turn, MATCHING, fold(search))
    if not (count := await roll.count()):
        return [Card(turn.t("students-no-match"))]
    return [await _page(turn, roll, count, 0), Card(turn.t("students-narrow") if count > PAGE else "")]


@plugin.button(role=Role.TEACHER)
async def students_page(turn: Turn, class_id: str, page: int | None = None) -> Reply:
    """With no `page`, the first, as a new message."""
    roll = Roll(turn, IN_CLASS, (await classes.require(turn, class_id)).id) if class_id else Roll(turn)
    if not (count := await roll.count()):
        return [Card(turn.t("students-empty-class" if class_id else "students-none"))]
    last = (count - 1) // PAGE
    number = min(max(page or 0, 0), last)
    turning = arrows(number, number < last, lambda label, to: students_page.button(label, class_id, to))
    return [
        replace(await _page(turn, roll, count, number), in_place=page is not None),
        Card(turn.t("students-page", page=number + 1, pages=last + 1) if last else "", [turning]),
    ]


async def _page(turn: Turn, roll: Roll, count: int, number: int) -> Card:
    t, shown = turn.t, await roll.page(PAGE, number)
    lines, people = [t("students-title", count=count)], [one.who for one in shown]
    for one, standing in zip(shown, await standings(turn, shown), strict=True):
        numbers = t("students-line", streak=standing.streak, xp=standing.xp, last=ago(one.last, turn))
        lines.append(f"{'🚫 ' * one.banned}{bold(one.who.label)} · {numbers}")
    buttons = [student.button(name, who.id) for who, name in zip(people, short_names(people), strict=True)]
    return Card("\n".join(lines), rows(buttons, 3))


@plugin.command("student", role=Role.TEACHER)
async def student(turn: Turn, who: str = "") -> Reply:
    try:
        key = await turn.identify(who)
    except Refusal:
        if len(found := await Roll(turn, MATCHING, fold(who)).page(2)) != 1:
            return await students(turn, who)
        key = found[0].key
    if not (view := await turn.view(key)):
        raise Refusal(turn.t("learner-unknown"))
    t, learner, groups = turn.t, view.learner, await classes.attended(turn, key)
    [one] = await activity_of(turn, [key])
    lines = [
        " · ".join([f"👤 {bold(learner.label)}", *(group.name for group in groups)]),
        t("student-seen", joined=format_date(one.joined, locale=t.locale), last=ago(one.last, turn)),
        t("student-week", days=one.week.days, tries=one.week.tries, share=percent(one.week.good, one.week.tries)),
        *[t("student-banned")] * learner.banned,
        *[t("student-blocked")] * learner.blocked,
        *[t("student-guardian", given=learner.guardian)] * learner.child,
    ]
    buttons = [write_to.button(t("student-write"), learner.id)]
    if learner.child:
        buttons.append(consent_switch(turn, learner))
    buttons += [expel.button(t("student-remove", name=group.name), group.id, learner.id) for group in groups]
    sections = [card for offer in turn.offered(REPORT) if (card := await offer(view))]
    return [Card("\n".join(lines)), *sections, Card(buttons=rows(buttons, 1))]


@plugin.button(role=Role.TEACHER)
async def expel(turn: Turn, class_id: str, who: str, sure: bool = False) -> Reply:
    t, group, member = turn.t, await classes.require(turn, class_id), await turn.student(who)
    if not sure:
        answers = [expel.button(t("remove-yes"), class_id, who, True), student.button(t("school-cancel"), who)]
        return [Card(t("remove-ask", who=member.learner.label, name=group.name), [answers])]
    classes.remove(turn, group, member.key)
    turn.audit(f"remove {group.name}", member.key)
    return [Card(t("remove-done", who=member.learner.label, name=group.name), in_place=True)]
