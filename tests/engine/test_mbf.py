import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fairmines.engine.budget import Budget
from fairmines.engine.cell import Cell
from fairmines.engine.errors import BadFile, MoveNotAllowed, OutsideBoard
from fairmines.engine.mbf import import_board, read_mbf
from fairmines.web.sealing import Sealer
from tests import oracle
from tests.support import SECRET, cells_of, mbf, picture


def imported(*rows):
    return import_board(mbf(len(rows[0]), len(rows), cells_of(rows, "*")), Budget())


def test_the_start_is_the_first_zero_of_the_opening_that_reveals_most():
    board = imported(*["..*....."] * 5)
    assert (board.start, board.grade) == (Cell(4, 0), "hard")


def test_a_board_with_no_opening_has_no_start():
    board = imported(".....", ".*.*.", ".....", ".*.*.", ".....")
    assert (board.start, board.grade) == (None, None)


def test_any_safe_start_is_graded_truthfully_and_kept_in_the_id():
    rng, sealer = random.Random(1), Sealer(SECRET)
    cells = [(x, y) for y in range(5) for x in range(6)]
    grades_from_a_number = set()
    for _ in range(600):
        start, *mines = rng.sample(cells, rng.randint(2, 5))
        board = import_board(mbf(6, 5, mines), Budget(), Cell(*start))
        assert (board.start, board.grade) == (Cell(*start), oracle.grade(board.layout.rows, start))
        assert sealer.unseal(sealer.seal(board)) == board
        if not board.start_bit & board.layout.zeros:
            grades_from_a_number.add(board.grade)
    assert grades_from_a_number == {None, "hard"}


def test_a_start_must_be_a_safe_cell_of_the_board():
    with pytest.raises(MoveNotAllowed, match=r"start \(1, 2\) is a mine"):
        import_board(mbf(5, 5, [(1, 2)]), Budget(), Cell(1, 2))
    with pytest.raises(OutsideBoard):
        import_board(mbf(5, 5, [(1, 2)]), Budget(), Cell(-1, 2))


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "truncated: it has 0 bytes"),
        (mbf(8, 8, [(1, 1), (2, 2)])[:-1], "truncated: 2 mines take 8 bytes"),
        (mbf(8, 8, [(1, 1)]) + b"\0", "too long"),
        (mbf(8, 8, [(1, 1), (1, 1)]), r"Mine 2 repeats \(1, 1\)"),
        (mbf(8, 8, [(8, 1)]), r"Mine 1 is at \(8, 1\), off the 8×8 board"),
        (mbf(8, 8, []), "takes 1 to 63"),
        (mbf(60, 36, [(0, 0)]), "60×36 board. The width must be 5 to 50"),
    ],
)
def test_a_bad_file_names_its_fault(data, cause):
    with pytest.raises(BadFile, match=cause):
        read_mbf(data)


@given(
    st.integers(4, 7),
    st.integers(4, 7),
    st.lists(st.tuples(st.integers(0, 6), st.integers(0, 6)), max_size=5),
    st.integers(0, 20),
)
def test_any_file_is_read_whole_or_refused(width, height, mines, length):
    try:
        board = import_board(mbf(width, height, mines)[:length], Budget())
    except BadFile:
        return
    assert sorted(cells_of(picture(board.layout), "*")) == sorted(mines)
