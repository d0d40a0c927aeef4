"""Chords that the player could have known to be safe, and that would have saved clicks."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import reduce
from operator import or_
from typing import NamedTuple

from fairmines.coach.knowledge import Knowledge
from fairmines.coach.review.turns import Turn, promised_safe
from fairmines.engine.board import Board
from fairmines.engine.budget import Budget, OutOfWork
from fairmines.engine.cell import Cell
from fairmines.engine.geometry import CellMask, indices
from fairmines.engine.grid import Grid
from fairmines.engine.layout import Layout
from fairmines.engine.rules import Move, play


@dataclass(slots=True)
class MissedChord:
    """Before move `index`, the mines around `cell` were certain.

    Setting `flags` and chording there does the work of the moves at `replaces`, in `saves` fewer
    clicks. Those moves opened the cells around it, or set the same flags later.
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
    """The largest saving first, and fewer if the work runs out.

    No two replace the same move, so they can be played each alone or all together.
    """
    missed: list[MissedChord] = []
    if not board.rules.chording:
        return missed
    replaced: set[int] = set()
    certain_mines = _CertainMines(board, turns)
    with suppress(OutOfWork):
        budget.spend(30 * len(turns))
        risky_turns = _up_to_last_risky_chord(board.layout, turns)
        for saving in sorted(_savings(board.layout, turns), key=_most_saved_first):
            if not replaced.isdisjoint(saving.opens):
                continue
            mines = board.layout.geometry.blocks[saving.number] & board.layout.mines
            if not certain_mines.has_all(mines, saving.opens[0], budget):
                continue
            budget.spend((len(turns) - saving.opens[0]) // 4)
            chord = _spelt_out(saving, turns)
            if (
                replaced.isdisjoint(chord.replaces)
                and not _sets_off_a_mine(board, risky_turns, [chord], budget)
                and not _sets_off_a_mine(board, risky_turns, [*missed, chord], budget)
            ):
                missed.append(chord)
                replaced.update(chord.replaces)
    return missed


def _most_saved_first(saving: _Saving) -> tuple[int, int]:
    return -saving.saves, saving.opens[0]


def _savings(layout: Layout, turns: list[Turn]) -> Iterator[_Saving]:
    """Each chord that would have paid in place of a move, whether or not it could be known."""
    blocks = layout.geometry.blocks
    # By open number, the later moves that uncovered nothing but its neighbours.
    opens_around: dict[int, list[int]] = {}
    # The cells whose next mark is a flag. A `clear` that did nothing counts as a mark too,
    # since it would take off a flag that was set sooner.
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
                extra_flags = (flags & ~flagged_later).bit_count()
                saves = len(opens) - extra_flags - 1
                if saves > 0:
                    yield _Saving(saves, number, opens, flags)
        elif turn.is_mark:
            flagged_later &= ~turn.cell
            if turn.action == "flag":
                flagged_later |= turn.cell


def _spelt_out(saving: _Saving, turns: list[Turn]) -> MissedChord:
    """It also replaces the moves that set its flags later."""
    saves, number, opens, flags = saving
    index, replaces, unmarked = opens[0], opens.copy(), flags
    for later, turn in enumerate(turns[index:], index):
        if turn.cell & unmarked and turn.is_mark:
            unmarked ^= turn.cell
            if turn.action == "flag":
                replaces.append(later)
    geometry = turns[index].before.geometry
    cell = geometry.cell_at(number)
    return MissedChord(index, cell, saves, geometry.list_cells(flags), sorted(replaces))


class _CertainMines:
    """What was certain before which move. A mine that was once certain stays so."""

    def __init__(self, board: Board, turns: list[Turn]) -> None:
        self._board, self._turns = board, turns
        # By the index of a move, the mines that have been proved from the grid before it.
        self._proved_at: dict[int, CellMask] = {}
        # The same for the moves where every technique was tried, so that no other was certain.
        self._all_certain_at: dict[int, CellMask] = {}

    def has_all(self, mines: CellMask, index: int, budget: Budget) -> bool:
        budget.spend(len(self._proved_at))
        earlier = reduce(or_, (found for at, found in self._proved_at.items() if at <= index), 0)
        if not mines & ~earlier:
            return True
        if any(at >= index and mines & ~found for at, found in self._all_certain_at.items()):
            return False
        grid, total = self._turns[index].before, self._board.layout.mine_count
        known = Knowledge(grid, total, promised_safe(self._board), earlier)
        if _has_safe_twin(mines & ~earlier, known.undecided & self._board.layout.safe, grid):
            return False
        for technique in (known.use_singles, known.use_pairs, known.use_count):
            technique(budget)
            self._proved_at[index] = known.mines
            if not mines & ~known.mines:
                return True
        self._all_certain_at[index] = known.mines
        return False


def _has_safe_twin(mines: CellMask, safe: CellMask, grid: Grid) -> bool:
    """Whether a mine touches just the same numbers as a safe cell, and so could be there."""
    blocks, spread = grid.geometry.blocks, grid.geometry.spread
    seen_by = {blocks[mine] & grid.opened for mine in indices(mines)}
    nearby = safe & spread(spread(mines))
    return any(blocks[cell] & grid.opened in seen_by for cell in indices(nearby))


def _up_to_last_risky_chord(layout: Layout, turns: list[Turn]) -> list[Turn]:
    """A risky chord is one that did nothing, on a cell beside a wrong flag.

    With other flags set sooner it might have worked, and opened a mine. No other move can go wrong
    because of a missed chord, so most games need no replay at all.
    """
    for index, turn in reversed(list(enumerate(turns))):
        wrong_flags = turn.before.flags & layout.safe
        is_dead_chord = turn.action == "chord" and not turn.had_effect
        if is_dead_chord and layout.geometry.spread(turn.cell) & wrong_flags:
            return turns[: index + 1]
    return []


def _sets_off_a_mine(
    board: Board, turns: list[Turn], chords: list[MissedChord], budget: Budget
) -> bool:
    """Whether these turns would lose, with the chords played in place of the moves they replace."""
    first = min(chord.index for chord in chords)
    if first >= len(turns):
        return False
    geometry = board.layout.geometry
    budget.spend((len(turns) - first) * (20 + geometry.span // 50))
    chord_at = {chord.index: chord for chord in chords}
    replaced = {index for chord in chords for index in chord.replaces}
    moves = []
    for index, turn in enumerate(turns[first:], first):
        if chord := chord_at.get(index):
            moves += [Move("flag", *cell) for cell in chord.flags]
            moves.append(Move("chord", *chord.cell))
        elif index not in replaced:
            moves.append(Move(turn.action, *geometry.first_cell(turn.cell)))
    grid, _ = play(board, turns[first].before, moves)
    return bool(grid.exploded)
