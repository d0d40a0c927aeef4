"""Asking about a screenshot: choosing it, checking and mending the reading, and the answer."""

import io
import re
from urllib.parse import parse_qsl, urlsplit

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.looks import barriers, misfits, out_of_view
from tests.browser.pictures import StandInReader, png, reading_of
from tests.browser.player import DESKTOP, SMALL_PHONE
from tests.browser.transfers import drop, paste
from tests.servers import wait_until

CARD = "Stuck in another game?"
ROWS = ["11211", ".....", "....."]


def choose_screenshot(player, content):
    player.visit("/learn").choose_file(re.compile(re.escape(CARD)), content, "Screenshot.png")


def choose_symbol(player, name):
    player.click_alone(player.page.locator(".palette").get_by_label(name, exact=True))


def middle_of(player, selector):
    box = player.box_of(selector)
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def on_screen(player, x, y):
    """Where a pixel of the test's 400×300 picture is."""
    box = player.box_of(".picture-part")
    return box["x"] + box["width"] * x / 400, box["y"] + box["height"] * y / 300


def frame_in(request):
    return {name: int(value) for name, value in parse_qsl(urlsplit(request.url).query)}


def test_a_screenshot_of_a_game_is_read_confirmed_and_answered_with_a_proof(player):
    player.visit("/").tap(4, 4)
    rows = player.settle()
    screenshot = player.page.screenshot(animations="disabled")
    player.visit("/learn").read("is not kept there")
    choose_screenshot(player, screenshot)
    expect(player.page.get_by_label("Mines on the whole board")).to_have_value("10", timeout=60_000)
    assert player.rows() == rows
    assert barriers(player) == []

    player.press("Looks right")
    player.read("There is a safe move: row")
    assert "/analyse#10:" in player.page.url
    assert player.rows() == rows
    player.press("Next step")
    player.page.wait_for_selector("[data-mark=clue]")

    player.press("Back")
    player.page.wait_for_selector(".reading")
    assert player.reload().rows() == rows


def test_erase_everything_takes_the_last_picture_too(player):
    StandInReader(player, reading_of(["11211", ".....", "....."]))
    choose_screenshot(player, png())
    player.read("Looks right")
    player.visit("/learn").press("Settings")
    player.press("Erase everything")
    player.read("Only a backup can bring them back")
    player.press("Erase everything")
    player.read("Everything is erased")
    player.visit("/picture").read("Choose a screenshot, and")


def test_cells_are_mended_with_their_lookalikes_and_the_counter_gives_the_total(new_player):
    player = new_player(SMALL_PHONE)
    misread = ["77277", ".F...", "....."]
    reader = StandInReader(player, reading_of(misread, doubtful=[(1, 1), (0, 0)]))
    choose_screenshot(player, png())
    player.read("The cells marked in red can’t be right.")
    player.tap(0, 0)
    player.read("What is in row 1, column 1?")
    choose_symbol(player, "1")
    player.read("The 3 cells marked in pink look the same.")
    assert player.marked("alike") == [(1, 0), (3, 0), (4, 0)]
    player.press("Make the same change")
    player.read("The cell marked in yellow was hard to read.")
    player.press("Check")
    choose_symbol(player, "Flag")

    counter = player.page.get_by_label("What does your mine counter show?")
    counter.fill("99")
    expect(player.button("Looks right")).to_be_disabled()
    counter.fill("0")
    player.read("This number of mines doesn’t fit the board.")
    counter.fill("3")
    player.read("With the flags (1), the total is 4.")
    assert misfits(player) == []
    player.reload().press("Looks right")
    expect(player.page).to_have_url(re.compile(r"#4:11211-\.F\.\.\.-\.\.\.\.H$"))
    assert len(reader.requests) == 1

    player.page.go_back()
    player.page.wait_for_selector(".reading")
    player.press("The board goes on below")
    expect(counter).to_have_count(0)
    player.press("Looks right")
    expect(player.page).to_have_url(re.compile("#b:11211-"))


