"""Trains the survey network on drawn screenshots, seen through right and wrong lattices."""

import math
from dataclasses import replace
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits

from fairmines.pictures.arrays import Floats
from fairmines.pictures.lattice import Lattice
from fairmines.pictures.survey import (
    CELL_PIXELS,
    CLOSED,
    CUT,
    ON_BOARD,
    SHIFT,
    survey_inputs,
    survey_network,
)
from picture_training.drawing.dice import Dice
from picture_training.drawing.fonts import Fonts
from picture_training.drawing.screenshots import Screenshot, draw_desktop, draw_screenshot
from picture_training.learning import LearningLayers, as_tensor, train

_BATCH = 10
# Drawing costs more than learning, so each step draws only a few screenshots, and takes its
# batch from a pool of recent ones.
_FRESH = 2
_POOL = 400
# Cell sizes that the search for a board will propose by mistake, as multiples of the true size.
_WRONG_SCALES = (1 / 6, 1 / 4, 1 / 3, 1 / 3, 1 / 2, 1 / 2, 2 / 3, 0.8, 1.25, 1.5, 2, 2, 2, 3)
# Nearly all mistakes are within a cell of the board's rim, so those cells count for more.
_RIM_WEIGHT = 4


def _window(
    dice: Dice, board: Lattice, columns: int, rows: int, blur: float, stretch: float
) -> Lattice:
    """A lattice over the board, off by about `blur` cells and by `stretch` in its cell size."""

    def start(board_cells: int, cells: int) -> float:
        first, last = sorted((-3, board_cells + 3 - cells))
        return (
            dice.choice([first, last, dice.randint(first, last)])
            + dice.randint(-1, 1)
            + dice.gauss(0, blur)
        )

    window = board.part(start(board.columns, columns), start(board.rows, rows), columns, rows)
    return _scaled(window, dice.gauss(1, stretch), dice.gauss(1, stretch))


def _scaled(window: Lattice, across: float, down: float) -> Lattice:
    """About its middle."""
    scaled = replace(
        window, cell_width=window.cell_width * across, cell_height=window.cell_height * down
    )
    column, row = window.columns / 2 * (1 / across - 1), window.rows / 2 * (1 / down - 1)
    return scaled.part(column, row, window.columns, window.rows)


def _targets(shot: Screenshot, window: Lattice, is_aligned: bool) -> tuple[Floats, Floats]:
    """What the network should say of each cell, and how much each answer counts."""
    board = shot.lattice
    rows, columns = np.indices((window.rows, window.columns)) + 0.5
    # Where the middle of each of the window's cells lies, counted in the board's cells.
    x = (window.left + columns * window.cell_width - board.left) / board.cell_width
    y = (window.top + rows * window.cell_height - board.top) / board.cell_height
    depths = np.stack([x, y, board.columns - x, board.rows - y], axis=-1)
    depth = depths.min(axis=-1)
    is_on_board = depth > 0
    symbols = shot.symbols[
        y.astype(int).clip(0, board.rows - 1), x.astype(int).clip(0, board.columns - 1)
    ]

    targets, weights = np.zeros((2, *x.shape, CLOSED + 1), np.float32)
    targets[..., ON_BOARD] = is_on_board
    weights[..., ON_BOARD] = np.where(is_aligned & (np.abs(depth) < 1), _RIM_WEIGHT, 1)
    turns = [math.tau * (0.5 - place) for place in (x, y)]
    targets[..., SHIFT] = np.stack([part(turn) for turn in turns for part in (np.cos, np.sin)], -1)
    weights[..., SHIFT] = is_on_board[..., None]
    targets[..., CUT] = shot.cut
    weights[..., CUT] = is_aligned * _RIM_WEIGHT * (is_on_board[..., None] & (depths < 1))
    targets[..., CLOSED] = ~np.char.isdigit(symbols)
    weights[..., CLOSED] = is_aligned * is_on_board
    return targets, weights


def _example(
    dice: Dice, fonts: Fonts, shot: Screenshot, columns: int, rows: int
) -> tuple[Floats, Floats, Floats]:
    kind = dice.choices(["aligned", "shifted", "wrong size", "no board"], [56, 26, 15, 3])[0]
    blur, stretch = (0.025, 0.002) if kind == "aligned" else (0.5, 0.015)
    window = _window(dice, shot.lattice, columns, rows, blur, stretch)
    targets, weights = _targets(shot, window, kind == "aligned")
    if kind == "wrong size":
        scale = dice.choice(_WRONG_SCALES)
        window = _scaled(
            window, *dice.choice([(scale, scale), (scale, scale), (scale, 1), (1, scale)])
        )
    image = shot.image
    if kind == "no board":
        window = Lattice(0, 0, CELL_PIXELS, CELL_PIXELS, columns, rows)
        image = draw_desktop(dice, fonts, (columns * CELL_PIXELS, rows * CELL_PIXELS))
    if kind in ("wrong size", "no board"):
        targets[:], weights[:] = 0, 0
        weights[..., ON_BOARD] = 1
    sample = window.sample(image, CELL_PIXELS)
    return survey_inputs(sample[..., [*dice.sample(range(3), 3), 3]]), targets, weights


def train_survey(fonts: Fonts, steps: int, path: Path) -> None:
    dice = Dice("survey")
    pool: list[Screenshot] = []

    def next_losses(layers: LearningLayers) -> Tensor:
        for _ in range(_FRESH if pool else _POOL // 4):
            cell_pixels = dice.randint(12, 26) if dice.chance(0.9) else dice.randint(27, 48)
            pool.append(draw_screenshot(dice, fonts, cell_pixels))
        del pool[:-_POOL]
        columns, rows = dice.choice([(16, 16), (16, 16), (12, 20), (20, 12), (22, 20)])
        examples = [
            _example(dice, fonts, shot, columns, rows) for shot in dice.sample(pool, _BATCH)
        ]
        inputs, targets, weights = (
            as_tensor(np.stack(part)) for part in zip(*examples, strict=True)
        )
        outputs = survey_network(layers, inputs)
        errors = binary_cross_entropy_with_logits(outputs, targets, reduction="none")
        errors[:, SHIFT] = (outputs[:, SHIFT] - targets[:, SHIFT]) ** 2
        by_output = (errors * weights).mean((0, 2, 3))
        return torch.stack([by_output[part].sum() for part in (ON_BOARD, SHIFT, CUT, CLOSED)])

    train(next_losses, steps, path)
