"""Trains the symbol network on tiles cut from many drawn skins."""

from pathlib import Path

import numpy as np
import torch
from PIL import Image
from torch import Tensor
from torch.nn.functional import cross_entropy

from fairmines.pictures.arrays import Integers
from fairmines.pictures.lattice import Lattice
from fairmines.pictures.symbols import (
    FLAG,
    JUNK,
    PICTURE,
    PLAIN,
    QUESTION,
    cut_tiles,
    symbol_inputs,
    symbol_network,
)
from picture_training.drawing.dice import Dice
from picture_training.drawing.fonts import Fonts
from picture_training.drawing.screenshots import worn
from picture_training.drawing.skins import MINE, Skin
from picture_training.drawing.surroundings import Area, Painter
from picture_training.learning import LearningLayers, as_tensor, train

# One of these is drawn in each skin, in a random order. The space is junk.
_SYMBOLS = f"012345678.F?{MINE} 1{MINE}"
_SIDE = 4
_CLASS_OF = {".": PLAIN, "F": FLAG, "?": QUESTION, MINE: PICTURE, " ": JUNK}
_BATCH = 128
# Each step draws this many skins, and takes its batch from a pool of recent tiles.
_FRESH = 2
_POOL = 40_000
# Keeps the network from being certain, since real programs differ from drawn ones.
_LABEL_SMOOTHING = 0.01


def _tiles_of_a_skin(dice: Dice, fonts: Fonts) -> list[tuple[Integers, int]]:
    height = dice.choice([16, dice.randint(11, 28), dice.randint(24, 48)])
    skin = Skin(dice, fonts, height)
    width = skin.width
    # A rim of closed cells gives the outer tiles neighbours.
    image = Image.fromarray(np.tile(np.asarray(skin.tile(".")), (_SIDE + 2, _SIDE + 2, 1)))
    classes = []
    for place, symbol in enumerate(dice.sample(_SYMBOLS, len(_SYMBOLS))):
        x, y = (place % _SIDE + 1) * width, (place // _SIDE + 1) * height
        tile = _junk(dice, fonts, skin) if symbol == " " else skin.tile(symbol)
        if symbol != " " and dice.chance(0.1):
            # A highlight round the cell, or a neighbour's shadow along some of its sides.
            tile = tile.copy()
            outline = Area(0, 0, *tile.size).grown(-dice.uniform(0.06, 0.12) * height)
            outline = Area(
                *(
                    edge + way * dice.choice([0, height])
                    for edge, way in zip(outline, (-1, -1, 1, 1), strict=True)
                )
            )
            Painter(dice, fonts, skin, tile).ridge(
                outline, dice.uniform(0.04, 0.12) * height, dice.colour(), 0
            )
        image.paste(tile, (x, y))
        is_blank = symbol == "0" and not skin.shows_zero
        classes.append(PLAIN if is_blank else _CLASS_OF.get(symbol) or int(symbol))
    image, lattice = worn(dice, image, Lattice(width, height, width, height, _SIDE, _SIDE))
    tiles = cut_tiles(image, lattice.part(dice.gauss(0, 0.04), dice.gauss(0, 0.04), _SIDE, _SIDE))
    return list(zip(tiles.reshape(-1, *tiles.shape[2:]), classes, strict=True))


def _junk(dice: Dice, fonts: Fonts, skin: Skin) -> Image.Image:
    """A cell under some text, a pointer or the edge of a button."""
    tile = skin.tile(dice.choice(".012")).copy()
    painter = Painter(dice, fonts, skin, tile)
    x, y = (dice.uniform(0.3, 0.7) * length for length in tile.size)
    kind = dice.choice(["text", "text", "pointer", "button"])
    if kind == "text":
        words = dice.choice(["Game over", "You win", "Time 02:38", "Restart"])
        painter.text(
            x, y, dice.uniform(0.25, 0.7) * skin.height, dice.against(skin.open.colour), words
        )
    elif kind == "pointer":
        painter.pointer(x - 0.2 * skin.width, y - 0.3 * skin.height)
    else:
        painter.fill(
            Area(dice.choice([0, x]), y, 3 * skin.width, 3 * skin.height),
            dice.against(skin.open.colour),
        )
    return tile


def train_symbols(fonts: Fonts, steps: int, path: Path) -> None:
    dice = Dice("symbols")
    pool: list[tuple[Integers, int]] = []

    def next_losses(layers: LearningLayers) -> Tensor:
        for _ in range(_FRESH if pool else _BATCH):
            pool.extend(_tiles_of_a_skin(dice, fonts))
        del pool[:-_POOL]
        tiles, classes = zip(*dice.sample(pool, _BATCH), strict=True)
        # Colours say nothing about a symbol, so they are shuffled.
        inputs = symbol_inputs(np.stack(tiles)[..., dice.sample(range(3), 3)])
        scores = symbol_network(layers, as_tensor(inputs)).flatten(1)
        return cross_entropy(scores, torch.tensor(classes), label_smoothing=_LABEL_SMOOTHING)[None]

    train(next_losses, steps, path)
