"""What openapi.yaml says about each route, besides its shapes."""

from dataclasses import dataclass, field
from typing import Any

from fairmines.coach.analysis import Analysis
from fairmines.coach.review import Review
from fairmines.web import wire


@dataclass
class Operation:
    """`errors` are the codes particular to it. `links` map an operation to what it is sent."""

    name: str
    method: str
    path: str
    summary: str
    description: str
    answer: type
    body: type | None = None
    body_example: Any = None
    status: int = 200
    errors: list[str] = field(default_factory=list)
    links: dict[str, dict[str, Any]] = field(default_factory=dict)


EXAMPLE_DATE = "2026-03-04"
EXAMPLE_POSITION = ["11211", ".....", "....."], 4
_CENTRE = {"x": 4, "y": 4}
_OPEN_CENTRE = [{"action": "open", **_CENTRE}]


def _on_board(board_id: str, grid: str | None = None) -> dict[str, dict[str, Any]]:
    """Links to all that can be done with a board, continuing from `grid` if there is one."""
    link: dict[str, Any] = {"parameters": {"id": board_id}}
    onward = link | {"requestBody": {"grid": grid}} if grid else link
    return {
        "getBoard": link,
        "playMoves": onward,
        "revealSafe": onward,
        "flagMine": onward,
        "reviewGame": link,
    }


def _helper(name: str, path: str, summary: str, description: str) -> Operation:
    return Operation(
        name,
        "post",
        f"/v1/boards/{{id}}/helpers/{path}",
        summary,
        f"{description} The server keeps no count of helpers.",
        wire.Help,
        body=wire.HelperRequest,
        body_example={},
        errors=["bad-grid", "grid-mismatch", "game-over", "no-certain-cell", "busy"],
        links=_on_board("$request.path.id", "$response.body#/position/grid"),
    )


OPERATIONS = [
    Operation(
        "getDaily",
        "get",
        "/v1/daily",
        "Today's board",
        "The day is the calendar date in `tz`, by the server's clock.",
        wire.Daily,
        errors=["unknown-time-zone"],
        links=_on_board("$response.body#/board/id"),
    ),
    Operation(
        "getLevels",
        "get",
        "/v1/levels",
        "The standard levels and the custom limits",
        "Pass a level's size to `dealBoard`.",
        wire.Levels,
    ),
    Operation(
        "dealBoard",
        "post",
        "/v1/boards",
        "Deal a classic board",
        "`position` has `start` opened. If no guess-free layout is found within the work limit, "
        "the board is random and `board.no_guess` is false. A retry gives another board.",
        wire.Deal,
        body=wire.DealRequest,
        body_example={"width": 9, "height": 9, "mine_count": 10, "start": _CENTRE},
        status=201,
        errors=["outside-board", "too-many-mines", "busy"],
        links=_on_board("$response.body#/board/id", "$response.body#/position/grid"),
    ),
    Operation(
        "importBoard",
        "post",
        "/v1/boards/import",
        "Import an MBF board file",
        "Width and height (a byte each), the mine count (two bytes, big-endian), then x and y of "
        "each mine (a byte each, from 0). `start` is the first 0 of the opening that reveals "
        "most, or null if there is none.",
        wire.Board,
        body=bytes,
        body_example=bytes([5, 5, 0, 1, 4, 4]).decode(),
        status=201,
        errors=["bad-file", "busy"],
        links=_on_board("$response.body#/id"),
    ),
    Operation(
        "getBoard",
        "get",
        "/v1/boards/{id}",
        "A board's size and rules",
        "Dates run from 2000-01-01 to the latest date on Earth (UTC+14).",
        wire.Board,
        links={"playMoves": {"parameters": {"id": "$response.body#/id"}}},
    ),
    Operation(
        "playMoves",
        "post",
        "/v1/boards/{id}/moves",
        "Play moves",
        "Moves apply in order until the game ends. One that does not fit its cell has no effect; "
        "an invalid one refuses the whole request.",
        wire.Position,
        body=wire.MovesRequest,
        body_example={"moves": _OPEN_CENTRE},
        errors=["bad-grid", "outside-board", "move-not-allowed", "grid-mismatch"],
        links=_on_board("$request.path.id", "$response.body#/grid"),
    ),
    _helper(
        "revealSafe",
        "reveal-safe",
        "Open a cell that is certainly safe",
        "Opens the start if it is closed, else a provable cell, lifting a wrong flag if need be.",
    ),
    _helper(
        "flagMine",
        "flag-mine",
        "Flag a cell that is certainly a mine",
        "Flags one unflagged cell that any technique proves to be a mine.",
    ),
    Operation(
        "analyseGrid",
        "post",
        "/v1/analysis",
        "Exact odds, certain cells and a hint",
        "Takes no board id, so it cannot peek, and never believes a flag. Past the work limit "
        "`exact` is false, `odds` is null, and the lists hold what was proven so far.",
        Analysis,
        body=wire.AnalysisRequest,
        body_example={"grid": EXAMPLE_POSITION[0], "mine_count": EXAMPLE_POSITION[1]},
        errors=["bad-grid", "impossible-position", "busy"],
    ),
    Operation(
        "reviewGame",
        "post",
        "/v1/boards/{id}/review",
        "Judge each move of a finished game",
        "The board's start and its neighbours count as known to be safe. A chord is judged by its "
        "riskiest cell. `turning_point` is null after a win.",
        Review,
        body=wire.ReviewRequest,
        body_example={"moves": [{"action": "open", "x": 5, "y": 1}]},
        errors=["outside-board", "move-not-allowed", "game-not-over", "busy"],
    ),
    Operation(
        "getHealth",
        "get",
        "/healthz",
        "Version and key id",
        "Never rate limited.",
        wire.Health,
    ),
]
