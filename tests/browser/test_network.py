import pytest
from playwright.sync_api import expect

from tests.browser.player import LAYOUT, MINES
from tests.servers import DAY
from tests.support import SECRET, cells_of

OFFLINE = "Can’t reach the server"


def test_twenty_fast_taps_on_a_slow_link_all_land_in_order(player):
    player.visit("/")
    taps = cells_of(LAYOUT, ".")[:20]
    sent = []
    player.page.on("request", lambda call: call.post_data and sent.append(call.post_data_json))
    with player.holding_requests():
        for cell in taps:
            player.tap(*cell)
        assert cells_of(player.rows(), "P") == taps
    rows = player.settle()
    assert all(rows[y][x].isdigit() for x, y in taps)
    assert [[(move["x"], move["y"]) for move in call["moves"]] for call in sent] == [
        taps[:1],
        taps[1:],
    ]


def test_the_server_goes_away_in_mid_game_and_comes_back(player, server):
    player.visit("/").tap(4, 4)
    first, second = [cell for cell in cells_of(player.settle(), ".") if cell not in MINES][-2:]
    server.stop()
    player.tap(*first)
    player.read(OFFLINE)
    player.tap(*second)
    player.hold(*MINES[0])
    rows = player.rows()
    assert (cells_of(rows, "P"), cells_of(rows, "F")) == ([first], [MINES[0]])
    server.start()
    player.settle()
    expect(player.note).not_to_contain_text(OFFLINE)
    player.see(*MINES[0], "flag")
    player.clear_board(LAYOUT)
    player.read("You won!")


@pytest.mark.parametrize("status", [429, 503])
def test_a_helper_that_has_to_be_retried_is_charged_once(player, status):
    player.visit("/")
    player.page.route("**/helpers/*", lambda route: route.fulfill(status=status), times=2)
    player.press("Reveal safe", exact=False)
    player.read(OFFLINE)
    player.see(4, 4, "empty")
    expect(player.button("Reveal safe", exact=False)).to_contain_text("1 left")


def test_a_reload_cannot_take_back_a_fatal_click(player):
    player.visit("/")
    player.page.route("**/moves", lambda route: route.abort())
    player.tap(*MINES[0])
    player.read(OFFLINE)
    player.page.goto("about:blank")
    player.page.unroute("**/moves")
    player.visit("/").read("You lost")


def test_a_changed_secret_offers_a_fresh_start_that_costs_no_streak(player, server):
    player.visit("/").store("daily-results", {"2026-03-03": "won"})
    player.reload().tap(4, 4)
    player.settle()
    server.start(secret=SECRET + "changed")
    sent = []
    player.page.on("request", lambda call: call.url.endswith("/moves") and sent.append(call))
    player.tap(0, 0)
    player.read("no longer knows this board")
    player.page.wait_for_timeout(700)
    assert len(sent) == 1
    player.press("Start afresh")
    player.tap(4, 4)
    player.see(4, 4, "empty")
    assert player.daily_statistics() == [1, 1, 1, 1]
    assert player.stored(f"round:{DAY}")["status"] == "playing"
