import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.past import backup_of_one_win, career, restore, win, with_games
from tests.browser.player import GAME_VERSION, LAYOUT, LINKS, SMALL, Player
from tests.servers import DAY, wait_until
from tests.support import cells_of

ROUND = f"fairmines:round:{DAY}"
BLOCKED = """Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("denied", "SecurityError") } })"""
FULL = """for (let size = 1 << 22, key = 0; size; ) {
    try { localStorage.setItem(key++, "x".repeat(size)) } catch { size >>= 1 } }"""
# Another database of the same site takes all that the quota leaves.
FILL_THE_DISK = """async () => {
    const opening = indexedDB.open("filler");
    opening.onupgradeneeded = () => opening.result.createObjectStore("it", {autoIncrement: true});
    await new Promise((done) => { opening.onsuccess = done });
    const add = (bytes) => new Promise((done) => {
        const transaction = opening.result.transaction("it", "readwrite");
        transaction.objectStore("it").add(crypto.getRandomValues(new Uint8Array(bytes)));
        transaction.oncomplete = () => done(true);
        transaction.onabort = () => done(false);
    });
    for (const bytes of [60000, 6000, 600]) while (await add(bytes));
}"""
NOTHING = {"format": "fairmines-backup", "version": 4, "records": {}, "history": []}


def saved_games(player):
    keys = player.page.evaluate("Object.keys(localStorage)")
    return [key for key in keys if re.search(":(game|outbox):", key)]


@pytest.mark.parametrize("trouble", [BLOCKED, FULL], ids=["blocked", "full"])
def test_without_storage_the_game_plays_on_with_a_notice(player, trouble):
    player.page.add_init_script(trouble)
    player.visit("/").tap(4, 4)
    player.read("progress won’t be saved")
    player.clear_board(LAYOUT)
    player.read("You won!")
    assert player.daily_statistics() == [1, 1, 1, 1]


def test_a_damaged_record_is_set_aside_and_takes_no_other_with_it(player):
    player.visit("/").store("daily-results", {"2026-03-03": "won"})
    player.page.evaluate('key => localStorage.setItem(key, \'{"version":1,"da\')', ROUND)
    player.reload().read("has been set aside")
    player.tap(4, 4)
    player.see(4, 4, "empty")
    assert player.daily_statistics() == [1, 1, 1, 1]
    player.press("Settings")
    assert '\\"version\\":1,\\"da' in player.download("Save a copy").read_text()


def test_a_newer_releases_record_is_never_written_over(player):
    newer = '{"version":99,"data":"unknown"}'
    player.visit("/").page.evaluate("([k, v]) => localStorage.setItem(k, v)", [ROUND, newer])
    player.reload().tap(4, 4)
    player.see(4, 4, "empty")
    assert player.page.evaluate("key => localStorage.getItem(key)", ROUND) == newer


def test_two_tabs_share_one_round_and_one_helper_count(player):
    other = Player(player.page.context.new_page()).visit("/")
    player.visit("/").press("Reveal safe", exact=False)
    other.see(4, 4, "empty")
    other.press("Reveal safe", exact=False)
    for tab in (player, other):
        expect(tab.button("Reveal safe", exact=False)).to_contain_text("0 left")
    tabs = [player, other]
    while closed := tabs[0].closed_safe_cells(LAYOUT):
        tabs[0].tap(*closed[0])
        x, y = closed[0]
        tabs[1].see(x, y, tabs[0].settle()[y][x].replace("0", "empty"))
        tabs.reverse()
    for tab in tabs:
        tab.read("2 helpers")
        assert tab.daily_statistics() == [1, 1, 1, 1]


def test_old_rounds_do_not_pile_up(player):
    player.visit("/").tap(4, 4)
    player.settle()
    game = player.stored(f"round:{DAY}")
    for day in range(10, 29):
        board = game["board"] | {"id": f"2026-02-{day}"}
        player.store(
            f"round:2026-02-{day}",
            game | {"id": f"{day}", "savedAt": day, "board": board},
            GAME_VERSION,
        )
    player.reload()
    assert [summary["status"] for summary in player.history(12)] == ["abandoned"] * 12
    kept = [key for key in player.page.evaluate("Object.keys(localStorage)") if "round" in key]
    assert sorted(kept) == [*(f"fairmines:round:2026-02-{day}" for day in range(22, 29)), ROUND]
    assert player.daily_statistics() == [19, 0, 0, 0]


def test_a_link_needs_no_record_until_it_begins_and_then_has_one_address(player):
    link = LINKS["a time alone"]
    player.visit(link).read("to beat")
    assert saved_games(player) == []
    restore(player, json.dumps(NOTHING).encode(), replace=True)
    player.read("to beat")
    player.press("Start")
    expect(player.page).to_have_url(re.compile("/game/"))
    address, begun = player.page.url, player.settle()
    assert player.reload().rows() == begun
    assert player.visit(link).rows() == begun
    expect(player.page).to_have_url(address)


