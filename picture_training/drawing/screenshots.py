"""A whole drawn screenshot, together with the truth about it."""

import io
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageChops, ImageDraw

from fairmines.engine.board import LEVELS
from fairmines.pictures.arrays import Mask
from fairmines.pictures.lattice import Lattice
from picture_training.drawing.dice import Colour, Dice
from picture_training.drawing.fonts import Fonts
from picture_training.drawing.games import random_position
from picture_training.drawing.skins import Skin
from picture_training.drawing.surroundings import Area, Painter, blotches

# A cell counts as shown if this much of its width and of its height can be seen.
_SHOWN_SHARE = 0.88
# A side counts as cut if more than this much of a cell is hidden there.
_HIDDEN_SHARE = 0.12
_FILTERS = Image.Resampling.BILINEAR, Image.Resampling.BICUBIC, Image.Resampling.NEAREST


@dataclass(frozen=True)
class Screenshot:
    image: Image.Image
    # The cells that are shown, and their symbols.
    lattice: Lattice
    symbols: NDArray[np.str_]
    # Whether some of the board is hidden at the left, the top, the right and the bottom.
    cut: tuple[bool, ...]


def draw_screenshot(dice: Dice, fonts: Fonts, cell_pixels: int, margin: float = 4) -> Screenshot:
    """`margin` is the most cells of window and desktop on each side of the board."""
    skin = Skin(dice, fonts, cell_pixels)
    columns, rows = dice.randint(6, 20), dice.randint(6, 20)
    if dice.chance(0.4):
        columns, rows, _ = dice.choice([LEVELS["beginner"], *LEVELS.values()])
    symbols = random_position(dice, columns, rows)

    border = round(margin * cell_pixels)
    board = Area(border, border, border + columns * skin.width, border + rows * skin.height)
    view = _zoomed_in(dice, board, cell_pixels) if dice.chance(0.2) else board
    image = Image.new("RGB", (int(board.right) + border, int(board.bottom) + border))
    painter = Painter(dice, fonts, skin, image)
    _paint_desktop(dice, painter, image)
    ground = _paint_window(dice, painter, view, cell_pixels)
    if view == board and dice.chance(0.07):
        painter.coordinates(board, ground)
    cells = _draw_cells(dice, skin, symbols)
    image.paste(cells.crop(_moved(view, -border, -border)), (int(view.left), int(view.top)))
    _paint_over(dice, painter, view, cell_pixels)

    crop = _crop(dice, view, Area(0, 0, *image.size), cell_pixels)
    seen = Area(*map(max, view[:2], crop[:2]), *map(min, view[2:], crop[2:]))
    hidden = [
        abs(a - b) / size
        for a, b, size in zip(board, seen, 2 * (skin.width, skin.height), strict=True)
    ]
    left, top, right, bottom = (int(cells_hidden + _SHOWN_SHARE) for cells_hidden in hidden)
    symbols = symbols[top : rows - bottom, left : columns - right]
    x, y = border + left * skin.width - crop.left, border + top * skin.height - crop.top
    lattice = Lattice(x, y, skin.width, skin.height, symbols.shape[1], symbols.shape[0])
    image, lattice = worn(dice, image.crop(crop), lattice)
    return Screenshot(image, lattice, symbols, tuple(share > _HIDDEN_SHARE for share in hidden))


def draw_desktop(dice: Dice, fonts: Fonts, size: tuple[int, int]) -> Image.Image:
    """Windows, text and buttons, but no board."""
    image = Image.new("RGB", size)
    painter = Painter(dice, fonts, Skin(dice, fonts, dice.randint(16, 60)), image)
    _paint_desktop(dice, painter, image)
    for _ in range(dice.randint(0, 6)):
        x, y = (dice.uniform(0, length) for length in size)
        painter.widget(x, y, dice.uniform(15, 120), dice.colour())
    return image


def worn(dice: Dice, image: Image.Image, lattice: Lattice) -> tuple[Image.Image, Lattice]:
    """Perhaps resized and saved as JPEG, as a chat app would."""
    if dice.chance(0.4):
        scale = dice.uniform(max(0.6, 12 / lattice.cell_height), 1.25)
        size = round(image.width * scale), round(image.height * scale)
        across, down = size[0] / image.width, size[1] / image.height
        image = image.resize(size, dice.choice(_FILTERS))
        left, top, right, bottom = lattice.box
        box = left * across, top * down, right * across, bottom * down
        lattice = Lattice.filling(box, lattice.columns, lattice.rows)
    if dice.chance(0.25):
        saved = io.BytesIO()
        image.save(saved, "JPEG", quality=dice.randint(50, 95))
        image = Image.open(saved).convert("RGB")
    return image, lattice


def _moved(area: Area, x: float, y: float) -> Area:
    return Area(area.left + x, area.top + y, area.right + x, area.bottom + y)


def _zoomed_in(dice: Dice, board: Area, cell: int) -> Area:
    """The part of a board that a scrolling view shows. At least four cells remain each way."""
    across, down = (
        min(3 * cell, length / 2 - 2.4 * cell) for length in (board.width, board.height)
    )
    left, top, right, bottom = (
        round(dice.sometimes(0.6, 0, max(0, most))) for most in 2 * (across, down)
    )
    return Area(board.left + left, board.top + top, board.right - right, board.bottom - bottom)


