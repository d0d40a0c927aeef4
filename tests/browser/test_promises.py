"""What players of release 1 have stored. The files in tests/promises/v1/ never change."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.player import LAYOUT, MINES
from tests.support import ROOT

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
    with player.page.expect_navigation():
        player.press("Replace my data")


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
    player.press("Beginner")
    player.read("You won in your best time!")
    player.press("Settings")
    expect(player.page.get_by_label("Question marks")).to_be_checked()

    (link,) = [key.removeprefix("link:") for key in RECORDS if key.startswith("link:")]
    player.visit(f"/b/{link}").read("That was a certain mine")
    expect(player.page.locator(".banner")).to_have_count(0)
