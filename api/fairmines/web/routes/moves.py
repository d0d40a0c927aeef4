"""Playing moves. `engine/rules.py` checks and applies them."""

from litestar import post
from litestar.params import JSONBody
from msgspec import Struct

from fairmines.engine.board import Board
from fairmines.engine.rules import checked_grid, play
from fairmines.web.contract.links import links_on_board
from fairmines.web.routes import shapes
from fairmines.web.routes.dependencies import Injected


class MovesRequest(Struct, forbid_unknown_fields=True):
    """No `grid` means all closed."""

    moves: shapes.Moves
    grid: shapes.Rows | None = None


@post(
    "/v1/boards/{id:str}/moves",
    operation_id="playMoves",
    summary="Play moves",
    status_code=200,
    errors=["bad-grid", "outside-board", "move-not-allowed", "grid-mismatch"],
    links=links_on_board("$request.path.id", "$response.body#/grid"),
    example={"moves": [{"action": "open", "x": 4, "y": 4}]},
)
async def play_moves(board: Injected[Board], data: JSONBody[MovesRequest]) -> shapes.Position:
    """Moves apply in order until the game ends. One that does not fit its cell has no effect; an
    invalid one refuses the whole request.
    """
    grid, applied = play(board, checked_grid(board, data.grid), data.moves)
    return shapes.Position.of(board, grid, applied)
