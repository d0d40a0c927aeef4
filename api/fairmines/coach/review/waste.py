"""The clicks of a game that did nothing to clear the board."""

from dataclasses import dataclass

from fairmines.coach.review.turns import Turn
from fairmines.engine.geometry import CellMask
from fairmines.engine.layout import Layout


@dataclass(slots=True)
class Waste:
    """Indices of moves, each in one list at most.

    `unused_flags` are marks that stood to the end, and that no chord needed. `undone` are marks
    that were changed or opened before a chord needed them, and the clicks that took marks off.
    `needless` moves opened only what a later opening would have.
    """

    no_effect: list[int]
    unused_flags: list[int]
    undone: list[int]
    needless: list[int]


def waste_of(layout: Layout, turns: list[Turn]) -> Waste:
    """Goes from the last move to the first, since a click's worth lies in what came after it."""
    spread = layout.geometry.spread
    waste = Waste([], [], [], [])
    # Flags that a later chord counts, marks that change later, and cells that a later cascade
    # opens before a chord is made on them.
    needed: CellMask = 0
    changed: CellMask = 0
    cascaded: CellMask = 0
    for index, turn in reversed(list(enumerate(turns))):
        if not turn.had_effect:
            waste.no_effect.append(index)
        elif turn.targets:
            would_have_cascaded = not turn.targets & ~cascaded
            found_an_opening = turn.opened & layout.zeros
            if would_have_cascaded and not found_an_opening:
                waste.needless.append(index)
            changed |= turn.opened | turn.targets
            cascaded |= spread(turn.opened & layout.zeros)
            if turn.action == "chord":
                needed |= spread(turn.cell) & turn.before.flags
                cascaded &= ~turn.cell
        else:
            if not turn.cell & needed:
                is_undone = turn.action == "clear" or turn.cell & changed
                (waste.undone if is_undone else waste.unused_flags).append(index)
            needed &= ~turn.cell
            changed |= turn.cell
    return Waste(*map(sorted, (waste.no_effect, waste.unused_flags, waste.undone, waste.needless)))
