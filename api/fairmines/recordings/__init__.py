"""Games that other programs recorded: AVF, EVF, MVF and RMV files.

A format's reader gives the mines and the mouse events, `mouse` turns those into clicks, and
`replay` turns the clicks into our moves.
"""

from fairmines.engine.budget import Budget
from fairmines.recordings.formats import Format, read_file
from fairmines.recordings.replay import Recording, replay_file

MAX_BYTES = 1024 * 1024


def read_recording(data: bytes, budget: Budget, stated: Format | None = None) -> Recording:
    """The content decides the format. `stated` counts only where that leaves a doubt."""
    budget.spend(3 * len(data))
    return replay_file(read_file(data, stated), budget)
