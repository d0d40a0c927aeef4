"""Fits a frame that a person drew to the cells under it."""

from itertools import product

from PIL import Image

from fairmines.pictures.alignment import Alignment, align
from fairmines.pictures.framing import Frame, frame_at
from fairmines.pictures.lattice import Lattice

# A finger misses each edge by up to a third of a cell. With fewer cells than this between two
# edges, the cell size can be too far off for the survey, so other sizes are tried too.
_FEW_CELLS = 14
_GROWTHS = (0, -0.22, 0.22)
_ROUNDS = 3
# An edge that would move by more than this share of a cell belongs to another cell.
_FURTHEST = 0.5
# The share of the cells that must agree with a fitted lattice, or else the drawn one stays.
_LEAST_AGREEMENT = 0.3


def snap(image: Image.Image, drawn: Lattice) -> Frame:
    growths = (_GROWTHS if cells < _FEW_CELLS else (0,) for cells in (drawn.columns, drawn.rows))
    fits = (_aligned(image, _grown(drawn, *growth)) for growth in product(*growths))
    fit = max(fits, key=lambda fit: fit.support)
    for _ in range(_ROUNDS - 1):
        fit = _aligned(image, fit.lattice)
    is_supported = fit.support > _LEAST_AGREEMENT * drawn.columns * drawn.rows
    is_near = drawn.distance_to(fit.lattice) < _FURTHEST
    return frame_at(image, fit.lattice if is_supported and is_near else drawn)


def _aligned(image: Image.Image, lattice: Lattice) -> Alignment:
    return align(frame_at(image, lattice).board)


def _grown(lattice: Lattice, across: float, down: float) -> Lattice:
    """Each edge moves outwards by this share of a cell."""
    left, top, right, bottom = lattice.box
    x, y = across * lattice.cell_width, down * lattice.cell_height
    return Lattice.filling(
        (left - x, top - y, right + x, bottom + y), lattice.columns, lattice.rows
    )
