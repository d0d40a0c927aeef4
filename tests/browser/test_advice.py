"""The advice on its three screens. How often it is right is in tests/advice."""

import re

import pytest
from playwright.sync_api import expect

from tests.advice.careers import PLANTED, slow_at
from tests.browser.looks import barriers, misfits
from tests.browser.past import restore
from tests.browser.player import DESKTOP, SMALL_PHONE
from tests.browser.simulated import backup_of_games
from tests.servers import wait_until

SLOW_AT_PAIRS = slow_at("pair", 15)
PAIRS_COST = re.compile(r"Pairs of numbers cost you about ([\d.]+)\ss a game")
REVIEWS = "**/v1/review*"


def test_games_of_release_1_2_are_reviewed_in_turn_and_the_advice_outlasts_the_network(new_player):
    player = new_player(SMALL_PHONE).visit("/learn")
    page, card = player.page, player.page.locator(".advice-card")
    with player.hanging_network(REVIEWS) as held:
        restore(player, backup_of_games(SLOW_AT_PAIRS, range(8)))
        expect(card).to_contain_text("Reviewing your last games")
        wait_until(lambda: page.wait_for_timeout(1) or held)
        page.wait_for_timeout(1000)
        assert len(held) == 1
        held.pop().fulfill(status=429, headers={"Retry-After": "1"})
        expect(card).to_contain_text("the server isn’t answering")
        expect(card.get_by_role("link")).to_have_count(0)
    expect(card).to_contain_text("From your last 8 games without help.")
    expect(card).to_contain_text("What to practise · Intermediate")
    seconds = PAIRS_COST.search(card.inner_text())[1]
    expect(page.locator("a[href='/train/single']")).to_contain_text("s a move in your games")
    expect(page.locator("a[href='/train/count']")).to_contain_text("Not tried yet")
    assert (barriers(player), misfits(player)) == ([], [])

    page.route(REVIEWS, lambda route: route.abort())
    restore(player, backup_of_games(SLOW_AT_PAIRS, [8]))
    player.reload()
    expect(card).to_contain_text("Newer games will count when the server answers.")
    expect(card).to_contain_text(f"about {seconds} s")
    player.press("Statistics")
    rows = page.locator(".history-costs li")
    expect(rows.first).to_contain_text(f"Pairs of numbers {seconds} s")
    assert (barriers(player), misfits(player)) == ([], [])
    page.get_by_role("link", name="Practise:").click()
    player.read("Pick a safe cell")
    assert re.search("/train/(1-[12-]+|disguised)$", page.url)


@pytest.mark.parametrize(
    ("weakness", "advice", "example"),
    [
        ("searches for easy moves", "Searching for an easy move", "This cell was certainly safe"),
        ("never chords", "Chords would save you", "would have opened the ticked cells"),
        ("flags every mine", "Wasted clicks cost you", "a flag a wasted click"),
    ],
)
def test_the_desk_panel_leads_to_a_moment_that_shows_it(new_player, weakness, advice, example):
    player = new_player(DESKTOP).visit("/classic/intermediate")
    restore(player, backup_of_games(PLANTED[weakness][0], range(8)))
    expect(player.page.locator(".advice-card")).to_contain_text("From your last 8 games")
    player.read(advice)
    player.page.get_by_role("link", name="Show me an example").click()
    player.read(example)
    player.page.go_back()
    player.read(advice)
    player.cell(8, 8).click()
    expect(player.page.locator(".advice-card")).to_have_count(0)


def test_a_newcomer_sees_no_advice_and_a_third_game_says_how_many_more_it_takes(player):
    restore(player.visit("/history"), backup_of_games(SLOW_AT_PAIRS, range(2)))
    player.read("Finish 3 more games without help")
    player.page.wait_for_selector(".history-guesses")
    expect(player.page.locator(".history-costs :is(h3, li)")).to_have_count(0)
    player.page.get_by_role("link", name="Learn").click()
    player.read("Today’s five")
    expect(player.page.locator(".advice-card")).to_have_count(0)
    restore(player, backup_of_games(SLOW_AT_PAIRS, [2]))
    player.read("Finish 2 more games without help")
