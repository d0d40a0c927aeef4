import random
from datetime import date

import ms_toollib
import pytest

from fairmines.engine.budget import Budget
from fairmines.engine.daily import daily_board
from fairmines.engine.geometry import geometry_of
from fairmines.engine.layout import Layout
from fairmines.engine.local_deductions import has_coin_flip
from fairmines.engine.scatter import Scatter
from fairmines.engine.solver import grade_of
from tests import oracle
from tests.support import SECRET, after, board, cases, flag, open_, picture


@pytest.mark.parametrize("case", cases("boards"))
def test_known_boards_get_their_grade_and_3bv(case):
    layout = Layout.parse(case["layout"])
    start = layout.geometry.bit(**case["start"])
    assert grade_of(layout.geometry, layout.mines, start, Budget()) == case["grade"]
    assert layout.bbbv == case["bbbv"]


@pytest.mark.parametrize("case", cases("daily"), ids=lambda case: case["date"])
def test_the_daily_recipe_never_changes(case):
    daily = daily_board(SECRET, date.fromisoformat(case["date"]))
    assert picture(daily.layout) == case["layout"]
    assert (daily.grade, daily.layout.bbbv) == (case["grade"], case["bbbv"])


@pytest.mark.parametrize(
    ("width", "height", "count"), [(5, 5, 5), (5, 12, 12), (9, 9, 16), (12, 5, 11), (16, 16, 50)]
)
def test_random_layouts_are_graded_as_the_oracle_grades_them(width, height, count):
    rng = random.Random(count)
    geometry = geometry_of(width, height)
    seen = set()
    for _ in range(200):
        start = rng.randrange(width), rng.randrange(height)
        start_bit = geometry.bit(*start)
        mines = Scatter(geometry.cells & ~geometry.spread(start_bit), count).draw(rng)
        expected = oracle.grade(picture(Layout(geometry, mines)), start)
        assert grade_of(geometry, mines, start_bit, Budget()) == expected
        assert not (expected and has_coin_flip(geometry, mines))
        seen.add(expected)
    assert seen == {"easy", "medium", "hard", None}


@pytest.mark.parametrize(
    "rows", [("*.*..", "..*..", "....."), ("*....", ".*...", "..*.."), (".....", "***..", ".*...")]
)
def test_coin_flips_are_seen_without_solving(rows):
    layout = Layout.parse(rows)
    assert has_coin_flip(layout.geometry, layout.mines) == (rows[0][0] == "*")


def test_3bv_agrees_with_ms_toollib():
    rng = random.Random(3)
    geometry = geometry_of(30, 16)
    for _ in range(50):
        layout = Layout(geometry, Scatter(geometry.cells, 99).draw(rng))
        marked = [[-(symbol == "*") for symbol in row] for row in picture(layout)]
        assert layout.bbbv == ms_toollib.cal_bbbv(ms_toollib.cal_board_numbers(marked))


def test_an_opening_is_cleared_once_all_its_zeros_are_open():
    game = board("....*", ".....")
    game.rules = game.rules._replace(flags_stop_cascade=True)
    assert game.layout.bbbv_cleared(after(game, flag(1, 0), open_(0, 0)).opened) == 0
    assert game.layout.bbbv_cleared(after(game, flag(3, 0), open_(0, 0)).opened) == 1
