"""The costliest inputs known for each kind of job, each in a fresh process."""

import io
import multiprocessing
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import islice, product
from pathlib import Path
from random import Random
from typing import Any

from bench.games import dealt
from bench.report import cpu_seconds, table
from fairmines.coach.analysis import analyse
from fairmines.coach.cuts import SIDES
from fairmines.coach.review import review
from fairmines.engine.board import CLASSIC, Board, Size
from fairmines.engine.budget import Budget
from fairmines.engine.cell import Cell
from fairmines.engine.dealer import deal
from fairmines.engine.errors import BadFile, ImpossiblePosition
from fairmines.engine.grid import Grid
from fairmines.engine.layout import Layout
from fairmines.engine.rules import Move, play
from fairmines.pictures import MAX_BYTES, MAX_PIXELS, read_picture
from tests.stuck import stuck_positions
from tests.support import ROOT, cases, cells_of

Job = Callable[[Budget], object]
_EXIF_ORIENTATION = 0x0112


def _deals() -> Iterator[Job]:
    """Nearly full boards, where repairs can go round in circles, and one that most clicks win."""
    for size in [Size(5, 5, 16), Size(9, 9, 72), Size(50, 5, 241), Size(50, 30, 1491)]:
        for seed in range(6):
            yield partial(deal, size, Cell(seed % 2 * 2, 0), Random(seed))
    for mines in (1, 315, 700, 1100):
        yield partial(deal, Size(50, 30, mines), Cell(0, 0), Random(1))


def lattices() -> Iterator[tuple[Board, list[Move]]]:
    """Boards with numbers dotted all over them, which tie every closed cell to the others."""
    for case in cases("heavy"):
        moves = [Move("open", *cell) for cell in cells_of(case["grid"], "012345678")]
        yield Board(Layout.parse(case["layout"]), CLASSIC, None, None), moves
    for width, height in [(50, 30), (50, 9), (50, 5), (14, 14)]:
        board = dealt(Size(width, height, width * height * 2 // 5), Random(1), no_guess=False)
        cells = board.layout.geometry.list_cells(board.layout.safe)
        yield board, [Move("open", x, y) for x, y in cells if (x + y) % 2 == 0 and y % 2]


def _ask_everything(grid: Grid, mine_count: int, budget: Budget) -> None:
    cell = grid.geometry.list_cells(grid.closed)[-1]
    with suppress(ImpossiblePosition):
        analyse(grid, mine_count, budget, near=cell, about=cell, best_guess=True)


def _with_a_slip(grid: Grid) -> Grid:
    """Its last number is a 0, which most often clashes with those before it."""
    return replace(grid, numbers=grid.numbers & ~(0xF << 4 * (grid.opened.bit_length() - 1)))


def _analyses() -> Iterator[Job]:
    for case in cases("heavy"):
        yield partial(analyse, Grid.parse(case["grid"]), case["mine_count"])
    for board, moves in lattices():
        grid, _ = play(board, Grid(board.layout.geometry), moves)
        yield partial(analyse, grid, board.layout.mine_count)
        yield partial(_ask_everything, grid, board.layout.mine_count)
        yield partial(analyse, grid, None, cut=SIDES, about=grid.geometry.first_cell(grid.closed))
        yield partial(_ask_everything, _with_a_slip(grid), board.layout.mine_count)


def _guesses() -> Iterator[Job]:
    """Closed boards with long searches or long numbers, and dense games after many guesses."""
    for width, height, mines in [(50, 30, 750), (50, 30, 1), (12, 10, 118), (4, 4, 6)]:
        yield partial(_ask_everything, Grid.parse(["." * width] * height), mines)
    for size in [Size(50, 30, 450), Size(50, 30, 750), Size(50, 5, 100)]:
        for grid in islice(stuck_positions(size, Random(1)), 49, 200, 50):
            yield partial(_ask_everything, grid, size.mine_count)


def _reviews() -> Iterator[Job]:
    for board, moves in lattices():
        mine = board.layout.geometry.first_cell(board.layout.mines)
        padding = [Move("question", *mine)] * (4999 - len(moves))
        for game in (moves, padding + moves):
            yield partial(review, board, [*game, Move("open", *mine)])


def _read(data: bytes, _: Budget) -> None:
    with suppress(BadFile):
        read_picture(data)


def picture_files() -> Iterator[bytes]:
    """The most pixels allowed, in the forms that cost most to decode and in the oddest shapes.

    A screenshot is repeated all over each, so that the reader finds boards everywhere. The reader
    halves a picture that is larger than a 4K screen, so that size is tried too.
    """
    # Imported here, so that the processes of the other jobs do not load it.
    from PIL import Image

    screenshot = Image.open(ROOT / "examples/screenshot.png")
    forms: list[tuple[tuple[int, int], str, dict[str, Any]]] = [
        ((5000, 4000), "RGBA", {"format": "PNG"}),
        ((5000, 4000), "RGBA", {"format": "WEBP", "lossless": True, "method": 0}),
        ((5000, 4000), "RGB", {"format": "JPEG", "progressive": True, "subsampling": 0}),
        ((5000, 4000), "CMYK", {"format": "JPEG", "progressive": True, "quality": 30}),
        ((3840, 2160), "RGB", {"format": "PNG"}),
        ((100_000, 200), "RGB", {"format": "PNG"}),
        ((200, 100_000), "RGB", {"format": "PNG"}),
        ((MAX_PIXELS, 1), "RGB", {"format": "PNG"}),
        ((1, MAX_PIXELS), "RGB", {"format": "PNG"}),
    ]
    # A picture that has to be turned is held twice.
    sideways = Image.Exif()
    sideways[_EXIF_ORIENTATION] = 6
    for (width, height), mode, options in forms:
        image = Image.new("RGB", (width, height))
        for place in product(
            range(0, width, screenshot.width), range(0, height, screenshot.height)
        ):
            image.paste(screenshot, place)
        for exif in (Image.Exif(), sideways):
            file = io.BytesIO()
            image.convert(mode).save(file, exif=exif, **options)
            assert file.tell() <= MAX_BYTES
            yield file.getvalue()


def _measure(job: Job) -> tuple[float, float]:
    seconds = cpu_seconds(job, Budget())
    # getrusage would count the parent's peak too.
    (peak_kb,) = re.findall(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())
    return seconds, int(peak_kb) / 1024


def _worst(name: str, jobs: Iterator[Job]) -> list[object]:
    with multiprocessing.get_context("spawn").Pool(1, maxtasksperchild=1) as pool:
        seconds, peaks = zip(*pool.map(_measure, jobs, chunksize=1), strict=True)
    return [name, len(seconds), f"{max(seconds):.2f}", f"{max(peaks):.0f}"]


def run() -> None:
    kinds = {
        "Deal": _deals(),
        "Analysis": _analyses(),
        "Best guess": _guesses(),
        "Review": _reviews(),
        "Picture": (partial(_read, file) for file in picture_files()),
    }
    table(
        "The worst jobs",
        ["Job", "Inputs tried", "Most CPU s", "Peak MB of the process"],
        (_worst(*kind) for kind in kinds.items()),
    )
