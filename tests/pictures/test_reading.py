"""What is read from pictures that the project draws itself."""

import subprocess
import sys
from collections import Counter
from itertools import chain
from random import Random

import pytest
from PIL import Image, ImageDraw

from fairmines import Game, analyse, read_picture
from fairmines.engine.errors import BadFile, InvalidRequest
from picture_training.drawing.dice import Dice
from picture_training.drawing.fonts import Fonts
from picture_training.drawing.screenshots import draw_desktop, draw_screenshot
from picture_training.judging import is_read_right
from tests.pictures.drawn import BEGINNER, CELL, LEFT, TOP, box_of, plain_board, plain_image, saved
from tests.support import ROOT


def middle_of(x, y):
    return LEFT + CELL * (x + 0.5), TOP + CELL * (y + 0.5)


def changed(rows, x, y, symbol):
    return [*rows[:y], rows[y][:x] + symbol + rows[y][x + 1 :], *rows[y + 1 :]]


def test_a_whole_board_is_read_surely_and_can_be_analysed():
    reading = read_picture(plain_board(BEGINNER))
    assert (reading.grid, reading.cut, reading.likely_mine_count) == (BEGINNER, [], 10)
    assert (reading.sure, reading.doubtful) == (True, [])
    assert tuple(reading.box) == pytest.approx(box_of(BEGINNER), abs=2)
    assert analyse(reading.grid, cut=reading.cut).safe


def test_the_example_in_the_guides_is_read_surely():
    reading = read_picture((ROOT / "examples/screenshot.png").read_bytes())
    assert (reading.grid, reading.sure) == (Game.deal("beginner", seed="docs").grid, True)


def test_cells_share_a_look_exactly_if_they_are_drawn_alike():
    looks = read_picture(plain_board(BEGINNER)).looks
    pairs = set(zip("".join(BEGINNER), chain(*looks), strict=True))
    assert len(pairs) == len(dict(pairs)) == len({look for _, look in pairs})


def test_a_board_of_another_size_has_no_likely_total():
    rows = BEGINNER[:8]
    reading = read_picture(plain_board(rows))
    assert (reading.grid, reading.cut, reading.likely_mine_count) == (rows, [], None)


def test_every_number_is_read():
    rows = ["...........", ".8.7..6..5.", "...........", ".4..3..2..1", "..........."]
    rows += ["21112111211", "00000000000"]
    assert read_picture(plain_board(rows)).grid == rows


