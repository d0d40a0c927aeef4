"""What the daily's note tells a newcomer, and which cells it lights."""

from playwright.sync_api import expect

from tests.browser.player import LAYOUT, SMALL
from tests.servers import layout_of
from tests.support import cells_of


def test_no_cell_is_lit_under_a_helpers_words(player):
    """The lit cell beside a 1 may be a mine, and the helper's words say that a cell is safe."""
    player.visit("/").tap(4, 4)
    player.see(4, 4, "empty")
    player.press("Reveal safe", exact=False)
    player.page.wait_for_selector("[data-mark=safe]")
    for one in cells_of(player.settle(), "1"):
        player.tap(*one)
        assert player.marked("lit") == []
    player.tap(*player.closed_safe_cells(LAYOUT)[0])
    player.tap(*cells_of(player.settle(), "1")[0])
    player.read("This 1 means")
    assert player.marked("lit")


def test_a_round_that_was_lost_at_once_does_not_end_the_teaching(player):
    player.visit("/b/2026-03-02").tap(*cells_of(layout_of("2026-03-02"), "*")[0])
    player.history(1)
    player.visit("/").read("Ten cells hide a mine")


def test_a_flagged_start_says_how_to_lift_the_flag(player):
    def flag_and_lift(start):
        player.hold(*start)
        player.tap(*start)
        player.read("Lift the flag first: long-press it.")
        player.press("Flag")
        player.tap(*start)
        player.press("Open")
        player.read("Start at the marked")

    player.visit("/")
    flag_and_lift((4, 4))
    player.open_layout(SMALL)
    flag_and_lift(player.marked("start")[0])


def test_a_win_by_the_first_tap_is_foretold_and_sets_no_best_time(player):
    player.visit("/classic").choose_level("Custom").choose_custom(5, 5, 16)
    player.read("the first move can win the game")
    player.press("Start")
    expect(player.page.locator(".board .closed")).to_have_count(25)
    player.tap(2, 2)
    player.read("The time doesn’t count: the first move won the game.")
    expect(player.page.locator(".result")).to_have_attribute("data-tone", "plain")
    assert player.history(1)[0]["standing"] == "one-click"
