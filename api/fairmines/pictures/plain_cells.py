"""Decides which of the cells with no symbol are closed, and which are open and blank.

Grey is closed in one program and open in the next, so looks alone cannot tell. Every way of
deciding gets a cost for what speaks against it, and the cheapest is taken. Costs are in the unit
of log-odds.
"""

from typing import NamedTuple

import numpy as np

from fairmines.pictures.arrays import Floats, Integers, Mask
from fairmines.pictures.neighbours import count_around, patches
from fairmines.pictures.symbols import JUNK, PLAIN

# The survey network sees only the surroundings of a cell, so its word counts for no more than this.
_MOST_FROM_SURVEY = 2.0
# For each blank cell that touches a closed one. It is not a law, since a few games break it.
_BLANK_BESIDE_CLOSED = 1.0
# For each mine that a number has no room for.
_MISSING_ROOM = 8.0
# For each cell that is decided otherwise than most cells of its look.
_ODD_ONE_OUT = 3.0
# Bounds the time on a board where no two cells look alike.
_MOST_GROUPS = 300
_MOST_PASSES = 4


class Decision(NamedTuple):
    is_closed: Mask
    # For each plain cell, the least extra cost of deciding it the other way.
    margin: Floats


class _Costs:
    def __init__(
        self, classes: Integers, looks: Integers, survey: Floats, beyond: Integers
    ) -> None:
        self._is_plain = classes == PLAIN
        self._is_known = classes != JUNK
        self._looks, self._look_sizes = looks.ravel(), np.bincount(looks.ravel())
        self._survey = survey.clip(-_MOST_FROM_SURVEY, _MOST_FROM_SURVEY) * self._is_plain
        self._needed = np.where(classes < PLAIN, classes - beyond, 0)

    def of(self, is_closed: Mask) -> float:
        closed_around = count_around(is_closed)
        is_blank = self._is_plain & ~is_closed
        closed_by_look = np.bincount(self._looks, is_closed.ravel())
        return float(
            -self._survey[is_closed].sum()
            + _BLANK_BESIDE_CLOSED * closed_around[is_blank].sum()
            + _MISSING_ROOM * (self._needed - closed_around).clip(0).sum()
            + _ODD_ONE_OUT * np.minimum(closed_by_look, self._look_sizes - closed_by_look).sum()
        )


def decide_plain_cells(
    classes: Integers, looks: Integers, survey: Floats, beyond: Integers
) -> Decision:
    """`survey` has the log-odds of closed, and `beyond` each cell's neighbours past a cut side."""
    is_plain = classes == PLAIN
    costs = _Costs(classes, looks, survey, beyond)
    groups = _groups(is_plain, looks)
    is_closed = np.where(is_plain, survey > 0, classes > PLAIN)
    cost = costs.of(is_closed)
    for _ in range(_MOST_PASSES):
        margin, cost_before = np.full(classes.shape, np.inf), cost
        for group in groups:
            for trial in (is_closed | group, is_closed & ~group):
                if (changed := trial != is_closed).any():
                    extra = costs.of(trial) - cost
                    margin[changed] = np.minimum(margin[changed], abs(extra))
                    if extra < 0:
                        is_closed, cost = trial, cost + extra
        if cost == cost_before:
            break
    return Decision(is_closed, margin)


def _groups(is_plain: Mask, looks: Integers) -> list[Mask]:
    """Sets of cells that are probably all closed or all blank, the largest first."""
    patch = patches(is_plain)
    groups = {
        group.tobytes(): group
        for labels in (patch, looks, patch * looks.size + looks)
        for label in np.unique(labels[is_plain])
        for group in [is_plain & (labels == label)]
    }
    return sorted(groups.values(), key=np.count_nonzero, reverse=True)[:_MOST_GROUPS]
