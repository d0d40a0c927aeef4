"""Backing up, restoring, and keeping data safe. The client's own tests have bad files."""

import json

from playwright.sync_api import expect

from tests.browser.past import restore, win
from tests.browser.player import LAYOUT, MINES, Player
from tests.servers import wait_until
from tests.support import ROOT, cells_of

EVERYTHING = "({...localStorage})"
# Safari on an iPhone has `standalone`, and refuses to persist for a site that is not installed.
IPHONE = """
  navigator.standalone = %s;
  navigator.storage.persist = async () => { window.asked = true; return false };
  navigator.storage.persisted = async () => false;
"""


def test_a_backup_moves_everything_to_a_new_phone_with_two_tabs(new_player):
    old = new_player().visit("/")
    old.clear_board(LAYOUT)
    win(old, "Beginner")
    old.store("record:beginner", old.stored("record:beginner") | {"played": 40, "bestMs": 7})
    old.change_settings("Vibration")
    old.press("Settings")
    backup = old.download("Back up").read_bytes()

    new = new_player()
    new.start("Intermediate", (8, 8))
    new.choose_level("Beginner")
    beside = Player(new.page.context.new_page()).visit("/classic")
    before = new.page.evaluate(EVERYTHING)
    for content, words in [
        ((ROOT / "client/public/icon-192.png").read_bytes(), "This is not a Fair Mines backup."),
        (backup[:-20], "cut short"),
    ]:
        new.press("Settings")
        new.choose_file("Restore", content)
        expect(new.page.get_by_role("alert")).to_contain_text(words)
        new.read("Nothing was changed.")
        new.close_dialog()
    new.press("Settings")
    new.choose_file("Restore", backup)
    for row in ["Daily results 1 0", "Classic results 40 0", "Games in the history 2 0"]:
        expect(new.page.get_by_role("row", name=row)).to_be_visible()
    assert new.page.evaluate(EVERYTHING) == before

    new.button("Replace my data").dblclick()
    new.read("Your backup is restored.")
    for tab in new, beside:
        wait_until(lambda tab=tab: tab.rows() == old.rows())
    # The second tab has seen a won game appear, and has not counted it.
    beside.visit("/history")
    expect(beside.page.locator(".history-games li")).to_have_count(2)
    assert new.stored("record:beginner") == old.stored("record:beginner")
    assert new.stored("classic:intermediate") is None
    assert new.stored("settings")["vibration"] is False
    assert new.daily_statistics() == [1, 1, 1, 1]

    # The history that is showing follows a restore in another tab.
    restore(new, json.dumps(json.loads(backup) | {"records": {}, "history": {}}).encode())
    beside.read("Every game that you finish will be here")


def test_an_iphone_is_told_of_the_home_screen_and_reminded_to_back_up(new_player):
    player = new_player()
    player.page.add_init_script(IPHONE % "false")
    player.visit("/")
    player.store("daily-results", {f"2026-02-0{day}": "won" for day in range(1, 4)})
    player.tap(*MINES[0])
    player.settle()
    player.press("Statistics")
    expect(player.page.locator("dialog .figure").last).to_have_text("75% Win rate")
    player.read("Added to the Home Screen, Fair Mines starts with its own, empty storage.")
    assert player.stored("safekeeping") is None

    player.tap(*cells_of(player.start("Beginner", (4, 4)), "*")[0])
    wait_until(lambda: player.page.evaluate("window.asked"))
    player.store("safekeeping", player.stored("safekeeping") | {"remindAt": 0})
    player.press("Statistics")
    player.read("This browser may clear your games")
    backup = player.download("Back up")
    expect(player.page.locator(".reminder")).to_have_count(0)
    assert player.stored("safekeeping")["remindAt"] > player.page.evaluate("Date.now()")

    installed = new_player()
    installed.page.add_init_script(IPHONE % "true")
    installed.visit("/history").read("This app has its own storage.")
    restore(installed, backup)
    expect(installed.page.locator(".history-games li")).to_have_count(2)
