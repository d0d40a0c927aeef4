import re
from itertools import pairwise

import pytest
from playwright.sync_api import expect

from tests.browser.player import DESKTOP, SMALL, SMALL_PHONE
from tests.oracle import neighbours
from tests.servers import wait_until
from tests.support import cells_of


def record(player, level):
    found = player.stored(f"record:{level}")
    return [found[name] for name in ["played", "won", "streak", "bestStreak"]]


def test_beginner_is_won_by_keyboard_alone(new_player):
    player = new_player(DESKTOP).visit("/classic")
    keys = player.page.keyboard
    while not player.page.evaluate("document.activeElement.dataset.x"):
        keys.press("Tab")
    keys.press("Enter")
    layout, at = player.layout("classic:beginner"), [4, 4]

    def press_at(cell, key):
        for axis, (back, forth) in enumerate([("Left", "Right"), ("Up", "Down")]):
            for _ in range(abs(cell[axis] - at[axis])):
                keys.press(f"Arrow{forth if cell[axis] > at[axis] else back}")
        at[:] = cell
        keys.press(key)

    for mine in cells_of(layout, "*"):
        press_at(mine, "f")
    while closed := player.closed_safe_cells(layout):
        rows = player.rows()
        numbers = [(x, y) for x, y in neighbours(rows, *closed[0]) if rows[y][x].isdigit()]
        press_at(*((numbers[0], "c") if numbers else (closed[0], "Space")))
    player.read("You won")


def test_expert_is_won_on_a_phone_with_pan_pinch_and_chords(player):
    layout = player.start("Expert", (15, 8))
    assert player.cell_size() >= 34
    player.pinch(160, 120)
    player.press("Flag")
    mines = set(cells_of(layout, "*"))
    # The board is turned, so its columns run across the screen. Sweep it from the top down.
    for x, y in sorted(cells_of(layout, ".")):
        rows = player.settle()
        near = neighbours(rows, x, y)
        if rows[y][x] == ".":
            player.pan_to(x, y)
            player.press("Open")
            player.tap(x, y)
            player.press("Flag")
            rows = player.settle()
        if any(rows[j][i] == "." and (i, j) not in mines for i, j in near):
            for cell in [*(mines & set(near) & set(cells_of(rows, "."))), (x, y)]:
                player.pan_to(*cell)
                player.tap(*cell)
    player.read("You won in your best time!")
    game = player.stored("classic:expert")
    assert sum(entry[0] == "chord" for entry in game["log"]) > 30
    bbbv = game["result"]["bbbv"]
    player.read(f"{bbbv} 3BV")
    player.read(f"{int(100 * bbbv / len(game['log']) + 0.5)}% Efficiency")
    assert record(player, "expert") == [1, 1, 1, 1]


def test_at_320_px_a_slow_pinch_is_smooth_and_every_corner_is_in_reach(new_player):
    player = new_player(SMALL_PHONE)
    player.visit("/classic").press("Expert")
    player.pinch(240, 30)
    view, board = player.box_of(".viewport"), player.box_of(".board")
    assert view["top"] <= board["top"] < board["bottom"] <= view["bottom"]
    sizes = player.pinch(40, 240, steps=40)
    assert all(0 <= after - before < 2.5 for before, after in pairwise(sizes))
    assert sizes[-1] > 44
    player.press("Flag")
    player.read("Flag mode is on")
    corners = [(0, 0), (29, 0), (0, 15), (29, 15)]
    for corner in corners:
        player.pan_to(*corner)
        player.tap(*corner)
    assert cells_of(player.rows(), "F012345678P") == corners


def test_wheel_buttons_and_dragging_on_a_desktop(new_player):
    player = new_player(DESKTOP)
    player.visit("/classic").press("Expert")
    whole = player.cell_size()
    player.press("Zoom in")
    larger = player.cell_size()
    player.cell(15, 8).hover()
    player.page.mouse.wheel(0, -100)
    player.page.wait_for_timeout(200)
    assert whole < larger < player.cell_size()
    x, y = player.centre_of(15, 8)
    player.page.mouse.down()
    player.page.mouse.move(x - 60, y - 60, steps=4)
    player.page.mouse.up()
    assert player.centre_of(15, 8)[1] < y - 30
    assert player.stored("classic:expert") is None
    player.cell(15, 8).focus()
    player.page.keyboard.press("PageDown")
    expect(player.cell(15, 15)).to_be_in_viewport(ratio=0.99)


def test_a_chord_needs_its_flags_and_trusts_them(player):
    player.open_layout(SMALL).tap(0, 0)
    player.hold(1, 3)
    before = player.settle()
    player.tap(2, 2)
    assert player.settle() == before
    player.hold(2, 3)
    player.tap(2, 2)
    assert player.settle()[2:] == ["11211", ".FWX.", "..*.."]


def test_the_middle_button_chords_and_question_marks_protect_nothing(new_player):
    player = new_player(DESKTOP).open_layout(SMALL)
    player.change_settings("Question marks")
    player.cell(0, 0).click()
    for cell in [(1, 3), (0, 3), (0, 3)]:
        player.cell(*cell).click(button="right")
    assert player.settle()[3] == "?F..."
    player.cell(1, 2).click(button="middle")
    assert player.settle()[3] == "1F3.."


