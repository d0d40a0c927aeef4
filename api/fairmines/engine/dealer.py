"""Deals classic boards."""

import sys
from contextlib import suppress
from functools import lru_cache
from random import Random, SystemRandom
from typing import Literal, NamedTuple, TypeAlias, get_args

from fairmines.engine.board import CLASSIC, LEVELS, START_AREA, Board, Grade, Size
from fairmines.engine.budget import Budget, OutOfWork
from fairmines.engine.cell import Cell
from fairmines.engine.errors import BadGrade, InvalidRequest, TooManyMines
from fairmines.engine.geometry import CellMask, Geometry, geometry_of
from fairmines.engine.layout import Layout
from fairmines.engine.local_deductions import has_coin_flip
from fairmines.engine.repair import repair
from fairmines.engine.scatter import Scatter
from fairmines.engine.solver import RUN_UP_TO, Solver

# What the first click is sure to be: a 0, or only not a mine.
FirstClick: TypeAlias = Literal["opening", "safe"]

# Past this share of mines so few layouts are no-guess that drawing whole ones gets slow.
_DRAWN_DENSITY = 0.21
# Long, thin boards are rarely no-guess even below it.
_CUSTOM_DRAWS = 30
_STANDARD_SIZES = frozenset(LEVELS.values())
_FIRST_CLICKS = get_args(FirstClick)
_SYSTEM_RANDOM = SystemRandom()

_Graded = tuple[Layout, Grade]


class _Order(NamedTuple):
    """What is to be dealt, in the forms that the search needs."""

    geometry: Geometry
    start: CellMask
    scatter: Scatter
    is_standard: bool
    # How many whole layouts are drawn before one is repaired.
    draws: int
    # Whether the mines fill all their room, so that there is only one layout.
    is_full: bool

    def accepts(self, layout: Layout) -> bool:
        """The first click must leave a game to play, unless no other layout exists."""
        return self.is_full or not layout.is_cleared_by(self.start)


def rng_for(seed: str | None) -> Random:
    """The same draws for the same seed, on any machine. With no seed, ones nobody can foresee."""
    return _SYSTEM_RANDOM if seed is None else Random(seed.encode(errors="surrogatepass"))


def deal(
    size: Size,
    start: Cell,
    rng: Random,
    budget: Budget,
    no_guess: bool = True,
    grade: Grade | None = None,
    first_click: FirstClick = "opening",
) -> Board:
    """A board that `start` does not win. If the budget ends first, a random one with no grade.

    The search for a chosen `grade` gets half of the budget. If that ends, any grade will do.
    """
    _check_options(no_guess, grade, first_click)
    order = _prepare(size, start, first_click)
    found = None
    if grade:
        with budget.share(2) as half, suppress(OutOfWork):
            found = _search(order, grade, rng, half)
    if no_guess and not found:
        with suppress(OutOfWork):
            found = _search(order, None, rng, budget)
    layout, dealt_grade = found or (_random_layout(order, rng), None)
    return Board(layout, CLASSIC, start, dealt_grade)


def _check_options(no_guess: bool, grade: Grade | None, first_click: FirstClick) -> None:
    if grade not in (None, *RUN_UP_TO):
        raise BadGrade(f"The grade must be easy, medium or hard, not {grade!r}.")
    if grade and not no_guess:
        raise BadGrade(
            "Only a no-guess board has a grade: leave out `grade`, or make `no_guess` true."
        )
    if first_click not in _FIRST_CLICKS:
        raise InvalidRequest(f"`first_click` must be opening or safe, not {first_click!r}.")
    if first_click == "safe" and no_guess:
        raise InvalidRequest(
            "A no-guess board starts with an opening: leave out `first_click`, or make "
            "`no_guess` false."
        )


@lru_cache(maxsize=256)
def _prepare(size: Size, start: Cell, first_click: FirstClick) -> _Order:
    geometry = geometry_of(size.width, size.height)
    geometry.require_on_board(*start)
    start_bit = geometry.bit(*start)
    if first_click == "opening":
        clear, most = geometry.spread(start_bit), geometry.area - START_AREA
        why = "the first click and its neighbours stay clear"
    else:
        clear, most, why = start_bit, geometry.area - 1, "the first click stays clear"
    if size.mine_count > most:
        raise TooManyMines(
            f"A {size.width}×{size.height} board takes at most {most} mines, "
            f"not {size.mine_count}: {why}."
        )
    room = geometry.cells & ~clear
    scatter, is_full = Scatter(room, size.mine_count), size.mine_count == room.bit_count()
    if size in _STANDARD_SIZES:
        return _Order(geometry, start_bit, scatter, True, sys.maxsize, is_full)
    draws = _CUSTOM_DRAWS if size.mine_count <= _DRAWN_DENSITY * geometry.area else 0
    return _Order(geometry, start_bit, scatter, False, draws, is_full)


def _random_layout(order: _Order, rng: Random) -> Layout:
    """At worst, with one mine on the largest board, about one draw in ten is accepted."""
    while True:
        layout = Layout(order.geometry, order.scatter.draw(rng))
        if order.accepts(layout):
            return layout


def _search(order: _Order, wanted: Grade | None, rng: Random, budget: Budget) -> _Graded:
    return _draw(order, wanted, rng, budget) or _repair(order, wanted, rng, budget)


def _draw_cost(geometry: Geometry) -> int:
    """A call for random bytes, then a loop over the picks, which grow in number with the board."""
    return 40 + geometry.span // 10


def _draw(order: _Order, wanted: Grade | None, rng: Random, budget: Budget) -> _Graded | None:
    """Draws whole layouts, so every one that is good enough is equally likely."""
    geometry, start, scatter, is_standard, draws, _ = order
    run = RUN_UP_TO[wanted or "hard"]
    draw_cost, solving = _draw_cost(geometry), budget
    if is_standard:
        # Cutting a solver short would favour layouts that are quick to solve, so it is not
        # charged. Any grade takes milliseconds; a chosen one pays the mean cost with each draw.
        solving = Budget(sys.maxsize)
        draw_cost = 3 * draw_cost if wanted else 0
    for _ in range(draws):
        budget.spend(draw_cost)
        mines = scatter.draw(rng)
        if has_coin_flip(geometry, mines):
            continue
        solver = Solver(geometry, mines, start, solving)
        is_wanted = run(solver) and wanted in (None, solver.grade)
        if is_wanted and order.accepts(layout := Layout(geometry, mines)):
            return layout, solver.grade
    return None


def _repair(order: _Order, wanted: Grade | None, rng: Random, budget: Budget) -> _Graded:
    # Repairs draw often, and the system's generator costs a system call each time.
    rng = Random(rng.getrandbits(128))
    while True:
        budget.spend(_draw_cost(order.geometry))
        drawn = order.scatter.draw(rng)
        mines, grade = repair(order.geometry, drawn, order.start, rng, budget, wanted or "medium")
        if wanted in (None, grade) and order.accepts(layout := Layout(order.geometry, mines)):
            return layout, grade
