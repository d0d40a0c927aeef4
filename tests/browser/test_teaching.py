"""What the daily's note tells a newcomer, and which cells it lights."""

from tests.browser.player import LAYOUT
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
