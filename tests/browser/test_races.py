"""Races: begun on one device, played on others, compared, watched and passed on."""

import json
import re
from datetime import timedelta

import pytest
from playwright.sync_api import expect

from tests.browser.looks import misfits, out_of_view
from tests.browser.player import DESKTOP, LAYOUT, LINKS, MINES, PHONE, SMALL, SMALL_PHONE, Player
from tests.browser.racing import (
    RACE_DAYS,
    RACE_LINKS,
    SHARE_SHEET,
    finish,
    game_id,
    link_in,
    open_link,
    see_names,
    see_table,
    send,
    start,
)
from tests.browser.tour import LANGUAGES, Tour
from tests.servers import WEDNESDAY, proxying, wait_until
from tests.support import ROOT, cells_of

OLD_BOARDS = json.loads((ROOT / "tests/promises/v1/boards.json").read_text())["boards"]
OLD_LINK = "/b/" + next(each["board"]["id"] for each in OLD_BOARDS if each["layout"] == SMALL)
# Both are on SMALL, in 12.345 s. The first is of version 1, and the second is Ann's.
OLD_WIN = LINKS["a win with every kind of click"]
ANNS_WIN = RACE_LINKS["a win with every kind of click"]
CLIPBOARD = ["clipboard-read", "clipboard-write"]


@pytest.fixture
def new_phone(new_player):
    def make(device=PHONE, **options):
        player = new_player(device, **options)
        player.page.add_init_script(SHARE_SHEET)
        return player

    return make


def row(*parts):
    """A pattern for a row of the table, with any time in place of `...`."""
    return re.compile(r"\s+".join(r"[\d:.]+" if part is ... else part for part in parts))


def test_five_friends_race_an_expert_board_offline_under_a_path(new_phone, server, tmp_path):
    saturday = RACE_DAYS["2026-03-07"]
    server.start(base_path="/games/mines")
    server.set_time(WEDNESDAY + timedelta(days=3))
    # Each name has 24 bytes.
    names = {
        "en": "Maximiliana Featherstone",
        "ru": "Александрина",
        "ja": "さくらももこです",
        "de": "Jürgen Müller-Lüdecke",
        "fr": "Anne-Françoise Lefèvre",
    }
    assert {len(name.encode()) for name in names.values()} == {24}
    tours = {}
    with proxying([server.url], tmp_path) as proxy:
        home = f"{proxy.url}/games/mines"
        for language in LANGUAGES:
            phone = new_phone(SMALL_PHONE, locale=language, service_workers="allow").visit(home)
            phone.page.wait_for_function("() => navigator.serviceWorker.controller")
            phone.page.goto("about:blank")
            tours[language] = Tour(phone, server, language)

    def race(language, link, ms, lose_after=None):
        tour = tours[language]
        open_link(tour.player, link)
        start(tour.player)
        finish(tour.player, saturday["layout"], ms, lose_after)
        assert misfits(tour.player) == []
        message = send(tour.player, re.compile(tour.words("race-send")), names[language])
        assert len(link_in(message)) <= 500
        assert re.fullmatch(
            rf"{home}/b#[0-9A-Za-z]{{1,249}}(-[0-9A-Za-z]{{1,249}})*", link_in(message)
        )
        return message

    # The server and its proxy are gone from here on.
    first = race("en", f"{home}/race", 148_200)
    second = race("ru", link_in(first), 95_000, lose_after=100)
    third = race("ja", link_in(second).replace("#", "%23"), 201_000)
    at_once = [race("de", link_in(third), 131_900), race("fr", link_in(third), 3_700_000)]
    assert first.splitlines()[:2] == ["Fair Mines race · 7 Mar · 30×16", f"1. {names['en']} 2:28.2"]
    assert re.fullmatch(rf"3\. {names['ru']} 💥 \d\d%", third.splitlines()[3])

    # Two more only follow the chat, so that the table is seen in every language.
    for tour in tours.values():
        at_once.reverse()
        for message in at_once:
            open_link(tour.player, link_in(message))
        see_names(tour.player, [names[language] for language in ["de", "en", "ja", "fr", "ru"]])
        assert misfits(tour.player) == []


