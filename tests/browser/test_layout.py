"""Where the board goes on a phone and at a desk, how large it is, and that it keeps still."""

from itertools import pairwise

import pytest
from playwright.sync_api import expect

from tests.browser.looks import misfits
from tests.browser.player import DESKTOP, LAYOUT, MINES, SMALL, SMALL_PHONE
from tests.browser.test_classic import begin, play_again
from tests.browser.test_coach import EXPERT, is_whole, pages_of, phone, resume, see_every_mark
from tests.servers import wait_until
from tests.support import cells_of

CORNERS = [(0, 0), (29, 0), (0, 15), (29, 15)]


def see_whole(player, *cells):
    for cell in cells:
        expect(player.cell(*cell)).to_be_in_viewport(ratio=0.97)


def pans(player):
    """Whether the board can be panned across, and up and down."""
    script = "it => [it.scrollWidth > it.clientWidth, it.scrollHeight > it.clientHeight]"
    return player.page.locator(".viewport").evaluate(script)


def board_box(player):
    """Where the board is after the next frame."""
    player.cell_size()
    return player.box_of(".board")


def is_still_at(player, box):
    return board_box(player) == pytest.approx(box, abs=1)


def resize(player, width, height):
    player.page.set_viewport_size({"width": width, "height": height})
    player.cell_size()
    return player.cell_size()


def test_on_a_phone_the_board_has_the_screen_and_the_tabs_are_one_tap_away(new_player):
    player = new_player(phone(390, 844)).visit("/")
    switch = player.box_of(".tap-mode")
    player.visit("/classic/expert")
    expect(player.page.locator("header")).to_be_hidden()
    assert player.box_of(".tap-mode") == switch
    assert player.cell_size() >= 22
    assert pans(player) == [False, False]
    see_whole(player, *CORNERS)

    assert resize(player, 375, 667) >= 22
    assert pans(player) == [False, True]
    assert resize(player, 844, 390) >= 22
    assert pans(player) == [False, False]
    resize(player, 390, 844)

    player.choose_level("Intermediate")
    assert 0 < switch["top"] - player.box_of(".board")["bottom"] < 16
    player.press("More")
    menu = player.page.get_by_role("dialog", name="Fair Mines")
    expect(menu.get_by_role("link")).to_have_text(["Daily", "Classic", "Learn"])
    expect(player.button("Open a file")).to_have_count(0)
    player.click_alone(menu.get_by_role("link", name="Daily"))
    expect(player.page.locator("header")).to_be_visible()


def test_a_zoom_is_kept_for_its_level_and_can_be_changed_after_the_game(player):
    resume(player, EXPERT, level="expert").zoom("Zoom in")
    chosen = player.cell_size()
    assert pans(player) == [True, True]
    player.press("Hint")
    player.read("Press Hint again")
    player.press("Hint")
    player.page.wait_for_selector("[data-mark]")
    see_every_mark(player)
    wait_until(lambda: player.stored("zoom:expert"))
    assert player.reload().cell_size() == chosen
    see_whole(player.choose_level("Intermediate"), (0, 0), (15, 15))

    whole = player.cell_size()
    layout = begin(player, "intermediate", (8, 8))
    player.tap(*cells_of(layout, "*")[0])
    expect(player.page.locator(".pager")).to_be_visible()
    player.zoom("Zoom in")
    player.press("New")
    assert player.cell_size() > whole


@pytest.mark.parametrize("size", [(390, 844), (844, 390)])
def test_the_board_stays_under_the_finger_when_a_hint_or_the_game_ends(new_player, size):
    # The closed cells are at the end of the board that a long note lies over.
    picture = [row.ljust(30, "0") for row in ["..*..", ".*.*.", "11211", *[""] * 13]]
    if size[0] > size[1]:
        picture = [row[::-1] for row in picture]
    player = resume(new_player(phone(*size), reduced_motion="reduce"), picture)
    at_rest = board_box(player)
    player.press("Hint")
    player.read("Press Hint again")
    player.press("Hint")
    safe, *_ = wait_until(lambda: player.marked("safe"))
    see_every_mark(player)
    during_the_hint = board_box(player)
    assert not is_still_at(player, at_rest)

    player.tap(*safe)
    expect(player.page.locator("[data-mark]")).to_have_count(0)
    assert is_still_at(player, during_the_hint)
    player.clear_board(picture)
    player.read("You won")
    assert is_still_at(player, during_the_hint)