def _crop(dice: Dice, view: Area, whole: Area, cell: int) -> Area:
    kind = dice.choices(["whole", "window", "phone", "tight", "part"], [35, 25, 15, 8, 17])[0]
    beside, above = {
        "whole": ((20, 20), (20, 20)),
        "window": ((0.1, 1.2), (0.2, 3.5)),
        "phone": ((0, dice.sometimes(0.5, 0, 0.6)), (2, 20)),
        "tight": ((-0.05, 0.1), (-0.05, 0.1)),
        "part": ((-1, 0.5), (-1, 0.5)),
    }[kind]
    left, top, right, bottom = (round(dice.uniform(*span) * cell) for span in 2 * (beside, above))
    return Area(
        max(whole.left, view.left - left),
        max(whole.top, view.top - top),
        min(whole.right, view.right + right),
        min(whole.bottom, view.bottom + bottom),
    )


def _draw_cells(dice: Dice, skin: Skin, symbols: NDArray[np.str_]) -> Image.Image:
    rows, columns = symbols.shape
    image = Image.new("RGB", (columns * skin.width, rows * skin.height))
    for y, row in enumerate(symbols.tolist()):
        for x, symbol in enumerate(row):
            image.paste(skin.tile(symbol, x, y), (x * skin.width, y * skin.height))
    if dice.chance(0.15):
        _outline_open_areas(dice, skin, np.char.isdigit(symbols), image)
    if dice.chance(0.1):
        # The cell under the mouse lights up.
        x, y = dice.randrange(columns) * skin.width, dice.randrange(rows) * skin.height
        cell = image.crop((x, y, x + skin.width, y + skin.height))
        image.paste(Image.blend(cell, Image.new("RGB", cell.size, dice.colour()), 0.3), (x, y))
    if dice.chance(0.15):
        # Uneven light, so that no two cells are quite the same.
        glow = dice.randint(15, 70)
        light = blotches(dice, image.size, [(0, 0, 0), (glow, glow, dice.randint(0, glow))])
        image = dice.choice([ImageChops.add, ImageChops.subtract])(image, light)
    return image


def _outline_open_areas(dice: Dice, skin: Skin, is_open: Mask, image: Image.Image) -> None:
    """A line or a shadow where open cells meet closed ones."""
    draw = ImageDraw.Draw(image)
    colour, thickness = (
        dice.near(skin.closed.colour, 20, 90),
        dice.uniform(0.03, 0.12) * skin.height,
    )
    for y, x in np.argwhere(is_open[:, 1:] != is_open[:, :-1]).tolist():
        left, top = (x + 1) * skin.width, y * skin.height
        draw.line((left, top, left, top + skin.height), colour, round(thickness))
    for y, x in np.argwhere(is_open[1:] != is_open[:-1]).tolist():
        left, top = x * skin.width, (y + 1) * skin.height
        draw.line((left, top, left + skin.width, top), colour, round(thickness))


def _paint_desktop(dice: Dice, painter: Painter, image: Image.Image) -> None:
    if dice.chance(0.28):
        image.paste(blotches(dice, image.size, [dice.colour() for _ in range(4)]))
    else:
        painter.fill(Area(0, 0, *image.size), painter.related_colour())
    for _ in range(dice.choice([0, 0, 0, 1, 3])):
        painter.clutter()


def _paint_window(dice: Dice, painter: Painter, view: Area, cell: int) -> Colour:
    """Paints outwards from the cells, and returns the window's colour."""
    ground = painter.related_colour()
    padding = dice.choice([0, dice.uniform(0.05, 0.8), dice.uniform(0.3, 1.3), 5]) * cell
    inner = view.grown(padding if padding < 2 * cell else dice.uniform(0, cell))
    headers = [dice.uniform(0.8, 2.6) * cell for _ in range(dice.choice([0, 1, 1, 2, 3]))]
    footer = dice.sometimes(0.45, 0.8, 2.5) * cell
    left, right = (dice.sometimes(0.15, 0.6, 3) * cell for _ in "lr")
    window = Area(
        inner.left - left, inner.top - sum(headers), inner.right + right, inner.bottom + footer
    )
    # On a web page the board often lies straight on the page's own background.
    if dice.chance(0.85):
        painter.fill(window.grown(padding if padding > 2 * cell else 0), ground)
    bottom = inner.top
    for height in headers:
        painter.bar(Area(window.left, bottom - height, window.right, bottom), ground)
        bottom -= height
    for area in (
        Area(window.left, inner.bottom, window.right, window.bottom),
        Area(window.left, inner.top, inner.left, inner.bottom),
        Area(inner.right, inner.top, window.right, inner.bottom),
    ):
        if area.width and area.height:
            painter.bar(area, ground)
    if dice.chance(0.5):
        painter.ridge(
            window, dice.uniform(0.03, 0.25) * cell, painter.related_colour(), dice.choice([0, 60])
        )
    if dice.chance(0.55):
        frame = view.grown(dice.sometimes(0.3, 0, 0.25) * cell)
        colour, light = dice.choice([(ground, -65), (painter.related_colour(), 0)])
        painter.ridge(frame, dice.uniform(0.03, 0.25) * cell, colour, light)
    return ground


def _paint_over(dice: Dice, painter: Painter, view: Area, cell: int) -> None:
    """A mouse pointer or a floating button, which hide a little of the board."""
    x, y = dice.uniform(view.left, view.right), dice.uniform(view.top, view.bottom)
    if dice.chance(0.08):
        painter.pointer(x, y)
    elif dice.chance(0.06):
        painter.widget(x, y, dice.uniform(0.7, 1.5) * cell, dice.colour())
