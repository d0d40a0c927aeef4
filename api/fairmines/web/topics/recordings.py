"""Games that other programs recorded."""

from functools import partial

from msgspec import Struct

from fairmines.engine.budget import Budget
from fairmines.engine.rules import Action, Status
from fairmines.recordings import MAX_BYTES, read_recording, replay
from fairmines.recordings.formats import Format
from fairmines.web import wire
from fairmines.web.route import Call, Query, Route, on_board


class TimedMove(Struct):
    """`ms` counts from the first open. Marks made before it have 0."""

    action: Action
    x: int
    y: int
    ms: int


class Recording(Struct):
    """`status` is `playing` if the recording stops before the game's end.

    `moves` had an effect. `clicks` are those and the ones that had none, 5,000 at most.
    """

    board: wire.Board
    moves: list[TimedMove]
    status: Status
    clicks: list[TimedMove]


FORMAT = Query[Format | None](
    "format",
    Format,
    "The file's format. It counts only where the content leaves a doubt.",
    example="evf",
    default=None,
)

# An EVF file: on a 5×5 board with a mine at (4, 3), a click on the first cell and one on the last.
_EXAMPLE_FILE = bytes.fromhex(
    "04 00 00 05 05 0001 10 0000 0002 00000064 5858" + "00" * 22 + "00001000 0000"
    "02 00 0008 0008  03 00 0000 0000  02 32 0040 0040  03 32 0000 0000  00 0000"
)


def _answer(call: Call, recording: replay.Recording) -> Recording:
    board, moves, status, clicks = recording
    sealed = wire.Board.of(call.services.boards.sealer.seal(board), board)
    return Recording(
        sealed,
        [TimedMove(*move) for move in moves],
        status,
        [TimedMove(*click) for click in clicks],
    )


@Route(
    "post",
    "/v1/recordings",
    "readRecording",
    "Read a recorded game",
    "An AVF, EVF, MVF or RMV file of up to 1 MiB. `board.start` is the player's first cell, or "
    "null if that was a mine. Without their `ms`, `moves` and `clicks` "
    "can be sent to `playMoves` and `reviewGame`. Nothing about the player comes back.",
    status=201,
    cost="costly",
    max_bytes=MAX_BYTES,
    query=[FORMAT],
    errors=["bad-file", "busy"],
    links=on_board("$response.body#/board/id"),
    example_body=_EXAMPLE_FILE,
    example_answer=lambda call: _answer(call, read_recording(_EXAMPLE_FILE, Budget())),
)
async def read_file(call: Call, body: bytes) -> Recording:
    job = partial(read_recording, stated=call.query(FORMAT))
    return _answer(call, await call.run(job, body))
