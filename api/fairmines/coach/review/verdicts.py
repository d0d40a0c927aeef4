"""Judges each move of a finished game by what could be known before it."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Literal, TypeAlias

from fairmines.coach.analysis import Hint, analyse
from fairmines.coach.knowledge import Knowledge
from fairmines.coach.odds import chance_of_any, chances
from fairmines.coach.proofs import Technique
from fairmines.coach.review.techniques import NOTHING_NEW, Need, TechniqueTracker
from fairmines.coach.review.turns import Turn, bbbv_after_each, promised_safe
from fairmines.engine.board import Board
from fairmines.engine.budget import Budget, OutOfWork
from fairmines.engine.cell import Cell
from fairmines.engine.geometry import CellMask
from fairmines.engine.grid import Grid

Verdict: TypeAlias = Literal[
    "proven", "forced-guess", "avoidable-guess", "mark", "no-effect", "unknown"
]


@dataclass(slots=True)
class JudgedMove:
    """`opened` has safe cells only. `risk` is null for `mark`, `no-effect` and `unknown`.

    A chord's `risk` is the chance that any of its cells is a mine. `technique` and `pattern` are
    what a proven move needed beyond what the proofs of earlier moves had settled, or else null.
    `bbbv` is the 3BV cleared so far.
    """

    verdict: Verdict
    risk: float | None
    opened: list[Cell]
    bbbv: int
    technique: Technique | None = None
    pattern: str | None = None


@dataclass(slots=True)
class TurningPoint:
    """The fatal move's index, the grid before it, and that grid's hint."""

    index: int
    grid: list[str]
    hint: Hint | None


def judged_moves(board: Board, turns: list[Turn], budget: Budget) -> list[JudgedMove]:
    layout = board.layout
    judge = _Judge(Knowledge(turns[0].before, layout.mine_count, promised_safe(board)), budget)
    judged = []
    for turn, bbbv in zip(turns, bbbv_after_each(layout, turns), strict=True):
        if turn.targets:
            verdict, risk, need = judge.opening(turn.before, turn.targets)
        else:
            verdict, risk, need = "mark" if turn.had_effect else "no-effect", None, NOTHING_NEW
        opened = layout.geometry.list_cells(turn.opened)
        judged.append(JudgedMove(verdict, risk, opened, bbbv, *need))
    return judged


class _Judge:
    """What was proven stays proven, so most moves need no new work."""

    def __init__(self, known: Knowledge, budget: Budget) -> None:
        self._known = known
        self._tracker = TechniqueTracker(known.given())
        self._budget = budget

    def opening(self, grid: Grid, cells: CellMask) -> tuple[Verdict, float | None, Need]:
        tracker, known, budget = self._tracker, self._known, self._budget
        try:
            if need := tracker.nearby(grid, cells, budget):
                return "proven", 0.0, need
        except OutOfWork:
            pass
        safe, mines = known.safe | tracker.known.safe, known.mines | tracker.known.mines
        self._known = known = Knowledge(grid, known.mine_count, safe, mines)
        verdict, risk = _weigh(cells, known, budget)
        if verdict == "proven":
            with suppress(OutOfWork):
                return verdict, risk, tracker.anywhere(cells, known, budget)
        return verdict, risk, NOTHING_NEW


def _weigh(cells: CellMask, known: Knowledge, budget: Budget) -> tuple[Verdict, float | None]:
    risk = None
    with suppress(OutOfWork):
        if cells & ~known.safe:
            known.use_pairs(budget)
        uncertain = chances(known, budget) if cells & ~known.safe else []
        unproven = cells & ~known.safe
        if unproven.bit_count() > 1 and not cells & known.mines:
            risk = chance_of_any(unproven, known, budget)
        else:
            risk = next((chance.risk for chance in uncertain if chance.cells & unproven), None)
    if not cells & ~known.safe:
        return "proven", 0.0
    if cells & known.mines or risk == 1:
        return "avoidable-guess", 1.0
    if risk is None:
        return "unknown", None
    return "avoidable-guess" if known.safe else "forced-guess", risk


def turning_point_of(
    board: Board, turns: list[Turn], budget: Budget, lang: str
) -> TurningPoint | None:
    if not turns[-1].after.exploded:
        return None
    before = turns[-1].before
    # Its own share of the work, so that one hard position cannot leave every move unjudged.
    with budget.share(3) as share:
        hint = analyse(before, board.layout.mine_count, share, start=board.start, lang=lang).hint
    return TurningPoint(len(turns) - 1, before.rows, hint)
