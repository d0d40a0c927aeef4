"""Best play by brute force, to check the best guess against.

`python -m tests.coach.best_play 20000` checks more positions than a test run does.
"""

import sys
from collections import Counter, defaultdict
from fractions import Fraction
from functools import cache
from itertools import combinations, islice
from random import Random

from fairmines.coach.analysis import analyse
from fairmines.coach.guessing import best_guess
from fairmines.engine.board import Size
from fairmines.engine.budget import Budget
from fairmines.engine.cell import Cell
from tests.oracle import DIGITS, neighbours
from tests.stuck import stuck_positions
from tests.support import cells_of

# Small and dense, so that walls of mines make many coin flips.
SIZES = [Size(4, 4, 5), Size(5, 4, 6), Size(5, 4, 8), Size(5, 5, 5), Size(5, 5, 8), Size(7, 3, 5)]
MOST_CLOSED = 11


def fitting_layouts(rows, mine_count):
    """Every set of mines that fits, and each cell's neighbours."""
    around = {cell: set(neighbours(rows, *cell)) for cell in cells_of(rows, DIGITS + ".")}
    numbers = [(around[x, y], int(rows[y][x])) for x, y in cells_of(rows, DIGITS)]
    return around, frozenset(
        frozenset(mines)
        for mines in combinations(cells_of(rows, "."), mine_count)
        if all(len(cells.intersection(mines)) == number for cells, number in numbers)
    )


def is_safe_or_a_coin_flip(cell, around, layouts):
    """Each layout with a mine there has a twin without, and no cell safe in both tells which."""
    return all(
        any(
            all(len(around[at] & one) == len(around[at] & twin) for at in set(around) - one - twin)
            for twin in layouts
            if cell not in twin
        )
        for one in layouts
        if cell in one
    )


def brute_force_wins(closed, around, layouts):
    """Each closed cell's chance of a win with best play: plain sets, every move, no pruning."""

    def wins_opening(cell, possible):
        by_number = defaultdict(set)
        for mines in possible:
            if cell not in mines:
                by_number[len(around[cell] & mines)].add(mines)
        # Opening a cell that is known to be safe, and what it shows, gets no further.
        return sum(wins(frozenset(part)) for part in by_number.values() if part != possible)

    @cache
    def wins(possible):
        return 1 if len(possible) == 1 else max(wins_opening(cell, possible) for cell in closed)

    return {cell: Fraction(wins_opening(cell, layouts), len(layouts)) for cell in closed}


def check_guess(grid, mine_count, about):
    """Every claim of the best guess. Returns its reason, and whether it is not the least risky."""
    fitting = fitting_layouts(grid.rows, mine_count)
    truth = brute_force_wins(cells_of(grid.rows, "."), *fitting)
    best = max(truth.values())
    found = analyse(grid, mine_count, Budget(), about=Cell(*about), best_guess=True)
    guess, case = found.best_guess, (grid, mine_count, about)
    assert truth[guess.cell] == best, case
    assert guess.win_chance == float(best), case
    assert guess.about_win_chance == float(truth[about]), case
    assert guess.beats_about == (truth[about] < best), case
    assert guess.risk == found.odds[guess.cell.y][guess.cell.x], case
    assert guess.reason == "searched" or is_safe_or_a_coin_flip(guess.cell, *fitting), case
    if found.conclusion.kind == "coin-flip":
        for cell in found.conclusion.cells:
            assert found.odds[cell.y][cell.x] == 0.5, case
            assert truth[cell] == best and is_safe_or_a_coin_flip(cell, *fitting), case
    return guess.reason, guess.risk > found.hint.risk


def positions(rng):
    """A flip whose sides may both be safe is the subtlest case, so each of those is kept."""
    games = {size: stuck_positions(size, rng) for size in SIZES}
    while True:
        for size, stuck in games.items():
            grid = next(stuck)
            if grid.closed.bit_count() <= MOST_CLOSED:
                guess = best_guess(grid, size.mine_count, Budget())
                if (guess.reason == "coin-flip" and guess.risk < 0.5) or rng.random() < 0.3:
                    yield grid, size.mine_count, rng.choice(cells_of(grid.rows, "."))


def check_many(count):
    return Counter(check_guess(*case) for case in islice(positions(Random(1)), count))


if __name__ == "__main__":
    print(check_many(int(sys.argv[1])))
