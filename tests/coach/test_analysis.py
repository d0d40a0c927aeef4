import random
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fairmines import Game
from fairmines.coach.analysis import analyse
from fairmines.engine.board import Size
from fairmines.engine.budget import Budget
from fairmines.engine.cell import Cell
from fairmines.engine.dealer import deal
from fairmines.engine.errors import BadGrid, ImpossiblePosition
from fairmines.engine.grid import Grid
from fairmines.engine.rules import play, status_of
from tests import oracle
from tests.coach.checker import check_hint, check_proof, follows
from tests.support import after, cases, cells_of, open_


def analysed(rows, mine_count):
    return analyse(Grid.parse(rows), mine_count, Budget())


def check_against(rows, mine_count, odds):
    if odds is None:
        with pytest.raises(ImpossiblePosition):
            analysed(rows, mine_count)
        return
    analysis = analysed(rows, mine_count)
    assert analysis.exact
    found = {(x, y): analysis.odds[y][x] for x, y in cells_of(rows, ".F?")}
    assert found == pytest.approx(odds, abs=1e-9)
    assert all(analysis.odds[y][x] is None for x, y in cells_of(rows, oracle.DIGITS))
    assert [tuple(cell) for cell in analysis.safe] == [cell for cell in odds if odds[cell] == 0]
    assert [tuple(cell) for cell in analysis.mines] == [cell for cell in odds if odds[cell] == 1]
    if all(risk == 1 for risk in odds.values()):
        assert analysis.hint is None
    else:
        assert analysis.hint.risk == found[tuple(analysis.hint.cell)] == min(found.values())
        check_hint(rows, mine_count, analysis.hint)


@pytest.mark.parametrize("case", cases("positions"), ids=lambda case: case["name"])
def test_known_positions(case):
    rows = case["grid"]
    odds = case["odds"] and {(x, y): case["odds"][y][x] for x, y in cells_of(rows, ".F?")}
    check_against(rows, case["mine_count"], odds)


@settings(max_examples=600)
@given(st.integers(1, 5), st.integers(1, 4), st.randoms(use_true_random=True))
def test_small_boards_match_brute_force(width, height, rng):
    cells = [(x, y) for y in range(height) for x in range(width)]
    mines = set(rng.sample(cells, rng.randint(0, min(5, len(cells)))))
    rows = [[rng.choice("...F?") for _ in range(width)] for _ in range(height)]
    for x, y in cells:
        if (x, y) not in mines and rng.random() < 0.45:
            # One number in twenty lies, and so may the total.
            number = len(mines.intersection(oracle.neighbours(rows, x, y))) + (rng.random() < 0.05)
            rows[y][x] = str(number)
    rows = ["".join(row) for row in rows]
    mine_count = len(mines) + (rng.random() < 0.1)
    check_against(rows, mine_count, oracle.brute_force_odds(rows, mine_count))


def test_hints_alone_win_dealt_games_and_every_proof_holds():
    rng = random.Random(1)
    techniques = set()
    for _ in range(40):
        board = deal(Size(10, 10, 21), Cell(4, 4), rng, Budget())
        grid = after(board, open_(4, 4))
        while status_of(board, grid) == "playing":
            hint = analyse(grid, 21, Budget()).hint
            check_hint(grid.rows, 21, hint)
            techniques.add(hint.steps[-1].technique)
            grid, _ = play(board, grid, [open_(*cell) for cell in hint.steps[-1].safe])
        assert status_of(board, grid) == "won"
    assert techniques == set(oracle.TECHNIQUES)


def test_a_frontier_step_needs_every_clue_that_it_names():
    checked = 0
    for case in cases("positions"):
        if "every number" not in case["name"]:
            continue
        *support, last = analysed(case["grid"], case["mine_count"]).hint.steps
        if last.technique == "frontier":
            checked += 1
            assert len(last.clues) <= 6
            for clue in last.clues:
                fewer = replace(last, clues=[other for other in last.clues if other != clue])
                assert follows(case["grid"], case["mine_count"], [*support, fewer]) is None
    assert checked >= 5


@pytest.mark.parametrize("case", cases("heavy"))
def test_heavy_positions_stop_at_the_limit_with_only_true_claims(case):
    analysis = analysed(case["grid"], case["mine_count"])
    mines = set(cells_of(case["layout"], "*"))
    assert (analysis.exact, analysis.odds) == (False, None)
    assert analysis.safe
    assert not mines & set(map(tuple, analysis.safe))
    assert set(map(tuple, analysis.mines)) <= mines
    check_proof(case["grid"], case["mine_count"], analysis.hint.cell, analysis.hint.steps)


def test_any_budget_gives_only_true_claims():
    case = next(
        case for case in cases("positions") if case["name"].startswith("30x16: needs every")
    )
    full = analysed(case["grid"], 99)
    for steps in range(0, 30_000, 500):
        budget = Budget(steps)
        analysis = analyse(Grid.parse(case["grid"]), 99, budget)
        assert budget.exhausted or analysis == full
        assert set(analysis.safe) <= set(full.safe)
        assert analysis.odds == (full.odds if analysis.exact else None)
        if analysis.hint:
            assert follows(case["grid"], 99, analysis.hint.steps)[tuple(analysis.hint.cell)] == 0


@pytest.mark.parametrize(
    ("rows", "mine_count", "name"),
    [
        (["11...", ".....", "....."], 3, "1-1"),
        ([".12..", ".....", "....."], 4, None),
        (["11211", ".....", "....."], 4, "1-2-1"),
        (["1221", "....", "...."], 4, "1-2-2-1"),
        (["00000", "12321", "....."], 3, None),
    ],
)
def test_patterns_are_named_where_they_occur(rows, mine_count, name):
    steps = analysed(rows, mine_count).hint.steps
    assert {step.pattern for step in steps} - {None} == ({name} if name else set())
    for step in steps:
        assert (
            step.text.startswith(f"{name} pattern") if step.pattern else "pattern" not in step.text
        )


def test_a_pattern_is_in_disguise_unless_the_screen_shows_it():
    game = Game.deal("intermediate", seed=61, grade="medium")
    hidden_past_the_pair = 0
    while game.status == "playing":
        hint = game.analyse().hint
        for step in (step for step in hint.steps if step.pattern):
            (x2, y2), (x, y) = step.clues
            name = step.pattern.split("-")
            shown = [game.grid[y + n * (y2 - y)][x + n * (x2 - x)] for n in range(len(name))]
            assert step.reason.disguised == ("in disguise" in step.text) == (shown != name)
            hidden_past_the_pair += shown[:2] == name[:2] and shown != name
        game.open(*hint.cell)
    assert hidden_past_the_pair


def test_the_total_alone_frees_a_far_cell():
    hint = analysed(["1...", "...."], 1).hint
    assert [step.technique for step in hint.steps] == ["count"]
    assert hint.cell.x > 1
    assert hint.steps[0].text.startswith("Count the mines")


def test_a_wrong_flag_is_pointed_out_and_not_believed():
    analysis = analysed(["11211", "F....", "....."], 4)
    assert analysis.wrong_flags == [Cell(0, 1)]
    assert analysis.odds == analysed(["11211", ".....", "....."], 4).odds


def test_the_least_risky_guess_is_a_corner_among_equals():
    hint = analysed(["2....", ".....", "....."], 3).hint
    assert (hint.cell, hint.proven, hint.risk) == (Cell(4, 0), False, 1 / 11)


def test_a_lost_game_is_not_analysed():
    with pytest.raises(BadGrid):
        analysed(["1X"], 1)
