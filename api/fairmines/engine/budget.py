"""Work is counted in steps, not seconds, so that an answer does not depend on the machine."""

from collections.abc import Iterator
from contextlib import contextmanager

# A step is one trial in the frontier sweep, about 0.2 µs; other work is charged to match.
FULL_STEPS = 7_000_000


class OutOfWork(Exception):
    """A budget had too few steps left."""


class Budget:
    """Charge it before the work, so that nothing too large is ever begun.

    `exhausted` tells whether any work was refused, in which case an answer may be incomplete.
    """

    __slots__ = ("exhausted", "reserve", "steps")

    def __init__(self, steps: int = FULL_STEPS) -> None:
        self.steps = steps
        # Sweeps leave this much, so the simple techniques can still answer after one ran out.
        self.reserve = steps // 8
        self.exhausted = False

    def spend(self, steps: int, leaving: int = 0) -> None:
        if steps + leaving > self.steps:
            self.exhausted = True
            raise OutOfWork
        self.steps -= steps

    @contextmanager
    def share(self, parts: int) -> Iterator["Budget"]:
        """One of `parts` equal shares, as a budget of its own. What it leaves comes back."""
        share = Budget(self.steps // parts)
        self.steps -= share.steps
        yield share
        self.steps += share.steps
        self.exhausted |= share.exhausted
