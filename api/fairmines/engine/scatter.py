"""Draws mines so that every layout is equally likely."""

import struct
from random import Random

from fairmines.engine.geometry import CellMask

_PRECISION = 5
# Up to this many mines, picking them all one by one is quicker.
_FEW = 16


class Scatter:
    """Draws sets of exactly `count` cells from `room`.

    A few random words, combined, make each cell a mine by the same chance, a little below the
    density wanted. Cells picked one by one then make up the count. No stage prefers one cell to
    another, so no set of that size is likelier than another.
    """

    def __init__(self, room: CellMask, count: int) -> None:
        size = room.bit_count()
        # Picking the last few cells of a nearly full room is slow, so draw the gaps instead.
        self._draws_gaps = 2 * count > size
        self._count = count = min(count, size - count)
        self._room = room
        self._span = room.bit_length()
        self._chance = int((count - count**0.5) * 2**_PRECISION / size) if count > _FEW else 0
        picks = 3 * (count - (self._chance * size >> _PRECISION))
        # The byte order is fixed, so that a seed gives the same mines on any machine.
        self._picks = struct.Struct(f"<{picks}H")

    def draw(self, rng: Random) -> CellMask:
        mines = 0
        if self._chance:
            while (mines := self._by_chance(rng)).bit_count() > self._count:
                pass
        missing = self._count - mines.bit_count()
        index_mask = (1 << self._span.bit_length()) - 1
        free = self._room ^ mines
        while missing:
            for pick in self._picks.unpack(rng.randbytes(self._picks.size)):
                cell = 1 << (pick & index_mask)
                if cell & free:
                    free ^= cell
                    missing -= 1
                    if not missing:
                        break
        drawn = self._room ^ free
        return free if self._draws_gaps else drawn

    def _by_chance(self, rng: Random) -> CellMask:
        """Each cell with probability `_chance` / 32: OR adds a binary digit 1, AND a digit 0."""
        words = rng.getrandbits(_PRECISION * self._span)
        cells = 0
        for digit in range(_PRECISION):
            word = words & self._room
            cells = cells | word if self._chance >> digit & 1 else cells & word
            words >>= self._span
        return cells
