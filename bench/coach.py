"""Odds beside ms_toollib, whole reviews, and the three forms of `single`."""

from collections.abc import Callable
from random import Random
from statistics import mean

import ms_toollib

from bench.games import careful_play, dealt
from bench.report import cpu_seconds, percentile, table
from fairmines.coach.analysis import Analysis, analyse
from fairmines.coach.knowledge import Knowledge, single
from fairmines.coach.review import review
from fairmines.engine.board import LEVELS, Board
from fairmines.engine.budget import Budget
from fairmines.engine.cell import Cell
from fairmines.engine.dealer import deal
from fairmines.engine.grid import Grid
from fairmines.engine.solver import Solver

EXPERT = LEVELS["expert"]
_PEER_CLOSED = 10


def _stuck_positions(count: int) -> list[list[str]]:
    """Random boards, played until no cell can be proven safe."""
    rng = Random(1)
    found: list[list[str]] = []
    while len(found) < count:
        board = dealt(EXPERT, rng, no_guess=False)
        *_, (_, grid) = careful_play(board)
        if grid.opened != board.layout.safe:
            found.append([row.replace("F", ".") for row in grid.rows])
    return found


def _analyse(rows: list[str]) -> Analysis:
    return analyse(Grid.parse(rows), EXPERT.mine_count, Budget())


def _ask_about(rows: list[str], cell: Cell) -> Analysis:
    return analyse(Grid.parse(rows), EXPERT.mine_count, Budget(), about=cell)


def _number_by_number(known: Knowledge, budget: Budget) -> None:
    while found := [each for clue in known.clues(budget).values() if (each := single(clue))]:
        for decided in found:
            known.learn(decided)


def _clear(board: Board, use_singles: Callable[[Knowledge, Budget], None]) -> None:
    layout = board.layout
    opened, mines = board.start_bit, 0
    while opened != layout.safe:
        opened = layout.geometry.flood(opened, layout.zeros, layout.safe)
        grid = Grid(layout.geometry, opened, layout.numbers_on(opened))
        use_singles(known := Knowledge(grid, layout.mine_count, mines=mines), Budget())
        opened, mines = opened | known.safe, known.mines


def _clear_as_dealer(board: Board) -> None:
    Solver(board.layout.geometry, board.layout.mines, board.start_bit, Budget()).run_singles()


def _time_singles() -> None:
    rng = Random(3)
    boards = [deal(EXPERT, Cell(15, 8), rng, Budget(), grade="easy") for _ in range(30)]
    forms = {
        "Number by number, for proofs": [
            cpu_seconds(_clear, board, _number_by_number) for board in boards
        ],
        "The whole grid at once, for odds and reviews": [
            cpu_seconds(_clear, board, Knowledge.use_singles) for board in boards
        ],
        "Knowing the layout, for dealing and puzzles": [
            cpu_seconds(_clear_as_dealer, board) for board in boards
        ],
    }
    table(
        "Clearing 30 easy Expert boards by `single` alone",
        ["Form", "Mean CPU ms"],
        ([name, f"{1000 * mean(times):.3g}"] for name, times in forms.items()),
    )


def run() -> None:
    ours, asking, theirs, gap = [], [], [], 0.0
    for rows in _stuck_positions(500):
        numbers = [[_PEER_CLOSED if cell == "." else int(cell) for cell in row] for row in rows]
        asked = numbers, EXPERT.mine_count
        ours.append(cpu_seconds(_analyse, rows))
        theirs.append(cpu_seconds(ms_toollib.cal_probability_onboard, *asked))
        found, peer_odds = _analyse(rows), ms_toollib.cal_probability_onboard(*asked)[0]
        odds = found.odds
        assert odds and found.hint
        asking.append(cpu_seconds(_ask_about, rows, found.hint.cell))
        for row, peer_row in zip(odds, peer_odds, strict=True):
            pairs = zip(row, peer_row, strict=True)
            gap = max([gap, *(abs(own - peer) for own, peer in pairs if own is not None)])

    rng = Random(2)
    boards = [dealt(EXPERT, rng) for _ in range(100)]
    games = [(board, [move for move, _ in careful_play(board)]) for board in boards]
    reviews = [cpu_seconds(review, *game, Budget()) for game in games]
    clicks = mean(len(moves) for _, moves in games)
    timings = {
        "Fair Mines: odds, certain cells and a hint": ours,
        "Fair Mines: the same, with an example `about` one cell": asking,
        "ms_toollib: odds": theirs,
        f"Fair Mines: review of a won game ({clicks:.0f} moves)": reviews,
    }
    table(
        "The coach on Expert: 500 stuck positions, 100 games",
        ["Work", "Mean CPU ms", "p99 ms", "Against our analysis"],
        (
            [
                name,
                f"{1000 * mean(times):.3g}",
                f"{1000 * percentile(times, 99):.3g}",
                f"{mean(times) / mean(ours):.1f}×",
            ]
            for name, times in timings.items()
        ),
    )
    print(f"\nThe two sets of odds differ by {gap:.0e} at most.")
    _time_singles()
