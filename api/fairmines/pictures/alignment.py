"""Moves and stretches a lattice until its cells are those that the survey saw."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from fairmines.pictures.arrays import Floats
from fairmines.pictures.lattice import Lattice
from fairmines.pictures.network import sigmoid
from fairmines.pictures.survey import Survey

# If the lattice's cells are a little too small or large, the shift grows steadily from one cell
# to the next. These are the rates that are tried, in cells for each cell.
_DRIFTS = np.linspace(-0.06, 0.06, 481)
# Decides for no drift where the picture says nothing about it.
_DRIFT_DISLIKE = 1 - 5 * _DRIFTS**2


class Alignment(NamedTuple):
    lattice: Lattice
    # Roughly how many cells lie on a board and agree with this lattice.
    support: float


def align(seen: Survey) -> Alignment:
    shift = seen.shift * sigmoid(seen.on_board)[..., None]
    column, across, support_across = _fit(shift[..., :2].sum(axis=0))
    row, down, support_down = _fit(shift[..., 2:].sum(axis=1))
    moved = seen.lattice.part(column, row, seen.lattice.columns, seen.lattice.rows)
    lattice = replace(
        moved, cell_width=moved.cell_width * across, cell_height=moved.cell_height * down
    )
    return Alignment(lattice, min(support_across, support_down))


def _fit(shifts: Floats) -> tuple[float, float, float]:
    """Along one axis: where the first cell starts, how large a cell is, and the support.

    Each shift is an arrow whose direction is the shift and whose length is the trust in it. With
    the right drift taken out, all the arrows point one way, and their sum is longest.
    """
    arrows = shifts[:, 0] + 1j * shifts[:, 1]
    middle = len(arrows) / 2
    places = np.arange(len(arrows)) + 0.5 - middle
    sums = np.exp(-2j * np.pi * _DRIFTS[:, None] * places) @ arrows
    best = np.argmax(np.abs(sums) * _DRIFT_DISLIKE)
    size = 1 / (1 - _DRIFTS[best])
    shift_at_middle = np.angle(sums[best]) / (2 * np.pi)
    return float(middle + (shift_at_middle - middle) * size), float(size), float(np.abs(sums[best]))
