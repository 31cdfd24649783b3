import asyncio
from types import SimpleNamespace

import pytest

from plugins.archive import pacing


@pytest.mark.parametrize(("steps", "waited"), [(0, 0), (4, 4), (100, pacing.MOST_ROUNDS)])
async def test_long_work_waits_for_a_turn_under_way_but_is_not_starved(monkeypatch, steps, waited):
    done = []
    monkeypatch.setattr(pacing, "time", SimpleNamespace(perf_counter=lambda: len(done) / 1000))

    async def turn():
        for step in range(steps):
            done.append(step)
            await asyncio.sleep(0)

    other = asyncio.create_task(turn())
    await pacing.make_way()
    assert len(done) == waited
    await other
