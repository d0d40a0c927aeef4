"""Seeded games to measure with."""

from collections.abc import Iterator
from random import Random

from fairmines.coach.knowledge import Knowledge
from fairmines.engine.board import Board, Size
from fairmines.engine.budget import Budget
from fairmines.engine.cell import Cell
from fairmines.engine.dealer import deal
from fairmines.engine.frontier_sweep import Decided
from fairmines.engine.grid import Grid
from fairmines.engine.rules import Move, apply_move


def dealt(size: Size, rng: Random, no_guess: bool = True) -> Board:
    return deal(size, Cell(size.width // 2, size.height // 2), rng, Budget(), no_guess)


def careful_play(board: Board) -> Iterator[tuple[Move, Grid]]:
    """Flags and opens certain cells one by one, until none is left. Gives the grid after each."""
    grid = Grid(board.layout.geometry)
    cells = grid.geometry.list_cells
    known = Knowledge(grid, board.layout.mine_count, safe=board.start_bit)
    while known.safe:
        moves = [Move("flag", *cell) for cell in cells(known.mines & ~grid.flags)]
        for move in moves + [Move("open", *cell) for cell in cells(known.safe)]:
            if (after := apply_move(board, grid, move)) != grid:
                yield move, (grid := after)
        known = Knowledge(grid, board.layout.mine_count, mines=known.mines)
        known.search(Decided(grid.closed, 0), Budget())


def turns(board: Board) -> list[tuple[list[str], Move]]:
    """Each move of a careful game, with the grid that a client would send with it."""
    moves, grids = zip(*careful_play(board), strict=True)
    before = [Grid(board.layout.geometry), *grids]
    return [(grid.rows, move) for grid, move in zip(before, moves, strict=False)]
