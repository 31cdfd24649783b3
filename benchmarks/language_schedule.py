"""180 days of a simulated learner who forgets, under the tutor's schedule and under fixed intervals.

    python -m benchmarks.language_schedule

The learner is a stand-in, and on purpose not FSRS's own model: recall halves with every half-life, which grows most
when an item is recalled with effort, and shrinks at a lapse. Every schedule is given the same new items on the same
days, and a miss is due the next day.
"""

from dataclasses import dataclass
from random import Random
from statistics import fmean

from plugins.language import pacing
from plugins.language.memory import Memory, review

DAYS, ITEMS, LEARNERS = 180, 672, 10
HOLIDAY = range(90, 104)
START = 740_000


@dataclass
class Trace:
    half_life: float
    gain: float
    seen: int

    def recall(self, day: int) -> float:
        return float(2 ** ((self.seen - day) / self.half_life))

    def quiz(self, day: int, random: Random) -> bool:
        chance = self.recall(day)
        right = random.random() < chance
        self.half_life = self.half_life * (1 + self.gain * (1 - chance) ** 0.5) if right else max(4, self.half_life / 2)
        self.seen = day
        return right


@dataclass
class Run:
    traces: list[Trace]
    reviews: list[int]
    arrivals: list[int]
    right: int = 0

    def row(self) -> list[float]:
        studied = [count for day, count in enumerate(self.reviews) if day not in HOLIDAY]
        kept = [fmean(trace.recall(day) for trace in self.traces) for day in (DAYS, DAYS + 30)]
        return [
            len(self.traces),
            100 * self.right / sum(studied),
            *(100 * k for k in kept),
            fmean(studied),
            max(studied),
        ]


def meet(item: int, day: int, seed: int, half_life: float) -> Trace:
    random = Random(f"{seed} {item}")
    return Trace(half_life * random.lognormvariate(0, 0.6), random.uniform(3, 9), day)


def tutor(seed: int, half_life: float) -> Run:
    """The learner takes one lesson a day, and more while reviews are left for that day."""
    run, random = Run([], [], []), Random(seed)
    memories: list[Memory] = []
    for day in range(DAYS):
        reviewed = begun = 0
        while day not in HOLIDAY:
            due = sorted((at for at, m in enumerate(memories) if m.due <= START + day), key=lambda at: memories[at].due)
            mix = pacing.mix(len(due), reviewed, begun)
            for at in due[: mix.reviews]:
                right = run.traces[at].quiz(day, random)
                run.right += right
                memories[at] = review(memories[at], "right" if right else "wrong", START + day)
            for _ in range(min(mix.new, ITEMS - len(memories))):
                run.traces.append(meet(len(memories), day, seed, half_life))
                memories.append(review(None, "right", START + day))
            reviewed, begun = reviewed + mix.reviews, begun + mix.new
            if not pacing.due_today(len(due) - mix.reviews, reviewed):
                break
        run.reviews.append(reviewed)
        run.arrivals.append(len(memories) - sum(run.arrivals))
    return run


def fixed(seed: int, half_life: float, interval: int, arrivals: list[int]) -> Run:
    run, random = Run([], [], []), Random(seed)
    due: list[int] = []
    for day in range(DAYS):
        today = [at for at, when in enumerate(due) if when <= day and day not in HOLIDAY]
        for at in today:
            right = run.traces[at].quiz(day, random)
            run.right += right
            due[at] = day + (interval if right else 1)
        for _ in range(arrivals[day]):
            run.traces.append(meet(len(due), day, seed, half_life))
            due.append(day + 1)
        run.reviews.append(len(today))
    return run


def main() -> None:
    print("| Learner | Schedule | Items | Right | Recall on day 180 | 30 days on | Reviews a day | Busiest day |")
    for learner, half_life in (("Quick", 14), ("Forgetful", 5)):
        rows: dict[str, list[list[float]]] = {}
        for seed in range(LEARNERS):
            ours = tutor(seed, half_life)
            rows.setdefault("Tutorbot", []).append(ours.row())
            for interval in (7, 21):
                run = fixed(seed, half_life, interval, ours.arrivals)
                rows.setdefault(f"Every {interval} days", []).append(run.row())
        for name, found in rows.items():
            means = (fmean(column) for column in zip(*found, strict=True))
            print("| {} | {} | {:.0f} | {:.0f}% | {:.0f}% | {:.0f}% | {:.0f} | {:.0f} |".format(learner, name, *means))


if __name__ == "__main__":
    main()
