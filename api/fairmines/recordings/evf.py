"""EVF 0 to 4, from Metasweeper. The specification is in github.com/eee555/ms-toollib."""

from fairmines.engine.board import Size
from fairmines.engine.errors import BadFile
from fairmines.engine.imported import checked_geometry
from fairmines.engine.layout import Layout
from fairmines.recordings.mouse import EventKind, MouseEvent
from fairmines.recordings.parsing import Cursor, ParsedFile

_NEWEST = 4
_WON, _TRANSCODED = 0x80, 0x08
_MARKS_OFF = 0x80
_METASWEEPER = ("元".encode(), b"Metasweeper")
_MOVE = 1
_EVENTS: dict[int, EventKind] = {
    2: "left-down",
    3: "left-up",
    4: "right-down",
    5: "right-up",
    6: "middle-down",
    7: "middle-up",
    8: "early-flag",
    9: "both-down",
    10: "left",
    11: "right",
    12: "middle",
}
# Only version 4 has these.
_GAME_STATES, _BOARD_EVENTS = range(81, 100), range(100, 200)
_NUMBER_METRIC, _TEXT_METRIC, _PAUSE = 200, 201, 255


def read_evf(data: bytes) -> ParsedFile:
    file = Cursor(data, "EVF")
    version, summary = file.fields("BB")
    if version > _NEWEST:
        raise BadFile(
            f"This is not an EVF recording of version 0 to {_NEWEST}: it names version {version}.",
            "unknown-version",
        )
    settings = file.byte() if version >= 3 else _MARKS_OFF
    height, width, mine_count, pixels, mode = file.fields("BBHBH")
    size = Size(width, height, mine_count)
    checked_geometry(size, "EVF")
    file.check_settings(mode, pixels)
    program = _program(file, version, is_transcoded=bool(summary & _TRANSCODED))
    layout = _mines(file, size)
    file.part = "mouse events"
    events = _relative_events(file, pixels) if version == 4 else _absolute_events(file, pixels)
    # Programs that write with ms_toollib invert this bit. Metasweeper is one, and has no marks.
    marks = not (settings & _MARKS_OFF or program.startswith(_METASWEEPER))
    return ParsedFile(layout, events, (marks, not marks), bool(summary & _WON))


def _program(file: Cursor, version: int, is_transcoded: bool) -> bytes:
    """Reads the rest of the header, of which only the program's name matters."""
    # The 3BV and the time; from version 4, a country and two timestamps too.
    file.take(24 if version == 4 else 5)
    program = file.text()
    texts_by_version = {0: 6, 1: 6, 2: 7, 3: 7, 4: 5 if is_transcoded else 3}
    for _ in range(texts_by_version[version]):
        file.text()
    if version == 4:
        file.take(file.number(2))
    return program


def _mines(file: Cursor, size: Size) -> Layout:
    """A bit for each cell, in reading order."""
    file.part = "mines"
    width, area = size.width, size.width * size.height
    bits = "".join(f"{byte:08b}" for byte in file.take((area + 7) // 8))
    cells = bits.replace("0", ".").replace("1", "*")
    layout = Layout.parse([cells[at : at + width] for at in range(0, area, width)])
    if layout.mine_count != size.mine_count:
        raise file.damaged(f"it names {size.mine_count} mines, and places {layout.mine_count}")
    return layout


def _absolute_events(file: Cursor, pixels: int) -> list[MouseEvent]:
    events = []
    while (code := file.byte()) not in (0, 255):
        ms_high, ms_low, x, y = file.fields("BHHH")
        if code in _EVENTS:
            ms = ms_high << 16 | ms_low
            events.append(MouseEvent(_EVENTS[code], x // pixels, y // pixels, ms))
        elif code != _MOVE:
            raise file.unknown_event(code)
    return events


def _relative_events(file: Cursor, pixels: int) -> list[MouseEvent]:
    """Each event has the time since the last, and a mouse event the distance from the last."""
    for _ in range(file.number(2)):
        file.text()  # The name of a metric.
    events = []
    ms = x = y = 0
    while code := file.byte():
        ms += file.number(2) if code == _PAUSE else file.byte()
        if code == _MOVE or code in _EVENTS:
            across, down = file.fields("hh")
            x, y = x + across, y + down
            if code != _MOVE:
                events.append(MouseEvent(_EVENTS[code], x // pixels, y // pixels, ms))
        elif code in _BOARD_EVENTS:
            file.take(2)  # A row and a column.
        elif code == _NUMBER_METRIC:
            file.take(10)
        elif code == _TEXT_METRIC:
            file.take(2)
            file.text()
        elif code != _PAUSE and code not in _GAME_STATES:
            raise file.unknown_event(code)
    return events
