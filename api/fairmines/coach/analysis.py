"""Odds and a hint, from the grid and the mine total alone."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Literal

from fairmines.coach import guessing
from fairmines.coach.choosing import choose, prefer_unflagged
from fairmines.coach.impossible_positions import explain_contradiction
from fairmines.coach.knowledge import Knowledge
from fairmines.coach.odds import Chance, chances, example_arrangement, odds_table
from fairmines.coach.proofs import prove
from fairmines.coach.wording import ENGLISH, Step, proof_to_steps
from fairmines.engine.budget import Budget, OutOfWork
from fairmines.engine.cell import Cell
from fairmines.engine.errors import BadGrid, Contradiction
from fairmines.engine.geometry import CellMask, indices
from fairmines.engine.grid import Grid


@dataclass(slots=True)
class Hint:
    """The safe cell with the simplest proof or, if none is `proven`, the least risky cell."""

    cell: Cell
    proven: bool
    risk: float
    steps: list[Step]


@dataclass(slots=True)
class About:
    """One cell. `steps` prove `safe` and `mine`. Past the work limit it is `unknown`.

    For `uncertain`, `example` has all the mines of one arrangement that fits, this cell among them.
    """

    cell: Cell
    verdict: Literal["safe", "mine", "uncertain", "unknown"]
    risk: float | None
    steps: list[Step]
    example: list[Cell] | None


@dataclass(slots=True)
class Analysis:
    """`odds[y][x]` is the exact chance of a mine, null where the cell is open.

    `overflagged` has the numbers with more flags around them than they show, and `extra_flags`
    counts the flags beyond the mine total. `about` and `best_guess` are null unless asked for,
    and `best_guess` also while any cell is safe or the odds are not exact.
    """

    exact: bool
    safe: list[Cell]
    mines: list[Cell]
    wrong_flags: list[Cell]
    odds: list[list[float | None]] | None
    hint: Hint | None
    overflagged: list[Cell]
    extra_flags: int
    about: About | None
    best_guess: guessing.BestGuess | None


def analyse(
    grid: Grid,
    mine_count: int,
    budget: Budget,
    *,
    start: Cell | None = None,
    near: Cell | None = None,
    about: Cell | None = None,
    best_guess: bool = False,
    lang: str = ENGLISH,
) -> Analysis:
    """Past the work limit there are no odds, and the rest is what was proven by then.

    `start` is safe by rule, `near` picks among equally simple hints, and `about` is a closed cell
    to explain. The best guess is sought last, so that it cannot use up the others' work.
    """
    _check(grid, start, near, about)
    given = grid.geometry.bit(*start) & grid.closed if start else 0
    known = Knowledge(grid, mine_count, given)
    uncertain = hint = None
    try:
        with suppress(OutOfWork):
            uncertain = chances(known, budget)
        if known.safe:
            with suppress(OutOfWork):
                proof = prove(grid, mine_count, known.safe, budget, near=near, given=given)
                hint = Hint(proof.cell, True, 0.0, proof_to_steps(proof, lang))
        elif uncertain:
            hint = _least_risky(grid, uncertain, near)
        answer = _about(about, known, uncertain or [], given, budget, lang) if about else None
    except Contradiction:
        raise explain_contradiction(Knowledge(grid, mine_count, given), budget) from None
    if known.safe and not hint:
        # An exact answer promises a hint.
        uncertain = None
    must_guess = best_guess and hint and not hint.proven
    cells = grid.geometry.list_cells
    return Analysis(
        exact=uncertain is not None,
        safe=cells(known.safe),
        mines=cells(known.mines),
        wrong_flags=cells(known.safe & grid.flags),
        odds=None if uncertain is None else odds_table(known, uncertain),
        hint=hint,
        overflagged=_overflagged(grid),
        extra_flags=max(0, grid.flags.bit_count() - mine_count),
        about=answer,
        best_guess=guessing.best_guess(grid, mine_count, budget, about) if must_guess else None,
    )


def _check(grid: Grid, start: Cell | None, near: Cell | None, about: Cell | None) -> None:
    if grid.exploded:
        raise BadGrid("An analysis is of a game in progress: write the X as a closed cell, '.'.")
    for cell in filter(None, (start, near, about)):
        grid.geometry.require_on_board(*cell)
    if about and grid.geometry.bit(*about) & grid.opened:
        raise BadGrid(f"`about` must be a closed cell, and ({about.x}, {about.y}) is open.")


def _about(
    cell: Cell,
    known: Knowledge,
    uncertain: list[Chance],
    given: CellMask,
    budget: Budget,
    lang: str,
) -> About:
    grid = known.grid
    bit = grid.geometry.bit(*cell)
    with suppress(OutOfWork):
        if not bit & known.undecided:
            steps = proof_to_steps(prove(grid, known.mine_count, bit, budget, given=given), lang)
            if bit & known.safe:
                return About(cell, "safe", 0.0, steps, None)
            return About(cell, "mine", 1.0, steps, None)
        for cells, risk in uncertain:
            if cells & bit:
                mines = example_arrangement(known.given(mines=bit), budget)
                return About(cell, "uncertain", risk, [], grid.geometry.list_cells(mines))
    return About(cell, "unknown", None, [], None)


def _least_risky(grid: Grid, uncertain: list[Chance], near: Cell | None) -> Hint:
    """Among equals, a corner: with few neighbours it is the likeliest to open an area."""
    geometry = grid.geometry
    risk = min(chance.risk for chance in uncertain)
    cells = prefer_unflagged(grid, sum(chance.cells for chance in uncertain if chance.risk == risk))
    ends = {0, geometry.width - 1}, {0, geometry.height - 1}
    corners = sum(geometry.bit(x, y) for x in ends[0] for y in ends[1])
    return Hint(choose(grid, cells & corners or cells, near), False, risk, [])


def _overflagged(grid: Grid) -> list[Cell]:
    if not grid.flags:
        return []
    geometry = grid.geometry
    unmet = grid.opened & geometry.spread(grid.flags) & ~grid.counting(grid.flags)
    return [
        geometry.cell_at(index)
        for index in indices(unmet)
        if (geometry.blocks[index] & grid.flags).bit_count() > grid.number_at(index)
    ]
