"""From a player's clicks to moves that end the same way under our rules."""

from collections.abc import Iterable, Iterator
from itertools import chain
from typing import NamedTuple

from fairmines.engine.board import Board, Rules
from fairmines.engine.budget import Budget
from fairmines.engine.cell import Cell
from fairmines.engine.errors import BadFile
from fairmines.engine.grid import Grid
from fairmines.engine.imported import graded_board
from fairmines.engine.layout import Layout
from fairmines.engine.rules import Action, Move, Status, apply_move, cells_to_uncover, status_of
from fairmines.recordings.mouse import Click, clicks_of
from fairmines.recordings.parsing import ParsedFile

# As many as a request may hold, so that the answer can be sent back for a review.
MAX_MOVES = 5000
# Far more than any game has. It keeps the longest file within the work budget.
_MAX_EVENTS = 200_000


class TimedMove(NamedTuple):
    action: Action
    x: int
    y: int
    ms: int


class Recording(NamedTuple):
    """`clicks` are `moves` together with those that had no effect."""

    board: Board
    moves: list[TimedMove]
    status: Status
    clicks: list[TimedMove]


class _Turn(NamedTuple):
    """A click on the player's own screen, and the game's status after it."""

    move: Move
    ms: int
    before: Grid
    after: Grid
    status: Status


def replay_file(file: ParsedFile, budget: Budget) -> Recording:
    if len(file.events) > _MAX_EVENTS:
        raise BadFile(
            f"The recording has over {_MAX_EVENTS:,} presses and releases of a button.", "too-long"
        )
    budget.spend(15 * len(file.events))
    turns = _likeliest_game(file)
    first = next((turn for turn in turns if _has_begun(turn.after)), None)
    if not first:
        raise BadFile("The recording ends before any cell is opened.", "no-moves")
    status = turns[-1].status
    if file.claims_win and status != "won":
        raise BadFile("The recording says that the game was won, but its clicks do not win it.")

    start = None if first.after.exploded else Cell(first.move.x, first.move.y)
    board = graded_board(file.layout, start, budget)
    timed, ms = [], 0
    for move, at, had_effect in _under_our_rules(board, turns):
        ms = max(ms, at - first.ms)
        timed.append((TimedMove(*move, ms), had_effect))
    moves = [move for move, had_effect in timed if had_effect]
    if len(moves) > MAX_MOVES:
        raise _too_long()
    # Past the limit, the last clicks that had no effect are left out.
    dead = [index for index, (_, had_effect) in enumerate(timed) if not had_effect]
    left_out = set(dead[MAX_MOVES - len(moves) :])
    clicks = [move for index, (move, _) in enumerate(timed) if index not in left_out]
    return Recording(board, moves, status, clicks)


def _too_long() -> BadFile:
    return BadFile(f"The game has more moves than the limit of {MAX_MOVES:,}.", "too-long")


def _has_begun(grid: Grid) -> bool:
    return bool(grid.opened or grid.exploded)


def _likeliest_game(file: ParsedFile) -> list[_Turn]:
    """Under the first setting for question marks that wins, or loses at the last click."""
    clicks = clicks_of(file.events)
    games = []
    for question_marks in file.question_marks:
        turns = _as_played(file.layout, question_marks, clicks)
        status, ms = (turns[-1].status, turns[-1].ms) if turns else ("playing", 0)
        if status == "won" or (status == "lost" and ms == clicks[-1].ms and not file.claims_win):
            return turns
        games.append(turns)
    return games[0]


def _as_played(layout: Layout, question_marks: bool, clicks: Iterable[Click]) -> list[_Turn]:
    """The clicks that Metasweeper would count, up to the end of the game."""
    # In the programs that record, a flag stops a cascade.
    board = Board(layout, Rules(True, question_marks, flags_stop_cascade=True), None, None)
    geometry = layout.geometry
    untouched = grid = Grid(geometry)
    turns: list[_Turn] = []
    dead_clicks = 0
    for action, x, y, ms, begins_chord in clicks:
        before = grid
        if 0 <= x < geometry.width and 0 <= y < geometry.height:
            move = Move(_next_mark(board, grid, x, y) if action == "mark" else action, x, y)
            grid = apply_move(board, grid, move)
        elif action == "open":
            # Letting go of the left button off the board counts. It is put on the nearest cell.
            move = Move(action, _clamp(x, geometry.width), _clamp(y, geometry.height))
        else:
            continue

        if grid == untouched:
            # No cell is open yet and no mark stands, so the count begins again.
            turns, dead_clicks = [], 0
        elif grid != before:
            if len(turns) - dead_clicks == MAX_MOVES:
                raise _too_long()
            turns.append(_Turn(move, ms, before, grid, status_of(board, grid)))
            if turns[-1].status != "playing":
                break
        elif not begins_chord and dead_clicks < MAX_MOVES:
            dead_clicks += 1
            turns.append(_Turn(move, ms, before, before, "playing"))
    return turns


def _clamp(place: int, cells: int) -> int:
    return max(0, min(place, cells - 1))


def _next_mark(board: Board, grid: Grid, x: int, y: int) -> Action:
    cell = grid.geometry.bit(x, y)
    if cell & grid.flags and board.rules.question_marks:
        return "question"
    return "clear" if cell & (grid.flags | grid.questions) else "flag"


def _under_our_rules(board: Board, turns: Iterable[_Turn]) -> Iterator[tuple[Move, int, bool]]:
    """One or more of our moves for each turn, with its time and whether it had an effect.

    They differ from theirs only after a cascade has met a wrong flag. Ours opens that cell and runs
    on. So a chord that counted the flag becomes single opens, and a move that would win too soon
    waits for the player's own last click.
    """
    geometry = board.layout.geometry
    grid = Grid(geometry)
    for move, ms, before, after, their_status in turns:
        is_alike = (
            before != after
            and cells_to_uncover(grid, move) == cells_to_uncover(before, move) & grid.closed
        )
        behind = geometry.list_cells(after.opened & grid.closed)
        singly = (Move("open", *cell) for cell in behind + geometry.list_cells(after.exploded))
        unchanged = grid
        for each in chain([move], singly) if is_alike else singly:
            onward = apply_move(board, grid, each)
            status = status_of(board, onward)
            wins_too_soon = status == "won" and their_status != "won"
            if onward == grid or wins_too_soon:
                continue
            grid = onward
            yield each, ms, True
            if status != "playing":
                return
        if grid is unchanged:
            yield _without_effect(board, grid, move), ms, False


def _without_effect(board: Board, grid: Grid, move: Move) -> Move:
    """The move itself if it does nothing here, or else the mark that its cell already has."""
    if apply_move(board, grid, move) == grid:
        return move
    cell = grid.geometry.bit(move.x, move.y)
    if cell & grid.flags:
        return move._replace(action="flag")
    return move._replace(action="question" if cell & grid.questions else "clear")
