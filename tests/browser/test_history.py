"""Statistics at /history, and the games that it leads to."""

import csv
import json
import re

from playwright.sync_api import expect

from tests.browser.looks import barriers, misfits
from tests.browser.past import backup_of_one_win, restore, with_games
from tests.browser.player import LAYOUT, MINES, SMALL, SMALL_PHONE, Player
from tests.recordings import evf, left
from tests.servers import DAY, wait_until
from tests.support import ROOT, SECRET, cells_of

STUDY = {"reveals": 20, "avoidable": 1, "thinking": {"single": [8, 4000], "1-2-1": [2, 9000]}}
STUDY["costs"] = {"cleared": 1, "ms": {"1-2-1": 8000}, "shownAt": {}}
# What the start of SMALL leaves to open.
LAST_CELLS = cells_of(SMALL, ".")[15:]


def games_of(player):
    return player.page.locator(".history-games li")


def exported(player):
    return list(csv.DictReader(player.download("Export CSV").read_text().splitlines()))


def expect_totals(player, *figures):
    expect(player.page.locator(".history-totals p:has(b)")).to_have_text(list(figures))


def expect_averages(player, *figures):
    expect(player.page.locator(".segments + .figures b")).to_have_text(list(figures))


def assert_accessible(player):
    for theme in ["dark", "light"]:
        player.page.emulate_media(color_scheme=theme)
        assert barriers(player) == []
    assert misfits(player) == []


def open_game(player, row):
    player.click_alone(row.get_by_role("link"))
    return player.page.locator(".review-summary")


def win_daily(player):
    """As one queue, which is quicker than tapping."""
    player.visit("/").tap(4, 4)
    cells = enumerate(player.closed_safe_cells(LAYOUT), 1)
    player.queue(f"round:{DAY}", [("open", *cell, 300 * at) for at, cell in cells])
    player.reload().history(1)


def test_games_join_as_they_end_and_the_level_played_last_is_shown(player):
    watching = Player(player.page.context.new_page()).visit("/history")
    watching.read("Every game that you finish will be here")
    player.visit("/").tap(4, 4)
    player.settle()
    player.tap(*MINES[0])
    expect(games_of(watching)).to_contain_text(["Wed 4 Mar"])
    expect_totals(watching, "0 Streak", "0% Win rate", "1 Played", "0 Won", "0 Best streak")
    expect(watching.page.locator(".history :is(fieldset, select)")).to_have_count(0)
    player.tap(*cells_of(player.start("Beginner", (4, 4)), "*")[0])
    expect(watching.button("Beginner")).to_have_attribute("aria-pressed", "true")

    # Today's round is there to look at, and not to play again.
    player.press("Statistics")
    player.press("Daily")
    open_game(player, games_of(player)).wait_for()
    assert cells_of(player.rows(), "X") == [MINES[0]]
    expect(player.page.locator(".face")).to_have_count(0)

    # An installed app has only the page's own ways back.
    player.press("Back Daily, 4 Mar", exact=False)
    expect(games_of(player)).to_contain_text(["Wed 4 Mar"])
    player.press("Back")
    expect(player.page).to_have_url(re.compile("/classic/beginner$"))
    player.visit("/history/nothing").read("This game is not saved in this browser.")


