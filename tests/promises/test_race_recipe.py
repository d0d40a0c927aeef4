"""Today's race, dealt by the steps in docs/links.md with the server's solver."""

import json
from datetime import date

import pytest

from fairmines.engine.budget import Budget
from fairmines.engine.geometry import geometry_of
from fairmines.engine.solver import grade_of
from tests.support import ROOT

DAYS = json.loads((ROOT / "tests/promises/v4/race-days.json").read_text())["days"]
WEEK = [(16, 40, "easy")] * 2 + [(16, 40, "medium")] * 3 + [(30, 99, "medium")] * 2
HEIGHT = 16
WORD = 2**32


def random_words(text):
    counter = 0x811C9DC5
    for byte in text.encode():
        counter = (counter ^ byte) * 0x01000193 % WORD
    while True:
        counter = (counter + 0x9E3779B9) % WORD
        mixed = (counter ^ counter >> 16) * 0x85EBCA6B % WORD
        mixed = (mixed ^ mixed >> 13) * 0xC2B2AE35 % WORD
        yield mixed ^ mixed >> 16


def deal(day):
    width, mine_count, grade = WEEK[date.fromisoformat(day).weekday()]
    geometry = geometry_of(width, HEIGHT)
    start_x, start_y = width // 2, HEIGHT // 2
    cells = [(x, y) for y in range(HEIGHT) for x in range(width)]
    room = [(x, y) for x, y in cells if max(abs(x - start_x), abs(y - start_y)) > 1]
    words = random_words(f"race-v1:{day}")
    while True:
        for i in range(mine_count):
            j = next(words) * (len(room) - i) // WORD
            room[i], room[i + j] = room[i + j], room[i]
        mines = room[:mine_count]
        mask = sum(geometry.bit(x, y) for x, y in mines)
        if grade_of(geometry, mask, geometry.bit(start_x, start_y), Budget()) == grade:
            return ["".join(".*"[(x, y) in mines] for x in range(width)) for y in range(HEIGHT)]


@pytest.mark.parametrize("pinned", DAYS, ids=lambda pinned: pinned["date"])
def test_the_recipe_gives_the_pinned_board(pinned):
    assert deal(pinned["date"]) == pinned["layout"]
