"""What this process has seen since it started."""

from bisect import bisect_left
from collections import Counter, deque
from dataclasses import dataclass, field
from itertools import accumulate

BOUNDS = (0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1.0, 2.5, 10.0)


@dataclass
class Health:
    seconds: deque[float] = field(default_factory=lambda: deque(maxlen=1000))
    """For the latest turns, from their arrival until the card was ready to send."""
    total_seconds: float = 0
    failed_turns: int = 0
    failed_jobs: int = 0
    _by_bound: Counter[int] = field(default_factory=Counter)

    def answered(self, seconds: float) -> None:
        self.seconds.append(seconds)
        self.total_seconds += seconds
        self._by_bound[bisect_left(BOUNDS, seconds)] += 1

    def milliseconds(self, share: float) -> int:
        ordered = sorted(self.seconds) or [0]
        return round(1000 * ordered[min(len(ordered) - 1, int(share * len(ordered)))])

    def within(self) -> list[int]:
        """How many turns took no longer than each of BOUNDS, and then how many there were."""
        return list(accumulate(self._by_bound[index] for index in range(len(BOUNDS) + 1)))
