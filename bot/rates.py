"""A token bucket, for pacing a chat and for limiting a caller."""

from dataclasses import dataclass


@dataclass(slots=True)
class Bucket:
    per_second: float
    burst: float
    full_at: float = float("-inf")

    def wait(self, now: float, tokens: float = 1) -> float:
        """Seconds until the bucket holds this many."""
        return max(0, self.full_at - now - (self.burst - min(tokens, self.burst)) / self.per_second)

    def hold(self, until: float) -> None:
        """Give nothing before then."""
        self.full_at = max(self.full_at, until + (self.burst - 1) / self.per_second)

    def take(self, now: float) -> None:
        self.full_at = max(self.full_at, now) + 1 / self.per_second
