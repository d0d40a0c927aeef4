import asyncio
import json
import re
import subprocess
from contextlib import ExitStack
from inspect import signature
from threading import Event

import pytest
import uvicorn

from fairmines.web.http import connections
from fairmines.web.http.connections import Connection
from fairmines.web.jobs.queue import JobQueue
from fairmines.web.serving import UVICORN_OPTIONS
from tests.hosting.sockets import HEAD, STALLS, connect, read_all
from tests.servers import DAY, wait_until
from tests.web.calls import MOVES, move, play

H2C = b"Connection: Upgrade, HTTP2-Settings\r\nUpgrade: h2c\r\nHTTP2-Settings: AAMAAABk\r\n"
BODY = b'{"grid": ["1."], "mine_count": 1}'
SIZED = b"Content-Length: %d\r\n\r\n" % len(BODY)
CHUNKED = b"Transfer-Encoding: chunked\r\n\r\n%x\r\n%s\r\n0\r\n\r\n" % (len(BODY), BODY)
LAST = b"GET /healthz HTTP/1.1\r\nHost: test\r\nConnection: close\r\n\r\n"


def statuses(answers):
    return [int(status) for status in re.findall(rb"HTTP/1\.1 (\d+)", answers)]


def test_curl_gets_the_same_answers_when_it_offers_http2(server, http, caplog):
    grid = play(http, DAY, [move("open", 4, 4)])["grid"]
    for path, body in [
        (MOVES, {"moves": [move("flag", 0, 0)] * 5000}),
        (f"/v1/boards/{DAY}/helpers/reveal-safe", {"grid": grid}),
    ]:
        command = ["curl", "-sS", "--http2", "--noproxy", "*", server.url + path]
        command += ["-H", "Content-Type: application/json", "-d", "@-"]
        answer = subprocess.check_output(command, input=json.dumps(body).encode())
        assert answer == http.post(path, json=body).raise_for_status().content
    assert caplog.text == ""


def test_an_offer_to_upgrade_keeps_its_body_however_it_is_framed(server):
    requests = [HEAD + H2C + SIZED + BODY, HEAD + H2C + CHUNKED, HEAD + SIZED + BODY, LAST]
    with connect(server.url, b"".join(requests)) as connection:
        assert statuses(read_all(connection)) == [200] * 4
    closing = HEAD + H2C + b"Connection: close\r\nExpect: 100-continue\r\n" + SIZED
    with connect(server.url, closing) as connection:
        assert statuses(connection.recv(100)) == [100]
        connection.sendall(BODY)
        assert statuses(read_all(connection)) == [200]


@pytest.mark.parametrize(
    ("sent", "cause"),
    [
        (b"\x16\x03\x01\x02\x00", "https://"),
        (b"CONNECT / HTTP/1.1\r\n\r\n", "not valid"),
        (HEAD + b"Cookie: " + b"a" * 2048, "1 KiB"),
    ],
    ids=["tls", "connect", "endless header"],
)
def test_what_is_no_request_gets_a_problem(server, monkeypatch, sent, cause):
    monkeypatch.setattr(connections, "MAX_HEAD_BYTES", 1024)
    with connect(server.url, sent) as connection:
        head, _, body = read_all(connection).partition(b"\r\n\r\n")
    assert statuses(head) == [400]
    assert b"application/problem+json" in head
    assert cause in json.loads(body)["detail"]


@pytest.fixture
def impatient(monkeypatch):
    assert Connection.patience <= 60
    monkeypatch.setattr(Connection, "patience", 0.5)


def test_stalled_connections_are_closed_quietly(impatient, server, http, caplog):
    after_an_answer = [HEAD + SIZED + BODY + stall for stall in STALLS[1:]]
    with ExitStack() as stack:
        fresh = [stack.enter_context(connect(server.url, sent)) for sent in STALLS * 50]
        used = [stack.enter_context(connect(server.url, sent)) for sent in after_an_answer]
        assert {read_all(connection) for connection in fresh} == {b""}
        assert [statuses(read_all(connection)) for connection in used] == [[200]] * 3
    assert http.get("/healthz").is_success
    assert caplog.text == ""


def test_a_trickle_of_bytes_earns_no_more_time(impatient, server):
    with connect(server.url, HEAD + b"Cookie: ") as connection, pytest.raises(ConnectionError):
        wait_until(lambda: connection.sendall(b"a"))


def test_a_client_that_reads_nothing_is_dropped(impatient, server, tmp_path):
    (tmp_path / "large.bin").write_bytes(bytes(32 * 2**20))
    server.start(client=tmp_path)
    with connect(server.url, b"GET /large.bin HTTP/1.1\r\nHost: test\r\n\r\n") as connection:
        assert statuses(connection.recv(100)) == [200]
        wait_until(lambda: not server.connections)


def test_the_servers_own_slowness_is_not_held_against_a_client(impatient, server, monkeypatch):
    run = JobQueue.run

    async def run_late(*arguments):
        await asyncio.sleep(2 * Connection.patience)
        return await run(*arguments)

    monkeypatch.setattr(JobQueue, "run", run_late)
    with connect(server.url, HEAD + b"Connection: close\r\n" + SIZED + BODY) as connection:
        assert statuses(read_all(connection)) == [200]


def test_a_request_that_a_stopping_server_cannot_wait_for_is_told_busy(server, monkeypatch, caplog):
    began = Event()

    async def run_for_ever(*_):
        began.set()
        await asyncio.Future()

    monkeypatch.setattr(JobQueue, "run", run_for_ever)
    monkeypatch.setitem(UVICORN_OPTIONS, "timeout_graceful_shutdown", 0)
    server.start()
    with connect(server.url, HEAD + SIZED + BODY) as connection:
        began.wait()
        server.stop()
        head, _, body = read_all(connection).partition(b"\r\n\r\n")
    assert (statuses(head), json.loads(body)["code"]) == ([503], "busy")
    assert b"retry-after: 2" in head
    assert "Traceback" not in caplog.text


def test_uvicorn_still_lacks_what_our_connection_adds(server, monkeypatch):
    """When this fails, uvicorn has caught up: delete that part of web/http/connections.py."""
    timeouts = {name for name in signature(uvicorn.Config).parameters if name.startswith("timeout")}
    none_for_a_stalled_request = "graceful_shutdown keep_alive lame_duck notify worker_healthcheck"
    assert timeouts == {f"timeout_{name}" for name in none_for_a_stalled_request.split()}
    monkeypatch.setitem(UVICORN_OPTIONS, "http", "httptools")
    server.start()
    with connect(server.url, HEAD + H2C + SIZED + BODY) as connection:
        assert statuses(connection.recv(100)) == [400]
