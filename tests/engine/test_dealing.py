import random
from collections import Counter
from itertools import combinations
from statistics import mean

import pytest

from fairmines.engine.board import LEVELS, Size
from fairmines.engine.budget import Budget
from fairmines.engine.dealer import deal
from fairmines.engine.errors import OutsideBoard, TooManyMines
from fairmines.engine.geometry import Cell, geometry_of, indices
from fairmines.engine.layout import Layout
from fairmines.engine.scatter import Scatter
from tests import oracle
from tests.support import picture


def spread_of(counts, expected):
    """Chi-squared for each degree of freedom: near 1 if the counts are fair."""
    return sum((count - expected) ** 2 / expected for count in counts) / (len(counts) - 1)


@pytest.mark.parametrize(
    ("size", "count"),
    [
        (LEVELS["beginner"], 50),
        (LEVELS["intermediate"], 40),
        (LEVELS["expert"], 60),
        (Size(30, 16, 130), 20),
        (Size(30, 16, 170), 20),
        (Size(50, 30, 309), 5),
        (Size(50, 30, 450), 5),
    ],
)
def test_the_oracle_clears_dealt_boards_at_their_grade(size, count):
    assert oracle.prove_dealt(size, count, random.Random(1)).total() == count


@pytest.mark.parametrize("size", [Size(30, 16, 170), Size(50, 30, 450)])
def test_dense_boards_never_fall_back(size):
    rng = random.Random(2)
    for _ in range(1000):
        start = Cell(rng.randrange(size.width), rng.randrange(size.height))
        board = deal(size, start, rng, Budget())
        assert board.grade
        assert board.layout.mine_count == size.mine_count
        assert board.start_bit & board.layout.zeros


def test_a_long_thin_board_is_repaired_when_drawing_fails():
    rng = random.Random(8)
    assert all(deal(Size(50, 5, 52), Cell(0, 0), rng, Budget(200_000)).grade for _ in range(30))


def test_every_no_guess_layout_is_equally_likely():
    geometry = geometry_of(5, 5)
    room = indices(geometry.cells & ~geometry.spread(geometry.bit(1, 1)))
    layouts = [Layout(geometry, sum(1 << at for at in mines)) for mines in combinations(room, 3)]
    fair = {layout.mines for layout in layouts if oracle.grade(picture(layout), (1, 1))}
    rng = random.Random(3)
    dealt = Counter(
        deal(Size(5, 5, 3), Cell(1, 1), rng, Budget()).layout.mines for _ in range(30 * len(fair))
    )
    assert set(dealt) == fair
    assert 0.8 < spread_of(dealt.values(), 30) < 1.2


@pytest.mark.parametrize("count", [10, 99, 400])
def test_scatter_prefers_no_cell(count):
    geometry = geometry_of(30, 16)
    scatter, rng = Scatter(geometry.cells, count), random.Random(4)
    hits = Counter(index for _ in range(2000) for index in indices(scatter.draw(rng)))
    assert hits.total() == 2000 * count
    assert set(hits) == set(indices(geometry.cells))
    assert 0.8 < spread_of(hits.values(), 2000 * count / 480) / (1 - count / 480) < 1.2


def test_expert_boards_have_the_3bv_of_unbiased_ones():
    rng = random.Random(5)
    boards = [deal(LEVELS["expert"], Cell(15, 8), rng, Budget(0)) for _ in range(1000)]
    assert mean(board.layout.bbbv for board in boards) == pytest.approx(171.3, abs=2)
    assert {board.grade for board in boards} == {"easy", "medium", "hard"}


@pytest.mark.parametrize(
    "size",
    [Size(5, 5, 1), Size(5, 5, 16), Size(50, 5, 120), Size(50, 30, 1400), Size(50, 30, 1491)],
)
@pytest.mark.parametrize("start", [(0, 0), (2, 0), (2, 2)])
def test_extreme_boards_are_proven_or_say_that_they_are_not(size, start):
    budget = Budget(300_000)
    board = deal(size, Cell(*start), random.Random(6), budget)
    assert board.layout.mine_count == size.mine_count
    assert board.start_bit & board.layout.zeros
    assert budget.exhausted if board.grade is None else oracle.grade(picture(board.layout), start)


def test_no_guess_can_be_turned_off():
    board = deal(LEVELS["expert"], Cell(0, 0), random.Random(7), Budget(), no_guess=False)
    assert board.grade is None
    assert board.start_bit & board.layout.zeros


def test_impossible_deals_are_refused():
    with pytest.raises(TooManyMines, match="at most 16"):
        deal(Size(5, 5, 17), Cell(0, 0), random.Random(), Budget())
    with pytest.raises(OutsideBoard):
        deal(Size(5, 5, 3), Cell(5, 0), random.Random(), Budget())
