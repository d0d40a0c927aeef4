import pytest

from fairmines.coach.review import review
from fairmines.engine.budget import Budget
from fairmines.engine.errors import GameNotOver
from fairmines.engine.geometry import Cell
from tests.support import board, cases, cells_of, chord, flag, open_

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


def test_a_chord_is_judged_by_its_riskiest_cell():
    assert verdicts(WALL, open_(2, 0), flag(0, 2), chord(1, 1))[-1] == ("avoidable-guess", 1)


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
