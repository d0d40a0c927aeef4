"""Odds beside ms_toollib, and whole reviews."""

from random import Random
from statistics import mean

import ms_toollib

from bench.games import careful_play, dealt
from bench.report import cpu_seconds, percentile, table
from fairmines.coach.analysis import Analysis, analyse
from fairmines.coach.review import review
from fairmines.engine.board import LEVELS
from fairmines.engine.budget import Budget
from fairmines.engine.cell import Cell
from fairmines.engine.grid import Grid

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
