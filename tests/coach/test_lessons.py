"""In an answer, `o` is a right cell to tap and `x` a certain mine."""

import pytest

from fairmines.coach.analysis import analyse
from fairmines.engine.budget import Budget
from fairmines.engine.grid import Grid
from fairmines.engine.rules import cells_to_uncover
from tests import oracle
from tests.support import LESSONS, cells_of, chord


@pytest.mark.parametrize("lesson", LESSONS.values(), ids=LESSONS)
def test_the_solver_gives_the_lessons_answer(lesson):
    rows = lesson["grid"]
    grid = Grid.parse(rows)
    found = analyse(grid, lesson["mineCount"], Budget())
    right = {
        "safe": found.safe,
        "flag": found.wrong_flags,
        "guess": [(x, y) for x, y in cells_of(rows, ".") if found.odds[y][x] == found.hint.risk],
        "chord": [
            cell for cell in cells_of(rows, "12345678") if cells_to_uncover(grid, chord(*cell))
        ],
    }[lesson["goal"]]
    assert cells_of(lesson["answer"], "o") == [tuple(cell) for cell in right]
    assert cells_of(lesson["answer"], "x") == [tuple(cell) for cell in found.mines]
    assert found.hint.proven == (lesson["goal"] != "guess")


@pytest.mark.parametrize(
    ("name", "technique"),
    [("one-number", "single"), ("two-numbers", "pair"), ("walls", "pair"), ("mine-count", "count")],
)
def test_a_lesson_needs_the_technique_that_it_teaches(name, technique):
    assert oracle.easiest_technique(LESSONS[name]["grid"], LESSONS[name]["mineCount"]) == technique
