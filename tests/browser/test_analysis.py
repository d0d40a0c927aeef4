"""The analysis board."""

import re

from playwright.sync_api import expect

from tests.browser.looks import barriers, misfits, out_of_view
from tests.browser.player import DESKTOP, SMALL_PHONE, Player
from tests.browser.transfers import drop, paste


def is_at(player, ending):
    expect(player.page).to_have_url(re.compile(re.escape(ending) + "$"))


def test_a_position_is_built_by_tapping_and_every_cell_has_its_reason(new_player):
    player = new_player(SMALL_PHONE, permissions=["clipboard-read", "clipboard-write"])
    player.visit("/classic").choose_more("Analysis board")
    player.press("Size and mines", exact=False)
    player.choose_custom(5, 3, 4)
    player.press("Apply")
    player.see(4, 2, "closed")
    expect(player.cell(5, 0)).to_have_count(0)
    place = player.centre_of(0, 0)
    for x in (0, 1, 3, 4):
        player.tap(x, 0)
    palette = player.page.locator(".palette")
    palette.get_by_label("3").tap()
    player.tap(2, 0)
    player.read(
        "no arrangement of mines fits the 1 in row 1, column 2 and the 3 in row 1, column 3"
    )
    assert player.marked("wrong") == [(1, 0), (2, 0)]
    player.press("Undo")
    palette.get_by_label("2").tap()
    player.tap(2, 0)
    player.hold(0, 1)
    player.read("3 cells are certainly safe. 2 cells are certainly mines. 1 flag is wrong.")
    assert player.centre_of(0, 0) == place
    is_at(player, "/analyse#4:11211-F....-....H")

    player.reload().see(2, 2, "closed, 40% chance of a mine")
    assert (player.marked("safe"), player.marked("mine")) == ([(2, 1), (4, 1)], [(1, 1), (3, 1)])
    assert barriers(player) == []
    player.tap(2, 1)
    player.read("1-1 pattern")
    player.tap(2, 2)
    player.read("This cell could be a mine")
    assert {(1, 1), (3, 1)} < set(player.marked("example"))
    player.tap(2, 0)
    player.read("Exactly 2 of the closed cells around this number are mines.")
    player.press("Back to the answer")
    player.choose_more("Copy as text")
    player.read("Position copied")
    assert player.page.evaluate("navigator.clipboard.readText()") == "5x3x4\n11211\nFHHHH\nHHHHH\n"


def test_a_position_is_pasted_or_typed_and_back_leads_to_the_one_before(new_player):
    player = new_player(DESKTOP).visit("/analyse#4:11211-...")
    player.read("This link is cut short or damaged.")
    player.press("See an example")
    player.read("cells are certainly safe.")
    example = player.page.url

    paste(player, "1 _\n\n_ _ _")
    player.read("Line 3 has 3 cells, but the first row has 2.")
    player.page.get_by_role("textbox").fill("1 _ _\n_ _ _")
    player.page.get_by_role("spinbutton", name="Mines").fill("4")
    player.press("Analyse")
    player.read("but not with a total of 4 mines.")
    player.press("Change the total")
    player.choose_custom(3, 2, 1)
    player.press("Apply")
    player.read("2 cells are certainly safe.")
    for y in (0, 1):
        player.cell(2, y).hover()
        player.page.keyboard.press("1")
    player.read("1 cell is certainly safe.")
    player.cell(0, 1).hover()
    player.page.keyboard.press("1")
    player.read("they are a true coin flip.")
    player.press("Next step")
    player.read("The best play wins 50% of games from here.")
    assert len(player.marked("guess")) == 1
    player.page.keyboard.press("Control+z")
    is_at(player, "#1:1.1-..1")

    player.page.go_back()
    expect(player.page).to_have_url(example)
    player.read("9×9, 10 mines")

    drop(player, text="2x1x1\n1H")
    player.read("every closed cell is a mine. 1 cell is certainly a mine.")


