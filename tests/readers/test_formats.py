import gzip
import struct

import ms_toollib
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fairmines.engine.errors import BadFile
from fairmines.engine.rules import status_of
from tests.readers.games import ROWS, WIN, WIN_MOVES, read, told
from tests.recordings import (
    WRITERS,
    avf,
    both,
    evf,
    evfs,
    left,
    middle,
    mvf,
    old_mvf,
    right,
    rmv,
    zipped,
)
from tests.support import after, cells_of

WITH_MARKS = [name for name in WRITERS if name not in ("evf 0", "evf 1", "evf 2")]
TOOLLIB_READS = ["avf", "evf 1", "evf 2", "evf 3", "evf 4", "mvf 2005", "rmv 1", "rmv 2"]


@pytest.mark.parametrize("name", WRITERS)
def test_every_version_is_known_by_its_content_whatever_the_stated_format(name):
    data = WRITERS[name](ROWS, *WIN)
    recording = read(data)
    assert (recording.board.layout.rows, recording.status) == (ROWS, "won")
    assert told(recording.moves) == WIN_MOVES
    assert [move.ms for move in recording.moves] == [0, 200, 300, 900]
    assert all(read(data, stated) == recording for stated in ("avf", "evf", "mvf", "rmv"))


@pytest.mark.parametrize("name", WITH_MARKS)
def test_the_right_button_cycles_as_it_did_for_the_player(name):
    clicks = [left(0, 0), right(0, 3) * 3, left(0, 3), left(7, 0)]
    off, on = (read(WRITERS[name](ROWS, *clicks, marks=marks)) for marks in (False, True))
    assert told(off.moves) == ["open 0,0", "flag 0,3", "clear 0,3", "flag 0,3", "open 7,0"]
    assert told(on.moves)[1:] == ["flag 0,3", "question 0,3", "clear 0,3", "open 0,3", "open 7,0"]


def test_an_evf_whose_bit_for_question_marks_is_inverted_is_still_read_rightly():
    reflagged = [left(0, 0), right(0, 2) * 3, both(1, 3)]
    assert read(evf(ROWS, *reflagged, marks=True, won=True)).status == "won"
    unflagged = evf(ROWS, left(0, 0), right(0, 2) * 2, left(7, 0), marks=True, program="元3.1.9")
    assert told(read(unflagged).moves)[1:3] == ["flag 0,2", "clear 0,2"]


CELLS = st.tuples(st.integers(0, 7), st.integers(0, 6))
CLICKS = st.lists(
    st.tuples(st.sampled_from([left, right, right, middle, both]), CELLS), max_size=25
)


def until_the_end(events):
    marked = [[-(symbol == "*") for symbol in row] for row in ROWS]
    board = ms_toollib.MinesweeperBoard(ms_toollib.cal_board_numbers(marked))
    for name, x, y in events:
        if board.game_board_state not in (3, 4):
            board.step(name, (y, x))
            yield name, x, y


@pytest.mark.parametrize("name", TOOLLIB_READS)
@settings(max_examples=25)
@given(choices=CLICKS)
def test_any_game_has_the_ending_the_time_and_the_clicks_that_ms_toollib_finds(name, choices):
    events = [event for press, cell in choices for event in press(*cell)]
    # Whether or not it is flagged, a cell is open after these.
    for cell in cells_of(ROWS, "."):
        events += left(*cell) + right(*cell) + left(*cell)
    data = WRITERS[name](ROWS, until_the_end(left(1, 1) + events))
    video = getattr(ms_toollib, f"{name[:3].title()}Video")(raw_data=data)
    video.parse()
    video.analyse()
    video.current_time = 1e8
    recording = read(data)
    assert recording.status == ("won" if video.is_completed else "lost")
    assert recording.moves[-1].ms == round(video.events[-1].time * 1000) - 100
    assert status_of(recording.board, after(recording.board, *recording.clicks)) == recording.status
    # A click becomes several only where a cascade has met a wrong flag.
    has_wrong_flag = any(
        move.action == "flag" and ROWS[move.y][move.x] == "." for move in recording.moves
    )
    assert len(recording.clicks) == video.cl or (
        has_wrong_flag and len(recording.clicks) > video.cl
    )


