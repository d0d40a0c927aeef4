"""Puts the server together."""

from collections.abc import Callable
from datetime import UTC, datetime
from pathlib import Path

from litestar import Litestar
from litestar.config.cors import CORSConfig
from litestar.datastructures import State
from litestar.types import ASGIApp

from fairmines.settings import Settings, load_settings
from fairmines.web import problems, routes
from fairmines.web.files import CLIENT, with_client
from fairmines.web.headers import with_headers
from fairmines.web.metrics import Metrics
from fairmines.web.services import Services


def create_app(
    settings: Settings | None = None,
    clock: Callable[[], datetime] = lambda: datetime.now(UTC),
    client: Path = CLIENT,
) -> ASGIApp:
    settings = settings or load_settings()
    services = Services(settings, clock)
    api = Litestar(
        [*routes.API, routes.get_contract],
        state=State({"services": services}),
        exception_handlers={Exception: problems.respond},
        cors_config=CORSConfig(
            allow_origins=list(settings.cors_origins),
            allow_methods=["GET", "HEAD", "POST"],
            expose_headers=["Retry-After"],
            max_age=86400,
        ),
        on_shutdown=[services.jobs.close],
        openapi_config=None,
        # Litestar would log the path, and so the board id, of a failed request.
        logging_config=None,
    )
    app = with_headers(with_client(api, client))
    if not settings.metrics:
        return app
    metrics = Metrics()
    metrics.publish(api)
    return metrics.watch(app)
