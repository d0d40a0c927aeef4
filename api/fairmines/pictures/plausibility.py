"""Checks a reading against the rules of the game, and against what real games look like."""

import math
from collections.abc import Collection
from contextlib import suppress

from fairmines.coach.cuts import Side, with_margin
from fairmines.coach.impossible_positions import explain_contradiction
from fairmines.coach.knowledge import Knowledge
from fairmines.engine.budget import Budget, OutOfWork
from fairmines.engine.cell import Cell
from fairmines.engine.errors import Contradiction
from fairmines.engine.grid import Grid

# About 60 ms for each check.
_STEPS = 300_000
# More contradictions than this are not looked for.
_MOST_CLASHES = 4
# Roughly how often each number from 1 to 8 is seen in a game.
_NUMBER_SHARES = (0.42, 0.3, 0.17, 0.075, 0.025, 0.007, 0.002, 0.001)


def clashes(rows: list[str], cut: Collection[Side]) -> list[list[Cell]]:
    """Separate small sets of numbers that no arrangement of mines can satisfy."""
    found: list[list[Cell]] = []
    symbols = [list(row) for row in rows]
    while len(found) < _MOST_CLASHES and (cells := _clash(symbols, cut)):
        found.append(cells)
        for x, y in cells:
            symbols[y][x] = "."
    return found


def _clash(symbols: list[list[str]], cut: Collection[Side]) -> list[Cell]:
    # A blank beside a closed cell clashes with nothing, so games that break that rule are read too.
    grid = with_margin(Grid.parse(["".join(row) for row in symbols]), cut)
    known, budget = Knowledge(grid, None), Budget(_STEPS)
    try:
        with suppress(OutOfWork):
            trial = known.given()
            trial.use_pairs(budget)
            trial.use_frontier(budget)
    except Contradiction:
        return explain_contradiction(known, Budget(_STEPS)).cells
    return []


def likeness_to_minesweeper(rows: list[str]) -> float:
    """The log-odds that these numbers come from Minesweeper, and not from a puzzle such as Sudoku,
    where every digit is as common as any other."""
    text = "".join(rows)
    return sum(
        text.count(str(number)) * math.log(share * len(_NUMBER_SHARES))
        for number, share in enumerate(_NUMBER_SHARES, start=1)
    )