START, LOSS = left(0, 0), left(7, 0)
LET_GO_OUTSIDE = [("lc", 3, 3), ("lr", 8, 8)]


@pytest.mark.parametrize(
    ("clicks", "count"),
    [
        ([right(0, 0) * 48, START], 2),
        ([right(0, 2) * 3, START], 3),
        ([right(0, 2), right(5, 5) * 2, START], 5),
        ([right(0, 2), left(0, 2), both(5, 5), START], 5),
        ([LET_GO_OUTSIDE, START], 2),
        ([right(0, 2), LET_GO_OUTSIDE, START], 4),
        ([START, LET_GO_OUTSIDE], 3),
        ([START, [("lc", 1, 1), ("rc", 1, 1), ("rr", 8, 8), ("lr", 8, 8)]], 2),
    ],
)
def test_clicks_before_the_clock_and_off_the_board_count_as_in_ms_toollib(clicks, count):
    data = avf(ROWS, *clicks, LOSS)
    video = ms_toollib.AvfVideo(raw_data=data)
    video.parse()
    video.analyse()
    video.current_time = 1e8
    recording = read(data)
    assert len(recording.clicks) == video.cl == count
    assert after(recording.board, *recording.clicks) == after(recording.board, *recording.moves)


def test_an_avf_may_have_shift_clicks_and_buttons_released_off_the_board():
    off_the_board = [("mc", 3, 3), (193, 40, 40), ("rc", 3, 3), (145, 40, 40)]
    for release in (5, 21):
        shifted = [(11, 1, 3), (release, 1, 3)]
        recording = read(avf(ROWS, *WIN[:3], off_the_board, shifted))
        assert (told(recording.moves), recording.status) == (WIN_MOVES, "won")


@pytest.mark.parametrize("x", [0, 16, 32, 49])
def test_an_avf_of_a_custom_size_may_begin_at_any_column(x):
    rows = ["." * 50] * 4 + ["*" + "." * 49]
    assert told(read(avf(rows, left(x, 0))).moves) == [f"open {x},0"]


def test_an_evf_4_may_have_events_of_the_board_the_game_and_metrics():
    board, state = bytes([118, 1, 3, 7]), bytes([92, 1])
    metrics = struct.pack(">BBHd", 200, 1, 10000, 0.5) + struct.pack(">BBH3s", 201, 1, 10000, b"hi")
    recording = read(evf(ROWS, *WIN, version=4, between=board + state + metrics))
    assert (told(recording.moves), recording.moves[-1].ms) == (WIN_MOVES, 9 * 104)


def test_an_evf_may_leave_it_to_the_reader_which_way_a_button_went():
    toggles = [[(name[0], x, y) for name, x, y in click] for click in WIN]
    assert told(read(evf(ROWS, *toggles)).moves) == WIN_MOVES
    chord = [("lc", 1, 3), ("cc", 1, 3), ("lr", 1, 3)]
    assert read(evf(ROWS, [("pf", 0, 2)], left(0, 0), chord)).status == "won"


def test_long_games_keep_their_time():
    assert read(evf(ROWS, *WIN, version=4, ms_apart=2_000_000)).moves[-1].ms == 5 * 3_600_000
    assert read(old_mvf(ROWS, *WIN, ms_apart=50_000)).moves[-1].ms == 450_000


@pytest.mark.parametrize("version", [1, 2])
def test_an_rmv_keeps_the_flags_from_before_the_start(version):
    recording = read(rmv(ROWS, left(0, 0), both(1, 3), version=version, flags=[(0, 2)]))
    assert told(recording.moves) == ["flag 0,2", "open 0,0", "chord 1,3"]


def changed(data, at, value):
    return data[:at] + bytes([value]) + data[at + 1 :]


