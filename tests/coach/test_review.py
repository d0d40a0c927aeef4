import random
from itertools import combinations
from operator import le

import pytest

from fairmines.coach.analysis import analyse
from fairmines.coach.knowledge import Knowledge
from fairmines.coach.odds import chance_of_any
from fairmines.coach.review import review
from fairmines.engine.board import Size
from fairmines.engine.budget import Budget
from fairmines.engine.cell import Cell
from fairmines.engine.dealer import deal
from fairmines.engine.errors import GameNotOver
from fairmines.engine.grid import Grid
from fairmines.engine.rules import status_of
from tests import oracle
from tests.oracle import TECHNIQUES
from tests.support import after, board, cases, cells_of, chord, flag, open_

WALL = board(".....", ".....", ".*.*.", ".....", start=(2, 0))
COIN_FLIP = board("...*", "....", start=(0, 0))


def verdicts(game, *moves):
    return [(move.verdict, move.risk) for move in review(game, moves, Budget()).moves]


def test_a_forced_guess_has_no_safe_cell():
    result = review(COIN_FLIP, [open_(0, 0), open_(3, 0), open_(3, 1)], Budget())
    assert [(move.verdict, move.risk) for move in result.moves] == [
        ("proven", 0),
        ("forced-guess", 0.5),
    ]
    assert [len(move.opened) for move in result.moves] == [6, 0]
    assert (result.turning_point.index, result.turning_point.grid) == (1, ["001.", "001."])
    assert not result.turning_point.hint.proven
    assert (result.bbbv, result.clicks, result.efficiency) == (2, 2, 0.5)


def test_a_win_has_no_turning_point():
    result = review(COIN_FLIP, [open_(0, 0), open_(3, 1)], Budget())
    assert (result.turning_point, result.efficiency) == (None, 1)


def test_a_first_click_away_from_the_start_is_avoidable():
    result = review(WALL, [open_(1, 2)], Budget())
    assert (result.moves[0].verdict, result.moves[0].risk) == ("avoidable-guess", 2 / 14)
    assert (result.turning_point.hint.cell, result.turning_point.hint.steps) == (Cell(2, 0), [])


def test_the_starts_neighbours_are_known_to_be_safe():
    assert verdicts(WALL, open_(1, 1), open_(1, 2))[0] == ("proven", 0)


def test_marks_idle_moves_and_a_proven_mine():
    moves = open_(2, 0), flag(0, 2), flag(0, 2), open_(0, 0), open_(2, 3), open_(1, 2)
    assert verdicts(WALL, *moves) == [
        ("proven", 0),
        ("mark", None),
        ("no-effect", None),
        ("no-effect", None),
        ("proven", 0),
        ("avoidable-guess", 1),
    ]


def test_a_start_that_is_a_number_vouches_only_for_itself():
    game = board("*....", ".....", ".....", "....*", start=(1, 1))
    assert verdicts(game, open_(1, 1), open_(0, 0))[0] == ("proven", 0)
    assert verdicts(game, open_(0, 0)) == [("avoidable-guess", 2 / 19)]


def test_a_chord_onto_a_certain_mine_is_certain_to_lose():
    assert verdicts(WALL, open_(2, 0), flag(0, 2), chord(1, 1))[-1] == ("avoidable-guess", 1)


def test_a_chord_risks_a_mine_in_any_of_its_cells():
    # The chord is safe only if the flag, one of the 1's eight neighbours, is right.
    game = board("*....", ".....", "....*", start=(1, 1))
    assert verdicts(game, open_(1, 1), flag(2, 2), chord(1, 1))[-1] == ("forced-guess", 7 / 8)


def test_the_risk_of_several_cells_matches_brute_force():
    rng = random.Random(1)
    rows = ["1....", ".2...", "...2.", "....."]
    closed = cells_of(rows, ".")
    fitting = [
        set(mines)
        for mines in combinations(closed, 4)
        if all(
            len(set(oracle.neighbours(rows, x, y)).intersection(mines)) == int(rows[y][x])
            for x, y in cells_of(rows, "12")
        )
    ]
    grid = Grid.parse(rows)
    for size in [2, 3, 5, 8] * 5:
        cells = rng.sample(closed, size)
        bits = sum(grid.geometry.bit(*cell) for cell in cells)
        expected = sum(bool(mines.intersection(cells)) for mines in fitting) / len(fitting)
        assert chance_of_any(bits, Knowledge(grid, 4), Budget()) == pytest.approx(expected)


def needs(game, *moves):
    return [(move.technique, move.pattern) for move in review(game, moves, Budget()).moves]


def test_a_pattern_is_credited_to_the_move_that_first_rests_on_it():
    game = board(".....", ".....", ".*.*.", "*...*", start=(2, 0))
    moves = open_(2, 0), flag(1, 2), open_(0, 2), open_(2, 2), open_(3, 2)
    assert needs(game, *moves) == [
        (None, None),
        (None, None),
        ("pair", "1-2-1"),
        ("single", None),
        (None, None),
    ]


def test_the_count_is_credited_once_for_all_the_cells_that_it_frees():
    game = board("...*.....", start=(0, 0))
    assert needs(game, open_(0, 0), open_(4, 0), open_(8, 0))[1:] == [("count", None), (None, None)]


def test_a_review_of_hinted_play_needs_what_the_hints_needed():
    rng = random.Random(1)
    seen = set()
    for _ in range(40):
        game = deal(Size(10, 10, 21), Cell(4, 4), rng, Budget())
        moves, hinted = [open_(4, 4)], ["single"]
        while status_of(game, grid := after(game, *moves)) == "playing":
            hint = analyse(grid, 21, Budget()).hint
            moves.append(open_(*hint.cell))
            hinted.append(max((step.technique for step in hint.steps), key=TECHNIQUES.index))
        levels = [TECHNIQUES.index(technique or "single") for technique, _ in needs(game, *moves)]
        # Earlier proofs can only make a move easier, and cannot spare the first hard one.
        assert all(map(le, levels, map(TECHNIQUES.index, hinted)))
        first_hard = next((n for n, name in enumerate(hinted) if name != "single"), 0)
        assert TECHNIQUES[levels[first_hard]] == hinted[first_hard]
        seen.update(levels)
    assert seen == {0, 1, 2, 3}


def test_an_unfinished_game_is_refused():
    with pytest.raises(GameNotOver):
        review(WALL, [open_(2, 0)], Budget())


def test_moves_past_the_work_limit_are_unknown():
    case = cases("heavy")[0]
    moves = [open_(*cell) for cell in cells_of(case["grid"], "12345678")]
    moves.append(open_(*cells_of(case["layout"], "*")[-1]))
    judged = review(board(*case["layout"]), moves, Budget(400_000)).moves
    assert (judged[0].verdict, judged[0].risk) == ("forced-guess", 130 / 480)
    assert "unknown" in {move.verdict for move in judged}
    assert all(move.risk is None for move in judged if move.verdict == "unknown")
