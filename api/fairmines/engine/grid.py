"""What a player sees, and its notation: one string a row."""

from collections.abc import Sequence
from dataclasses import dataclass

from fairmines.engine.errors import BadGrid
from fairmines.engine.geometry import CellMask, Digits, Geometry, as_digits, geometry_of

NUMBERS = "012345678"
SYMBOLS = NUMBERS + ".F?X"
_ROW_END = "\n"


def _table(symbols: str, digits: str) -> bytes:
    """For `bytes.translate`: each symbol becomes its digit, and anything else 0."""
    table = bytearray(b"0" * 256)
    for symbol, digit in zip(symbols, digits, strict=True):
        table[ord(symbol)] = ord(digit)
    return bytes(table)


_IS_OPEN = _table(NUMBERS, "1" * len(NUMBERS))
_IS_FLAG = _table("F", "1")
_IS_QUESTION = _table("?", "1")
_IS_EXPLODED = _table("X", "1")
_IS_ZERO = _table("0", "1")
_NUMBER = _table(NUMBERS, NUMBERS)
# For writing, each cell becomes a hexadecimal digit. Closed is 0xa, and a mark adds 1, 2 or 3.
_CLOSED = 0xA
_GAP = 0xF
_SYMBOL = bytes.maketrans(b"abcdf", (".F?X" + _ROW_END).encode())


def has_only_symbols(rows: Sequence[str]) -> bool:
    return not "".join(rows).encode().translate(None, SYMBOLS.encode())


def _select(text: bytes, table: bytes) -> CellMask:
    return int(text.translate(table), 2)


@dataclass(slots=True, unsafe_hash=True)
class Grid:
    """Holds nothing about closed cells but the player's own marks. Never changed once made."""

    geometry: Geometry
    opened: CellMask = 0
    numbers: Digits = 0
    flags: CellMask = 0
    questions: CellMask = 0
    exploded: CellMask = 0

    @classmethod
    def parse(cls, rows: Sequence[str]) -> "Grid":
        if len(set(map(len, rows))) != 1 or not rows[0]:
            raise BadGrid("The grid needs one or more rows, all of the same length.")
        if not has_only_symbols(rows):
            raise BadGrid(f"A grid may hold only the characters {SYMBOLS}")
        # Reversed, because the first cell is the lowest digit.
        text = _ROW_END.join(rows).encode()[::-1]
        return cls(
            geometry_of(len(rows[0]), len(rows)),
            _select(text, _IS_OPEN),
            int(text.translate(_NUMBER), 16),
            _select(text, _IS_FLAG),
            _select(text, _IS_QUESTION) if b"?" in text else 0,
            _select(text, _IS_EXPLODED) if b"X" in text else 0,
        )

    @property
    def closed(self) -> CellMask:
        return self.geometry.cells ^ self.opened

    @property
    def rows(self) -> list[str]:
        geometry = self.geometry
        gaps = ((1 << 4 * geometry.span) - 1) ^ geometry.cell_digits * _GAP
        digits = gaps + self.numbers + as_digits(self.closed) * _CLOSED + as_digits(self.flags)
        if self.questions or self.exploded:
            digits += as_digits(self.questions) * 2 + as_digits(self.exploded) * 3
        return f"{digits:x}".encode()[::-1].translate(_SYMBOL).decode().splitlines()

    def __repr__(self) -> str:
        return f"Grid.parse({self.rows})"

    def __str__(self) -> str:
        return _ROW_END.join(self.rows)

    def number_at(self, index: int) -> int:
        return self.numbers >> 4 * index & 0xF

    def counting(self, cells: CellMask) -> CellMask:
        """The open cells whose number is exactly the count of `cells` around them."""
        difference = self.numbers ^ self.geometry.count_around(cells)
        text = f"{difference:0{self.geometry.span}x}".encode()
        return _select(text, _IS_ZERO) & self.opened
