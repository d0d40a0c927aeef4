import pytest
from playwright.sync_api import expect

from tests.browser.player import GAME_VERSION, LAYOUT, SMALL, Player
from tests.servers import DAY, wait_until

ROUND = f"fairmines:round:{DAY}"
BLOCKED = """Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("denied", "SecurityError") } })"""
FULL = """for (let size = 1 << 22, key = 0; size; ) {
    try { localStorage.setItem(key++, "x".repeat(size)) } catch { size >>= 1 } }"""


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


def test_an_unfinished_link_outlasts_any_number_of_others(player):
    player.open_layout(SMALL).tap(0, 0)
    before, link = player.settle(), player.page.url
    game = player.stored(f"link:{link.rpartition('/')[2]}")
    lost = game | {"grid": [*game["grid"][:-1], "..X.."]}
    for number in range(9):
        player.store(
            f"link:c1-{number}", lost | {"savedAt": game["savedAt"] + 1 + number}, GAME_VERSION
        )
    player.visit("/")
    wait_until(lambda: player.stored("link:c1-2") is None)
    assert player.visit(link).rows() == before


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
