"""Runs the app under uvicorn."""

import os
import signal
from typing import Any

import uvicorn
from litestar.types import ASGIApp

from fairmines.web.app import create_app
from fairmines.web.http.connections import Connection
from fairmines.web.jobs.worker import when_orphaned

UVICORN_OPTIONS: dict[str, Any] = {
    "http": Connection,
    # Access and WebSocket log lines hold paths, and paths hold board ids.
    "access_log": False,
    "ws": "none",
    "server_header": False,
    "timeout_graceful_shutdown": 15,
}


def create_supervised_app() -> ASGIApp:
    """uvicorn's workers would serve on after their supervisor was killed."""
    when_orphaned(lambda: os.kill(os.getpid(), signal.SIGTERM))
    return create_app()


def serve(host: str, port: int, workers: int) -> None:
    # On "::", several workers take IPv4 as well, but a single one does so only on "".
    host = "" if (host, workers) == ("::", 1) else host
    app = f"{__name__}:{create_supervised_app.__name__}"
    uvicorn.run(app, factory=True, host=host, port=port, workers=workers, **UVICORN_OPTIONS)
