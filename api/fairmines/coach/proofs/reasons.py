"""Finds the reason to give for a deduction. `wording` puts it into sentences."""

from dataclasses import dataclass
from typing import Literal, TypeAlias, TypedDict

from fairmines.coach.knowledge import Knowledge
from fairmines.coach.proofs.by_contradiction import find_fault, hub_of, total_fault
from fairmines.coach.proofs.deductions import Deduction, Run
from fairmines.coach.proofs.patterns import pattern_of
from fairmines.engine.geometry import CellMask, Geometry

# Each is the id of a message in locales/*/reasons.ftl, and has a row in docs/coach.md.
Kind: TypeAlias = Literal[
    "empty",
    "satisfied",
    "full",
    "full-after-safe",
    "pair-safe",
    "pair-mines",
    "pair-both",
    "twins-safe",
    "twins-mines",
    "twins-both",
    "run",
    "run-of-flags",
    "hub",
    "chain-clash",
    "chain-too-many",
    "chain-too-few",
    "no-fit",
    "count-all-found",
    "count-all-mines",
    "count-used-up",
    "count-overflow",
    "count-too-many",
    "count-too-few",
    "count-no-fit",
]


class Counts(TypedDict, total=False):
    """The figures in a reason's sentences. docs/coach.md tells which each kind has."""

    safe: int
    mines: int
    number: int
    needs: int
    other: int
    other_needs: int
    first: int
    clues: int
    counter: int
    found: int
    unproven: int
    left: int
    room: int


@dataclass(slots=True, frozen=True)
class BeyondCut:
    """How many cells beyond a cut a step shows to be safe, and how many to be mines."""

    safe: int
    mines: int


@dataclass(slots=True)
class Reason:
    """All that a step's text says. A `disguised` pattern shows once known mines are taken off.

    `beyond_cut` is null unless the step's numbers touch cells beyond a cut. `counts` include those.
    """

    kind: Kind
    counts: Counts
    pattern: str | None = None
    disguised: bool = False
    beyond_cut: BeyondCut | None = None


def reason_for(deduction: Deduction, known: Knowledge, right_flags: CellMask = 0) -> Reason:
    """`known` is what earlier steps have shown. `right_flags` are on mines, shown or not."""
    if isinstance(deduction, Run):
        reason = _run(deduction, known)
    elif deduction.technique == "count":
        reason = _count(deduction, known, right_flags)
    else:
        find = {"single": _single, "pair": _pair, "frontier": _frontier}
        reason = find[deduction.technique](deduction, known)
    reason.beyond_cut = _beyond_cut(deduction, known.grid.geometry)
    return reason


def _beyond_cut(deduction: Deduction, geometry: Geometry) -> BeyondCut | None:
    unseen = geometry.beyond_cut
    if not any(geometry.blocks[index] & unseen for index in deduction.clues):
        return None
    return BeyondCut((deduction.safe & unseen).bit_count(), (deduction.mines & unseen).bit_count())


def _single(deduction: Deduction, known: Knowledge) -> Reason:
    (index,) = deduction.clues
    number, safe = known.grid.number_at(index), deduction.safe.bit_count()
    if deduction.mines:
        ruled_out = (known.grid.geometry.blocks[index] & known.safe).bit_count()
        if ruled_out:
            return Reason("full-after-safe", {"number": number, "safe": ruled_out})
        return Reason("full", {"number": number})
    if number == 0:
        return Reason("empty", {"safe": safe})
    return Reason("satisfied", {"number": number, "safe": safe})


def _pair(deduction: Deduction, known: Knowledge) -> Reason:
    number, other = (known.grid.number_at(index) for index in deduction.clues)
    needs, other_needs = (known.clue_at(index)[1] for index in deduction.clues)
    twins = number == other
    counts: Counts = {"number": number, "needs": needs, "found": number - needs}
    if not twins:
        counts["other"] = other
    if deduction.safe:
        counts["safe"] = deduction.safe.bit_count()
    kind: Kind = "twins-safe" if twins else "pair-safe"
    if deduction.mines:
        counts |= {"other_needs": other_needs, "mines": deduction.mines.bit_count()}
        if deduction.safe:
            kind = "twins-both" if twins else "pair-both"
        else:
            kind = "twins-mines" if twins else "pair-mines"
    pattern = pattern_of(deduction.clues, known)
    return Reason(kind, counts, *pattern) if pattern else Reason(kind, counts)


def _run(run: Run, known: Knowledge) -> Reason:
    mines = run.mines.bit_count()
    if run.safe or run.mines & ~known.grid.flags:
        return Reason("run", {"mines": mines, "safe": run.safe.bit_count()})
    return Reason("run-of-flags", {"mines": mines})


def _frontier(deduction: Deduction, known: Knowledge) -> Reason:
    shown = known.grid.number_at
    if (hub := hub_of(deduction, known)) is not None:
        return Reason("hub", {"number": shown(hub), "needs": known.clue_at(hub)[1]})
    counts: Counts = {"mines": deduction.mines.bit_count()}
    fault = find_fault(deduction, known)
    if fault and fault.path:
        counts |= {"first": shown(fault.path[0]), "number": shown(fault.victim)}
        if fault.rival is not None:
            return Reason("chain-clash", counts | {"other": shown(fault.rival)})
        return Reason("chain-too-many" if fault.too_many else "chain-too-few", counts)
    return Reason("no-fit", counts | {"clues": len(deduction.clues)})


def _count(deduction: Deduction, known: Knowledge, right_flags: CellMask) -> Reason:
    """The figures start from the player's counter: left = counter + unproven − found."""
    flags, placed = known.grid.flags, known.mines | right_flags
    left = known.total - placed.bit_count()
    counts: Counts = {
        "counter": known.total - flags.bit_count(),
        "found": (placed & ~flags).bit_count(),
        "unproven": (flags & ~placed).bit_count(),
        "left": left,
    }
    if not left:
        return Reason("count-all-found", counts)
    if not deduction.clues:
        return Reason("count-all-mines", counts)

    counts["clues"] = len(deduction.clues)
    in_sight = known.grid.geometry.spread(sum(1 << index for index in deduction.clues))
    if not deduction.gives & in_sight:
        if deduction.safe:
            return Reason("count-used-up", counts)
        room = left - (deduction.mines & ~placed).bit_count()
        return Reason("count-overflow", counts | {"room": room})
    counts["mines"] = deduction.mines.bit_count()
    return Reason(total_fault(deduction, known) or "count-no-fit", counts)
