"""The contract's example answers, played out on an example server so that they are real."""

from datetime import UTC, datetime
from typing import Any

import msgspec

from fairmines.coach.analysis import analyse
from fairmines.coach.helpers import flag_mine, reveal_safe
from fairmines.coach.review import review
from fairmines.engine.board import CLASSIC, Board
from fairmines.engine.budget import Budget
from fairmines.engine.grid import Grid
from fairmines.engine.rules import Move, play, read_grid
from fairmines.web import wire
from fairmines.web.boards import Boards
from fairmines.web.dates import local_day
from fairmines.web.operations import EXAMPLE_DATE, EXAMPLE_POSITION

_SECRET = "example-secret-for-tests-only-0123456789"
_NOW = datetime(2026, 3, 4, 9, 30, tzinfo=UTC)


def example_answers(version: str) -> dict[str, Any]:
    boards = Boards(_SECRET, lambda: _NOW)
    daily = boards.find(EXAMPLE_DATE)
    classic = Board(daily.layout, CLASSIC, daily.start, daily.grade)
    described = wire.Board.of(EXAMPLE_DATE, daily)
    dealt = wire.Board.of(boards.sealer.seal(classic), classic)
    grid, applied = play(daily, read_grid(daily, None), [Move("open", 4, 4)])
    position = wire.Position.of(daily, grid, applied)
    rows, mine_count = EXAMPLE_POSITION
    answers = {
        "getDaily": wire.Daily(
            *local_day(_NOW, "Europe/Berlin"), _NOW, described, wire.Allowance(2, 2)
        ),
        "getLevels": wire.STANDARD_LEVELS,
        "dealBoard": wire.Deal(dealt, position),
        "importBoard": dealt,
        "getBoard": described,
        "playMoves": position,
        "revealSafe": wire.Help.of(daily, reveal_safe(daily, grid, Budget())),
        "flagMine": wire.Help.of(daily, flag_mine(daily, grid, Budget())),
        "analyseGrid": analyse(Grid.parse(rows), mine_count, Budget()),
        "reviewGame": review(daily, [Move("open", 5, 1)], Budget()),
        "getHealth": wire.Health(version, boards.sealer.key_id),
    }
    plain: dict[str, Any] = msgspec.to_builtins(answers)
    return plain
