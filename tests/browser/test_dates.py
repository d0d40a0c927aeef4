"""Midnight, old dates and other time zones."""

import re
from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.browser.player import LAYOUT, MINES
from tests.servers import DAY, WEDNESDAY, layout_of, wait_until
from tests.support import cells_of

THURSDAY = WEDNESDAY + timedelta(days=1)
LAST_SAFE = (6, 2)


def pass_time(player, server, to):
    passing = to - server.now()
    server.set_time(to)
    player.page.clock.fast_forward(int(passing.total_seconds() * 1000))


def outcomes(player):
    return [(summary["date"], summary["status"]) for summary in player.history(1)]


def test_a_round_begun_before_midnight_counts_for_its_own_date(new_player, server):
    server.set_time(datetime(2026, 3, 4, 22, 59, tzinfo=UTC))
    player = new_player(timezone_id="Europe/Berlin")
    player.page.clock.install()
    player.visit("/").press("Reveal safe", exact=False)
    player.see(4, 4, "empty")
    pass_time(player, server, datetime(2026, 3, 4, 23, 1, tzinfo=UTC))
    player.read("Play today’s new board")
    player.clear_board(LAYOUT)
    player.read("You won!")
    player.press("Play today’s new board")
    player.read("Thursday 5 Mar")
    expect(player.button("Reveal safe", exact=False)).to_contain_text("2 left")
    assert outcomes(player) == [(DAY, "won")]
    player.tap(4, 4)
    player.clear_round("2026-03-05")
    assert player.daily_statistics() == [2, 2, 2, 2]
    player.press("Review")
    player.reload().press("Close review")
    player.read("5 Mar · 2-day streak")


@pytest.mark.parametrize(
    ("zone", "midnight", "heading"),
    [
        ("Europe/Berlin", datetime(2026, 3, 29, 22, tzinfo=UTC), "Monday 30 Mar"),
        ("America/New_York", datetime(2026, 11, 2, 5, tzinfo=UTC), "Monday 2 Nov"),
    ],
)
def test_the_board_changes_at_midnight_after_the_clocks_do(
    new_player, server, zone, midnight, heading
):
    server.set_time(midnight - timedelta(hours=22, minutes=50))
    player = new_player(timezone_id=zone)
    player.page.clock.install()
    player.visit("/").tap(*cells_of(layout_of(player.stored("today")["date"]), "*")[0])
    player.read("You lost")
    pass_time(player, server, midnight - timedelta(minutes=2))
    expect(player.page.get_by_role("timer")).to_contain_text("1:5")
    player.read("Sunday")
    pass_time(player, server, midnight + timedelta(seconds=5))
    player.press("Play today’s new board")
    player.read(heading)
    assert player.rows() == ["." * 9] * 9


def test_yesterdays_tab_wakes_to_its_own_board_and_an_offer(player, server):
    player.visit("/").tap(4, 4)
    player.settle()
    player.set_hidden(True)
    server.set_time(WEDNESDAY + timedelta(days=1))
    player.set_hidden(False)
    with player.page.expect_request(f"**/{DAY}/moves"):
        player.tap(0, 0)
    player.read("Play today’s new board")
    player.reload().read("Thursday 5 Mar")


def test_a_streak_ends_with_a_day_left_unfinished(player, server):
    for count in range(6):
        server.set_time(WEDNESDAY + timedelta(days=count))
        player.visit("/").read(f"{4 + count} Mar")
        if count < 4:
            player.tap(4, 4)
        if count < 3:
            player.clear_round(f"2026-03-0{4 + count}")
        # The fourth round can be finished on the fifth day too.
        assert player.daily_statistics()[2:] == [[1, 2, 3, 3, 3, 0][count], min(3, count + 1)]


def test_an_unknown_time_zone_falls_back_to_utc(player):
    player.page.add_init_script(
        "Intl.DateTimeFormat.prototype.resolvedOptions = () => ({timeZone: 'Etc/Unknown'})"
    )
    player.visit("/").read("Wednesday 4 Mar")


def test_yesterdays_round_is_finished_from_a_line_under_the_new_board(player, server):
    player.visit("/").store("daily-results", {"2026-03-03": "won"})
    player.reload().tap(4, 4)
    player.clear_round(DAY, leave=[LAST_SAFE])
    server.set_time(THURSDAY)
    player.reload().read("Thursday 5 Mar")
    assert player.daily_statistics() == [1, 1, 1, 1]
    player.press("Past boards")
    player.read("Only yesterday’s round, which you have begun, still counts")
    with player.hanging_network():
        player.page.get_by_role("link", name="4 March 2026, can still be finished").click()
        expect(player.note).to_contain_text("This round still counts", timeout=8000)
    player.page.go_back()
    player.page.get_by_role("link", name="Finish yesterday’s round").click()
    player.read("Wednesday 4 Mar")
    player.tap(*LAST_SAFE)
    player.read("You won!")
    player.reload().read("4 Mar · 2-day streak")
    expect(player.button("Share")).to_be_visible()
    assert player.daily_statistics() == [2, 2, 2, 2]
    player.press("Play today’s new board")
    player.read("Thursday 5 Mar")
    expect(player.note).not_to_contain_text("yesterday")
    player.page.go_back()
    player.press("Retry")
    player.read("Practice")