def test_a_paste_with_two_symbols_for_closed_asks_what_they_mean(new_player):
    player = new_player(SMALL_PHONE).visit("/analyse")
    paste(player, "5x4x3\n..1xx\n112xx\nxxxxx\nxxxxx")
    player.read("The text mixes symbols for a closed cell.")
    expect(player.button("Analyse")).to_be_disabled()
    assert misfits(player) == []
    player.press("“.” is open")
    player.press("Analyse")
    player.see(1, 2, "closed, 89% chance of a mine")


def test_the_move_that_a_review_sent_is_in_view_on_an_expert_board(new_player):
    rows = ["0".ljust(30, "."), *["." * 30] * 14, "." * 28 + "2H"]
    player = new_player(SMALL_PHONE, reduced_motion="reduce").visit("/")
    player.visit(f"/analyse#99:{'-'.join(rows)}@29,14")
    player.read("The ring marks the move")
    expect(player.cell(29, 14)).to_contain_class("asked")
    assert out_of_view(player, ".asked") == []
    assert misfits(player) == []


def test_part_of_a_board_has_torn_edges_no_total_and_no_odds(new_player):
    player = new_player(SMALL_PHONE).visit("/analyse%234:11211-%5F%5F...-....H")
    player.read("There is a safe move")
    left = player.button("The board goes on to the left")
    left.tap()
    is_at(player, "#l:11211-.....-....H")
    player.read("There is a safe move")
    expect(player.page.locator(".odds")).to_have_count(0)
    player.tap(0, 0)
    player.read("That includes the cells beyond the torn edge.")
    player.tap(2, 2)
    player.read("The numbers alone don’t settle this cell.")
    left.tap()
    is_at(player, "#4:11211-.....-....H")

    paste(player, "1HH\nHHH")
    player.press("Analyse")
    is_at(player, "#u:1..-..H")
    player.read("Knowing the total number of mines may still settle one.")
    player.press("The board goes on above")
    player.reload().read("This part of the board proves no cell safe.")
    expect(player.button("The board goes on above")).to_have_attribute("aria-pressed", "true")
    assert barriers(player) + misfits(player) == []
    player.press("The board goes on above")
    player.press("Enter the total")
    player.choose_custom(3, 2, 1)
    player.press("Apply")
    player.read("2 cells are certainly safe.")


def test_a_drag_paints_as_one_edit_and_typing_moves_on(new_player):
    blank = "-".join(["." * 12] * 3)
    player = new_player(SMALL_PHONE).visit(f"/analyse#5:{blank}")
    assert player.centre_of(11, 0)[1] == player.centre_of(0, 0)[1]
    player.drag(player.centre_of(1, 0), player.centre_of(10, 0))
    is_at(player, "#5:.1111111111.-............-...........H")
    player.press("Undo")
    player.see(1, 0, "closed")

    player.cell(9, 0).focus()
    player.page.keyboard.type("12fh34")
    player.page.keyboard.press("Backspace")
    player.page.keyboard.type("5")
    is_at(player, "#5:.........12F-.35.........-...........H")


def test_the_back_arrow_leaves_after_edits_in_dialogs_and_a_fresh_tab_has_none(player):
    position = "/analyse#4:11211-.....-....H"
    paste(player.visit("/learn"), f"https://example.org{position}")
    player.choose_more("Close every cell")
    player.see(0, 0, "closed")
    player.press("Undo")
    player.see(0, 0, "1")
    player.press("Back")
    is_at(player, "/learn")

    with player.page.context.expect_page() as opened:
        player.page.evaluate("path => open(path, '_blank', 'noopener')", position)
    fresh = Player(opened.value).ready()
    fresh.choose_more("Open every cell")
    fresh.see(0, 0, "empty")
    expect(fresh.button("Back")).to_have_count(0)
    expect(fresh.reload().button("Back")).to_have_count(0)
