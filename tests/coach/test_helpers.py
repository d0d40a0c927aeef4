from datetime import date, timedelta

import pytest

from fairmines.coach.daily_helpers import flag_mine, reveal_safe
from fairmines.engine.board import DAILY
from fairmines.engine.budget import Budget
from fairmines.engine.cell import Cell
from fairmines.engine.daily import daily_board
from fairmines.engine.errors import GameOver, NoCertainCell
from fairmines.engine.rules import status_of
from tests import oracle
from tests.coach.checker import check_proof
from tests.support import SECRET, after, board, cells_of, flag, open_

GAME = board("....*", ".....", rules=DAILY, start=(0, 0))


def test_reveal_safe_opens_the_start_first_even_under_a_flag():
    cell, steps, grid, applied = reveal_safe(GAME, after(GAME, flag(0, 0)), Budget())
    assert (cell, steps, grid.rows, applied) == (Cell(0, 0), [], ["0001.", "0001."], 2)


def test_reveal_safe_takes_off_a_wrong_flag():
    cell, _, grid, _ = reveal_safe(GAME, after(GAME, flag(1, 0), open_(0, 0)), Budget())
    assert (cell, grid.rows) == (Cell(1, 0), ["0001.", "0001."])


@pytest.mark.parametrize("helper", [reveal_safe, flag_mine])
def test_a_helper_never_settles_a_coin_flip_or_a_finished_game(helper):
    with pytest.raises(NoCertainCell):
        helper(GAME, after(GAME, open_(0, 0)), Budget())
    with pytest.raises(GameOver):
        helper(GAME, after(GAME, open_(4, 0)), Budget())


def test_the_helpers_find_all_that_is_certain_and_prove_it():
    for offset in range(21):
        daily = daily_board(SECRET, date(2026, 3, 2) + timedelta(offset))
        grid = after(daily, open_(4, 4))
        while status_of(daily, grid) == "playing":
            rows = grid.rows
            certain = oracle.deduce(rows, cells_of(rows, oracle.DIGITS), {}, "count", 10)
            if any(certain.get(cell) for cell in cells_of(rows, ".")):
                cell, steps, grid, _ = flag_mine(daily, grid, Budget())
                assert rows[cell.y][cell.x] == "."
                check_proof(rows, 10, cell, steps, is_mine=True)
            else:
                with pytest.raises(NoCertainCell):
                    flag_mine(daily, grid, Budget())
                cell, steps, grid, _ = reveal_safe(daily, grid, Budget())
                check_proof(rows, 10, cell, steps)
        assert status_of(daily, grid) == "won"
