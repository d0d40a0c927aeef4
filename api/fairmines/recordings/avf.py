"""AVF, from Minesweeper Arbiter and Freesweeper. The format has no published specification."""

import re
import struct

from fairmines.engine.board import Size
from fairmines.engine.errors import BadFile
from fairmines.recordings.mouse import EventKind, MouseEvent
from fairmines.recordings.parsing import PIXELS, Cursor, ParsedFile

_LEVELS = {3: Size(8, 8, 10), 4: Size(16, 16, 40), 5: Size(30, 16, 99)}
_CUSTOM = 6
_MARKS_ON = 17
_MOVE = 1
_EVENTS: dict[int, EventKind] = {
    3: "left-down",
    5: "left-up",
    9: "right-down",
    11: "shift-left-down",
    17: "right-up",
    21: "left-up",
    33: "middle-down",
    65: "middle-up",
    145: "right-up",
    193: "middle-up",
}

# Bytes of no known length lie on both sides of the summary, so both it and the events are found
# by their looks. It follows the setting for question marks: [2|18.10.2022.20:15:35|…|B127T50.25]
_SUMMARY = re.compile(rb"(.).\[[0-3]\|[^\]]{0,200}\]", re.DOTALL)
# A type, the high byte of x, and a clock that starts at 1. That byte is over 1 only on a wide
# custom board, and is then easily taken for a type.
_FIRST_EVENT = re.compile(rb".[\0\1]\x01|\x03\x02\x01|\x03\x03\x01[^\1]", re.DOTALL)


def read_avf(data: bytes) -> ParsedFile:
    file = Cursor(data, "AVF")
    layout = file.mines(_size(file), counted_from=1, row_first=True)
    file.part = "summary"
    summary = _SUMMARY.search(data, file.at)
    if not summary:
        raise file.cut_short()
    file.at, file.part = summary.end(), "mouse events"
    return ParsedFile(layout, _events(file), (ord(summary[1]) == _MARKS_ON,))


def _size(file: Cursor) -> Size:
    (level,) = file.fields("5xB")
    if level == _CUSTOM:
        last_x, last_y, mine_count = file.fields("BBH")
        return Size(last_x + 1, last_y + 1, mine_count)
    if level not in _LEVELS:
        raise BadFile("This is not an AVF recording: its header names no level.", "unknown-format")
    return _LEVELS[level]


def _events(file: Cursor) -> list[MouseEvent]:
    first = _FIRST_EVENT.search(file.data, file.at)
    rest = file.data[first.start() :] if first else b""
    events: list[MouseEvent] = []
    for record in struct.iter_unpack("8B", rest[: len(rest) // 8 * 8]):
        code, x_high, seconds_low, x_low, hundredths, y_high, seconds_high, y_low = record
        if not (seconds_low or seconds_high):
            return events
        if code == _MOVE:
            continue
        if code not in _EVENTS:
            raise file.unknown_event(code)
        x, y = x_high << 8 | x_low, y_high << 8 | y_low
        ms = 1000 * ((seconds_high << 8 | seconds_low) - 1) + 10 * hundredths
        events.append(MouseEvent(_EVENTS[code], x // PIXELS, y // PIXELS, ms))
    raise file.cut_short()
