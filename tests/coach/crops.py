"""Checks the analysis of part of a board against a brute force, on crops of real games.

`python -m tests.coach.crops 20000` checks that many.
"""

import sys
from collections import Counter
from itertools import combinations, islice
from random import Random
from typing import NamedTuple

import fairmines
from fairmines import Game
from tests import oracle
from tests.support import cells_of, random_rows

SIZES = [(9, 9, 10), (16, 16, 40), (30, 16, 99), (8, 8, 16), (6, 6, 11)]


class Crop(NamedTuple):
    """`mines` and `board` are of the whole game, counted from the crop's top left."""

    rows: list[str]
    cut: list[str]
    mines: set[tuple[int, int]]
    board: set[tuple[int, int]]


def crops(rng):
    """From games that are part played, or stuck. A true edge is sometimes called cut too."""
    while True:
        width, height, mine_count = rng.choice(SIZES)
        layout = random_rows(width, height, mine_count, rng)
        game, safe = Game.from_layout(layout), cells_of(layout, ".")
        for _ in range(4):
            game.open(*rng.choice(safe))
            if rng.random() < 0.6:
                game.open_safe()
            if game.status != "playing":
                break
            columns, rows = rng.randint(1, min(width, 10)), rng.randint(1, min(height, 8))
            left, top = rng.randint(0, width - columns), rng.randint(0, height - rows)
            if width < 10 and rng.random() < 0.2:
                left, top, columns, rows = 0, 0, width, height
            goes_on = {
                "left": left > 0,
                "top": top > 0,
                "right": left + columns < width,
                "bottom": top + rows < height,
            }
            shown = [row[left : left + columns] for row in game.grid[top : top + rows]]
            if cells_of(shown, ".") and cells_of(shown, oracle.DIGITS):
                yield Crop(
                    shown,
                    [side for side in goes_on if goes_on[side] or rng.random() < 0.1],
                    {(x - left, y - top) for x, y in cells_of(layout, "*")},
                    {(x - left, y - top) for x, y in cells_of(layout, "*.")},
                )


def around(x, y):
    return {(x + i, y + j) for i in (-1, 0, 1) for j in (-1, 0, 1) if i or j}


class BruteForce:
    """All that a crop's numbers prove, by the oracle's exhaustive search."""

    def __init__(self, rows, cut):
        self.rows = rows
        self.numbers = cells_of(rows, oracle.DIGITS)
        self.closed = set(cells_of(rows, "."))
        xs = range(-("left" in cut), len(rows[0]) + ("right" in cut))
        ys = range(-("top" in cut), len(rows) + ("bottom" in cut))
        self.may_exist = {(x, y) for x in xs for y in ys}
        self.unseen = self.may_exist - self.closed - set(self.numbers)
        self.certain = oracle.by_search(self.constraints(self.numbers, {}))

    def constraints(self, numbers, known):
        found = []
        for x, y in numbers:
            cells = around(x, y) & (self.closed | self.unseen)
            missing = int(self.rows[y][x]) - sum(known.get(cell, 0) for cell in cells)
            found.append((frozenset(cells.difference(known)), missing))
        return found

    def allows(self, supposed):
        parts = oracle.linked(self.constraints(self.numbers, self.certain | supposed))
        return all(oracle.possibilities(part, {}) for part in parts)

    def coin_flips(self):
        mines = {cell for cell, is_mine in self.certain.items() if is_mine}
        return [
            {one, other}
            for one, other in combinations(self.closed.difference(self.certain), 2)
            if (around(*one) ^ around(*other)) & self.may_exist <= mines | {one, other}
            and not any(self.allows({one: both, other: both}) for both in (0, 1))
        ]

    def check_proof(self, cell, steps, is_mine):
        known = {}
        for step in steps:
            assert set(step.safe + step.mines) <= self.closed
            assert set(step.clues) <= set(self.numbers)
            technique = {"single": oracle.by_single, "pair": oracle.by_pair}
            proven = technique.get(step.technique, oracle.by_search)(
                self.constraints(step.clues, known)
            )
            claimed = dict.fromkeys(step.safe, 0) | dict.fromkeys(step.mines, 1)
            assert claimed.items() <= proven.items()
            unseen = {at: value for at, value in proven.items() if at in self.unseen}
            touches_unseen = any(around(*clue) & self.unseen for clue in step.clues)
            assert bool(step.reason.beyond_cut) == ("cut edge" in step.text) == touches_unseen
            if beyond := step.reason.beyond_cut:
                # The oracle may know of more, from an earlier step that it took further.
                allowed = Counter((known | unseen).get(at) for at in self.unseen)
                assert beyond.safe <= allowed[0] and beyond.mines <= allowed[1]
            known |= claimed | unseen
        assert known[cell] == is_mine


def check(crop, rng):
    """Returns the conclusion's kind, and whether the hint's proof uses cells beyond a cut."""
    truth = BruteForce(crop.rows, crop.cut)
    asked = rng.choice(sorted(truth.closed))
    found = fairmines.analyse(crop.rows, cut=crop.cut, about=asked, best_guess=True)
    assert (found.exact, found.odds, found.best_guess) == (True, None, None)

    claimed = dict.fromkeys(found.safe, 0) | dict.fromkeys(found.mines, 1)
    assert all((cell in crop.mines) == is_mine for cell, is_mine in claimed.items())
    assert claimed == {at: value for at, value in truth.certain.items() if at in truth.closed}

    about = found.about
    if asked in claimed:
        truth.check_proof(asked, about.steps, about.verdict == "mine")
    else:
        assert (about.verdict, about.risk, asked in about.example) == ("uncertain", None, True)
        assert set(about.example) <= truth.closed
        assert truth.allows({cell: int(cell in about.example) for cell in truth.closed})

    kind, cells = found.conclusion.kind, found.conclusion.cells
    if found.safe:
        assert (kind, cells) == ("safe", [found.hint.cell])
        truth.check_proof(found.hint.cell, found.hint.steps, is_mine=False)
        return kind, any(step.reason.beyond_cut for step in found.hint.steps)
    assert found.hint is None
    if flips := truth.coin_flips():
        assert kind == "coin-flip" and set(cells) in flips
        swapped = crop.mines ^ set(cells)
        assert len(swapped) == len(crop.mines)
        for cell in crop.board - crop.mines - swapped:
            assert len(around(*cell) & crop.mines) == len(around(*cell) & swapped)
    elif crop.cut:
        assert kind == "needs-rest"
    else:
        assert kind == "needs-total"
    return kind, False


def check_many(count):
    rng, seen = Random(1), Counter()
    for crop in islice(crops(rng), count):
        try:
            seen[check(crop, rng)] += 1
        except AssertionError as error:
            error.add_note(f"{crop.rows}, cut={crop.cut}")
            raise
    return seen


if __name__ == "__main__":
    print(check_many(int(sys.argv[1])))
