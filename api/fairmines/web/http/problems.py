"""Turns every refusal and failure into an answer: RFC 9457 problem details."""

import logging
import traceback
from http import HTTPStatus
from typing import Any

from litestar import Request, Response
from litestar.exceptions import HTTPException
from msgspec import Struct

from fairmines.engine.cell import Cell
from fairmines.engine.errors import BadFile, FileFault, ImpossiblePosition, Refusal

MEDIA_TYPE = "application/problem+json"
STATUSES = {
    "invalid-request": 400,
    "unknown-board": 404,
    "not-found": 404,
    "method-not-allowed": 405,
    "grid-mismatch": 409,
    "game-over": 409,
    "game-not-over": 409,
    "no-certain-cell": 409,
    "too-large": 413,
    "unsupported-media-type": 415,
    "bad-grade": 422,
    "bad-grid": 422,
    "outside-board": 422,
    "move-not-allowed": 422,
    "too-many-mines": 422,
    "impossible-position": 422,
    "unknown-time-zone": 422,
    "bad-file": 422,
    "rate-limited": 429,
    "internal-error": 500,
    "busy": 503,
}
_log = logging.getLogger("uvicorn.error")


class Problem(Struct, omit_defaults=True):
    """RFC 9457. `code` is stable. `index` is the place of a refused move in `moves`.

    `cells` are the cells at fault, such as the numbers that clash in an impossible position.
    `cause` says what is wrong with a `bad-file`. Later releases may add causes.
    """

    type: str
    title: str
    status: int
    code: str
    detail: str
    index: int | None = None
    cells: list[Cell] | None = None
    cause: FileFault | None = None


class HttpRefusal(Refusal):
    """A refusal that comes from the web layer and not from the game."""

    def __init__(self, code: str, detail: str, retry_after: int | None = None) -> None:
        super().__init__(detail)
        self.code = code
        self.retry_after = retry_after


def busy(detail: str) -> HttpRefusal:
    return HttpRefusal("busy", f"{detail} Send this again in a moment.", retry_after=2)


def problem(code: str, detail: str) -> Problem:
    status = STATUSES[code]
    return Problem("about:blank", HTTPStatus(status).phrase, status, code, detail)


def respond(request: Request[Any, Any, Any], error: Exception) -> Response[Problem]:
    headers: dict[str, str] = {}
    if isinstance(error, Refusal):
        body = problem(error.code, str(error))
        body.index = error.index
        # No cells in an impossible position means that the mine total is at fault.
        if error.cells or isinstance(error, ImpossiblePosition):
            body.cells = error.cells
        if isinstance(error, BadFile):
            body.cause = error.cause
        if isinstance(error, HttpRefusal) and error.retry_after:
            headers["Retry-After"] = str(error.retry_after)
    elif isinstance(error, HTTPException) and error.status_code < 500:
        body = _refused_by_litestar(request, error)
        headers |= error.headers or {}
    else:
        # The exception's own message is left out, because it may quote a grid or a board id.
        frames = "".join(traceback.format_tb(error.__traceback__))
        _log.error("Traceback (most recent call last):\n%s%s", frames, type(error).__name__)
        body = problem("internal-error", "The server failed. The request is safe to send again.")
    return Response(body, status_code=body.status, headers=headers, media_type=MEDIA_TYPE)


def _refused_by_litestar(request: Request[Any, Any, Any], error: HTTPException) -> Problem:
    docs = f"{request.app.state.settings.base_path}/docs"
    match error.status_code, error.extra:
        case 404, _:
            return problem("not-found", f"Nothing is served at this path. {docs} lists the routes.")
        case 405, _:
            return problem(
                "method-not-allowed", "This path takes other methods: see the Allow header."
            )
        case 413, _:
            limit = request.route_handler.resolve_request_max_body_size() or 0
            size = f"{limit // 2**20} MiB" if limit >= 2**20 else f"{limit // 2**10} KiB"
            return problem("too-large", f"The body is over the limit of {size}.")
        case _, [{"source": "query", "key": name, "message": cause}, *_]:
            detail = f"The query's `{name}` is against the schema: {cause}"
        case _, [{"source": "body"}, *_]:
            # `StrictRequest` has refused any other fault in it.
            detail = f"The body is empty. {docs} describes the JSON to send."
        case _:
            detail = f"{error.detail}. {docs} describes the right form."
    return problem("invalid-request", detail)
