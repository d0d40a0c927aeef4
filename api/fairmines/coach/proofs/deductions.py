"""`single` and `pair` one use at a time, each with what it relies on."""

from collections.abc import Iterator
from typing import Literal, NamedTuple, TypeAlias

from fairmines.coach.knowledge import PAIRING_STEPS, Knowledge, deciding_pairs, single
from fairmines.engine.budget import Budget
from fairmines.engine.geometry import EVERYWHERE, CellMask

Technique: TypeAlias = Literal["single", "pair", "frontier", "count"]


class Deduction(NamedTuple):
    """Once the cells in `needs` are decided, the numbers at `clues` prove `safe` and `mines`.

    A pair's first clue is the one that misses more mines.
    """

    technique: Technique
    clues: tuple[int, ...]
    needs: CellMask
    safe: CellMask
    mines: CellMask

    @property
    def gives(self) -> CellMask:
        return self.safe | self.mines


class Run(Deduction):
    """Many singles and pairs told as one. It names all their numbers, so it is a `frontier`."""

    __slots__ = ()


def next_round(known: Knowledge, budget: Budget, among: CellMask = EVERYWHERE) -> list[Deduction]:
    """Every single that decides something new or, if there is none, every pair."""
    clues = known.clues(budget, among)
    # Any clue may become a deduction, which takes about 1.5 µs to make.
    budget.spend(8 * len(clues))
    blocks, closed = known.grid.geometry.blocks, known.grid.closed

    def deduce(
        technique: Technique, numbers: tuple[int, ...], free: CellMask, full: CellMask
    ) -> Deduction:
        """`free` is safe but for its known mines, and `full` is mines but for its known safe."""
        needs = free & known.mines | full & known.safe
        return Deduction(technique, numbers, needs, free & closed & ~needs, full & closed & ~needs)

    def singles() -> Iterator[Deduction]:
        for index, clue in clues.items():
            if decided := single(clue):
                free = blocks[index] if decided.safe else 0
                yield deduce("single", (index,), free, blocks[index] ^ free)

    def pairs() -> Iterator[Deduction]:
        budget.spend(PAIRING_STEPS * len(clues))
        for more, fewer, _ in deciding_pairs(clues, known.grid.geometry.stride):
            shared = blocks[more] & blocks[fewer]
            yield deduce("pair", (more, fewer), blocks[fewer] ^ shared, blocks[more] ^ shared)

    return list(singles()) or list(pairs())
