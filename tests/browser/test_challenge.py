"""A challenge: made on one device, played on another, compared, watched and sent back."""

import json
import re
from datetime import timedelta
from urllib.parse import urlparse

import pytest
from playwright.sync_api import expect

from tests.browser.looks import out_of_view
from tests.browser.player import DESKTOP, LINKS, MINES, PHONE, SMALL
from tests.servers import WEDNESDAY, wait_until
from tests.support import ROOT, cells_of

OLD_BOARDS = json.loads((ROOT / "tests/promises/v1/boards.json").read_text())["boards"]
# On SMALL, in 12.345 s.
WON = LINKS["a win with every kind of click"]
OLD_LINK = "/b/" + next(each["board"]["id"] for each in OLD_BOARDS if each["layout"] == SMALL)
CLIPBOARD = ["clipboard-read", "clipboard-write"]
# Headless Chromium has no share sheet. The standard's rejects with AbortError when it is closed.
SHARE_SHEET = """window.shared = [];
    navigator.share = async (data) => {
        if (!navigator.userActivation.isActive) throw new DOMException("", "NotAllowedError");
        if (window.closesSheet) throw new DOMException("", "AbortError");
        shared.push(data.text);
    }"""


@pytest.fixture
def new_phone(new_player):
    def make(**options):
        player = new_player(PHONE, **options)
        player.page.add_init_script(SHARE_SHEET)
        return player

    return make


def share(player, button):
    """The sentence and the link that the share sheet gets."""
    player.press(button)
    wait_until(lambda: player.page.evaluate("shared.length"))
    return player.page.evaluate("shared.pop()").split("\n")


def times(player):
    return player.page.locator(".result-figures b").all_inner_texts()


def saved_links(player):
    return player.page.evaluate("Object.keys(localStorage).filter(key => /:link:/.test(key))")


def test_a_game_is_sent_and_played_offline_and_its_answer_meets_the_first_game(new_phone):
    player = new_phone()
    layout = player.start("Beginner", (4, 4))
    player.page.context.set_offline(True)
    player.clear_board(layout)
    (time,) = times(player)
    sentence, link = share(player, "Challenge")
    assert time in sentence
    player.page.context.set_offline(False)
    player.press("New")

    friend = new_phone().visit(f"{link}).")
    friend.read(f"A friend challenges you{time} to beat")
    friend.page.wait_for_load_state("networkidle")
    friend.page.context.set_offline(True)
    friend.tap(4, 4)
    friend.read("Long-press")
    friend.hold(*cells_of(layout, "*")[0])
    friend.read("No guessing needed")
    friend.clear_board(layout)
    friend.read(re.compile(r"faster.*By \d+\.\d\d\ss, mostly"))
    friends_time, senders_time = times(friend)
    assert senders_time == time
    _, answer = share(friend, "Challenge back")

    player.visit(answer).read("Your first game")
    assert times(player) == [time, friends_time]
    player.tap(4, 4)
    player.read("Friend")
    assert "seen" in player.log(f"link:{urlparse(player.page.url).path.removeprefix('/b/')}")

    player.visit(link).read(f"This is your own link{time}")
    player.visit(f"/history/{player.history(1)[0]['id']}")
    assert share(player, "Challenge")[1] == link


def test_the_line_follows_the_friends_clock_and_the_game_survives_every_way_back(player):
    player.page.clock.install()
    player.visit(WON).press("Start")
    line = player.page.get_by_role("progressbar")
    player.page.clock.fast_forward(7000)
    expect(line).to_have_attribute("aria-valuenow", "19")
    player.tap(0, 3)
    rows = player.rows()
    assert player.reload().rows() == rows
    player.visit("/learn").page.go_back()
    assert player.ready().rows() == rows
    assert player.visit(f"{WON}%22").rows() == rows
    # The address bar still holds the whole challenge, for a browser inside a chat app to pass on.
    assert player.page.url.endswith(WON.removeprefix("/b"))

    player.page.clock.fast_forward(20_000)
    player.clear_board(SMALL)
    player.read("Your friend was faster")
    player.press("Watch")
    expect(player.page.get_by_role("slider")).not_to_have_value("0")
    player.reload().read("/13: ")
    player.press("Close review")
    player.read("Your friend was faster")
    player.press("Review")
    player.reload().read("Biggest cost")
    player.press("Close review")
    player.read("Your friend was faster")
    assert [summary["standing"] for summary in player.history(1)] == ["counts"]


