"""Keeps the positions that make good puzzles, and proves them."""

from dataclasses import dataclass
from random import Random

from fairmines.coach.knowledge import Knowledge
from fairmines.coach.proofs import Proof, prove
from fairmines.coach.puzzles.positions import candidates
from fairmines.coach.puzzles.themes import THEMES, Theme
from fairmines.coach.wording import ENGLISH, Step, proof_to_steps
from fairmines.engine.budget import Budget
from fairmines.engine.cell import Cell
from fairmines.engine.dealer import rng_for
from fairmines.engine.geometry import CellMask

# In one request.
MAX_PUZZLES = 20
# A set with no theme climbs these rungs.
_LADDER: tuple[tuple[Theme, ...], ...] = (
    ("single",),
    ("1-1", "1-2"),
    ("1-2-1", "1-2-2-1"),
    ("disguised",),
    ("frontier", "count"),
)
# More than a quick job may take, so that a server makes even one puzzle off its event loop.
_STEPS_A_PUZZLE = 100_000
# Positions with less open than this look alike.
_FEWEST_OPEN = 21
_FEWEST_CHOICES = 5
# The chance that a blind tap is right.
_MOST_LUCK = 0.5
# No more numbers than a player can hold in mind.
_MOST_CLUES = 4
# These reasons say only that nothing else fits, which teaches nothing.
_UNTOLD = ("no-fit", "count-no-fit")


@dataclass(slots=True)
class Puzzle:
    """Tap a safe cell. `safe` has them all, and `steps` proves one from the numbers alone."""

    theme: Theme
    grid: list[str]
    mine_count: int
    safe: list[Cell]
    steps: list[Step]


def make_puzzles(
    theme: Theme | None, seed: str | None, count: int, budget: Budget, lang: str = ENGLISH
) -> list[Puzzle]:
    """With no theme they rise in difficulty, and with no seed they are random.

    The budget is charged once, beforehand: a search cut short would give a seed other puzzles.
    """
    budget.spend(count * _STEPS_A_PUZZLE)
    rng = Random() if seed is None else rng_for(f"{theme} {seed}")
    themes = [theme] * count if theme else _rising(count, rng)
    return [_find(each, rng, lang) for each in themes]


def _rising(count: int, rng: Random) -> list[Theme]:
    rungs = [_LADDER[place * len(_LADDER) // count] for place in range(count)]
    return sorted(map(rng.choice, rungs), key=THEMES.index)


def _find(theme: Theme, rng: Random, lang: str) -> Puzzle:
    attempts = (_puzzle(theme, known, lang) for known in candidates(theme, rng))
    return next(puzzle for puzzle in attempts if puzzle)


def _puzzle(theme: Theme, known: Knowledge, lang: str) -> Puzzle | None:
    grid, budget = known.grid, Budget()
    # The cells that a player would think of tapping: for `count`, those far from any number too.
    choices = known.undecided
    if theme != "count":
        choices &= grid.geometry.spread(grid.opened)
    if grid.opened.bit_count() < _FEWEST_OPEN or choices.bit_count() < _FEWEST_CHOICES:
        return None
    safe = _safe_cells(theme, known, budget)
    # A blind tap may land among those choices, or on any cell with no flag.
    if not safe or any(
        _luck(safe, taps) > _MOST_LUCK for taps in (choices, grid.closed ^ grid.flags)
    ):
        return None
    proof = prove(grid, known.mine_count, safe, budget)
    if not _teaches(theme, proof, grid.flags):
        return None
    cells = grid.geometry.list_cells(safe)
    return Puzzle(theme, grid.rows, known.total, cells, proof_to_steps(proof, lang))


def _luck(safe: CellMask, taps: CellMask) -> float:
    return (safe & taps).bit_count() / taps.bit_count()


def _safe_cells(theme: Theme, known: Knowledge, budget: Budget) -> CellMask:
    """Every certainly safe cell, or none if the theme's technique is not the first to find one."""
    known.use_pairs(budget)
    if theme in ("frontier", "count"):
        known.use_frontier(budget)
        needed = "frontier" if known.safe else "count"
        if needed != theme:
            return 0
    known.use_count(budget)
    return known.safe


def _teaches(theme: Theme, proof: Proof, flags: CellMask) -> bool:
    """Whether the hint is one use of the theme, after the mines that are already flagged."""
    *before, (last, reason) = proof.steps
    if reason.kind in _UNTOLD or any(step.safe or step.mines & ~flags for step, _ in before):
        return False
    if reason.pattern:
        return theme == ("disguised" if reason.disguised else reason.pattern)
    return last.technique == theme and 1 <= len(last.clues) <= _MOST_CLUES
