"""Board files and backups."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.player import DESKTOP, LAYOUT, SMALL
from tests.support import cells_of, mbf

SMALL_FILE = mbf(5, 5, cells_of(SMALL, "*"))


def test_a_dropped_board_is_played_and_downloaded_as_it_came(new_player):
    player = new_player(DESKTOP).visit("/")
    dropped = player.page.evaluate_handle(
        """bytes => {
            const transfer = new DataTransfer();
            transfer.items.add(new File([new Uint8Array(bytes)], "board.mbf"));
            return transfer;
        }""",
        list(SMALL_FILE),
    )
    player.page.dispatch_event("main", "drop", {"dataTransfer": dropped})
    player.read("5×5, 3 mines")
    player.cell(1, 3).click()
    assert player.download("Download this board (MBF)").read_bytes() == SMALL_FILE


def test_a_bad_board_file_gets_its_cause_and_its_name_stays_text(player):
    name = "<img src=x onerror=alert(1)>.mbf"
    player.visit("/classic").choose_file("Open a board file (MBF)", SMALL_FILE[:-1], name)
    player.read("The file is truncated: 3 mines take 10 bytes, and it has 9.")
    player.read(name)


def test_a_backup_moves_everything_to_a_new_phone(new_player):
    old = new_player().visit("/")
    old.clear_board(LAYOUT)
    old.start("Expert", (15, 8))
    old.change_settings("Vibration")
    old.press("Settings")
    backup = old.download("Back up").read_bytes()

    new = new_player()
    new.start("Intermediate", (8, 8))
    new.press("Settings")
    new.choose_file("Restore", backup)
    new.read("The file holds 1 daily result, 0 classic results and 2 saved games.")
    new.read("It will replace the settings, 0 daily results, 0 classic results and 1 saved game")
    assert new.stored("daily-results") is None
    with new.page.expect_navigation():
        new.press("Replace my data")
    assert new.ready().rows() == old.rows()
    assert new.stored("classic:intermediate") is None
    assert new.stored("settings")["vibration"] is False
    assert new.daily_statistics() == [1, 1, 1, 1]


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: text[:-20], "cut short"),
        (lambda text: text.replace('"confirmed":1', '"confirmed":-1'), "confirmed"),
        (lambda text: json.dumps(json.loads(text)["records"]), "not a Fair Mines backup"),
    ],
    ids=["truncated", "damaged", "other"],
)
def test_a_bad_backup_changes_nothing(player, spoil, cause):
    player.visit("/").tap(4, 4)
    player.settle()
    player.press("Settings")
    before = player.page.evaluate("({...localStorage})")
    player.choose_file("Restore", spoil(player.download("Back up").read_text()).encode())
    expect(player.page.get_by_role("alert")).to_contain_text(cause)
    player.read("Nothing was changed.")
    assert player.page.evaluate("({...localStorage})") == before
