"""What players of release 1.3 have stored. The files in tests/promises/v4/ never change."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.past import restore
from tests.browser.racing import RACE_LINKS, open_link, see_names
from tests.support import ROOT

V4 = ROOT / "tests/promises/v4"
STORAGE, HISTORY, BACKUP = (
    json.loads((V4 / f"{name}.json").read_text("utf-8"))
    for name in ["storage", "history", "backup"]
)
# The database as that release made it.
FILL = """([storage, tables]) => new Promise((done) => {
    Object.assign(localStorage, storage);
    const opening = indexedDB.open("fairmines-history", 1);
    opening.onupgradeneeded = () => {
        for (const [name, texts] of Object.entries(tables)) {
            const table = opening.result.createObjectStore(name);
            for (const [key, text] of Object.entries(texts)) table.put(text, key);
        }
    };
    opening.onsuccess = () => done(opening.result.close());
})"""


def from_storage(player):
    player.page.goto("/robots.txt")
    player.page.evaluate(FILL, [STORAGE, HISTORY])


def from_backup(player):
    # The daily tells the device the server's date.
    restore(player.visit("/").visit("/learn"), (V4 / "backup.json").read_bytes())


def grid_of(key):
    return BACKUP["records"][key]["data"]["grid"]


@pytest.mark.parametrize("bring", [from_storage, from_backup])
def test_a_new_backup_has_all_that_was_stored(player, bring):
    bring(player)
    player.visit("/learn").press("Settings")
    again = json.loads(player.download("Back up").read_text("utf-8"))
    # The server's word on the date is fetched anew.
    for key in BACKUP["records"].keys() - {"today"}:
        assert again["records"][key] == BACKUP["records"][key], key
    assert again["history"] == BACKUP["history"]


@pytest.mark.parametrize("bring", [from_storage, from_backup])
def test_games_races_and_training_carry_on(player, bring):
    bring(player)
    assert player.visit("/").rows() == grid_of("round:2026-03-04")
    expect(player.button("Reveal safe", exact=False)).to_contain_text("1 left")
    assert player.daily_statistics() == [1, 1, 1, 1]

    player.page.goto("/classic")
    player.press("Resume")
    assert player.ready().rows() == grid_of("classic:expert")
    player.visit("/history").press("Beginner")
    assert player.totals("Beginner")["Won"] == "1"
    player.read("0:06.3")
    player.page.locator(".history-games a").tap()
    player.read("Efficiency")

    open_link(player, RACE_LINKS["a day's race of five"]).read("Place 2 of 5")
    see_names(player, ["Ann", "Dé", "Александра И", "李雷", "דנה", "Zoë 🐢"])
    (begun,) = [key for key in BACKUP["records"] if key.startswith("game:")]
    assert player.visit("/race").rows() == grid_of(begun)

    player.visit("/train/today").read("Puzzle 2 of 5")
    player.visit("/train/1-2").read("Puzzle 3 of 5")
    expect(player.page.locator(".banner")).to_have_count(0)