def test_a_board_that_fits_does_not_move_from_the_first_tap_to_the_result(player):
    before = board_box(player.visit("/classic/beginner"))
    begin(player, "beginner", (4, 4))
    play_again(player, LAYOUT, ["o4,4,0"]).see(4, 4, "empty")
    for button, shown in [("Odds", ".odds"), ("Hint", "[data-mark=clue]")]:
        player.press(button)
        player.page.wait_for_selector(shown)
        assert is_still_at(player, before)
    player.tap(*MINES[0])
    player.page.wait_for_selector(".result .pager")
    assert is_still_at(player, before)


def test_the_board_and_the_pager_keep_still_through_an_explanation(new_player):
    player = new_player(SMALL_PHONE, reduced_motion="reduce")
    resume(player, EXPERT, ("open", (0, 0))).page.wait_for_selector(".pager")
    board, pager = board_box(player), player.box_of(".pager")
    for _ in pages_of(player):
        see_every_mark(player)
        assert is_whole(player)
        assert is_still_at(player, board)
        assert player.box_of(".pager") == pager


def test_at_320_px_a_slow_pinch_is_smooth_and_every_corner_is_in_reach(new_player):
    player = new_player(SMALL_PHONE).visit("/classic/expert")
    player.pinch(240, 30, steps=3)
    see_whole(player, *CORNERS)
    sizes = player.pinch(44, 188, steps=24)
    assert all(0 <= after - before < 2.5 for before, after in pairwise(sizes))
    assert sizes[-1] > 28
    player.press("Flag")
    player.read("Flag mode is on")
    for corner in CORNERS:
        player.pan_to(*corner)
        player.tap(*corner)
    assert cells_of(player.rows(), "F012345678P") == CORNERS


def test_on_a_desktop_the_wheel_pans_ctrl_zooms_and_the_left_button_does_neither(new_player):
    player = new_player(DESKTOP).visit("/classic/expert")
    mouse, keys = player.page.mouse, player.page.keyboard
    whole = player.cell_size()
    for _ in range(4):
        player.press("Zoom in")
    larger = player.cell_size()
    assert larger > whole
    x, y = player.centre_of(15, 8)
    mouse.move(x, y)
    keys.down("Control")
    mouse.wheel(0, -100)
    keys.up("Control")
    wait_until(lambda: player.cell_size() > larger)
    # It zooms about the pointer.
    assert abs(player.centre_of(15, 8)[0] - x) < 2

    size = player.cell_size()
    mouse.wheel(0, 60)
    wait_until(lambda: abs(player.centre_of(15, 8)[1] - (y - 60)) < 2)
    before = player.box_of(".board")
    mouse.down()
    mouse.move(x - 100, 20, steps=4)
    mouse.up()
    assert (player.box_of(".board"), player.cell_size()) == (before, size)
    assert player.stored("classic:expert") is None
    player.cell(15, 8).focus()
    keys.press("PageUp")
    see_whole(player, (15, 0))


@pytest.mark.parametrize(("device", "least"), [(phone(390, 844), 34), (DESKTOP, 28)])
def test_fit_my_screen_gives_the_largest_board_that_needs_no_panning(new_player, device, least):
    player = new_player(device).visit("/classic/beginner")
    player.store("zoom:custom", 60)
    player.reload().choose_level("Custom").press("Expert")
    width, height, mines = (
        int(field.input_value()) for field in player.page.get_by_role("spinbutton").all()
    )
    assert mines / (width * height) == pytest.approx(99 / 480, abs=0.005)
    player.press("Start")
    expect(player.page.locator(".board .closed")).to_have_count(width * height)
    assert player.cell_size() >= least
    assert pans(player) == [False, False]
    room = player.box_of(".board-room")
    assert (width + 1.5) * least > room["width"]
    assert (height + 1.5) * least > room["height"]


