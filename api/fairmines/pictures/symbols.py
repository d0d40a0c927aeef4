"""The symbol network: it says what one cell shows."""

import numpy as np
from PIL import Image

from fairmines.pictures.arrays import Floats, Integers, Mask
from fairmines.pictures.lattice import Lattice
from fairmines.pictures.network import Convolution, Layers, Tensor, log_softmax, stored_layers

# Some programs draw digits only a quarter as high as the cell, which leaves them 8 pixels.
TILE_PIXELS = 32

# The classes 0 to 8 are those digits. A plain tile is either closed or blank, and only the whole
# board can tell which. A picture is a mine or any other icon. Junk is no cell, or a covered one.
PLAIN, FLAG, QUESTION, PICTURE, JUNK = range(9, 14)
CLASSES = 14

# The network learnt from equally many tiles of each class, while in a game a 7 is rare. These
# log-odds put that right in part: enough to settle a doubt, but not to overrule a clear 7.
_PRIOR = np.array([-1, 0, 0, -0.3, -0.7, -1.2, -1.7, -2, -2, 0, -0.5, -1.5, -0.5, -1.5], np.float32)

# The part of a tile that is clear of lines and bevels.
MIDDLE = slice(TILE_PIXELS // 5, -(TILE_PIXELS // 5))
# Added to a tile's contrast, in grey levels, so that noise on a plain tile stays faint.
_NOISE = 24
# A tile's rim may have far more contrast than its symbol, and must not drown it.
_STRONGEST = 1.5
# A mark with these shares of the usual digit's contrast gets these log-odds of being plain. They
# are not so high as to overrule a clear digit, since some programs dim their finished numbers.
_FAINT_SHARES = (0.15, 0.4)
_FAINT_IS_PLAIN = (5.0, 0.0)
# Bounds the memory of the largest board.
_TILES_AT_ONCE = 256


def cut_tiles(image: Image.Image, lattice: Lattice) -> Integers:
    """One RGB tile for each cell, with the axes row, column, y, x and channel."""
    sample = lattice.sample(image, TILE_PIXELS)
    tiles = sample.reshape(lattice.rows, TILE_PIXELS, lattice.columns, TILE_PIXELS, 4).swapaxes(
        1, 2
    )
    colours, is_in_picture = tiles[..., :3], tiles[..., 3:] > 0
    return np.where(is_in_picture, colours, grounds(colours)[..., None, None, :].astype(np.uint8))


def grounds(tiles: Integers) -> Floats:
    """The colour behind each tile's symbol."""
    face = tiles[..., 3:-3:2, 3:-3:2, :]
    return np.asarray(np.median(face, axis=(-3, -2)), np.float32)


def classify(tiles: Integers) -> Floats:
    """For each cell, the logarithm of each class's probability."""
    listed = tiles.reshape(-1, *tiles.shape[2:])
    scores = [
        symbol_network(
            stored_layers("symbols"), symbol_inputs(listed[start : start + _TILES_AT_ONCE])
        )
        for start in range(0, len(listed), _TILES_AT_ONCE)
    ]
    judged = np.concatenate(scores).reshape(-1, CLASSES) + _PRIOR
    judged[:, PLAIN] += _faintness_odds(listed, judged.argmax(axis=-1) < PLAIN)
    return log_softmax(judged.reshape(*tiles.shape[:2], CLASSES))


def _faintness_odds(tiles: Integers, is_number: Mask) -> Floats:
    """JPEG leaves a ghost of a digit in the blank beside it, far fainter than the real digits."""
    middles = tiles[:, MIDDLE, MIDDLE] - grounds(tiles)[:, None, None]
    ink = np.abs(middles).max(axis=(1, 2, 3))
    usual_ink = np.median(ink[is_number]) if is_number.any() else 0
    return np.asarray(np.interp(ink / max(1, usual_ink), _FAINT_SHARES, _FAINT_IS_PLAIN))


def symbol_inputs(tiles: Integers) -> Floats:
    """How each pixel differs from its tile's ground, in each colour and at most."""
    red, green, blue = np.moveaxis(tiles - grounds(tiles)[:, None, None], -1, 0).copy()
    ink = np.maximum(np.maximum(np.abs(red), np.abs(green)), np.abs(blue))
    contrast = ink[:, MIDDLE, MIDDLE].max(axis=(1, 2), keepdims=True) + _NOISE
    planes = [(plane / contrast).clip(-_STRONGEST, _STRONGEST) for plane in (red, green, blue, ink)]
    return np.stack(planes, axis=-1)


def symbol_network(layers: Layers[Tensor], tiles: Tensor) -> Tensor:
    for layer in (
        Convolution("strokes", 24, 4, stride=2, padding=1),
        Convolution("corners", 48, 3, stride=2, padding=1),
        Convolution("parts", 48, 3, padding=1),
        Convolution("shapes", 64, 3, stride=2, padding=1),
        Convolution("symbols", 96, 4),
        Convolution("outputs", CLASSES, 1, is_last=True),
    ):
        tiles = layers.convolve(layer, tiles)
    return tiles
