"""Backing up, restoring, and keeping data safe. The client's own tests have bad files."""

import json
from datetime import timedelta

from playwright.sync_api import expect

from tests.browser.past import restore, win
from tests.browser.player import LAYOUT, MINES, SMALL, Player
from tests.servers import WEDNESDAY, wait_until
from tests.support import ROOT, cells_of

EVERYTHING = "({...localStorage})"
# Safari on an iPhone has `standalone`, and refuses to persist for a site that is not installed.
IPHONE = """
  navigator.standalone = %s;
  navigator.storage.persist = async () => { window.asked = true; return false };
  navigator.storage.persisted = async () => false;
"""


def test_a_backup_is_merged_into_another_device_with_two_tabs(new_player):
    old = new_player().visit("/")
    old.clear_board(LAYOUT)
    win(old, "Beginner")
    earlier = {"played": 39, "won": 0, "streak": 0, "bestStreak": 0, "bestMs": None}
    old.store("record:beginner", earlier)
    old.reload().change_settings("Vibration")
    old.press("Settings")
    backup = old.download("Back up").read_bytes()

    new = new_player()
    new.tap(*cells_of(new.start("Intermediate", (8, 8)), "*")[0])
    new.history(1)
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
    expect(new.page.get_by_role("row", name="Games played 1 42")).to_be_visible()
    assert new.page.evaluate(EVERYTHING) == before

    new.button("Merge").dblclick()
    new.read("Your backup is restored.")
    for tab in new, beside:
        wait_until(lambda tab=tab: tab.rows() == old.rows())
    # The second tab has seen a won game appear, and has not counted it.
    assert [game["level"] for game in beside.history(3)] == ["daily", "beginner", "intermediate"]
    assert new.stored("settings")["vibration"] is True
    assert new.daily_statistics() == [1, 1, 1, 1]

    # The history that is showing follows a replacement in another tab.
    beside.visit("/history")
    nothing = json.loads(backup) | {"records": {}, "history": []}
    restore(new, json.dumps(nothing).encode(), replace=True)
    beside.read("Every game that you finish will be here")


def test_a_backup_from_an_earlier_day_leaves_todays_board_alive(player, server):
    server.set_time(WEDNESDAY + timedelta(days=3))
    restore(player.visit("/"), (ROOT / "tests/promises/v1/backup.json").read_bytes(), replace=True)
    player.tap(4, 4)
    player.see(4, 4, "empty")
    assert player.log("round:2026-03-07") == ["o4,4"]


def test_an_iphone_is_told_of_the_home_screen_and_reminded_to_back_up(new_player):
    player = new_player()
    player.page.add_init_script(IPHONE % "false")
    player.visit("/")
    player.store("daily-results", {f"2026-02-0{day}": "won" for day in range(1, 4)})
    player.tap(*MINES[0])
    player.settle()
    player.press("Statistics")
    player.read("75% Win rate")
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
    installed.page.wait_for_selector(".history-totals")
    assert [installed.totals(level)["Played"] for level in ["Daily", "Beginner"]] == ["4", "1"]


def backup_from(player):
    player.press("Settings")
    backup = player.download("Back up").read_bytes()
    player.close_dialog()
    return backup


def test_a_game_is_carried_to_a_laptop_and_back_and_then_ends_differently_on_each(new_player):
    phone, laptop = new_player(), new_player().visit("/classic")
    layout = phone.start("Intermediate", (8, 8))
    phone.change_settings("Question marks")
    laptop.press("Settings")
    laptop.choose_file("Restore", backup_from(phone))
    laptop.read("it will use the backup’s settings")
    laptop.press("Merge")
    laptop.read("Your backup is restored.")
    assert laptop.stored("settings")["questionMarks"]

    laptop.visit("/classic").tap(*laptop.closed_safe_cells(layout)[0])
    further = laptop.settle()
    phone.press("Settings")
    phone.choose_file("Restore", backup_from(laptop))
    phone.read("played further in the backup, and will catch up here: 1.")
    phone.read("this device keeps its own settings")
    phone.press("Merge")
    wait_until(lambda: phone.rows() == further)

    phone.queue("classic:intermediate", [("open", *cells_of(layout, "*")[0], 9000)])
    phone.reload().history(1)
    rest = [("open", *cell, 60_000) for cell in laptop.closed_safe_cells(layout)]
    laptop.queue("classic:intermediate", rest)
    laptop.reload().read("You won")
    laptop.press("Settings")
    laptop.choose_file("Restore", backup_from(phone))
    laptop.read("played differently on the two devices: 1.")
    for row in ["Games played 1 2", "Intermediate: streak 1 0", "Intermediate: best time 1:00.0 –"]:
        expect(laptop.page.get_by_role("row", name=row)).to_be_visible()
    laptop.press("Merge")
    assert [game["status"] for game in laptop.history(2)] == ["lost", "won"]


def test_erasing_asks_first_offers_a_backup_and_reaches_every_tab(player):
    win(player, "Beginner")
    player.open_layout(SMALL).tap(0, 0)
    player.settle()
    beside = Player(player.page.context.new_page()).visit("/history")
    beside.read("Games to finish: 1")
    player.press("Settings")
    player.press("Erase everything")
    backup = player.download("Back up")
    player.press("Erase everything")
    player.read("This game is not saved in this browser.")
    beside.read("Every game that you finish will be here")
    expect(beside.page.locator(".history-under-way")).to_have_count(0)
    assert set(player.page.evaluate(EVERYTHING)) <= {"fairmines:today"}
    assert player.history() == []

    restore(player, backup)
    player.see(0, 0, "empty")
    beside.read("1 Played")