EVF = evf(ROWS, *WIN)
PICTURE = b"\x89PNG" * 99
BAD_FILES = [
    (b"", None, "is empty"),
    (PICTURE, None, "not an AVF, EVF, MVF or RMV recording"),
    *[(PICTURE, name, f"not an {name.upper()} recording") for name in ("avf", "evf", "mvf", "rmv")],
    (b"\xef\xbb\xbfRawVF_Version: Rev6\r\nProgram: Arbiter", "avf", "This is a RAWVF file"),
    (changed(EVF, 0, 5), "evf", "it names version 5"),
    (changed(rmv(ROWS, *WIN), 5, 3), None, "RMV recording of version 3"),
    (mvf(ROWS, *WIN, year="2009"), None, "unknown version of Minesweeper Clone"),
    (changed(EVF, 6, 11), None, "names 11 mines, and places 10"),
    (changed(EVF, 7, 0), None, "0 pixels wide"),
    (changed(EVF, -9, 77), None, "an event of type 77"),
    (avf(ROWS, left(0, 0), [(7, 0, 0)]), None, "an event of type 7"),
    (changed(avf(ROWS, *WIN), 6, 9), None, r"Mine 1 is at \(7, 8\), off the 8×8 board"),
    (evf(["*" + "." * 59] * 5, left(0, 0)), None, "60×5 board"),
    *[(evf(ROWS, *WIN, mode=mode), None, f"mode {mode}, .*recursive") for mode in range(11, 17)],
    *[(rmv(ROWS, *WIN, version=2, mode=mode), None, "recursive") for mode in range(11, 14)],
    *[
        (write(ROWS, *WIN[:3], won=True), None, "says that the game was won")
        for write in (evf, mvf)
    ],
    (rmv(ROWS, *WIN[:3], left(7, 0), won=True), None, "says that the game was won"),
    (evf(ROWS, right(0, 0)), None, "before any cell is opened"),
    (evf(ROWS, left(0, 0), right(0, 2) * 5000), None, "more moves than the limit of 5,000"),
]


@pytest.mark.parametrize(("data", "stated", "cause"), BAD_FILES, ids=[bad[2] for bad in BAD_FILES])
def test_a_bad_file_is_refused_with_its_cause(data, stated, cause):
    with pytest.raises(BadFile, match=cause):
        read(data, stated)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (PICTURE, "unknown-format"),
        (b"RawVF_Version: Rev6", "rawvf"),
        (zipped(avf(ROWS, *WIN)), "archive"),
        (gzip.compress(EVF), "archive"),
        (evfs(EVF, EVF), "several-games"),
        (changed(rmv(ROWS, *WIN), 5, 3), "unknown-version"),
        (EVF[:-20], "cut-short"),
        (changed(EVF, 6, 11), "damaged"),
        (evf(["*" + "." * 59] * 5, left(0, 0)), "board-size"),
        (evf(ROWS, *WIN, mode=11), "other-rules"),
        (evf(ROWS, right(0, 0)), "no-moves"),
        (evf(ROWS, left(0, 0), right(0, 2) * 5000), "too-long"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_refusal_has_a_cause_that_a_program_can_put_into_words(data, cause):
    with pytest.raises(BadFile) as refusal:
        read(data)
    assert refusal.value.cause == cause


def test_ms_toollib_reads_the_tests_own_evfs():
    games = ms_toollib.Evfs(raw_data=evfs(EVF, EVF))
    games.parse()
    assert games.len() == 2


@pytest.mark.parametrize("name", WRITERS)
def test_a_file_cut_anywhere_before_its_last_event_is_called_cut_short(name):
    data = WRITERS[name](ROWS, *WIN)
    # What follows the events is not needed.
    trailer = {"avf": 84, "evf 4": 2, "rmv 1": 3, "rmv 2": 3}.get(name, 0)
    trailer = {"mvf 0.75": 13, "mvf 0.76": 113, "mvf 0.96": 125}.get(name, trailer)
    for length in range(1, len(data) - trailer):
        with pytest.raises(BadFile, match=f"{name[:3].upper()} recording is cut short"):
            read(data[:length], name[:3])
