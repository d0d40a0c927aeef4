import pytest
from hypothesis import given
from hypothesis import strategies as st

from fairmines.engine.board import DAILY
from fairmines.engine.errors import BadGrid, GridMismatch, MoveNotAllowed, OutsideBoard
from fairmines.engine.grid import SYMBOLS, Grid
from fairmines.engine.rules import checked_grid, play, status_of
from tests.support import after, board, chord, clear, flag, open_, question

CORNER = ("....*", ".....")
TWO_MINES = ("*.*..", ".....", ".....")


def test_a_zero_cascades_to_its_border():
    assert after(board(*CORNER), open_(0, 0)).rows == ["0001.", "0001."]


def test_a_flag_stops_the_daily_cascade():
    grid = after(board(*CORNER, rules=DAILY), flag(1, 0), flag(1, 1), open_(0, 0))
    assert grid.rows == ["0F...", "0F..."]


def test_a_lifted_flag_stays_closed_until_it_is_opened():
    daily = board(*CORNER, rules=DAILY)
    moves = [flag(1, 0), flag(1, 1), open_(0, 0), clear(1, 0), open_(0, 0)]
    assert after(daily, *moves).rows == ["0....", "0F..."]
    assert after(daily, *moves, open_(1, 0)).rows == ["0001.", "0F01."]


def test_a_classic_cascade_removes_marks():
    assert after(board(*CORNER), flag(1, 0), question(1, 1), open_(0, 0)).rows == ["0001.", "0001."]


def test_a_flag_protects_and_a_question_mark_does_not():
    assert after(board(*CORNER), flag(4, 0), open_(4, 0)).rows == ["....F", "....."]
    assert after(board(*CORNER), question(4, 0), open_(4, 0)).rows == ["....X", "....."]


def test_marks_set_and_never_toggle():
    grid = after(board(*CORNER), flag(0, 0), flag(0, 0), flag(1, 0), question(1, 0), clear(2, 0))
    assert grid.rows == ["F?...", "....."]


def test_a_move_that_does_not_fit_its_cell_has_no_effect():
    assert after(board(*CORNER), open_(3, 0), flag(3, 0), chord(0, 0)).rows == ["...1.", "....."]


def test_flags_never_win():
    game = board(*CORNER)
    assert status_of(game, after(game, open_(0, 0), flag(4, 0))) == "playing"
    assert status_of(game, after(game, open_(0, 0), open_(4, 1))) == "won"


def test_a_chord_opens_the_other_neighbours():
    grid = after(
        board(*TWO_MINES), open_(1, 0), flag(0, 0), flag(2, 0), question(0, 1), chord(1, 0)
    )
    assert grid.rows == ["F2F..", "121..", "....."]


@pytest.mark.parametrize("marks", [[], [question(2, 0)], [flag(2, 0), flag(0, 1)]])
def test_a_chord_needs_exactly_that_many_flags(marks):
    moves = [open_(1, 0), flag(0, 0), *marks]
    assert after(board(*TWO_MINES), *moves, chord(1, 0)) == after(board(*TWO_MINES), *moves)


def test_a_chord_on_wrong_flags_opens_the_safe_cells_and_sets_off_every_mine():
    grid = after(board(*TWO_MINES), open_(1, 0), flag(0, 1), flag(2, 1), chord(1, 0))
    assert grid.rows == ["X2X..", "F2F..", "....."]


def test_the_last_safe_cell_after_a_mine_is_still_a_loss():
    game = board(*CORNER)
    grid, applied = play(game, checked_grid(game, None), [open_(0, 0), open_(4, 0), open_(4, 1)])
    assert (status_of(game, grid), applied, grid.rows) == ("lost", 2, ["0001X", "0001."])


@pytest.mark.parametrize(
    ("move", "refusal"),
    [
        (open_(5, 0), OutsideBoard),
        (flag(0, -1), OutsideBoard),
        (chord(0, 0), MoveNotAllowed),
        (question(0, 0), MoveNotAllowed),
    ],
)
def test_an_invalid_move_refuses_all_even_after_the_end(move, refusal):
    with pytest.raises(refusal) as raised:
        after(board(*CORNER, rules=DAILY), open_(4, 0), move)
    assert raised.value.index == 1


@pytest.mark.parametrize(
    ("rows", "refusal"),
    [
        (["1....", "....."], GridMismatch),
        (["....1", "....."], GridMismatch),
        (["X....", "....."], GridMismatch),
        (["?....", "....."], BadGrid),
        (["....."], BadGrid),
        ([".....", "...."], BadGrid),
        (["....é", "....."], BadGrid),
    ],
)
def test_a_grid_is_checked_against_the_board(rows, refusal):
    with pytest.raises(refusal):
        checked_grid(board(*CORNER, rules=DAILY), rows)


@given(
    st.integers(1, 50).flatmap(
        lambda width: st.lists(
            st.text(SYMBOLS, min_size=width, max_size=width), min_size=1, max_size=30
        )
    )
)
def test_any_grid_is_written_as_it_was_read(rows):
    assert Grid.parse(rows).rows == rows


@given(st.lists(st.text(SYMBOLS + "\n 9_é", max_size=3), max_size=3))
def test_any_text_is_a_grid_or_a_bad_grid(rows):
    try:
        grid = Grid.parse(rows)
    except BadGrid:
        return
    assert grid.rows == rows
