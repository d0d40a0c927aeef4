"""Guesses the size of the cells and where they are, from the way in which edges repeat."""

import math
from collections.abc import Iterator

import numpy as np
from PIL import Image

from fairmines.pictures.arrays import Floats
from fairmines.pictures.lattice import Lattice

# Edges are found in a copy of at most this size. A cell of 16 pixels on a 4K desktop is then 8.
_SEARCH_PIXELS = 2_100_000
_SMALLEST_PERIOD = 7
_FEWEST_CELLS = 3
# A step of this many grey levels counts half as much as the strongest edge.
_FAINT_STEP = 8
# Steps up to this size are ignored. A smooth wallpaper is made of them, and they repeat too.
_NOISE_STEP = 2
# Averaging this many lines keeps long edges, and weakens text and noise.
_BAND = 4
# A period is judged by the likeness of the edges at this many of its multiples.
_MULTIPLES = 4
# Edges that repeat every n pixels also repeat every 2n. This share of the score of a period's
# half, third or fifth is taken from its own, so that such echoes do not crowd out other periods.
_ECHO = 0.6
_PERIOD_STEP = 1.004
# The survey network corrects a size that is off by less than this share.
_SAME_SIZE = 0.03
_SQUARE_SIZES = 6
_OBLONG_SIZES = 3
_MOST_OBLONG = 2.1
# A proposal shows the network this many cells each way, round the spot that repeats most.
_WINDOW_CELLS = 14
_SPOT_CELLS = 7


class _Edges:
    """The edges that one meets on the way from left to right, in bands of a few rows."""

    def __init__(self, image: Image.Image) -> None:
        levels = (np.arange(256) - _NOISE_STEP).clip(0)
        strengths = levels / (levels + _FAINT_STEP)
        steps = [np.abs(np.diff(np.asarray(plane, np.int16))) for plane in image.split()]
        edges = Image.fromarray(strengths.astype(np.float32)[np.maximum.reduce(steps)])
        bands = np.asarray(edges.reduce((1, _BAND)))
        self._bands = bands - bands.mean(axis=1, keepdims=True)

    def scores(self, periods: Floats) -> Floats:
        """How well the edges repeat with each period. The best has 1."""
        width = self._bands.shape[1]
        spectrum = np.fft.rfft(self._bands, 2 ** math.ceil(math.log2(2 * width)))
        likeness = np.fft.irfft((np.abs(spectrum) ** 2).sum(axis=0))[:width]
        lags, running = np.arange(width), np.cumsum(likeness, dtype=float)

        def score(period: Floats) -> Floats:
            lag = period * np.arange(1, _MULTIPLES + 1)[:, None]
            after, before = (np.interp(lag + way * period / 2, lags, running) for way in (1, -1))
            peaks = np.interp(lag, lags, likeness, right=0) - (after - before) / period
            return np.where(period >= _SMALLEST_PERIOD, peaks.sum(axis=0).clip(0), 0)

        echoes = np.maximum.reduce([score(periods / parts) for parts in (2, 3, 5)])
        scores = score(periods) - _ECHO * echoes
        return np.asarray(scores / max(scores.max(), 1e-9))

    def repetition(self, period: float, cells: tuple[int, int]) -> Floats:
        """For each of columns × rows blocks, how much it is like the next block along."""
        bands = Image.fromarray(self._bands)
        blocks = bands.resize((cells[0], bands.height), Image.Resampling.BOX)
        detail = self._bands - np.asarray(blocks.resize(bands.size, Image.Resampling.BILINEAR))
        products = detail * np.roll(detail, round(period), axis=1)
        return np.asarray(Image.fromarray(products).resize(cells, Image.Resampling.BOX))


def propose_lattices(image: Image.Image) -> Iterator[Lattice]:
    """Windows onto what may be a board. Their cells are not yet in line with the board's."""
    reduction = math.ceil(math.sqrt(image.width * image.height / _SEARCH_PIXELS))
    small = image.reduce(reduction)
    longest = min(small.size) / _FEWEST_CELLS
    if longest <= _SMALLEST_PERIOD:
        return
    across, down = _Edges(small), _Edges(small.transpose(Image.Transpose.TRANSPOSE))
    periods = np.exp(
        np.arange(math.log(_SMALLEST_PERIOD), math.log(longest), math.log(_PERIOD_STEP))
    )
    for width, height in _cell_sizes(periods, across.scores(periods), down.scores(periods)):
        columns, rows = round(small.width / width), round(small.height / height)
        sideways = _summed_nearby(across.repetition(width, (columns, rows)))
        upright = _summed_nearby(down.repetition(height, (rows, columns)).T)
        row, column = np.unravel_index(
            np.argmax(sideways.clip(0) * upright.clip(0)), (rows, columns)
        )
        whole = Lattice(0, 0, width * reduction, height * reduction, columns, rows)
        yield whole.part(
            _start(int(column), columns), _start(int(row), rows), _WINDOW_CELLS, _WINDOW_CELLS
        )


def _start(middle: int, cells: int) -> int:
    """Where a window round `middle` begins. It reaches at most a cell off the picture."""
    return max(-1, min(middle - _WINDOW_CELLS // 2, cells + 1 - _WINDOW_CELLS))


def _cell_sizes(periods: Floats, across: Floats, down: Floats) -> list[tuple[float, float]]:
    widths, heights = _peaks(periods, across, _OBLONG_SIZES), _peaks(periods, down, _OBLONG_SIZES)
    sides = _peaks(periods, across + down, _SQUARE_SIZES) + widths + heights
    oblongs = [(w, h) for w in widths for h in heights if max(w / h, h / w) < _MOST_OBLONG]
    sizes: list[tuple[float, float]] = []
    for size in oblongs + [(side, side) for side in sides]:
        if not any(np.allclose(size, other, rtol=_SAME_SIZE) for other in sizes):
            sizes.append(size)
    return sizes


def _peaks(periods: Floats, scores: Floats, count: int) -> list[float]:
    """The best periods, no two of them nearly the same."""
    found: list[float] = []
    while len(found) < count and scores.max() > 0:
        found.append(float(periods[scores.argmax()]))
        scores = np.where(np.isclose(periods, found[-1], rtol=2 * _SAME_SIZE), 0, scores)
    return found


def _summed_nearby(values: Floats) -> Floats:
    for axis in (0, 1):
        padding = [(0, 0), (0, 0)]
        padding[axis] = (_SPOT_CELLS // 2, _SPOT_CELLS // 2)
        windows = np.lib.stride_tricks.sliding_window_view(
            np.pad(values, padding), _SPOT_CELLS, axis
        )
        values = windows.sum(axis=-1)
    return values
