import re

import pytest
from playwright.sync_api import expect

from fairmines.web.http.problems import STATUSES
from tests.browser.player import LAYOUT, MINES, SMALL
from tests.servers import DAY
from tests.support import ROOT, SECRET, cells_of, mbf

OFFLINE = "Waiting for the server"
TICKED = "timer => new Promise(done => setTimeout(() => done(timer.textContent), 250))"


def test_twenty_fast_taps_on_a_slow_link_all_land_in_order(player):
    player.visit("/").tap(4, 4)
    taps = player.closed_safe_cells(LAYOUT)[:20]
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


def test_taps_and_a_helper_made_offline_are_all_played_after_the_page_was_closed(player, server):
    player.visit("/").tap(4, 4)
    taps = player.closed_safe_cells(LAYOUT)[-5:]
    server.stop()
    for cell in taps:
        player.tap(*cell)
    player.press("Flag mine", exact=False)
    player.read("will be played; they can’t be taken back")
    assert cells_of(player.rows(), "P") == taps
    player.page.goto("about:blank")
    server.start()
    player.visit("/")
    expect(player.button("Flag mine", exact=False)).to_contain_text("1 left")
    *opened, press, flag = (it for it in player.log(f"round:{DAY}")[1:] if it != "untimed")
    assert [opened, press, flag[0]] == [[f"o{x},{y}" for x, y in taps], "flag-mine", "f"]
    expect(player.note).not_to_contain_text(OFFLINE)


def test_an_unanswered_move_is_told_of_and_stops_the_clock(player, http):
    player.page.clock.install()
    file = mbf(5, 5, cells_of(SMALL, "*"))
    as_file = {"Content-Type": "application/octet-stream"}
    board = http.post("/v1/boards/import", content=file, headers=as_file).json()
    player.visit(f"/b/{board['id']}").tap(0, 0)
    player.settle()
    timer = player.page.get_by_role("timer")
    with player.holding_requests():
        player.tap(0, 3)
        player.read(OFFLINE)
        stopped = player.page.evaluate(TICKED, timer.element_handle())
        player.page.clock.fast_forward(5000)
        assert player.page.evaluate(TICKED, timer.element_handle()) == stopped
    player.see(0, 3, "1")


def test_the_client_knows_each_of_the_servers_refusals():
    pattern = re.search(r"/\^\((.*)\)\$/", (ROOT / "client/src/platform/api/call.ts").read_text())
    refusals = {code for code, status in STATUSES.items() if status < 500} - {"rate-limited"}
    assert set(pattern[1].split("|")) == refusals


@pytest.mark.parametrize("status", [403, 408, 429, 503])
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
    assert len(sent) == 1
    player.press("Start afresh")
    player.read("Bring it back")
    player.tap(4, 4)
    player.see(4, 4, "empty")
    assert player.daily_statistics() == [1, 1, 1, 1]
    assert player.history() == []