def test_watching_first_makes_the_board_seen_and_sends_no_time_to_beat(new_phone):
    player = new_phone()
    player.visit(WON).press("Watch first", exact=False)
    player.read("/13: ")
    player.page.go_back()
    player.read("You have seen this board before")
    player.tap(0, 0)
    player.clear_board(SMALL)
    player.read("The time doesn’t count: you had seen this board before.")

    sentence, answer = share(player, "Challenge back")
    assert sentence == "Can you clear this Minesweeper board?"
    new_phone().visit(answer).read("A friend challenges you3 mines")


def test_a_loss_is_never_a_time_to_beat(player):
    player.visit(LINKS["a loss after a long wait"]).read("Your friend lost. Your turn!")
    player.press("Start")
    expect(player.page.locator("main")).not_to_contain_text("33:20")
    player.tap(1, 3)
    player.read("You both hit a mine")
    assert times(player) == ["68%", "73%"]
    player.press("Retry")
    player.read("You have seen this board before")


def test_a_desktop_copies_an_unfinished_board_and_a_phone_finds_its_start(new_player):
    player = new_player(DESKTOP, permissions=CLIPBOARD)
    player.page.add_init_script(SHARE_SHEET)
    player.start("Expert", (1, 1))
    player.choose_more("Challenge a friend")
    player.read("Link to this board copied")
    link = player.page.evaluate("navigator.clipboard.readText()")

    friend = new_player().visit(link)
    friend.read("A friend challenges you99 mines")
    assert friend.marked("start") == [(1, 1)]
    assert out_of_view(friend, "[data-mark=start]") == []
    friend.tap(1, 1)
    assert friend.rows() == player.rows()

    # To try one's own link is to see the board, so it sets no best time.
    player.visit(link).cell(1, 1).click()
    wait_until(lambda: "seen" in player.log("classic:expert"))


def test_a_daily_is_sent_only_once_its_round_has_closed_everywhere(new_phone, server):
    player = new_phone().visit("/")
    player.tap(4, 4)
    player.settle_moves()
    player.tap(*MINES[0])
    past_game = f"/history/{player.history(1)[0]['id']}"

    def on_day(days):
        server.set_time(WEDNESDAY.replace(hour=11) + timedelta(days=days))
        player.visit("/").read(f"{4 + days} Mar")
        return player.visit(past_game)

    on_day(2).choose_more("Challenge a friend")
    player.read("Others may still be playing this daily board")
    on_day(3).page.evaluate("window.closesSheet = true")
    player.choose_more("Challenge a friend")
    wait_until(lambda: player.page.evaluate("history.state") != "dialog")
    player.page.evaluate("window.closesSheet = false")
    player.press("More")
    _, link = share(player, "Challenge a friend")
    expect(player.page.get_by_role("dialog")).to_have_count(0)

    friend = new_phone().visit(link)
    friend.press("Start")
    friend.tap(*MINES[0])
    friend.press("Watch")
    expect(friend.page.get_by_role("slider")).to_be_visible()
    assert [(each["level"], each["date"]) for each in friend.history(1)] == [("link", None)]


def test_a_bad_link_gets_plain_words_and_changes_nothing(player):
    for link, words in [
        (WON[:-9], "This link is cut short"),
        ("/b", "This link is cut short"),
        (WON.replace("ggi", "ghi"), "This link is damaged"),
        (WON.replace("#1", "#2"), "a newer version"),
        ("/b#<img src=x>", "This link holds no challenge"),
        ("/b/x123abc#review", "This game isn’t on this device"),
        (OLD_LINK[:-3], "The link may be cut short"),
    ]:
        player.visit(link).read(words)
    assert saved_links(player) == []


def test_an_old_link_keeps_its_time_and_the_face_costs_nothing(player):
    player.visit(f"{OLD_LINK}#beat=600000.").read("to beat")
    player.press("Start again")
    player.tap(0, 0)
    # The time outlasts the fragment, which a review replaces.
    player.visit("/learn").visit(OLD_LINK).clear_board(SMALL)
    player.read("You were faster!")


def test_a_tap_during_a_slow_answer_gives_the_true_reason(player):
    player.visit(f"{OLD_LINK}#beat=600000").tap(0, 0)
    player.settle()
    with player.holding_requests():
        player.tap(0, 3)
        player.read("Waiting")
        player.tap(2, 3)
    player.clear_board(SMALL)
    player.read("you moved while the clock waited for the server")


def test_an_old_link_with_no_time_is_practice(player):
    old = OLD_BOARDS[1]
    player.visit(f"/b/{old['board']['id']}").read("Practice")
    player.tap(*cells_of(old["layout"], "*")[0])
    assert cells_of(player.settle(), "*X") == cells_of(old["layout"], "*")
