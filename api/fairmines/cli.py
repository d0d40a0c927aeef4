"""The `fairmines` command."""

import argparse
import os
import signal
import sys
from importlib.metadata import version
from ipaddress import ip_address
from tempfile import TemporaryDirectory

import ifaddr

from fairmines.settings import BadSetting, load_settings, warnings_about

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
    serve.add_argument(
        "--host", default="127.0.0.1", help="0.0.0.0 lets other devices connect, and :: adds IPv6"
    )
    serve.add_argument("--port", type=int, default=8000, help="TCP port")
    serve.add_argument("--workers", type=int, default=1, help="server processes, one for each core")
    options = parser.parse_args(arguments)
    if not 1 <= options.port <= 65535:
        serve.error(f"--port must be from 1 to 65535, not {options.port}")
    if options.workers < 1:
        serve.error(f"--workers must be 1 or more, not {options.workers}")
    return options


def greeting(host: str, port: int, base_path: str = "") -> str:
    def link(name: str) -> str:
        is_ipv6 = ":" in name
        authority = f"[{name}]:{port}" if is_ipv6 else f"{name}:{port}"
        return f"http://{authority}{base_path}/" if base_path else f"http://{authority}"

    if host not in _EVERY_ADDRESS:
        lines = [f"Play at {link(host)}"]
        if host in ("127.0.0.1", "localhost", "::1"):
            lines.append("To play from a phone on the same network, add --host 0.0.0.0")
        return "\n".join(lines)
    addresses = [
        ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips if isinstance(ip.ip, str)
    ]
    outside = [address for address in addresses if not ip_address(address).is_loopback]
    links = " or ".join(map(link, outside or ["<this computer's address>"]))
    return f"Play at {link('localhost')}\nFrom a phone on the same network: {links}"


def main(arguments: list[str] | None = None) -> None:
    options = _parse(arguments)
    try:
        settings = load_settings()
    except BadSetting as error:
        sys.exit(f"fairmines: {error}")
    for warning in warnings_about():
        print(f"fairmines: warning: {warning}", file=sys.stderr)
    print(greeting(options.host, options.port, settings.base_path), flush=True)
    # Having finished its requests, uvicorn raises the signal again. Exit so that clean-up runs.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    if not settings.metrics:
        _serve(options)
        return
    with TemporaryDirectory(prefix="fairmines-metrics-") as folder:
        os.environ["PROMETHEUS_MULTIPROC_DIR"] = folder
        _serve(options)


def _serve(options: argparse.Namespace) -> None:
    # Imported late, because each process for slow jobs imports this module too.
    from fairmines.web.serving import serve

    serve(options.host, options.port, options.workers)
