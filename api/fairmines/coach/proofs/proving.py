"""Builds the simplest proof of a cell, with no step that it does not need."""

from contextlib import suppress
from typing import NamedTuple

from fairmines.coach.choosing import choose, distance, prefer_unflagged
from fairmines.coach.knowledge import Knowledge
from fairmines.coach.proofs.chains import Chain, Rounds, condense, given_by, retell, support, tidy
from fairmines.coach.proofs.deductions import Deduction, next_round
from fairmines.coach.proofs.fewest_clues import Argument, fewest_clues
from fairmines.coach.proofs.patterns import longest_pattern
from fairmines.coach.proofs.reasons import Reason, reason_for
from fairmines.engine.budget import Budget, OutOfWork
from fairmines.engine.cell import Cell
from fairmines.engine.frontier_sweep import Decided
from fairmines.engine.geometry import EVERYWHERE, CellMask, Geometry, first, indices
from fairmines.engine.grid import Grid

_CANDIDATES_COMPARED = 24


class Proof(NamedTuple):
    """Each deduction follows from those before it, and the last one decides `cell`."""

    geometry: Geometry
    cell: Cell
    steps: list[tuple[Deduction, Reason]]


def prove(
    grid: Grid,
    mine_count: int | None,
    provable: CellMask,
    budget: Budget,
    *,
    near: Cell | None = None,
    given: CellMask = 0,
) -> Proof:
    """A proof of whichever of these certain cells is simplest to prove.

    The easiest technique comes first, then a cell with no flag, then the fewest steps to read,
    then the nearest cell. The cells of `given` are safe without a proof.
    """
    if provable & given:
        return Proof(grid.geometry, choose(grid, provable & given, near), [])
    reader = Knowledge(grid, mine_count, given)
    known = reader.given()
    rounds, endings = _rounds_until(known, provable, budget)
    if endings:
        chain = _shortest(reader, rounds, endings, provable, near, budget)
    else:
        chain = _by_sweep(reader, known, rounds, fewest_clues(known, provable, budget), budget)
        if near and provable.bit_count() > 1:
            with suppress(OutOfWork):
                argument = fewest_clues(known, provable, budget, near)
                rival = _by_sweep(reader, known, rounds, argument, budget)
                chain = min(chain, rival, key=lambda each: _effort(grid, each, provable, near))
    cell = choose(grid, chain[-1].gives & provable, near)
    right_flags = 0
    if chain[-1].technique == "count":
        right_flags = _right_flags(known, budget) & ~grid.geometry.bit(*cell)
    steps = [(new, reason_for(new, before, right_flags)) for new, before in retell(reader, chain)]
    return Proof(grid.geometry, cell, steps)


def _rounds_until(
    known: Knowledge, provable: CellMask, budget: Budget
) -> tuple[Rounds, list[Deduction]]:
    """The rounds before one that proves a cell, and that one's deductions that do, if any.

    A flagged cell is kept in reserve while the same technique may still prove another.
    """
    wanted, given = prefer_unflagged(known.grid, provable), known.safe
    rounds: Rounds = []
    reserve = None
    while found := next_round(known, budget):
        if reserve and found[0].technique not in {"single", *(r[0].technique for r in rounds)}:
            break
        if given:
            found = [deduction._replace(needs=deduction.needs & ~given) for deduction in found]
        if endings := [deduction for deduction in found if deduction.gives & provable]:
            if preferred := [ending for ending in endings if ending.gives & wanted]:
                return rounds, preferred
            reserve = reserve or (rounds[:], endings)
        rounds.append(found)
        for deduction in found:
            known.learn(Decided(deduction.safe, deduction.mines))
    return reserve or (rounds, [])


def _effort(grid: Grid, chain: Chain, provable: CellMask, near: Cell | None) -> tuple[int, int]:
    """The steps to read, which leaves out those that only confirm flags, and the way to go."""
    steps, seen = 1, grid.flags
    for deduction in chain[:-1]:
        if deduction.safe or deduction.mines & ~seen:
            steps += 1
        seen |= deduction.mines
    proven = prefer_unflagged(grid, chain[-1].gives & provable)
    return steps, distance(grid.geometry, proven, near) if near else 0


def _shortest(
    reader: Knowledge,
    rounds: Rounds,
    endings: list[Deduction],
    provable: CellMask,
    near: Cell | None,
    budget: Budget,
) -> Chain:
    grid = reader.grid

    def chain_for(ending: Deduction) -> Chain:
        chain = support(rounds, ending.needs, budget)
        return [*tidy(reader, chain, lambda given: not ending.needs & ~given, budget), ending]

    def plainness(chain: Chain) -> tuple[int, ...]:
        """Least effort first. Then a well-known pattern, and few cells to look at."""
        named = len(longest_pattern(chain, reader) or "")
        return (
            *_effort(grid, chain, provable, near),
            len(chain),
            -named,
            chain[-1].needs.bit_count(),
        )

    endings.sort(key=lambda d: ((d.needs & ~grid.flags).bit_count(), d.needs.bit_count()))
    best = min(map(chain_for, endings[:_CANDIDATES_COMPARED]), key=plainness)
    if near:
        with suppress(OutOfWork):
            for ending in endings[_CANDIDATES_COMPARED:]:
                away = _effort(grid, best, provable, near)[1]
                if _effort(grid, [ending], provable, near)[1] < away:
                    best = min(best, chain_for(ending), key=plainness)
    return best


def _by_sweep(
    reader: Knowledge, known: Knowledge, rounds: Rounds, argument: Argument, budget: Budget
) -> Chain:
    """The argument, after those singles and pairs of `rounds` that it cannot do without.

    Take this row, with 2 mines. The argument is that the second 1 and the total free the cells f:

        1 a b 1 c f f

    It was found knowing that a is a mine, but a reader starts with nothing. So each deduction that
    it could lean on is gathered: for `frontier` those in sight of its numbers, and for `count`
    all. Each is then left out in turn, and stays out if the argument holds without it. Here "the
    first 1 shows the mine at a" has to stay: without it, the other mine could be on an f.
    """
    in_sight = known.grid.geometry.spread(argument.numbers)
    verdicts: dict[tuple[int, ...], bool] = {}

    def knowing(given: CellMask) -> Knowledge:
        return reader.given(known.safe & given, known.mines & given)

    def holds(given: CellMask) -> bool:
        # Out of the numbers' sight, all that matters is how many cells are known.
        key = given & in_sight, (known.safe & given).bit_count(), given.bit_count()
        if key not in verdicts:
            verdicts[key] = argument.holds(knowing(given), budget)
        return verdicts[key]

    relevant = (known.safe | known.mines) & (
        EVERYWHERE if argument.technique == "count" else in_sight
    )
    chain = tidy(reader, support(rounds, relevant, budget), holds, budget)
    chain = condense(reader, chain, holds, budget)
    before = knowing(given_by(chain))
    # Cells that no number touches are alike to `count`, so it decides them all at once.
    target = argument.target if argument.target & in_sight else before.undecided & ~in_sight
    is_safe = first(target) & argument.consequences(before, budget).safe
    safe, mines = (target, 0) if is_safe else (0, target)
    clues = tuple(indices(argument.numbers))
    return [*chain, Deduction(argument.technique, clues, 0, safe, mines)]


def _right_flags(known: Knowledge, budget: Budget) -> CellMask:
    """The flags on certain mines. `known` is all that `single` and `pair` give."""
    if known.grid.flags & known.undecided:
        with suppress(OutOfWork):
            known.use_count(budget)
    return known.grid.flags & known.mines
