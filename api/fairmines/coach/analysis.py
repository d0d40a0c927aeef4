"""Odds and a hint, from the grid and the mine total alone."""

from contextlib import suppress
from dataclasses import dataclass

from fairmines.coach.knowledge import Knowledge
from fairmines.coach.odds import Chance, chances, odds_table
from fairmines.coach.proof import Step, prove
from fairmines.engine.budget import Budget, OutOfWork
from fairmines.engine.errors import BadGrid
from fairmines.engine.geometry import Cell
from fairmines.engine.grid import Grid


@dataclass(slots=True)
class Hint:
    """The safe cell with the simplest proof or, if none is `proven`, the least risky cell."""

    cell: Cell
    proven: bool
    risk: float
    steps: list[Step]


@dataclass(slots=True)
class Analysis:
    """`odds[y][x]` is the exact chance of a mine, null where the cell is open."""

    exact: bool
    safe: list[Cell]
    mines: list[Cell]
    wrong_flags: list[Cell]
    odds: list[list[float | None]] | None
    hint: Hint | None


def analyse(grid: Grid, mine_count: int, budget: Budget) -> Analysis:
    """Past the work limit there are no odds, and the rest is what was proven by then."""
    if grid.exploded:
        raise BadGrid("An analysis is of a game in progress: write the X as a closed cell, '.'.")
    known = Knowledge(grid, mine_count)
    uncertain = hint = None
    with suppress(OutOfWork):
        uncertain = chances(known, budget)
    if known.safe:
        with suppress(OutOfWork):
            cell, steps = prove(grid, mine_count, known.safe, budget)
            hint = Hint(cell, True, 0.0, steps)
        # An exact answer promises a hint.
        uncertain = uncertain if hint else None
    elif uncertain:
        hint = _least_risky(grid, uncertain)
    cells = grid.geometry.list_cells
    return Analysis(
        exact=uncertain is not None,
        safe=cells(known.safe),
        mines=cells(known.mines),
        wrong_flags=cells(known.safe & grid.flags),
        odds=None if uncertain is None else odds_table(known, uncertain),
        hint=hint,
    )


def _least_risky(grid: Grid, uncertain: list[Chance]) -> Hint:
    """Among equals, a corner: with few neighbours it is the likeliest to open an area."""
    geometry = grid.geometry
    risk = min(chance.risk for chance in uncertain)
    cells = sum(chance.cells for chance in uncertain if chance.risk == risk)
    cells = cells & ~grid.flags or cells
    ends = {0, geometry.width - 1}, {0, geometry.height - 1}
    corners = sum(geometry.bit(x, y) for x in ends[0] for y in ends[1])
    return Hint(geometry.first_cell(cells & corners or cells), False, risk, [])
