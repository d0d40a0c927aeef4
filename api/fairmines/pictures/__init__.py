"""Reads the position in a screenshot of any Minesweeper. docs/pictures.md tells the method.

Importing this loads neither NumPy nor Pillow. They are loaded when the first picture is read.
"""

from collections.abc import Iterable

from fairmines.pictures.reading import Box, Reading
from fairmines.pictures.request import MAX_BYTES, MAX_PIXELS, check_length, given_frame

__all__ = ["MAX_BYTES", "MAX_PIXELS", "Box", "Reading", "read_picture"]


def read_picture(
    data: bytes,
    *,
    box: Iterable[int] | None = None,
    columns: int | None = None,
    rows: int | None = None,
) -> Reading:
    """The position that a PNG, JPEG or WebP file shows, for `analyse`.

    If the board is not found, or found wrongly, give `box` (the left, top, right and bottom of
    its cells, in pixels) together with its numbers of `columns` and `rows`.
    """
    check_length(data)
    frame = given_frame(box, columns, rows)

    from fairmines.pictures.reader import read

    return read(data, frame)
