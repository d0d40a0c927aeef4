from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fairmines.engine.errors import BadFile
from fairmines.engine.rules import status_of
from tests.readers.games import ROWS, WIN, read, told
from tests.recordings import both, evf, left, middle, mvf, right
from tests.support import after


def test_clicks_with_no_effect_are_clicks_but_not_moves_and_early_marks_take_no_time():
    dead = [left(0, 0), middle(3, 3), right(1, 1), left(0, 2)]
    recording = read(evf(ROWS, middle(3, 3), right(0, 2), left(0, 0), *dead, middle(1, 3)))
    assert recording.moves[:2] == [("flag", 0, 2, 0), ("open", 0, 0, 0)]
    assert told(recording.moves) == ["flag 0,2", "open 0,0", "chord 1,3"]
    assert told(recording.clicks)[2:-1] == ["open 0,0", "chord 3,3", "flag 1,1", "open 0,2"]


def test_a_right_press_that_goes_on_to_chord_is_a_click_only_if_it_marks():
    def right_first(pressed, released):
        return [("rc", *pressed), ("lc", *released), ("lr", *released), ("rr", *released)]

    clicks = [left(0, 0), right_first((1, 3), (1, 3)), right_first((0, 2), (1, 3))]
    assert told(read(evf(ROWS, *clicks)).clicks)[1:] == ["chord 1,3", "flag 0,2", "chord 1,3"]


def test_the_start_is_the_first_cell_opened_unless_that_is_a_mine():
    assert read(evf(ROWS, *WIN)).board.start == (1, 1)
    recording = read(evf(ROWS, left(7, 0)))
    assert (recording.board.start, recording.status) == (None, "lost")


def test_a_recording_may_stop_before_the_end():
    assert read(evf(ROWS, *WIN[:3])).status == "playing"


def test_a_chord_that_counted_a_flag_which_our_cascade_opens_still_loses():
    recording = read(evf(ROWS, right(2, 1), left(0, 0), left(1, 1), both(1, 1)))
    assert (told(recording.moves)[-1], recording.status) == ("open 0,2", "lost")


def test_a_cell_left_under_a_wrong_flag_does_not_win_the_game_early():
    start = [right(6, 0), left(0, 0), left(0, 3), left(0, 4)]
    won = read(evf(ROWS, *start, right(6, 0), left(6, 0)))
    assert (won.status, won.moves[-1].ms) == ("won", 800)
    assert read(evf(ROWS, *start, left(7, 0))).status == "lost"


CELLS = st.tuples(st.integers(0, 3), st.integers(0, 4))


@given(st.lists(st.tuples(st.sampled_from([left, right, right, middle, both]), CELLS), max_size=25))
def test_the_clicks_play_the_same_game_as_the_moves_of_which_each_has_an_effect(choices):
    clicks = [press(*cell) for press, cell in choices]
    board, moves, status, clicks = read(evf(ROWS, *clicks, left(5, 5), left(7, 0)))
    grids = [after(board, *clicks[:count]) for count in range(len(clicks) + 1)]
    steps = zip(clicks, pairwise(grids), strict=True)
    assert [click for click, (before, later) in steps if before != later] == moves
    assert status == status_of(board, grids[-1])


def test_there_are_never_more_clicks_than_a_review_takes():
    recording = read(evf(ROWS, left(0, 0), left(0, 0) * 6000, left(0, 3)))
    assert (len(recording.clicks), told(recording.clicks)[-1]) == (5000, "open 0,3")


def test_a_mouse_that_never_rests_is_refused_within_the_budget():
    sample = mvf(ROWS, both(0, 0)[:2] + middle(0, 0)[:1])[-5:]
    endless = mvf(ROWS)[:-3] + (80_000).to_bytes(3) + (sample + bytes(5)) * 40_000
    with pytest.raises(BadFile, match="over 200,000 presses"):
        read(endless)
