"""Groups the cells that look the same."""

import numpy as np

from fairmines.pictures.arrays import Floats, Integers
from fairmines.pictures.symbols import TILE_PIXELS

# Tiles are compared at this many pixels a side, which hides a slip of a pixel in the lattice.
_COARSE_PIXELS = 4
# Tiles look the same if their pixels differ by less than this many grey levels (root mean square).
_SAME_LOOK = 9


def appearances(tiles: Integers) -> Floats:
    """A short vector for each cell. The distance between two is in grey levels."""
    block = TILE_PIXELS // _COARSE_PIXELS
    blocks = tiles.reshape(*tiles.shape[:2], _COARSE_PIXELS, block, _COARSE_PIXELS, block, 3)
    coarse = blocks.mean(axis=3, dtype=np.float32).mean(axis=4).reshape(*tiles.shape[:2], -1)
    return np.asarray(coarse / np.sqrt(coarse.shape[-1]))


def group_looks(appearance: Floats, classes: Integers) -> Integers:
    """A number for each cell, from 0. Cells with one number also have one class of symbol."""
    vectors, kinds = appearance.reshape(classes.size, -1), classes.ravel()
    squares = (vectors**2).sum(axis=1)
    is_alike = squares[:, None] + squares - 2 * vectors @ vectors.T < _SAME_LOOK**2
    is_alike &= kinds[:, None] == kinds
    looks, count = np.full(classes.size, -1), 0
    # The most typical cells found the groups.
    for cell in np.argsort(-is_alike.sum(axis=1), kind="stable"):
        if looks[cell] < 0:
            looks[is_alike[cell] & (looks < 0)] = count
            count += 1
    return looks.reshape(classes.shape)
