"""Judges each move of a finished game by what could be known before it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, TypeAlias

from fairmines.coach.analysis import Hint, analyse
from fairmines.coach.knowledge import Knowledge
from fairmines.coach.odds import chances
from fairmines.engine.board import Board
from fairmines.engine.budget import Budget, OutOfWork
from fairmines.engine.errors import GameNotOver
from fairmines.engine.geometry import Cell, Cells
from fairmines.engine.grid import Grid
from fairmines.engine.rules import MoveLike, apply_move, check_moves, status_of, targets

Verdict: TypeAlias = Literal[
    "proven", "forced-guess", "avoidable-guess", "mark", "no-effect", "unknown"
]


@dataclass(slots=True)
class JudgedMove:
    """`opened` has safe cells only. `risk` is null for `mark`, `no-effect` and `unknown`."""

    verdict: Verdict
    risk: float | None
    opened: list[Cell]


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


def review(board: Board, moves: Sequence[MoveLike], budget: Budget) -> Review:
    """`moves` is a whole game from all closed. Those after its end are left out."""
    layout = board.layout
    geometry = layout.geometry
    budget.spend(len(moves) * (20 + geometry.span // 50))
    grids = _replay(board, moves)
    clicks = len(grids) - 1
    turning_point = _turning_point(board, grids, budget) if grids[-1].exploded else None

    judged = []
    known = Knowledge(grids[0], layout.mine_count, safe=geometry.spread(board.start_bit))
    for move, before, after in zip(moves, grids, grids[1:], strict=False):
        if cells := targets(before, move):
            # What was proven stays proven, so most moves need no new work.
            known = Knowledge(before, layout.mine_count, known.safe, known.mines)
            verdict, risk = _judge(cells, known, budget)
        else:
            verdict, risk = "no-effect" if before == after else "mark", None
        judged.append(JudgedMove(verdict, risk, geometry.list_cells(after.opened ^ before.opened)))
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


def _judge(cells: Cells, known: Knowledge, budget: Budget) -> tuple[Verdict, float | None]:
    try:
        for technique in (known.use_singles, known.use_pairs):
            if cells & ~known.safe:
                technique(budget)
        uncertain = chances(known, budget) if cells & ~known.safe else []
    except OutOfWork:
        uncertain = None
    if not cells & ~known.safe:
        return "proven", 0.0
    if cells & known.mines:
        return "avoidable-guess", 1.0
    if uncertain is None:
        return "unknown", None
    risk = max(chance.risk for chance in uncertain if chance.cells & cells)
    return "avoidable-guess" if known.safe else "forced-guess", risk


def _turning_point(board: Board, grids: list[Grid], budget: Budget) -> TurningPoint:
    before = grids[-2]
    if board.start and board.start_bit & before.closed:
        hint: Hint | None = Hint(board.start, True, 0.0, [])
    else:
        # Its own share of the work, so that one hard position cannot leave every move unjudged.
        with budget.share(3) as share:
            hint = analyse(before, board.layout.mine_count, share).hint
    return TurningPoint(len(grids) - 2, before.rows, hint)
