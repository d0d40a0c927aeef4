"""The daily helpers. They choose from the grid alone; the board only applies the move."""

from typing import NamedTuple

from fairmines.coach.knowledge import Knowledge
from fairmines.coach.proofs import Proof, prove
from fairmines.coach.wording import ENGLISH, Step, proof_to_steps
from fairmines.engine.board import Board
from fairmines.engine.budget import Budget, OutOfWork
from fairmines.engine.cell import Cell
from fairmines.engine.errors import GameOver, NoCertainCell
from fairmines.engine.frontier_sweep import Decided
from fairmines.engine.grid import Grid
from fairmines.engine.rules import Move, play, status_of


class Help(NamedTuple):
    """`steps` prove `cell`, and `grid` is the position after the `applied` moves."""

    cell: Cell
    steps: list[Step]
    grid: Grid
    applied: int


def reveal_safe(board: Board, grid: Grid, budget: Budget, lang: str = ENGLISH) -> Help:
    """Opens the start if it is closed, else a provably safe cell, taking a flag off if need be."""
    _require_playing(board, grid)
    known = Knowledge(grid, board.layout.mine_count, safe=board.start_bit)
    proof = _prove_any(known, Decided(grid.closed, 0), "closed cell is certainly safe", budget)
    moves = [Move("open", *proof.cell)]
    if grid.flags & grid.geometry.bit(*proof.cell):
        moves.insert(0, Move("clear", *proof.cell))
    return Help(proof.cell, proof_to_steps(proof, lang), *play(board, grid, moves))


def flag_mine(board: Board, grid: Grid, budget: Budget, lang: str = ENGLISH) -> Help:
    """Flags an unflagged cell that is provably a mine."""
    _require_playing(board, grid)
    known, wanted = Knowledge(grid, board.layout.mine_count), Decided(0, grid.closed ^ grid.flags)
    proof = _prove_any(known, wanted, "unflagged cell is certainly a mine", budget)
    moves = [Move("flag", *proof.cell)]
    return Help(proof.cell, proof_to_steps(proof, lang), *play(board, grid, moves))


def _require_playing(board: Board, grid: Grid) -> None:
    if (status := status_of(board, grid)) != "playing":
        raise GameOver(f"This game is already {status}. Helpers work on a game in progress.")


def _prove_any(known: Knowledge, wanted: Decided, claim: str, budget: Budget) -> Proof:
    """The simplest proof of any wanted cell. What is `known` to be safe needs none."""
    given = known.safe
    try:
        if found := known.search(wanted, budget).cells:
            return prove(known.grid, known.mine_count, found, budget, given=given)
    except OutOfWork:
        raise NoCertainCell(f"Within the work limit, no {claim}. Open more cells first.") from None
    raise NoCertainCell(f"No {claim}. Open more cells first.")
