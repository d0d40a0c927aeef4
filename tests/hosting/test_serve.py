"""`fairmines serve`, as a process of its own."""

import json
import re
import socket
import subprocess
from contextlib import ExitStack

import httpx
import psutil
import pytest

from fairmines.cli import greeting
from tests.servers import DAY, FAIRMINES, environment, is_up, serving, wait_until
from tests.support import SECRET, heavy_requests
from tests.web.calls import EXPERT, MOVES, move, play


def test_the_greeting_tells_how_to_reach_it_from_a_phone():
    assert greeting("::1", 80).startswith("Play at http://[::1]:80\n")
    assert "--host 0.0.0.0" in greeting("127.0.0.1", 8000)
    assert re.search(r"phone.*http://(?!127\.).+:8000", greeting("0.0.0.0", 8000))


@pytest.mark.parametrize(
    ("flags", "secret", "cause"),
    [([], "hunter2", "needs 32"), (["--port", "70000"], SECRET, "1 to 65535")],
)
def test_it_refuses_to_start_and_says_why(flags, secret, cause):
    env = environment(FAIRMINES_SECRET=secret)
    run = subprocess.run([FAIRMINES, "serve", *flags], env=env, capture_output=True, text=True)
    assert run.returncode
    assert cause in run.stderr
    assert secret not in run.stderr
    assert "Traceback" not in run.stderr


def test_servers_that_start_together_on_an_empty_secret_file_agree(tmp_path):
    file = tmp_path / "secret"
    file.touch()
    with ExitStack() as stack:
        urls = [
            stack.enter_context(serving(wait=False, FAIRMINES_SECRET_FILE=file)).url
            for _ in range(4)
        ]
        wait_until(lambda: all(map(is_up, urls)))
        assert len({httpx.get(f"{url}/healthz").json()["key_id"] for url in urls}) == 1


def test_sigterm_finishes_a_request_in_flight_and_leaves_no_worker():
    body = json.dumps(heavy_requests()[0]).encode()
    head = (
        "POST /v1/analysis HTTP/1.1\r\nHost: test\r\nContent-Type: application/json\r\n"
        f"Content-Length: {len(body)}\r\n\r\n"
    )
    with serving() as server:
        with socket.create_connection(("127.0.0.1", httpx.URL(server.url).port)) as connection:
            connection.sendall(head.encode() + body)
            workers = wait_until(psutil.Process(server.pid).children)
            server.terminate()
            answer = connection.makefile("rb").read()
        assert answer.startswith(b"HTTP/1.1 200")
        assert json.loads(answer.partition(b"\r\n\r\n")[2])["exact"] is False
        assert server.wait(30) == 0
    wait_until(lambda: all(map(has_ended, workers)))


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
