"""Local patterns, tested on a whole board at once by someone who knows the layout.

Two numbers decide something exactly when the undecided cells that only one sees are all mines
and those that only the other sees are all safe. So nothing here needs to count.

    a b c d     Only a to d are undecided. The 1 and the 2 share b and c, so d holds
    - 1 2 -     one mine more than a: d is a mine and a is safe. A player gets there by subtracting.
    - - - -     The dealer looks: no safe cell where only the 2 sees, no mine where only the 1 does.

To look at every pair at once, a set is shifted so that the cells of interest land on the pair's own
bit. Here the pair is named by its 2. `safe_strips` marks the middle of each column of three that
holds an undecided safe cell, so moving it one cell back puts d's column on the 2, and moving
`mine_strips` two cells on puts a's column there. A pair that either lands on is `spoilt` for this
way round, and one that is spoilt both ways round decides nothing.
"""

from collections.abc import Callable
from functools import reduce
from operator import itemgetter, or_

from fairmines.engine.geometry import CellMask, Geometry, indices

_DIRECTIONS = [(x, y) for y in (-1, 0, 1) for x in (-1, 0, 1) if x or y]


def adjacent_pairs(stride: int, opened: CellMask, safe: CellMask, mines: CellMask) -> CellMask:
    """What pairs of numbers side by side decide. Each alone sees a strip of three cells."""
    decided = 0
    for along, across in ((1, stride), (stride, 1)):
        # A pair is named by its second cell. Its strips lie two cells back and one ahead.
        pairs = opened & opened << along
        safe_strips = safe | safe << across | safe >> across
        mine_strips = mines | mines << across | mines >> across
        back = 2 * along
        spoilt = (safe_strips << back | mine_strips >> along) & (
            mine_strips << back | safe_strips >> along
        )
        pairs ^= pairs & spoilt
        strips = pairs >> back | pairs << along
        decided |= strips | strips << across | strips >> across
    return decided & (safe | mines)


def _unshared(dx: int, dy: int) -> Callable[[list[CellMask]], tuple[CellMask, ...]]:
    """Picks the directions in which a number sees cells that the one at (dx, dy) does not."""
    alone = [n for n, (x, y) in enumerate(_DIRECTIONS) if max(abs(x - dx), abs(y - dy)) > 1]
    return itemgetter(*alone)


# Numbers two cells apart diagonally share one cell, and so decide nothing that one would not.
_DISTANT = [
    (dx, dy, _unshared(dx, dy), _unshared(-dx, -dy))
    for dx, dy in [(1, 1), (-1, 1), (2, 0), (0, 2), (2, 1), (-2, 1), (1, 2), (-1, 2)]
]


def _seen_from(stride: int, cells: CellMask) -> list[CellMask]:
    """For each of `_DIRECTIONS`, the places that have one of these cells in that direction."""
    above, below = cells << stride, cells >> stride
    return [above << 1, above, above >> 1, cells << 1, cells >> 1, below << 1, below, below >> 1]


def distant_pairs(geometry: Geometry, clues: CellMask, safe: CellMask, mines: CellMask) -> CellMask:
    """Some of what other pairs among `clues` decide, once single numbers have stalled."""
    stride = geometry.stride
    sees_safe, sees_mine = _seen_from(stride, safe), _seen_from(stride, mines)
    decided = 0
    for dx, dy, only_first, only_second in _DISTANT:
        distance = dy * stride + dx
        if not (pairs := clues & clues >> distance):
            continue
        for one, other in ((sees_safe, sees_mine), (sees_mine, sees_safe)):
            spoilt = reduce(or_, only_first(one)) | reduce(or_, only_second(other)) >> distance
            if deciding := pairs ^ pairs & spoilt:
                for index in indices(deciding):
                    decided |= geometry.blocks[index] ^ geometry.blocks[index + distance]
        if decided := decided & (safe | mines):
            break
    return decided


def has_coin_flip(geometry: Geometry, mines: CellMask) -> bool:
    """Whether mines can trade places with safe cells without changing any other cell's number.

    No technique can ever tell such layouts apart. This finds the two common shapes, which spoil
    half of all Expert layouts. `*` and `o` can trade if each `#` is a mine or off the board:

        # . . #      # . . #
        # * o #      . * o .
        # . . #      . o * .
                     # . . #
    """
    stride = geometry.stride
    safe = geometry.cells ^ mines
    # A mine beside a safe cell, with no safe cell in the strip of three past either end.
    unlike = []
    for along, across in ((1, stride), (stride, 1)):
        pairs = mines & safe << along | safe & mines << along
        strips = safe | safe << across | safe >> across
        if pairs & (strips << 2 * along | strips >> along) != pairs:
            return True
        unlike.append(pairs)
    # A 2×2 chequer, named by its last cell, with no safe cell diagonally past any corner.
    in_rows, in_columns = unlike
    chequers = in_rows & in_rows << stride & in_columns
    sides = safe << 2 | safe >> 1
    return chequers & (sides << 2 * stride | sides >> stride) != chequers
