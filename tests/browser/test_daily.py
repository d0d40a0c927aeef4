from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.browser.player import LAYOUT, MINES, PLAIN_HOST
from tests.servers import DAY, WEDNESDAY, layout_of
from tests.support import cells_of


def test_a_win_is_shared_and_stays_won(new_player, server):
    player = new_player(permissions=["clipboard-read", "clipboard-write"])
    player.page.add_init_script("navigator.share = async ({text}) => { window.shared = text }")
    player.visit("/")
    assert player.marked("start") == [(4, 4)]
    player.tap(4, 4)
    opened = len(cells_of(player.settle(), "012345678"))
    expect(player.page.locator("#announcer")).to_have_text(f"Opened {opened} cells")
    player.clear_board(LAYOUT)
    player.read("You won!")
    expect(player.page.get_by_role("timer")).to_contain_text("11:5")
    player.press("Share")
    text = f"Fair Mines {DAY}\nWon: 71/71 cells\n{'🟩' * 10}\n{server.url}"
    assert player.page.evaluate("shared") == text
    player.press("Copy")
    player.read("Result copied")
    assert player.page.evaluate("navigator.clipboard.readText()") == text

    final = player.rows()
    player.reload().read("You won!")
    player.tap(*MINES[0])
    assert player.settle() == final
    assert player.daily_statistics() == [1, 1, 1, 1]


def test_a_first_click_in_a_corner_can_lose_even_with_no_vibration(player, server):
    day, corner = next(
        (day, (x, y))
        for day in (WEDNESDAY + timedelta(days=count) for count in range(30))
        for x, y in cells_of(layout_of(str(day.date())), "*")
        if {x, y} <= {0, 8}
    )
    server.set_time(day)
    player.page.add_init_script("delete Navigator.prototype.vibrate")
    player.visit("/").tap(*corner)
    player.see(*corner, "exploded mine")
    player.read("0 of 71 cells")
    player.read("That was a 14% risk, and this cell was certain")
    assert player.marked("safe") == [(4, 4)]
    assert len(cells_of(player.rows(), "*")) == 9
    assert player.daily_statistics() == [1, 0, 0, 0]


def test_a_wrong_flag_blocks_the_cascade_and_the_win(player):
    player.visit("/").hold(3, 3)
    player.tap(4, 4)
    player.clear_board(LAYOUT, leave=[(3, 3)])
    player.press("Flag")
    for mine in MINES:
        player.tap(*mine)
    player.read("Flags don’t win the round")
    expect(player.page.locator(".counter b")).to_have_text("-1")
    player.tap(3, 3)
    player.hold(3, 3)
    player.read("You won!")


def test_the_last_safe_cell_tapped_just_after_a_mine_is_still_a_loss(player):
    player.visit("/").tap(4, 4)
    last = (6, 2)
    player.clear_board(LAYOUT, leave=[last])
    with player.holding_requests():
        player.tap(*MINES[0])
        player.tap(*last)
    player.read("You lost")
    player.read("70 of 71 cells")


def test_the_daily_has_no_chord_and_no_question_mark(player):
    player.visit("/").change_settings("Question marks")
    player.tap(4, 4)
    player.hold(5, 2)
    before = player.settle()
    assert before[3][4] == "1"
    player.tap(4, 3)
    assert player.settle() == before
    player.hold(5, 2)
    player.see(5, 2, "closed")


def test_helpers_explain_themselves_and_run_out(player):
    def left(helper):
        return expect(player.button(helper, exact=False))

    player.visit("/").press("Flag mine", exact=False)
    player.read("That cost you nothing")
    left("Flag mine").to_contain_text("2 left")
    player.press("Reveal safe", exact=False)
    player.read("The centre and its eight neighbours")
    player.press("Flag mine", exact=False)
    player.read("is a mine")
    assert player.marked("clue")
    assert set(player.marked("mine")) & set(cells_of(player.rows(), "F")) & set(MINES)
    player.press("Reveal safe", exact=False)
    left("Reveal safe").to_contain_text("0 left")
    before = player.rows()
    player.reload()
    left("Reveal safe").to_be_disabled()
    left("Flag mine").to_contain_text("1 left")
    assert player.rows() == before
    player.clear_board(LAYOUT)
    player.read("Cleared with 3 helpers")


def test_over_plain_http_the_result_can_be_copied_by_hand(new_player, server):
    player = new_player(base_url=f"http://{PLAIN_HOST}:{server.port}").visit("/")
    assert player.page.evaluate("[navigator.share, navigator.clipboard]") == [None, None]
    player.tap(*MINES[0])
    player.press("Share")
    box = player.page.get_by_label("Text to copy")
    expect(box).to_be_focused()
    selected = box.evaluate("box => box.value.slice(box.selectionStart, box.selectionEnd)")
    assert selected.startswith(f"Fair Mines {DAY}\nLost: 0/71 cells\n{'⬜' * 10}")


def pass_time(player, server, to):
    player.page.clock.fast_forward(int((to - server.now()).total_seconds() * 1000))
    server.set_time(to)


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
    assert player.stored("daily-results") == {DAY: "won"}
    player.tap(4, 4)
    player.clear_board(layout_of("2026-03-05"))
    assert player.daily_statistics() == [2, 2, 2, 2]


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
    for count in range(5):
        server.set_time(WEDNESDAY + timedelta(days=count))
        player.visit("/").read(f"{4 + count} Mar")
        if count < 4:
            player.tap(4, 4)
        if count < 3:
            player.clear_board(layout_of(f"2026-03-0{4 + count}"))
        assert player.daily_statistics()[2:] == [[1, 1], [2, 2], [3, 3], [3, 3], [0, 3]][count]


def test_an_unknown_time_zone_falls_back_to_utc(player):
    player.page.add_init_script(
        "Intl.DateTimeFormat.prototype.resolvedOptions = () => ({timeZone: 'Etc/Unknown'})"
    )
    player.visit("/").read("Wednesday 4 Mar")


def test_past_boards_are_practice_and_future_ones_are_refused(player):
    player.visit("/").press("Past boards")
    player.page.get_by_role("link", name="2 March 2026").click()
    player.read("Practice")
    player.ready().tap(*cells_of(layout_of("2026-03-02"), "*")[0])
    player.read("this cell was certain")
    assert player.daily_statistics() == [0, 0, 0, 0]
    player.page.go_back()
    player.read("Wednesday 4 Mar")
    player.visit("/b/2026-03-05").read("That date hasn’t come yet")
    player.visit(f"/b/{DAY}").read("Reveal safe")
    expect(player.page).to_have_url("/")
