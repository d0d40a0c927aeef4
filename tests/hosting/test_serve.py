"""`fairmines serve`, as a process of its own."""

import json
import re
import subprocess
from contextlib import ExitStack
from itertools import filterfalse

import httpx
import psutil
import pytest

from fairmines.cli import greeting
from tests.hosting.sockets import STALLS, connect, read_all
from tests.servers import DAY, FAIRMINES, environment, is_up, serving, wait_until
from tests.support import SECRET
from tests.web.calls import EXPERT, MOVES, move, play


def test_the_greeting_tells_how_to_reach_it_from_a_phone():
    assert greeting("::1", 80).startswith("Play at http://[::1]:80\n")
    assert "--host 0.0.0.0" in greeting("127.0.0.1", 8000)
    assert re.search(r"phone.*http://(?!127\.).+:8000", greeting("0.0.0.0", 8000))
    assert greeting("0.0.0.0", 80, "/mines").startswith("Play at http://localhost:80/mines/\n")


@pytest.mark.parametrize(
    ("flags", "secret", "cause"),
    [
        ([], "hunter2", "needs 32"),
        ([], SECRET + "\udcff", "not UTF-8"),
        (["--port", "70000"], SECRET, "1 to 65535"),
    ],
)
def test_it_refuses_to_start_and_says_why(flags, secret, cause):
    env = environment(FAIRMINES_SECRET=secret)
    run = subprocess.run([FAIRMINES, "serve", *flags], env=env, capture_output=True, text=True)
    assert run.returncode
    assert cause in run.stderr
    assert secret not in run.stderr
    assert "Traceback" not in run.stderr


def test_servers_that_start_together_with_no_secret_file_agree(tmp_path):
    file = tmp_path / "secret"
    with ExitStack() as stack:
        urls = [
            stack.enter_context(serving(wait=False, FAIRMINES_SECRET_FILE=file)).url
            for _ in range(4)
        ]
        wait_until(lambda: all(map(is_up, urls)))
        assert len({httpx.get(f"{url}/healthz").json()["key_id"] for url in urls}) == 1


def test_sigterm_finishes_a_request_in_flight_and_leaves_no_worker():
    with serving() as server:
        with connect(server.url, b"GET /v1/puzzles HTTP/1.1\r\nHost: test\r\n\r\n") as connection:
            workers = wait_until(psutil.Process(server.pid).children)
            server.terminate()
            answer = read_all(connection)
        assert answer.startswith(b"HTTP/1.1 200")
        assert len(json.loads(answer.partition(b"\r\n\r\n")[2])["puzzles"]) == 5
        assert server.wait(30) == 0
    wait_until(lambda: all(map(has_ended, workers)))


def test_sigterm_drops_stalled_requests_quietly(tmp_path):
    with (tmp_path / "log").open("w") as log, serving(log=log) as server, ExitStack() as stack:
        stalled = [stack.enter_context(connect(server.url, sent)) for sent in STALLS * 20]
        assert is_up(server.url)
        server.terminate()
        assert {read_all(connection) for connection in stalled} == {b""}
        assert server.wait(30) == 0
    lines = (tmp_path / "log").read_text().splitlines()
    assert [line for line in lines if not line.startswith(("INFO", "Play", "To play"))] == []
    assert len(lines) < 15


# Makes new sockets behave as on Windows.
IPV6_ONLY_BY_DEFAULT = """
import socket

create = socket.socket.__init__

def create_as_windows(self, family=-1, type=-1, proto=-1, fileno=None):
    create(self, family, type, proto, fileno)
    if family == socket.AF_INET6 and fileno is None:
        self.setsockopt(socket.IPPROTO_IPV6, socket.IPV6_V6ONLY, 1)

socket.socket.__init__ = create_as_windows
"""


def test_workers_believe_an_ipv4_proxy_on_ipv6_and_end_with_a_killed_supervisor(tmp_path):
    (tmp_path / "sitecustomize.py").write_text(IPV6_ONLY_BY_DEFAULT)
    with (
        (tmp_path / "log").open("w") as log,
        serving(
            "--workers", "2", "--host", "::", log=log, FAIRMINES_RATE_LIMIT=1, PYTHONPATH=tmp_path
        ) as server,
    ):
        wait_until(lambda: (tmp_path / "log").read_text().count("startup complete") == 2)
        with httpx.Client(base_url=server.url) as http:
            players = [{"X-Forwarded-For": f"192.0.2.{n}"} for n in (1, 2, 2)]
            answers = [http.get("/v1/levels", headers=player) for player in players]
        assert [answer.status_code for answer in answers] == [200, 200, 429]
        workers = psutil.Process(server.pid).children()
        server.kill()
        try:
            wait_until(lambda: all(map(has_ended, workers)))
        finally:
            for worker in filterfalse(has_ended, workers):
                worker.kill()
    assert "Traceback" not in (tmp_path / "log").read_text()


def test_on_every_ipv6_address_the_ipv4_links_work_and_a_doubtful_secret_is_named(tmp_path):
    with (
        (tmp_path / "log").open("w") as log,
        serving("--host", "::", log=log, FAIRMINES_SECRET=f"{SECRET}\n") as server,
    ):
        assert server.url.startswith("http://127.0.0.1:")
        assert is_up(server.url)
    assert (tmp_path / "log").read_text().count("warning: FAIRMINES_SECRET") == 1


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_metrics_are_off_unless_asked_for(http):
    assert http.get("/metrics").status_code == 404


def test_metrics_add_up_over_workers_and_the_log_holds_nothing_private(tmp_path):
    with (
        (tmp_path / "log").open("w") as log,
        serving("--workers", "2", log=log, FAIRMINES_METRICS=1) as server,
        # No connection is kept, so that requests spread over the workers.
        httpx.Client(base_url=server.url, headers={"Connection": "close"}) as http,
    ):
        wait_until(lambda: (tmp_path / "log").read_text().count("startup complete") == 2)
        deal = http.post("/v1/boards", json=EXPERT).json()
        board_id, grid = deal["board"]["id"], deal["position"]["grid"]
        for _ in range(60):
            play(http, board_id, [move("flag", 0, 0)], grid)
        http.post(MOVES, json={"grid": grid, "moves": []})
        reports = [http.get("/metrics").text for _ in range(10)]
    for report in reports:
        assert 'fairmines_requests_total{operation="playMoves",status="200"} 60.0' in report
        assert 'fairmines_requests_total{operation="playMoves",status="422"} 1.0' in report
    written = (tmp_path / "log").read_text() + reports[-1]
    assert not [private for private in [SECRET, board_id, DAY, *grid] if private in written]
