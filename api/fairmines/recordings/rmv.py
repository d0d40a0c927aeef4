"""RMV 1 and 2, from Viennasweeper. The specification is at github.com/ralokt/rmv_spec."""

import struct

from fairmines.engine.board import Size
from fairmines.engine.errors import BadFile
from fairmines.recordings.mouse import EventKind, MouseEvent
from fairmines.recordings.parsing import PIXELS, Cursor, ParsedFile

_TIMESTAMP, _MOVE, _SMALL_MOVE = 0, 1, 28
_EVENTS: dict[int, EventKind] = {
    2: "left-down",
    3: "left-up",
    4: "right-down",
    5: "right-up",
    6: "middle-down",
    7: "middle-up",
}
_BOARD_EVENTS = {*range(9, 15), *range(18, 28)}
_LOST, _WON, _STOPPED = 15, 16, 17


def read_rmv(data: bytes) -> ParsedFile:
    file = Cursor(data, "RMV")
    if not b"*rmv".startswith(data[:4]):
        raise BadFile(
            "This is not an RMV recording: it does not begin with `*rmv`.", "unknown-format"
        )
    (version,) = file.fields("4xH")
    # The header has each section's size. Those of the player and the board are not needed.
    if version == 1:
        result_size, program_size, flags_size, properties_size = file.fields("4xHH4xHH6x")
        file.take(result_size + program_size)
    elif version == 2:
        program_size, flags_size, properties_size = file.fields("6xH4xHH8x")
        file.take(program_size)
    else:
        raise BadFile(
            f"This is an RMV recording of version {version}. Only 1 and 2 are known.",
            "unknown-version",
        )
    _skip_strings(file, file.number(2))
    layout = file.mines(Size(*file.fields("4xBBH")))

    file.part = "settings"
    flags = file.take(2 * file.number(2)) if flags_size else b""
    events = [MouseEvent("early-flag", x, y, 0) for x, y in struct.iter_unpack("BB", flags)]
    properties = file.take(properties_size)
    if len(properties) < (4 if version == 1 else 7):
        raise file.damaged(f"it has only {len(properties)} of the game's settings")
    marks, mode, pixels = properties[0], properties[2], PIXELS if version == 1 else properties[6]
    file.check_settings(mode, pixels)
    if version == 2:
        # A name and a value for each extension.
        _skip_strings(file, 2 * file.number(2))

    file.part = "mouse events"
    played, ending = _events(file, version, pixels)
    return ParsedFile(layout, events + played, (bool(marks),), ending == _WON)


def _skip_strings(file: Cursor, count: int) -> None:
    for _ in range(count):
        file.take(file.byte())


def _events(file: Cursor, version: int, pixels: int) -> tuple[list[MouseEvent], int]:
    """The events, and the type of the one that ends them."""
    # Version 1 counts pixels from the corner of the window.
    left, top = (12, 56) if version == 1 else (0, 0)
    events = []
    while (code := file.byte()) not in (_LOST, _WON, _STOPPED):
        if code in _EVENTS:
            ms_high, ms_low, x, y = file.fields("BHxhh")
            ms = ms_high << 16 | ms_low
            events.append(MouseEvent(_EVENTS[code], (x - left) // pixels, (y - top) // pixels, ms))
        elif code == _MOVE:
            file.take(8)
        elif code in _BOARD_EVENTS or (code, version) == (_SMALL_MOVE, 2):
            file.take(2)
        elif (code, version) == (_TIMESTAMP, 1):
            file.take(4)
        else:
            raise file.unknown_event(code)
    return events, code