def test_a_classic_game_becomes_a_race_that_is_kept_and_listed(new_phone):
    player = new_phone()
    layout = player.start("Beginner", (4, 4))
    player.clear_board(layout)
    time = player.page.locator(".result-figures b").inner_text()
    # A name that was never sent can still be changed.
    player.page.evaluate("window.closesSheet = true")
    send(player, "Challenge", name="Amn")
    player.page.evaluate("window.closesSheet = false")
    player.press("Settings")
    player.page.get_by_label("Your name in races").fill("<b>Ann</b>")
    player.close_dialog()
    message = send(player, "Challenge")
    assert message.splitlines()[:2] == ["Fair Mines race · 9×9", f"1. <b>Ann</b> {time}"]

    friend = new_phone().visit(f"{link_in(message)}).")
    friend.read(f"A friend challenges you{time} to beat")
    see_names(friend, ["<b>Ann</b>"])
    friend.press("Start")
    friend.read("a cell to flag it")
    finish(friend, layout, 600_000)
    friend.read(re.compile(r"Place 2 of 2.* 59\d\ss behind the leader. The gap opened mostly"))
    answer = link_in(send(friend, name=""))

    player.press("Settings")
    player.page.get_by_label("Your name in races").fill("Annie")
    player.close_dialog()
    player.page.goto("about:blank")
    player.page.add_init_script(
        """new MutationObserver(() => { window.sawBoard ||= !!document.querySelector(".board") })
            .observe(document, {childList: true, subtree: true})"""
    )
    table = [row("1", "<b>Ann</b>", "You", time), row("2", "Anonymous", "10:00.0")]
    see_table(open_link(player, answer), table)
    player.read("You are the fastest!")
    assert not player.page.evaluate("window.sawBoard")

    # Neither a retry nor the face takes the table away.
    player.press("Retry")
    player.ready().tap(4, 4)
    player.press("Start again")
    player.ready().tap(*cells_of(layout, "*")[0])
    player.read("This try was practice")
    see_table(open_link(player, link_in(message)), table)
    player.press("Statistics")
    player.page.get_by_role("link", name="Place 1 of 2").click()
    see_table(player, table)
    player.press("Review")
    player.read("Efficiency")
    player.press("Close review")
    see_table(player, table)


def test_an_answer_leads_back_to_the_game_under_way_which_still_counts(new_phone):
    player = new_phone()
    layout = player.start("Intermediate", (8, 8))
    rows = player.rows()
    player.press("More")
    sentence, link = send(player, "Challenge a friend").splitlines()
    assert sentence == "Can you clear this Minesweeper board?"

    friend = new_phone().visit(link)
    friend.read("A friend challenges you40 mines")
    friend.press("Start")
    finish(friend, layout, 83_000)
    friend.read("Send it to friends")
    expect(friend.page.locator("main")).not_to_contain_text(re.compile("practice", re.IGNORECASE))
    answer = link_in(send(friend, name="Bo"))

    open_link(player, answer).read("Bo 1:23.0")
    assert player.rows() == rows
    closed = player.closed_safe_cells(layout)
    player.visit("/learn").queue(
        "classic:intermediate", [("open", x, y, 60_000) for x, y in closed]
    )
    player.visit("/classic/intermediate").read("You are the fastest!")
    see_table(player, [row("1", "You", "1:00.0"), row("2", "Bo", "1:23.0")])
    assert [summary["standing"] for summary in player.history(1)] == ["counts"]


def test_an_answer_finds_a_game_under_way_whose_mines_only_the_server_knows(new_phone):
    player = new_phone().visit(OLD_LINK)
    player.tap(0, 0)
    player.settle_moves()
    own = game_id(player)
    player.press("More")
    link = link_in(send(player, "Challenge a friend"))
    assert link.endswith(OLD_LINK)

    friend = new_phone().visit(link)
    friend.tap(0, 0)
    friend.clear_board(SMALL)
    friend.read("Only games in Classic set best times")
    expect(friend.page.locator("main")).not_to_contain_text(re.compile("practice", re.IGNORECASE))
    answer = link_in(send(friend, "Challenge", name="Bo"))

    assert game_id(open_link(player, answer)) == own
    player.tap(1, 3)
    see_table(player, [row("1", "Bo", ...), row("2", "You", "💥", "68%")])


def test_the_line_follows_the_friends_clock_and_the_game_survives_every_way_back(new_player):
    player = new_player()
    player.page.clock.install()
    player.visit(OLD_WIN).press("Start")
    line = player.page.get_by_role("progressbar")
    player.page.clock.fast_forward(13_000)
    expect(line).to_have_attribute("aria-valuenow", "22")
    player.tap(0, 3)
    rows = player.rows()
    assert player.reload().rows() == rows
    player.visit("/learn").page.go_back()
    assert player.ready().rows() == rows
    assert open_link(player, f"{OLD_WIN}%22").rows() == rows
    # A browser inside a chat app may hand the address to another browser.
    game_id(player)
    new_player().visit(player.page.url).read("A friend challenges you")

    player.clear_board(SMALL)
    player.read("Place 2 of 2")
    player.press("Watch")
    expect(player.page.get_by_role("slider")).not_to_have_value("0")
    player.reload().read("/13: ")
    player.press("Close review")
    player.read("Place 2 of 2")
    assert [summary["standing"] for summary in player.history(1)] == ["counts"]


