"""The peer of the moves route: Litestar taking the same body and doing nothing with it."""

from litestar import Litestar, post
from litestar.params import JSONBody

from fairmines.web.routes.moves import MovesRequest


@post("/v1/boards/{id:str}/moves", status_code=200)
async def play_moves(data: JSONBody[MovesRequest]) -> dict[str, str]:
    return {}


app = Litestar([play_moves], openapi_config=None)