def test_figures_charts_and_lists_follow_the_filters_by_finger_and_keys(new_player):
    player = new_player(SMALL_PHONE, reduced_motion="reduce")
    page = player.page
    model = backup_of_one_win(player, "Beginner")
    player.close_dialog()
    # Wins in 30, 29, … 17 seconds. The first four are hard, and the first two have no flags.
    wins = [
        {"ms": 1000 * s, "grade": "hard" if s > 26 else "easy", "usedFlags": s < 29}
        for s in range(30, 16, -1)
    ]
    wins[-1] |= {"hasAllClicks": False, "clicks": 34, "usedFlags": None}
    others = [
        {"ms": 2000, "status": "lost"},
        {"ms": 3000, "standing": "help"},
        {"ms": 4000, "standing": "went-on"},
        {"ms": 5000, "standing": "reason-not-kept", "hasMoves": False},
    ]
    first = [{"ms": 1000, "level": "custom", "width": width} for width in [20, 21]]
    first.append({"ms": 31_000, "noGuess": False, "grade": None})
    usual = {"bbbv": 34, "clicks": 68, "grade": "easy", "study": STUDY}
    played = [usual | each for each in first + wins + others]
    restore(player, with_games(model, played), replace=True)
    everything = ["94% Win rate", "18 Played", "17 Won", "2 Streak", "15 Best streak"]
    expect_totals(player, "0:17.0 Best time", *everything)
    expect(games_of(player)).to_contain_text(
        [
            "Help, a known board or a stopped clock Time not counted",
            "Went on after a mine Not counted",
            "With help Time not counted",
            "Lost",
            re.compile(r"0:17.0 Easy 2.00 3BV/s$"),
            "0:18.0 Easy 1.89 3BV/s · 50%",
        ]
    )
    expect(games_of(player).first.get_by_role("link")).to_have_count(0)
    pairs = page.get_by_role("link", name="Pairs of numbers 8.0 s")
    expect(pairs).to_have_attribute("href", "/train/1-2-1")
    player.read("In 16 of 320 moves you guessed")

    expect_averages(player, "0:19.0", "0:22.5")
    chart, picked = page.get_by_role("slider"), page.locator(".history-picked")
    chart.press("ArrowLeft")
    expect(picked).to_contain_text("0:18.0")
    assert_accessible(player)
    page.locator(".history-chart svg").tap(position={"x": 1, "y": 30})
    expect(picked).to_contain_text("0:31.0")
    # The win of release 1.1, at 100%, is left out.
    player.press("Efficiency")
    expect_averages(player, "50%", "50%")
    expect(chart).to_have_attribute("aria-valuetext", re.compile("^Win 1 of 14, .*: 50%$"))

    # Closing a review returns to the same page of the list, at the same place, after a reload too.
    page.reload()
    player.press("Older games")
    expect(games_of(player)).to_have_count(9)
    games_of(player).last.scroll_into_view_if_needed()
    place = page.evaluate("scrollY")
    open_game(player, games_of(player).last).wait_for()
    player.reload().press("Close review")
    expect(games_of(player).last.get_by_role("link")).to_be_focused()
    assert page.evaluate("scrollY") == place > 500
    expect(games_of(player)).to_have_count(9)

    player.press("Best 10")
    expect(games_of(player)).to_contain_text([f"0:{s}.0" for s in range(17, 27)])
    page.get_by_label("Boards").select_option("hard")
    expect_totals(player, "0:27.0 Best time", "100% Win rate", "4 Played", "4 Won")
    page.get_by_label("Without flags").check()
    expect_totals(player.reload(), "0:29.0 Best time", "100% Win rate", "2 Played", "2 Won")
    expect(games_of(player)).to_contain_text(["0:29.0", "0:30.0"])
    page.get_by_label("Without flags").uncheck()
    page.get_by_label("Boards").select_option("random")
    expect_totals(player, "0:31.0 Best time", "100% Win rate", "1 Played", "1 Won")

    player.press("Custom")
    page.get_by_label("Size").select_option(label="20×9, 10 mines")
    expect(page.locator(".history-totals h2")).to_have_text("20×9, 10 mines")
    assert [row["seconds"] for row in exported(player)] == [str(it["ms"] // 1000) for it in played]


def test_the_advice_waits_for_the_reviews_of_wins_as_well_as_losses(player):
    page = player.page
    model = backup_of_one_win(player, "Beginner")
    player.visit("/classic")
    # Only the losses have had a review. The first win is older than the last 40 games.
    losses = [{"status": "lost", "study": STUDY}] * 19
    win = {"study": None}
    helped = {"standing": "help", "study": None}
    restore(player, with_games(model, [win, win, *losses, win, *losses, helped]), replace=True)
    card = page.locator(".history-costs")
    with player.hanging_network():
        player.press("Statistics")
        expect(card).to_contain_text("Reviewing your last games")
        expect(card.get_by_role("link")).to_have_count(0)
    expect(card).to_contain_text("From your last 20 games")
    expect(card).to_contain_text("In your earlier games it was")
    wait_until(lambda: player.history()[1]["study"])
    unreviewed = [at for at, row in enumerate(exported(player)) if not row["avoidable_guesses"]]
    assert unreviewed == [0, 41]


def test_efficiency_counts_dead_clicks_alike_everywhere(player):
    player.open_layout(SMALL)
    # Two taps on an open number do nothing.
    for cell in [(0, 0), (0, 2), (0, 2), *LAST_CELLS]:
        player.tap(*cell)
        player.settle()
    player.read("80%")
    player.press("Review")
    expect(player.page.locator(".review-summary")).to_contain_text("80%")
    player.press("Statistics")
    expect(games_of(player)).to_contain_text(["80%"])
    [row] = exported(player)
    assert (row["bbbv"], row["clicks"], row["efficiency"]) == ("8", "10", "0.800")


def test_another_try_at_a_recording_or_a_past_game_is_a_game_of_ones_own(player):
    page = player.page
    player.open_file(evf(SMALL, left(0, 0), left(1, 3)), "lost.evf").press("Close review")
    player.press("Retry")
    expect(page).to_have_url(re.compile("/game/"))
    for cell in [(0, 0), *LAST_CELLS[:4]]:
        player.ready().cell(*cell).click()
    begun = player.settle()
    assert player.reload().rows() == begun
    player.choose_more(re.compile("Analysis board"))
    page.wait_for_selector(".analyse")
    player.press("Back")
    page.wait_for_selector(".face")
    assert player.rows() == begun

    # It can be found again, and its end reaches the history.
    player.visit("/history").read("Games to finish: 1")
    player.click_alone(page.get_by_role("link", name="5×5, 3 mines 86%"))
    assert player.ready().rows() == begun
    player.cell(2, 4).click()
    player.see(2, 4, "exploded mine")
    player.press("Statistics")
    expect(games_of(player)).to_contain_text(["Lost"])
    expect(page.locator(".history-under-way")).to_have_count(0)

    open_game(player, games_of(player)).wait_for()
    player.choose_more("Go on")
    expect(page).to_have_url(re.compile("/game/"))
    assert player.reload().rows() == begun
    player.clear_board(SMALL)
    player.press("Statistics")
    expect(games_of(player)).to_contain_text(["Went on after a mine", "Lost"])
    expect_totals(player, "1 Played", "0% Win rate", "0 Won")

    open_game(player, games_of(player).last).wait_for()
    player.press("More")
    player.click_alone(page.get_by_role("dialog").get_by_role("button", name="Retry"))
    expect(page).to_have_url(re.compile("/game/"))
    player.ready().cell(0, 0).click()
    player.settle()
    player.reload().cell(1, 3).click()
    player.press("Statistics")
    expect(games_of(player)).to_contain_text(["Board seen before", "Went on", "Lost"])


def test_reviews_are_the_same_on_a_server_with_another_secret(new_player, server):
    def reviews(player):
        for level in ["Daily", "Other"]:
            player.press(level)
            summary = open_game(player, games_of(player))
            expect(summary).to_contain_text("Efficiency")
            # The small print under a key moment comes later, from a request of its own.
            yield re.sub("Move .*", "", summary.inner_text()), player.rows()
            player.press("Close review")

    old = new_player()
    win_daily(old)
    old.open_layout(SMALL).tap(0, 0)
    old.clear_board(SMALL)
    old.history(2)
    before = list(reviews(old.visit("/history")))
    old.press("Settings")
    backup = old.download("Back up")

    server.start(secret=SECRET[::-1])
    new = new_player().visit("/history")
    restore(new, backup)
    assert list(reviews(new)) == before
    assert not any("fatal" in text for text, _ in before)


def test_the_totals_and_best_times_of_release_1_carry_on(player):
    stored = json.loads((ROOT / "tests/promises/v1/storage.json").read_text())
    player.page.goto("/robots.txt")
    player.page.evaluate("stored => { Object.assign(localStorage, stored) }", stored)
    totals = {"played": 300, "won": 200, "streak": 3, "bestStreak": 9, "bestMs": 61_200}
    player.store("record:expert", player.stored("record:beginner") | totals)
    player.visit("/history").press("Beginner")
    expect(games_of(player)).to_contain_text(["3BV/s"])
    player.press("Expert")
    figures = ["67% Win rate", "300 Played", "200 Won", "3 Streak", "9 Best streak"]
    expect_totals(player, "1:01.2 Best time", *figures)
    expect(player.page.locator(".history-card")).to_have_count(1)
