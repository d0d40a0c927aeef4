"""Anneals the set of chords in many short rounds, and keeps the best part of each."""

from collections.abc import Iterator
from random import Random

from fairmines.coach.par.annealing import Annealer
from fairmines.coach.par.candidates import candidates_of
from fairmines.coach.par.plans import clicks_for
from fairmines.engine.budget import Budget
from fairmines.engine.geometry import CellMask, first
from fairmines.engine.layout import Layout

# The heat of each sweep in a round.
_COOLING = [0.08 * 0.84**sweep for sweep in range(13)] + [0.0, 0.0]
# Boards larger than Expert get fewer rounds, so that a class can finish on one together.
_MOST_ROUNDS, _FEWEST_ROUNDS = 30, 6
_EXPERT_AREA = 30 * 16
_STEPS_FOR_A_TRY = 5


def best_chords(layout: Layout, budget: Budget) -> CellMask:
    area = layout.geometry.area
    rounds = min(_MOST_ROUNDS, max(_FEWEST_ROUNDS, _MOST_ROUNDS * _EXPERT_AREA**2 // area**2))
    budget.spend(100 * area)
    candidates = candidates_of(layout)
    budget.spend(rounds * len(_COOLING) * candidates.bit_count() * _STEPS_FOR_A_TRY)
    annealer, rng, best = Annealer(layout, candidates), Random(0), 0
    for _ in range(rounds):
        for heat in _COOLING:
            annealer.sweep(heat, rng)
        best = _combined(layout, best, annealer.chords)
    return best


def _combined(layout: Layout, one: CellMask, other: CellMask) -> CellMask:
    """The better set, with each part of the other that does not make it worse."""
    fewest, best = min((clicks_for(layout, chords), chords) for chords in (one, other))
    for part in _differences(layout, one, other):
        if (clicks := clicks_for(layout, best ^ part)) <= fewest:
            fewest, best = clicks, best ^ part
    return best


def _differences(layout: Layout, one: CellMask, other: CellMask) -> Iterator[CellMask]:
    """Where two sets differ, in parts that compete for no flag and no lone number."""
    spread = layout.geometry.spread
    contested = (layout.mines | layout.lone_numbers) & ~spread(one & other)
    left = one ^ other
    while left:
        part, grown = 0, first(left)
        while grown != part:
            part = grown
            grown = spread(part | spread(part) & contested) & left
        left ^= part
        yield part
