"""What this process has seen since it started."""

from collections import deque
from dataclasses import dataclass, field


@dataclass
class Health:
    seconds: deque[float] = field(default_factory=lambda: deque(maxlen=1000))
    """For the latest turns, from their arrival until the card was ready to send."""
    failed_turns: int = 0
    failed_jobs: int = 0

    def milliseconds(self, share: float) -> int:
        ordered = sorted(self.seconds) or [0]
        return round(1000 * ordered[min(len(ordered) - 1, int(share * len(ordered)))])
