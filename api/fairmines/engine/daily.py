"""The daily recipe, version 1. It is a stored format: a date's board must never change."""

import hashlib
import hmac
from datetime import date
from itertools import count

from fairmines.engine.board import DAILY, Board, Grade
from fairmines.engine.budget import Budget
from fairmines.engine.cell import Cell
from fairmines.engine.geometry import geometry_of, indices
from fairmines.engine.layout import Layout
from fairmines.engine.solver import grade_of

FIRST_DATE = date(2000, 1, 1)
_GEOMETRY = geometry_of(9, 9)
_MINE_COUNT = 10
_CENTRE = Cell(4, 4)
_CANDIDATES = indices(_GEOMETRY.cells & ~_GEOMETRY.spread(_GEOMETRY.bit(*_CENTRE)))
_RANK_BYTES = 8
_MIN_BBBV = 15
_WEEKDAY_GRADES: list[Grade] = ["easy", "easy", "medium", "medium", "medium", "hard", "hard"]


def _candidate(secret: str, day: date, attempt: int) -> Layout:
    seed = hmac.digest(secret.encode(), f"daily-v1:{day.isoformat()}:{attempt}".encode(), "sha256")
    stream = hashlib.shake_256(seed).digest(_RANK_BYTES * len(_CANDIDATES))
    ranks = [stream[at : at + _RANK_BYTES] for at in range(0, len(stream), _RANK_BYTES)]
    chosen = sorted(zip(ranks, _CANDIDATES, strict=True))[:_MINE_COUNT]
    return Layout(_GEOMETRY, sum(1 << index for _, index in chosen))


def daily_board(secret: str, day: date) -> Board:
    wanted = _WEEKDAY_GRADES[day.weekday()]
    start = _GEOMETRY.bit(*_CENTRE)
    layouts = (_candidate(secret, day, attempt) for attempt in count())
    dealt = next(
        layout
        for layout in layouts
        if layout.bbbv >= _MIN_BBBV and grade_of(_GEOMETRY, layout.mines, start, Budget()) == wanted
    )
    return Board(dealt, DAILY, _CENTRE, wanted)
