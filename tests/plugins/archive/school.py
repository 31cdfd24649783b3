"""People and records for a school under test."""

from bot.api import RECORDS, Learner, Plugin, Role, statement

CLASS = """
INSERT INTO classes (id, name, teacher, children) VALUES (:class, :class, :teacher, :children) ON CONFLICT DO NOTHING
"""


def offering(records):
    """A plugin that offers `records(keys)` to the archive."""
    sample = Plugin("sample", __file__)

    @sample.offer(RECORDS)
    async def offered(context, keys):
        for record in records(keys):
            yield record

    return sample


async def enrol(school, id, name, *, role=Role.STUDENT, teacher=None, children=0, **fields):
    learner = Learner(f"tg:{id}", name, role, **{"consent": 1, "zone": "UTC"} | fields)
    writes = [learner.save()]
    if teacher:
        group = {"class": f"class-{teacher % 100}-{children}"}
        writes.append(statement(CLASS, teacher=f"tg:{teacher}", children=children, **group))
        writes.append(statement("INSERT INTO members (learner, class) VALUES (:key, :class)", key=learner.key, **group))
    await school.db.commit(*writes)
    return school.person(id)
