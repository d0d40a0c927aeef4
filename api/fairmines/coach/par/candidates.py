"""The numbers that are worth trying as chords. Some best set of chords has no others."""

from fairmines.engine.geometry import CellMask, indices
from fairmines.engine.layout import Layout


def candidates_of(layout: Layout) -> CellMask:
    """Drops each number that another can stand in for.

    The other needs no further flag, opens all its lone numbers, and joins all that it joins.
    """
    geometry = layout.geometry
    blocks, mines, lone = geometry.blocks, layout.mines, layout.lone_numbers
    kept = layout.safe & ~layout.zeros
    # What a chord would be in one group with: its neighbours, and all around their openings.
    joins = {index: blocks[index] for index in indices(kept)}
    for opening in layout.openings():
        with_border = geometry.spread(opening)
        for index in indices(with_border & kept):
            joins[index] |= with_border

    def can_stand_in(other: int, index: int, joined: CellMask) -> bool:
        further_flags = blocks[other] & mines & ~blocks[index]
        not_opened = blocks[index] & lone & ~blocks[other]
        not_joined = joined & ~joins[other]
        return not (further_flags or not_opened or not_joined)

    before = 0
    while kept != before:
        before = kept
        for index in indices(kept):
            joined = joins[index] & (kept | layout.zeros)
            others = indices(joined & kept & ~(1 << index))
            if any(can_stand_in(other, index, joined) for other in others):
                kept ^= 1 << index
    return kept
