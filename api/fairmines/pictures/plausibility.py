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

# Roughly how often each number from 1 to 8 is seen in a game.
NUMBER_SHARES = (0.42, 0.3, 0.17, 0.075, 0.025, 0.007, 0.002, 0.001)
# About 40 ms for each check. A real position needs far less.
_STEPS = 200_000
_MOST_CLASHES = 4


def is_possible(rows: list[str], cut: Collection[Side]) -> bool:
    """Whether mines can be placed to fit the numbers, as far as a little work can tell."""
    known, budget = _knowledge(rows, cut), Budget(_STEPS)
    try:
        with suppress(OutOfWork):
            known.use_pairs(budget)
            known.use_frontier(budget)
    except Contradiction:
        return False
    return True


def clashes(rows: list[str], cut: Collection[Side]) -> list[list[Cell]]:
    """A few separate small sets of numbers that no arrangement of mines can satisfy."""
    found: list[list[Cell]] = []
    while len(found) < _MOST_CLASHES and not is_possible(rows, cut):
        cells = explain_contradiction(_knowledge(rows, cut), Budget(_STEPS)).cells
        found.append(cells)
        rows = list(rows)
        for x, y in cells:
            rows[y] = f"{rows[y][:x]}.{rows[y][x + 1 :]}"
    return found


def _knowledge(rows: list[str], cut: Collection[Side]) -> Knowledge:
    return Knowledge(with_margin(Grid.parse(rows), cut), None)


def likeness_to_minesweeper(rows: list[str]) -> float:
    """The log-odds that the numbers are a Minesweeper's, and not equally common as in Sudoku."""
    text = "".join(rows)
    return sum(
        text.count(str(number)) * math.log(share * len(NUMBER_SHARES))
        for number, share in enumerate(NUMBER_SHARES, start=1)
    )
