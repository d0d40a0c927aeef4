import random
from collections import Counter
from itertools import combinations
from statistics import mean

import pytest

from fairmines.engine.board import LEVELS, Size
from fairmines.engine.budget import Budget
from fairmines.engine.cell import Cell
from fairmines.engine.dealer import deal, rng_for
from fairmines.engine.errors import BadGrade, OutsideBoard, TooManyMines
from fairmines.engine.geometry import geometry_of, indices
from fairmines.engine.layout import Layout
from fairmines.engine.scatter import Scatter
from tests import oracle
from tests.dealers import DEALERS

GRADES = ["easy", "medium", "hard"]


@pytest.fixture(params=DEALERS)
def dealt(request):
    """Deals with each dealer in turn, and checks what every board promises."""

    def boards(size, count, **options):
        found = list(DEALERS[request.param](size, count, **options))
        assert len(found) == count
        for layout, start, _ in found:
            assert layout.mine_count == size.mine_count
            assert layout.geometry.bit(*start) & layout.zeros
        return found

    return boards


def spread_of(counts, expected):
    """Chi-squared for each degree of freedom: near 1 if the counts are fair."""
    return sum((count - expected) ** 2 / expected for count in counts) / (len(counts) - 1)


@pytest.mark.parametrize(
    ("size", "count"),
    [
        (LEVELS["beginner"], 60),
        (LEVELS["intermediate"], 50),
        (LEVELS["expert"], 50),
        (Size(30, 16, 130), 17),
        (Size(30, 16, 170), 17),
        (Size(50, 30, 309), 3),
        (Size(50, 30, 450), 3),
    ],
)
def test_the_oracle_clears_dealt_boards_at_their_grade(dealt, size, count):
    assert oracle.prove(dealt(size, count)).total() == count


@pytest.mark.parametrize("grade", GRADES)
@pytest.mark.parametrize("size", [LEVELS["expert"], Size(30, 20, 130), Size(12, 12, 45)])
def test_a_chosen_grade_is_the_one_that_the_oracle_finds(dealt, size, grade):
    assert oracle.prove(dealt(size, 3, grade=grade)) == {grade: 3}


def test_a_grade_that_cannot_be_had_gives_way_to_one_that_can(dealt):
    assert oracle.prove(dealt(Size(5, 5, 1), 1, start=(0, 0), grade="hard")) == {"easy": 1}


@pytest.mark.parametrize("size", [Size(30, 16, 170), Size(50, 30, 450)])
def test_dense_boards_never_fall_back(dealt, size):
    assert all(board.grade for board in dealt(size, 200))


@pytest.mark.parametrize(
    ("size", "start"), [(Size(30, 16, 170), (15, 8)), (Size(50, 5, 100), (0, 0))]
)
def test_repaired_boards_spread_their_mines(dealt, size, start):
    geometry = geometry_of(size.width, size.height)
    cells = geometry.list_cells(geometry.cells)
    cells.sort(key=lambda cell: (cell.x - start[0]) ** 2 + (cell.y - start[1]) ** 2)
    quarter = len(cells) // 4
    boards = dealt(size, 200, start=start)
    near, far = (
        sum((board.layout.mines & part).bit_count() for board in boards)
        for ends in (cells[:quarter], cells[-quarter:])
        for part in [sum(geometry.bit(*cell) for cell in ends)]
    )
    assert all(board.grade for board in boards)
    assert 1 / 1.25 < far / near < 1.25


def test_a_long_thin_board_is_repaired_when_drawing_fails():
    rng = random.Random(8)
    assert all(deal(Size(50, 5, 52), Cell(0, 0), rng, Budget(200_000)).grade for _ in range(30))


@pytest.mark.parametrize("grade", [None, "medium"])
def test_every_layout_that_will_do_is_equally_likely(dealt, grade):
    geometry = geometry_of(5, 5)
    room = indices(geometry.cells & ~geometry.spread(geometry.bit(1, 1)))
    layouts = [Layout(geometry, sum(1 << at for at in mines)) for mines in combinations(room, 3)]
    wanted = [grade] if grade else GRADES
    layouts = [layout for layout in layouts if layout.bbbv > 1]
    fair = {layout for layout in layouts if oracle.grade(layout.rows, (1, 1)) in wanted}
    boards = dealt(Size(5, 5, 3), 20 * len(fair), start=(1, 1), grade=grade)
    counts = Counter(board.layout for board in boards)
    assert set(counts) == fair
    assert 0.75 < spread_of(counts.values(), 20) < 1.25


