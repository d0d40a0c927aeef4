"""A finished game, played through once for every part of its review."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from fairmines.engine.board import Board
from fairmines.engine.errors import GameNotOver
from fairmines.engine.geometry import CellMask
from fairmines.engine.grid import Grid
from fairmines.engine.layout import Layout
from fairmines.engine.rules import (
    Action,
    MoveLike,
    apply_move,
    cells_to_uncover,
    check_moves,
    status_of,
)


@dataclass(slots=True)
class Turn:
    """`targets` are the cells that the move uncovered itself. `opened` has its cascade too."""

    action: Action
    cell: CellMask
    before: Grid
    after: Grid
    targets: CellMask
    opened: CellMask
    had_effect: bool

    @property
    def is_mark(self) -> bool:
        return self.action in ("flag", "question", "clear")


def turns_of(board: Board, moves: Sequence[MoveLike]) -> list[Turn]:
    """Up to the move that ends the game."""
    check_moves(board, moves)
    geometry = board.layout.geometry
    grid, turns = Grid(geometry), []
    for move in moves:
        before, grid = grid, apply_move(board, grid, move)
        cell, opened = geometry.bit(move.x, move.y), grid.opened ^ before.opened
        targets = cells_to_uncover(before, move)
        had_effect = bool(targets) or grid != before
        turns.append(Turn(move.action, cell, before, grid, targets, opened, had_effect))
        if status_of(board, grid) != "playing":
            return turns
    raise GameNotOver(
        "These moves neither win nor lose. Send a whole finished game, first click included."
    )


def bbbv_after_each(layout: Layout, turns: list[Turn]) -> Iterator[int]:
    """`Layout.bbbv_cleared` after each turn, with the openings found only once."""
    lone, openings, cleared = layout.lone_numbers, list(layout.openings()), 0
    for turn in turns:
        cleared += (turn.opened & lone).bit_count()
        if turn.opened & layout.zeros:
            closed = turn.after.closed
            cleared += sum(not zeros & closed for zeros in openings if zeros & turn.opened)
        yield cleared


def promised_safe(board: Board) -> CellMask:
    """A start that is a 0 vouches for its neighbours. One from a file may be any safe cell."""
    layout = board.layout
    return board.start_bit | layout.geometry.spread(board.start_bit & layout.zeros)
