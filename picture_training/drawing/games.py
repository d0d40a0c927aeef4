"""Positions that look like those of games under way."""

import numpy as np
from numpy.typing import NDArray

from fairmines.pictures.arrays import Mask
from fairmines.pictures.neighbours import count_around
from picture_training.drawing.dice import Dice
from picture_training.drawing.skins import MINE


def random_position(dice: Dice, columns: int, rows: int) -> NDArray[np.str_]:
    """A symbol for each cell. The player has cleared a few round areas."""
    noise = np.random.default_rng(dice.getrandbits(32))
    mines = noise.random((rows, columns)) < dice.uniform(0.1, 0.23)
    y, x = np.indices(mines.shape)
    reached = np.zeros_like(mines)
    for _ in range(dice.randint(1, 4)):
        start_x, start_y = dice.randrange(columns), dice.randrange(rows)
        mines[start_y, start_x] = False
        radius = 0.5 + dice.random() ** 2 * 0.6 * max(columns, rows)
        reached |= np.hypot(x - start_x, y - start_y) < radius * noise.uniform(0.7, 1.2, x.shape)
    numbers = count_around(mines)
    is_cleared = dice.chance(0.08)
    opened = (reached | is_cleared) & ~mines
    # In some programs an opening does not spread diagonally, so a blank can touch a closed cell.
    spread = _beside if dice.chance(0.1) else _around
    while (fresh := spread(opened & (numbers == 0)) & ~opened).any():
        opened |= fresh

    symbols = np.where(opened, numbers.astype("U1"), ".")
    flagged_share = dice.choice([0, 1, dice.random()])
    found = mines & (count_around(opened) >= 3)
    symbols[found & (noise.random(x.shape) < flagged_share)] = "F"
    if dice.chance(0.08):
        symbols[~opened & (noise.random(x.shape) < 0.03)] = "?"
    is_lost = dice.chance(0.5 if is_cleared else 0.15)
    if is_lost:
        symbols[mines & (symbols != "F")] = MINE
    return symbols


def _around(cells: Mask) -> Mask:
    return count_around(cells) > 0


def _beside(cells: Mask) -> Mask:
    padded = np.pad(cells, 1)
    return padded[:-2, 1:-1] | padded[2:, 1:-1] | padded[1:-1, :-2] | padded[1:-1, 2:]
