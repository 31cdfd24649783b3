"""Token buckets, for pacing a chat and for limiting a caller."""

from dataclasses import dataclass

MOST_CALLERS = 10_000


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


class Buckets:
    """One for each caller, kept only while it is not full."""

    def __init__(self, per_second: float, burst: float) -> None:
        self._rate = per_second, burst
        self._buckets: dict[str, Bucket] = {}
        self._sweep_at = MOST_CALLERS

    def admit(self, caller: str, now: float) -> float:
        """Takes a token and returns 0, or returns the seconds until there is one."""
        if len(self._buckets) > self._sweep_at:
            self._buckets = {name: bucket for name, bucket in self._buckets.items() if bucket.full_at > now}
            self._sweep_at = max(MOST_CALLERS, 2 * len(self._buckets))
        bucket = self._buckets.setdefault(caller, Bucket(*self._rate))
        if not (wait := bucket.wait(now)):
            bucket.take(now)
        return wait
