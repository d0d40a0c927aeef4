"""A place on a board."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import total_ordering


# Not a named tuple, which JSON encoders and `dataclasses.asdict` would write as a list.
@total_ordering
@dataclass(frozen=True, slots=True)
class Cell:
    """From 0 at the top left."""

    x: int
    y: int

    # Programs write cells as (x, y), so it unpacks, indexes, compares and hashes like that pair.

    def __iter__(self) -> Iterator[int]:
        return iter((self.x, self.y))

    def __len__(self) -> int:
        return 2

    def __getitem__(self, index: int) -> int:
        return (self.x, self.y)[index]

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Cell | tuple):
            return NotImplemented
        return (self.x, self.y) == tuple(other)

    def __lt__(self, other: "Cell | tuple[int, int]") -> bool:
        if not isinstance(other, Cell | tuple):
            return NotImplemented
        return (self.x, self.y) < tuple(other)

    def __hash__(self) -> int:
        return hash((self.x, self.y))