@pytest.mark.parametrize("count", [10, 99, 400])
def test_scatter_prefers_no_cell(count):
    geometry = geometry_of(30, 16)
    scatter, rng = Scatter(geometry.cells, count), random.Random(4)
    hits = Counter(index for _ in range(2000) for index in indices(scatter.draw(rng)))
    assert hits.total() == 2000 * count
    assert set(hits) == set(indices(geometry.cells))
    assert 0.8 < spread_of(hits.values(), 2000 * count / 480) / (1 - count / 480) < 1.2


def test_expert_boards_have_the_3bv_and_the_grades_of_unbiased_ones(dealt):
    boards = dealt(LEVELS["expert"], 600, start=(15, 8))
    assert mean(board.layout.bbbv for board in boards) == pytest.approx(171.3, abs=2)
    assert mean(board.grade == "hard" for board in boards) == pytest.approx(0.39, abs=0.05)


def test_the_standard_levels_need_no_budget_unless_a_grade_is_chosen():
    for grade, is_cut_short in [(None, False), ("easy", True)]:
        budget = Budget(0)
        board = deal(LEVELS["expert"], Cell(3, 3), random.Random(5), budget, grade=grade)
        assert oracle.grade(board.layout.rows, (3, 3)) == board.grade != "easy"
        assert budget.exhausted == is_cut_short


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
    if board.grade:
        assert oracle.grade(board.layout.rows, start) == board.grade
    else:
        assert budget.exhausted


@pytest.mark.parametrize("size", [Size(5, 5, 3), Size(5, 5, 1), Size(5, 5, 15), Size(20, 20, 1)])
def test_the_first_click_leaves_a_game_to_play(dealt, size):
    for layout, start, grade in dealt(size, 50):
        assert grade
        assert layout.bbbv > 1, (layout, start)


def test_so_it_does_on_a_random_board():
    rng = random.Random(9)
    boards = [deal(Size(5, 5, 1), Cell(2, 2), rng, Budget(), no_guess=False) for _ in range(50)]
    assert min(board.layout.bbbv for board in boards) > 1


def test_the_only_layout_that_there_is_may_be_won_by_the_first_click(dealt):
    [(layout, _, grade)] = dealt(Size(5, 5, 16), 1, start=(2, 2))
    assert (layout.bbbv, grade) == (1, "easy")


def test_a_safe_first_click_keeps_only_that_cell_clear():
    rng, geometry = random.Random(10), geometry_of(5, 5)

    def mines(count):
        return deal(Size(5, 5, count), Cell(0, 0), rng, Budget(), False, None, "safe").layout.mines

    hits = Counter(index for _ in range(1200) for index in indices(mines(12)))
    assert set(hits) == set(indices(geometry.cells)[1:])
    assert spread_of(hits.values(), 600) < 1
    assert mines(24) == geometry.cells - 1
    with pytest.raises(TooManyMines, match="at most 24"):
        mines(25)


def test_no_guess_can_be_turned_off():
    board = deal(LEVELS["expert"], Cell(0, 0), random.Random(7), Budget(), no_guess=False)
    assert board.grade is None
    assert board.start_bit & board.layout.zeros


@pytest.mark.parametrize(
    ("size", "options", "mines"),
    [
        (LEVELS["beginner"], {"no_guess": False}, 52059),
        (LEVELS["expert"], {"grade": "hard"}, 942316),
        (Size(30, 16, 170), {}, 19862),
    ],
)
def test_a_seed_gives_the_same_layout_on_any_python(size, options, mines):
    """A change to the dealer may change these. One Python version or machine must not."""
    boards = [deal(size, Cell(3, 3), rng_for(seed), Budget(), **options) for seed in ("é1", "é2")]
    assert boards[0].layout.mines % 1_000_003 == mines
    assert boards[0] != boards[1]


def test_impossible_deals_are_refused():
    size, start, rng = Size(5, 5, 3), Cell(0, 0), random.Random()
    with pytest.raises(TooManyMines, match="at most 16"):
        deal(Size(5, 5, 17), start, rng, Budget())
    with pytest.raises(OutsideBoard):
        deal(size, Cell(5, 0), rng, Budget())
    with pytest.raises(BadGrade, match="Only a no-guess board"):
        deal(size, start, rng, Budget(), no_guess=False, grade="easy")
    with pytest.raises(BadGrade, match="not 'Hard'"):
        deal(size, start, rng, Budget(), grade="Hard")
