import pytest
from playwright.sync_api import expect

from tests.browser.player import DESKTOP, MINES

UNTOUCHED = ["." * 9] * 9


@pytest.mark.parametrize("menu_after_ms", [None, 100, 450])
def test_a_long_press_is_one_flag_whatever_events_follow(player, menu_after_ms):
    player.page.add_init_script("window.buzzes = 0; navigator.vibrate = () => ++buzzes")
    player.visit("/").press("Open")
    player.touch("Start", player.centre_of(4, 4))
    if menu_after_ms:
        player.page.wait_for_timeout(menu_after_ms)
        player.cell(4, 4).dispatch_event("contextmenu")
    player.page.wait_for_timeout(450)
    player.touch("End")
    player.cell(4, 4).dispatch_event("click")
    assert [entry[:3] for entry in player.stored("round:2026-03-04")["log"]] == [["flag", 4, 4]]
    assert player.page.evaluate("buzzes") == 1


def test_a_slide_a_second_finger_or_a_cancel_acts_on_nothing(player):
    x, y = player.visit("/").centre_of(4, 4)
    player.drag((x - 6, y), (x + 7, y), steps=2)
    player.touch("Start", (x, y))
    player.touch("Start", (x, y), (x + 60, y))
    player.touch("End")
    player.touch("Start", (x, y))
    player.touch("Cancel")
    player.page.wait_for_timeout(500)
    assert player.settle() == UNTOUCHED


def test_the_mouse(new_player):
    player = new_player(DESKTOP).visit("/")
    player.cell(0, 0).click(button="right")
    player.see(0, 0, "flag")
    player.cell(0, 0).click()
    player.see(0, 0, "flag")
    player.cell(*MINES[0]).click()
    player.see(*MINES[0], "exploded mine")
    player.see(0, 0, "wrong flag")


def test_a_screen_readers_click_opens_a_cell(player):
    player.visit("/").cell(4, 4).dispatch_event("click")
    player.see(4, 4, "empty")


def test_the_board_is_one_tab_stop(new_player):
    player = new_player(DESKTOP).visit("/")
    player.button("Flag").focus()
    for key, cell in [("Tab", (4, 4)), ("End", (8, 4)), ("ArrowRight", (8, 4)), ("PageUp", (8, 0))]:
        player.page.keyboard.press(key)
        expect(player.cell(*cell)).to_be_focused()
    expect(player.page.locator("[role=grid] [tabindex='0']")).to_have_count(1)


def test_tap_and_hold_can_be_swapped(player):
    player.visit("/").change_settings("Swap tap and hold")
    player.reload().tap(0, 0)
    player.see(0, 0, "flag")
    player.hold(4, 4)
    player.see(4, 4, "empty")
