"""The guess most likely to win the game, which is often not the least risky one.

docs/guessing.md has the method. Each of its steps gives way to a cheaper one if work runs out.
"""

from fairmines.coach.guessing.choice import BestGuess, Chooser, GuessReason, up_to
from fairmines.coach.knowledge import Knowledge
from fairmines.coach.odds import chances
from fairmines.engine.budget import Budget, OutOfWork
from fairmines.engine.cell import Cell
from fairmines.engine.geometry import indices
from fairmines.engine.grid import Grid

__all__ = ["BestGuess", "GuessReason", "best_guess"]

# Ten times what a hard Expert position takes. It keeps memory small on the largest boards.
_MOST_STEPS = 1_500_000


def best_guess(
    grid: Grid, mine_count: int, budget: Budget, about: Cell | None = None
) -> BestGuess | None:
    """None while any cell is safe, or if the budget does not reach to exact odds.

    `about` is a closed cell to compare it with. That never changes the guess.
    """
    known = Knowledge(grid, mine_count)
    try:
        uncertain = chances(known, budget)
    except OutOfWork:
        return None
    if known.safe or not uncertain:
        return None
    risks = {index: risk for cells, risk in uncertain for index in indices(cells)}
    chooser = Chooser(known, risks)
    with up_to(_MOST_STEPS, budget) as allowance:
        chooser.choose(allowance)
        if about:
            chooser.compare(grid.geometry.bit(*about).bit_length() - 1)
    return chooser.guess
