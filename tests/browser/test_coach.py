import pytest
from playwright.sync_api import expect

from tests.browser.player import DESKTOP, MINES, SMALL
from tests.servers import wait_until
from tests.support import LESSONS, cells_of

# The last two cells on the right are a coin flip.
COIN_FLIP = ["....*", ".....", "...**", ".....", "....."]


def test_a_hint_shows_the_start_then_the_clues_then_the_cell_and_why(player):
    player.open_layout(SMALL).press("Hint")
    player.read("Start here")
    player.tap(*player.marked("safe")[0])
    player.settle()
    player.press("Hint")
    player.read("Press Hint again")
    assert (len(player.marked("clue")), player.marked("safe")) == (2, [])
    player.press("Hint")
    player.read("1-2-1 pattern")
    expect(player.note.get_by_role("status")).to_contain_text("Safe: row 4, column")
    assert player.marked("safe")
    assert set(player.marked("safe")) <= {(0, 3), (2, 3), (4, 3)}


def test_a_wrong_flag_is_pointed_out_and_not_believed(player):
    player.open_layout(SMALL).tap(0, 0)
    player.hold(2, 3)
    player.press("Hint")
    player.read("The crossed flag is wrong")
    assert player.marked("wrong") == [(2, 3)]


def test_steps_that_only_find_flagged_mines_are_folded_away(player):
    def pages():
        player.settle()
        player.press("Hint")
        player.read("Press Hint again")
        return int(player.page.locator(".pager span").inner_text().partition("/")[2])

    layout = [".....", ".....", "..*.*", ".....", "..*.."]
    player.open_layout(layout).tap(0, 0)
    assert pages() == 3
    player.hold(2, 2)
    assert pages() == 2


def test_the_mine_count_alone_frees_a_far_cell(player):
    player.open_layout(["..*..", ".....", "..*..", "..*..", "....."]).tap(0, 0)
    player.settle()
    player.press("Hint")
    player.read("The count of mines left proves a cell safe")
    player.press("Hint")
    player.read("the board has three mines, and the highlighted numbers need them all")
    assert {x for x, _ in player.marked("safe")} == {3, 4}


def test_with_nothing_certain_the_hint_and_the_loss_say_so(player):
    player.open_layout(COIN_FLIP).clear_board(COIN_FLIP, leave=[(4, 1)])
    player.press("Hint")
    player.read("No cell is certain. This one is the least risky: its chance of a mine is 50%.")
    player.tap(4, 0)
    player.read("No safe cell existed, so you had to guess. That was a 50% risk.")


def test_the_view_pans_to_the_hint(player):
    player.start("Expert", (15, 8))
    player.pinch(100, 200)
    player.pan_to(0, 0)
    player.press("Hint")
    player.read("Press Hint again")
    player.press("Hint")
    expect(player.page.locator("[data-mark=clue]").first).to_be_in_viewport()


@pytest.mark.parametrize(
    ("button", "sign"), [("Hint", "Press Hint again"), ("Odds", "exact chance")]
)
def test_help_rules_out_a_best_time(player, button, sign):
    layout = player.start("Intermediate", (8, 8))
    player.press(button)
    player.read(sign)
    player.page.wait_for_selector("[data-mark=clue], .odds")
    player.reload().pinch(200, 60)
    player.clear_board(layout)
    player.read("with the coach’s help")
    assert player.stored("record:intermediate")["bestMs"] is None


def test_the_odds_follow_the_game(player):
    player.open_layout(SMALL).tap(0, 0)
    player.press("Odds")
    expect(player.cell(1, 3)).to_have_text("100")
    player.see(1, 4, "closed, 20% chance of a mine")
    player.tap(0, 3)
    expect(player.cell(1, 4)).to_have_text("0")


def test_the_odds_know_that_a_closed_start_is_safe(player):
    player.open_layout(SMALL).tap(4, 4)
    player.press("Odds")
    for cell in [(0, 0), (1, 1)]:
        player.see(*cell, "closed, 0% chance of a mine")


def test_a_long_explanation_shows_whole(player):
    player.open_layout(SMALL).tap(0, 0)
    player.settle()
    player.press("Hint")
    player.read("Press Hint again")
    player.press("Hint")
    player.read("The shared mine completes")
    assert player.page.locator(".note-text").evaluate("box => box.scrollHeight <= box.clientHeight")


def test_the_clock_stops_while_a_hint_cannot_be_had(player, server):
    player.page.clock.install()
    player.start("Expert", (15, 8))
    server.stop()
    player.press("Hint")
    player.read("Trying again")
    player.page.wait_for_timeout(200)
    player.page.clock.fast_forward(120_000)
    server.start()
    player.read("Press Hint again")
    wait_until(lambda: player.stored("classic:expert")["assisted"])
    assert player.stored("classic:expert")["elapsed"] < 120_000


def test_a_loss_is_explained_and_replayed_even_after_a_reload(new_player):
    player = new_player(DESKTOP).open_layout(SMALL)
    for cell in [(0, 0), (0, 4), (2, 4)]:
        player.cell(*cell).click()
        player.settle()
    player.read("That was a 33% risk, and this cell was certain.")
    assert player.marked("clue")
    player.press("Review")
    player.read("1 proven0 forced2 avoidable guesses")
    assert player.rows() == ["....."] * 5
    expect(player.page.get_by_role("slider")).to_be_focused()
    player.page.keyboard.press("ArrowRight")
    player.read("2/3: avoidable guess, 20%")
    expect(player.page).to_have_url(f"{player.page.url.partition('#')[0]}#review-1")
    player.reload().press("Odds")
    expect(player.cell(0, 4)).to_have_text("20")
    player.press("Play")
    player.read("End: lost")
    player.see(2, 4, "exploded mine")
    player.button("Close review").press("Enter")
    player.read("Retry")
    expect(player.page.locator("[role=grid] button:focus")).to_have_count(1)
    wait_until(lambda: player.page.evaluate("navigation.canGoForward"))
    player.page.go_back()
    expect(player.page).to_have_url("/classic")


def test_the_daily_round_gets_its_review_only_once_it_is_over(player):
    player.visit("/#review-0").press("Reveal safe", exact=False)
    player.see(4, 4, "empty")
    for name in ["Hint", "Odds", "Review"]:
        expect(player.button(name)).to_have_count(0)
    player.tap(*MINES[0])
    player.press("Review")
    player.press("Next guess")
    player.read("2/2: avoidable guess")


def test_every_lesson_answers_a_wrong_tap_with_a_reason_and_can_be_finished(player):
    player.visit("/learn").page.get_by_role("link", name="Start the lessons").click()
    feedback = player.page.locator(".feedback")
    for number, lesson in enumerate(LESSONS.values(), 1):
        player.read(f"Lesson {number} of 9")
        right = cells_of(lesson["answer"], "o")
        tappable = {"chord": "12", "flag": "F"}.get(lesson["goal"], ".")
        wrong = next(cell for cell in cells_of(lesson["grid"], tappable) if cell not in right)
        player.cell(*wrong).tap()
        expect(feedback).to_contain_class("error")
        assert len(feedback.inner_text()) > 50
        for cell in right:
            player.cell(*cell).tap()
        expect(feedback).to_contain_text("Well done!")
        player.page.locator(".actions .primary").click()
    player.read("Reveal safe")
