"""MVF, from Minesweeper Clone. The format has no published specification.

A file has no events, only samples of the mouse: where it is, and which buttons are down.
"""

import struct
from collections.abc import Iterable, Iterator
from itertools import pairwise
from math import cos, sin, sqrt
from operator import itemgetter
from typing import NamedTuple

from fairmines.engine.board import Size
from fairmines.engine.errors import BadFile
from fairmines.recordings.mouse import EventKind, MouseEvent
from fairmines.recordings.parsing import PIXELS, Cursor, ParsedFile

_OLD_BOARDS = (b"\x08\x08", b"\x10\x10", b"\x1e\x10")
# Presses come before releases, where one sample has both.
_PRESSES: list[EventKind] = ["left-down", "right-down", "middle-down"]
_RELEASES: list[EventKind] = ["left-up", "right-up", "middle-up"]


class _Sample(NamedTuple):
    """`buttons` tells whether the left, the right and the middle one are down."""

    buttons: tuple[int, int, int]
    x: int
    y: int
    ms: int


def read_mvf(data: bytes) -> ParsedFile:
    file = Cursor(data, "MVF")
    start = file.take(2)
    if start in _OLD_BOARDS:
        return _read_old(Cursor(data, "MVF"))
    if start == b"\0\0":
        # An altered 0.97, with next to no header.
        file.take(5)
        return _read_097(file)
    if start != b"\x11M":
        raise BadFile(
            "This is not an MVF recording: it begins with no known header or board.",
            "unknown-format",
        )
    # The last digit of the copyright's year. 2008 is another altered 0.97.
    (year,) = file.fields("25xc")
    if year in b"58":
        file.take(46)
        return _read_097(file)
    if year in b"67":
        file.take(43)
        return _read_2006(file)
    raise BadFile(
        "This MVF recording is from an unknown version of Minesweeper Clone.", "unknown-version"
    )


def _read_097(file: Cursor) -> ParsedFile:
    bbbv, bbbv_cleared, marks = file.fields("12xHH6x?")
    layout = file.mines(Size(*file.fields("BBH")), counted_from=1)
    samples = (
        _Sample(buttons, x, y, 10 * hundredths + 1000 * seconds)
        for buttons, (y, x, hundredths, seconds) in _unscrambled(file, [9, 9, 7, 10])
    )
    return ParsedFile(layout, _events(samples), (marks,), 0 < bbbv == bbbv_cleared)


def _read_2006(file: Cursor) -> ParsedFile:
    (marks,) = file.fields("12x?")
    layout = file.mines(Size(*file.fields("BBH")), counted_from=1)
    samples = (
        _Sample(buttons, x - 32, y - 32, ms)
        for buttons, (y, x, ms) in _unscrambled(file, [11, 11, 22])
    )
    return ParsedFile(layout, _events(samples), (marks,))


def _unscrambled(
    file: Cursor, widths: list[int]
) -> Iterator[tuple[tuple[int, int, int], list[int]]]:
    """Each sample whose buttons differ from the last: those, and its fields of so many bits."""
    file.part = "mouse events"
    file.take(file.byte())  # The player's name.
    size = (3 + sum(widths) + 7) // 8
    right, middle, left, *order = _bit_order(file.number(2), size)
    # These pick a field's digits from a sample's text, highest first.
    ends = [sum(widths[:count]) for count in range(len(widths) + 1)]
    fields = [itemgetter(*(~bit for bit in reversed(order[a:b]))) for a, b in pairwise(ends)]
    data = file.take(size * file.number(3))
    button_bits, held = 1 << left | 1 << right | 1 << middle, 0
    for at in range(0, len(data), size):
        bits = int.from_bytes(data[at : at + size], "little")
        if bits & button_bits != held:
            held, text = bits & button_bits, f"{bits:048b}"
            buttons = (bits >> left & 1, bits >> right & 1, bits >> middle & 1)
            yield buttons, [int("".join(field(text)), 2) for field in fields]


def _bit_order(key: int, size: int) -> list[int]:
    """Where each bit of a sample is stored: in the order that sorts these values' digits."""
    a, b = sqrt(key), sqrt(key + 1000)
    c, d = sqrt(a + 1000), sqrt(b + 1000)
    values = [cos(c + 1000), sin(sqrt(b)), cos(c), sin(sqrt(a) + 1000), cos(d), sin(d)]
    digits = "".join(f"{round(abs(value) * 1e8):08}"[:8] for value in values[:size])
    return sorted(range(8 * size), key=digits.__getitem__)


def _read_old(file: Cursor) -> ParsedFile:
    """Up to 0.96: the board, the samples, the time, from 0.76 a name, and a checksum."""
    layout = file.mines(Size(*file.fields("BBH")))
    file.part = "mouse events"
    (marks,) = file.fields("?x")
    return ParsedFile(layout, _events(_old_samples(file)), (marks,))


def _trailer_length(data: bytes) -> int:
    """The bytes after the samples, which differ by version."""
    # From 0.8 the checksum is longer, and does not end in a digit.
    if not data[-1:].isdigit():
        return 125
    # From 0.76 a name stands before it, padded with spaces.
    has_name = data[-13:-10] == b"   "
    return 113 if has_name else 13


def _old_samples(file: Cursor) -> Iterator[_Sample]:
    rest = file.data[file.at :]
    trailer = _trailer_length(rest)
    # With no trailer, the bytes at the place of the buttons look like buttons to the very end.
    if len(rest) < trailer + 8 or max(rest[2::8]) < 8:
        raise file.cut_short()
    seconds, hundredths = struct.unpack_from(">HB", rest, -trailer)
    total_ms, ms = 1000 * seconds + 10 * hundredths, 0
    last = _Sample((0, 0, 0), 0, 0, 0)
    for at in range(0, len(rest) - trailer - 7, 8):
        seconds, hundredths, buttons, x, y = struct.unpack_from(">BBBHH", rest, at)
        # The seconds are one byte, which runs over.
        ms += (1000 * seconds + 10 * hundredths - ms) % 256_000
        if ms > total_ms:
            break
        yield (last := _Sample((buttons & 1, buttons >> 2 & 1, buttons >> 1 & 1), x, y, ms))
    # The release that ended the game has no sample.
    yield last._replace(buttons=(0, 0, 0), ms=total_ms)


def _events(samples: Iterable[_Sample]) -> list[MouseEvent]:
    events = []
    held = (0, 0, 0)
    for buttons, x, y, ms in samples:
        if buttons != held:
            kinds = [kind for kind, a, b in zip(_PRESSES, held, buttons, strict=True) if b > a]
            kinds += [kind for kind, a, b in zip(_RELEASES, held, buttons, strict=True) if b < a]
            events += [MouseEvent(kind, x // PIXELS, y // PIXELS, ms) for kind in kinds]
            held = buttons
    return events
