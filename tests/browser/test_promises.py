"""What players of release 1 have stored. The files in tests/promises/v1/ never change."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.player import DESKTOP, LAYOUT, MINES
from tests.servers import layout_of
from tests.support import ROOT, cells_of

V1 = ROOT / "tests/promises/v1"
RECORDS = json.loads((V1 / "backup.json").read_text())["records"]


def from_storage(player):
    stored = json.loads((V1 / "storage.json").read_text())
    player.page.goto("/robots.txt")
    player.page.evaluate("stored => { Object.assign(localStorage, stored) }", stored)
    player.visit("/")


def from_backup(player):
    player.visit("/").press("Settings")
    # With a byte order mark and CRLF, as an editor on Windows would leave it.
    player.choose_file("Restore", b"\xef\xbb\xbf" + (V1 / "backup.json").read_bytes() + b"\r\n")
    player.press("Merge")
    player.read("restored")


@pytest.mark.parametrize("bring", [from_storage, from_backup])
def test_everything_opens_whole(player, bring):
    bring(player)
    # The queued move is sent.
    player.see(0, 0, "empty")
    player.see(*MINES[0], "flag")
    expect(player.button("Reveal safe", exact=False)).to_contain_text("1 left")
    player.clear_board(LAYOUT)
    assert player.daily_statistics() == [2, 2, 2, 2]

    assert player.visit("/classic").rows() == RECORDS["classic:expert"]["grid"]
    player.choose_level("Beginner")
    player.read("Your first best time")
    player.press("Settings")
    expect(player.page.get_by_label("Question marks")).to_be_checked()

    (link,) = [key.removeprefix("link:") for key in RECORDS if key.startswith("link:")]
    player.visit(f"/b/{link}").read("certain")
    expect(player.page.locator(".banner")).to_have_count(0)


def test_a_classic_game_that_release_1_dealt_can_be_finished(new_player):
    player = new_player(DESKTOP)
    from_storage(player)
    layout = layout_of(RECORDS["classic:expert"]["board"]["id"])
    player.visit("/classic").cell(0, 0).click(button="right")
    for x, y in player.closed_safe_cells(layout)[:1]:
        player.cell(x, y).click()
    player.settle()
    # The rest as one queue, which is quicker than two hundred taps.
    rest = [(action, x, y, 9000) for x, y in cells_of(layout, ".") for action in ("clear", "open")]
    player.queue("classic:expert", rest)
    player.reload().read("Your first best time")
