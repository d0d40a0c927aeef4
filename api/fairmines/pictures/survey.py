"""The survey network: it looks at a picture through a lattice, and says where the board is."""

from dataclasses import dataclass

import numpy as np
from PIL import Image

from fairmines.pictures.arrays import Floats, Integers
from fairmines.pictures.lattice import Lattice
from fairmines.pictures.network import Convolution, Layers, Tensor, stored_layers

# Enough to see lines and tell a symbol from a plain cell. Digits are read at a larger size.
CELL_PIXELS = 16
# A step of this many grey levels gives half of the strongest response, so that a faint line
# counts nearly as much as a strong one.
_FAINT_STEP = 8

# The network's outputs for each cell. `Survey` tells what they mean.
ON_BOARD = 0
SHIFT = slice(1, 5)
CUT = slice(5, 9)
CLOSED = 9
_OUTPUTS = 10


@dataclass(frozen=True)
class Survey:
    """Each array has a value for every cell of the lattice."""

    lattice: Lattice
    # The log-odds that the cell lies on a board whose cells have the lattice's size.
    on_board: Floats
    # The cosine and sine of how far right the true cell lies, with a whole cell as a full turn,
    # and then the same for how far down. They are near 0 where the picture does not tell.
    shift: Floats
    # For each side, the log-odds that the board goes on out of sight there. It has a meaning only
    # in the board's outermost cells on that side.
    cut: Floats
    # The log-odds that the cell is not open.
    closed: Floats

    def part(self, column: int, row: int, columns: int, rows: int) -> "Survey":
        cells = np.s_[row : row + rows, column : column + columns]
        arrays = self.on_board, self.shift, self.cut, self.closed
        return Survey(self.lattice.part(column, row, columns, rows), *(a[cells] for a in arrays))


def survey(image: Image.Image, lattice: Lattice) -> Survey:
    inputs = survey_inputs(lattice.sample(image, CELL_PIXELS))
    [found] = survey_network(stored_layers("survey"), inputs[np.newaxis])
    return Survey(
        lattice, found[..., ON_BOARD], found[..., SHIFT], found[..., CUT], found[..., CLOSED]
    )


def survey_inputs(sample: Integers) -> Floats:
    """Colour, whether a pixel is in the picture, and the steps in brightness across and down."""
    red, green, blue, alpha = np.moveaxis(sample, -1, 0).astype(np.float32, order="C")
    brightness = (red + green + blue) / 3
    channels = [plane / 128 - 1 for plane in (red, green, blue, alpha)]
    for axis in (1, 0):
        step = np.diff(brightness, axis=axis, prepend=brightness.take([0], axis))
        channels.append(2 * step / (np.abs(step) + _FAINT_STEP))
    return np.stack(channels, axis=-1)


def survey_network(layers: Layers[Tensor], pixels: Tensor) -> Tensor:
    """Three layers shrink each cell to one place, and the rest compare it with other cells."""
    quarters = layers.convolve(Convolution("quarters", 32, 4, stride=4), pixels)
    halves = layers.convolve(Convolution("halves", 48, 4, stride=2, padding=1), quarters)
    cells = layers.convolve(Convolution("cells", 64, 2, stride=2), halves)
    for turn, distance in enumerate((1, 2, 1)):
        nearby = Convolution(f"nearby{turn}", 64, 3, padding=distance, dilation=distance)
        cells = layers.add(cells, layers.convolve(nearby, cells))
        in_line = Convolution(f"in_line{turn}", 64, 1)
        cells = layers.add(cells, layers.convolve(in_line, layers.with_line_maxima(cells)))
    return layers.convolve(Convolution("outputs", _OUTPUTS, 3, padding=1, is_last=True), cells)
