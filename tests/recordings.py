"""Writes recorded games in every format. ms_toollib, which reads most of them, keeps these honest.

A game is a layout and clicks. Each click is a list of mouse events, which come `MS_APART`.
"""

import io
import struct
import zipfile
from functools import partial
from itertools import chain
from math import cos, sin, sqrt

from tests.support import cells_of

PLAYER = "A Name That Must Not Come Back"
MS_APART = 100
_CODES = {"mv": 1, "lc": 2, "lr": 3, "rc": 4, "rr": 5, "mc": 6, "mr": 7}
_EVF_CODES = _CODES | {"pf": 8, "cc": 9, "l": 10, "r": 11, "m": 12}
_AVF_CODES = {"mv": 1, "lc": 3, "lr": 5, "rc": 9, "rr": 17, "mc": 33, "mr": 65}


def left(x, y):
    return [("lc", x, y), ("lr", x, y)]


def right(x, y):
    return [("rc", x, y), ("rr", x, y)]


def middle(x, y):
    return [("mc", x, y), ("mr", x, y)]


def both(x, y):
    return [("lc", x, y), ("rc", x, y), ("rr", x, y), ("lr", x, y)]


def _timed(clicks, pixels=16, ms_apart=MS_APART):
    """Each event's name, its pixel, and its time."""
    events = enumerate(chain(*clicks))
    return [(name, x * pixels + 3, y * pixels + 3, n * ms_apart) for n, (name, x, y) in events]


def _board(rows, first=0):
    mines = cells_of(rows, "*")
    places = bytes(place + first for mine in mines for place in mine)
    return struct.pack(">BBH", len(rows[0]), len(rows), len(mines)) + places


def _counted(text):
    return bytes([len(text)]) + text


