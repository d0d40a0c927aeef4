"""Reads a file with ms_toollib, which aborts its process on a bad one. See `apart.py`."""

from collections.abc import Iterator
from typing import Any

import ms_toollib

from fairmines.engine.board import Size
from fairmines.engine.cell import Cell
from fairmines.engine.imported import checked_geometry
from fairmines.recordings.formats import Format
from fairmines.recordings.replay import Button, Click, Tape

_MINE = -1
# The library's states of the mouse, and its levels of what an event achieved.
_UP, _RIGHT, _LEFT, _BOTH, _LEFT_AFTER_BOTH = {1}, {2, 3}, {4}, {5, 6}, {7}
_MARKED, _CHORDED = 1, 3


def read_tape(file_format: Format, data: bytes) -> Tape:
    video = getattr(ms_toollib, f"{file_format.title()}Video")(raw_data=data)
    video.parse()
    size = Size(video.column, video.row, video.mine_num)
    if not size.width:
        raise ValueError("The MVF parser takes a foreign file for an empty board.")
    checked_geometry(size, file_format.upper())
    video.analyse()
    rows = enumerate(video.board)
    mines = [Cell(x, y) for y, row in rows for x, value in enumerate(row) if value == _MINE]
    return Tape(size, mines, list(_clicks(video)), _has_question_marks(video), video.is_completed)


def _has_question_marks(video: Any) -> bool:
    """The library reads this setting from every format, and shows it only in the EVF it writes."""
    video.generate_evf_v3_raw_data()
    return bool(video.raw_data[2] & 0x80)


def _clicks(video: Any) -> Iterator[Click]:
    pixels = video.pix_size
    (held,) = _UP
    for record in video.events:
        if not record.event.is_mouse():
            continue
        mouse = record.event.unwrap_mouse()
        if button := _button(mouse.mouse, held, record.mouse_state, record.useful_level):
            yield Click(button, mouse.x // pixels, mouse.y // pixels, round(record.time * 1000))
        held = record.mouse_state


def _button(event: str, before: int, after: int, achieved: int) -> Button | None:
    """The library plays as if question marks were off, and then overlooks some clicks.

    So besides what it saw achieved, each press or release that acts counts too.
    """
    if achieved == _MARKED or (before in _UP and after in _RIGHT):
        return "mark"
    released_one = before in _BOTH and after in _RIGHT | _LEFT_AFTER_BOTH
    if achieved == _CHORDED or released_one or event == "mr" or (event == "m" and achieved):
        return "chord"
    if achieved or (before in _LEFT and after in _UP):
        return "open"
    return None