def test_a_game_that_is_started_again_stays_listed_until_it_is_given_up(player):
    page = player.page
    player.open_layout(SMALL).tap(0, 0)
    first, begun = page.url, player.settle()
    # The same file again is the same game.
    assert player.open_layout(SMALL).rows() == begun
    assert page.url == first
    player.press("Start again")
    expect(page).not_to_have_url(first)
    player.press("Statistics")
    player.read("Games to finish: 1")
    player.press("Give up")
    player.click_alone(page.get_by_role("dialog").get_by_role("button", name="Give up"))
    expect(page.locator(".history-games li")).to_contain_text(["Given up"])
    expect(page.locator(".history-under-way")).to_have_count(0)
    player.visit(first).read("This game was given up")


def test_a_game_that_ends_in_one_tab_is_shown_in_the_other_and_read_from_the_history(player):
    player.open_layout(SMALL).tap(0, 0)
    player.settle()
    other = Player(player.page.context.new_page()).visit(player.page.url)
    player.tap(1, 3)
    other.see(1, 3, "exploded mine")
    [summary] = player.history(1)
    wait_until(lambda: saved_games(player) == [])
    player.reload().see(1, 3, "exploded mine")
    for earlier_address in ["history", "recording"]:
        player.visit(f"/{earlier_address}/{summary['id']}").see(1, 3, "exploded mine")
        expect(player.page).to_have_url(re.compile(f"/game/{summary['id']}$"))


def test_the_classic_tab_leads_to_the_level_that_was_opened_last(player):
    player.visit("/classic").choose_level("Expert")
    player.visit("/classic/beginner")
    player.visit("/").page.get_by_role("link", name="Classic").click()
    expect(player.page).to_have_url(re.compile("/classic/beginner$"))


def test_a_game_that_is_replaced_can_be_brought_back_until_the_next_begins(player):
    player.start("Intermediate", (8, 8))
    before = player.rows()
    player.press("New game")
    player.reload().press("Bring it back")
    assert wait_until(lambda: player.rows() == before)
    assert player.history() == []
    player.press("New game")
    player.tap(8, 8)
    assert [summary["status"] for summary in player.history(1)] == ["abandoned"]
    expect(player.button("Bring it back")).to_have_count(0)


def test_a_custom_game_can_be_brought_back_too(player):
    def start_custom(*size):
        player.choose_level("Custom").choose_custom(*size)
        player.press("Start")
        expect(player.page.get_by_role("gridcell")).to_have_count(size[0] * size[1])

    player.visit("/classic")
    start_custom(9, 9, 25)
    player.tap(4, 4)
    before = player.settle()
    start_custom(6, 6, 5)
    player.press("Bring it back")
    assert wait_until(lambda: player.rows() == before)


def test_the_language_chosen_last_holds_although_an_earlier_one_arrives_later(player):
    page = player.page
    player.visit("/").press("Settings")
    languages = page.get_by_label("Language")
    with player.holding_requests("**/words.de.*"):
        languages.select_option(label="Deutsch")
        languages.select_option(label="English")
        wait_until(lambda: player.stored("settings"))
    arrived = """performance.getEntriesByType("resource").filter(
        ({name}) => name.includes("words.de.")).length == 2"""
    wait_until(lambda: page.evaluate(arrived))
    player.close_dialog()
    player.press("Statistics")
    player.read("Every game that you finish will be here")
    assert player.stored("settings")["language"] == "en"


def test_a_full_disk_costs_old_moves_and_then_a_backup_is_offered(player, server):
    def set_quota(size):
        player.cdp.send("Storage.overrideQuotaForOrigin", {"origin": server.url, "quotaSize": size})

    def backed_up():
        return json.loads(player.download("Back up").read_text())

    # Before the first write, since Chromium remembers for a while how much room it had.
    set_quota(4_000_000)
    model = backup_of_one_win(player, "Expert")
    player.close_dialog()
    restore(player, with_games(model, career(200)), replace=True)
    player.page.evaluate(FILL_THE_DISK)
    win(player, "Intermediate")
    assert len(player.history(201)) == 201
    wait_until(lambda: saved_games(player) == [])
    expect(player.page.locator(".banner")).to_have_count(0)
    player.press("Settings")
    with_moves = [entry["summary"]["id"] for entry in backed_up()["history"] if "record" in entry]
    assert 100 < len(with_moves) < 150
    assert "game-199" in with_moves
    player.close_dialog()

    set_quota(1)
    player.page.evaluate(FILL_THE_DISK)
    win(player, "Beginner")
    player.read("This device is out of space for your games.")
    backup = backed_up()
    assert len(backup["history"]) == 201
    assert len([key for key in backup["records"] if key.startswith("outbox:")]) == 1


def test_a_levels_game_has_its_address_while_it_is_played_and_after_its_end(player):
    layout = player.start("Intermediate", (8, 8))
    address, begun = f"/game/{player.stored('classic:intermediate')['id']}", player.rows()
    assert player.visit(address).rows() == begun
    expect(player.page).to_have_url(re.compile("/classic/intermediate$"))
    mine = cells_of(layout, "*")[0]
    player.tap(*mine)
    player.see(*mine, "exploded mine")
    player.visit(address).see(*mine, "exploded mine")
