"""A chain is a list of deductions, each of which needs only what those before it give."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import TypeAlias

from fairmines.coach.knowledge import Knowledge
from fairmines.coach.proofs.deductions import Deduction, Run, next_round
from fairmines.engine.budget import Budget, OutOfWork
from fairmines.engine.frontier_sweep import Decided
from fairmines.engine.geometry import CellMask

Chain: TypeAlias = list[Deduction]
# Each round holds all that `next_round` found, after the rounds before it.
Rounds: TypeAlias = list[list[Deduction]]

# With the conclusion, five pages: more than that are not read.
_MOST_TOLD_APART = 4


def given_by(chain: Chain) -> CellMask:
    given = 0
    for deduction in chain:
        given |= deduction.safe | deduction.mines
    return given


def support(rounds: Rounds, needs: CellMask, budget: Budget) -> Chain:
    """Deductions, in order, that give `needs`. Each cell comes from the first round to give it."""
    chosen = []
    earlier = [0]
    for found in rounds:
        # Here and below, a step for each look at a deduction's cells.
        budget.spend(len(found))
        earlier.append(earlier[-1] | given_by(found))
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


def tidy(
    reader: Knowledge, chain: Chain, suffices: Callable[[CellMask], bool], budget: Budget
) -> Chain:
    """Only the deductions needed, each told as simply as those before it allow.

    Pairs of one round are found side by side but read in turn, and one may leave the next with a
    number that is already complete.
    """
    chain = _prune(chain, suffices, budget)
    if not any(deduction.technique == "pair" for deduction in chain[1:]):
        return chain
    simpler: Chain = []
    for deduction, (_, known) in zip(chain, retell(reader, chain), strict=True):
        singles = _singles_for(deduction, known, budget) if deduction.technique == "pair" else []
        if singles:
            simpler += [each._replace(needs=each.needs & ~reader.safe) for each in singles]
        else:
            simpler.append(deduction)
    return chain if simpler == chain else tidy(reader, simpler, suffices, budget)


def _singles_for(pair: Deduction, known: Knowledge, budget: Budget) -> Chain:
    """If one of the pair's numbers decides its cells alone, the other then does too."""
    known, numbers = known.given(), sum(1 << index for index in pair.clues)
    singles = []
    while pair.gives & known.undecided:
        single = next_round(known, budget, numbers)[0]
        if single.technique != "single":
            return []
        singles.append(single)
        known.learn(Decided(single.safe, single.mines))
    return singles


def _prune(chain: Chain, suffices: Callable[[CellMask], bool], budget: Budget) -> Chain:
    """Leaves out every deduction that neither a later one nor the conclusion needs."""
    with suppress(OutOfWork):
        for position in reversed(range(len(chain))):
            # One pass over the chain. `suffices` charges for itself.
            budget.spend(5 + len(chain))
            given = given_by(chain[:position])
            for later in chain[position + 1 :]:
                if later.needs & given != later.needs:
                    break
                given |= later.safe | later.mines
            else:
                if suffices(given):
                    chain = chain[:position] + chain[position + 1 :]
    return chain


def condense(
    reader: Knowledge, chain: Chain, suffices: Callable[[CellMask], bool], budget: Budget
) -> Chain:
    """A long tidy chain in few steps: one for the flags, and one for the rest if need be."""
    if len(chain) <= _MOST_TOLD_APART:
        return chain
    flagged: Chain = []
    rest: Chain = []
    flags, confirmed = reader.grid.flags, 0
    for deduction in chain:
        if deduction.safe or deduction.mines & ~flags or deduction.needs & ~confirmed:
            rest.append(deduction)
        else:
            flagged.append(deduction)
            confirmed |= deduction.mines
    if flagged:
        shorter = tidy(reader, [_as_one(flagged), *rest], suffices, budget)
        if len(shorter) <= _MOST_TOLD_APART:
            return shorter
        with suppress(OutOfWork):
            # The flags keep a step of their own only if the conclusion needs it.
            if not suffices(given_by(rest)):
                return [_as_one(flagged), _as_one(rest)]
    return [_as_one(chain)]


def _as_one(chain: Chain) -> Deduction:
    if len(chain) == 1:
        return chain[0]
    needs = safe = mines = 0
    for deduction in chain:
        needs |= deduction.needs & ~(safe | mines)
        safe |= deduction.safe
        mines |= deduction.mines
    clues = sorted({index for deduction in chain for index in deduction.clues})
    return Run("frontier", tuple(clues), needs, safe, mines)


def retell(known: Knowledge, chain: Chain) -> Iterator[tuple[Deduction, Knowledge]]:
    """Each deduction cut down to what is new, with what the reader knows before it."""
    for deduction in chain:
        safe, mines = deduction.safe & ~known.safe, deduction.mines & ~known.mines
        yield deduction._replace(safe=safe, mines=mines), known
        known = known.given(safe, mines)
