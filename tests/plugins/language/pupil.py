"""A learner who sees what a chat shows, and knows the answers from the course or from the deck's own pairs."""

from functools import cache

from plugins.language.course import SHIPPED, load_course
from plugins.language.wording import words

ANIMALS = {"dog": "cachorro", "cat": "gato", "bird": "pássaro", "fish": "peixe", "horse": "cavalo", "cow": "vaca"}


@cache
def course_pairs():
    return {item.fronts[0]: item.backs[0] for item in load_course(SHIPPED / "en-pt")[0].items}


def deck_file(folder, pairs, name="animals.tsv"):
    (folder / name).write_text("".join(f"{front}\t{back}\n" for front, back in pairs.items()))
    return folder / name


class Pupil:
    def __init__(self, person, pairs=None):
        pairs = pairs or course_pairs()
        self.person, self.knows = person, {back: front for front, back in pairs.items()} | pairs
        self.exercise, self.asked = None, []

    def see(self, answer):
        self.exercise = next(iter(answer.all("exercise")), None)
        self.asked += answer.all("exercise")
        return answer

    async def say(self, text):
        return self.see(await self.person.say(text))

    async def tap(self, label):
        return self.see(await self.person.tap(label))

    @property
    def solution(self):
        return self.knows[self.exercise["prompt"]]

    async def right(self):
        exercise, solution = self.exercise, self.solution
        if exercise["kind"] == "choice":
            return await self.tap(solution)
        if exercise["kind"] == "order":
            for word in words(solution):
                answer = await self.tap(next(b["label"] for b in self.person.buttons if words(b["label"]) == (word,)))
            return answer
        before, gap, after = exercise["gapped"].partition("____")
        return await self.say(solution.removeprefix(before).removesuffix(after) if gap else solution)

    async def wrong(self):
        if self.exercise["kind"] == "choice":
            return await self.tap(next(option for option in self.exercise["options"] if option != self.solution))
        return await self.say("zzz zzz")

    async def finish(self, command=None):
        """Answer rightly to the end, and give the last reply."""
        if command:
            await self.say(command)
        while self.exercise:
            answer = await self.right()
            assert answer.one("exercise_graded")["result"] == "right", answer.text
        return answer
