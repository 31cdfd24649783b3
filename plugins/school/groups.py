"""/classes and /newclass: a class, its invite link, and whether it is for children."""

from dataclasses import replace
from typing import Literal

from bot.api import Card, Refusal, Reply, Role, Turn, classes, code, fold

from .assigning import assign_to
from .base import MOST_CLASSES, cancel, plugin
from .homework import homework_of
from .students import students_page

NAME_CHARS = 40


@plugin.command("classes", role=Role.TEACHER)
async def list_classes(turn: Turn, search: str = "") -> Reply:
    found = await classes.managed(turn, search)
    sizes = await classes.sizes(turn, listed := found[:MOST_CLASSES])
    buttons = [[show_class.button(f"{group.name} ({sizes[group.id]})", group.id)] for group in listed]
    if search and not found:
        raise Refusal(turn.t("class-unknown"))
    text = turn.t("classes", count=len(found)) + f"\n{turn.t('classes-more')}" * (len(found) > MOST_CLASSES)
    return [Card(text, [*buttons, [new_class.button(turn.t("class-new"))]])]


@plugin.command("newclass", role=Role.TEACHER)
async def new_class(turn: Turn, name: str = "") -> Reply:
    if not 0 < len(name := " ".join(name.split())) <= NAME_CHARS:
        turn.ask(new_class)
        return _ask_name(turn, name)
    if existing := await _own_named(turn, name):
        return await show_class(turn, existing[0].id)
    group = classes.create(turn, name)
    turn.audit(f"newclass {name}")
    return [await _card(turn, group, classes.invite(turn, Role.STUDENT, group.id))]


@plugin.button(role=Role.TEACHER)
async def rename_class(turn: Turn, id: str, name: str = "") -> Reply:
    group = await classes.require(turn, id)
    if not 0 < len(name := " ".join(name.split())) <= NAME_CHARS:
        turn.ask(rename_class, id)
        return _ask_name(turn, name)
    if any(other.id != id for other in await _own_named(turn, name)):
        turn.ask(rename_class, id)
        return [Card(turn.t("class-name-taken", name=name), [cancel(turn)])]
    turn.audit(f"class-rename {group.name} › {name}")
    classes.update(turn, group := replace(group, name=name))
    return [await _card(turn, group, await classes.link(turn, Role.STUDENT, id))]


async def _own_named(turn: Turn, name: str) -> list[classes.SchoolClass]:
    return [group for group in await classes.taught(turn) if fold(group.name) == fold(name)]


def _ask_name(turn: Turn, refused: str) -> Reply:
    return [Card(turn.t("class-name-long" if refused else "class-name-ask", most=NAME_CHARS), [cancel(turn)])]


@plugin.button(role=Role.TEACHER)
async def show_class(turn: Turn, id: str) -> Reply:
    return [await _card(turn, await classes.require(turn, id), await classes.link(turn, Role.STUDENT, id))]


@plugin.button(role=Role.TEACHER)
async def change_class(turn: Turn, id: str, change: Literal["revoke", "invite", "children", "adults"]) -> Reply:
    group, link = await classes.require(turn, id), await classes.link(turn, Role.STUDENT, id)
    if change == "revoke":
        classes.revoke(turn, Role.STUDENT, id)
        link = None
    elif change == "invite":
        link = link or classes.invite(turn, Role.STUDENT, id)
    else:
        classes.update(turn, group := replace(group, children=int(change == "children")))
    turn.audit(f"class-{change} {group.name}")
    return [await _card(turn, group, link)]


@plugin.button(role=Role.TEACHER)
async def delete_class(turn: Turn, id: str, sure: bool = False) -> Reply:
    t, group = turn.t, await classes.require(turn, id)
    if not sure:
        answers = [delete_class.button(t("class-delete-yes"), id, True), show_class.button(t("school-cancel"), id)]
        return [Card(t("class-delete-ask", name=group.name), [answers], in_place=True)]
    classes.delete(turn, group)
    turn.audit(f"class-delete {group.name}")
    return [Card(t("class-deleted", name=group.name), in_place=True)]


@plugin.command("handover", role=Role.ADMIN)
async def hand_over(turn: Turn, text: str = "") -> Reply:
    who, _, name = text.partition(" ")
    found = [group for group in await classes.managed(turn) if fold(group.name) == fold(name) or group.id == name]
    if not found:
        raise Refusal(turn.t("handover-no-class" if name else "handover-usage", name=name))
    if len(found) > 1:
        lines = [
            f"{code(f'/handover {who} {group.id}')} · {await _teacher(turn, group)}" for group in found[:MOST_CLASSES]
        ]
        return [Card("\n".join([turn.t("handover-which"), *lines]))]
    if (teacher := await turn.student(who)).role < Role.TEACHER:
        raise Refusal(turn.t("handover-not-teacher", id=teacher.learner.id))
    classes.update(turn, replace(found[0], teacher=teacher.key))
    turn.audit(f"handover {found[0].name}", teacher.key)
    if teacher is not turn:
        teacher.tell(Card(teacher.t("handover-told", name=found[0].name)))
    return [Card(turn.t("handover-done", who=teacher.learner.label, name=found[0].name))]


async def _card(turn: Turn, group: classes.SchoolClass, link: str | None) -> Card:
    t, id = turn.t, group.id
    lines = [
        t("class-card", name=group.name, size=(await classes.sizes(turn, [group]))[id]),
        t("class-for-children" if group.children else "class-for-adults"),
        t("class-link", link=link) if link else t("class-no-link"),
    ]
    if group.teacher != turn.key:
        lines[0] += f"\n{await _teacher(turn, group)}"
    age: Literal["adults", "children"] = "adults" if group.children else "children"
    door: Literal["revoke", "invite"] = "revoke" if link else "invite"
    buttons = [
        [students_page.button(t("class-students"), id), homework_of.button(t("class-homework"), id)],
        [assign_to.button(t("class-assign"), id), change_class.button(t(f"class-{door}"), id, door)],
        [change_class.button(t(f"class-mark-{age}"), id, age), rename_class.button(t("class-rename"), id)],
        [delete_class.button(t("class-delete"), id)],
    ]
    return Card("\n\n".join(lines), buttons, in_place=True)


async def _teacher(turn: Turn, group: classes.SchoolClass) -> str:
    teacher = await turn.view(group.teacher or "")
    if teacher and teacher.role and not teacher.learner.banned:
        return turn.t("class-teacher", who=teacher.learner.label)
    return turn.t("class-no-teacher")
