"""Par: the fewest clicks that we can find to clear a board, knowing its mines.

A way to clear a board is a set of numbers to chord. `plans` counts and plays such a set,
`candidates` drops the numbers that no best set needs, and `search` looks for a good one.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from fairmines.coach.par.plans import moves_for
from fairmines.coach.par.search import best_chords
from fairmines.engine.board import Board
from fairmines.engine.budget import Budget
from fairmines.engine.rules import Action


# It unpacks like a `Move`, which as a named tuple would be written to JSON as a list.
@dataclass(slots=True)
class ParMove:
    action: Action
    x: int
    y: int

    def __iter__(self) -> Iterator[Action | int]:
        return iter((self.action, self.x, self.y))


@dataclass(slots=True)
class Par:
    """`moves` win from all closed in `clicks` clicks. A player may still find fewer."""

    clicks: int
    moves: list[ParMove]


def par_of(board: Board, budget: Budget) -> Par:
    """The same layout always gives the same par. Without chording it is the 3BV."""
    chords = best_chords(board.layout, budget) if board.rules.chording else 0
    budget.spend(30 * board.layout.geometry.area)
    moves = [ParMove(*move) for move in moves_for(board.layout, chords)]
    return Par(len(moves), moves)
