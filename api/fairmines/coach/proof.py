"""Builds the simplest proof of a cell, with no step that it does not need."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from fairmines.coach.deductions import Deduction, Technique, next_round
from fairmines.coach.knowledge import Knowledge
from fairmines.coach.narrowing import narrow
from fairmines.coach.patterns import pattern_of
from fairmines.coach.words import explain
from fairmines.engine.budget import Budget, OutOfWork
from fairmines.engine.geometry import Cell, Cells, first, indices
from fairmines.engine.grid import Grid
from fairmines.engine.sweep import Decided

_CANDIDATES_COMPARED = 24


@dataclass(slots=True)
class Step:
    """Follows from its `clues` and the steps before it. `count` may also use the mine total."""

    technique: Technique
    clues: list[Cell]
    safe: list[Cell]
    mines: list[Cell]
    text: str


class Proof(NamedTuple):
    cell: Cell
    steps: list[Step]


def prove(grid: Grid, mine_count: int, provable: Cells, budget: Budget) -> Proof:
    """A proof of whichever of these certain cells is simplest to prove."""
    known = Knowledge(grid, mine_count)
    rounds: list[list[Deduction]] = []
    while found := next_round(known, budget):
        if endings := [deduction for deduction in found if deduction.gives & provable]:
            chain = _shortest(grid, mine_count, rounds, endings, provable, budget)
            break
        rounds.append(found)
        for deduction in found:
            known.learn(Decided(deduction.safe, deduction.mines))
    else:
        chain = _by_sweep(known, rounds, provable, budget)
    proven = chain[-1].gives & provable
    cell = grid.geometry.first_cell(proven & ~grid.flags or proven)
    return Proof(cell, [_step(*told) for told in _retell(grid, mine_count, chain)])


def _shortest(
    grid: Grid,
    mine_count: int,
    rounds: list[list[Deduction]],
    endings: list[Deduction],
    provable: Cells,
    budget: Budget,
) -> list[Deduction]:
    def chain_for(ending: Deduction) -> list[Deduction]:
        support = _support(rounds, ending.needs, budget)
        return [*_prune(support, lambda given: not ending.needs & ~given, budget), ending]

    def plainness(chain: list[Deduction]) -> tuple[int, int, bool, int]:
        """Short first. Then a well-known pattern, an unflagged cell, and few cells to look at."""
        pairs = [told for told in _retell(grid, mine_count, chain) if told[0].technique == "pair"]
        named = max((len(pattern_of(*told) or "") for told in pairs), default=0)
        flagged = not chain[-1].gives & provable & ~grid.flags
        return len(chain), -named, flagged, chain[-1].needs.bit_count()

    endings.sort(key=lambda ending: ending.needs.bit_count())
    return min(map(chain_for, endings[:_CANDIDATES_COMPARED]), key=plainness)


def _by_sweep(
    known: Knowledge, rounds: list[list[Deduction]], provable: Cells, budget: Budget
) -> list[Deduction]:
    grid = known.grid
    argument = narrow(known, provable, budget)
    in_sight = grid.geometry.spread(argument.numbers)
    counts = argument.technique == "count"
    verdicts: dict[tuple[int, ...], bool] = {}

    def knowing(given: Cells) -> Knowledge:
        return Knowledge(grid, known.mine_count, known.safe & given, known.mines & given)

    def holds(given: Cells) -> bool:
        # Out of the numbers' sight, all that matters is how many cells are known.
        key = given & in_sight, (known.safe & given).bit_count(), given.bit_count()
        if key not in verdicts:
            verdicts[key] = argument.holds(knowing(given), budget)
        return verdicts[key]

    relevant = (known.safe | known.mines) & (-1 if counts else in_sight)
    support = _prune(_support(rounds, relevant, budget), holds, budget)
    # Cells that no number touches are alike to `count`, so it decides them all at once.
    target = argument.target
    if not target & in_sight:
        target = knowing(_given_by(support)).undecided & ~in_sight
    is_safe = first(target) & argument.consequences(knowing(_given_by(support)), budget).safe
    safe, mines = (target, 0) if is_safe else (0, target)
    clues = tuple(indices(argument.numbers))
    return [*support, Deduction(argument.technique, clues, 0, safe, mines)]


def _support(rounds: list[list[Deduction]], needs: Cells, budget: Budget) -> list[Deduction]:
    """Deductions, in order, that give `needs`. Each cell comes from the first round to give it."""
    chosen = []
    earlier = [0]
    for found in rounds:
        budget.spend(len(found))
        earlier.append(earlier[-1] | _given_by(found))
    for found, before in zip(rounds[::-1], earlier[-2::-1], strict=True):
        wanted = needs & ~before
        while useful := [deduction for deduction in found if deduction.gives & wanted]:
            budget.spend(len(found) + 2 * len(useful))
            best = max(useful, key=lambda d: ((d.gives & wanted).bit_count(), -d.needs.bit_count()))
            chosen.append(best)
            wanted &= ~best.gives
            needs |= best.needs
            found = useful
        needs &= before
    return chosen[::-1]


def _given_by(chain: list[Deduction]) -> Cells:
    given = 0
    for deduction in chain:
        given |= deduction.safe | deduction.mines
    return given


def _prune(
    chain: list[Deduction], suffices: Callable[[Cells], bool], budget: Budget
) -> list[Deduction]:
    """Leaves out every deduction that neither a later one nor the conclusion needs."""
    with suppress(OutOfWork):
        for position in reversed(range(len(chain))):
            budget.spend(5 + len(chain))
            given = _given_by(chain[:position])
            for later in chain[position + 1 :]:
                if later.needs & given != later.needs:
                    break
                given |= later.safe | later.mines
            else:
                if suffices(given):
                    chain = chain[:position] + chain[position + 1 :]
    return chain


def _retell(
    grid: Grid, mine_count: int, chain: list[Deduction]
) -> Iterator[tuple[Deduction, Knowledge]]:
    """Each deduction cut down to what is new, with what the reader knows before it."""
    safe = mines = 0
    for deduction in chain:
        new = deduction._replace(safe=deduction.safe & ~safe, mines=deduction.mines & ~mines)
        yield new, Knowledge(grid, mine_count, safe, mines)
        safe |= deduction.safe
        mines |= deduction.mines


def _step(deduction: Deduction, known: Knowledge) -> Step:
    geometry = known.grid.geometry
    return Step(
        deduction.technique,
        [geometry.cell_at(index) for index in deduction.clues],
        geometry.list_cells(deduction.safe),
        geometry.list_cells(deduction.mines),
        explain(deduction, known),
    )
