"""The API's routes. `contract.py` describes them."""

from collections.abc import Callable
from functools import partial
from importlib.metadata import version

from litestar import HttpMethod, Response, post, route
from litestar.types import ASGIApp

from fairmines.coach import helpers
from fairmines.coach.analysis import Analysis, analyse
from fairmines.coach.review import Review, review
from fairmines.engine.board import Size
from fairmines.engine.geometry import Cell
from fairmines.engine.grid import Grid
from fairmines.engine.mbf import import_board
from fairmines.engine.rules import Move, play, read_grid
from fairmines.web import wire
from fairmines.web.bodies import BINARY, AnyRequest, plain_answer, read_bytes, read_json
from fairmines.web.contract import contract_yaml
from fairmines.web.dates import local_day
from fairmines.web.services import Services, admit
from fairmines.web.worker import deal_at_random

_VERSION = version("fairmines")
get = partial(route, http_method=[HttpMethod.GET, HttpMethod.HEAD])


@get("/v1/daily", operation_id="getDaily")
async def get_daily(request: AnyRequest) -> wire.Daily:
    services = admit(request)
    now = services.clock()
    today, next_at = local_day(now, request.query_params.get("tz", "UTC"))
    board = wire.Board.of(str(today), services.boards.find(str(today)))
    allowance = wire.Allowance(services.settings.reveal_safe, services.settings.flag_mine)
    return wire.Daily(today, next_at, now, board, allowance)


@get("/v1/levels", operation_id="getLevels")
async def get_levels(request: AnyRequest) -> wire.Levels:
    admit(request)
    return wire.STANDARD_LEVELS


@get("/v1/boards/{id:str}", operation_id="getBoard")
async def get_board(request: AnyRequest) -> wire.Board:
    board_id = request.path_params["id"]
    return wire.Board.of(board_id, admit(request).boards.find(board_id))


@post("/v1/boards", operation_id="dealBoard")
async def deal_board(request: AnyRequest) -> wire.Deal:
    services = admit(request, costly=True)
    body = await read_json(request, wire.DealRequest)
    size, start = Size(body.width, body.height, body.mine_count), Cell(body.start.x, body.start.y)
    board = await services.run(request, deal_at_random, size, start, body.no_guess)
    grid, applied = play(board, read_grid(board, None), [Move("open", start.x, start.y)])
    described = wire.Board.of(services.boards.sealer.seal(board), board)
    return wire.Deal(described, wire.Position.of(board, grid, applied))


@post("/v1/boards/import", operation_id="importBoard")
async def import_file(request: AnyRequest) -> wire.Board:
    services = admit(request, costly=True)
    board = await services.run(request, import_board, await read_bytes(request, BINARY))
    return wire.Board.of(services.boards.sealer.seal(board), board)


@post("/v1/boards/{id:str}/moves", operation_id="playMoves", status_code=200)
async def play_moves(request: AnyRequest) -> ASGIApp:
    services = admit(request)
    body = await read_json(request, wire.MovesRequest)
    board = services.boards.find(request.path_params["id"])
    grid, applied = play(board, read_grid(board, body.grid), body.moves)
    return plain_answer(wire.Position.of(board, grid, applied))


async def _help(request: AnyRequest, helper: Callable[..., helpers.Help]) -> wire.Help:
    services = admit(request)
    body = await read_json(request, wire.HelperRequest)
    board = services.boards.find(request.path_params["id"])
    grid = read_grid(board, body.grid)
    return wire.Help.of(board, await services.run(request, helper, board, grid))


@post("/v1/boards/{id:str}/helpers/reveal-safe", operation_id="revealSafe", status_code=200)
async def reveal_safe(request: AnyRequest) -> wire.Help:
    return await _help(request, helpers.reveal_safe)


@post("/v1/boards/{id:str}/helpers/flag-mine", operation_id="flagMine", status_code=200)
async def flag_mine(request: AnyRequest) -> wire.Help:
    return await _help(request, helpers.flag_mine)


@post("/v1/analysis", operation_id="analyseGrid", status_code=200)
async def analyse_grid(request: AnyRequest) -> Analysis:
    services = admit(request, costly=True)
    body = await read_json(request, wire.AnalysisRequest)
    return await services.run(request, analyse, Grid.parse(body.grid), body.mine_count)


@post("/v1/boards/{id:str}/review", operation_id="reviewGame", status_code=200)
async def review_game(request: AnyRequest) -> Review:
    services = admit(request, costly=True)
    body = await read_json(request, wire.ReviewRequest)
    board = services.boards.find(request.path_params["id"])
    moves = [Move(move.action, move.x, move.y) for move in body.moves]
    return await services.run(request, review, board, moves)


@get("/healthz", operation_id="getHealth")
async def get_health(request: AnyRequest) -> wire.Health:
    # Not rate limited: a busy neighbour must not make the server look dead.
    services: Services = request.app.state["services"]
    return wire.Health(_VERSION, services.boards.sealer.key_id)


@get("/openapi.yaml", operation_id="getContract")
async def get_contract(request: AnyRequest) -> Response[bytes]:
    admit(request)
    return Response(contract_yaml(), media_type="application/yaml")


API = [
    get_daily,
    get_levels,
    deal_board,
    import_file,
    get_board,
    play_moves,
    reveal_safe,
    flag_mine,
    analyse_grid,
    review_game,
    get_health,
]