def test_watch_plays_with_no_network_and_makes_the_try_practice(new_phone):
    player = new_phone().visit(ANNS_WIN)
    player.page.route("**/v1/**", lambda route: route.abort())
    player.press("Watch first", exact=False)
    slider = player.page.get_by_role("slider")
    expect(slider).not_to_have_value("0")
    slider.fill("2")
    player.read("3/12: a mark removed")
    assert player.rows() == ["00000", "00000", "11211", ".?...", "....."]
    player.page.unroute("**/v1/**")
    player.read("a wasted click")

    player.page.go_back()
    player.read("You have seen this board before")
    player.press("Start")
    player.clear_board(SMALL)
    player.read("The time doesn’t count: you had seen this board before.")
    message = send(player, name="Bo")
    assert re.fullmatch(r"– Bo [\d:.]+ \(practice\)", message.splitlines()[2])
    friend = new_phone().visit(link_in(message))
    friend.read("Join the race0:12.3 to beat")
    see_table(friend, [row("1", "Ann", "0:12.3"), row("–", "Bo", "practice", ...)])


def test_a_long_game_has_no_watch_until_its_replay_is_shared(new_phone):
    def lose_after_dead_clicks(count):
        player = new_phone()
        layout = player.start("Beginner", (4, 4))
        dead = [("open", 4, 4, 300 * click) for click in range(count)]
        fatal = ("open", *cells_of(layout, "*")[0], 300 * count)
        player.visit("/learn").queue("classic:beginner", [*dead, fatal])
        player.visit("/classic/beginner").read("You lost")
        return player

    player = lose_after_dead_clicks(400)
    cleared = player.page.locator(".result-figures b").inner_text()
    player.press("More")
    message = send(player, "Challenge a friend", name="Ann")
    assert message.splitlines()[1] == f"1. Ann 💥 {cleared}"
    friend = new_phone().visit(link_in(message))
    friend.read("A friend challenges you10 mines")
    see_table(friend, [row("1", "Ann", "💥", cleared)])
    expect(friend.button("Watch first", exact=False)).to_have_count(0)

    player.press("Review")
    player.press("More")
    replay = link_in(send(player, "Share this replay"))
    assert 500 < len(replay) <= 1900
    open_link(friend, replay).press("Watch first", exact=False)
    friend.read("/402: ")

    player = lose_after_dead_clicks(1000)
    player.press("Review")
    player.choose_more("Share this replay")
    player.read("too many clicks to fit in a link")


def test_first_tries_on_two_devices_merge_to_one(new_phone):
    phone, laptop = new_phone(), new_phone()
    for device, ms in [(phone, 20_000), (laptop, 5000)]:
        device.visit(ANNS_WIN).press("Start")
        finish(device, SMALL, ms)
    send(laptop, name="Laptop")
    phone.press("Settings")
    backup = phone.download("Back up")

    laptop.press("Settings")
    laptop.choose_file("Restore", backup)
    laptop.read("Results in races23")
    laptop.press("Merge")
    wait_until(lambda: len(laptop.history()) == 2)
    table = [
        row("1", "Ann", ...),
        row("2", "Laptop", "You", "0:20.0"),
        row("–", "Laptop", "practice", ...),
    ]
    see_table(open_link(laptop, ANNS_WIN), table)
    laptop.press("Statistics")
    expect(laptop.page.locator(".history-games a", has_text="Time not counted")).to_have_count(1)


def test_todays_race_is_offered_and_turns_at_midnight_unless_it_has_begun(new_phone, server):
    player = new_phone().visit("/")
    player.tap(*MINES[0])
    player.page.get_by_role("link", name="Today’s race").click()
    player.read("Today’s race40 mines")
    player.press("Start")
    begun = game_id(player)
    assert player.stored(f"game:{begun}")["layout"] == RACE_DAYS["2026-03-04"]["layout"]
    player.visit("/classic").press("Level:", exact=False)
    player.press("Today’s race", exact=False)
    assert game_id(player) == begun

    other = new_phone()
    other.page.clock.install()
    other.visit("/").visit("/race").read("Race · 4 Mar")
    other.page.clock.fast_forward("24:00:00")
    other.read("Race · 5 Mar")
    other.press("Start")
    rows = other.settle()
    other.page.clock.fast_forward("24:00:00")
    other.page.clock.run_for(1000)
    other.read("Race · 5 Mar")
    assert other.rows() == rows


