"""Whatever a learner taps or types, in any order, the tutor answers and keeps to Telegram's rules."""

from random import Random

from tests.plugins.language.pupil import deck_file
from tests.support.process import UNPACED, running

AWKWARD = {
    "a < b & </b>": "x_y *z*",
    "?": "!",
    "🙂": "🙃 🙃 🙃",
    "long " * 190: "comprido " * 100,
    "— — —": "... ... ...",
    "he said ____ twice": "ele disse ____ duas vezes",
    "one two three": "não não não",
    "{ $x }": "7:30, 1.5 e 50%",
    "Ж" * 40: "日本語 の 文",
}
TEXTS = ["/learn", "/learn odd", "/test odd", "/mistakes", "/placement", "/talk", "/decks", "/import", "/appeals"]
TEXTS += ["a", "?", "x" * 3000, "a - b", "ele disse", "Hello, I am fine"]


async def test_a_random_walk_never_fails(school, tmp_path):
    random, people = Random(5), [school.admin, school.person(lang="pt")]
    await school.admin.upload(deck_file(tmp_path, AWKWARD, "odd.tsv"))
    await people[1].upload(deck_file(tmp_path, AWKWARD, "odd.tsv"))
    seen, old = set(), []
    for _ in range(1200):
        person, dice = random.choice(people), random.random()
        if dice < 0.03:
            school.wait(days=random.choice([1, 40]))
        if dice < 0.2 or not person.buttons:
            answer = await person.say(random.choice(TEXTS))
            assert answer["messages"]
        else:
            buttons = [b for b in (old if dice < 0.25 else person.buttons) if "delete" not in b["data"]]
            answer = await person.press(random.choice(buttons or person.buttons)["data"])
        old += answer.buttons
        assert all(button["label"].strip() for button in answer.buttons)
        seen.update(answer.types)
    assert {"exercise_graded", "lesson_finished", "talk_finished"} <= seen


async def test_a_deck_is_imported_and_studied_over_telegram(tmp_path, telegram):
    telegram.limits = False
    async with running(tmp_path, telegram, config=UNPACED):
        teacher, ana = telegram.user(1), telegram.user(42, "pt")
        await teacher.upload(deck_file(tmp_path, AWKWARD, "odd.tsv"), until="9 cards")
        await ana.say("/test odd", until="a < b & </b>")
        await ana.say("<i>no</i>", until="x_y *z*")
        await ana.tap("Minha resposta estava certa", until="Enviei")
        await telegram.until(lambda: "<i>no</i>" in teacher.seen[-1].text)
        await teacher.tap("Accept", until="for everyone")
        await ana.say("/learn odd", until="Novidades")
        for number in range(2, 11):
            await ana.tap("Pular", until=f" {number}/")
        await ana.tap("Pular", until="Lição concluída")
