"""A rectangle of equal cells laid over a picture."""

import math
from dataclasses import dataclass, replace
from typing import TypeAlias

import numpy as np
from PIL import Image

from fairmines.pictures.arrays import Integers

# Left, top, right and bottom.
Edges: TypeAlias = tuple[float, float, float, float]


@dataclass(frozen=True, slots=True)
class Lattice:
    """Lengths are in pixels, and need not be whole. A lattice may reach outside the picture."""

    left: float
    top: float
    cell_width: float
    cell_height: float
    columns: int
    rows: int

    @classmethod
    def filling(cls, box: Edges, columns: int, rows: int) -> "Lattice":
        left, top, right, bottom = box
        return cls(left, top, (right - left) / columns, (bottom - top) / rows, columns, rows)

    @property
    def box(self) -> Edges:
        right = self.left + self.columns * self.cell_width
        return self.left, self.top, right, self.top + self.rows * self.cell_height

    def part(self, column: float, row: float, columns: int, rows: int) -> "Lattice":
        """Cells of the same size, starting at this column and row. Either may be negative."""
        left, top = self.left + column * self.cell_width, self.top + row * self.cell_height
        return replace(self, left=left, top=top, columns=columns, rows=rows)

    def distance_to(self, other: "Lattice") -> float:
        """The furthest that a side is from the other's, in cells."""
        cell = np.tile((self.cell_width, self.cell_height), 2)
        return float(np.abs(np.subtract(self.box, other.box) / cell).max())

    def margins(self, size: tuple[int, int]) -> Edges:
        """How many cells fit between each side and the edge of a picture of this size."""
        left, top, right, bottom = self.box
        return (
            left / self.cell_width,
            top / self.cell_height,
            (size[0] - right) / self.cell_width,
            (size[1] - bottom) / self.cell_height,
        )

    def sample(self, image: Image.Image, cell_pixels: int) -> Integers:
        """The picture under the lattice as RGBA, scaled to square cells of this many pixels.

        All four channels are 0 outside the picture.
        """
        sample = np.zeros((self.rows * cell_pixels, self.columns * cell_pixels, 4), np.uint8)
        across, down = self.cell_width / cell_pixels, self.cell_height / cell_pixels
        x0, x1 = _inside(self.left, across, image.width, sample.shape[1])
        y0, y1 = _inside(self.top, down, image.height, sample.shape[0])
        if x0 < x1 and y0 < y1:
            source = (
                max(0, self.left + x0 * across),
                max(0, self.top + y0 * down),
                min(image.width, self.left + x1 * across),
                min(image.height, self.top + y1 * down),
            )
            scaled = image.resize((x1 - x0, y1 - y0), Image.Resampling.BILINEAR, source)
            sample[y0:y1, x0:x1] = np.asarray(scaled.convert("RGBA"))
        return sample


def _inside(start: float, step: float, length: int, count: int) -> tuple[int, int]:
    """Of `count` steps from `start`, the range of those that lie between 0 and `length`."""
    return max(0, math.ceil(-start / step)), min(count, math.floor((length - start) / step))
