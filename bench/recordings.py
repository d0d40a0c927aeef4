"""Reading, replaying and grading a recorded game, beside ms_toollib's reading and replaying."""

import tracemalloc
from contextlib import suppress
from random import Random
from statistics import median

import ms_toollib

from bench.games import dealt
from bench.report import cpu_seconds, table
from fairmines.engine.board import LEVELS
from fairmines.engine.budget import Budget
from fairmines.engine.errors import BadFile
from fairmines.recordings import MAX_BYTES, read_recording
from tests.recordings import avf, evf, left, mvf, rmv
from tests.support import cells_of

_RUNS = 9
_ROWS = dealt(LEVELS["expert"], Random(1)).layout.rows


def _ours(data: bytes) -> None:
    with suppress(BadFile):
        read_recording(data, Budget())


def _theirs(name: str, data: bytes) -> None:
    video = getattr(ms_toollib, f"{name.title()}Video")(raw_data=data)
    video.parse()
    video.analyse()


def _row(name: str, game: str, data: bytes) -> list[object]:
    assert len(data) <= MAX_BYTES
    ours = median(cpu_seconds(_ours, data) for _ in range(_RUNS))
    theirs = median(cpu_seconds(_theirs, name, data) for _ in range(_RUNS))
    tracemalloc.start()
    _ours(data)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    figures = [f"{1000 * ours:.0f}", f"{1000 * theirs:.0f}", f"{peak / 1e6:.1f}"]
    return [f"{name.upper()}, {game}", len(data) // 1024, *figures]


def _won_game(drift: int) -> list[object]:
    """Every safe cell is clicked, with `drift` movements of the mouse after each."""
    return [left(*cell) + [("mv", *cell)] * drift for cell in cells_of(_ROWS, ".")]


def run() -> None:
    files = [
        (write.__name__, "won", write(_ROWS, *_won_game(12))) for write in (avf, evf, mvf, rmv)
    ]
    start = cells_of(_ROWS, ".")[0]
    files += [
        ("evf", "won", evf(_ROWS, *_won_game(340))),
        ("evf", "all clicks", evf(_ROWS, left(*start) * 87_000, version=4)),
    ]
    table(
        "Recordings: an Expert game",
        ["File", "KiB", "CPU ms, with the grade", "ms_toollib", "Peak MB allocated"],
        (_row(*file) for file in files),
    )
