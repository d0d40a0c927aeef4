"""Neighbours and connected patches, in arrays with one entry for each cell."""

from collections.abc import Iterator

import numpy as np

from fairmines.pictures.arrays import Integers, Mask

STEPS = [(down, across) for down in (-1, 0, 1) for across in (-1, 0, 1) if down or across]


def around(values: Integers, outside: int = 0) -> Iterator[Integers]:
    """For each of the eight directions, the value of every cell's neighbour there."""
    rows, columns = values.shape
    padded = np.full((rows + 2, columns + 2), outside)
    padded[1:-1, 1:-1] = values
    for down, across in STEPS:
        yield padded[1 + down : 1 + down + rows, 1 + across : 1 + across + columns]


def count_around(cells: Mask) -> Integers:
    """How many of these cells touch each cell."""
    return sum(around(cells.astype(int)), np.zeros(cells.shape, int))


def patches(cells: Mask) -> Integers:
    """Gives each connected patch of these cells its own number above 0. Other cells get 0."""
    labels = np.arange(1, cells.size + 1).reshape(cells.shape) * cells
    while True:
        spread = np.maximum.reduce([labels, *around(labels)]) * cells
        if np.array_equal(spread, labels):
            return np.asarray(labels)
        labels = spread