def test_each_level_keeps_its_game_through_a_reload(player):
    player.start("Intermediate", (8, 8))
    intermediate = player.rows()
    player.start("Expert", (15, 8))
    expert = player.rows()
    assert player.reload().rows() == expert
    player.press("Intermediate")
    assert player.rows() == intermediate
    assert player.stored("record:intermediate") is None


def test_the_clock_leaves_out_a_hidden_minute_and_survives_a_reload(player):
    player.page.clock.install()
    layout = player.start("Intermediate", (8, 8))
    timer = player.page.get_by_role("timer")
    player.page.clock.fast_forward(120_000)
    player.set_hidden(True)
    player.page.clock.fast_forward(60_000)
    player.set_hidden(False)
    expect(timer).to_have_text(re.compile(r"2:\d\d"))
    player.reload().pinch(200, 60)
    player.clear_board(layout)
    player.read("You won in your best time!")
    seconds = player.stored("record:intermediate")["bestMs"] // 1000
    assert 120 <= seconds < 180
    expect(timer).to_have_text(f"2:{seconds - 120:02}")


def test_records_count_each_game_once_and_a_retry_sets_no_best_time(player):
    layout = player.start("Intermediate", (8, 8))
    player.press("New game")
    assert record(player, "intermediate") == [1, 0, 0, 0]
    player.pinch(200, 60)
    player.tap(8, 8)
    layout = player.layout("classic:intermediate")
    player.tap(*cells_of(layout, "*")[0])
    player.press("Retry")
    assert player.marked("start") == [(8, 8)]
    player.clear_board(layout)
    player.reload().read("You won!")
    assert record(player, "intermediate") == [3, 1, 1, 1]
    assert player.stored("record:intermediate")["bestMs"] is None
    player.press("Statistics")
    expect(player.page.get_by_role("row", name="Win rate")).to_contain_text("33%")


def test_the_custom_dialog_explains_the_servers_own_limits(player, http):
    levels = http.get("/v1/levels").json()
    limits = levels["custom"]
    player.visit("/classic")
    for level in levels["levels"]:
        player.press(level["name"].title())
        assert player.rows() == ["." * level["width"]] * level["height"]
        expect(player.page.locator(".counter b")).to_have_text(str(level["mine_count"]))
    player.press("Custom")
    for side in ["width", "height"]:
        player.read(f"{side.title()}{limits[f'min_{side}']} to {limits[f'max_{side}']}")
    player.choose_custom(5, 5, 17)
    player.read(f"Mines must be a whole number from 1 to {25 - limits['reserved_cells']}")
    expect(player.button("Start")).to_be_disabled()
    player.choose_custom(5, 5, 16)
    player.press("Start")
    player.tap(2, 2)
    player.read("You won")


@pytest.mark.usefixtures("dealing_runs_out")
def test_a_board_too_dense_for_no_guess_says_so(player):
    player.visit("/classic").press("Custom")
    player.choose_custom(20, 20, 160)
    player.press("Start")
    player.tap(10, 10)
    player.read("Too dense for a no-guess board")


def test_no_guessing_can_be_turned_off(player):
    player.visit("/classic").change_settings("No guessing")
    player.start("Expert", (15, 8))
    player.read("This board may need a guess.")


def test_a_friend_gets_the_same_board_and_start(new_player):
    player = new_player(permissions=["clipboard-read", "clipboard-write"])
    layout = player.start("Intermediate", (7, 9))
    player.press("Challenge a friend")
    player.read("Link to this board copied")
    link = player.page.evaluate("navigator.clipboard.readText()")
    friend = new_player(DESKTOP).visit(link)
    assert friend.marked("start") == [(7, 9)]
    friend.cell(7, 9).click()
    assert friend.settle() == player.rows()
    friend.cell(*cells_of(layout, "*")[0]).click()
    friend.read("Retry")
    assert friend.stored("record:intermediate") is None
    friend.visit(link[:-3]).read("The link may be cut short")


def test_the_view_opens_on_the_start_or_the_last_move(new_player):
    player = new_player()
    player.visit("/classic").press("Expert")
    player.pan_to(1, 1)
    player.tap(1, 1)
    player.settle()
    player.page.set_viewport_size({"width": 740, "height": 360})
    expect(player.page.get_by_role("row")).to_have_count(16)
    expect(player.cell(1, 1)).to_be_in_viewport()
    expect(player.reload().cell(1, 1)).to_be_in_viewport()
    friend = new_player().visit(f"/b/{player.stored('classic:expert')['board']['id']}")
    expect(friend.cell(1, 1)).to_be_in_viewport()


def test_playing_ones_own_link_rules_out_a_best_time(player):
    player.start("Expert", (15, 8))
    player.visit(f"/b/{player.stored('classic:expert')['board']['id']}").tap(15, 8)
    wait_until(lambda: player.stored("classic:expert")["seenBefore"])
