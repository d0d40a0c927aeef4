"""Real servers on loopback."""

import os
import shutil
import socket
import subprocess
import sys
import threading
import time
from contextlib import contextmanager, suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path

import httpx
import uvicorn

from fairmines.settings import Settings
from fairmines.web.app import create_app
from fairmines.web.board_lookup import Boards
from fairmines.web.serving import UVICORN_OPTIONS
from tests.support import ROOT, SECRET, picture

WEDNESDAY = datetime(2026, 3, 4, 12, tzinfo=UTC)
DAY = str(WEDNESDAY.date())
FAIRMINES = Path(sys.executable).with_name("fairmines")


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def wait_until(condition, seconds=90):
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline, "gave up waiting"
        time.sleep(0.02)
    return found


def is_up(url):
    with suppress(httpx.TransportError):
        return httpx.get(f"{url}/healthz", verify=False).is_success


def layout_of(board_id, secret=SECRET):
    """The tests know the secret, so they can look under the cells."""
    return picture(Boards(secret, lambda: datetime.now(UTC)).find(board_id).layout)


class Server:
    """uvicorn in a thread, with a clock that a test can set. It keeps its port across restarts."""

    def __init__(self):
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self._thread = None
        self.set_time(WEDNESDAY)

    def set_time(self, instant):
        self._instant, self._set_at = instant, time.monotonic()

    def now(self):
        return self._instant + timedelta(seconds=time.monotonic() - self._set_at)

    def start(self, client=None, **settings):
        self.stop()
        chosen = Settings(**{"secret": SECRET, "rate_limit": 0} | settings)
        app = create_app(chosen, self.now, **({"client": client} if client else {}))
        config = uvicorn.Config(app, port=self.port, log_config=None, **UVICORN_OPTIONS)
        self._server = uvicorn.Server(config)
        self._thread = threading.Thread(target=self._server.run, daemon=True)
        self._thread.start()
        wait_until(lambda: self._server.started)
        return self

    @property
    def connections(self):
        return self._server.server_state.connections

    @property
    def requests(self):
        return self._server.server_state.tasks

    def stop(self):
        if self._thread:
            self._server.should_exit = True
            self._thread.join()
            self._thread = None


def environment(**variables):
    clean = {name: value for name, value in os.environ.items() if not name.startswith("FAIRMINES_")}
    return clean | {name: str(value) for name, value in variables.items()}


@contextmanager
def serving(*flags, program=FAIRMINES, wait=True, log=subprocess.DEVNULL, cwd=None, **variables):
    """`fairmines serve` as a host runs it. Yields the process, with its `url`."""
    port = free_port()
    if "FAIRMINES_SECRET_FILE" not in variables:
        variables.setdefault("FAIRMINES_SECRET", SECRET)
    command = [program, "serve", "--port", str(port), *flags]
    env = environment(**variables)
    with subprocess.Popen(command, env=env, stdout=log, stderr=log, cwd=cwd) as process:
        process.url = f"http://127.0.0.1:{port}"
        try:
            if wait:
                wait_until(lambda: is_up(process.url))
            yield process
        finally:
            process.terminate()


@contextmanager
def proxying(urls, folder, log=subprocess.DEVNULL):
    """deploy/nginx.conf as it ships, in front of these servers. Only its addresses differ."""
    address = f"127.0.0.1:{free_port()}"
    shutil.copy(ROOT / "deploy/nginx.conf", folder)
    (folder / "listen.conf").write_text(f"listen {address};")
    servers = "".join(f"server {url.removeprefix('http://')};" for url in urls)
    (folder / "replicas.conf").write_text(f"zone replicas 64k; {servers}")
    nginx = shutil.which("nginx") or "/usr/sbin/nginx"
    command = [nginx, "-p", folder, "-e", "stderr", "-c", folder / "nginx.conf"]
    with subprocess.Popen(command, stdout=log, stderr=log) as process:
        process.url = f"http://{address}"
        try:
            wait_until(lambda: is_up(process.url))
            yield process
        finally:
            process.terminate()