def test_the_pace_line_covers_no_cell_of_an_expert_board(new_phone):
    player = new_phone(viewport={"width": 390, "height": 800})
    player.visit(RACE_LINKS["a day's race of five"]).press("Start")
    player.read("Александра И")
    line, board, window = (player.box_of(part) for part in [".pace", ".board", ".viewport"])
    assert line["bottom"] <= window["top"] <= board["top"] < board["bottom"] <= window["bottom"]


def test_a_link_left_open_in_a_second_tab_follows_the_first_try(player):
    tabs = [player, Player(player.page.context.new_page())]
    for tab in tabs:
        tab.visit(ANNS_WIN).read("A friend challenges you")
    player.button("Start").dblclick()
    assert game_id(tabs[1]) == game_id(player)
    assert tabs[1].ready().rows() == player.rows() == ["00000", "00000", "11211", ".....", "....."]
    tabs[1].clear_board(SMALL)
    for tab in tabs:
        expect(tab.page.locator(".race-table [aria-current]")).to_contain_text("You")
    assert [summary["standing"] for summary in player.history(1)] == ["counts"]


def test_help_and_the_face_ask_before_they_cost_the_first_try(player):
    player.visit(ANNS_WIN).press("Start")
    first = game_id(player)
    for control in ["Hint", "Odds", "Start again"]:
        player.press(control)
        player.read("Give up your place in the race?")
        player.press("Keep racing")
        wait_until(lambda: player.page.evaluate("history.state") != "dialog")
    assert game_id(player) == first

    player.press("Start again")
    player.click_alone(player.page.get_by_role("dialog").get_by_text("Start again"))
    player.read("this try is practice")
    assert game_id(open_link(player, ANNS_WIN)) == first
    player.clear_board(SMALL)
    assert [summary["standing"] for summary in player.history(1)] == ["counts"]


def test_a_board_with_no_marked_start_has_its_invitation_too(player):
    player.visit(RACE_LINKS["a board with no start"]).read("A friend challenges you")
    player.press("Start")
    expect(player.button("Hint")).to_be_visible()
    assert set("".join(player.rows())) == {"."}


def test_a_race_is_played_and_sent_while_the_network_hangs(new_phone):
    player = new_phone()
    with player.hanging_network():
        player.visit("/race").press("Start")
        layout = player.stored(f"game:{game_id(player)}")["layout"]
        finish(player, layout, 48_200, lose_after=3)
        assert re.fullmatch(r"1\. Ann 💥 \d+%", send(player, name="Ann").splitlines()[1])
        player.page.goto("/race")
        see_table(player, [row("1", "Ann", "You", "💥", r"\d+%")])


def test_a_challenge_that_release_1_2_stored_goes_on_as_a_race(player):
    storage = json.loads((ROOT / "tests/promises/v3/storage.json").read_text())
    player.page.goto("/robots.txt")
    player.page.evaluate("storage => { Object.assign(localStorage, storage) }", storage)
    begun = json.loads(storage["fairmines:link:x1pk4cpm"])["data"]
    assert player.visit(f"/game/{begun['id']}").rows() == begun["grid"]
    player.read("Anonymous 0:12.3")
    finish(player, SMALL, 20_000)
    player.read("Place 2 of 2")
    # The link that made the game holds the same run, and not a second one.
    see_names(open_link(player, OLD_WIN.replace("/b", "/b/x1pk4cpm")), ["Anonymous"])
    player.press("Watch")
    player.read("/13: ")


def test_races_and_the_name_are_backed_up_erased_and_restored(new_phone):
    player = new_phone().visit(ANNS_WIN)
    player.press("Start")
    player.tap(1, 3)
    send(player, name="Bo")
    open_link(player, ANNS_WIN).press("Settings")
    player.press("Erase everything")
    backup = player.download("Back up")
    player.press("Erase everything")
    player.read("Wednesday")
    assert "name" not in (player.stored("settings") or {})

    player.visit("/history")
    player.press("Settings")
    player.choose_file("Restore", backup)
    player.read("Races01Results in races02")
    player.press("Merge")
    player.page.get_by_role("link", name="Place 2 of 2").click()
    see_table(player, [row("1", "Ann", "0:12.3"), row("2", "Bo", "You", "💥", "68%")])


def test_a_chat_message_pasted_on_the_analysis_board_opens_its_race(player):
    player.visit("/analyse").press("Paste a position")
    message = f"Fair Mines race · 5×5\n1. Ann 0:12.3\nhttps://example.org/mines{ANNS_WIN}"
    player.page.get_by_role("textbox").fill(message)
    player.press("Play this board")
    see_names(player, ["Ann"])


