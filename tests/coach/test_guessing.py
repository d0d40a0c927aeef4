from collections import Counter
from random import Random
from typing import get_args

import pytest

from fairmines.coach.analysis import analyse
from fairmines.coach.guessing import GuessReason, best_guess
from fairmines.coach.guessing.arrangements import SAMPLE, Arrangements
from fairmines.coach.guessing.coin_flips import CoinFlips
from fairmines.coach.guessing.follow_up import FollowUp
from fairmines.coach.guessing.search import Search
from fairmines.coach.knowledge import Knowledge
from fairmines.coach.odds import chances
from fairmines.engine.board import LEVELS
from fairmines.engine.budget import Budget
from fairmines.engine.cell import Cell
from fairmines.engine.geometry import indices
from fairmines.engine.grid import Grid
from fairmines.engine.layout import Layout
from tests.coach.best_play import brute_force_wins, check_guess, check_many, fitting_layouts
from tests.stuck import stuck_positions
from tests.support import cells_of


def guess_in(rows, mine_count, about=None):
    return best_guess(Grid.parse(rows), mine_count, Budget(), about and Cell(*about))


def some(count, positions, wanted=lambda grid: True):
    return [grid for _, grid in zip(range(count), filter(wanted, positions), strict=False)]


def test_win_chances_equal_a_brute_force():
    kinds = check_many(2000)
    assert min(kinds[reason, False] for reason in ("searched", "coin-flip")) > 200
    assert min(kinds[reason, True] for reason in ("searched", "coin-flip")) > 10


@pytest.mark.parametrize(
    ("rows", "mine_count"),
    [
        (["...2.", "..321", "..200", "2.100"], 6),
        (["002..1", "123..1", ".4.531", ".....2", "2.4...", "....2."], 12),
    ],
)
def test_the_sides_of_a_pair_differ_where_both_may_be_safe(rows, mine_count):
    check_guess(Grid.parse(rows), mine_count, about=cells_of(rows, ".")[1])


def test_there_is_no_guess_while_a_cell_is_safe_or_after_the_last():
    assert guess_in(["1..", "1..", "..."], 2) is None
    assert guess_in(["1.", "11"], 1) is None


def position(*picture):
    """`*` is a closed mine, `?` a closed safe cell and `.` an open one.

    Below a wall of mines lies a field with far too many arrangements to list.
    """
    rows = [*picture, "........", "........", "********", *["??*???*?"] * 6]
    layout = Layout.parse([row.replace("?", ".") for row in rows])
    opened = sum(layout.geometry.bit(*cell) for cell in cells_of(rows, "."))
    return Grid(layout.geometry, opened, layout.numbers_on(opened)).rows, layout.mine_count


@pytest.mark.parametrize(
    "picture",
    [
        ["*?*.....", "..*....."],
        ["*.?*....", "*.**...."],
        ["*..*....", ".*?.....", ".?*.....", "*..*...."],
    ],
    ids=["pair", "apart", "square"],
)
def test_a_coin_flip_is_taken_before_safer_cells(picture):
    rows, mine_count = position(*picture)
    guess = guess_in(rows, mine_count)
    assert (guess.reason, guess.risk, guess.win_chance) == ("coin-flip", 0.5, None)
    assert analyse(Grid.parse(rows), mine_count, Budget()).hint.risk == 0.25
    [other_side, *_] = cells_of(picture, "?")
    assert guess_in(rows, mine_count, about=other_side).beats_about is False


def test_among_equals_a_cell_with_no_flag_is_chosen():
    assert guess_in(["F.", "11"], 1).cell == Cell(1, 0)
    assert guess_in([".F", "11"], 1).cell == Cell(0, 0)


def arrangements_in(grid):
    known = Knowledge(grid, 99)
    risks = {index: risk for cells, risk in chances(known, Budget()) for index in indices(cells)}
    return Arrangements(known, Budget()), risks


@pytest.fixture(scope="module")
def expert_positions():
    return some(250, stuck_positions(LEVELS["expert"], Random(2)))


