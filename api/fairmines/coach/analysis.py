"""Odds and a hint, from the grid and the mine total alone."""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass
from typing import Literal

from fairmines.coach import guessing
from fairmines.coach.choosing import choose, prefer_unflagged
from fairmines.coach.conclusions import Conclusion, conclude
from fairmines.coach.cuts import Side, with_margin
from fairmines.coach.impossible_positions import explain_contradiction
from fairmines.coach.knowledge import Knowledge
from fairmines.coach.odds import Chance, chances, example_arrangement, odds_table
from fairmines.coach.proofs import prove
from fairmines.coach.wording import ENGLISH, Step, proof_to_steps
from fairmines.engine.budget import Budget, OutOfWork
from fairmines.engine.cell import Cell
from fairmines.engine.errors import BadGrid, Contradiction, InvalidRequest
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
    With no total, an uncertain cell has no `risk`, and `example` has only the mines that it needs.
    """

    cell: Cell
    verdict: Literal["safe", "mine", "uncertain", "unknown"]
    risk: float | None
    steps: list[Step]
    example: list[Cell] | None


@dataclass(slots=True)
class Analysis:
    """`odds[y][x]` is the exact chance of a mine, null where the cell is open.

    `exact` means that every certain cell was found. There are no `odds` unless the answer is exact
    and the total is known. `overflagged` has the numbers with more flags around them than they
    show, and `extra_flags` counts the flags beyond the mine total. `about` and `best_guess` are
    null unless asked for, and `best_guess` also while any cell is safe or there are no odds.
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
    conclusion: Conclusion


def analyse(
    grid: Grid,
    mine_count: int | None,
    budget: Budget,
    *,
    cut: Collection[Side] = (),
    start: Cell | None = None,
    near: Cell | None = None,
    about: Cell | None = None,
    best_guess: bool = False,
    lang: str = ENGLISH,
) -> Analysis:
    """Past the work limit there are no odds, and the rest is what was proven by then.

    With no `mine_count`, only the numbers prove a cell. The board may go on beyond the sides in
    `cut`. `start` is safe by rule, `near` picks among equally simple hints, and `about` is a closed
    cell to explain. The best guess is sought last, so that it cannot use up the others' work.
    """
    _check(grid, mine_count, cut, start, near, about)
    grid = with_margin(grid, cut)
    geometry = grid.geometry
    given = geometry.bit(*start) & grid.closed if start else 0
    known = Knowledge(grid, mine_count, given)
    try:
        is_exact, uncertain = _work_out(known, budget)
        safe = known.safe & ~geometry.beyond_cut
        hint = None
        if safe:
            with suppress(OutOfWork):
                proof = prove(grid, mine_count, safe, budget, near=near, given=given)
                hint = Hint(proof.cell, True, 0.0, proof_to_steps(proof, lang))
        elif uncertain:
            hint = _least_risky(grid, uncertain, near)
        answer = _about(about, known, is_exact, uncertain, given, budget, lang) if about else None
    except Contradiction:
        raise explain_contradiction(Knowledge(grid, mine_count, given), budget) from None
    safe_cell = None
    if safe:
        safe_cell = hint.cell if hint else choose(grid, safe, near)
        # An exact answer promises a hint.
        is_exact = is_exact and hint is not None
    analysis = Analysis(
        exact=is_exact,
        safe=geometry.list_cells(safe),
        mines=geometry.list_shown_cells(known.mines),
        wrong_flags=geometry.list_cells(safe & grid.flags),
        odds=None,
        hint=hint,
        overflagged=_overflagged(grid),
        extra_flags=0,
        about=answer,
        best_guess=None,
        conclusion=conclude(known, safe_cell, is_exact, budget, lang),
    )
    if mine_count is not None:
        analysis.extra_flags = max(0, grid.flags.bit_count() - mine_count)
        if is_exact:
            analysis.odds = odds_table(known, uncertain)
        if best_guess and hint and not hint.proven:
            analysis.best_guess = guessing.best_guess(grid, mine_count, budget, about)
    return analysis


def _check(
    grid: Grid,
    mine_count: int | None,
    cut: Collection[Side],
    start: Cell | None,
    near: Cell | None,
    about: Cell | None,
) -> None:
    if cut and mine_count is not None:
        raise InvalidRequest(
            "Give `cut` or `mine_count`, not both: any number of the mines may lie beyond a cut."
        )
    if grid.exploded:
        raise BadGrid("An analysis is of a game in progress: write the X as a closed cell, '.'.")
    for cell in (start, near, about):
        if cell is not None:
            grid.geometry.require_on_board(*cell)
    if about and grid.geometry.bit(*about) & grid.opened:
        raise BadGrid(f"`about` must be a closed cell, and ({about.x}, {about.y}) is open.")


def _work_out(known: Knowledge, budget: Budget) -> tuple[bool, list[Chance]]:
    """Adds the certain cells to `known`. Returns whether that is all, and the others' odds."""
    try:
        if known.mine_count is None:
            known.find_all(budget)
            return True, []
        return True, chances(known, budget)
    except OutOfWork:
        return False, []


def _about(
    cell: Cell,
    known: Knowledge,
    is_exact: bool,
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
        if is_exact:
            risk = next((chance.risk for chance in uncertain if chance.cells & bit), None)
            mines = example_arrangement(known.given(mines=bit), budget)
            return About(cell, "uncertain", risk, [], grid.geometry.list_shown_cells(mines))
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
