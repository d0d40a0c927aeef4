"""Games that other programs recorded."""

from functools import partial
from typing import Annotated, cast

from litestar import post
from litestar.params import RawBody
from msgspec import Struct

from fairmines.engine.rules import Action, Status
from fairmines.recordings import MAX_BYTES, read_recording
from fairmines.recordings.formats import Format
from fairmines.web.contract.links import links_on_board
from fairmines.web.http.rate_limits import limit_costly_requests
from fairmines.web.jobs.requests import Jobs
from fairmines.web.routes import shapes
from fairmines.web.routes.dependencies import Injected
from fairmines.web.routes.parameters import one_of
from fairmines.web.state import AppState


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

    board: shapes.Board
    moves: list[TimedMove]
    status: Status
    clicks: list[TimedMove]


FormatQuery = Annotated[
    str | None, one_of(Format, "It counts only where the content leaves a doubt.", "evf")
]

# An EVF file: on a 5×5 board with a mine at (4, 3), a click on the first cell and one on the last.
_EXAMPLE_FILE = bytes.fromhex(
    "04 00 00 05 05 0001 10 0000 0002 00000064 5858" + "00" * 22 + "00001000 0000"
    "02 00 0008 0008  03 00 0000 0000  02 32 0040 0040  03 32 0000 0000  00 0000"
)


@post(
    "/v1/recordings",
    operation_id="readRecording",
    summary="Read a recorded game",
    guards=[limit_costly_requests],
    request_max_body_size=MAX_BYTES,
    errors=["bad-file"],
    links=links_on_board("$response.body#/board/id"),
    example=_EXAMPLE_FILE,
)
async def read_recording_file(
    state: AppState, jobs: Injected[Jobs], body: RawBody, format: FormatQuery = None
) -> Recording:
    """An AVF, EVF, MVF or RMV file of up to 1 MiB. `board.start` is the player's first cell, or
    null if that was a mine. `moves` and `clicks` can be sent to `playMoves` and
    `reviewGame`. Nothing about the player comes back.
    """
    # The query's pattern has let only a format through.
    read = partial(read_recording, body, stated=cast(Format | None, format))
    board, moves, status, clicks = await jobs.run(read)
    return Recording(
        shapes.Board.of(state.boards.sealer.seal(board), board),
        [TimedMove(*move) for move in moves],
        status,
        [TimedMove(*click) for click in clicks],
    )
