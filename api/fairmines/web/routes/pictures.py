"""Screenshots of other games."""

from functools import partial
from typing import Annotated

from litestar import post
from litestar.params import QueryParameter, RawBody

from fairmines.engine.board import MAX_HEIGHT, MAX_WIDTH
from fairmines.engine.errors import InvalidRequest
from fairmines.pictures import MAX_BYTES, MAX_PIXELS, Box, Reading, read_picture
from fairmines.web.http.rate_limits import limit_costly_requests
from fairmines.web.http.uploads import bound_picture_bytes
from fairmines.web.jobs.requests import Jobs
from fairmines.web.routes.dependencies import Injected

EdgeQuery = Annotated[
    int | None,
    QueryParameter(
        description="That edge of the board's cells, in pixels from the picture's top left.",
        ge=0,
        le=MAX_PIXELS,
    ),
]
ColumnsQuery = Annotated[
    int | None, QueryParameter(description="The cells in a row of that box.", ge=1, le=MAX_WIDTH)
]
RowsQuery = Annotated[
    int | None, QueryParameter(description="The rows in that box.", ge=1, le=MAX_HEIGHT)
]


@post(
    "/v1/pictures",
    operation_id="readPicture",
    summary="Read the position in a screenshot",
    status_code=200,
    guards=[limit_costly_requests],
    middleware=[bound_picture_bytes],
    request_max_body_size=MAX_BYTES,
    other_media_types=["image/png", "image/jpeg", "image/webp"],
    errors=["bad-file"],
)
async def read_picture_file(
    jobs: Injected[Jobs],
    body: RawBody,
    left: EdgeQuery = None,
    top: EdgeQuery = None,
    right: EdgeQuery = None,
    bottom: EdgeQuery = None,
    columns: ColumnsQuery = None,
    rows: RowsQuery = None,
) -> Reading:
    """A PNG, JPEG or WebP file of any Minesweeper, of up to 8 MiB and 20 million pixels. Its own
    `image/…` type may be the `Content-Type` too. Send `grid` and `cut` on to `analyseGrid`. If the
    board is not found, or found wrongly, give all six parameters to say where it is. The picture
    is never stored or logged.
    """
    box = _box_of([left, top, right, bottom])
    return await jobs.run_picture(partial(read_picture, body, box=box, columns=columns, rows=rows))


def _box_of(edges: list[int | None]) -> Box | None:
    given = [edge for edge in edges if edge is not None]
    if not given:
        return None
    if len(given) < len(edges):
        raise InvalidRequest("Give `left`, `top`, `right` and `bottom` together, or none of them.")
    return Box(*given)
