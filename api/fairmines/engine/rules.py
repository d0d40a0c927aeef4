"""What a move does: a pure function of the board and the player's grid."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple, Protocol, TypeAlias

from fairmines.engine.board import Board
from fairmines.engine.errors import BadGrid, GridMismatch, MoveNotAllowed
from fairmines.engine.geometry import CellMask
from fairmines.engine.grid import Grid

Action: TypeAlias = Literal["open", "chord", "flag", "question", "clear"]
Status: TypeAlias = Literal["playing", "won", "lost"]


class MoveLike(Protocol):
    @property
    def action(self) -> Action: ...
    @property
    def x(self) -> int: ...
    @property
    def y(self) -> int: ...


class Move(NamedTuple):
    action: Action
    x: int
    y: int


def checked_grid(board: Board, rows: Sequence[str] | None) -> Grid:
    """The player's grid, checked against the board. No rows means all closed."""
    layout = board.layout
    geometry = layout.geometry
    if rows is None:
        return Grid(geometry)
    grid = Grid.parse(rows)
    if (grid.geometry.width, grid.geometry.height) != (geometry.width, geometry.height):
        raise BadGrid(
            f"This board needs {geometry.height} rows of {geometry.width} cells, "
            f"not {grid.geometry.height} of {grid.geometry.width}."
        )
    if grid.questions and not board.rules.question_marks:
        raise BadGrid("This board has no question marks: write such a cell as '.'.")
    misplaced = grid.opened & layout.mines or grid.exploded & layout.safe
    if misplaced or grid.numbers != layout.numbers_on(grid.opened):
        raise GridMismatch(
            "An open cell disagrees with this board. Send the grid that the last answer for "
            "this board gave, or none to start again."
        )
    return grid


def check_moves(board: Board, moves: Iterable[MoveLike]) -> None:
    for index, move in enumerate(moves):
        board.layout.geometry.require_on_board(move.x, move.y, index)
        if move.action == "chord" and not board.rules.chording:
            raise MoveNotAllowed("This board has no chording: open cells one by one.", index)
        if move.action == "question" and not board.rules.question_marks:
            raise MoveNotAllowed("This board has no question marks: use flag or clear.", index)


def status_of(board: Board, grid: Grid) -> Status:
    if grid.exploded:
        return "lost"
    return "won" if grid.opened == board.layout.safe else "playing"


def cells_to_uncover(grid: Grid, move: MoveLike) -> CellMask:
    """The closed cells that a move uncovers itself, before any cascade."""
    geometry = grid.geometry
    cell = geometry.bit(move.x, move.y)
    if move.action == "open":
        return 0 if cell & (grid.opened | grid.flags) else cell
    if move.action == "chord" and cell & grid.opened:
        around = geometry.spread(cell) & grid.closed
        flags = around & grid.flags
        if flags.bit_count() == grid.number_at(cell.bit_length() - 1):
            return around ^ flags
    return 0


def apply_move(board: Board, grid: Grid, move: MoveLike) -> Grid:
    """The grid after one checked move in a game that is not over."""
    if move.action in ("open", "chord"):
        return _uncover(board, grid, cells_to_uncover(grid, move))
    cell = grid.geometry.bit(move.x, move.y) & grid.closed
    flags = grid.flags | cell if move.action == "flag" else grid.flags & ~cell
    questions = grid.questions | cell if move.action == "question" else grid.questions & ~cell
    return Grid(grid.geometry, grid.opened, grid.numbers, flags, questions)


def _uncover(board: Board, grid: Grid, cells: CellMask) -> Grid:
    if not cells:
        return grid
    layout = board.layout
    reachable = grid.closed ^ grid.flags if board.rules.flags_stop_cascade else grid.closed
    uncovered = layout.geometry.flood(cells, layout.zeros, reachable)
    exploded = uncovered & layout.mines
    opened = grid.opened | uncovered ^ exploded
    covered = grid.closed ^ uncovered
    return Grid(
        grid.geometry,
        opened,
        grid.numbers | layout.numbers_on(uncovered ^ exploded),
        grid.flags & covered,
        grid.questions & covered,
        exploded,
    )


def play(board: Board, grid: Grid, moves: Sequence[MoveLike]) -> tuple[Grid, int]:
    """The grid after the moves, and how many were taken before the game ended.

    One invalid move refuses them all, even if it comes after the end.
    """
    check_moves(board, moves)
    for applied, move in enumerate(moves):
        if status_of(board, grid) != "playing":
            return grid, applied
        grid = apply_move(board, grid, move)
    return grid, len(moves)
