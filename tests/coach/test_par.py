from itertools import combinations
from random import Random

import pytest

from fairmines.coach.par import par_of
from fairmines.coach.par.plans import clicks_for, moves_for
from fairmines.engine.board import DAILY
from fairmines.engine.budget import Budget, OutOfWork
from fairmines.engine.geometry import indices
from fairmines.engine.grid import Grid
from fairmines.engine.rules import apply_move, status_of
from tests.support import board, case_file, random_rows

EXPERT = case_file("par")


def assert_wins(game, moves):
    """From all closed, with each move having an effect and the last one winning."""
    grid = Grid(game.layout.geometry)
    for move in moves:
        assert status_of(game, grid) == "playing"
        before, grid = grid, apply_move(game, grid, move)
        assert grid != before
    assert status_of(game, grid) == "won"


def par(game):
    found = par_of(game, Budget())
    assert_wins(game, found.moves)
    assert found.clicks == len(found.moves) <= game.layout.bbbv
    return found


def shortest_game(rows):
    """Breadth first over every open, flag and chord. It shares nothing with the search."""
    cells = {(x, y) for y, row in enumerate(rows) for x in range(len(row))}
    mines = {(x, y) for x, y in cells if rows[y][x] == "*"}
    near = {a: {b for b in cells if max(abs(a[0] - b[0]), abs(a[1] - b[1])) == 1} for a in cells}

    def opening(opened, clicked):
        while fresh := clicked - opened:
            opened |= fresh
            clicked = {b for a in fresh if not near[a] & mines for b in near[a]}
        return opened

    # A position is the set of cells that are open or flagged.
    positions, clicks = {frozenset()}, 0
    while not any(done >= cells - mines for done in positions):
        clicks += 1
        onward = set()
        for done in positions:
            onward |= {done | {cell} for cell in mines - done}
            onward |= {opening(done, {cell}) for cell in cells - mines - done}
            chords = (cell for cell in done - mines if near[cell] & mines <= done)
            onward |= {opening(done, near[cell]) for cell in chords}
        positions = onward - positions
    return clicks


def test_one_flag_serves_several_chords():
    game = board(
        "...",
        ".*.",
        "...",
    )  # fmt: skip
    found = par(game)
    assert (game.layout.bbbv, found.clicks) == (8, 5)
    assert [move.action for move in found.moves].count("flag") == 1


def test_on_tiny_boards_par_is_the_shortest_game_there_is():
    rng = Random(1)
    for _ in range(40):
        rows = random_rows(4, 3, rng.randint(1, 4), rng)
        assert par(board(*rows)).clicks == shortest_game(rows), rows


def test_on_small_boards_par_is_the_best_of_all_sets_of_chords():
    rng = Random(2)
    for _ in range(15):
        game = board(*random_rows(5, 4, rng.randint(2, 6), rng))
        layout, clicks = game.layout, par(game).clicks
        numbers = [1 << index for index in indices(layout.safe & ~layout.zeros)]
        # A set of n chords takes n + 2 clicks at the least.
        sets = (each for n in range(max(1, clicks - 2)) for each in combinations(numbers, n))
        assert min(clicks, *(clicks_for(layout, sum(each)) for each in sets)) == clicks


def test_any_set_of_chords_can_be_played_in_its_count_of_clicks():
    rng = Random(3)
    for _ in range(200):
        game = board(*random_rows(8, 7, rng.randint(1, 20), rng))
        layout = game.layout
        chords = layout.safe & ~layout.zeros & rng.getrandbits(63) & rng.getrandbits(63)
        assert_wins(game, moves_for(layout, chords))
        assert len(moves_for(layout, chords)) <= clicks_for(layout, chords)


def test_on_expert_par_is_as_good_as_deep_chain():
    for case in EXPERT:
        assert par(board(*case["layout"])).clicks <= case["deep_chain"]


def test_par_depends_on_the_layout_alone():
    rows = EXPERT[0]["layout"]
    assert par(board(*rows)) == par(board(*rows, start=(0, 0)))


def test_without_chording_par_is_the_3bv():
    found = par(board(*EXPERT[0]["layout"], rules=DAILY))
    assert found.clicks == EXPERT[0]["bbbv"]
    assert {move.action for move in found.moves} == {"open"}


@pytest.mark.parametrize("mine_count", [0, 1, 309, 1499])
def test_the_largest_boards_fit_the_budget(mine_count):
    par(board(*random_rows(50, 30, mine_count, Random(4))))


def test_a_small_budget_gives_no_par_rather_than_a_worse_one():
    with pytest.raises(OutOfWork):
        par_of(board(*EXPERT[0]["layout"]), Budget(100_000))