def evf(rows, *clicks, version=3, marks=False, won=False, mode=0, program="tests", **more):
    """`more` may have `ms_apart`, and for version 4 bytes to put `between` the events."""
    cells = "".join(rows)
    data = bytes([version, 0x80 * won] + [0x80 * (not marks)] * (version >= 3))
    data += struct.pack(">BBHBHH", len(rows), len(rows[0]), cells.count("*"), 20, mode, 1)
    texts = f"{program}\0{PLAYER}\0\0\0".encode()
    if version == 4:
        data += bytes(4) + b"XX" + bytes(16) + texts + b"\0\2id"
    else:
        data += bytes(3) + texts + b"1\x002\x00XX\0" + b"id\0" * (version >= 2)
    bits = cells.replace(".", "0").replace("*", "1") + "0" * (-len(cells) % 8)
    data += int(bits, 2).to_bytes(len(bits) // 8)
    events = _timed(clicks, 20, more.get("ms_apart", MS_APART))
    if version == 4:
        return data + b"\0\1metric\0" + _evf4_events(events, more.get("between", b"")) + bytes(3)
    records = (struct.pack(">IHH", _EVF_CODES[name] << 24 | ms, x, y) for name, x, y, ms in events)
    return data + b"".join(records) + b"\xff"


def _evf4_events(events, between):
    records, last_x, last_y, last_ms = [], 0, 0, 0
    for name, x, y, ms in events:
        while ms - last_ms > 255:
            pause = min(ms - last_ms, 65535)
            records.append(struct.pack(">BH", 255, pause))
            last_ms += pause
        step = struct.pack(">BBhh", _EVF_CODES[name], ms - last_ms, x - last_x, y - last_y)
        records.append(step + between)
        last_x, last_y, last_ms = x, y, ms
    return b"".join(records)


def evfs(*games):
    checksum = bytes(32)
    parts = (b"a game\0" + len(game).to_bytes(4) + game + checksum for game in games)
    return b"\0" + len(checksum).to_bytes(2) + b"".join(parts)


def zipped(data):
    """Not compressed, so the file's own bytes stand in it."""
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as files:
        files.writestr("game", data)
    return archive.getvalue()


def without_last(events, data):
    """An EVF 3 file with its last mouse events taken out, and no claim to have won."""
    return bytes([data[0], 0]) + data[2 : -1 - 8 * events] + data[-1:]


def avf(rows, *clicks, marks=False):
    """An event may be given by its code."""
    mines = cells_of(rows, "*")
    size = (len(rows[0]), len(rows), len(mines))
    data = b"4\1\5\x10\x17"
    if size == (8, 8, 10):
        data, level = data + b"\3", "0|"
    else:
        data += struct.pack(">BBBH", 6, size[0] - 1, size[1] - 1, size[2])
        level = "3|W{}H{}M{}|".format(*size)
    data += bytes(place + 1 for x, y in mines for place in (y, x)) + b"\6" * 20
    data += b"\x11" if marks else b"\x7f"
    data += f"4[{level}1.2.2025.17:33:58:9980|1.17:34:08:1185|B1T999.00]\x0b\x08\3".encode()
    for name, x, y, ms in _timed(clicks):
        seconds, code = ms // 1000 + 1, _AVF_CODES.get(name, name)
        data += bytes([code, x >> 8, seconds & 255, x & 255, ms % 1000 // 10])
        data += bytes([y >> 8, seconds >> 8, y & 255])
    return data + bytes(8) + f"cs={'0' * 17}Skin: 1\r{PLAYER}\rMinesweeper Arbiter 0.52".encode()


def rmv(rows, *clicks, version=1, marks=False, won=False, mode=0, flags=()):
    pixels, (left_edge, top) = (16, (12, 56)) if version == 1 else (24, (0, 0))
    events = b"\0\0\0\0\1" if version == 1 else b""
    # The first press is not recorded. A board event follows each mouse event.
    for name, x, y, ms in _timed(clicks, pixels)[1:]:
        events += struct.pack(">B3sxhh", _CODES[name], ms.to_bytes(3), x + left_edge, y + top)
        events += b"\x09\0\0" + b"\x1c\0\0" * (version == 2)
    events += bytes([16 if won else 17, 0, 0, 0])
    result, program, player = b"\nNF:0#\n", b"tests", b"\0\1" + _counted(PLAYER.encode())
    board = bytes(4) + _board(rows)
    early = len(flags).to_bytes(2) + bytes(chain(*flags)) if flags else b""
    properties = bytes([marks, 0, mode, 3] + [1, 0, pixels] * (version == 2))
    sections = [program, player, board, early, properties]
    if version == 1:
        sections.insert(0, result)
    else:
        sections.append(b"\0\1" + _counted(b"clone_name") + _counted(b"tests"))
    sizes = b"".join(len(section).to_bytes(2) for section in sections)
    header = b"*rmv" + version.to_bytes(2) + bytes(4 if version == 1 else 6) + sizes
    return header + len(events).to_bytes(4) + bytes(2) + b"".join(sections) + events


def _samples(clicks, ms_apart=MS_APART):
    """Whether the left, middle and right buttons are down after each event, where, and when."""
    down = dict.fromkeys("lmr", 0)
    for name, x, y, ms in _timed(clicks, ms_apart=ms_apart):
        if name != "mv":
            down[name[0]] = int(name[1] == "c")
        yield *down.values(), x, y, ms


def _scrambled(values, size, key=4321):
    a, b = sqrt(key), sqrt(key + 1000)
    waves = [cos(sqrt(a + 1000) + 1000), sin(sqrt(b)), cos(sqrt(a + 1000)), sin(sqrt(a) + 1000)]
    waves += [cos(sqrt(b + 1000)), sin(sqrt(b + 1000))]
    digits = "".join(f"{abs(wave):.8f}"[2:] for wave in waves[:size])
    places = [at for digit in "0123456789" for at, each in enumerate(digits) if each == digit]
    stored = [sum((value >> n & 1) << at for n, at in enumerate(places)) for value in values]
    samples = b"".join(each.to_bytes(size, "little") for each in stored)
    return _counted(PLAYER.encode()) + key.to_bytes(2) + len(values).to_bytes(3) + samples


def mvf(rows, *clicks, year="2005", marks=False, won=False):
    """0.97 has the year 2005, and its altered copies 2008 or none."""
    is_097 = year not in ("2006", "2007")
    header = f"\x11Minesweeper Clone\t2004-{year}".encode().ljust(74 if is_097 else 71)
    data = (header if year else bytes(7)) + b"\1\2\x07\xd8\0\0\0\1\1\0\0\0"
    values = []
    for is_left, is_middle, is_right, x, y, ms in _samples(clicks):
        old = y | x << 9 | ms % 1000 // 10 << 18 | ms // 1000 << 25
        place = old if is_097 else y + 32 | x + 32 << 11 | ms << 22
        values.append(is_right | is_middle << 1 | is_left << 2 | place << 3)
    data += struct.pack(">HH6x", 1, won) if is_097 else b""
    return data + bytes([marks]) + _board(rows, 1) + _scrambled(values, 5 if is_097 else 6)


def old_mvf(rows, *clicks, version="0.96", marks=False, ms_apart=MS_APART):
    """Only for the standard levels."""
    data = _board(rows) + bytes([marks, 0])
    for is_left, is_middle, is_right, x, y, ms in _samples(clicks, ms_apart):
        buttons = is_left | is_middle << 1 | is_right << 2
        data += struct.pack(">BBBHHx", ms // 1000 % 256, ms % 1000 // 10, buttons, x, y)
    data += struct.pack(">HB", ms // 1000, ms % 1000 // 10)
    data += b"" if version == "0.75" else PLAYER.encode().ljust(100)
    return data + (b"\0" + b"\x98" * 20 + b"\0" if version == "0.96" else b"1234567890")


WRITERS = {
    "avf": avf,
    **{f"evf {version}": partial(evf, version=version) for version in range(5)},
    **{f"rmv {version}": partial(rmv, version=version) for version in (1, 2)},
    **{f"mvf {year}": partial(mvf, year=year) for year in ("2005", "2006", "2007", "2008", "")},
    **{f"mvf {old}": partial(old_mvf, version=old) for old in ("0.75", "0.76", "0.96")},
}
