from fairmines.engine.budget import Budget
from fairmines.recordings import read_recording
from tests.recordings import both, left, middle, right

# A Beginner board, since the oldest files hold no other sizes than the standard ones.
ROWS = [
    ".......*",
    "........",
    "*.......",
    "........",
    "........",
    "*.......",
    "*.......",
    "******..",
]  # fmt: skip
WIN = [left(1, 1), left(0, 0), right(0, 2), middle(3, 3), both(1, 3)]
WIN_MOVES = ["open 1,1", "open 0,0", "flag 0,2", "chord 1,3"]


def read(data, stated=None):
    return read_recording(data, Budget(), stated)


def told(moves):
    return [f"{action} {x},{y}" for action, x, y, _ in moves]