def test_a_desk_has_a_panel_that_leaves_the_board_alone_and_cells_down_to_16_px(new_player):
    player = resume(new_player(DESKTOP), EXPERT, level="expert")
    board = board_box(player)

    def see_beside_the_board(selector):
        player.page.wait_for_selector(selector)
        assert player.box_of(selector)["left"] > player.box_of(".board")["right"]
        assert is_still_at(player, board)

    player.press("Hint")
    see_beside_the_board(".pages")
    player.cell(0, 0).click()
    see_beside_the_board(".result .pager")
    player.press("Review")
    see_beside_the_board(".review-summary")
    player.press("Speed")
    see_beside_the_board(".speed")
    see_whole(player, *CORNERS)

    while player.button("Zoom out").is_enabled():
        player.press("Zoom out")
    assert player.cell_size() == pytest.approx(16)
    wait_until(lambda: player.stored("zoom:expert") == 16)
    assert player.reload().cell_size() == pytest.approx(16)


def test_between_games_a_desk_lists_the_sitting_with_the_mean_of_five_wins(new_player):
    player = new_player(DESKTOP)
    begin(player.visit("/classic/beginner"), "beginner", (4, 4))
    sitting = player.page.locator(".sitting")
    mirrored = [row[::-1] for row in LAYOUT]
    turned = ["".join(column) for column in zip(*LAYOUT, strict=True)]
    boards = [LAYOUT, LAYOUT[::-1], mirrored, mirrored[::-1], turned]
    for count, layout in enumerate(boards, 1):
        play_again(player, layout, [f"o{x},{y},{count}0000" for x, y in cells_of(layout, ".")])
        expect(sitting).to_contain_text(f"{count} of {count} won")
    expect(sitting.locator("li b")).to_have_text([f"0:{tens}0.0" for tens in "54321"])
    expect(sitting).to_contain_text("Mean of the last five wins 0:30.0")
    player.press("New")
    expect(sitting).to_be_visible()
    layout = begin(player, "beginner", (4, 4))
    expect(sitting).to_have_count(0)
    player.cell(*cells_of(layout, "*")[0]).click()
    player.press("Retry")
    expect(player.page.locator(".result")).to_have_count(0)
    expect(sitting).to_be_visible()


def test_a_hidden_clock_shows_only_in_a_pause_and_at_the_end(player):
    player.visit("/classic/beginner").change_settings("Hide the clock")
    layout = begin(player, "beginner", (4, 4))
    clock = player.page.get_by_role("timer")
    expect(clock).to_have_count(0)
    player.press("Pause")
    expect(clock).to_be_visible()
    player.press("Resume")
    expect(clock).to_have_count(0)
    player.tap(*cells_of(layout, "*")[0])
    expect(clock).to_be_visible()


def test_a_tall_board_leaves_the_analysis_boards_buttons_on_the_screen(player):
    player.visit("/analyse#40:" + "-".join(["." * 17] * 24))
    expect(player.page.get_by_role("row")).to_have_count(24)
    expect(player.page.locator(".palette")).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("is_offline", [False, True])
def test_a_phone_downloads_a_board_from_its_review(player, is_offline):
    player.open_layout(SMALL).tap(1, 3)
    if is_offline:
        player.page.route("**/v1/**", lambda route: route.abort())
    player.press("Review")
    assert player.download("Download this board (MBF)").read_bytes()[:4] == bytes([5, 5, 0, 3])


def test_the_shortest_phone_on_its_side_shows_all_of_experts_advice(new_player):
    for language in ["en", "de", "ru"]:
        player = new_player(phone(740, 300), locale=language).visit("/classic/expert")
        assert is_whole(player)
        assert misfits(player) == []


def test_text_follows_the_browsers_font_size(player):
    sizes = """() => [...document.querySelectorAll("h1, h2, h3, p, .button")]
        .map(each => parseFloat(getComputedStyle(each).fontSize))"""
    for path in ["/", "/learn"]:
        player.set_font_size(16)
        usual = player.visit(path).page.evaluate(sizes)
        player.set_font_size(32)
        larger = player.page.evaluate(sizes)
        # Words that were sized to fill the screen's width grow a little less than twofold.
        assert all(now >= 1.5 * was or now == 0 for was, now in zip(usual, larger, strict=True))
