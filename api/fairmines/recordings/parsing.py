"""What the four readers share: a cursor over a file's bytes, and the shape of their answer."""

import struct
from functools import cache
from typing import Any, NamedTuple

from fairmines.engine.board import Size
from fairmines.engine.errors import BadFile
from fairmines.engine.imported import checked_geometry, layout_of
from fairmines.engine.layout import Layout
from fairmines.recordings.mouse import MouseEvent

# A cell's side, unless the file gives another.
PIXELS = 16

# EVF and RMV number their modes alike. In these, one click sets off further chords.
_RECURSIVE_MODES = {
    11: "recursive chords",
    12: "recursive flags",
    13: "recursive chords and flags",
    14: "no-guess with recursive chords",
    15: "no-guess with recursive flags",
    16: "no-guess with recursive chords and flags",
}


class ParsedFile(NamedTuple):
    """`question_marks` has the settings that the game may have had, the likeliest first."""

    layout: Layout
    events: list[MouseEvent]
    question_marks: tuple[bool, ...]
    claims_win: bool = False


@cache
def _big_endian(shape: str) -> struct.Struct:
    return struct.Struct(f">{shape}")


class Cursor:
    """Reads big-endian fields in turn. `part` names what is being read, for the errors."""

    def __init__(self, data: bytes, format_name: str) -> None:
        self.data = data
        self.format_name = format_name
        self.at = 0
        self.part = "header"

    def cut_short(self) -> BadFile:
        return BadFile(
            f"This {self.format_name} recording is cut short: it ends after "
            f"{len(self.data)} bytes, in its {self.part}.",
            "cut-short",
        )

    def damaged(self, cause: str) -> BadFile:
        return BadFile(f"This {self.format_name} recording is damaged: {cause}.")

    def unknown_event(self, code: int) -> BadFile:
        return self.damaged(f"it has an event of type {code}, which the format does not have")

    def take(self, count: int) -> bytes:
        if self.at + count > len(self.data):
            raise self.cut_short()
        self.at += count
        return self.data[self.at - count : self.at]

    def byte(self) -> int:
        if self.at >= len(self.data):
            raise self.cut_short()
        self.at += 1
        return self.data[self.at - 1]

    def number(self, size: int) -> int:
        return int.from_bytes(self.take(size))

    def fields(self, shape: str) -> tuple[Any, ...]:
        """`shape` is in the notation of `struct`."""
        record = _big_endian(shape)
        return record.unpack(self.take(record.size))

    def text(self) -> bytes:
        """Up to the next zero byte. It is never decoded, since programs differ in encodings."""
        end = self.data.find(0, self.at)
        if end < 0:
            raise self.cut_short()
        return self.take(end + 1 - self.at)[:-1]

    def mines(self, size: Size, counted_from: int = 0, row_first: bool = False) -> Layout:
        """A list with two bytes for each mine."""
        geometry = checked_geometry(size, self.format_name)
        self.part = "mines"
        places = [place - counted_from for place in self.take(2 * size.mine_count)]
        xs, ys = (places[1::2], places[::2]) if row_first else (places[::2], places[1::2])
        return layout_of(geometry, zip(xs, ys, strict=True))

    def check_settings(self, mode: int, pixels: int) -> None:
        if not pixels:
            raise self.damaged("its cells are 0 pixels wide")
        if mode in _RECURSIVE_MODES:
            raise BadFile(
                f"This game was played in mode {mode}, {_RECURSIVE_MODES[mode]}, where one click "
                "can chord many times. Only games under the standard rules can be replayed.",
                "other-rules",
            )
