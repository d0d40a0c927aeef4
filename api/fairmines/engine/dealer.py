"""Deals classic boards."""

import sys
from functools import lru_cache
from random import Random

from fairmines.engine.board import CLASSIC, LEVELS, START_AREA, Board, Grade, Size
from fairmines.engine.budget import Budget, OutOfWork
from fairmines.engine.errors import TooManyMines
from fairmines.engine.geometry import Cell, Cells, Geometry, geometry_of
from fairmines.engine.layout import Layout
from fairmines.engine.patterns import has_coin_flip
from fairmines.engine.repair import repair
from fairmines.engine.scatter import Scatter
from fairmines.engine.solver import grade_of

# Past this share of mines so few layouts are no-guess that drawing whole ones gets slow.
_DRAWN_DENSITY = 0.21
# Long, thin boards are rarely no-guess even below it.
_CUSTOM_DRAWS = 30
_STANDARD_SIZES = frozenset(LEVELS.values())


def deal(size: Size, start: Cell, rng: Random, budget: Budget, no_guess: bool = True) -> Board:
    """A board whose `start` is a 0. If the budget ends first, a random one with no grade.

    The standard levels take a few milliseconds and are not held to the budget: cutting the search
    short would favour layouts that are quick to solve.
    """
    geometry, start_bit, scatter = _prepare(size, start)
    if size in _STANDARD_SIZES:
        budget, draws = Budget(), sys.maxsize
    else:
        draws = _CUSTOM_DRAWS if size.mine_count <= _DRAWN_DENSITY * geometry.area else 0
    if no_guess:
        try:
            mines, grade = _fair_mines(geometry, scatter, start_bit, draws, rng, budget)
            return Board(Layout(geometry, mines), CLASSIC, start, grade)
        except OutOfWork:
            pass
    return Board(Layout(geometry, scatter.draw(rng)), CLASSIC, start, None)


@lru_cache(maxsize=256)
def _prepare(size: Size, start: Cell) -> tuple[Geometry, Cells, Scatter]:
    geometry = geometry_of(size.width, size.height)
    geometry.check(*start)
    if size.mine_count > geometry.area - START_AREA:
        raise TooManyMines(
            f"A {size.width}×{size.height} board takes at most {geometry.area - START_AREA} "
            f"mines, not {size.mine_count}: the first click and its neighbours stay clear."
        )
    start_bit = geometry.bit(*start)
    room = geometry.cells & ~geometry.spread(start_bit)
    return geometry, start_bit, Scatter(room, size.mine_count)


def _fair_mines(
    geometry: Geometry, scatter: Scatter, start: Cells, draws: int, rng: Random, budget: Budget
) -> tuple[Cells, Grade]:
    """Draws whole layouts, so every no-guess one is equally likely. After `draws`, repairs one."""
    for _ in range(draws):
        budget.spend(40 + geometry.span // 10)
        mines = scatter.draw(rng)
        if has_coin_flip(geometry, mines):
            continue
        if grade := grade_of(geometry, mines, start, budget):
            return mines, grade
    # Repairs draw often, and the system's generator costs a system call each time.
    quick_rng = Random(rng.getrandbits(128))
    return repair(geometry, scatter.draw(rng), start, quick_rng, budget)
