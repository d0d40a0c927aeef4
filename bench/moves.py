"""A move in the engine: read the grid, check it, apply the move, write the grid."""

from random import Random
from statistics import median

from bench.games import dealt, turns
from bench.report import cpu_seconds, table
from fairmines.engine.board import LEVELS, Size
from fairmines.engine.rules import checked_grid, play


def _cost(size: Size) -> list[object]:
    rng = Random(1)
    boards = [dealt(size, rng) for _ in range(10)]
    games = [(board, *turn) for board in boards for turn in turns(board)]

    def play_all() -> list[list[str]]:
        return [
            play(board, checked_grid(board, rows), [move])[0].rows for board, rows, move in games
        ]

    micros = 1e6 * median(cpu_seconds(play_all) for _ in range(7)) / len(games)
    per_cell = 1000 * micros / (size.width * size.height)
    return ["{}×{}/{}".format(*size), f"{micros:.1f}", f"{per_cell:.0f}"]


def run() -> None:
    sizes = [LEVELS["expert"], Size(50, 30, 309)]
    table("A move in the engine", ["Board", "Mean µs", "ns a cell"], map(_cost, sizes))
