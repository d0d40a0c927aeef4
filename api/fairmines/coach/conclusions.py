"""The short answer to a stuck player's question: is there a safe move, or must I guess?"""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Literal, TypeAlias

from fairmines.coach.knowledge import Knowledge
from fairmines.coach.wording import say_conclusion
from fairmines.engine.budget import Budget, OutOfWork
from fairmines.engine.cell import Cell
from fairmines.engine.errors import ImpossiblePosition
from fairmines.engine.geometry import CellMask, indices

# Each has a message, `conclusion-<kind>`, in locales/*/reasons.ftl.
ConclusionKind: TypeAlias = Literal[
    "safe", "coin-flip", "guess", "needs-total", "needs-rest", "only-mines", "unknown"
]


@dataclass(slots=True)
class Conclusion:
    """Whether there is a safe move. `text` says it in a sentence or two.

    `safe`: there is one, and `cells` has the hint. In all the other kinds no cell is proven safe.
    `coin-flip`: the two `cells` hold one mine, and nothing could ever tell which has it.
    `guess`: the total is known, so the next move is a guess. `needs-total`: the total may still
    settle a cell. `needs-rest`: so may the cells beyond a cut. `only-mines`: every closed cell is a
    mine. `unknown`: the work limit was reached.
    """

    kind: ConclusionKind
    cells: list[Cell]
    text: str


def conclude(
    known: Knowledge, safe_cell: Cell | None, is_exact: bool, budget: Budget, lang: str
) -> Conclusion:
    """If `is_exact`, `known` has every certain cell."""
    geometry = known.grid.geometry
    kind: ConclusionKind
    cells = []
    if safe_cell:
        kind, cells = "safe", [safe_cell]
    elif not is_exact:
        kind = "unknown"
    elif pair := _true_coin_flip(known, budget):
        kind, cells = "coin-flip", geometry.list_cells(pair)
    elif geometry.beyond_cut:
        kind = "needs-rest"
    elif not known.undecided:
        kind = "only-mines"
    else:
        kind = "needs-total" if known.mine_count is None else "guess"
    return Conclusion(kind, cells, say_conclusion(kind, lang))


def _true_coin_flip(known: Knowledge, budget: Budget) -> CellMask:
    """Two cells that always hold one mine, and that no other cell could tell apart; or 0.

    Only a cell that touches one of them and not the other could tell, and a mine shows no number.
    """
    geometry = known.grid.geometry
    with suppress(OutOfWork):
        for pair in _lookalike_pairs(known, budget):
            one, other = indices(pair)
            touching_just_one = (geometry.blocks[one] ^ geometry.blocks[other]) & ~pair
            if pair & geometry.beyond_cut or touching_just_one & ~known.mines:
                continue
            both_safe, both_mines = known.given(safe=pair), known.given(mines=pair)
            if not _is_possible(both_safe, budget) and not _is_possible(both_mines, budget):
                return pair
    return 0


def _lookalike_pairs(known: Knowledge, budget: Budget) -> Iterator[CellMask]:
    """Two undecided cells that touch the same numbers, where no third cell does."""
    touching_no_number = known.undecided
    for region in known.regions(budget):
        touching_no_number ^= region.cells
        yield from (cells for cells, size, _ in region.groups if size == 2)
    if touching_no_number.bit_count() == 2:
        yield touching_no_number


def _is_possible(supposed: Knowledge, budget: Budget) -> bool:
    try:
        supposed.find_all(budget)
    except ImpossiblePosition:
        return False
    return True
