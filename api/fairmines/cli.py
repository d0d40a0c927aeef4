"""The `fairmines` command."""

import argparse
import os
import signal
import sys
from importlib.metadata import version
from ipaddress import ip_address
from tempfile import TemporaryDirectory

import ifaddr
import uvicorn

from fairmines.settings import BadSetting, load_settings

_EVERY_ADDRESS = ("0.0.0.0", "::")


def _parse(arguments: list[str] | None) -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="fairmines", description="The Fair Mines server.")
    parser.add_argument("--version", action="version", version=version("fairmines"))
    commands = parser.add_subparsers(dest="command", required=True)
    serve = commands.add_parser(
        "serve",
        help="serve the API and the game",
        formatter_class=argparse.ArgumentDefaultsHelpFormatter,
    )
    serve.add_argument("--host", default="127.0.0.1", help="0.0.0.0 lets other devices connect")
    serve.add_argument("--port", type=int, default=8000, help="TCP port")
    serve.add_argument("--workers", type=int, default=1, help="server processes, one for each core")
    options = parser.parse_args(arguments)
    if not 1 <= options.port <= 65535:
        serve.error(f"--port must be from 1 to 65535, not {options.port}")
    if options.workers < 1:
        serve.error(f"--workers must be 1 or more, not {options.workers}")
    return options


def greeting(host: str, port: int) -> str:
    if host not in _EVERY_ADDRESS:
        lines = [f"Play at http://{f'[{host}]' if ':' in host else host}:{port}"]
        if host in ("127.0.0.1", "localhost", "::1"):
            lines.append("To play from a phone on the same network, add --host 0.0.0.0")
        return "\n".join(lines)
    addresses = [
        ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips if isinstance(ip.ip, str)
    ]
    outside = [address for address in addresses if not ip_address(address).is_loopback]
    links = " or ".join(
        f"http://{host}:{port}" for host in outside or ["<this computer's address>"]
    )
    return f"Play at http://localhost:{port}\nFrom a phone on the same network: {links}"


def main(arguments: list[str] | None = None) -> None:
    options = _parse(arguments)
    try:
        settings = load_settings()
    except BadSetting as error:
        sys.exit(f"fairmines: {error}")
    print(greeting(options.host, options.port), flush=True)
    # Having finished its requests, uvicorn raises the signal again. Exit so that clean-up runs.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    if not settings.metrics:
        _serve(options)
        return
    with TemporaryDirectory(prefix="fairmines-metrics-") as folder:
        os.environ["PROMETHEUS_MULTIPROC_DIR"] = folder
        _serve(options)


def _serve(options: argparse.Namespace) -> None:
    uvicorn.run(
        "fairmines.web.app:create_app",
        factory=True,
        host=options.host,
        port=options.port,
        workers=options.workers,
        # Access and WebSocket log lines hold paths, and paths hold board ids.
        access_log=False,
        ws="none",
        server_header=False,
        timeout_graceful_shutdown=15,
    )
