"""The links that let a new school's first people in."""

from bot.host import Host
from bot.links import invite_link, new_invite
from bot.people import Role
from bot.store import Conflict, guard, statement

TITLES = {Role.ADMIN: "Open this one-time link to become the admin", Role.STUDENT: "Give this link to students"}
INVITE = "INSERT INTO invites (code, role) VALUES (:code, :role)"
ONE_AT_A_TIME = """
INSERT INTO school VALUES ('invited', :new) ON CONFLICT (name) DO UPDATE SET value = :new WHERE school.value = :old
"""


async def first_invites(host: Host) -> list[str]:
    """Lines to print. The admin's link works once, and is shown again only while the school has no admin."""
    last = await host.db.value("SELECT value FROM school WHERE name = 'invited'")
    codes = {
        row["role"]: row["code"] for row in await host.db.all("SELECT role, code FROM invites WHERE class IS NULL")
    }
    wanted = {Role.ADMIN: not last or not await host.all_admins(), Role.STUDENT: not last or Role.STUDENT in codes}
    if fresh := {role: new_invite() for role in wanted if wanted[role] and role not in codes}:
        invites = [statement(INVITE, code=code, role=int(role)) for role, code in fresh.items()]
        try:
            await host.db.commit(guard(ONE_AT_A_TIME, old=last or "", new=new_invite()), *invites)
        except Conflict:  # Another worker started with this one.
            return await first_invites(host)
    return [f"{TITLES[role]}: {invite_link(host, (codes | fresh)[role])}" for role in wanted if wanted[role]]
