"""Tells the formats apart by their content."""

import re
from typing import Literal, TypeAlias

from fairmines.engine.errors import BadFile, FileFault
from fairmines.recordings.avf import read_avf
from fairmines.recordings.evf import read_evf
from fairmines.recordings.mvf import read_mvf
from fairmines.recordings.parsing import ParsedFile
from fairmines.recordings.rmv import read_rmv

Format: TypeAlias = Literal["avf", "evf", "mvf", "rmv"]

_READERS = {"avf": read_avf, "evf": read_evf, "mvf": read_mvf, "rmv": read_rmv}

# EVF has no signature: a version, its switches, a height and a width, then a long header.
_EVF = rb"([\0-\2].|[\3\4]..)[\5-\x64]{2}.{30}"
_SIGNATURES: list[tuple[Format, bytes]] = [
    ("rmv", rb"\*rmv"),
    ("mvf", rb"\x11Minesweeper Clone"),
    # After the mines come the level and the time of play: [2|18.10.2022.20:15:35
    ("avf", rb".{5}[\3-\6].{,4000}?\[[0-3]\|[W0-9][0-9.:]"),
    # Up to 0.96 it begins like an MBF file of a standard level, and goes on.
    ("mvf", rb"(\x08\x08\0\x0a.{20}|\x10\x10\0\x28.{80}|\x1e\x10\0\x63.{198})..\0.{20}"),
    # An altered 0.97 begins with zeros, and soon has a month, a day and a year.
    ("mvf", rb"\0\0.{5}[\1-\x0c].\x07"),
    ("evf", _EVF),
]
# Files that may hold recordings, and so may match a signature above. Each has its refusal.
_OTHER_KINDS: list[tuple[FileFault, bytes, str]] = [
    (
        "rawvf",
        rb"(?i)\W{,8}RawVF_Version",
        "This is a RAWVF file, a recording written out as text, which cannot be read here. "
        "Only AVF, EVF, MVF and RMV recordings can.",
    ),
    (
        "archive",
        rb"PK\x03\x04|PK\x05\x06|Rar!\x1a|7z\xbc\xaf|\x1f\x8b\x08|.{257}ustar",
        "This is an archive, such as a ZIP file. Unpack it, and send one of the files in it.",
    ),
    (
        "several-games",
        # A version, the length of a checksum, and then the first game's name, size and file.
        rb"\0..[^\0]{1,255}\0\0..." + _EVF,
        "This is an EVFS file, which holds several games. Send one game, as an EVF file.",
    ),
]


def _matching_formats(data: bytes) -> list[Format]:
    return [name for name, signature in _SIGNATURES if re.match(signature, data, re.DOTALL)]


def apparent_format(data: bytes) -> Format | None:
    return next(iter(_matching_formats(data)), None)


def refuse_other_kinds(data: bytes) -> None:
    for cause, signature, detail in _OTHER_KINDS:
        if re.match(signature, data, re.DOTALL):
            raise BadFile(detail, cause)


def read_file(data: bytes, stated: Format | None) -> ParsedFile:
    if not data:
        raise BadFile("The file is empty.", "empty")
    refuse_other_kinds(data)
    matching = _matching_formats(data)
    content_overrules = matching and stated not in matching
    name = matching[0] if content_overrules else stated
    if not name:
        raise BadFile(
            "This is not an AVF, EVF, MVF or RMV recording, or its start is damaged.",
            "unknown-format",
        )
    return _READERS[name](data)
