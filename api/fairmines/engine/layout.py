"""Where the mines are. Hints and odds never see this."""

from collections.abc import Iterator, Sequence

from fairmines.engine.geometry import CellMask, Digits, Geometry, as_digits, first, geometry_of

_SYMBOL = str.maketrans("01", ".*")


class Layout:
    """Compares by value. Never changed once made."""

    __slots__ = ("_numbers", "geometry", "mine_count", "mines", "safe", "zeros")

    def __init__(self, geometry: Geometry, mines: CellMask) -> None:
        self.geometry = geometry
        self.mines = mines
        self.mine_count = mines.bit_count()
        self.safe: CellMask = geometry.cells ^ mines
        self.zeros: CellMask = geometry.cells & ~geometry.spread(mines)
        self._numbers = geometry.count_around(mines)

    @classmethod
    def parse(cls, rows: Sequence[str]) -> "Layout":
        """From one string a row, with `*` for a mine and `.` for a safe cell."""
        bits = ".".join(rows)[::-1].replace(".", "0").replace("*", "1")
        return cls(geometry_of(len(rows[0]), len(rows)), int(bits, 2))

    @property
    def rows(self) -> list[str]:
        """The notation that `parse` reads."""
        geometry = self.geometry
        text = f"{self.mines:0{geometry.span}b}"[::-1].translate(_SYMBOL)
        return [text[at : at + geometry.width] for at in range(0, geometry.span, geometry.stride)]

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Layout):
            return NotImplemented
        return (self.geometry, self.mines) == (other.geometry, other.mines)

    def __hash__(self) -> int:
        return hash((self.geometry, self.mines))

    def __repr__(self) -> str:
        return f"Layout.parse({self.rows})"

    def numbers_on(self, cells: CellMask) -> Digits:
        return self._numbers & as_digits(cells) * 0xF

    def openings(self) -> Iterator[CellMask]:
        """Each connected area of 0s, without its border of numbers."""
        left = self.zeros
        while left:
            opening = self.geometry.flood(first(left), left, left)
            left ^= opening
            yield opening

    def is_cleared_by(self, click: CellMask) -> bool:
        """Whether this click alone opens every safe cell."""
        geometry = self.geometry
        # Nearly every layout has a cell that touches no 0, which is quicker to find than a flood.
        if self.safe & ~geometry.spread(self.zeros) & ~click:
            return False
        return geometry.flood(click, self.zeros, self.safe) == self.safe

    @property
    def lone_numbers(self) -> CellMask:
        """The safe cells that no opening reveals."""
        return self.safe & ~self.geometry.spread(self.zeros)

    def bbbv_cleared(self, opened: CellMask) -> int:
        """The openings whose 0s are all open, plus the open cells that touch no 0."""
        lone = opened & self.lone_numbers
        return lone.bit_count() + sum(not opening & ~opened for opening in self.openings())

    @property
    def bbbv(self) -> int:
        return self.bbbv_cleared(self.safe)
