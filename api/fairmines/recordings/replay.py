"""From a player's clicks to moves that end the same way under our rules."""

from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple, TypeAlias

from fairmines.engine.board import Board, Rules, Size
from fairmines.engine.budget import Budget
from fairmines.engine.cell import Cell
from fairmines.engine.errors import BadFile
from fairmines.engine.grid import Grid
from fairmines.engine.imported import checked_geometry, layout_of, recorded_board
from fairmines.engine.rules import Action, Move, Status, apply_move, play, status_of, targets

Button: TypeAlias = Literal["open", "chord", "mark"]


class Click(NamedTuple):
    button: Button
    x: int
    y: int
    ms: int


class Tape(NamedTuple):
    """All that is taken from a file."""

    size: Size
    mines: list[Cell]
    clicks: list[Click]
    question_marks: bool
    claims_win: bool


class TimedMove(NamedTuple):
    action: Action
    x: int
    y: int
    ms: int


class Recording(NamedTuple):
    board: Board
    moves: list[TimedMove]
    status: Status


def replay(tape: Tape, budget: Budget) -> Recording:
    layout = layout_of(checked_geometry(tape.size, "a recording"), tape.mines)
    # In the programs that record, a flag stops a cascade.
    theirs = Board(layout, Rules(True, tape.question_marks, flags_stop_cascade=True), None, None)
    played = list(_as_played(theirs, tape.clicks))
    opening = next((turn for turn in played if turn.move.action == "open"), None)
    if not opening:
        raise BadFile("The recording ends before any cell is opened.")
    board = recorded_board(tape.size, tape.mines, Cell(opening.move.x, opening.move.y), budget)
    moves, ms = [], 0
    for move, at in _following(board, played):
        ms = max(ms, at - opening.ms)
        moves.append(TimedMove(*move, ms))
    status = status_of(board, play(board, Grid(layout.geometry), moves)[0])
    if tape.claims_win and status != "won":
        raise BadFile("The recording says that the game was won, but its clicks do not win it.")
    return Recording(board, moves, status)


class _Turn(NamedTuple):
    move: Move
    ms: int
    before: Grid
    after: Grid


def _as_played(board: Board, clicks: Iterable[Click]) -> Iterator[_Turn]:
    """The clicks that had an effect on the player's own screen."""
    geometry = board.layout.geometry
    grid = Grid(geometry)
    for button, x, y, ms in clicks:
        if not (0 <= x < geometry.width and 0 <= y < geometry.height):
            continue
        move = Move(_next_mark(board, grid, x, y) if button == "mark" else button, x, y)
        before, grid = grid, apply_move(board, grid, move)
        if grid != before:
            yield _Turn(move, ms, before, grid)
        if status_of(board, grid) != "playing":
            return


def _next_mark(board: Board, grid: Grid, x: int, y: int) -> Action:
    cell = grid.geometry.bit(x, y)
    if cell & grid.flags and board.rules.question_marks:
        return "question"
    return "clear" if cell & (grid.flags | grid.questions) else "flag"


def _following(board: Board, turns: Iterable[_Turn]) -> Iterator[tuple[Move, int]]:
    """Our moves, which differ from theirs only after a cascade has met a wrong flag.

    Ours opens that cell and runs on. So a chord that counted the flag becomes single opens, and a
    move that would win too soon waits for the player's own last click.
    """
    geometry = board.layout.geometry
    grid = Grid(geometry)
    for move, ms, before, after in turns:
        is_alike = targets(grid, move) == targets(before, move) & grid.closed
        behind = geometry.list_cells(after.opened & grid.closed)
        singly = [Move("open", *cell) for cell in behind + geometry.list_cells(after.exploded)]
        for each in [move] * is_alike + singly:
            onward = apply_move(board, grid, each)
            status = status_of(board, onward)
            if onward == grid or status == "won" != status_of(board, after):
                continue
            grid = onward
            yield each, ms
            if status != "playing":
                return
