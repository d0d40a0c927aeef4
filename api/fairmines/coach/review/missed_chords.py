"""Chords that the player could have known to be safe, and that would have saved clicks."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from fairmines.coach.knowledge import Knowledge
from fairmines.coach.review.turns import Turn, promised_safe
from fairmines.engine.board import Board
from fairmines.engine.budget import Budget, OutOfWork
from fairmines.engine.cell import Cell
from fairmines.engine.geometry import CellMask, indices
from fairmines.engine.layout import Layout

_MOST = 3


@dataclass(slots=True)
class MissedChord:
    """Before move `index`, the mines around `cell` were certain.

    Setting `flags` and chording there does the work of the moves at `replaces`, in `saves` fewer
    clicks.
    """

    index: int
    cell: Cell
    saves: int
    flags: list[Cell]
    replaces: list[int]


class _Saving(NamedTuple):
    """A chord on the bit `number` that would replace `opens`. A game has hundreds of these."""

    saves: int
    number: int
    opens: list[int]
    flags: CellMask


def missed_chords_of(board: Board, turns: list[Turn], budget: Budget) -> list[MissedChord]:
    """Those that save most, of which no two replace the same move. Fewer if the work runs out."""
    missed: list[MissedChord] = []
    if not board.rules.chording:
        return missed
    replaced: set[int] = set()
    with suppress(OutOfWork):
        budget.spend(30 * len(turns))
        for saving in sorted(_savings(board.layout, turns), key=_most_saved_first):
            if not replaced.isdisjoint(saving.opens):
                continue
            chord = _spelt_out(saving, turns)
            if replaced.isdisjoint(chord.replaces) and _was_certain(board, turns, chord, budget):
                missed.append(chord)
                replaced.update(chord.replaces)
                if len(missed) == _MOST:
                    break
    return missed


def _most_saved_first(saving: _Saving) -> tuple[int, int]:
    return -saving.saves, saving.opens[0]


def _savings(layout: Layout, turns: list[Turn]) -> Iterator[_Saving]:
    """Each chord that would have paid in place of a move, whether or not it could be known."""
    blocks = layout.geometry.blocks
    # By open number, the later moves that uncovered nothing but its neighbours.
    opens_around: dict[int, list[int]] = {}
    # The cells whose next mark is a flag.
    flagged_later: CellMask = 0
    for index, turn in reversed(list(enumerate(turns))):
        if turn.targets and not turn.after.exploded:
            # The open numbers that border every cell that the move uncovered.
            numbers = turn.before.opened
            for target in indices(turn.targets):
                numbers &= blocks[target]
            wrong_flags = turn.before.flags & layout.safe
            unflagged = layout.mines & ~turn.before.flags
            for number in indices(numbers):
                opens = opens_around[number] = [index, *opens_around.get(number, [])]
                if len(opens) < 2 or blocks[number] & wrong_flags:
                    continue
                flags = blocks[number] & unflagged
                if (saves := len(opens) - (flags & ~flagged_later).bit_count() - 1) > 0:
                    yield _Saving(saves, number, opens, flags)
        elif turn.had_effect:
            flagged_later &= ~turn.cell
            if turn.action == "flag":
                flagged_later |= turn.cell


def _spelt_out(saving: _Saving, turns: list[Turn]) -> MissedChord:
    """It also replaces the moves that set its flags later."""
    saves, number, opens, flags = saving
    index, replaces, unmarked = opens[0], opens.copy(), flags
    for later, turn in enumerate(turns[index:], index):
        if turn.cell & unmarked and turn.had_effect:
            unmarked ^= turn.cell
            if turn.action == "flag":
                replaces.append(later)
    geometry = turns[index].before.geometry
    cell = geometry.cell_at(number)
    return MissedChord(index, cell, saves, geometry.list_cells(flags), sorted(replaces))


def _was_certain(board: Board, turns: list[Turn], chord: MissedChord, budget: Budget) -> bool:
    layout = board.layout
    mines = layout.geometry.spread(layout.geometry.bit(*chord.cell)) & layout.mines
    known = Knowledge(turns[chord.index].before, layout.mine_count, promised_safe(board))
    for technique in (known.use_singles, known.use_pairs, known.use_count):
        technique(budget)
        if not mines & ~known.mines:
            return True
    return False
