"""Simulated players show that the advice is true. Each figure is of 50 seeded careers."""

import pytest

from tests.advice.careers import ON_HARD, ON_MEDIUM, PLANTED, SOUND, Careers, slow_at

CAREERS = Careers(pool=60, runs=50)
NINE_IN_TEN = 45
RARELY = 2


@pytest.mark.parametrize(("player", "cause"), PLANTED.values(), ids=PLANTED)
def test_after_20_games_a_planted_weakness_is_named(player, cause):
    assert CAREERS.causes_told(player)[cause] >= NINE_IN_TEN


@pytest.mark.parametrize("player", [SOUND, ON_HARD], ids=["any boards", "hard boards"])
def test_a_player_with_no_weakness_is_rarely_told_of_one(player):
    assert CAREERS.runs - CAREERS.causes_told(player)[None] <= RARELY


def test_a_cost_is_said_to_have_changed_when_it_has_and_rarely_when_it_has_not():
    slow = slow_at("pair", 5)
    assert CAREERS.trends_told(slow, slow) <= RARELY
    assert CAREERS.trends_told(slow_at("pair", 25), slow) >= CAREERS.runs / 2


def test_a_player_who_has_become_a_third_faster_is_told():
    assert CAREERS.improvements_told(ON_MEDIUM, ON_MEDIUM, speed=4 / 3) >= NINE_IN_TEN


@pytest.mark.parametrize("before", [ON_MEDIUM, ON_HARD], ids=["noise", "easier boards"])
def test_a_player_who_is_no_faster_is_rarely_told_so(before):
    assert CAREERS.improvements_told(before, ON_MEDIUM, speed=1) <= RARELY
