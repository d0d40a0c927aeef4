"""Judges each move of a finished game by what could be known before it."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Literal, TypeAlias

from fairmines.coach.analysis import Hint, analyse
from fairmines.coach.knowledge import Knowledge
from fairmines.coach.odds import chance_of_any, chances
from fairmines.coach.proofs import Technique
from fairmines.coach.review.techniques import NOTHING_NEW, Need, TechniqueTracker
from fairmines.coach.wording import ENGLISH
from fairmines.engine.board import Board
from fairmines.engine.budget import Budget, OutOfWork
from fairmines.engine.cell import Cell
from fairmines.engine.errors import GameNotOver
from fairmines.engine.geometry import Cells
from fairmines.engine.grid import Grid
from fairmines.engine.rules import MoveLike, apply_move, check_moves, status_of, targets

Verdict: TypeAlias = Literal[
    "proven", "forced-guess", "avoidable-guess", "mark", "no-effect", "unknown"
]


@dataclass(slots=True)
class JudgedMove:
    """`opened` has safe cells only. `risk` is null for `mark`, `no-effect` and `unknown`.

    A chord's `risk` is the chance that any of its cells is a mine. `technique` and `pattern` are
    what a proven move needed beyond what the proofs of earlier moves had settled, or else null.
    """

    verdict: Verdict
    risk: float | None
    opened: list[Cell]
    technique: Technique | None = None
    pattern: str | None = None


@dataclass(slots=True)
class TurningPoint:
    """The fatal move's index, the grid before it, and that grid's hint."""

    index: int
    grid: list[str]
    hint: Hint | None


@dataclass(slots=True)
class Review:
    """`efficiency` is the 3BV cleared for each click; `bbbv` is the whole board's."""

    moves: list[JudgedMove]
    turning_point: TurningPoint | None
    bbbv: int
    clicks: int
    efficiency: float


def review(board: Board, moves: Sequence[MoveLike], budget: Budget, lang: str = ENGLISH) -> Review:
    """`moves` is a whole game from all closed. Those after its end are left out."""
    layout = board.layout
    geometry = layout.geometry
    # Playing a move, listing what it opened, and finding the number that freed it.
    budget.spend(len(moves) * (20 + geometry.span // 50))
    grids = _replay(board, moves)
    clicks = len(grids) - 1
    turning_point = _turning_point(board, grids, budget, lang) if grids[-1].exploded else None

    judged = []
    judge = _Judge(Knowledge(grids[0], layout.mine_count, _promised_safe(board)), budget)
    for move, before, after in zip(moves, grids, grids[1:], strict=False):
        if cells := targets(before, move):
            verdict, risk, need = judge.opening(before, cells)
        else:
            verdict, risk, need = "no-effect" if before == after else "mark", None, NOTHING_NEW
        opened = geometry.list_cells(after.opened ^ before.opened)
        judged.append(JudgedMove(verdict, risk, opened, *need))
    efficiency = layout.bbbv_cleared(grids[-1].opened) / clicks
    return Review(judged, turning_point, layout.bbbv, clicks, efficiency)


def _replay(board: Board, moves: Sequence[MoveLike]) -> list[Grid]:
    """The grid before each applied move, and the last one."""
    check_moves(board, moves)
    grids = [Grid(board.layout.geometry)]
    for move in moves:
        grids.append(apply_move(board, grids[-1], move))
        if status_of(board, grids[-1]) != "playing":
            return grids
    raise GameNotOver(
        "These moves neither win nor lose. Send a whole finished game, first click included."
    )


def _promised_safe(board: Board) -> Cells:
    """A start that is a 0 vouches for its neighbours. One from a file may be any safe cell."""
    layout = board.layout
    return board.start_bit | layout.geometry.spread(board.start_bit & layout.zeros)


class _Judge:
    """What was proven stays proven, so most moves need no new work."""

    def __init__(self, known: Knowledge, budget: Budget) -> None:
        self._known = known
        self._tracker = TechniqueTracker(known.given())
        self._budget = budget

    def opening(self, grid: Grid, cells: Cells) -> tuple[Verdict, float | None, Need]:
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


def _weigh(cells: Cells, known: Knowledge, budget: Budget) -> tuple[Verdict, float | None]:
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


def _turning_point(board: Board, grids: list[Grid], budget: Budget, lang: str) -> TurningPoint:
    before = grids[-2]
    # Its own share of the work, so that one hard position cannot leave every move unjudged.
    with budget.share(3) as share:
        hint = analyse(before, board.layout.mine_count, share, start=board.start, lang=lang).hint
    return TurningPoint(len(grids) - 2, before.rows, hint)