def test_an_expert_board_shows_whole_and_unturned_and_a_tap_zooms_in(new_player):
    player = new_player(SMALL_PHONE, reduced_motion="reduce")
    StandInReader(player, reading_of(["." * 30] * 16, cell=10, likely_mine_count=99))
    choose_screenshot(player, png())
    player.page.wait_for_selector(".reading .board")
    wait_until(lambda: out_of_view(player, "button") == [])
    assert player.centre_of(29, 0)[1] == player.centre_of(0, 0)[1]
    player.tap(27, 14)
    player.read("row 15, column 28")
    wait_until(lambda: player.cell_size() >= 30)
    assert out_of_view(player, ".asked") == []
    player.drag(player.centre_of(27, 14), player.centre_of(25, 14))
    player.read("What is in these 3 cells?")
    choose_symbol(player, "Flag")
    player.see(26, 14, "flag")


def test_the_frame_is_moved_by_whole_cells_with_a_finger_or_the_keys(player):
    reader = StandInReader(player, reading_of(ROWS))
    choose_screenshot(player, png())
    player.press("Move the frame")
    player.page.go_back()
    player.press("Move the frame")
    x, y = middle_of(player, ".framer-right")
    a_cell = on_screen(player, 40, 0)[0] - on_screen(player, 0, 0)[0]
    player.drag((x, y), (x - 0.9 * a_cell, y))
    player.page.get_by_role("slider", name="Bottom edge").press("ArrowDown")
    assert barriers(player) == []

    reader.answer = reading_of(["1121", "....", "....", "...."])
    player.press("Read these cells")
    player.see(3, 3, "closed")
    box = {"left": 40, "top": 40, "right": 200, "bottom": 200}
    assert frame_in(reader.requests[-1]) == box | {"columns": 4, "rows": 4}
    player.press("Back")
    player.page.wait_for_selector(".learn")


def test_with_no_board_found_the_player_draws_the_frame(player):
    choose_screenshot(player, png())
    player.read("No board was found.")
    reader = StandInReader(player, reading_of(ROWS))
    player.drag(on_screen(player, 300, 200), on_screen(player, 100, 80))
    player.drag(on_screen(player, 100, 80), on_screen(player, 120, 92))
    player.page.get_by_role("spinbutton", name="Columns").fill("5")
    player.press("Read these cells")
    player.see(2, 0, "2")
    frame = frame_in(reader.requests[0])
    assert (frame.pop("columns"), frame.pop("rows")) == (5, 3)
    assert frame == pytest.approx({"left": 120, "top": 92, "right": 300, "bottom": 200}, abs=2)


def test_a_pasted_photo_is_sent_upright_small_and_bare_and_mended_by_keys(new_player):
    player = new_player(DESKTOP).visit("/")
    reader = StandInReader(player, reading_of(ROWS))
    exif = Image.Exif()
    exif[0x0112], exif[0x010F] = 6, "The camera's maker"
    photo = io.BytesIO()
    Image.new("RGB", (3900, 1200), "silver").save(photo, "JPEG", exif=exif)
    paste(player, "IMG_0001.jpg", {"IMG_0001.jpg": photo.getvalue()})
    player.see(2, 0, "2")
    sent = reader.requests[0].post_data_buffer
    assert Image.open(io.BytesIO(sent)).size == (800, 2600)
    assert b"maker" not in sent

    player.cell(0, 1).focus()
    player.page.keyboard.type("1f")
    player.page.keyboard.press("Enter")
    player.read("row 2, column 3")
    player.page.keyboard.press("2")
    player.see(2, 1, "2")
    assert player.rows() == ["11211", "1F2..", "....."]


def test_a_picture_waits_out_a_busy_or_dead_server_and_a_damaged_one_is_named(player):
    player.visit("/classic")
    drop(player, {"cut.png": png()[:30]})
    player.read("This browser can’t show that file.")

    reader = StandInReader(player, "busy")
    drop(player, {"board.png": png()})
    player.read("The server is busy or can’t be reached.")
    reader.answer = "dead"
    player.page.reload()
    player.read("The server is busy or can’t be reached.")
    expect(player.page.get_by_role("link", name="Enter the board by hand")).to_be_visible()
    reader.answer = reading_of(ROWS)
    player.see(2, 0, "2")

    # An answer to a frame that was given up changes nothing.
    player.press("Move the frame")
    reader.answer = "hanging"
    player.press("Read these cells")
    player.read("Reading your picture…")
    player.page.go_back()
    player.see(2, 0, "2")
    with player.page.expect_response("**/v1/pictures*") as late:
        reader.held.pop().fulfill(json=reading_of(["8"]))
    late.value.finished()
    assert player.reload().rows() == ROWS
