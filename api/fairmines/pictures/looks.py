"""Compares the cells of one picture with each other."""

import numpy as np

from fairmines.pictures.arrays import Floats, Integers
from fairmines.pictures.symbols import TILE_PIXELS, grounds

# Whole tiles are compared at this many pixels a side, which hides a small slip of the lattice.
_COARSE_PIXELS = 8
# The lines and bevels of a tile lie within this many pixels of its edges.
_RIM_PIXELS = 6


def appearances(tiles: Integers) -> Floats:
    """A vector for each cell, which describes all of it."""
    block = TILE_PIXELS // _COARSE_PIXELS
    blocks = tiles.reshape(*tiles.shape[:2], _COARSE_PIXELS, block, _COARSE_PIXELS, block, 3)
    return _in_grey_levels(blocks.mean(axis=3, dtype=np.float32).mean(axis=4))


def faces(tiles: Integers) -> Floats:
    """A vector for each cell, which describes its ground and its rim, but not its symbol."""
    rims = []
    for turns in range(4):
        top = np.rot90(tiles, turns, axes=(2, 3))[:, :, :_RIM_PIXELS, _RIM_PIXELS:-_RIM_PIXELS:2]
        profile = np.median(top, axis=3)
        rims.append((profile[:, :, ::2] + profile[:, :, 1::2]) / 2)
    rim = np.concatenate(rims, axis=2)
    # The ground is repeated, so that it counts as much as the rim.
    ground = np.broadcast_to(grounds(tiles)[:, :, None], rim.shape)
    return _in_grey_levels(np.concatenate([rim, ground], axis=2))


def _in_grey_levels(values: Floats) -> Floats:
    """Scaled so that the distance between two vectors is their root mean square difference."""
    vectors = values.reshape(*values.shape[:2], -1)
    return np.asarray(vectors / np.sqrt(vectors.shape[-1]), np.float32)


def distances(first: Floats, second: Floats) -> Floats:
    """From each vector of one list to each of another."""
    squares = (first**2).sum(axis=1)[:, None] + (second**2).sum(axis=1) - 2 * first @ second.T
    return np.asarray(np.sqrt(squares.clip(0)))


def group_alike(vectors: Floats, kinds: Integers, within: float) -> Integers:
    """A number for each cell, from 0. A group holds cells of one kind, close to a typical one."""
    listed = vectors.reshape(kinds.size, -1)
    is_alike = (distances(listed, listed) < within) & (kinds.reshape(-1, 1) == kinds.ravel())
    groups, count = np.full(kinds.size, -1), 0
    for cell in np.argsort(-is_alike.sum(axis=1), kind="stable"):
        if groups[cell] < 0:
            groups[is_alike[cell] & (groups < 0)] = count
            count += 1
    return groups.reshape(kinds.shape)
