"""A layout together with what is promised about it."""

from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias

from fairmines.engine.cell import Cell
from fairmines.engine.geometry import CellMask
from fairmines.engine.layout import Layout

Grade: TypeAlias = Literal["easy", "medium", "hard"]


class Rules(NamedTuple):
    chording: bool
    question_marks: bool
    flags_stop_cascade: bool


DAILY = Rules(chording=False, question_marks=False, flags_stop_cascade=True)
CLASSIC = Rules(chording=True, question_marks=True, flags_stop_cascade=False)


class Size(NamedTuple):
    width: int
    height: int
    mine_count: int


LEVELS = {
    "beginner": Size(9, 9, 10),
    "intermediate": Size(16, 16, 40),
    "expert": Size(30, 16, 99),
}
MIN_SIDE = 5
MAX_WIDTH = 50
MAX_HEIGHT = 30
START_AREA = 9


@dataclass(slots=True, unsafe_hash=True)
class Board:
    """`start`, if there is one, is safe. `grade` is None unless it is no-guess from there.

    It is a 0 if the board was dealt with an opening, and otherwise may be any number.
    """

    layout: Layout
    rules: Rules
    start: Cell | None
    grade: Grade | None

    @property
    def start_bit(self) -> CellMask:
        return self.layout.geometry.bit(*self.start) if self.start else 0
