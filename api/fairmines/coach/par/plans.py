"""What it takes to clear a board by chording a given set of numbers.

A group is a connected set of chords and 0s. One click enters it, and then each chord or cascade
opens the next. A lone number borders no opening, so it needs a chord beside it or its own click.
"""

from collections.abc import Iterator

from fairmines.engine.geometry import CellMask, first, indices
from fairmines.engine.layout import Layout
from fairmines.engine.rules import Action, Move


def groups_of(layout: Layout, chords: CellMask) -> Iterator[CellMask]:
    left = chords | layout.zeros
    while left:
        group = layout.geometry.flood(first(left), left, left)
        left ^= group
        yield group


def clicks_for(layout: Layout, chords: CellMask) -> int:
    touched = layout.geometry.spread(chords)
    flags, opens = touched & layout.mines, layout.lone_numbers & ~touched
    return (chords | flags | opens).bit_count() + sum(1 for _ in groups_of(layout, chords))


def moves_for(layout: Layout, chords: CellMask) -> list[Move]:
    """A winning game of at most `clicks_for` moves, in which each move has an effect."""
    geometry = layout.geometry
    moves: list[Move] = []
    opened = flags = 0

    def play(action: Action, cells: CellMask) -> None:
        moves.extend(Move(action, *cell) for cell in geometry.list_cells(cells))

    def cascade(cells: CellMask) -> CellMask:
        return geometry.flood(cells, layout.zeros, layout.safe)

    for group in groups_of(layout, chords):
        # A player would begin with an opening.
        entry = first(group & layout.zeros or group)
        play("open", entry)
        opened |= cascade(entry)
        waiting = group & chords
        while ready := waiting & opened:
            index = _nearest(indices(ready), moves[-1], geometry.stride)
            waiting ^= 1 << index
            around = geometry.blocks[index]
            if around & layout.safe & ~opened:
                play("flag", around & layout.mines & ~flags)
                play("chord", 1 << index)
                flags |= around & layout.mines
                opened |= cascade(around & layout.safe)
    play("open", layout.safe & ~opened)
    return moves


def _nearest(cells: list[int], last: Move, stride: int) -> int:
    """So that the game is easy to follow when it is replayed."""
    return min(cells, key=lambda at: abs(at % stride - last.x) + abs(at // stride - last.y))
