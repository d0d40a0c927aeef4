"""Runs the app under uvicorn."""

import os
import signal
import socket
import sys
from typing import Any

import uvicorn
from litestar.types import ASGIApp
from uvicorn.supervisors import Multiprocess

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
    app = f"{__name__}:{create_supervised_app.__name__}"
    options: dict[str, Any] = UVICORN_OPTIONS | {"factory": True, "port": port, "workers": workers}
    if host == "::" and workers > 1:
        Multiprocess(uvicorn.Config(app, **options), sockets=[_dual_stack_socket(port)]).run()
    else:
        # A single worker takes both IPv6 and IPv4 only on "".
        uvicorn.run(app, host="" if host == "::" else host, **options)


def _dual_stack_socket(port: int) -> socket.socket:
    """uvicorn's own socket on "::" has the system's default, which on Windows is IPv6 only."""
    try:
        bound = socket.create_server(("::", port), family=socket.AF_INET6, dualstack_ipv6=True)
    except (OSError, ValueError) as error:
        sys.exit(f"fairmines: cannot listen on [::]:{port}: {error}")
    # asyncio turns Nagle's delay off only on a socket that says it is TCP.
    return socket.socket(proto=socket.IPPROTO_TCP, fileno=bound.detach())
