"""Puts the server together."""

from collections.abc import Callable
from datetime import UTC, datetime
from functools import cache
from pathlib import Path

from litestar import Litestar, Router
from litestar.config.cors import CORSConfig
from litestar.types import ASGIApp

from fairmines.settings import Settings, load_settings
from fairmines.web.contract import examples
from fairmines.web.contract.document import describe_api
from fairmines.web.http import problems
from fairmines.web.http.bodies import MAX_BODY_BYTES, StrictRequest, admit_body
from fairmines.web.http.fragments import without_fragments
from fairmines.web.http.frontend import CLIENT, Pages, with_files
from fairmines.web.http.headers import add_api_headers
from fairmines.web.http.methods import get
from fairmines.web.http.metrics import Metrics
from fairmines.web.http.rate_limits import limit_requests
from fairmines.web.routes import (
    boards,
    coach,
    daily,
    health,
    moves,
    pictures,
    puzzles,
    recordings,
    reviews,
)
from fairmines.web.routes.dependencies import DEPENDENCIES
from fairmines.web.state import AppState


@cache
def contract_yaml(base_path: str = "") -> bytes:
    return describe_api(create_api(examples.example_state()), base_path)


# In a thread, because the first call plays out every example.
@get(
    "/openapi.yaml",
    operation_id="getContract",
    media_type="application/yaml",
    include_in_schema=False,
    sync_to_thread=True,
)
def get_contract(state: AppState) -> bytes:
    return contract_yaml(state.settings.base_path)


def create_api(state: AppState, client: Path = CLIENT) -> Litestar:
    base_path = state.settings.base_path
    rate_limited = Router(
        base_path,
        guards=[limit_requests],
        before_request=admit_body,
        route_handlers=[
            daily.get_daily,
            boards.get_levels,
            boards.deal_board,
            boards.import_board_file,
            boards.get_board,
            recordings.read_recording_file,
            pictures.read_picture_file,
            moves.play_moves,
            coach.reveal_safe,
            coach.flag_mine,
            coach.analyse_grid,
            reviews.review_game,
            reviews.review_layout,
            puzzles.get_puzzles,
            get_contract,
        ],
    )
    # Never rate limited: a busy neighbour must not make the server look dead.
    health_checks = [Router(path, route_handlers=[health.get_health]) for path in {"", base_path}]
    pages = Pages(client, base_path)
    return Litestar(
        [rate_limited, *health_checks, pages.router()],
        state=state,
        dependencies=DEPENDENCIES,
        before_send=[add_api_headers],
        request_class=StrictRequest,
        request_max_body_size=MAX_BODY_BYTES,
        exception_handlers={404: pages.respond_not_found, Exception: problems.respond},
        cors_config=CORSConfig(
            allow_origins=list(state.settings.cors_origins),
            allow_methods=["GET", "HEAD", "POST"],
            expose_headers=["Retry-After"],
            max_age=86400,
        ),
        on_shutdown=[state.jobs.close],
        openapi_config=None,
        # Litestar would log the path, and so the board id, of a failed request.
        logging_config=None,
    )


def create_app(
    settings: Settings | None = None,
    clock: Callable[[], datetime] = lambda: datetime.now(UTC),
    client: Path = CLIENT,
) -> ASGIApp:
    """The API and the pages, with the client's static files in front."""
    settings = settings or load_settings()
    api = create_api(AppState.of(settings, clock), client)
    app = without_fragments(with_files(api, client, settings.base_path), settings.base_path)
    if not settings.metrics:
        return app
    metrics = Metrics()
    api.register(metrics.handler(f"{settings.base_path}/metrics"))
    return metrics.watch(app)
