"""The board sizes that many programs share."""

from fairmines.engine.board import LEVELS

_SIZES = [
    *LEVELS.values(),
    # Beginner before Windows 2000, and in GNOME Mines.
    (8, 8, 10),
    # Google's three levels.
    (10, 8, 10),
    (18, 14, 40),
    (24, 20, 99),
]

# The usual mine total for columns and rows. Phones often stand a board on its short side.
STANDARD_SIZES = {
    size: mine_count
    for width, height, mine_count in _SIZES
    for size in ((width, height), (height, width))
}
