import re

import yaml

from plugins.gamification.economy import Economy
from tests.support import ROOT


async def test_the_manuals_overrides_change_only_what_they_name(make_school):
    [example] = re.findall(r"(?s)```yaml\n(.*?)```", (ROOT / "docs/progress.md").read_text())
    school = await make_school(config=yaml.safe_load(example))
    economy = school.host.loaded.settings[Economy]
    assert (economy.freezes.price, economy.freezes.most, economy.quests["try_15"]) == (20, 2, None)
    assert "0 of 50 XP" in (await school.person().say("/quests")).text
    assert "0 of 23" in (await school.person().say("/badges")).text