def test_arrangements_fit_the_numbers_and_follow_the_odds(expert_positions):
    kinds = set()
    for grid in expert_positions[:25]:
        arrangements, risks = arrangements_in(grid)
        kinds.add(arrangements.complete)
        columns = {index: arrangements.mines_at(index) for index in risks}
        for index, risk in risks.items():
            # Five standard errors at even odds.
            error = 0 if arrangements.complete else 2.5 / SAMPLE**0.5
            assert abs(columns[index].bit_count() / arrangements.count - risk) <= error
        for number in range(0, arrangements.count, 97):
            mines = sum((column >> number & 1) << index for index, column in columns.items())
            layout = Layout(grid.geometry, mines | arrangements.known.mines)
            assert (layout.mine_count, layout.numbers_on(grid.opened)) == (99, grid.numbers)
    assert kinds == {True, False}


def test_the_follow_up_comes_nearer_to_best_play_than_the_least_risky_cell(expert_positions):
    lost = Counter()
    for grid in expert_positions:
        arrangements, risks = arrangements_in(grid)
        if 20 < arrangements.total < 300:
            flips = CoinFlips(arrangements, risks, Budget())
            follow_up = FollowUp(arrangements, flips, risks, Budget())
            search = Search(arrangements, Budget())
            _, most = search.best(list(risks))
            for name, index in [
                ("follow-up", max(follow_up.finalists(), key=follow_up.score)),
                ("least risky", min(risks, key=risks.get)),
            ]:
                lost[name] += (most - search.wins_opening(index)) / arrangements.total
    assert 0 < lost["follow-up"] < lost["least risky"] / 2


def test_the_reason_is_true_of_the_risk_and_a_wild_guess_is_beaten(expert_positions):
    reasons = set()
    for grid in expert_positions[:40]:
        _, risks = arrangements_in(grid)
        worst = max(risks, key=risks.get)
        guess = best_guess(grid, 99, Budget(), grid.geometry.cell_at(worst))
        reasons.add(guess.reason)
        if guess.reason in ("least-risky", "follow-up"):
            assert (guess.risk == min(risks.values())) == (guess.reason == "least-risky")
            assert guess.win_chance is None
        if risks[worst] > 0.8:
            assert guess.beats_about
    assert reasons == set(get_args(GuessReason))


def test_a_short_budget_gives_a_cheaper_guess_and_says_so(expert_positions):
    cheaper = 0
    for grid in expert_positions[:8]:
        full = best_guess(grid, 99, plenty := Budget())
        assert not plenty.exhausted
        for steps in (10, 15_000, 30_000, 60_000):
            guess = best_guess(grid, 99, budget := Budget(steps))
            assert budget.steps >= 0
            assert (guess is None) == (steps == 10)
            assert guess == full or budget.exhausted
            cheaper += guess not in (None, full)
    assert cheaper > 3


@pytest.mark.parametrize("mine_count", [1, 2, 750, 1499])
def test_the_largest_closed_board_gets_a_guess_within_the_limit(mine_count):
    guess = best_guess(Grid.parse(["." * 50] * 30), mine_count, budget := Budget())
    assert guess.risk == mine_count / 1500
    assert not budget.exhausted


def test_an_analysis_compares_the_guess_with_the_cell_asked_about():
    grid = Grid.parse(["01.10", "01.10", "12221", ".....", "...2."])
    truth = brute_force_wins(cells_of(grid.rows, "."), *fitting_layouts(grid.rows, 5))
    alone = analyse(grid, 5, Budget(), best_guess=True).best_guess
    assert (alone.beats_about, alone.about_win_chance) == (None, None)
    for cell, wins in truth.items():
        guess = analyse(grid, 5, Budget(), about=Cell(*cell), best_guess=True).best_guess
        assert (guess.cell, guess.about_win_chance) == (alone.cell, float(wins))
        assert guess.beats_about == (wins < max(truth.values()))
    assert len(set(truth.values())) > 1
