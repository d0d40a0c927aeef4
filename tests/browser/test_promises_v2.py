"""What players of releases 1.1 and 1.2 have stored. The files in tests/promises/ never change."""

import json

from playwright.sync_api import expect

from tests.browser.player import MINES
from tests.support import ROOT, cells_of

STORAGE, HISTORY = (
    json.loads((ROOT / f"tests/promises/v2/{name}.json").read_text())
    for name in ["storage", "history"]
)
# The database as that release made it.
FILL = """([storage, history]) => new Promise((done) => {
    Object.assign(localStorage, storage);
    const opening = indexedDB.open("fairmines");
    opening.onupgradeneeded = () => {
        const table = opening.result.createObjectStore("history");
        for (const [key, text] of Object.entries(history)) table.put(text, key);
    };
    opening.onsuccess = () => done(opening.result.close());
})"""
HOLD_OPEN = """() => new Promise((done) => {
    indexedDB.open("fairmines").onsuccess = ({target}) => done(void (window.held = target.result));
})"""
ADD_TO_HISTORY = """(history) => new Promise((done) => {
    const transaction = held.transaction("history", "readwrite");
    const table = transaction.objectStore("history");
    for (const [key, text] of Object.entries(history)) table.put(text, key);
    transaction.oncomplete = () => done();
})"""


def stored(key):
    return json.loads(STORAGE[f"fairmines:{key}"])["data"]


def test_games_history_and_training_carry_on(player):
    player.page.goto("/robots.txt")
    player.page.evaluate(FILL, [STORAGE, HISTORY])
    # The queued move is sent.
    player.visit("/").see(0, 0, "empty")
    player.see(*MINES[0], "flag")
    assert player.daily_statistics() == [9, 1, 1, 1]

    assert player.visit("/classic").rows() == stored("classic:expert")["grid"]
    player.visit("/train/today").read("Puzzle 2 of 5")

    # Eight rounds and three classic games were filed, and one was waiting.
    assert len(player.history(12)) == 12
    player.visit("/history").press("Intermediate")
    player.page.locator(".history-games a").tap()
    player.read("Efficiency")
    assert cells_of(player.rows(), "X") == cells_of(stored("classic:intermediate")["grid"], "X")
    expect(player.page.locator(".banner")).to_have_count(0)


def test_a_tab_of_release_1_2_that_stays_open_blocks_nothing_and_its_game_arrives(player):
    storage, history = (
        json.loads((ROOT / f"tests/promises/v3/{name}.json").read_text())
        for name in ["storage", "history"]
    )
    page = json.loads(history["results:0"])
    old_tab = player.page.context.new_page()
    old_tab.goto("/robots.txt")
    old_tab.evaluate(FILL, [storage, history])
    old_tab.evaluate(HOLD_OPEN)
    player.visit("/history").press("Beginner")
    assert player.totals("Beginner")["Played"] == "3"

    model = next(each for each in page["data"][::-1] if each["standing"] == "counts")
    late = {
        "results:0": json.dumps(page | {"data": [model | {"id": "late", "level": "beginner"}]}),
        "record:late": history[f"record:{model['id']}"].replace(model["id"], "late"),
    }
    old_tab.evaluate(ADD_TO_HISTORY, late)
    player.page.evaluate("dispatchEvent(new Event('focus'))")
    player.read("4 Played")
    player.visit("/game/late").read("Retry")
