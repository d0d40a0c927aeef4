"""The checks that need no decoding: the file's length, and a frame that the caller gives."""

from collections.abc import Iterable
from operator import index
from typing import NamedTuple

from fairmines.engine.board import MAX_HEIGHT, MAX_WIDTH
from fairmines.engine.errors import BadFile, InvalidRequest
from fairmines.pictures.reading import Box

MAX_BYTES = 8 * 1024 * 1024
MAX_PIXELS = 20_000_000
# A very long and thin picture costs far more memory than its pixels suggest.
MAX_SIDE = 20_000
# No symbol can be read in a smaller cell.
LEAST_CELL_PIXELS = 6


class GivenFrame(NamedTuple):
    box: Box
    columns: int
    rows: int


def check_length(data: bytes) -> None:
    if not isinstance(data, bytes | bytearray | memoryview):
        raise InvalidRequest(f"Give the picture's bytes, not a {type(data).__name__}.")
    if not data:
        raise BadFile("The file is empty.", cause="empty")
    if len(data) > MAX_BYTES:
        raise BadFile(
            f"A picture may have at most {MAX_BYTES // 2**20} MiB.", cause="picture-too-large"
        )


def given_frame(
    box: Iterable[int] | None, columns: int | None, rows: int | None
) -> GivenFrame | None:
    if box is None and columns is None and rows is None:
        return None
    if box is None or columns is None or rows is None:
        raise InvalidRequest("Give the box, `columns` and `rows` together, or none of them.")
    try:
        box, columns, rows = Box(*map(index, box)), index(columns), index(rows)
    except TypeError:
        raise InvalidRequest(
            "The box is four whole numbers (left, top, right and bottom), and `columns` and `rows` "
            "are one whole number each."
        ) from None
    if not (1 <= columns <= MAX_WIDTH and 1 <= rows <= MAX_HEIGHT):
        raise InvalidRequest(
            f"A grid has 1 to {MAX_WIDTH} columns and 1 to {MAX_HEIGHT} rows, not {columns}×{rows}."
        )
    width, height = box.right - box.left, box.bottom - box.top
    if width < columns * LEAST_CELL_PIXELS or height < rows * LEAST_CELL_PIXELS:
        raise InvalidRequest(
            f"The box is {width}×{height} pixels, which is too small for {columns}×{rows} cells. "
            f"A cell needs at least {LEAST_CELL_PIXELS} pixels each way."
        )
    return GivenFrame(box, columns, rows)
