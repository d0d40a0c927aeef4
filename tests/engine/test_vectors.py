"""client/src/engine/vectors.test.ts runs the same file."""

from fairmines.engine.budget import Budget
from fairmines.engine.cell import Cell
from fairmines.engine.imported import graded_board
from fairmines.engine.layout import Layout
from fairmines.engine.rules import Move, checked_grid, play, status_of
from tests import oracle
from tests.engine.vectors import as_text
from tests.support import ROOT, board, case_file

VECTORS = case_file("engine")


def test_the_vectors_are_up_to_date():
    assert (ROOT / "tests/cases/engine.json").read_text() == as_text(), "Run scripts/generate."


def test_games():
    for case in VECTORS["games"]:
        game, rows = board(*case["layout"]), None
        for turn in case["turns"]:
            moves = [Move(*move) for move in turn["moves"]]
            grid, applied = play(game, checked_grid(game, rows), moves)
            rows = grid.rows
            assert (rows, applied) == (turn["grid"], turn["applied"])
            assert status_of(game, grid) == turn["status"]


def test_grades_and_3bv():
    for case in VECTORS["boards"]:
        layout, start = Layout.parse(case["layout"]), Cell(**case["start"])
        assert graded_board(layout, start, Budget()).grade == case["grade"]
        assert oracle.grade(case["layout"], tuple(start)) == case["grade"]
        assert layout.bbbv == case["bbbv"]


def test_the_vectors_cover_every_ending_and_technique():
    endings = [case["turns"][-1] for case in VECTORS["games"]]
    assert {turn["status"] for turn in endings} == {"won", "lost"}
    assert max("".join(turn["grid"]).count("X") for turn in endings) > 1
    assert {case["technique"] for case in VECTORS["positions"]} == {*oracle.TECHNIQUES, None}