def test_a_desktop_copies_an_unfinished_board_and_a_phone_finds_its_start(new_phone, new_player):
    player = new_phone(DESKTOP, permissions=CLIPBOARD)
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


def test_a_daily_is_sent_only_once_its_round_has_closed_everywhere(new_phone, server):
    player = new_phone().visit("/")
    player.tap(4, 4)
    player.settle_moves()
    player.tap(*MINES[0])
    past_game = f"/game/{player.history(1)[0]['id']}"

    def on_day(days):
        server.set_time(WEDNESDAY.replace(hour=11) + timedelta(days=days))
        player.visit("/").read(f"{4 + days} Mar")

    def is_refused(entry):
        player.choose_more(entry)
        player.read("Others may still be playing this daily board")
        return player.page.evaluate("shared") == []

    on_day(2)
    player.visit(past_game)
    assert is_refused("Challenge a friend")
    open_link(player, f"{past_game}#review")
    assert is_refused("Share this replay")
    # A file does not say that its board was a daily's, but the history does.
    player.open_layout(LAYOUT)
    assert is_refused("Challenge a friend")

    on_day(3)
    player.visit(past_game).press("More")
    friend = new_phone().visit(link_in(send(player, "Challenge a friend", name="Ann")))
    friend.press("Start")
    friend.tap(*MINES[0])
    friend.press("Watch")
    expect(friend.page.get_by_role("slider")).to_be_visible()
    assert [(each["level"], each["date"]) for each in friend.history(1)] == [("other", None)]


def test_a_bad_link_gets_plain_words_and_changes_nothing(player):
    for link, words in [
        (ANNS_WIN[:-9], "This link is cut short"),
        (OLD_WIN[:-9], "This link is cut short"),
        ("/b", "This link is cut short"),
        (ANNS_WIN[:20] + ANNS_WIN[20:].swapcase(), "This link is damaged"),
        (OLD_WIN.replace("ggi", "ghi"), "This link is damaged"),
        (ANNS_WIN.replace("#2", "#3"), "a newer version"),
        ("/b#<img src=x>", "This link holds no race"),
        (OLD_LINK[:-3], "The link may be cut short"),
    ]:
        player.visit(link).read(words)
    player.visit("/history").read("Every game that you finish will be here")
    expect(player.page.get_by_role("heading", name="Races")).to_have_count(0)
    assert player.page.evaluate("Object.keys(localStorage).filter(key => /:game:/.test(key))") == []


def test_links_open_after_a_chat_has_altered_them(player):
    text = "1FFAABBAAAHoSAADAACiAAAAAAeP_AgPQ1kik2ic"
    for underscore in ["_", "%5F", "\\_"]:
        for mark in ["#", "%23"]:
            open_link(player, f"/b{mark}{text.replace('_', underscore)}")
            player.read("A friend challenges you")
            assert player.page.url.endswith(f"/b#{text}")
    open_link(player, f"/b/x123abc#{text}").read("A friend challenges you")
    assert player.visit("/analyse%234:11211-.....-....H").rows()[0] == "11211"


def test_an_old_link_keeps_its_time_and_later_opens_on_the_table(player):
    link = f"{OLD_LINK}#beat=600000."
    player.visit(link).read("10:00.0 to beat")
    player.press("Start again")
    player.tap(0, 0)
    player.read("The time to beat is 10:00.0")
    open_link(player, link).clear_board(SMALL)
    player.read("You are the fastest!")
    open_link(player, f"{OLD_LINK}#beat=900000")
    others = [row("2", "Anonymous", "10:00.0"), row("3", "Anonymous", "15:00.0")]
    see_table(player, [row("1", "You", ...), *others])


def test_a_tap_during_a_slow_answer_gives_the_true_reason(player):
    player.visit(f"{OLD_LINK}#beat=600000").tap(0, 0)
    player.settle()
    with player.holding_requests():
        player.tap(0, 3)
        player.read("Waiting")
        player.tap(2, 3)
    player.clear_board(SMALL)
    player.read("you moved while the clock waited for the server")


def test_a_race_works_in_a_tab_whose_database_will_not_open(new_phone):
    player = new_phone()
    player.page.add_init_script(
        "IDBFactory.prototype.open = () => { throw new DOMException('', 'SecurityError') }"
    )
    player.visit(ANNS_WIN).press("Start")
    player.tap(1, 3)
    assert send(player, name="Bo").splitlines()[1:3] == ["1. Ann 0:12.3", "2. Bo 💥 68%"]
