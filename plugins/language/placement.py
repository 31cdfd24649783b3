"""The placement test: a bisection over a course's units, each probe decided by the best of three questions."""

from collections.abc import Sequence
from typing import NamedTuple

PROBES = 4


class Position(NamedTuple):
    unit: int
    """The unit to ask about next or, once settled, the one to start from."""
    settled: bool


def position(answers: Sequence[bool], units: int) -> Position:
    low, high, probes = 0, units, 0
    probe: list[bool] = []
    for known in answers:
        probe.append(known)
        if probe.count(known) == 2:
            middle = (low + high) // 2
            low, high = (middle + 1, high) if known else (low, middle)
            probe, probes = [], probes + 1
    if probes >= PROBES or low >= high:
        return Position(min(low, units - 1), True)
    return Position((low + high) // 2, False)
