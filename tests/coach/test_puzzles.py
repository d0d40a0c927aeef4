"""Every claim of a puzzle is checked by the oracle, which shares no code with the engine."""

import pytest

from fairmines.coach.puzzles import THEMES, make_puzzles
from fairmines.engine.budget import Budget
from tests import oracle
from tests.coach.checker import follows
from tests.support import cells_of

PATTERNS = ["1-1", "1-2", "1-2-1", "1-2-2-1"]


def patterns_in(rows, freeing=True):
    """The named patterns that free a cell, or decide any, and "disguised" if they touch a flag."""
    flags = dict.fromkeys(cells_of(rows, "F"), 1)
    clues = {
        cell: constraint
        for cell in cells_of(rows, oracle.DIGITS)
        for constraint in oracle.constraints_of(rows, [cell], flags)
    }
    found = set()
    for (x, y), (cells, missing) in clues.items():
        for dx, dy in (1, 0), (-1, 0), (0, 1), (0, -1):
            line = [(x + n * dx, y + n * dy) for n in range(4)]
            for name in reversed(PATTERNS):
                wanted = dict(zip(line, map(int, name.split("-")), strict=False))
                if all(cell in clues and clues[cell][1] == n for cell, n in wanted.items()):
                    other_cells, other_missing = clues[line[1]]
                    decided = cells - other_cells if freeing else cells ^ other_cells
                    if decided and other_missing - missing == len(other_cells - cells):
                        plain = all(rows[j][i] == str(n) for (i, j), n in wanted.items())
                        found.add(name if plain else "disguised")
                    break
    return found


def easiest_theme(rows, mine_count):
    technique = oracle.easiest_technique(rows, mine_count)
    if technique != "pair":
        return technique
    return min(patterns_in(rows), key=THEMES.index, default=None)


@pytest.mark.parametrize(
    ("rows", "theme"),
    [
        (["00000", "11111", ".....", "....."], "1-1"),
        (
            [
                ".......",
                "..121..",
            ],
            "1-2-1",
        ),
        (["....", ".F21", ".210", ".100", ".210", ".F21", "...."], "disguised"),
        (["0011", "001F", "0012", "...."], "single"),
    ],
)
def test_the_oracle_names_known_positions(rows, theme):
    assert easiest_theme(rows, 5) == theme


@pytest.mark.parametrize("theme", THEMES)
def test_the_answer_is_complete_and_the_theme_is_the_easiest_way_forward(theme):
    for puzzle in make_puzzles(theme, "checked", 40, Budget()):
        rows, last = puzzle.grid, puzzle.steps[-1]
        numbers = cells_of(rows, oracle.DIGITS)
        certain = oracle.deduce(rows, numbers, {}, "count", puzzle.mine_count)
        obvious = oracle.deduce(rows, numbers, {}, "single", puzzle.mine_count)
        assert len(rows) <= 9 >= len(rows[0])
        assert set(map(tuple, puzzle.safe)) == {cell for cell in certain if not certain[cell]}, rows
        assert set(cells_of(rows, "F")) == {cell for cell in obvious if obvious[cell]}, rows
        assert puzzle.theme == easiest_theme(rows, puzzle.mine_count) == theme, rows
        assert follows(rows, puzzle.mine_count, puzzle.steps), rows
        assert len(puzzle.safe) <= len(cells_of(rows, ".")) / 2, rows
        assert last.safe
        assert theme in (last.technique, last.pattern) or (theme == "disguised" and last.pattern)


def test_no_pattern_in_plain_sight_gets_round_a_disguise_by_finding_a_mine():
    for puzzle in make_puzzles("disguised", "plain", 60, Budget()):
        assert patterns_in(puzzle.grid, freeing=False) == {"disguised"}, puzzle.grid


def test_a_blind_tap_is_right_half_the_time_at_most_near_the_numbers_or_anywhere():
    for puzzle in make_puzzles("single", "s3", 20, Budget()):
        rows, closed = puzzle.grid, set(cells_of(puzzle.grid, "."))
        near = {
            cell for at in cells_of(rows, oracle.DIGITS) for cell in oracle.neighbours(rows, *at)
        }
        for taps in closed, closed & near:
            assert len(taps.intersection(puzzle.safe)) <= len(taps) / 2, rows


def test_the_rarest_theme_seldom_repeats():
    """The benchmark counts 1,000 of every theme."""
    grids = [tuple(puzzle.grid) for puzzle in make_puzzles("1-2-2-1", "many", 70, Budget())]
    assert len(set(grids)) >= 69


@pytest.mark.parametrize("count", [1, 2, 5, 20])
def test_with_no_theme_they_rise_in_difficulty(count):
    ranks = [THEMES.index(puzzle.theme) for puzzle in make_puzzles(None, "a", count, Budget())]
    assert len(ranks) == count
    assert ranks == sorted(ranks)
    assert len(set(ranks)) >= min(count, 5)


def test_a_seed_fixes_the_puzzles_and_without_one_they_are_random():
    def three(seed):
        return make_puzzles("1-1", seed, 3, Budget())

    assert three("a") == three("a") != three("b")
    assert three("") == three("")
    assert three(None) != three(None)
