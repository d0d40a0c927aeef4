"""The picture reader reads this game too, though it was never trained on it."""

import pytest

from fairmines import read_picture
from tests.browser.player import DESKTOP, PHONE
from tests.support import cells_of

LAYOUT = [
    "....*....",
    ".........",
    ".........",
    "*......*.",
    "..*......",
    "......*..",
    ".**...**.",
    "..*......",
    ".........",
]


@pytest.mark.parametrize(
    "device", [PHONE | {"device_scale_factor": 3}, DESKTOP], ids=["phone", "desk"]
)
def test_a_screenshot_of_each_look_is_read(new_player, device):
    player = new_player(device).open_layout(LAYOUT)
    for cell in [(0, 0), (4, 7), (3, 6)]:
        player.cell(*cell).click()
    player.cell(*cells_of(LAYOUT, "*")[0]).click(button="right")
    player.see(4, 0, "flag")
    player.page.mouse.move(0, 0)
    rows = player.settle()
    for look in ("light", "dark", "classic"):
        player.page.evaluate("look => document.documentElement.dataset.theme = look", look)
        reading = read_picture(player.page.screenshot(animations="disabled"))
        assert (reading.grid, reading.cut, reading.likely_mine_count) == (rows, [], 10), look
