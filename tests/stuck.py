"""Positions that need a guess, for the tests and the benchmark."""

from fairmines.engine.budget import Budget
from fairmines.engine.cell import Cell
from fairmines.engine.dealer import deal
from fairmines.engine.geometry import indices
from fairmines.engine.grid import Grid
from fairmines.engine.solver import Solver


def stuck_positions(size, rng):
    """Random games where nothing is certain, played on by opening a lucky cell."""
    while True:
        start = Cell(rng.randrange(size.width), rng.randrange(size.height))
        board = deal(size, start, rng, Budget(), no_guess=False)
        layout, opened = board.layout, board.start_bit
        while not (solver := Solver(layout.geometry, layout.mines, opened, Budget())).run():
            yield Grid(layout.geometry, solver.opened, layout.numbers_on(solver.opened))
            opened = solver.opened | 1 << rng.choice(indices(solver.safe))
