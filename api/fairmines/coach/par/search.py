"""Anneals the set of chords in many short rounds, and keeps the best part of each."""

from collections.abc import Iterator
from random import Random

from fairmines.coach.par.annealing import Annealer
from fairmines.coach.par.candidates import candidates_of
from fairmines.coach.par.plans import clicks_for, lone_numbers
from fairmines.engine.budget import Budget
from fairmines.engine.geometry import Cells, first
from fairmines.engine.layout import Layout

_ROUNDS = 16
# The heat of each sweep in a round.
_COOLING = [0.03 * 0.9**sweep for sweep in range(30)]


def best_chords(layout: Layout, budget: Budget) -> Cells:
    annealer = Annealer(layout, candidates_of(layout))
    rng = Random(0)
    best = 0
    for _ in range(_ROUNDS):
        for heat in _COOLING:
            annealer.sweep(heat, rng)
        best = _combined(layout, best, annealer.chords)
    return best


def _combined(layout: Layout, one: Cells, other: Cells) -> Cells:
    """The better set, with each part of the other that does not make it worse."""
    fewest, best = min((clicks_for(layout, chords), chords) for chords in (one, other))
    for part in _differences(layout, one, other):
        if (clicks := clicks_for(layout, best ^ part)) <= fewest:
            fewest, best = clicks, best ^ part
    return best


def _differences(layout: Layout, one: Cells, other: Cells) -> Iterator[Cells]:
    """Where two sets differ, in parts that compete for no flag and no lone number."""
    spread = layout.geometry.spread
    contested = (layout.mines | lone_numbers(layout)) & ~spread(one & other)
    left = one ^ other
    while left:
        part, grown = 0, first(left)
        while grown != part:
            part = grown
            grown = spread(part | spread(part) & contested) & left
        left ^= part
        yield part