def test_a_round_left_for_two_days_is_counted_and_marked(player, server):
    player.visit("/").tap(4, 4)
    player.settle()
    server.set_time(WEDNESDAY + timedelta(days=2))
    player.reload().read("Friday 6 Mar")
    assert player.daily_statistics() == [1, 0, 0, 0]
    player.press("Past boards")
    player.page.get_by_role("link", name="4 March 2026, not finished").click()
    player.read("Past board")


def test_a_win_queued_overnight_counts_for_its_date_and_is_shown_once(player, server):
    player.visit("/").tap(4, 4)
    player.clear_round(DAY, leave=[LAST_SAFE])
    player.page.route("**/moves", lambda route: route.abort())
    player.tap(*LAST_SAFE)
    player.page.goto("about:blank")
    player.page.unroute("**/moves")
    server.set_time(THURSDAY)
    player.visit("/classic")
    assert outcomes(player) == [(DAY, "won")]
    player.visit("/").read("4 Mar · 1-day streak")
    expect(player.button("Share")).to_be_visible()
    wait_until(lambda: player.stored("daily-result-seen"))
    player.reload().read("Thursday 5 Mar")
    assert player.daily_statistics() == [1, 1, 1, 1]


def test_an_old_board_never_passes_for_todays(player):
    player.page.clock.install()
    player.visit("/").tap(4, 4)
    player.settle()
    player.page.route("**/v1/**", lambda route: route.abort())
    player.page.clock.fast_forward(3 * 86_400_000)
    for _ in range(2):
        player.read("Today’s board needs the network")
        expect(player.page.locator(".board")).to_have_attribute("inert", "")
        player.page.reload()


def test_a_finished_round_and_its_review_outlast_midnight(player, server):
    server.set_time(datetime(2026, 3, 4, 23, 50, tzinfo=UTC))
    player.page.clock.install()
    player.visit("/").tap(*MINES[0])
    player.press("Review")
    with player.page.expect_response("**/daily?*"):
        pass_time(player, server, datetime(2026, 3, 5, 0, 1, tzinfo=UTC))
    expect(player.page.locator("[data-mode=review]")).to_contain_text("Wednesday 4 Mar")
    player.page.go_back()
    player.read("Play today’s new board")
    expect(player.button("Share")).to_be_visible()


def test_a_mine_tapped_offline_before_midnight_is_explained_after_it(player, server):
    player.visit("/").tap(4, 4)
    player.settle()
    with player.hanging_network():
        player.tap(5, 2)
        player.page.goto("about:blank")
    server.set_time(THURSDAY)
    player.visit("/").read("You lost")
    player.read("Wednesday 4 Mar")
    player.read("This cell was certainly a mine")
    player.press("Play today’s new board")
    player.read("Thursday 5 Mar")


def test_a_won_tab_keeps_its_date_and_streak_for_a_day_and_then_gives_way(player, server):
    player.page.clock.install()
    player.visit("/").tap(4, 4)
    player.clear_round(DAY)
    player.read("You won!")
    pass_time(player, server, THURSDAY + timedelta(hours=6))
    player.read("Play today’s new board")
    player.read("4 Mar · 1-day streak")
    pass_time(player, server, WEDNESDAY + timedelta(days=4))
    player.read("Sunday 8 Mar")
    assert player.rows() == ["." * 9] * 9


def test_yesterdays_round_stops_counting_in_a_tab_that_is_left_open(player, server):
    player.page.clock.install()
    player.visit("/").tap(4, 4)
    player.clear_round(DAY, leave=[LAST_SAFE])
    pass_time(player, server, THURSDAY)
    player.visit(f"/b/{DAY}").read("This round still counts")
    expect(player.page).to_have_title(re.compile("Daily$"))
    pass_time(player, server, THURSDAY + timedelta(days=5))
    expect(player.page).to_have_title(re.compile("Past board$"))
    player.ready().tap(*LAST_SAFE)
    player.settle()
    assert player.daily_statistics() == [1, 0, 0, 0]


def test_while_the_new_date_hangs_there_is_a_note_and_a_way_to_yesterdays_round(player, server):
    player.page.clock.install()
    player.visit("/").tap(4, 4)
    begun = player.settle()
    player.page.goto("/robots.txt")
    pass_time(player, server, THURSDAY)
    with player.hanging_network():
        player.page.goto("/")
        expect(player.note).to_contain_text("Waiting for today’s board")
        player.page.get_by_role("link", name="Finish yesterday’s round").click()
        assert player.ready().rows() == begun
