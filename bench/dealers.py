"""One dealer in a process of its own, so that its memory can be told apart.

Like Tatham's, it starts each board at a random cell and prints the CPU seconds that each took.
"""

import random
import sys
import time
from collections.abc import Callable
from typing import Any

_OUR_GRADES: dict[str, Any] = {"any": None, "easy": "easy", "medium": "medium", "hard": "hard"}


def _dealer(name: str, width: int, height: int, mines: int) -> Callable[[int, int], object]:
    """The function returns whether the board that it dealt is no-guess.

    `name` is a method of ms_toollib, or for our dealer a grade or "any".
    """
    if name in _OUR_GRADES:
        from fairmines.engine.board import Size
        from fairmines.engine.budget import Budget
        from fairmines.engine.cell import Cell
        from fairmines.engine.dealer import deal

        size, rng = Size(width, height, mines), random.SystemRandom()
        grade = _OUR_GRADES[name]
        return lambda x, y: deal(size, Cell(x, y), rng, Budget(), grade=grade).grade

    import ms_toollib

    lay = getattr(ms_toollib, name)
    return lambda x, y: lay(height, width, mines, y, x)[1]


def main(name: str, width: int, height: int, mines: int, count: int) -> None:
    deal = _dealer(name, width, height, mines)
    times = []
    for _ in range(count):
        x, y = random.randrange(width), random.randrange(height)
        began = time.process_time()
        while not deal(x, y):
            pass
        times.append(time.process_time() - began)
    print(*times, sep="\n")


if __name__ == "__main__":
    main(sys.argv[1], *map(int, sys.argv[2:]))