def test_a_small_board_is_found_on_a_busy_desktop():
    desktop = draw_desktop(Dice(3), Fonts(), (1600, 900))
    board = plain_image(BEGINNER)
    desktop.paste(board.resize((board.width * 5 // 8, board.height * 5 // 8)), (1210, 130))
    assert read_picture(saved(desktop, "JPEG", quality=85)).grid == BEGINNER


@pytest.mark.parametrize("quality", [40, 55, 70])
def test_the_ghosts_that_jpeg_leaves_in_blank_cells_are_no_digits(quality):
    game = Game.deal("intermediate", seed="ghosts")
    for cell in game.analyse().safe:
        game.open(*cell)
    board = plain_image(game.grid)
    small = board.resize((board.width * 14 // CELL, board.height * 14 // CELL))
    assert read_picture(saved(small, "JPEG", quality=quality)).grid == game.grid


def test_sides_where_the_picture_ends_are_cut_and_sides_with_a_frame_are_not():
    part = plain_image(BEGINNER).crop((0, 0, *middle_of(7, 7)))
    reading = read_picture(saved(part))
    assert reading.grid == [row[:7] for row in BEGINNER[:7]]
    assert (reading.cut, reading.likely_mine_count) == (["right", "bottom"], None)


def test_a_tight_crop_is_whole_only_if_it_has_a_standard_size():
    image = plain_image(BEGINNER)
    assert read_picture(saved(image.crop(box_of(BEGINNER)))).cut == []
    assert len(read_picture(saved(image.crop(box_of(BEGINNER[:7])))).cut) == 4


def test_a_board_too_tall_to_analyse_is_read_in_part():
    rows = BEGINNER + ["." * 9] * 22 + BEGINNER[::-1]
    reading = read_picture(plain_board(rows))
    top = round((reading.box.top - TOP) / CELL)
    assert reading.grid == rows[top : top + 30]
    assert ("top" in reading.cut, "bottom" in reading.cut) == (top > 0, top < 10)


def test_an_untouched_board_is_read_but_never_surely():
    reading = read_picture(plain_board(["." * 9] * 9))
    assert (reading.grid, reading.sure) == (["." * 9] * 9, False)


def test_blanks_are_told_from_closed_cells_in_a_game_that_lets_them_touch():
    rows = changed(changed(BEGINNER, 2, 3, "."), 4, 4, ".")
    assert read_picture(plain_board(rows)).grid == rows


@pytest.mark.parametrize(("x", "y"), [(1, 1), (7, 1)])
def test_a_lone_closed_cell_in_an_empty_area_is_read_or_else_doubtful(x, y):
    reading = read_picture(plain_board(changed(BEGINNER, x, y, ".")))
    assert reading.grid[y][x] == "." or (x, y) in reading.doubtful


def test_a_number_that_breaks_the_rules_is_doubtful():
    reading = read_picture(plain_board(changed(BEGINNER, 4, 1, "3")))
    assert (4, 1) in reading.doubtful
    assert not reading.sure


def test_a_covered_number_is_doubtful():
    image = plain_image(BEGINNER)
    ImageDraw.Draw(image).circle(middle_of(3, 4), 12, "black")
    reading = read_picture(saved(image))
    assert not reading.sure
    assert any(abs(x - 3) <= 1 and abs(y - 4) <= 1 for x, y in reading.doubtful)


def sudoku():
    random = Random(1)
    rows = ["".join(random.choice("123456789" + "0" * 9) for _ in range(9)) for _ in range(9)]
    return plain_image(rows)


@pytest.mark.parametrize(
    "draw",
    [
        sudoku,
        lambda: plain_image(["." * 7] * 6),
        lambda: draw_desktop(Dice(1), Fonts(), (900, 600)),
        lambda: Image.frombytes("L", (400, 400), Random(1).randbytes(160_000)),
        lambda: Image.new("RGB", (500, 500), "white"),
        lambda: Image.new("RGB", (1, 1)),
        lambda: Image.new("RGB", (4000, 22)),
    ],
    ids=["sudoku", "empty table", "desktop", "noise", "white", "one pixel", "thin"],
)
def test_a_picture_with_no_board_is_refused(draw):
    with pytest.raises(BadFile) as refused:
        read_picture(saved(draw()))
    assert refused.value.cause == "no-board"


def test_a_frame_drawn_by_a_finger_snaps_to_the_cells():
    left, top, right, bottom = box_of(BEGINNER)
    rough = left - 9, top + 10, right + 8, bottom - 7
    reading = read_picture(plain_board(BEGINNER), box=rough, columns=9, rows=9)
    assert (reading.grid, reading.cut) == (BEGINNER, [])
    assert tuple(reading.box) == pytest.approx(box_of(BEGINNER), abs=2)


def test_a_frame_round_part_of_a_board_is_cut_where_the_board_goes_on():
    reading = read_picture(plain_board(BEGINNER), box=box_of(BEGINNER[:5]), columns=9, rows=5)
    assert (reading.grid, reading.cut) == (BEGINNER[:5], ["bottom"])


def test_a_frame_on_no_board_stays_within_half_a_cell_and_is_not_trusted():
    white = saved(Image.new("RGB", (200, 200), "white"))
    for columns, rows in [(1, 1), (5, 4)]:
        reading = read_picture(white, box=(10, 10, 110, 90), columns=columns, rows=rows)
        assert (len(reading.grid[0]), len(reading.grid), reading.sure) == (columns, rows, False)
        assert tuple(reading.box) == pytest.approx((10, 10, 110, 90), abs=100 / columns / 2)


@pytest.mark.parametrize(
    ("box", "columns", "rows", "complaint"),
    [
        ((0, 0, 90, 90), 9, None, "together"),
        ((0, 0, 90), 9, 9, "four whole numbers"),
        ((0, 0, 90.5, 90), 9, 9, "four whole numbers"),
        ((0, 0, 90, 90), 0, 9, "1 to 50 columns"),
        ((0, 0, 300, 300), 9, 31, "1 to 30 rows"),
        ((90, 0, 0, 90), 9, 9, "too small"),
        ((0, 0, 10**30, 90), 9, 9, "outside the picture"),
        ((0, 0, 10**400, 90), 1, 1, "outside the picture"),
        ((-50, 0, 90, 90), 9, 9, "outside the picture"),
    ],
)
def test_a_wrong_frame_is_told_why(box, columns, rows, complaint):
    with pytest.raises(InvalidRequest, match=complaint):
        read_picture(plain_board(BEGINNER), box=box, columns=columns, rows=rows)


def test_most_random_skins_are_read_right_and_hardly_any_wrongly_while_sure():
    """The skins are harder than real ones, and these seeds were not trained on."""
    verdicts = Counter()
    for seed in range(30):
        shot = draw_screenshot(Dice(f"test {seed}"), Fonts(), 24)
        try:
            reading = read_picture(saved(shot.image, compress_level=1))
        except BadFile:
            continue
        verdicts[is_read_right(shot, reading), reading.sure] += 1
    assert verdicts[True, True] + verdicts[True, False] >= 22
    assert verdicts[True, True] >= 9
    assert verdicts[False, True] <= 1


def test_an_expert_game_is_read():
    game = Game.deal("expert", seed="pictures")
    for _ in range(6):
        for cell in game.analyse().safe:
            game.open(*cell)
    reading = read_picture(plain_board(game.grid))
    assert (reading.grid, reading.likely_mine_count, reading.sure) == (game.grid, 99, True)


def test_numpy_and_pillow_are_loaded_only_to_read_a_picture_and_pytorch_never():
    program = """
import sys, fairmines
assert not {"numpy", "PIL"} & set(sys.modules)
fairmines.read_picture(sys.stdin.buffer.read())
assert {"numpy", "PIL", "torch"} & set(sys.modules) == {"numpy", "PIL"}
"""
    command = [sys.executable, "-c", program]
    subprocess.run(command, input=plain_board(BEGINNER), cwd=ROOT / "api", check=True)
