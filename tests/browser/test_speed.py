"""What a review says of time and clicks."""

from playwright.sync_api import expect

from tests.browser.player import SMALL, SMALL_PHONE
from tests.browser.test_coach import resume

LONE = [(0, 3), (2, 3), (4, 3), (0, 4), (1, 4), (3, 4), (4, 4)]


def test_a_lost_game_is_not_compared_with_par(player):
    resume(player, SMALL, ("open", (0, 3), 1), ("open", (1, 3), 1), start=(0, 0)).press("Review")
    player.press("Speed")
    player.read("Par is the fewest clicks")
    expect(player.page.locator(".against-par .figure")).to_have_count(0)


def test_short_pauses_that_cost_most_can_be_reached(new_player):
    waits = [0.2, 2.5, 0.2, 1.5, 0.2, 0.2, 0.2]
    moves = [("open", cell, seconds) for cell, seconds in zip(LONE, waits, strict=True)]
    player = resume(new_player(SMALL_PHONE), SMALL, *moves, start=(0, 0))
    player.press("Review")
    player.read("2 slow moves took 4.0 s in all")
    expect(player.page.locator(".moment")).to_contain_text(["pause of 2.5 s", "pause of 1.5 s"])
    player.press("Speed")
    player.press("1.5 s Move 5")
    player.read("This cell was certainly safe")
    assert player.page.url.endswith("#review-4-why")


def test_a_missed_chord_counts_as_many_clicks_as_it_shows_cells(player):
    # The flag that the chord needs is set after the cells around the number were opened.
    moves = [("open", (0, 3), 1), ("open", (2, 3), 1), ("flag", (1, 3), 1)]
    moves += [("open", cell, 1) for cell in LONE[2:]]
    resume(player, SMALL, *moves, start=(0, 0)).press("Review")
    player.press("Speed")
    player.read("Missed chords: ")
    player.press("−1 click Move 2")
    player.read("That is one click in place of 2. The flags that were set later anyway")
    assert player.marked("safe") == [(0, 3), (2, 3)]
